import { compare } from "@/lib/money/money";
import { RELEVANCE_CUT, type Work } from "./choose";
import type { Bitset } from "./inventory/bitset";
import { perCatalog } from "./inventory/inventory";
import type { Quoted } from "./price";

// Orders of lines by price, for the postures that need one.

/** Quoting is the dear step, so only this many of the best and of the cheapest are compared. */
const SHORTLIST = 24;

function basisOf({ price: { model, currency } }: Quoted): string {
  return `${currency} ${model === "vcpm" ? "cpm" : model}`;
}

/** Lines whose prices compare, in the same currency and unit: the commonest kind first, and each from its cheapest. */
export function comparable<Line extends Quoted>(lines: readonly Line[]): Line[][] {
  const groups = new Map<string, Line[]>();
  for (const line of lines) groups.set(basisOf(line), [...(groups.get(basisOf(line)) ?? []), line]);
  return [...groups.values()]
    .sort((a, b) => b.length - a.length)
    .map((group) => group.sort((a, b) => compare(a.price, b.price)));
}

/** Higher for a lower list price. It only decides which bundles are worth quoting. */
const cheapnessOf = perCatalog(({ bundles }) =>
  Float32Array.from(bundles, ({ listPrice, pricingModel }) =>
    listPrice && pricingModel === "cpm" ? -Number(listPrice.amount) : -Infinity,
  ),
);

function quoted({ inventory, pricer }: Work, pools: [Bitset, Float32Array][]): Quoted[] {
  const positions = pools.flatMap(([pool, scores]) =>
    pool.top(scores, SHORTLIST).map(({ position }) => position),
  );
  return [...new Set(positions)].flatMap((position) => pricer.quote(inventory.at(position)) ?? []);
}

function relevant({ eligibility: { open }, ranking: { scores } }: Work, cut = RELEVANCE_CUT): Bitset {
  return open.scoring(scores, Math.max((open.top(scores, 1)[0]?.score ?? 0) * cut, Number.MIN_VALUE));
}

/** With no subject in the brief, no section is the wrong one. */
function suitsAnySection({ ranking, request }: Work): boolean {
  return !ranking.onSubject && !request.ask.wishes.some((wish) => wish.topic);
}

/** What is relevant or has broad reach, the cheapest first. */
export function cheapestFirst(work: Work): Quoted[] {
  const possible = relevant(work, 0);
  const pool = suitsAnySection(work) ? possible : relevant(work).or(possible.and(work.inventory.general));
  const lines = quoted(work, [
    [pool, work.ranking.scores],
    [pool, cheapnessOf(work.catalog)],
  ]);
  return comparable(lines).flat();
}

/** What is relevant, with the premium first. Where nothing is marked premium, the dearest stands in. */
export function premiumFirst(work: Work): Quoted[] {
  const { scores } = work.ranking;
  const near = relevant(work);
  const premium = (suitsAnySection(work) ? relevant(work, 0) : near).and(work.inventory.having(["premium"]));
  const lines = quoted(work, [
    [premium, scores],
    [near, scores],
  ]);
  return premium.isEmpty ? comparable(lines).flatMap((group) => group.reverse()) : lines;
}
