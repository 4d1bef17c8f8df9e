import { CHANNEL_LABELS, type Channel } from "@/lib/brief/vocabulary";
import { capitalised } from "@/lib/core/capitalised";
import { listOf, type Conjunction } from "@/lib/core/list";
import { formatBudget, formatMoney } from "@/lib/money/format";
import { compare } from "@/lib/money/money";
import type { Pick } from "./basket";
import type { Work } from "./choose";
import { marketWishes } from "./eligible";
import type { Plan } from "./types";
import { topicTerm } from "./words/lexicon";
import { ownWord } from "./words/own-words";
import { countryName } from "./words/places";
import { isFor } from "./words/read-ask";
import { TOPICS } from "./words/topics";

// Everything here goes to the buyer, so it is built only from their own brief and from what a product shows.

const NAME_LENGTH_MAX = 500;
const TEXT_LENGTH_MAX = 2_000;
const LISTED_MAX = 4;
const FREE = "Free as added value, when booked with the paid lines.";

/** A list that is short enough for a sentence to a buyer, with nothing said twice. */
export function shortList(values: readonly string[], conjunction?: Conjunction): string {
  return listOf([...new Set(values)], conjunction, LISTED_MAX);
}

export function channelName(channel: Channel): string {
  const label = CHANNEL_LABELS[channel];
  return /^[A-Z][a-z]/.test(label) ? label.charAt(0).toLowerCase() + label.slice(1) : label;
}

/** With its leading space. A product that names no market makes no claim about where it runs. */
function where(countries: readonly string[]): string {
  return countries.length === 0 ? "" : ` in ${shortList(countries.map(countryName))}`;
}

export function roughly(count: number): string {
  const rounded = Number(count.toPrecision(2));
  return rounded >= 1e6 ? `${rounded / 1e6} million` : rounded.toLocaleString("en-US");
}

/** The subjects of the brief that this line is about, or failing that, next to. */
function subjectsOf({ request }: Work, { item }: Pick): { shared: string[]; near: string[] } {
  const [topics, words, near] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const wish of request.ask.wishes) {
    if (wish.term === undefined || !isFor(wish)) continue;
    const named = item.keys.has(`about:${wish.term}`);
    if (!wish.topic) {
      if (named) words.add(wish.label);
    } else if (item.terms.has(topicTerm(wish.topic))) topics.add(wish.topic);
    else
      for (const other of TOPICS[wish.topic]?.near ?? [])
        if (item.keys.has(`about:${topicTerm(other)}`)) near.add(other);
  }
  const quoted = [...words].slice(0, 2).map((word) => `"${word}"`);
  return { shared: topics.size > 0 ? [...topics].slice(0, 3) : quoted, near: [...near] };
}

function whyHere(work: Work, pick: Pick): string {
  if (pick.note) return pick.note;
  const { shared, near } = subjectsOf(work, pick);
  if (shared.length > 0)
    return `Matches your brief on ${shortList(shared.map((topic) => ownWord(work.request.ask, topic) ?? topic))}`;
  if (near.length > 0) return `Covers ${shortList(near)}, close to your subject`;
  if (work.inventory.broad.has(pick.item.position))
    return "Broad reach across our audience, not tied to one subject";
  return pick.held && !work.request.revised
    ? "Kept from our last answer"
    : "Fits what you asked for, though it is not specific to your subject";
}

export function relevanceOf(work: Work, pick: Pick): string {
  const { bundle } = pick.item;
  const delivery =
    pick.price.kind === "floor"
      ? "Auction"
      : bundle.deliveryType === "guaranteed"
        ? "Guaranteed"
        : "Fixed-price";
  const size = bundle.monthlyImpressions
    ? `, from about ${roughly(bundle.monthlyImpressions)} impressions a month`
    : "";
  const { regions, metros } = work.request.filters;
  return [
    `${whyHere(work, pick)}.`,
    pick.price.addedValue && FREE,
    `${delivery} ${shortList(bundle.channels.map(channelName))}${where(pick.countries)}${size}.`,
    (regions ?? metros) &&
      !pick.item.keys.has("local") &&
      "It runs nationally, not only in the areas that you listed.",
    pick.audience && `Narrowed to our ${pick.audience.name} audience.`,
    bundle.availableFrom &&
      bundle.availableFrom > work.request.today &&
      `Available from ${bundle.availableFrom}.`,
    bundle.availableUntil && `Runs until ${bundle.availableUntil}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function rationaleOf(work: Work, pick: Pick, percent: number, percents: readonly number[]): string {
  if (pick.price.addedValue) return FREE;
  const leads = percent === Math.max(...percents);
  const tied = percents.filter((other) => other === percent).length;
  const channels = shortList(pick.item.bundle.channels.map(channelName));
  const leading =
    tied === 1 ? "The largest share" : tied === percents.length ? "An equal share" : "A joint largest share";
  const role = percents.length === 1 ? "The whole budget" : leads ? leading : "A supporting share";
  return `${role}, in ${channels}. ${whyHere(work, pick)}.`;
}

/** The channels and markets that the buyer listed, each with whether a line provides it. */
export function coverage(
  { request: { ask, filters }, eligibility, inventory }: Work,
  picks: readonly Pick[],
): { kind: "channel" | "market"; asked: string; met: boolean }[] {
  const has = (keys: readonly string[]): boolean =>
    picks.some(({ item }) => keys.some((key) => item.keys.has(key)));
  const channels =
    filters.channels?.map((channel) => ({ label: channelName(channel), keys: [`channel:${channel}`] })) ??
    ask.wishes.filter((wish) => wish.kind === "channel" && isFor(wish));
  // "Europe" is one ask, however many countries it has.
  const places = (filters.countries ?? filters.regions) ? [] : marketWishes(inventory, ask);
  const markets =
    places.length > 0 && eligibility.markets.length > 0
      ? places.map(({ label, keys }) => ({
          label: keys.length === 1 ? countryName(keys.join().slice(-2)) : label,
          keys,
        }))
      : eligibility.markets.map((code) => ({ label: countryName(code), keys: [`country:${code}`] }));
  return [
    ...channels.map(({ label, keys }) => ({ kind: "channel" as const, asked: label, met: has(keys) })),
    ...markets.map(({ label, keys }) => ({
      kind: "market" as const,
      asked: label,
      met: has([...keys, "country:*"]),
    })),
  ];
}

function budgetSentence({ request: { budget } }: Work, currency: string, least: string | undefined): string {
  // A budget that covers it already need not hear of it.
  const covered =
    least && budget?.min?.currency === currency && compare(budget.min, { amount: least, currency }) >= 0;
  const from =
    least && !covered
      ? ` Every line meets its minimum spend from a total of ${formatMoney({ amount: least, currency })}.`
      : "";
  if (!budget) return `The shares apply to whatever total you book.${from}`;
  const stated = formatBudget({
    min: budget.min?.amount ?? null,
    max: budget.max?.amount ?? null,
    currency: budget.currency,
  });
  const opening =
    budget.currency === currency
      ? `Planned for your budget (${stated}).`
      : `Priced in ${currency}; your budget (${stated}) has not been converted.`;
  return opening + from;
}

export function planWords(
  work: Work,
  lead: Pick,
  {
    picks,
    percents,
    rung,
    free,
  }: {
    picks: readonly Pick[];
    percents: readonly number[];
    rung?: string | undefined;
    free: readonly Pick[];
  },
  guidance: Plan["budgetGuidance"],
): { name: string; description: string; briefAlignment: string } {
  const byChannel = new Map<string, number>();
  picks.forEach(({ item }, line) => {
    const channel = shortList(item.bundle.channels.map(channelName));
    byChannel.set(channel, (byChannel.get(channel) ?? 0) + (percents[line] ?? 0));
  });
  const mix = [...byChannel].sort(([, a], [, b]) => b - a);

  const subjects = [...new Set(picks.flatMap((pick) => subjectsOf(work, pick).shared))];
  const topics = subjects.filter((subject) => subject in TOPICS).slice(0, 2);
  const countries = picks.some((pick) => pick.countries.length === 0)
    ? []
    : picks.flatMap((pick) => pick.countries);
  const channels = shortList(mix.map(([channel]) => channel));
  const gaps = coverage(work, [...picks, ...free]).flatMap(({ asked, met }) => (met ? [] : asked));

  const name = capitalised(
    `${topics.length > 0 ? `${shortList(topics)}: ` : ""}${channels}${where(countries)}`,
  );
  const leaders = picks.filter((_, line) => percents[line] === Math.max(...percents));
  const led =
    leaders.length === picks.length
      ? "in equal shares"
      : `led by ${shortList(leaders.map(({ item }) => item.bundle.name))}`;
  const description =
    picks.length === 1
      ? `The whole budget goes to ${lead.item.bundle.name}.`
      : `${picks.length} lines, ${led}: ${shortList(mix.map(([channel, percent]) => `${percent}% ${channel}`))}.`;
  const gifts = free.length > 0 ? ` Added free: ${shortList(free.map(({ item }) => item.bundle.name))}.` : "";
  const alignment = [
    subjects.length > 0
      ? `Built around ${shortList(subjects)}, in ${channels}${where(countries)}.`
      : `Built for reach, in ${channels}${where(countries)}.`,
    gaps.length > 0 && `It has nothing for ${shortList(gaps, "or")}.`,
    budgetSentence(work, lead.price.currency, guidance?.min),
  ];
  return {
    name: (rung ? `${rung} plan. ${name}` : name).slice(0, NAME_LENGTH_MAX),
    description: (description + gifts).slice(0, TEXT_LENGTH_MAX),
    briefAlignment: alignment.filter(Boolean).join(" ").slice(0, TEXT_LENGTH_MAX),
  };
}
