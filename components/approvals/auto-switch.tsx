import type { ReactNode } from "react";
import { ActionButton } from "@/components/catalog/buyers/action-button";
import { useViewer } from "@/components/shell/viewer-context";
import type { useChange } from "@/components/tools/use-change";
import { Badge } from "@/components/ui/badge";
import type { Failure } from "@/components/ui/form";
import { Time } from "@/components/ui/time";
import { CLEARED_BY } from "@/lib/approvals/sentences";
import { can } from "@/lib/auth/permissions";
import type { ApprovalView } from "@/lib/tools/approvals/view";
import { STATES } from "./outcome";
import { announceQueueChange } from "./use-polling";

type Outcome = Promise<{ error: Failure | null }>;

interface AutoSwitchProps {
  on: boolean;
  /** The latest request to turn it on. */
  request: ApprovalView | null;
  words: { on: string; off: string; turnOn: string; turnOff: string };
  turn: (on: boolean) => Outcome;
  change: ReturnType<typeof useChange>;
}

function standingOf({ state, decision }: ApprovalView): string {
  if (!decision) return "Another admin or a seller decides, here or in Approvals.";
  return decision.clearedBy
    ? `${CLEARED_BY[decision.clearedBy]}.`
    : `${decision.decidedBy} ${STATES[state].verb} it.`;
}

/** Auto-approval for a buyer or for the storefront: an admin asks, and a colleague decides. */
export function AutoSwitch({ on, request, words, turn, change }: AutoSwitchProps): ReactNode {
  const { role, storefront } = useViewer();
  const waiting = request?.state === "waiting";
  const turningOn = !on && !waiting;

  function decide(approvalId: string, decision: "approve" | "reject"): Outcome {
    return change("decide_approval", { approvalId, decision }).finally(announceQueueChange);
  }

  return (
    <div className="flex flex-wrap items-center gap-x-4 gap-y-2 p-4">
      <div className="grid min-w-0 flex-1 basis-56 justify-items-start gap-1 wrap-anywhere">
        <div className="flex gap-2">
          <Badge tone={on ? "positive" : "neutral"}>{on ? words.on : words.off}</Badge>
          {waiting && <Badge tone="caution">Waiting for a colleague</Badge>}
        </div>
        {request && (
          <p className="text-xs text-faint">
            {request.askedBy} asked on <Time at={request.askedAt} timeZone={storefront.timeZone} dateOnly />.{" "}
            {standingOf(request)}
            {request.state === "approved" && !on && " It has since been turned off."}
          </p>
        )}
      </div>
      {request?.canApprove ? (
        <div className="flex gap-2">
          <ActionButton
            variant="primary"
            run={() => decide(request.id, "approve")}
            done="Auto-approve is on."
          >
            Approve
          </ActionButton>
          <ActionButton run={() => decide(request.id, "reject")} done="Request rejected.">
            Reject
          </ActionButton>
        </div>
      ) : (
        can(role, "administer") && (
          <ActionButton
            run={() => turn(turningOn).finally(announceQueueChange)}
            done={turningOn ? "Request recorded." : waiting ? "Request withdrawn." : "Auto-approve is off."}
          >
            {turningOn ? words.turnOn : waiting ? "Withdraw" : words.turnOff}
          </ActionButton>
        )
      )}
    </div>
  );
}
