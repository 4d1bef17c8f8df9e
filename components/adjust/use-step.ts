import { useRef } from "react";
import { v4 as uuid } from "uuid";
import { callTool, UNREACHABLE } from "@/components/tools/call-tool";
import type { Failure } from "@/components/ui/form";
import type { Overrides } from "@/lib/compose/declaration";
import type { RevisionView } from "@/lib/revisions/shapes";

export type Receipt = Pick<RevisionView, "id" | "state" | "submissionGeneration">;

export type Step =
  | { action: "draft_revision"; overrides: Overrides }
  | { action: "amend_revision"; revisionId: string; overrides: Overrides }
  | { action: "submit_revision"; revisionId: string; expectedSubmissionGeneration: number }
  | { action: "withdraw_revision"; revisionId: string }
  | { action: "discard_revision"; revisionId: string };

/** `turnId` is the pass that was sent, and until then the one being adjusted. */
type Taken =
  { revision: Receipt; turnId: string; error: null } | { revision: null; error: Failure & { code: string } };

/** Takes a step on a revision. One whose answer was lost keeps its request id, so that a retry counts once. */
export function useStep(rfpId: string): (step: Step) => Promise<Taken> {
  const unanswered = useRef(new Map<string, string>());
  return async (step) => {
    const key = JSON.stringify(step);
    const clientRequestId = unanswered.current.get(key) ?? uuid();
    unanswered.current.set(key, clientRequestId);
    const { data, error } = await callTool("save_rfp", { ...step, rfpId, clientRequestId });
    if (error?.code !== UNREACHABLE.error.code) unanswered.current.delete(key);
    return error ? { revision: null, error } : { revision: data.revision, turnId: data.turnId, error: null };
  };
}

export function submitStep({ id, submissionGeneration }: Receipt): Step {
  return { action: "submit_revision", revisionId: id, expectedSubmissionGeneration: submissionGeneration };
}
