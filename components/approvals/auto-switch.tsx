import type { ReactNode } from "react";
import { ActionButton } from "@/components/catalog/buyers/action-button";
import { useViewer } from "@/components/shell/viewer-context";
import type { useChange } from "@/components/tools/use-change";
import { Badge } from "@/components/ui/badge";
import type { Failure } from "@/components/ui/form";
import { Time } from "@/components/ui/time";
import { can } from "@/lib/auth/permissions";
import type { ApprovalView } from "@/lib/tools/approvals/view";
import type { Envelope } from "@/lib/tools/call-tool";
import { STATES } from "./outcome";
import { announceQueueChange } from "./use-polling";

type Outcome = Promise<{ error: Failure | null }>;

interface AutoSwitchProps {
  on: boolean;
  /** The latest request to turn it on. */
  request: ApprovalView | null;
  words: { on: string; off: string; turnOn: string; turnOff: string };
  turn: (on: boolean) => Promise<Envelope<{ waitingRequestId: string | null }>>;
  change: ReturnType<typeof useChange>;
}

function standingOf({ state, decision }: ApprovalView): string {
  if (!decision) return "Another admin or a seller decides, here or in Approvals.";
  return `${decision.decidedBy} ${STATES[state].verb} it.${decision.notes ? ` “${decision.notes}”` : ""}`;
}

/** Auto-approval for a buyer or for the storefront: an admin asks, and a colleague decides. */
export function AutoSwitch({ on, request, words, turn, change }: AutoSwitchProps): ReactNode {
  const { role, storefront } = useViewer();
  const waiting = request?.state === "waiting";
  const turningOn = !on && !waiting;

  async function toggle(): Promise<{ error: Failure | null; done?: string }> {
    const { data, error } = await turn(turningOn).finally(announceQueueChange);
    return data?.waitingRequestId ? { error, done: "Request recorded. A colleague decides." } : { error };
  }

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
            run={toggle}
            done={turningOn ? "Auto-approve is on." : waiting ? "Request withdrawn." : "Auto-approve is off."}
          >
            {turningOn ? words.turnOn : waiting ? "Withdraw" : words.turnOff}
          </ActionButton>
        )
      )}
    </div>
  );
}
