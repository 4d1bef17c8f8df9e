import type { Catalog } from "@/lib/catalog/catalog";
import type { Basket, Pick } from "./basket";
import { marketWishes, quotableIn, type Eligibility } from "./eligible";
import type { Bitset } from "./inventory/bitset";
import type { Inventory } from "./inventory/inventory";
import { namedBundles } from "./named";
import { playersOf } from "./plan-roles";
import type { Pricer } from "./price";
import { bestFirst, type Ranking } from "./rank";
import type { Request } from "./request";
import { isFor } from "./words/read-ask";

/** Everything that the steps so far have worked out. */
export interface Work {
  catalog: Catalog;
  inventory: Inventory;
  request: Request;
  eligibility: Eligibility;
  ranking: Ranking;
  pricer: Pricer;
}

export const LINES_BY_DEFAULT = 6;
const LINES_OFF_SUBJECT = 4;
/** A line scoring under this fraction of the best would be filler. */
export const RELEVANCE_CUT = 1 / 3;
/** Once a plan's budget is nearly spent, how many more bundles are tried for the rest. */
const CROWDED_TRIES_MAX = 24;

/** Adds up to `count` of the best bundles in `pool` that the basket will take. */
export function takeBest(
  { inventory }: Work,
  basket: Basket,
  pool: Bitset,
  scores: Float32Array,
  { count, bar = 0 }: { count: number; bar?: number },
): Pick[] {
  const taken: Pick[] = [];
  if (count <= 0 || basket.isFull) return taken;
  let [least, failures] = [bar, 0];
  for (const { position, score } of bestFirst(pool, scores)) {
    if (score < least) break;
    if (basket.has(position) || basket.refused.has(position)) continue;
    const pick = basket.add(inventory.at(position), score);
    if (pick) {
      taken.push(pick);
      least = Math.max(least, score * RELEVANCE_CUT);
    } else if (basket.picks.length > 0) failures += 1;
    if (taken.length === count || basket.isFull || failures === CROWDED_TRIES_MAX) break;
  }
  return taken;
}

/** A plan is in the budget's currency whenever something relevant can be priced in it. */
export function settleCurrency(
  { catalog, inventory, request, eligibility, ranking, pricer }: Work,
  basket: Basket,
): void {
  const currency = request.budget?.currency;
  if (!basket.forPlan || !currency || !pricer.accepts(currency)) return;
  const { scores } = ranking;
  const [best] = eligibility.open.top(scores, 1);
  const priced = eligibility.open.and(quotableIn(catalog, request, currency));
  const [bestPriced] = priced.top(scores, 1);
  if (!best || !bestPriced || bestPriced.score < best.score * RELEVANCE_CUT) return;
  if (pricer.quote(inventory.at(bestPriced.position), currency)) basket.currency = currency;
}

/** Placements and sizes that prose can ask for. */
export const FORMAT_KEY = /^(feature:(native|takeover|host-read)$|format:|creative:)/;

/** The products, channels, markets and placements that the buyer listed, each as its index keys. */
function listed({ inventory, request: { ask, filters } }: Work): string[][] {
  const channels =
    filters.channels?.map((channel) => [`channel:${channel}`]) ??
    ask.wishes.filter((wish) => wish.kind === "channel" && isFor(wish)).map((wish) => wish.keys);
  const markets =
    filters.countries?.map((code) => [`country:${code}`]) ??
    marketWishes(inventory, ask).map((wish) => wish.keys);
  const named = namedBundles(inventory, ask).map((position) => [`id:${inventory.at(position).bundle.id}`]);
  const placements = ask.wishes
    .filter((wish) => isFor(wish) && wish.keys.some((key) => FORMAT_KEY.test(key)))
    .map((wish) => wish.keys);
  return [...named, ...channels, ...markets, ...placements];
}

/** Adds the best line for each group of keys that no line has yet. */
export function cover(work: Work, basket: Basket, groups: readonly string[][], limit = basket.limit): Pick[] {
  return groups.flatMap((keys) => {
    if (basket.picks.some(({ item }) => keys.some((key) => item.keys.has(key)))) return [];
    const pool = work.eligibility.open.and(work.inventory.having(keys));
    return takeBest(work, basket, pool, work.ranking.scores, {
      count: Math.min(1, limit - basket.picks.length),
    });
  });
}

/** Adds the best line for each role that no line plays yet. */
function castRoles(work: Work, basket: Basket, lead: Pick, limit: number): Pick[] {
  const { inventory, request, eligibility, ranking } = work;
  return request.ask.planRoles.flatMap((role) => {
    const players = playersOf(inventory, request.ask, role, lead.item);
    if (basket.picks.some(({ item }) => players.has(item.position))) return [];
    const count = Math.min(1, limit - basket.picks.length);
    return takeBest(work, basket, eligibility.open.and(players), ranking.scores, { count });
  });
}

/** The closest match, then something for each thing listed, then the next closest. */
export function chooseClosest(work: Work, basket: Basket, wanted = LINES_BY_DEFAULT): Pick[] {
  const { open } = work.eligibility;
  const { scores, onSubject } = work.ranking;
  // Lines that are already there, such as required ones, set the bar too.
  const bar = (): number =>
    Math.max(0, ...basket.picks.map(({ item }) => scores[item.position] ?? 0)) * RELEVANCE_CUT;
  const best = takeBest(work, basket, open, scores, {
    count: Math.min(1, wanted - basket.picks.length),
    bar: bar(),
  });
  const [lead] = basket.picks;
  if (!lead) return [];
  const covering = cover(work, basket, listed(work), wanted);
  covering.push(...castRoles(work, basket, lead, wanted));
  const count = (onSubject ? wanted : Math.min(wanted, LINES_OFF_SUBJECT)) - basket.picks.length;
  const rest = takeBest(work, basket, open, scores, { count, bar: bar() });
  // A line that is here because it was listed still gets a share worth buying.
  for (const pick of covering) pick.weight = Math.max(pick.weight, bar());
  return [...best, ...covering, ...rest];
}
