import { CircleCheck, CircleDashed } from "lucide-react";
import { type ReactNode, useId } from "react";
import type { AdjustSubject } from "@/components/adjust/adjust-sheet";
import { ReleaseButton } from "@/components/holds/release-button";
import { Notice } from "@/components/ui/notice";
import { Time } from "@/components/ui/time";
import { can, type Role } from "@/lib/auth/permissions";
import { countOf } from "@/lib/brief/labels";
import type { HoldView } from "@/lib/ledger/shapes";
import { NO_ADVERTISER } from "@/lib/ledger/vocabulary";
import { UNADJUSTABLE } from "@/lib/revisions/refusals";
import { describeDelivery, progressOf } from "./describe-delivery";
import { ExportButton } from "./exports/export-button";
import { KeepCurrent } from "./keep-current";
import type { Reading } from "./reading";
import { DialogButton } from "./uploaded/dialog-button";
import { PursueOrAdjust } from "./uploaded/pursue-button";

const LIMITS: Record<HoldView["limitedBy"], string> = {
  rule: "the rule’s deadline",
  time_budget: "to stay within the time that the buyer allowed",
  quote_expiry: "before its prices expire",
};

interface WithTheBuyerProps {
  reading: Reading;
  subject: AdjustSubject;
  role: Role;
}

/** The one action to stress. An open revision has its own, and a decided exchange needs none. */
function nextStep({ exchange, pass, released }: Reading): "export" | "adjust" | null {
  if (exchange.openRevision || exchange.duplicateOf || exchange.result !== "pending") return null;
  if (exchange.origin === "inbound") return "adjust";
  return released && !pass.delivery.at && !pass.shared ? "export" : null;
}

/** What the buyer has and has not got, and the ways to change that. */
export function WithTheBuyer({ reading, subject, role }: WithTheBuyerProps): ReactNode {
  const { exchange, pass, timeZone } = reading;
  const { hold, adjustabilityReason, adjustmentsLeft } = exchange;
  const held = hold?.state === "waiting" ? hold : null;
  const canSell = can(role, "sell");
  const reason = adjustabilityReason && UNADJUSTABLE[adjustabilityReason];
  const isUpload = exchange.origin === "uploaded" && exchange.purpose === "live" && !exchange.duplicateOf;
  const awaitsPursuit = canSell && isUpload && !exchange.pursued;
  const canMarkSent =
    canSell && exchange.origin !== "inbound" && reading.released && pass.delivery.status !== "delivered";
  const next = canSell ? nextStep(reading) : null;
  const noteId = useId();
  return (
    <div role="region" aria-label="With the buyer" className="card grid grid-cols-1 gap-3 px-4 py-3">
      <KeepCurrent rfpId={exchange.id} progress={progressOf(exchange)} />
      {held && (
        <Notice tone="caution">
          <strong className="font-medium">
            Held for review until <Time at={held.dueAt} timeZone={timeZone} />
          </strong>
          , {LIMITS[held.limitedBy]}. Unless someone releases or adjusts it first, the agent’s answer then
          goes out. Rule: <bdi>{held.rule}</bdi>
        </Notice>
      )}
      <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-3">
        <div className="min-w-0 flex-1 basis-80">
          <ul className="grid grid-cols-1 gap-1">
            {describeDelivery(exchange, pass.id, timeZone).map(({ reached, headline, detail }) => (
              <li key={headline} className="flex gap-2 [&>svg]:mt-0.75 [&>svg]:size-3.5 [&>svg]:shrink-0">
                {reached ? (
                  <CircleCheck aria-hidden className="text-positive" />
                ) : (
                  <CircleDashed aria-hidden className="text-caution" />
                )}
                <p className="text-muted">
                  <span className="font-medium text-ink">{headline}</span> {detail}
                </p>
              </li>
            ))}
          </ul>
          {canMarkSent && (
            <DialogButton
              variant="link"
              data-command="Mark as sent"
              className="mt-0.5 ml-5.5"
              asks={{ to: "mark_sent", rfpId: exchange.id, turnId: pass.id, turnNumber: pass.turnNumber }}
            >
              Mark as sent
            </DialogButton>
          )}
        </div>
        <div className="flex flex-wrap items-center gap-2">
          {canSell && (
            <p id={noteId} className="text-xs text-muted max-sm:order-last sm:mr-1 sm:max-w-64 sm:text-right">
              {awaitsPursuit ? "Pursue it to adjust the answer." : reason}{" "}
              {adjustabilityReason !== "not_live_demand" && adjustabilityReason !== "brief_not_retained" && (
                <span className="block">{countOf(adjustmentsLeft, "adjustment")} left</span>
              )}
            </p>
          )}
          {held && canSell && (
            <ReleaseButton
              command="Release the answer"
              rfpId={exchange.id}
              advertiser={exchange.advertiser ?? NO_ADVERTISER}
            />
          )}
          {canSell && (
            <PursueOrAdjust
              rfpId={exchange.id}
              awaitsPursuit={awaitsPursuit}
              subject={reason ? null : subject}
              describedBy={noteId}
              primary={next === "adjust"}
            />
          )}
          <ExportButton
            rfpId={exchange.id}
            turnId={pass.id}
            turnNumber={pass.turnNumber}
            primary={next === "export"}
            canSell={canSell}
          />
        </div>
      </div>
    </div>
  );
}
