import type { Brief } from "@/lib/brief/brief";
import type { Posture } from "@/lib/compose/postures";
import { rungOf } from "@/lib/compose/rungs";
import type { BasePass, Chip, Price, RateHold } from "@/lib/compose/types";
import type { Scope } from "@/lib/db/scope";
import { money } from "@/lib/money/money";
import type { StoredPass } from "../history";
import { partsOf, proposalId } from "../ids";
import { readBriefs } from "./read-briefs";
import { allocationsOf, readOffers } from "./read-offers";

export const isAdjustment = (pass: StoredPass): boolean => pass.origin === "seller_adjusted";

/** Sent by a person, and not yet with the buyer. */
const awaitsDelivery = (pass: StoredPass): boolean => isAdjustment(pass) && pass.deliveryLane === null;

/** Each of these passes, behind those of them that it follows from. Oldest first. */
export function lineages(passes: StoredPass[]): StoredPass[][] {
  const lines = new Map<string | null, StoredPass[]>();
  for (const pass of passes) lines.set(pass.id, [...(lines.get(pass.parentTurnId) ?? []), pass]);
  return [...lines.values()];
}

/**
 * The offers that a refine of this pass's proposal builds on, oldest first. They end with the latest that
 * follows from it. Each plan of a ladder starts a line of its own, so only an adjustment replaces a ladder.
 */
export async function offersLeadingTo(
  scope: Scope,
  offers: StoredPass[],
  turnId: string,
): Promise<StoredPass[]> {
  const lines = lineages(offers).filter((line) => line.some(({ id }) => id === turnId));
  const [own = [], latest = []] = [lines[0], lines.at(-1)];
  const newest = offers.at(-1);
  if (newest && awaitsDelivery(newest) && lines.length > 0) return lineages(offers).at(-1) ?? [];
  if (latest === own) return latest;
  const plans = await scope.db.proposal.count({ where: partsOf(proposalId, [turnId]) });
  if (plans < 2) return latest;
  const replacement = offers.findLast((pass) => isAdjustment(pass) && pass.parentTurnId === turnId);
  return replacement ? offersLeadingTo(scope, offers, replacement.id) : own;
}

/** The buyer's own briefs. An adjustment repeats the one before it, which counts only if that is not here. */
export async function briefsBehind(scope: Scope, passes: StoredPass[]): Promise<(Brief | null)[]> {
  const turnIds = passes.filter((pass, place) => place === 0 || !isAdjustment(pass)).map((pass) => pass.id);
  const briefs = await readBriefs(scope, turnIds);
  return turnIds.map((id) => briefs.get(id) ?? null);
}

/** What a refine builds on, from the offers that lead to it, oldest first. */
export async function readBasePass(scope: Scope, passes: StoredPass[]): Promise<BasePass | undefined> {
  const turnIds = passes.map((pass) => pass.id);
  const offers = turnIds.map(await readOffers(scope, turnIds));
  const [pass, latest] = [passes.at(-1), offers.at(-1)];
  const expiresAt = latest?.lines[0]?.quote.expiresAt;
  if (!pass || !latest || !expiresAt) return undefined;

  const earlier = offers.slice(0, -1).flatMap((offer) => offer.proposals);
  return {
    briefs: (await briefsBehind(scope, passes)).filter((brief) => brief !== null),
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
        ...(quote.addedValue && { addedValue: true }),
      },
    })),
    fedBy: pass.fedBy as unknown as Chip[],
    plans: latest.proposals.map((plan) => ({
      id: plan.id,
      name: plan.name,
      allocations: allocationsOf(plan),
      replaces: isAdjustment(pass)
        ? earlier.filter(({ name }) => rungOf(name) === (rungOf(plan.name) ?? "")).map(({ id }) => id)
        : [],
    })),
    posture: pass.posture as Posture,
    adjusted: passes.some(isAdjustment),
    revised: awaitsDelivery(pass),
    rateHolds: (pass.rateHolds ?? []) as unknown as RateHold[],
    hasPlan: latest.proposals.length > 0,
    expiresAt,
  };
}
