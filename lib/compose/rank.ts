import type { Catalog } from "@/lib/catalog/catalog";
import type { Eligibility } from "./eligible";
import { inCountries } from "./filters";
import type { Bitset } from "./inventory/bitset";
import { inventoryOf, perCatalog, type Inventory } from "./inventory/inventory";
import type { Request } from "./request";
import { topicTerm } from "./words/lexicon";
import { isFor, type Wish } from "./words/read-ask";
import { TOPICS } from "./words/topics";

/** Step 2: how well each bundle answers the brief. */
export interface Ranking {
  /** By position. Zero is irrelevant. */
  scores: Float32Array;
  /** Whether an eligible bundle is about what the brief is about. */
  onSubject: boolean;
}

// A bundle that is squarely on one subject of the brief scores from 1 to 2 before its boosts.
const ON_SUBJECT = 0.28;
const BROAD_REACH = 0.16;
/** For the other bundles, when none is on the subject: the brief named no subject, or one that we lack. */
const ANY_SECTION = 0.07;
const WRONG_SECTION = 0.02;

const UNLISTED_WORD = 0.5;
const NEAR_TOPIC = 0.35;
const BOOSTS = { priority: 1.15, size: 0.1, channel: 1.5, more: 1.3, less: 0.5, delivery: 1.3, abroad: 0.2 };

/** What a bundle has going for it before any brief: the Playbook's favour, then its size. */
const standingOf = perCatalog((catalog) => {
  const sizes = catalog.bundles.map((bundle) => Math.log1p(bundle.monthlyImpressions ?? 0));
  const largest = sizes.reduce((most, size) => Math.max(most, size), 1);
  const standing = Float32Array.from(sizes, (size) => 1 + (BOOSTS.size * size) / largest);
  inventoryOf(catalog)
    .named(catalog.playbook?.rules.priorities ?? [])
    .scale(standing, BOOSTS.priority);
  return standing;
});

/** For each currency, the bundles that are neither sold in it nor cover the country where it is most used. */
const abroadOf = perCatalog((catalog) => {
  const inventory = inventoryOf(catalog);
  const abroad = new Map<string, Bitset>();
  for (const currency of new Set(catalog.bundles.map((bundle) => bundle.currency))) {
    const own = inventory.having([`currency:${currency}`]);
    const countries = new Set(own.positions().flatMap((position) => inventory.at(position).bundle.countries));
    const size = (code: string): number => own.and(inventory.having([`country:${code}`])).count;
    const home = [...countries].sort((a, b) => size(b) - size(a)).slice(0, 1);
    abroad.set(currency, inventory.all.without(own).without(inCountries(inventory, home)));
  }
  return abroad;
});

/** The weight of each search term. Saying a thing twice counts for more, but not for twice as much. */
export function termWeights(wishes: readonly Wish[]): Map<string, number> {
  const weights = new Map<string, number>();
  const topics = new Map<string, number>();
  const repeated = (mentions: number): number => Math.min(2, 1 + Math.log(mentions) / 2);
  for (const wish of wishes) {
    const { term, topic, mentions } = wish;
    if (term === undefined || wish.stance === "refuse") continue;
    weights.set(term, repeated(mentions) * (topic ? 1 : UNLISTED_WORD));
    if (topic) topics.set(topic, (topics.get(topic) ?? 0) + mentions);
  }
  for (const [topic, mentions] of topics) {
    for (const near of TOPICS[topic]?.near ?? [])
      weights.set(topicTerm(near), NEAR_TOPIC * repeated(mentions));
  }
  for (const [topic, mentions] of topics) weights.set(topicTerm(topic), repeated(mentions));
  return weights;
}

export function scoreTerms(inventory: Inventory, weights: ReadonlyMap<string, number>): Float32Array {
  const totals = new Float32Array(inventory.items.length);
  for (const [term, weight] of weights) {
    const hits = inventory.search(term);
    if (!hits) continue;
    const { positions, scores } = hits;
    for (let at = 0; at < positions.length; at += 1) totals[positions[at]!]! += weight * scores[at]!;
  }
  return totals;
}

/** Whether this is a request for advertising at all, even if it names no subject of ours. */
function isSellable({ ask, filters }: Request): boolean {
  const targeted = filters.channels ?? filters.countries ?? filters.format_ids ?? filters.delivery_type;
  return (
    ask.trade ||
    targeted !== undefined ||
    ask.wishes.some(
      (wish) => wish.kind === "channel" || wish.kind === "feature" || wish.topic !== undefined,
    ) ||
    (ask.legible && Object.keys(filters).length > 0)
  );
}

function boostOf(wish: Wish, { filters }: Request): number {
  if (wish.stance === "less") return BOOSTS.less;
  if (wish.stance === "refuse") return 1;
  // Without a filter, the prose has already ruled out every other channel.
  const channel = wish.kind === "channel" && filters.channels ? BOOSTS.channel : 1;
  return (wish.boost ?? channel) * (wish.stance === "more" && wish.kind !== "subject" ? BOOSTS.more : 1);
}

export function rank(catalog: Catalog, request: Request, { open, markets }: Eligibility): Ranking {
  const inventory = inventoryOf(catalog);
  const { ask, filters, budget, preferredDelivery } = request;
  const scores = scoreTerms(inventory, termWeights(ask.wishes));
  const onSubject = open.countFrom(scores, ON_SUBJECT) > 0;

  if (isSellable(request)) {
    // A format asked for by name is as good a reason as breadth.
    const formats = ask.wishes.flatMap((wish) => (isFor(wish) && !onSubject ? wish.keys : []));
    const asked = formats.filter((key) => /^(feature|model):/.test(key));
    inventory.having(["feature:broad", ...asked]).raise(scores, BROAD_REACH);
    const hasTopic = ask.wishes.some((wish) => wish.topic !== undefined && isFor(wish));
    if (!onSubject) inventory.all.raise(scores, hasTopic ? WRONG_SECTION : ANY_SECTION);
  } else if (!onSubject) {
    scores.fill(0);
  }

  const standing = standingOf(catalog);
  for (let position = 0; position < scores.length; position += 1) scores[position]! *= standing[position]!;
  for (const wish of ask.wishes) {
    const boost = boostOf(wish, request);
    if (boost !== 1) inventory.having(wish.keys).scale(scores, boost);
  }
  const [firstChoice] = preferredDelivery;
  if (firstChoice) inventory.having([`delivery:${firstChoice}`]).scale(scores, BOOSTS.delivery);
  if (markets.length === 0 && !filters.metros) {
    // With no market named, the buyer's currency says where they most likely are.
    const abroad = abroadOf(catalog);
    const currencies = [budget?.currency, filters.pricing_currencies?.[0], catalog.storefront.currency];
    abroad.get(currencies.find((code) => code && abroad.has(code)) ?? "")?.scale(scores, BOOSTS.abroad);
  }
  return { scores, onSubject };
}

const FIRST_BATCH = 12;

/** The relevant members of `pool`, best first. Most briefs need only the first few, so the rest are sorted on demand. */
export function* bestFirst(pool: Bitset, scores: Float32Array): Generator<number> {
  const relevant = (position: number): boolean => scores[position]! > 0;
  const first = pool.top(scores, FIRST_BATCH).filter(relevant);
  yield* first;
  if (first.length < FIRST_BATCH) return;
  const sorted = pool
    .positions()
    .filter(relevant)
    .sort((a, b) => scores[b]! - scores[a]!);
  yield* sorted.slice(FIRST_BATCH);
}
