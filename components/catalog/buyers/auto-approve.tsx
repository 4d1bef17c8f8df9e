"use client";

import type { ReactNode } from "react";
import { Section } from "@/components/settings/section";
import { useViewer } from "@/components/shell/viewer-context";
import { Badge } from "@/components/ui/badge";
import { Time } from "@/components/ui/time";
import { can } from "@/lib/auth/permissions";
import { ActionButton } from "./action-button";
import type { BuyerPartProps } from "./types";

export function AutoApprove({ buyer, change }: BuyerPartProps): ReactNode {
  const { role, personId, storefront } = useViewer();
  const { id: buyerId, autoApprove, trustRequest: request } = buyer;
  const waiting = request?.state === "waiting";
  const mayDecide = waiting && request.askedById !== personId && can(role, "sell");
  const turningOn = !autoApprove && !waiting;

  return (
    <Section
      title="Auto-approve"
      lead="Records that you trust this buyer. No answer needs approval yet, so it changes nothing today, and it never approves an account. A colleague must confirm it, unless you are the only person here."
    >
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2 p-4">
        <div className="grid min-w-0 flex-1 basis-56 justify-items-start gap-1 wrap-anywhere">
          {waiting ? (
            <Badge tone="caution">Waiting for a colleague</Badge>
          ) : (
            <Badge tone={autoApprove ? "positive" : "neutral"}>{autoApprove ? "On" : "Off"}</Badge>
          )}
          {request && (
            <p className="text-xs text-faint">
              {request.askedBy} asked on <Time at={request.askedAt} timeZone={storefront.timeZone} dateOnly />
              .{" "}
              {waiting
                ? "Another admin or a seller decides here."
                : `${request.decidedBy} ${request.state === "withdrawn" ? "withdrew" : request.state} it.`}
              {request.state === "confirmed" && !autoApprove && " It has since been turned off."}
            </p>
          )}
        </div>
        {mayDecide ? (
          <div className="flex gap-2">
            <ActionButton
              variant="primary"
              run={() => change("decide_auto_approve", { requestId: request.id, decision: "approve" })}
              done="Auto-approve is on."
            >
              Confirm
            </ActionButton>
            <ActionButton
              run={() => change("decide_auto_approve", { requestId: request.id, decision: "reject" })}
              done="Request rejected."
            >
              Reject
            </ActionButton>
          </div>
        ) : (
          can(role, "administer") && (
            <ActionButton
              run={() => change("set_auto_approve", { buyerId, autoApprove: turningOn })}
              done={turningOn ? "Request recorded." : "Auto-approve is off."}
            >
              {turningOn ? "Turn on" : waiting ? "Withdraw" : "Turn off"}
            </ActionButton>
          )
        )}
      </div>
    </Section>
  );
}
