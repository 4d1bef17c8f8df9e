import { exact } from "@/lib/money/money";
import { DATES } from "../dates/vocabulary";
import { namedPlaces } from "../facts/gazetteer";
import { cuesOf } from "../figures/cues";
import { NUMBER_IN_WORDS, readNumberWords } from "../figures/number-words";
import type { Passage } from "../figures/passages";
import { SAYS } from "../figures/vocabulary";
import type { Candidate } from "./candidate";
import { MONEY } from "./vocabulary";

const LIST = cuesOf({
  one: {
    en: "(?:(?:pick|choose|select|buy|book|fund)s?|(?:proceed|go ahead|go) with) (?:only |just )?one(?! (?:media|partner|vendor|supplier|publisher))|(?:they|these) are alternatives|(?<!no )one (?:will be|gets) (?:bought|booked|chosen|signed)|sizes|budgets",
    de: "wahlen eine?[ns]?|sind alternativen",
    fr: "au choix",
    es: "elegiremos un[oa]?|son alternativas",
    nl: "kiezen er een|zijn alternatieven",
  },
  /** Says that two parts are one buy. */
  both: {
    en: "both (?:bursts|waves|phases|flights|sums|amounts|markets) (?:are|will|go|to)|(?:for|covering) both (?:bursts|waves|phases|flights)",
    de: "beide (?:wellen|phasen|flights|betrage) (?:sind|werden|gehen)",
    fr: "les deux (?:vagues|phases|montants) (?:sont|seront)",
    es: "(?:ambas|las dos) (?:oleadas|fases) (?:son|estan|seran|van)",
    nl: "beide (?:flights|fases|bedragen) (?:zijn|worden|gaan)",
  },
  all: { en: "all", de: "alle", fr: "tous les|toutes les", es: "tod[oa]s l[oa]s" },
});
export const picksOne = (text: string): boolean => LIST.one.in(text.replace(/sizes|budgets/g, ""));

const COUNT = new RegExp(`\\b[2-9]\\b|${NUMBER_IN_WORDS}`, "g");

/**
 * Lines that only name a thing and an amount are what the words above them count: "three sizes" are options, and
 * "all three" are added up.
 */
export function withCountedList(candidates: Candidate[], passages: readonly Passage[]): Candidate[] {
  if (candidates.some(({ strength }) => strength > 0)) return candidates;
  const [first] = candidates.filter(
    ({ passage }, at) => candidates[at + 1]?.passage.statement.paragraph === passage.statement.paragraph + 1,
  );
  if (!first) return candidates;
  const { paragraph } = first.passage.statement;
  const items = candidates
    .slice(candidates.indexOf(first))
    .filter(({ passage }, at) => passage.statement.paragraph === paragraph + at);
  const above = passages
    .filter(({ statement }) => statement.paragraph === paragraph - 1)
    .map(({ text }) => text)
    .join(" ");
  const count = [...above.matchAll(COUNT)].find(
    ([words]) => (Number(words) || Number(readNumberWords(words))) === items.length,
  );
  const alike = items.every(
    ({ kind, min, max, garbled, basis, explained, currencies }) =>
      kind === "sum" &&
      min === max &&
      !garbled &&
      !basis &&
      !explained &&
      currencies.join() === first.currencies.join(),
  );
  if (!count || !alike) return candidates;
  if (LIST.one.in(above) || MONEY.option.in(above))
    return candidates.map((each) => (items.includes(each) ? { ...each, kind: "option", strength: 1 } : each));
  if (!LIST.all.closes(above.slice(0, count.index))) return candidates;
  const size = items.reduce((sum, each) => sum.plus(each.size), exact(0)).toFixed();
  const span = { start: first.span.start, end: items.at(-1)?.span.end ?? first.span.end };
  const whole = { ...first, span, min: size, max: size, size, total: true, strength: 1 };
  return [whole, ...candidates.filter((each) => !items.includes(each))];
}

/** Two bursts or markets with an amount each are added up, where a sentence says that both are bought. */
export function withBothParts(candidates: Candidate[], passages: readonly Passage[]): Candidate[] {
  const [first, second, third] = candidates.filter(
    ({ kind, strength, fits, wording }) =>
      kind !== "difference" && (strength > 0 || fits || DATES.phase.in(wording)),
  );
  if (!first || !second || third) return candidates;
  const { message } = first.passage.statement;
  const isPart = ({
    kind,
    total,
    min,
    max,
    garbled,
    basis,
    currencies,
    wording,
    passage,
  }: Candidate): boolean =>
    kind === "sum" &&
    min === max &&
    !(total || garbled || basis) &&
    currencies.join() === first.currencies.join() &&
    passage.statement.message === message &&
    (DATES.phase.in(wording) || namedPlaces(passage.label.toUpperCase(), true).length > 0);
  const isOneBuy = ({ statement, text }: Passage): boolean =>
    statement.message === message &&
    LIST.both.in(text) &&
    ![SAYS.negation, SAYS.unsettled, SAYS.or].some((cue) => cue.in(text));
  if (!isPart(first) || !isPart(second) || !passages.some(isOneBuy)) return candidates;
  const size = exact(first.size).plus(second.size).toFixed();
  const span = { start: first.span.start, end: second.span.end };
  const whole = { ...first, span, min: size, max: size, size, total: true, strength: 2 };
  return [whole, ...candidates.filter((each) => each !== first && each !== second)];
}
