import { merged } from "@/lib/core/merged";
import { isAside, placeRole, withoutContactDetails } from "./asides";
import { measurementsIn, priceLimitsIn, type PriceLimit } from "./demands";
import { literalTerm, readPhrases, topicTerm, type Phrase } from "./lexicon";
import { monthsIn } from "./months";
import { CONTENT, LINKING, TARGETING } from "./people";
import { readStances } from "./stances";
import { phrases } from "./tokens";
import { TOPICS } from "./topics";
import { DIGITAL, NOT_A_CHANNEL_BEFORE, type REQUEST_WORDS, type Stance } from "./vocabulary";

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
  /** It may describe the advertiser's product rather than the ads: "hotels in Spain", "premium coffee". */
  doubtful?: boolean;
  /** It asks for content on this subject, as in "an outdoors newsletter". */
  content?: boolean;
  /** It says what the ads should run in, as in "sports display", so it is never a passing mention. */
  placed?: boolean;
  /** It is refused as part of an audience's name. */
  people?: boolean;
}

/** What a buyer's prose asks for. */
export interface Ask {
  wishes: Wish[];
  requests: Set<keyof typeof REQUEST_WORDS>;
  /** The stances of its cues, whatever they were about. */
  cues: Set<Stance>;
  /** Its stems, in order, for finding audiences. Those of refused people come last, each after `REFUSED`. */
  stems: string[];
  priceLimits: PriceLimit[];
  /** The measurements that it names, and whether each is wanted. */
  measurements: Map<string, boolean>;
  /** What was entered as a must, word for word. */
  mustInclude: readonly string[];
  /** The roles that were entered for its lines, in lower case. */
  planRoles: readonly string[];
  /** The months that it mentions, from 1 to 12. */
  months: Set<number>;
  /** It uses words of the advertising trade. */
  trade: boolean;
  /** It has at least one word that we know. */
  legible: boolean;
  /** It has numbers. Budgets, dates and thresholds count only as filters. */
  figures: boolean;
}

export const REFUSED = "!";
/** The stem of "remove the audience targeting", which names none. */
export const EVERY_AUDIENCE = `${REFUSED}*`;

const ADVERTISER_NOUNS = new Set(phrases(NOT_A_CHANNEL_BEFORE));

export function isFor({ stance }: Wish): boolean {
  return stance !== "refuse" && stance !== "less";
}

function following(all: Phrase[], at: number): Phrase | undefined {
  const next = all[at + 1];
  return next?.pause === "none" || next?.pause === "hyphen" ? next : undefined;
}

/** More words than this in a row are a list, not the name of one subject. */
const SUBJECT_WORDS_MAX = 3;

/** "A cycling podcast" and "sites about cycling" do. "Our cycling podcast" and "a bike podcast campaign" do not. */
function asksForContent(all: Phrase[], at: number): boolean {
  const [twoBack = "", before = ""] = [all[at - 2]?.text, all[at - 1]?.text];
  if (/^(about|covering)$/.test(before)) return CONTENT.has(twoBack);
  if (/^(our|my|their)$/.test(before)) return false;
  let last = at;
  while (
    last - at < SUBJECT_WORDS_MAX &&
    following(all, last)?.sense.kind === "subject" &&
    !CONTENT.has(all[last + 1]?.text ?? "")
  )
    last += 1;
  return CONTENT.has(following(all, last)?.text ?? "") && following(all, last + 1)?.sense.kind !== "trade";
}

type Meaning = Omit<Wish, "stance" | "mentions">;

function channelMeant(all: Phrase[], at: number, phrase: Phrase): Meaning | null {
  if (phrase.sense.kind !== "channel") return null;
  const next = following(all, at);
  const noun = next?.text === "marketing" ? following(all, at + 1) : next;
  if (noun && ADVERTISER_NOUNS.has(noun.text)) return null;
  if (phrase.text === DIGITAL && next?.sense.kind === "subject") return null;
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

function meaningOf(
  all: Phrase[],
  at: number,
  phrase: Phrase,
  stance: Stance,
  asides: Set<number>,
): Meaning[] {
  const { sense, text: label } = phrase;
  const subject = (topic: string | null): Meaning => {
    const term = literalTerm(phrase);
    // Refusing football leaves the other sports, but refusing sport refuses football.
    const whole = topic !== null && TOPIC_NAMES.has(term);
    const keys = [`about:${term}`, ...(whole ? [`about:${topicTerm(topic)}`] : [])];
    return { kind: "subject", label, keys, term, ...(topic !== null && { topic }) };
  };
  if (sense.kind === "subject") {
    const content = asksForContent(all, at);
    return [
      merged(subject(sense.topic), {
        content,
        placed: content || following(all, at)?.sense.kind === "channel",
      }),
    ];
  }
  if (sense.kind !== "feature" && sense.kind !== "channel" && sense.kind !== "place") return [];
  if (isAside(all, at)) return [];
  if (sense.kind === "feature") {
    const doubtful = sense.keys.includes("premium") && following(all, at)?.sense.kind === "subject";
    return [{ kind: "feature", label, keys: sense.keys, boost: sense.boost, doubtful }];
  }
  if (sense.kind !== "place") return [channelMeant(all, at, phrase) ?? []].flat();

  const { name, countries, local } = sense.place;
  if (local && stance === "refuse") return [subject(null)];
  const role = stance === "want" || sense.place.adjective ? placeRole(all, at, asides) : "market";
  if (role === "aside") {
    asides.add(at);
    return [];
  }
  const doubtful = role === "doubtful";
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

/** "A digital campaign, in podcasts" asks for podcasts. */
function withoutUmbrella(wishes: Wish[]): Wish[] {
  const umbrella = wishes.find(({ label, stance }) => label === DIGITAL && stance === "want");
  const narrowed = wishes.some(
    (wish) => wish !== umbrella && isFor(wish) && wish.keys.some((key) => umbrella?.keys.includes(key)),
  );
  return narrowed ? wishes.filter((wish) => wish !== umbrella) : wishes;
}

function refusedStems(all: Phrase[], people: ReadonlySet<number>): string[] {
  const refused = [...people].flatMap((at) => all[at] ?? []);
  if (refused.length > 0 && refused.every(({ text }) => TARGETING.has(text) || LINKING.has(text)))
    return [EVERY_AUDIENCE];
  return [...people].flatMap((at) => [
    ...(people.has(at - 1) ? [] : [REFUSED]),
    ...(all[at]?.tokens ?? []).map(({ stem }) => REFUSED + stem),
  ]);
}

/** "Sports display, but do not target sports fans" still wants sports. */
function withoutContradiction(wishes: Wish[]): Wish[] {
  const topics = new Set(wishes.flatMap((wish) => (isFor(wish) && (wish.topic ?? wish.term)) || []));
  return wishes.filter(({ people, topic, term = "" }) => !people || !topics.has(topic ?? term));
}

/** `editing` is for a refine, where words such as "drop" and "add" are instructions. */
export function readAsk(text: string, { editing = false } = {}): Ask {
  const all = readPhrases(withoutContactDetails(text));
  const asides = new Set<number>();
  const { stances, people } = readStances(all, editing);
  const wishes = new Map<string, Wish>();
  const ask: Ask = {
    wishes: [],
    requests: new Set(),
    cues: new Set(),
    stems: [],
    priceLimits: priceLimitsIn(text),
    measurements: measurementsIn(text),
    mustInclude: [],
    planRoles: [],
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
    ask.figures ||= sense.kind === "figure" && !people.has(at);
    ask.trade ||= sense.kind === "trade" || sense.kind === "request" || phrase.text === DIGITAL;
    ask.legible ||= sense.kind !== "figure" && (sense.kind !== "subject" || sense.topic !== null);
    if (sense.kind === "plain" || sense.kind === "trade") return;
    // In a refine, refusing people takes their audience off the lines, and leaves the lines.
    if (editing && people.has(at)) return;
    for (const meaning of meaningOf(all, at, phrase, stance, asides)) {
      const id = `${stance} ${meaning.keys.join()} ${meaning.doubtful} ${people.has(at)}`;
      const known = wishes.get(id);
      if (known) {
        known.mentions += 1;
        known.content ||= meaning.content;
        known.placed ||= meaning.placed;
      } else
        wishes.set(id, merged(meaning, { stance, mentions: 1, ...(people.has(at) && { people: true }) }));
    }
  });
  ask.wishes = withoutContradiction(withoutUmbrella([...wishes.values()]));
  ask.stems = ask.stems.concat(refusedStems(all, people));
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
  const dropped = new Set(later.wishes.flatMap((wish) => (isFor(wish) ? [] : (wish.term?.split("_") ?? []))));
  return {
    wishes: [...carried, ...later.wishes],
    requests: new Set([...earlier.requests, ...later.requests]),
    cues: later.cues,
    stems: [...earlier.stems.filter((stem) => !dropped.has(stem)), ...later.stems],
    priceLimits: later.priceLimits.length > 0 ? later.priceLimits : earlier.priceLimits,
    measurements: new Map([...earlier.measurements, ...later.measurements]),
    mustInclude: [...earlier.mustInclude, ...later.mustInclude],
    planRoles: [...earlier.planRoles, ...later.planRoles],
    months: later.months.size > 0 ? later.months : earlier.months,
    trade: earlier.trade || later.trade,
    legible: earlier.legible || later.legible,
    figures: later.figures,
  };
}
