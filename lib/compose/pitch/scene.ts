import type { Bundle } from "@/lib/catalog/catalog";
import { capitalised } from "@/lib/core/capitalised";
import { isPast, largestShare, shortfallOf } from "../capacity";
import { marketsOf } from "../eligible";
import { inventoryOf, type Item } from "../inventory/inventory";
import type { Request } from "../request";
import type { ComposeInput, Composition, Line } from "../types";
import { topicTerm } from "../words/lexicon";
import { ownWord } from "../words/own-words";
import { isFor, type Wish } from "../words/read-ask";
import { channelPhrase, counted, joined, topicPhrase } from "./phrases";
import type { Source } from "./types";

export type Answer = Omit<Composition, "pitch">;

/** A line, with what the pitch may say of it. */
export interface Part {
  line: Line;
  bundle: Bundle;
  keys: Item["keys"];
  /** Its share, when there is exactly one plan and it is in it. */
  percent: number | null;
  /** The brief's topics that its name, its tags or the storefront's name are about. */
  topics: string[];
  broad: boolean;
  /** The flight is still to come, and holds what its share would buy. */
  deliverable: boolean;
  /** The bundle, and this pass's quote for it. */
  source: Source;
  priced: Source;
}

/** The brief and the answer, as every section of the pitch reads them. */
export interface Scene {
  input: ComposeInput;
  request: Request;
  answer: Answer;
  /** The paid lines, the largest share first. */
  parts: Part[];
  free: Part[];
  /** What the buyer's words are for. */
  wanted: Wish[];
  /** What the brief is mainly about. A passing mention is not. */
  topics: string[];
  channels: { phrase: string; keys: readonly string[] }[];
  markets: readonly string[];
}

export const fromBrief = (ref: "ask" | "words" | "budget" | "flight" | "filters" | "sector"): Source => ({
  kind: "brief",
  ref,
});
export const fromPlan = (ref: "lines" | "shares" | "expiry" | "rate"): Source => ({
  kind: "composed_plan",
  ref,
});

const MAIN_TOPICS_MAX = 2;

function topicsByMentions(wanted: readonly Wish[]): [string, number][] {
  const mentions = new Map<string, number>();
  for (const { topic, mentions: count } of wanted)
    if (topic) mentions.set(topic, (mentions.get(topic) ?? 0) + count);
  return [...mentions].sort(([, a], [, b]) => b - a);
}

/** By the first channel of a word that means several. */
const FAMILIES: Record<string, string> = {
  "channel:olv": "video",
  "channel:ctv": "TV",
  "channel:podcast": "audio",
  "channel:ooh": "out-of-home",
};

function askedChannels({ filters }: Request, wanted: readonly Wish[]): Scene["channels"] {
  if (filters.channels)
    return filters.channels.map((channel) => ({
      phrase: channelPhrase(channel),
      keys: [`channel:${channel}`],
    }));
  return wanted.flatMap(({ kind, keys }) => {
    if (kind !== "channel") return [];
    const [first = ""] = keys;
    const channel = first.slice("channel:".length) as Bundle["channels"][number];
    const phrase = keys.length === 1 ? channelPhrase(channel) : FAMILIES[first];
    return phrase ? [{ phrase, keys }] : [];
  });
}

export function setScene(input: ComposeInput, request: Request, answer: Answer): Scene {
  const inventory = inventoryOf(input.catalog);
  const wanted = request.ask.wishes.filter(isFor);
  const mentioned = topicsByMentions(wanted);
  const allocations = answer.plans.length === 1 ? answer.plans[0]?.allocations : undefined;
  const parts = answer.lines.flatMap((line): Part[] => {
    const item = inventory.byId(line.product.product_id);
    if (!item) return [];
    const { bundle, keys } = item;
    const broad = keys.has("feature:broad");
    const topics = mentioned
      .map(([topic]) => topic)
      .filter(
        (topic) =>
          inventory.houseTerms.has(topicTerm(topic)) || (!broad && keys.has(`about:${topicTerm(topic)}`)),
      );
    const percent = allocations?.find(({ productId }) => productId === bundle.id)?.percent ?? null;
    const source: Source = { kind: "inventory_bundle", ref: bundle.id };
    const priced: Source = { kind: "composed_product", ref: bundle.id };
    const deliverable =
      !isPast(request) && !shortfallOf(request, bundle, line.price, largestShare(answer.plans, bundle.id));
    return [{ line, bundle, keys, percent, topics, broad, deliverable, source, priced }];
  });
  const most = mentioned[0]?.[1] ?? 0;
  return {
    input,
    request,
    answer,
    parts: parts
      .filter(({ line }) => !line.price.addedValue)
      .sort((a, b) => (b.percent ?? 0) - (a.percent ?? 0)),
    free: parts.filter(({ line }) => line.price.addedValue),
    wanted,
    topics: mentioned
      .flatMap(([topic, count]) =>
        count * 2 > most || wanted.some((wish) => wish.placed && wish.topic === topic) ? topic : [],
      )
      .slice(0, MAIN_TOPICS_MAX),
    channels: askedChannels(request, wanted),
    markets: marketsOf(inventory, request),
  };
}

export const has = ({ keys }: Part, any: readonly string[]): boolean => any.some((key) => keys.has(key));

/** A topic of the brief, as the buyer put it. */
export function theirTopic({ request }: Scene, topic: string): string {
  return ownWord(request.ask, topic) ?? topicPhrase(topic);
}

const CITED_MAX = 3;

/** A few lines are cited one by one, and more through the list that holds them. */
export function cite(parts: readonly Part[]): Source[] {
  return parts.length > CITED_MAX ? [fromPlan("lines")] : parts.map((part) => part.source);
}

/** Some of the lines as the subject of a sentence, with the form of the verb that agrees with it. */
export function these(
  { parts }: Scene,
  some: readonly Part[],
  singular: string,
  plural: string,
  { opens = true } = {},
): string {
  const worded = (text: string): string => (opens ? capitalised(text) : text);
  if (parts.length === 1) return worded(`the line that we propose ${singular}`);
  if (some.length === 1) return `${some[0]?.bundle.name} ${singular}`;
  if (some.length === parts.length)
    return worded(some.length === 2 ? `both lines ${plural}` : `every line ${singular}`);
  if (some.length === 2 && opens) return `${joined(some.map(({ bundle }) => bundle.name))} ${plural}`;
  return worded(`${counted(some.length)} of the lines ${plural}`);
}
