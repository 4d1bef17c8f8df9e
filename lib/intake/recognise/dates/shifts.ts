import { Temporal } from "temporal-polyfill";
import { anyOf, cuesOf, type Cue } from "../figures/cues";
import { NUMBER_IN_WORDS } from "../figures/number-words";
import { changingClauses, type Passage } from "../figures/passages";
import { SAYS } from "../figures/vocabulary";
import type { RecognisedFlight } from "../recognition";
import { HINTS } from "./hints";
import { hasOtherMatter } from "./likely-deadline";
import { MOVES } from "./moves";
import { PARTS } from "./parts";
import { afterWorkingDays, durationsIn, type Duration } from "./relative-dates";
import { scanDates } from "./scan-dates";
import { subjectOf } from "./subjects";
import { DATES } from "./vocabulary";

const SHIFT = cuesOf({
  later: {
    en: "(?:push|put|mov|shift|slip|slid|go|set)*(?: [a-z']+){0,7} back|later|delay*|postpon*|slip*",
    de: "spater|nach hinten",
    fr: "report(?:e|ee|es|ees|ons)|repouss*|plus tard",
    es: "retras*|aplaz*|mas tarde",
    nl: "uitgesteld|naar achteren",
  },
  // "Moved forward" goes either way.
  earlier: {
    en: "earlier|sooner|(?:bring|brought|pull)*(?: [a-z']+){0,7} forward|pull(?:ed)?(?: it)? in",
    de: "fruher|vorgezogen|vorziehen",
    fr: "avanc(?:e|ee|es|ees|ons)|plus tot",
    es: "adelant*",
    nl: "eerder|vervroeg*",
  },
  longer: {
    en: "exten*|extra|more|another|further|longer",
    de: "verlanger*|langer|mehr",
    fr: "prolong*|de plus|supplementaires?",
    es: "ampli*|prorrog*|alarg*|mas(?! tarde)",
    nl: "verleng*|langer",
  },
  whole: {
    en: "both (?:ends|dates)|whole (?:thing|campaign|flight)|all (?:the )?dates|(?:campaign|flight) dates",
    de: "beide termine|(?:gesamte|ganze) kampagne",
    fr: "toute la campagne",
    es: "toda la campana",
    nl: "hele campagne",
  },
  /** May or may not take in the deadline. */
  everything: { en: "everything|all", de: "alles", fr: "tout", es: "todo" },
  /** What a plain move is made of, besides the name of the date and the length. */
  small: {
    en: "(?:push|mov|shift|slip|slid|delay|postpon|exten|pull|bring)*|brought|goes|back|forward|later|earlier|sooner|longer|extra|more|another|further|both|whole|dates?|been|than|said|planned|briefed|needs?|wants?|calendar|working|business|part|section|item|clause|attachment|ends",
    de: "verschieb*|verschoben|rutscht|verlanger*|vorgezogen|spater|fruher|nach|hinten|wird|wurde|sich|auserdem|eine|beide|gesamte",
    fr: "report*|repouss*|prolong*|avanc*|plus|tard|toute",
    es: "retras*|aplaz*|ampli*|prorrog*|adelant*|alarg*|extend*|tarde|toda",
    nl: "verleng*|uitgesteld|vervroeg*|eerder|wordt|bijlage|hele",
  },
  /** Names the deadline, and not the response. */
  deadline: { en: "(?:return|submission|response|proposal) date", nl: "inleverdatum" },
  /** Leaves open whether the move happens, or by how much. */
  unsure: {
    en: "could|would|about|around|or|up to|at least|probably|likely|unless|should|hop*|ask*|want*",
    de: "etwa|oder|wohl|wenn|konnte*",
    fr: "si|environ|ou|pourrai*",
    es: "unos|unas|o|podria*",
    nl: "als|ongeveer|zo'n",
  },
});

/** A move of a date by a length, as in "the deadline is put back by a week". */
export interface Shift {
  passage: Passage;
  /** The words that say what moves. */
  subject: string;
  lengthens: boolean;
  move: (day: string) => string;
}

const LENGTH_WORDS = new RegExp(
  `\\b(?:${NUMBER_IN_WORDS}|${anyOf(PARTS.days)}|${anyOf(PARTS.weeks)}|fortnight)\\b`,
  "g",
);

/** Also "another week" and "three extra days". */
const lengthsIn = (text: string): Duration[] =>
  durationsIn(text.replace(/ (?:extra|more|further)(?= [dw])/, "").replace(/\banother(?= [dwf])/, "a"));

/** A move is worked out only if every word of its clause is accounted for. */
function isPlain(subject: string): boolean {
  const known = [DATES.due, SHIFT.deadline, SHIFT.small, DATES.start, DATES.end, DATES.flight].reduce(
    (words, cue) => cue.blank(words),
    subject.replace(LENGTH_WORDS, " "),
  );
  return !hasOtherMatter(known) && !SAYS.past.in(subject);
}

function shiftIn(passage: Passage): Shift | undefined {
  const { text } = passage;
  const [duration, another] = lengthsIn(text);
  const length = duration?.length;
  if (!length || another || length.months || length.years || text.endsWith("?")) return undefined;
  // "The start and the end" is one subject, so "and" parts no clauses here.
  const subject = text
    .split(/[,;:]| (?:but|so|aber|mais|pero|maar) /)
    .find((clause) => lengthsIn(clause).length > 0);
  if (!subject || scanDates(subject).some(({ from }) => from.unit !== "vague")) return undefined;
  if ([SAYS.negation, SAYS.unsettled, HINTS.optional, SHIFT.unsure].some((cue) => cue.in(subject)))
    return undefined;
  if (/\bif\b/.test(text) || subjectOf(subject) === "other" || !isPlain(subject)) return undefined;
  const ways = [SHIFT.later, SHIFT.earlier, SHIFT.longer].filter((cue) => cue.in(subject));
  const isEarlier = ways.includes(SHIFT.earlier);
  const working = DATES.workingDays.in(subject) ? length.days : undefined;
  if (ways.length === 0 || (isEarlier && (ways.length > 1 || working))) return undefined;
  const move = (day: string): string => {
    const date = Temporal.PlainDate.from(day);
    return String(
      isEarlier ? date.subtract(length) : working ? afterWorkingDays(date, working) : date.add(length),
    );
  };
  return { passage, subject, lengthens: ways.includes(SHIFT.longer), move };
}

/** A bare "it" is whatever its sentence is about. */
function isOfDeadline({ subject, passage: { text } }: Shift): boolean {
  if ([DATES.due, SHIFT.deadline].some((cue) => cue.in(subject)) || /\b(?:need|want) it\b/.test(subject))
    return true;
  if (HINTS.allowed.in(subject) && DATES.response.in(subject)) return true;
  return /\bit\b/.test(subject) && subjectOf(text) === "response";
}

/** Whether the sentence says of something else that it moves too. */
const alsoMoves = ({ passage }: Shift, cues: Cue[]): boolean =>
  changingClauses(passage.text).some((clause) => cues.some((cue) => cue.in(clause)));

const only = (shifts: Shift[]): Shift | undefined => (shifts.length === 1 ? shifts[0] : undefined);
const shiftsIn = (passages: readonly Passage[]): Shift[] =>
  passages.flatMap((passage) => shiftIn(passage) ?? []);

/** The one plain move of the deadline, among what was written after it. */
export function shiftOfDeadline(later: readonly Passage[]): Shift | undefined {
  const shift = only(shiftsIn(later).filter(isOfDeadline));
  return shift && !alsoMoves(shift, [DATES.flight, MOVES.edge, SHIFT.whole, SHIFT.everything])
    ? shift
    : undefined;
}

/** A flight after the one plain move of it. A start that moves alone must say that the end holds. */
export function shiftedFlight(
  { start, end }: RecognisedFlight,
  later: readonly Passage[],
): { value: RecognisedFlight; passage: Passage } | undefined {
  const shift = only(shiftsIn(later).filter((each) => !isOfDeadline(each)));
  if (!shift || !start || !end || alsoMoves(shift, [DATES.due, DATES.response])) return undefined;
  const { passage, subject, lengthens, move } = shift;
  const [ofStart, ofEnd] = [DATES.start.in(SAYS.from.strip(subject)), DATES.end.in(subject)];
  const holds = (edge: "start" | "end"): boolean =>
    `${passage.text}, ${passage.next}`
      .split(/[,;.]/)
      .some((clause) => SAYS.unchanged.in(clause) && DATES[edge].in(clause));
  const [movesStart, movesEnd] = lengthens
    ? [false, !ofStart && (ofEnd || (MOVES.extended.in(subject) && DATES.flight.in(subject)))]
    : (ofStart && ofEnd) || (SHIFT.whole.in(subject) && !ofStart && !ofEnd)
      ? [true, true]
      : [ofStart && holds("end"), ofEnd && holds("start")];
  if (!(movesStart || movesEnd) || (movesStart && holds("start")) || (movesEnd && holds("end")))
    return undefined;
  const value = { start: movesStart ? move(start) : start, end: movesEnd ? move(end) : end };
  return value.start < value.end ? { value, passage } : undefined;
}
