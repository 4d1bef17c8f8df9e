import type { Brief, Refinement } from "@/lib/brief/brief";
import type { Basket, Pick } from "../basket";
import { chooseClosest, cover, RELEVANCE_CUT, settleCurrency, takeBest, type Work } from "../choose";
import { keysOfWishes, marketWishes, passingAll, restrictions } from "../eligible";
import type { Bitset } from "../inventory/bitset";
import type { Inventory, Item } from "../inventory/inventory";
import { scoreTerms } from "../rank";
import { askIn } from "../request";
import type { BasePass } from "../types";
import { topicTerm } from "../words/lexicon";
import { isFor, readAsk, type Ask, type Wish } from "../words/read-ask";

type ProductEntry = Extract<Refinement, { scope: "product" }>;

const ADDED_PER_WISH = 2;
const MORE = 1.6;
const LESS = 0.45;

/** The wishes of a refine that can be acted on. A word that is no subject of ours is only a word. */
export function actionable(inventory: Inventory, ask: Ask): Wish[] {
  const markets = marketWishes(inventory, ask);
  return ask.wishes.flatMap((wish) => {
    if (wish.kind === "market" && isFor(wish) && !markets.includes(wish)) return [];
    if (wish.kind !== "subject" || wish.keys.some((key) => inventory.knows(key))) return [wish];
    if (!wish.topic) return [];
    return [isFor(wish) ? { ...wish, keys: [`about:${topicTerm(wish.topic)}`] } : wish];
  });
}

export function hasWish(item: Item, { keys }: Wish): boolean {
  return keys.some((key) => item.keys.has(key));
}

/** Which of the earlier lines this refine's own words still allow. */
function stillWanted(inventory: Inventory, wishes: readonly Wish[]): Bitset {
  const markets = wishes.filter(
    ({ kind, stance }) => kind === "market" && (stance === "want" || stance === "only"),
  );
  const subjects = wishes.filter(({ kind, stance }) => kind === "subject" && stance === "only");
  let wanted = passingAll(inventory, restrictions(inventory, wishes));
  if (markets.length > 0) wanted = wanted.and(inventory.having(["country:*", ...keysOfWishes(markets)]));
  return subjects.length > 0 ? wanted.and(inventory.having(keysOfWishes(subjects))) : wanted;
}

/** Bundles on the same subjects and in the same markets as `item`, in whatever channel the ask prefers. */
function takeSimilar(work: Work, basket: Basket, item: Item, ask: Ask): Pick[] {
  const { inventory, eligibility } = work;
  const own = (kind: string): string[] => [...item.keys].filter((key) => key.startsWith(`${kind}:`));
  const subjects = own("about").map((key) => key.slice("about:".length));
  const scores = scoreTerms(
    inventory,
    new Map(subjects.map((term) => [term, term.startsWith("#") ? 1 : 0.3])),
  );
  if (item.keys.has("feature:broad")) inventory.having(["feature:broad"]).raise(scores, 1);
  const sameChannel = inventory.having(own("channel"));
  sameChannel.scale(scores, 1.5);

  const refused = work.request.ask.wishes.filter((wish) => wish.stance === "refuse");
  const channels = ask.wishes.filter((wish) => wish.kind === "channel" && isFor(wish));
  let pool = eligibility.allowed
    .and(passingAll(inventory, restrictions(inventory, [...refused, ...ask.wishes])))
    .without(inventory.of([item.position]));
  if (item.bundle.countries.length > 0) pool = pool.and(inventory.having([...own("country"), "country:*"]));
  if (channels.length > 0) pool = pool.and(inventory.having(keysOfWishes(channels)));
  else if (ask.requests.has("otherFormat")) pool = pool.without(sameChannel);

  const picks = takeBest(work, basket, pool, scores, { count: ADDED_PER_WISH });
  for (const pick of picks) pick.note = `Similar to ${item.bundle.name}`;
  return picks;
}

/** The lines to carry over: all that are still allowed, less the weakest of anything the buyer wants less of. */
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
    const dropped =
      some.length > 1 || (!forPlan && items.length > 1)
        ? some.slice(-Math.max(1, Math.floor(some.length / 2)))
        : [];
    items = items.filter((item) => !dropped.includes(item));
  }
  return items;
}

/** Applies a refine to the basket. Returns the lines found for each `more_like_this` entry. */
export function rework(
  work: Work,
  basket: Basket,
  brief: Brief,
  base: BasePass | undefined,
  now: Date,
): Map<Refinement, Pick[]> {
  const { inventory, eligibility, ranking } = work;
  const wishes = actionable(inventory, askIn(brief, base?.proposalIds ?? []));
  const earlier = new Map(base?.lines.map((line) => [line.productId, line]));
  const evenShare = 100 / Math.max(1, earlier.size);
  const carry = (item: Item): Pick | null => {
    const line = earlier.get(item.bundle.id);
    return basket.add(
      item,
      line?.percent ?? evenShare,
      base && now < base.expiresAt ? line?.price : undefined,
    );
  };
  const named = (brief.refine ?? []).flatMap((entry): [ProductEntry, Item][] => {
    const item = entry.scope === "product" && entry.action !== "omit" && inventory.byId(entry.product_id);
    return item ? [[entry as ProductEntry, item]] : [];
  });

  const planCurrency = base?.hasPlan ? base.lines[0]?.price.currency : undefined;
  if (planCurrency && basket.forPlan && !brief.filters?.budget_range && work.pricer.accepts(planCurrency)) {
    basket.currency = planCurrency;
  } else settleCurrency(work, basket);

  // When room or money is short, what the buyer named comes first, then what they asked more of, then the rest.
  for (const [, item] of named) {
    if (basket.has(item.position) || !eligibility.allowed.has(item.position)) continue;
    const pick = carry(item);
    if (pick && !earlier.has(item.bundle.id)) pick.note = "Included at your request";
  }
  const kept = survivors(work, base, wishes, basket.forPlan).filter((item) => !basket.has(item.position));
  const wantedMore = (item: Item): boolean => wishes.some((wish) => isFor(wish) && hasWish(item, wish));
  kept.filter(wantedMore).forEach(carry);

  const fresh = eligibility.open
    .and(stillWanted(inventory, wishes))
    .without(inventory.having([...earlier.keys()].map((id) => `id:${id}`)));
  const added: Pick[] = [];
  for (const wish of earlier.size > 0 ? wishes.filter(isFor) : []) {
    const present = basket.picks.some(({ item }) => hasWish(item, wish));
    const count = wish.stance === "more" || !present ? ADDED_PER_WISH : 0;
    added.push(...takeBest(work, basket, fresh.and(inventory.having(wish.keys)), ranking.scores, { count }));
  }
  kept.filter((item) => !wantedMore(item)).forEach(carry);

  const similar = new Map<Refinement, Pick[]>();
  for (const [entry, item] of named.filter(([{ action }]) => action === "more_like_this")) {
    similar.set(entry, takeSimilar(work, basket, item, readAsk(entry.ask ?? "", { editing: true })));
    added.push(...(similar.get(entry) ?? []));
  }

  const rest = { ...work, eligibility: { ...eligibility, open: fresh } };
  const { channels = [], countries = [] } = brief.filters ?? {};
  if (earlier.size === 0) {
    if (named.length === 0 || wishes.some(isFor)) added.push(...chooseClosest(rest, basket));
  } else {
    added.push(
      ...cover(rest, basket, [
        ...channels.map((name) => [`channel:${name}`]),
        ...countries.map((code) => [`country:${code}`]),
      ]),
    );
    // Lines lost to a new filter are replaced. Lines that the buyer dropped are not, unless none is left.
    const lost = [...earlier.keys()].filter((id) => {
      const item = inventory.byId(id);
      return !work.request.omitted.has(id) && !(item && eligibility.allowed.has(item.position));
    });
    if (basket.picks.length === 0) added.push(...chooseClosest(rest, basket));
    else added.push(...replace(rest, basket, Math.min(lost.length, earlier.size - basket.picks.length)));
  }
  reweigh(basket, added, wishes, named);
  const order = [...earlier.keys()];
  const place = ({ item }: Pick): number => order.indexOf(item.bundle.id) + 1 || order.length + 1;
  basket.picks.sort((a, b) => place(a) - place(b));
  return similar;
}

/** Replacements have to be about as relevant as the lines that stay. */
function replace(work: Work, basket: Basket, count: number): Pick[] {
  const { scores } = work.ranking;
  const best = Math.max(...basket.picks.map(({ item }) => scores[item.position]!));
  return takeBest(work, basket, work.eligibility.open, scores, { count, bar: best * RELEVANCE_CUT });
}

/** Whether a product's own ask is for a larger or a smaller share of the budget. */
export function shareAsked(entry: ProductEntry): "more" | "less" | null {
  if (
    entry.action === "more_like_this" ||
    !/\b(budget|share|allocation|spend|weight|this|it)\b/i.test(entry.ask ?? "")
  )
    return null;
  const { cues, wishes, requests } = readAsk(entry.ask ?? "", { editing: true });
  if (requests.has("discount") || wishes.length > 0 || cues.has("more") === cues.has("less")) return null;
  return cues.has("more") ? "more" : "less";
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
