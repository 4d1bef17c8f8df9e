import Link from "next/link";
import type { ReactNode } from "react";
import { Money } from "@/components/ui/money";
import { Time } from "@/components/ui/time";
import { listOf } from "@/lib/core/list";
import type { Exchange } from "@/lib/ledger/shapes";
import { QUIET_AFTER_DAYS, type WinBasis } from "@/lib/ledger/vocabulary";
import { formatAmount, formatBudget } from "@/lib/money/format";
import { FoldedText } from "./folded-text";
import { OutcomeActions } from "./outcome-actions";
import { outcomeTargets, takesOutcome } from "./outcome-request";
import type { Reading } from "./reading";
import { Sheet } from "./sheet";

const BASES: Record<WinBasis, string> = {
  contracted: "the contracted budget",
  delivered: "delivered spend",
  reported: "a reported amount",
};

const FIGURE = "text-2xl font-medium tracking-tight";

function Standing({ exchange }: { exchange: Exchange }): ReactNode {
  const { result, wonValue, wonBasis, lostDemand, lossReason, goneQuiet } = exchange;
  if (result === "closed_won") {
    return (
      <>
        <p className="font-medium text-positive">Won</p>
        {wonValue.map((value) => (
          <p key={value.currency} className={FIGURE}>
            <Money value={value} />
          </p>
        ))}
        <p className="text-muted">
          {wonValue.length > 0
            ? `Based on ${listOf(wonBasis.map((basis) => BASES[basis]))}.`
            : "No amount was recorded."}
        </p>
      </>
    );
  }
  if (result === "closed_lost") {
    return (
      <>
        <p className="font-medium text-negative">Lost</p>
        {lostDemand && <p className="text-lg font-medium tabular-nums">{formatBudget(lostDemand)}</p>}
        <p className="text-muted">
          {lostDemand
            ? "Lost demand: the budget that they stated."
            : "They stated no budget to count as lost demand."}
        </p>
        {lossReason && <FoldedText text={lossReason} className="my-1.5 border-l-2 pl-3" />}
      </>
    );
  }
  if (exchange.mediaBuys.some(({ status }) => status === "awaiting_approval")) {
    return (
      <>
        <p className="font-medium">Undecided</p>
        <p className="text-muted">
          A media buy is waiting in{" "}
          <Link href="/approvals" prefetch={false} className="link">
            Approvals
          </Link>
          .
        </p>
      </>
    );
  }
  if (!takesOutcome(exchange)) {
    return <p className="text-muted">This response had no real buyer, so there is nothing to win or lose.</p>;
  }
  return (
    <>
      <p className="font-medium">{goneQuiet ? "Gone quiet" : "Undecided"}</p>
      <p className="text-muted">
        {goneQuiet
          ? `Nothing has happened for ${QUIET_AFTER_DAYS} days or more. Silence is not counted as a loss.`
          : "No win or loss has been recorded."}
      </p>
    </>
  );
}

interface OutcomeSheetProps {
  reading: Reading;
  canRecord: boolean;
  /** The storefront's, for a pass that names none. */
  currency: string;
}

export function OutcomeSheet({
  reading: { exchange, pass, timeZone },
  canRecord,
  currency,
}: OutcomeSheetProps): ReactNode {
  const targets = outcomeTargets(exchange, pass.id).map((turn) => {
    // Only a recorded win fills the amount: a budget is not what was won.
    const won = exchange.outcomes.findLast(({ turnId }) => turnId === turn.id)?.value;
    return {
      turnId: turn.id,
      turnNumber: turn.turnNumber,
      amount: won ? formatAmount(won.amount) : "",
      currency: (won ?? exchange.budget ?? turn.products[0]?.pricing)?.currency ?? currency,
    };
  });
  const booked = exchange.mediaBuys.length > 0;
  return (
    <Sheet compact title="Outcome">
      <div className="grid grid-cols-1 gap-0.5">
        <Standing exchange={exchange} />
        {exchange.result !== "pending" && exchange.decidedAt && (
          <p className="text-xs text-faint">
            {exchange.decidedBy && (
              <>
                Recorded by <bdi>{exchange.decidedBy}</bdi> ·{" "}
              </>
            )}
            <Time at={exchange.decidedAt} timeZone={timeZone} dateOnly />
          </p>
        )}
      </div>
      {booked && (
        <p className="text-xs text-faint">The linked media buys decide this, so nobody records it by hand.</p>
      )}
      {canRecord && !booked && takesOutcome(exchange) && (
        <OutcomeActions
          rfpId={exchange.id}
          standing={exchange.result}
          correcting={exchange.result !== "pending"}
          outcomesSeen={exchange.outcomes.length}
          targets={targets}
        />
      )}
    </Sheet>
  );
}
