import { isInForce, isOpenTo, type Lesson } from "@/lib/catalog/lessons";
import type { Pick } from "./basket";
import type { Bitset } from "./inventory/bitset";
import { inventoryOf, perCatalog } from "./inventory/inventory";
import type { Request } from "./request";
import type { BasePass, Chip, ComposeInput } from "./types";
import { topicTerm } from "./words/lexicon";
import { isFor, type Ask } from "./words/read-ask";

// What endorsed pairs add to step 2. They reorder what is eligible, and touch nothing else.

/** The cosine of two briefs' subjects, from which one is like the other. */
export const SIMILAR = 0.6;
const LESSONS_CONSULTED = 3;
/** The rest of a long brief is mostly its template. */
const SUBJECTS_MAX = 24;
const WEIGHTS = { topic: 2, topicWord: 1, word: 0.5, channel: 0.25 };
/** Beside the best score without it: the lead of an identical brief's first line, and what its last line loses. */
const [LEAD, TAPER] = [0.5, 0.2];
const OWN_RELEVANCE = 0.1;

/** What a brief is about, as weights whose squares add up to 1. */
export function subjectsOf({ wishes }: Ask): Record<string, number> {
  const said = new Map<string, { weight: number; mentions: number }>();
  const note = (term: string, weight: number, mentions: number): unknown =>
    said.set(term, { weight, mentions: mentions + (said.get(term)?.mentions ?? 0) });
  for (const wish of wishes) {
    const { kind, term, topic, keys, mentions } = wish;
    if (!isFor(wish)) continue;
    if (kind === "channel") note(keys.join(), WEIGHTS.channel, 1);
    if (term !== undefined) note(term, topic ? WEIGHTS.topicWord : WEIGHTS.word, mentions);
    if (topic) note(topicTerm(topic), WEIGHTS.topic, mentions);
  }
  const heaviest = [...said]
    .map(([term, { weight, mentions }]) => [term, weight * Math.min(2, 1 + Math.log(mentions) / 2)] as const)
    .sort((a, b) => b[1] - a[1])
    .slice(0, SUBJECTS_MAX);
  const length = Math.hypot(...heaviest.map(([, weight]) => weight));
  return Object.fromEntries(
    heaviest.map(([term, weight]) => [term, Math.round((weight / length) * 1e3) / 1e3]),
  );
}

type Postings = Map<string, { places: number[]; weights: number[] }>;

const indexed = new WeakMap<readonly Lesson[], Postings>();

function postingsOf(lessons: readonly Lesson[]): Postings {
  const known = indexed.get(lessons);
  if (known) return known;
  const postings: Postings = new Map();
  lessons.forEach(({ subjects }, place) => {
    for (const [term, weight] of Object.entries(subjects)) {
      const posting = postings.get(term) ?? { places: [], weights: [] };
      posting.places.push(place);
      posting.weights.push(weight);
      postings.set(term, posting);
    }
  });
  indexed.set(lessons, postings);
  return postings;
}

function likenesses(lessons: readonly Lesson[], ask: Ask): Float32Array {
  const postings = postingsOf(lessons);
  const totals = new Float32Array(lessons.length);
  for (const [term, weight] of Object.entries(subjectsOf(ask))) {
    const { places, weights } = postings.get(term) ?? { places: [], weights: [] };
    for (let at = 0; at < places.length; at += 1) {
      const place = places[at] ?? 0;
      totals[place] = (totals[place] ?? 0) + weight * (weights[at] ?? 0);
    }
  }
  return totals;
}

/** Where each lesson's bundles are in the inventory. */
const positionsOf = perCatalog((catalog) => {
  const inventory = inventoryOf(catalog);
  return catalog.lessons.map(({ bundleIds }) =>
    bundleIds.flatMap((id) => inventory.byId(id)?.position ?? []),
  );
});

/** A lesson that bears on this brief, with those of its bundles that the brief leaves open. */
export interface Taught {
  lesson: Lesson;
  likeness: number;
  positions: number[];
}

/** The lessons of the most similar briefs, or the one that a person requires. The newer wins a tie. */
export function findLessons(input: ComposeInput, request: Request, open: Bitset): Taught[] {
  const { catalog, buyer, declaration } = input;
  const { lessons } = catalog;
  if (lessons.length === 0 || request.mode === "wholesale") return [];
  const required = declaration?.requiredPairId;
  const scores = required
    ? Float32Array.from(lessons, ({ id }) => Number(id === required))
    : likenesses(lessons, request.ask);

  const found: Taught[] = [];
  const isOpen = (position: number): boolean => open.has(position);
  let toBeat = 0;
  for (let place = 0; place < scores.length; place += 1) {
    const likeness = scores[place] ?? 0;
    if (likeness < SIMILAR || likeness <= toBeat) continue;
    const [lesson, positions] = [lessons[place], positionsOf(catalog)[place]];
    if (!lesson || !positions?.some(isOpen)) continue;
    if (!isOpenTo(lesson, buyer) || !isInForce(lesson, request.today)) continue;
    const rank = found.findLastIndex((other) => other.likeness >= likeness) + 1;
    found.splice(rank, 0, { lesson, likeness, positions: positions.filter(isOpen) });
    toBeat = found[LESSONS_CONSULTED - 1]?.likeness ?? 0;
  }
  return found.slice(0, LESSONS_CONSULTED);
}

/** Lifts each lesson's bundles above the best of the rest, in the lesson's own order. */
export function raiseTaught(taught: readonly Taught[], open: Bitset, scores: Float32Array): void {
  if (taught.length === 0) return;
  const best = open.top(scores, 1)[0]?.score || 1;
  const raised = new Map<number, number>();
  for (const { likeness, positions } of taught) {
    positions.forEach((position, place) => {
      const lift = best * (1 + LEAD * likeness) * (1 - (TAPER * place) / positions.length);
      raised.set(position, Math.max(lift, raised.get(position) ?? 0));
    });
  }
  for (const [position, lift] of raised) scores[position] = lift + OWN_RELEVANCE * (scores[position] ?? 0);
}

/** The lessons that lifted a line of the answer. A line kept from an earlier pass counts only if they lifted it then. */
export function taughtChips(taught: readonly Taught[], picks: readonly Pick[], base?: BasePass): Chip[] {
  const shaped = ({ lesson, positions }: Taught): boolean => {
    const fedBefore = base?.fedBy.some((chip) => chip.ingredientId === lesson.id);
    return picks.some(
      ({ item }) =>
        positions.includes(item.position) &&
        (fedBefore || !base?.lines.some((line) => line.productId === item.bundle.id)),
    );
  };
  return taught.filter(shaped).map(({ lesson: { id, advertiser, revision } }) => ({
    ingredientType: "taught_guidance",
    ingredientId: id,
    label: `Endorsed answer to ${advertiser ?? "an unnamed advertiser"}`,
    version: revision,
  }));
}
