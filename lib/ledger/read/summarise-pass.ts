import { allocate } from "@/lib/money/allocate";
import { money, type Money } from "@/lib/money/money";
import type { StoredPass } from "../history";
import type { PassSummary } from "../shapes";
import { standingOutcome, type OutcomeFacts } from "../summary";
import type { Offer } from "./read-offers";

export function summarisePass(
  pass: StoredPass,
  offer: Offer,
  outcomes: readonly OutcomeFacts[],
): PassSummary {
  const values = allocationValues(pass, offer);
  const respondedAt = pass.respondedAt.toISOString();
  return {
    id: pass.id,
    rfpId: pass.rfpId,
    turnNumber: pass.turnNumber,
    parentTurnId: pass.parentTurnId,
    kind: pass.kind as PassSummary["kind"],
    origin: pass.origin as PassSummary["origin"],
    author: pass.author,
    receivedAt: pass.receivedAt.toISOString(),
    respondedAt,
    elapsedMs: pass.respondedAt.getTime() - pass.receivedAt.getTime(),
    responseState: pass.responseState,
    responseKind: pass.responseKind,
    reason: pass.reason,
    proposalId: offer.proposals[0]?.id ?? null,
    committed: offer.proposals[0]?.committed ?? false,
    posture: pass.posture,
    playbookVersion: pass.playbookVersion,
    briefFacts: pass.facts,
    products: offer.lines.map(({ quote, name, percent }, index) => ({
      productId: quote.productId,
      quoteId: quote.id,
      name,
      pricing: {
        ...money(quote.amount, quote.currency),
        model: quote.model,
        kind: quote.kind as "fixed" | "floor",
        minSpend: quote.minSpend && money(quote.minSpend, quote.currency).amount,
      },
      allocationPercent: percent,
      allocationValue: percent === null ? null : (values[index] ?? null),
      expiresAt: quote.expiresAt.toISOString(),
    })),
    delivery: pass.deliveryLane
      ? { status: "delivered", lane: pass.deliveryLane, at: respondedAt }
      : { status: "not_delivered", lane: null, at: null },
    result: standingOutcome(outcomes, pass.id)?.result ?? "pending",
  };
}

/** A share becomes money only against a single exact budget, and in that budget's own currency. */
function allocationValues({ facts: { budget } }: StoredPass, { lines, proposals }: Offer): Money[] {
  if (proposals.length === 0 || !budget || budget.min === null || budget.min !== budget.max) return [];
  const percents = lines.map((line) => line.percent ?? 0);
  return allocate(money(budget.min, budget.currency), percents);
}
