import type { ReactNode } from "react";
import { useViewer } from "@/components/shell/viewer-context";
import type { Tone } from "@/components/ui/badge";
import { Time } from "@/components/ui/time";
import { CLEARED_BY } from "@/lib/approvals/sentences";
import type { ApprovalView } from "@/lib/tools/approvals/view";

export const STATES: Record<ApprovalView["state"], { word: string; verb: string; tone: Tone }> = {
  waiting: { word: "Waiting", verb: "asked for", tone: "accent" },
  approved: { word: "Approved", verb: "approved", tone: "positive" },
  rejected: { word: "Rejected", verb: "rejected", tone: "caution" },
  withdrawn: { word: "Withdrawn", verb: "withdrew", tone: "neutral" },
};

/** Who decided, when, and with what note. */
export function Outcome({ approval: { state, decision } }: { approval: ApprovalView }): ReactNode {
  const { personId, storefront } = useViewer();
  if (!decision) return null;
  const who = decision.decidedById === personId ? "You" : decision.decidedBy;
  return (
    <>
      <p>
        {decision.clearedBy ? `${CLEARED_BY[decision.clearedBy]},` : `${who} ${STATES[state].verb} this`} on{" "}
        <Time at={decision.decidedAt} timeZone={storefront.timeZone} />.
      </p>
      {decision.notes && <p className="whitespace-pre-wrap">“{decision.notes}”</p>}
    </>
  );
}
