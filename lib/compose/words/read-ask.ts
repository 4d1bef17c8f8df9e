import { literalTerm, readPhrases, topicTerm, type Phrase } from "./lexicon";
import { monthsIn } from "./months";
import { readStances } from "./stances";
import { phrases } from "./tokens";
import { TOPICS } from "./topics";
import { MARKET_NOUNS, NOT_A_CHANNEL_BEFORE, type REQUEST_WORDS, type Stance } from "./vocabulary";

/** One thing that the buyer's words are for or against. */
export interface Wish {
  kind: "channel" | "market" | "feature" | "subject";
  stance: Stance;
  /** In the buyer's words. */
  label: string;
  /** A bundle has it when it has any of these index keys. */
  keys: string[];
  mentions: number;
  /** A feature's weight. */
  boost?: number;
  /** A subject's search term, and its topic. */
  term?: string;
  topic?: string;
  /** A place that may be where the product goes rather than where the ads run: "flights to Spain". */
  doubtful?: boolean;
}

/** What a buyer's prose asks for. */
export interface Ask {
  wishes: Wish[];
  requests: Set<keyof typeof REQUEST_WORDS>;
  /** The stances of its cues, whatever they were about. */
  cues: Set<Stance>;
  /** The stems of everything not refused, in order, for finding audiences. */
  stems: string[];
  /** The months that it mentions, from 1 to 12. */
  months: Set<number>;
  /** It uses words of the advertising trade. */
  trade: boolean;
  /** It has at least one word that we know. */
  legible: boolean;
  /** It has numbers. Budgets, dates and thresholds count only as filters. */
  figures: boolean;
}

const ADVERTISER_NOUNS = new Set(phrases(NOT_A_CHANNEL_BEFORE));
const MARKETS = new Set(phrases(MARKET_NOUNS));
const DESTINATION_CUES = new Set(["to", "from", "visit", "of", "discover", "explore"]);

export function isFor({ stance }: Wish): boolean {
  return stance !== "refuse" && stance !== "less";
}

function following(all: Phrase[], at: number): Phrase | undefined {
  const next = all[at + 1];
  return next?.pause === "none" || next?.pause === "hyphen" ? next : undefined;
}

type Meaning = Omit<Wish, "stance" | "mentions">;

function channelMeant(all: Phrase[], at: number, phrase: Phrase): Meaning | null {
  if (phrase.sense.kind !== "channel") return null;
  const next = following(all, at);
  const noun = next?.text === "marketing" ? following(all, at + 1) : next;
  if (noun && ADVERTISER_NOUNS.has(noun.text)) return null;
  const { channels, loose } = phrase.sense;
  const previous = following(all, at - 1) && all[at - 1];
  const absorbed = [previous, next].some(
    (other) =>
      other?.sense.kind === "channel" &&
      (!other.sense.loose || other.sense.channels.length < channels.length),
  );
  if (loose && absorbed) return null;
  const label = /^(ctv|olv|ott|tv|d?ooh)$/.test(phrase.text) ? phrase.text.toUpperCase() : phrase.text;
  return { kind: "channel", label, keys: channels.map((channel) => `channel:${channel}`) };
}

function meaningOf(all: Phrase[], at: number, phrase: Phrase, stance: Stance): Meaning[] {
  const { sense, text: label } = phrase;
  const subject = (topic: string | null): Meaning => {
    const term = literalTerm(phrase);
    // Refusing football leaves the other sports, but refusing sport refuses football.
    const whole = topic !== null && TOPIC_NAMES.has(term);
    const keys = [`about:${term}`, ...(whole ? [`about:${topicTerm(topic)}`] : [])];
    return { kind: "subject", label, keys, term, ...(topic !== null && { topic }) };
  };
  if (sense.kind === "subject") return [subject(sense.topic)];
  if (sense.kind === "feature") return [{ kind: "feature", label, keys: sense.keys, boost: sense.boost }];
  if (sense.kind !== "place") return [channelMeant(all, at, phrase) ?? []].flat();

  const { name, countries, local, adjective } = sense.place;
  if (local && stance === "refuse") return [subject(null)];
  const before = all[at - (all[at - 1]?.text === "the" ? 2 : 1)]?.tokens.at(-1)?.word ?? "";
  const next = following(all, at);
  const ofPeople = MARKETS.has(next?.text ?? "");
  if (adjective && !ofPeople && next?.sense.kind !== "channel" && next?.sense.kind !== "subject") return [];
  const doubtful = !ofPeople && (adjective === true || DESTINATION_CUES.has(before));
  const market: Meaning = {
    kind: "market",
    label: name,
    keys: countries.map((code) => `country:${code}`),
    doubtful,
  };
  return local ? [market, subject(null)] : [market];
}

/** A topic goes by its name and by the first word of its list. */
const TOPIC_NAMES = new Set(
  Object.entries(TOPICS).flatMap(([name, { words }]) =>
    [name, ...phrases(words).slice(0, 1)].flatMap(readPhrases).map(literalTerm),
  ),
);

/** `editing` is for a refine, where words such as "drop" and "add" are instructions. */
export function readAsk(text: string, { editing = false } = {}): Ask {
  const all = readPhrases(text);
  const stances = readStances(all, editing);
  const wishes = new Map<string, Wish>();
  const ask: Ask = {
    wishes: [],
    requests: new Set(),
    cues: new Set(),
    stems: [],
    months: new Set(),
    trade: false,
    legible: false,
    figures: false,
  };
  all.forEach((phrase, at) => {
    const { sense } = phrase;
    const stance = stances[at] ?? "want";
    if (stance !== "refuse") for (const token of phrase.tokens) ask.stems.push(token.stem);
    if (phrase.tokens[0]?.raw !== "may") for (const month of monthsIn(phrase.text)) ask.months.add(month);
    if (sense.kind === "request") ask.requests.add(sense.request);
    if (sense.kind === "cue") ask.cues.add(sense.cue.stance);
    ask.figures ||= sense.kind === "figure";
    ask.trade ||= sense.kind === "trade" || sense.kind === "request";
    ask.legible ||= sense.kind !== "figure" && (sense.kind !== "subject" || sense.topic !== null);
    if (sense.kind === "plain" || sense.kind === "trade") return;
    for (const meaning of meaningOf(all, at, phrase, stance)) {
      const id = `${stance} ${meaning.keys.join()} ${meaning.doubtful}`;
      const known = wishes.get(id);
      if (known) known.mentions += 1;
      else wishes.set(id, { ...meaning, stance, mentions: 1 });
    }
  });
  ask.wishes = [...wishes.values()];
  return ask;
}

/** Earlier words carry over, unless the later ones speak of the same thing. */
export function combineAsks(earlier: Ask, later: Ask): Ask {
  const restated = new Set(later.wishes.flatMap((wish) => wish.keys));
  const replaced = new Set(
    later.wishes
      .filter(({ kind, stance }) => stance === "only" || (kind === "market" && stance === "want"))
      .map(({ kind }) => kind),
  );
  const carried = earlier.wishes.filter(
    (wish) => !wish.keys.every((key) => restated.has(key)) && !(isFor(wish) && replaced.has(wish.kind)),
  );
  const refusedStems = new Set(
    later.wishes.flatMap((wish) => (isFor(wish) ? [] : (wish.term?.split("_") ?? []))),
  );
  return {
    wishes: [...carried, ...later.wishes],
    requests: new Set([...earlier.requests, ...later.requests]),
    cues: later.cues,
    stems: [...earlier.stems.filter((stem) => !refusedStems.has(stem)), ...later.stems],
    months: later.months.size > 0 ? later.months : earlier.months,
    trade: earlier.trade || later.trade,
    legible: earlier.legible || later.legible,
    figures: later.figures,
  };
}
