import type { ReactNode } from "react";
import { useChange } from "@/components/tools/use-change";
import { Confirm } from "@/components/ui/confirm";
import type { ToolInput } from "@/lib/tools/call-tool";
import { DuplicateDialog } from "./duplicate-dialog";

export type Asking = { rfpId: string } & (
  | { to: "pursue" | "count_again" }
  | { to: "mark_sent"; turnId: string; turnNumber: number }
  | { to: "mark_duplicate"; advertiser: string | null }
);

type Question = Record<"title" | "consequence" | "verb" | "done", string> & { input: ToolInput<"save_rfp"> };

function questionFor(asks: Asking): Question {
  const { rfpId } = asks;
  if (asks.to === "mark_sent") {
    return {
      title: `Mark pass ${asks.turnNumber} as sent?`,
      consequence:
        "This sends nothing. It records, under your name, that you gave this pass to the client yourself. It cannot be undone.",
      verb: "Mark as sent",
      done: "Marked as sent",
      input: { action: "mark_sent", rfpId, turnId: asks.turnId },
    };
  }
  if (asks.to === "pursue") {
    return {
      title: "Pursue this brief?",
      consequence:
        "You are stating that it is a real, open opportunity. You can then adjust the answer. Nothing goes to the client.",
      verb: "Pursue",
      done: "Pursuing this brief",
      input: { action: "pursue", rfpId },
    };
  }
  return {
    title: "Is this not a duplicate?",
    consequence: "The exchange will count as it did before it was marked.",
    verb: "Not a duplicate",
    done: "No longer a duplicate",
    input: { action: "mark_duplicate", rfpId, duplicateOf: null },
  };
}

interface StatementDialogProps {
  asks: Asking;
  onClose: () => void;
  onDone?: () => void;
}

export function StatementDialog({ asks, onClose, onDone }: StatementDialogProps): ReactNode {
  const change = useChange();
  if (asks.to === "mark_duplicate") return <DuplicateDialog {...asks} onClose={onClose} />;
  const { input, ...words } = questionFor(asks);
  async function run(): ReturnType<typeof change<"save_rfp">> {
    const answer = await change("save_rfp", input);
    if (!answer.error) onDone?.();
    return answer;
  }
  return <Confirm {...words} open variant="primary" onOpenChange={onClose} run={run} />;
}
