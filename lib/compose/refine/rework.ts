import type { Brief, Refinement } from "@/lib/brief/brief";
import type { Basket, Pick } from "../basket";
import { chooseClosest, cover, RELEVANCE_CUT, settleCurrency, takeBest, type Work } from "../choose";
import { quotableIn } from "../eligible";
import type { Item } from "../inventory/inventory";
import { splitBudget } from "../plan";
import { askIn } from "../request";
import type { BasePass, ComposeInput } from "../types";
import { isFor, readAsk, type Wish } from "../words/read-ask";
import { keepAddedValue } from "./added-value";
import { takeSimilar } from "./similar";
import { actionable, hasWish, shareAsked, stillWanted, type ProductEntry } from "./wishes";

const ADDED_PER_WISH = 2;
const MORE = 1.6;
const LESS = 0.45;

/** The lines to carry over: all that are still allowed, less the weaker half of anything the buyer wants less of. */
function survivors(
  work: Work,
  base: BasePass | undefined,
  wishes: readonly Wish[],
  forPlan: boolean,
): Item[] {
  const wanted = work.eligibility.allowed.and(stillWanted(work.inventory, wishes));
  let items = (base?.lines ?? [])
    .flatMap((line) => work.inventory.byId(line.productId) ?? [])
    .filter((item) => wanted.has(item.position));
  for (const wish of wishes.filter(({ stance }) => stance === "less")) {
    const some = items.filter((item) => hasWish(item, wish));
    // A plan can shrink its last such line. An offer has no shares, so it can only drop it.
    if (some.length === 1 && (forPlan || items.length === 1)) continue;
    const dropped = some.slice(-Math.max(1, Math.floor(some.length / 2)));
    items = items.filter((item) => !dropped.includes(item));
  }
  return items;
}

/** A plan stays in its currency, unless the refine brings a budget or rules that currency out. */
function keepCurrency(work: Work, basket: Basket, { brief, basePass: base, now }: ComposeInput): void {
  const quoted = base?.hasPlan && basket.forPlan ? base.lines[0]?.price.currency : undefined;
  // Once its quotes have lapsed, the rate that a plan was converted at may be gone.
  const stands =
    base && quoted && (now < base.expiresAt || !quotableIn(work.catalog, work.request, quoted).isEmpty);
  const currency = stands ? quoted : undefined;
  const budgeted = brief.filters?.budget_range?.currency ?? currency;
  if (currency && budgeted === currency && work.pricer.accepts(currency)) basket.currency = currency;
  else settleCurrency(work, basket);
}

/** Covers the channels and markets that a refine's filters add, and replaces the lines that they rule out. */
function followFilters(work: Work, basket: Basket, brief: Brief, base: BasePass): Pick[] {
  const { inventory, eligibility, ranking, request } = work;
  const newKeys = (filter: "channels" | "countries", kind: string): string[][] => {
    const before: string[] = base.briefs.findLast((each) => each.filters?.[filter])?.filters?.[filter] ?? [];
    return (brief.filters?.[filter] ?? [])
      .filter((value) => !before.includes(value))
      .map((value) => [`${kind}:${value}`]);
  };
  const covering = cover(work, basket, [
    ...newKeys("channels", "channel"),
    ...newKeys("countries", "country"),
  ]);
  if (basket.picks.length === 0) return chooseClosest(work, basket);

  // A line that the buyer dropped is not replaced.
  const lost = base.lines.filter(({ productId }) => {
    const item = inventory.byId(productId);
    return !request.omitted.has(productId) && !(item && eligibility.allowed.has(item.position));
  });
  const count = Math.min(lost.length, base.lines.length - basket.picks.length);
  const bar = Math.max(...basket.picks.map(({ item }) => ranking.scores[item.position] ?? 0)) * RELEVANCE_CUT;
  return [...covering, ...takeBest(work, basket, eligibility.open, ranking.scores, { count, bar })];
}

function reweigh(
  basket: Basket,
  added: readonly Pick[],
  wishes: readonly Wish[],
  named: [ProductEntry, Item][],
): void {
  const carried = basket.picks.filter((pick) => !added.includes(pick));
  const average = carried.reduce((total, pick) => total + pick.weight, 0) / carried.length;
  if (carried.length > 0) for (const pick of added) pick.weight = average;
  const asked = named.map(([entry, item]) => ({ item, stance: shareAsked(entry) }));
  for (const pick of basket.picks) {
    const stances = [
      ...wishes.filter((wish) => hasWish(pick.item, wish)),
      ...asked.filter(({ item }) => item === pick.item),
    ].map(({ stance }) => stance);
    if (stances.includes("more")) pick.weight *= MORE;
    if (stances.includes("less")) pick.weight *= LESS;
  }
}

/**
 * A line that the buyer wants more of keeps at least its share: new lines are paid for by the others.
 * Of the `optional` new lines, those whose minimum spends would still cut into it are given up.
 */
function protectShares(work: Work, basket: Basket, had: ReadonlyMap<Pick, number>, optional: Pick[]): void {
  const { picks } = basket;
  const weightOf = (some: Pick[]): number => some.reduce((total, pick) => total + pick.weight, 0);
  const isCut = (): boolean =>
    splitBudget(basket, work.request).some((percent, at) => percent < (had.get(picks[at] as Pick) ?? 0));
  const owed = [...had.values()].reduce((total, percent) => total + percent, 0);
  if (had.size === 0 || owed >= 100) return;
  while (isCut()) {
    const others = picks.filter((pick) => !had.has(pick));
    const scale = (100 - owed) / weightOf(others);
    const weights = picks.map((pick) => pick.weight);
    for (const pick of picks) pick.weight = had.get(pick) ?? pick.weight * scale;
    const spare = isCut() && optional.pop();
    if (!spare) return;
    picks.forEach((pick, at) => (pick.weight = weights[at] ?? pick.weight));
    picks.splice(picks.indexOf(spare), 1);
  }
}

/** Fills the basket with the answer to a refine. Returns the lines found for each `more_like_this` entry. */
export function rework(work: Work, basket: Basket, input: ComposeInput): Map<Refinement, Pick[]> {
  const { brief, basePass: base, declaration, now } = input;
  const { inventory, eligibility, ranking } = work;
  const wishes = actionable(inventory, askIn(brief, base?.proposalIds ?? []));
  const wanted = wishes.filter(isFor);
  const earlier = base?.lines ?? [];
  const placeOf = (item: Item): number => earlier.findIndex((line) => line.productId === item.bundle.id);
  const named = (brief.refine ?? []).flatMap((entry): [ProductEntry, Item][] => {
    if (entry.scope !== "product" || entry.action === "omit") return [];
    const item = inventory.byId(entry.product_id);
    return item ? [[entry, item]] : [];
  });
  const carry = (item: Item): void => {
    if (basket.has(item.position) || !eligibility.allowed.has(item.position)) return;
    const line = earlier[placeOf(item)];
    if (line?.price.addedValue) return;
    const standing = base && now < base.expiresAt ? line : undefined;
    const held = standing && work.pricer.isUnchanged(item, standing) ? standing.price : undefined;
    const pick = basket.add(item, line?.percent ?? 100 / Math.max(1, earlier.length), held);
    if (pick && standing && !pick.held) pick.requoted = true;
    if (pick && !line && named.some(([, other]) => other === item)) pick.note = "Included at your request";
  };
  const fresh = eligibility.open
    .and(stillWanted(inventory, wishes))
    .without(inventory.having(earlier.map((line) => `id:${line.productId}`)));
  const added: Pick[] = [];
  const optional: Pick[] = [];
  const similar = new Map<Refinement, Pick[]>();
  keepCurrency(work, basket, input);

  // When room or money is short, what the buyer named comes first, then what they asked for, then the rest.
  const kept = survivors(work, base, wishes, basket.forPlan);
  (declaration?.requiredBundleIds ?? []).flatMap((id) => inventory.byId(id) ?? []).forEach(carry);
  for (const [, item] of named) carry(item);
  kept.filter((item) => wanted.some((wish) => hasWish(item, wish))).forEach(carry);
  for (const wish of earlier.length > 0 ? wanted : []) {
    const present = basket.picks.some(({ item }) => hasWish(item, wish));
    if (wish.stance !== "more" && present) continue;
    const pool = fresh.and(inventory.having(wish.keys));
    const taken = takeBest(work, basket, pool, ranking.scores, { count: ADDED_PER_WISH });
    added.push(...taken);
    if (present) optional.push(...taken);
  }
  kept.forEach(carry);
  for (const [entry, item] of named.filter(([{ action }]) => action === "more_like_this")) {
    const picks = takeSimilar(work, basket, item, readAsk(entry.ask ?? "", { editing: true }));
    similar.set(entry, picks);
    added.push(...picks);
  }
  const overTheRest = { ...work, eligibility: { ...eligibility, open: fresh } };
  if (base && earlier.length > 0) added.push(...followFilters(overTheRest, basket, brief, base));
  else if (named.length === 0 || wanted.length > 0) added.push(...chooseClosest(overTheRest, basket));

  reweigh(basket, added, wishes, named);
  const order = ({ item }: Pick): number => placeOf(item) + 1 || earlier.length + 1;
  basket.picks.sort((a, b) => order(a) - order(b));
  const favoured = basket.picks.flatMap((pick): [Pick, number][] => {
    const stances = wishes.filter((wish) => hasWish(pick.item, wish)).map(({ stance }) => stance);
    const percent = earlier[placeOf(pick.item)]?.percent;
    return percent && stances.includes("more") && !stances.includes("less") ? [[pick, percent]] : [];
  });
  if (basket.forPlan) protectShares(work, basket, new Map(favoured), optional);
  keepAddedValue(work, basket, kept, earlier);
  return similar;
}
