import type { Channel } from "@/lib/brief/vocabulary";
import type { Conjunction } from "@/lib/core/list";
import { channelName, shortList } from "../wording";
import { countryName } from "../words/places";
import type { Sentence, Source } from "./types";

type Maybe<T> = T | false | null | undefined | "";

export function present<T>(values: readonly Maybe<T>[]): T[] {
  return values.filter((value): value is T => Boolean(value));
}

export function say(text: string, ...sources: Maybe<Source>[]): Sentence {
  return { text, sources: present(sources) };
}

const COUNTS = "no one two three four five six seven eight nine ten eleven twelve".split(" ");

export const counted = (count: number): string => COUNTS[count] ?? "many";

/** The topics whose names do not read after "about". */
const TOPIC_PHRASES: Record<string, string> = {
  outdoors: "the outdoors",
  food: "food and drink",
  home: "the home",
  family: "family life",
  games: "gaming",
  arts: "the arts",
  law: "the law",
  news: "the news",
};

export const topicPhrase = (topic: string): string => TOPIC_PHRASES[topic] ?? topic;

/** "A and B, and C" where "A and B and C" would blur. */
export function joined(items: readonly string[], conjunction: Conjunction = "and"): string {
  return items.length === 2 && items.some((item) => / and | or |,/.test(item))
    ? items.join(`, ${conjunction} `)
    : shortList(items, conjunction);
}

export function channelPhrase(channel: Channel): string {
  return channel === "podcast" ? "podcasts" : channelName(channel);
}

const MARKETS_NAMED_MAX = 4;

/** " in the US", or nothing. */
export function inMarkets(markets: readonly string[]): string {
  if (markets.length === 0) return "";
  return markets.length > MARKETS_NAMED_MAX
    ? " in several markets"
    : ` in ${shortList(markets.map(countryName))}`;
}

/** A seller's own words, closed as a sentence. */
export function closed(text: string): string {
  return /[.!?…。]["”')]?$/.test(text) ? text : `${text}.`;
}
