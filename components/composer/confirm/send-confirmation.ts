import { toastError } from "@/components/shell/toasts";
import { streamTool } from "@/components/tools/stream-tool";
import { callTool } from "@/components/tools/call-tool";
import type { ConfirmedFields } from "@/lib/intake/confirm/shapes";
import type { ToolError } from "@/lib/tools/call-tool";
import type { ReadState, Source } from "../entry";
import { readingStep, sendingStep } from "../reading";
import { sourceInput } from "../source-input";
import { buyerOf } from "./buyer-choice";
import type { Draft, Typed } from "./draft";

/** Why a brief was not confirmed, and the box that is at fault, if one is. */
export interface Setback {
  message: string;
  box?: keyof Typed | "buyer";
}

interface Confirming {
  source: Source;
  state: ReadState;
  draft: Draft;
  fields: ConfirmedFields;
}

function setbackOf({ message, field = "", details }: ToolError, { typed }: Draft): Setback {
  if (details?.reason === "idempotency_conflict") {
    return {
      message:
        "Your first Confirm did go through, without the changes that you made since. It is in the ledger. To correct it, add the document again.",
    };
  }
  const [root = "", ...path] = field.split(".");
  const box = root === "buyer" ? root : path.find((name): name is keyof Typed => name in typed);
  return box ? { box, message: message.replace(`${field}: `, "") } : { message };
}

/** Sends the document again, with its facts. Every try has the entry's one key, so they make one row between them. */
export async function sendConfirmation(
  { source, state, draft, fields }: Confirming,
  onStep: (words: string) => void,
): Promise<{ rfpId: string; created: boolean } | Setback> {
  const input = await sourceInput(source);
  if (input.error) return { message: input.error.message };
  const buyer = buyerOf(draft, state.read.buyers);
  if (buyer && !buyer.brand && !buyer.operator)
    return { box: "buyer", message: "Give one of the domains, or record no buyer." };
  const { data, error } = await streamTool(
    "confirm_brief",
    { ...input.data, fields, buyer, clientRequestId: state.requestId },
    {
      onSent: (share) => onStep(sendingStep(share, "Drafting your answer…").words),
      onProgress: (progress) => onStep(readingStep(progress).words),
    },
  );
  if (error) return setbackOf(error, draft);

  if (draft.replaces && draft.replaces !== data.rfpId) {
    const marked = await callTool("save_rfp", {
      action: "mark_duplicate",
      rfpId: draft.replaces,
      duplicateOf: data.rfpId,
      clientRequestId: `${state.requestId}-replaces`,
    });
    if (marked.error)
      void toastError(
        `The brief is confirmed, but the earlier one was not marked as a duplicate. ${marked.error.message}`,
      );
  }
  return data;
}
