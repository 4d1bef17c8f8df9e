import type { Brief } from "@/lib/brief/brief";
import type { BasePass, Chip, Price, RateHold } from "@/lib/compose/types";
import type { Scope } from "@/lib/db/scope";
import { money } from "@/lib/money/money";
import type { StoredPass } from "../history";
import { partsOf, proposalId } from "../ids";
import { allocationsOf, readOffers } from "./read-offers";

/**
 * The offers that a refine of this pass's proposal builds on, oldest first. They end with the latest that
 * follows from it. Each plan of a ladder starts a line of its own, so a ladder is never replaced.
 */
export async function offersLeadingTo(
  scope: Scope,
  offers: StoredPass[],
  turnId: string,
): Promise<StoredPass[]> {
  const lines = new Map<string | null, StoredPass[]>();
  for (const pass of offers) lines.set(pass.id, [...(lines.get(pass.parentTurnId) ?? []), pass]);
  const latest = [...lines.values()].findLast((line) => line.some(({ id }) => id === turnId)) ?? [];
  if (latest.at(-1)?.id === turnId) return latest;
  const plans = await scope.db.proposal.count({ where: partsOf(proposalId, [turnId]) });
  return plans > 1 ? (lines.get(turnId) ?? []) : latest;
}

/** What a refine builds on, from the offers that the buyer has had, oldest first. */
export async function readBasePass(scope: Scope, passes: StoredPass[]): Promise<BasePass | undefined> {
  const turnIds = passes.map((pass) => pass.id);
  const offers = turnIds.map(await readOffers(scope, turnIds));
  const latest = offers.at(-1);
  const expiresAt = latest?.lines[0]?.quote.expiresAt;
  if (!latest || !expiresAt) return undefined;

  const bodies = await scope.db.turnBody.findMany({
    where: { turnId: { in: turnIds } },
    select: { turnId: true, request: true },
  });
  const requests = new Map(bodies.map((body) => [body.turnId, body.request]));
  return {
    briefs: turnIds.flatMap((id) => requests.get(id) ?? []).map((text) => JSON.parse(text) as Brief),
    proposalIds: offers.flatMap((offer) => offer.proposals.map((proposal) => proposal.id)),
    latestProposalIds: latest.proposals.map((proposal) => proposal.id),
    lines: latest.lines.map(({ quote, percent }) => ({
      productId: quote.productId,
      percent,
      fedBy: quote.fedBy as unknown as Chip[],
      price: {
        ...money(quote.amount, quote.currency),
        model: quote.model as Price["model"],
        kind: quote.kind as Price["kind"],
        minSpend: quote.minSpend && money(quote.minSpend, quote.currency).amount,
      },
    })),
    fedBy: passes.at(-1)?.fedBy as unknown as Chip[],
    plans: latest.proposals.map((plan) => ({
      id: plan.id,
      name: plan.name,
      allocations: allocationsOf(plan),
    })),
    rateHolds: (passes.at(-1)?.rateHolds ?? []) as unknown as RateHold[],
    hasPlan: latest.proposals.length > 0,
    expiresAt,
  };
}
