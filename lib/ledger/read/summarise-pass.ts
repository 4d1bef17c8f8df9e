import type { Plan } from "@/lib/compose/types";
import type { Proposal } from "@/lib/db/generated/client";
import { allocate } from "@/lib/money/allocate";
import { money } from "@/lib/money/money";
import type { StoredPass } from "../history";
import type { PassSummary, PlanView } from "../shapes";
import { passResult, type BuyFacts, type OutcomeFacts } from "../summary";
import { allocationsOf, type Offer } from "./read-offers";

export function summarisePass(
  pass: StoredPass,
  offer: Offer,
  outcomes: readonly OutcomeFacts[],
  buys: readonly BuyFacts[] = [],
): PassSummary {
  const plans = offer.proposals.map((proposal) => summarisePlan(pass, proposal));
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
    products: offer.lines.map(({ quote, name, percent }) => ({
      productId: quote.productId,
      quoteId: quote.id,
      name,
      pricing: {
        ...money(quote.amount, quote.currency),
        model: quote.model,
        kind: quote.kind as "fixed" | "floor",
        minSpend: quote.minSpend && money(quote.minSpend, quote.currency).amount,
      },
      addedValue: quote.addedValue,
      allocationPercent: percent,
      allocationValue:
        plans[0]?.allocations.find(({ productId }) => productId === quote.productId)?.value ?? null,
      expiresAt: quote.expiresAt.toISOString(),
    })),
    plans,
    rateHolds: (pass.rateHolds ?? []) as PassSummary["rateHolds"],
    bidDecision: pass.bidDecision as PassSummary["bidDecision"],
    delivery: deliveryOf(pass),
    ...(pass.link && { shared: true }),
    result: passResult(pass.id, outcomes, buys),
  };
}

export function deliveryOf({
  deliveryLane: lane,
  deliveredAt,
  deliveredBy: by,
  respondedAt,
  link,
}: StoredPass): PassSummary["delivery"] {
  if (link?.openedAt) return { status: "link_opened", lane: "share_link", at: link.openedAt.toISOString() };
  return lane
    ? { status: "delivered", lane, at: (deliveredAt ?? respondedAt).toISOString(), ...(by && { by }) }
    : { status: "not_delivered", lane: null, at: null };
}

function summarisePlan({ facts: { budget } }: StoredPass, proposal: Proposal): PlanView {
  const allocations = allocationsOf(proposal);
  const guidance = proposal.guidance as Plan["budgetGuidance"];
  // A share becomes money only against a single exact budget, and in that budget's own currency.
  const total = budget?.min && budget.min === budget.max ? money(budget.min, budget.currency) : null;
  const values = total
    ? allocate(
        total,
        allocations.map(({ percent }) => percent),
      )
    : [];
  return {
    proposalId: proposal.id,
    name: proposal.name,
    committed: proposal.committed,
    allocations: allocations.map(({ productId, percent }, index) => ({
      productId,
      percent,
      value: values[index] ?? null,
    })),
    leastBudget: guidance?.min ? money(guidance.min, guidance.currency) : null,
  };
}
