import { classifyDates, type Dated } from "../dates/classify-dates";
import type { FigureContext } from "../dates/context";
import { HINTS } from "../dates/hints";
import { hasOtherMatter } from "../dates/likely-deadline";
import { amends } from "../dates/moved";
import { subjectOf } from "../dates/subjects";
import { DATES } from "../dates/vocabulary";
import { messageOf } from "../figures/passages";
import { untakenReplies } from "../figures/replies";
import { SAYS } from "../figures/vocabulary";
import { RIVALS } from "../money/rival-words";
import type { Structure } from "../structure/statement";
import { countWords } from "../wording";
import type { Figures } from "./figure";
import { GATE } from "./vocabulary";

/** How far a day may lie from a deadline, before a flight or after one, and still be meant in its place. */
export const REACH_DAYS = { deadline: 30, before: 35, after: 90 };

export const clauseOf = ({ passage, around }: Dated): string =>
  `${passage.label} ${around.near} ${around.after}`;
export const gives = ({ readings }: Dated, days: readonly (string | null)[]): boolean =>
  readings.some(({ first, last }) => days.includes(first) || days.includes(last));

/** Whether a date's own label or clause names what else it is for. */
export function isAccountedFor(date: Dated): boolean {
  const clause = clauseOf(date);
  return (
    DATES.other.in(`${clause} ${date.passage.column}`) ||
    subjectOf(clause) === "other" ||
    HINTS.absent.in(clause)
  );
}

export const follows = (date: Dated, own: Dated): boolean =>
  messageOf(date) === messageOf(own) &&
  date.passage.statement.value.start > own.passage.statement.value.start;

/** Whether a date's clause is of the buyer, of the advertising or of nothing else. */
export function isSaidOfUs({ around: { near, after } }: Dated): boolean {
  return (
    countWords(`${near} ${after}`) <= 2 || [GATE.party, DATES.media, DATES.flight].some((cue) => cue.in(near))
  );
}

/** Whether a date has no label, and no words of its own for something else. */
export const isUnexplained = ({ passage, around }: Dated): boolean =>
  passage.label === "" &&
  (!hasOtherMatter(around.near) || GATE.party.in(around.near) || HINTS.advertising.in(around.near));

/** The day in "Addendum 1, 12 May" is the addendum's own. */
export const isDateline = ({ passage, around }: Dated): boolean =>
  amends(passage) && passage.label === "" && countWords(around.sentence) <= 4;

/** Every date, whatever it was put down to, and those still to come that are in neither answer. */
export function datesIn(
  { flight, respondBy }: Figures,
  structure: Structure,
  context: FigureContext,
): { all: Dated[]; unused: Dated[] } {
  const { dates, others } = classifyDates(structure, context);
  const untaken = untakenReplies(structure);
  const used = [flight.value?.start, flight.value?.end, respondBy.value];
  const all = [...dates, ...others];
  const unused = all.filter(
    (date) =>
      date.passage.statement.role === "body" &&
      !untaken.has(messageOf(date)) &&
      date.readings.some(({ last }) => last > (date.writtenOn ?? "")) &&
      !date.readings.some(({ first, last }) => used.includes(first) && used.includes(last)),
  );
  return { all, unused };
}

/** Whether a date is left open, or is only an example. */
export function isHedged({ around, passage }: Dated): boolean {
  if (RIVALS.example.closes(around.before)) return true;
  return GATE.hedging.in(
    `${around.near} ${around.following} ${SAYS.anaphor.opens(passage.next) ? passage.next : ""}`,
  );
}
