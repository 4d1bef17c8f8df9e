import type { Catalog } from "@/lib/catalog/catalog";
import type { Eligibility } from "./eligible";

import type { Bitset, Scored } from "./inventory/bitset";
import { inventoryOf, perCatalog, type Inventory } from "./inventory/inventory";
import type { Request } from "./request";
import { raiseTaught, type Taught } from "./teach";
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
export const ON_SUBJECT = 0.24;
const NAMED_FORMAT = 0.45;
const BROAD_REACH = 0.16;
const NO_SUBJECT = 0.12;
/** For the other bundles, when none is on the subject: the brief named no subject, or one that we lack. */
const ANY_SECTION = 0.04;
const WRONG_SECTION = 0.02;

const UNLISTED_WORD = 0.5;
const NEAR_TOPIC = 0.35;
const BOOSTS = {
  priority: 1.15,
  size: 0.1,
  channel: 1.5,
  more: 1.3,
  less: 0.5,
  delivery: 1.3,
  scarce: 0.8,
  outOfSeason: 0.3,
};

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
    for (const { position, score } of inventory.search(term) ?? [])
      totals[position] = (totals[position] ?? 0) + weight * score;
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

/**
 * The bundles that may stand in when nothing is on the brief's subject. Any section can carry an advertiser's
 * product, but a section on one subject is no answer to a request for content on another.
 */
function standIns(inventory: Inventory, wishes: readonly Wish[], open: Bitset): Bitset {
  const content = wishes.filter(
    (wish) => wish.content && !inventory.houseTerms.has(topicTerm(wish.topic ?? "")),
  );
  // A word that we do not know may be no subject at all, as in "a dedicated newsletter".
  const firm =
    content.some((wish) => wish.topic) || (content.length > 0 && !open.and(inventory.general).isEmpty);
  return firm ? inventory.general.or(inventory.having(["no-subject"])) : inventory.all;
}

/** With nothing on the brief's subject, a format or quality that it names comes first, then breadth, then size. */
function raiseOffSubject(
  inventory: Inventory,
  wishes: readonly Wish[],
  open: Bitset,
  scores: Float32Array,
): void {
  const pool = standIns(inventory, wishes, open);
  const formats = wishes
    .flatMap((wish) => wish.keys)
    .filter((key) => /^(feature:(?!mobile)|model:)/.test(key));
  inventory.having(formats).and(pool).raise(scores, NAMED_FORMAT);
  if (wishes.some(({ keys, doubtful }) => keys.includes("premium") && !doubtful)) {
    const premium = inventory.having(["premium"]);
    premium.and(pool).raise(scores, NAMED_FORMAT);
    // Where nothing is premium, reserved inventory is the nearer thing.
    inventory.having(["auction"]).without(premium).scale(scores, BOOSTS.less);
  }
  pool.raise(scores, wishes.some((wish) => wish.topic) ? WRONG_SECTION : ANY_SECTION);
  // Sole sponsorships are too scarce to make up the numbers.
  inventory.having(["exclusivity:exclusive"]).scale(scores, BOOSTS.scarce);
}

export function rank(
  catalog: Catalog,
  request: Request,
  { open }: Eligibility,
  taught: readonly Taught[] = [],
): Ranking {
  const inventory = inventoryOf(catalog);
  const { ask, filters, preferredDelivery } = request;
  const scores = scoreTerms(inventory, termWeights(ask.wishes));
  const onSubject = open.countFrom(scores, ON_SUBJECT) > 0;

  if (isSellable(request)) {
    inventory.broad.raise(scores, BROAD_REACH);
    inventory.general.without(inventory.broad).raise(scores, NO_SUBJECT);
    if (!onSubject) raiseOffSubject(inventory, ask.wishes.filter(isFor), open, scores);
  } else if (!onSubject) {
    scores.fill(0);
  }

  const standing = standingOf(catalog);
  for (let position = 0; position < scores.length; position += 1) {
    scores[position] = (scores[position] ?? 0) * (standing[position] ?? 1);
  }
  // Before the boosts, so that what this buyer asks for outweighs what suited another.
  raiseTaught(taught, open, scores);
  for (const wish of ask.wishes) {
    const boost = boostOf(wish, request);
    if (boost !== 1) inventory.having(wish.keys).scale(scores, boost);
  }
  const [firstChoice] = preferredDelivery;
  if (firstChoice) inventory.having([`delivery:${firstChoice}`]).scale(scores, BOOSTS.delivery);
  if (ask.months.size > 0 && !filters.start_date && !filters.end_date) {
    const inSeason = inventory.having([...ask.months].map((month) => `month:${month}`));
    inventory.having(["seasonal"]).without(inSeason).scale(scores, BOOSTS.outOfSeason);
  }
  return { scores, onSubject };
}

const FIRST_BATCH = 12;

/** The relevant members of `pool`, best first. Most briefs need only the first few, so the rest are sorted on demand. */
export function* bestFirst(pool: Bitset, scores: Float32Array): Generator<Scored> {
  const relevant = ({ score }: Scored): boolean => score > 0;
  const first = pool.top(scores, FIRST_BATCH).filter(relevant);
  yield* first;
  if (first.length < FIRST_BATCH) return;
  const all = pool.positions().map((position) => ({ position, score: scores[position] ?? 0 }));
  yield* all
    .filter(relevant)
    .sort((a, b) => b.score - a.score)
    .slice(FIRST_BATCH);
}
