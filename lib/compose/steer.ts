import type { Basket, Pick } from "./basket";
import { chooseClosest, LINES_BY_DEFAULT, type Work } from "./choose";
import type { Posture } from "./postures";
import type { Quoted } from "./price";
import { cheapestFirst, comparable, premiumFirst } from "./price-order";

// How each posture chooses and weighs its lines. What it does to prices is in price.ts.

/** Each line's claim on the budget, beside that of the line before it. */
const TAPER = 0.7;

/** A compromise only leans on relevance, by this much for each step up in price. */
const LEAN = 0.8;

const ORDERS: Partial<Record<Posture, (work: Work) => Quoted[]>> = {
  hold_value: premiumFirst,
  price_first: cheapestFirst,
};

/** The work with the posture's favourites ranked above everything else, in its order. */
export function steered(work: Work): Work {
  const order = work.request.mode === "wholesale" ? undefined : ORDERS[work.request.posture]?.(work);
  if (!order) return work;
  const scores = work.ranking.scores.slice();
  const best = work.eligibility.open.top(scores, 1)[0]?.score ?? 0;
  order.forEach(({ item }, place) => (scores[item.position] = best * (2 - place / order.length)));
  return { ...work, ranking: { ...work.ranking, scores } };
}

/** Copies of the lines, each weighing less than the one before. */
export function tapered(picks: readonly Pick[]): Pick[] {
  return picks.map((pick, place) => ({ ...pick, weight: TAPER ** place }));
}

const heaviestFirst = (a: Pick, b: Pick): number => b.weight - a.weight;

/** The closest matches, with room kept for the first of each order that the basket will take. */
function chooseWith(work: Work, basket: Basket, orders: Quoted[][]): void {
  const spare = Math.min(LINES_BY_DEFAULT, basket.limit) - orders.length;
  if (spare > basket.picks.length || basket.picks.length === 0)
    chooseClosest(work, basket, Math.max(1, spare));
  const lightest = Math.min(...basket.picks.map(({ weight }) => weight));
  for (const order of basket.picks.length > 0 ? orders : [])
    order.find(({ item }) => basket.has(item.position) || basket.add(item, lightest));
  if (basket.picks.length < LINES_BY_DEFAULT) chooseClosest(work, basket);
}

function byRelevance(work: Work, basket: Basket): Pick[] {
  chooseClosest(work, basket);
  return basket.picks.toSorted(heaviestFirst);
}

/** Each fills the basket, and returns its lines in order and with their weights. */
const CHOOSERS: Record<Posture, (work: Work, basket: Basket) => Pick[]> = {
  direct_fit: byRelevance,
  hold_value: (work, basket) => tapered(byRelevance(work, basket)),
  price_first: (work, basket) => tapered(comparable(byRelevance(work, basket)).flat()),
  value_preserving_compromise: (work, basket) => {
    chooseWith(work, basket, [cheapestFirst(work)]);
    const cheapFirst = comparable(basket.picks).flat();
    return cheapFirst.map((pick, place) => ({ ...pick, weight: pick.weight * LEAN ** place }));
  },
  tradeoff_ladder: (work, basket) => {
    chooseWith(work, basket, [cheapestFirst(work), premiumFirst(work)]);
    return basket.picks.toSorted(heaviestFirst);
  },
  wholesale_mirror: (work, basket) => {
    const { inventory, eligibility, ranking } = work;
    // Text that asks for nothing of ours still gets nothing.
    if (byRelevance(work, basket).length === 0) return [];
    for (const { position, score } of eligibility.open.top(ranking.scores, basket.limit))
      if (!basket.has(position)) basket.add(inventory.at(position), score);
    return basket.picks.toSorted(heaviestFirst);
  },
};

export function chooseByPosture(work: Work, basket: Basket): void {
  const picks = CHOOSERS[work.request.posture](work, basket);
  basket.picks.splice(0, Infinity, ...picks);
}
