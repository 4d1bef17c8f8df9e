import { daysBetween } from "@/lib/core/calendar";
import { SAYS } from "../figures/vocabulary";
import { countWords } from "../wording";
import type { Dated } from "./classify-dates";
import { flightsOf, inDays, isLong, keyOf, type Flight } from "./flights";
import { HINTS } from "./hints";
import { hasOtherMatter } from "./likely-deadline";
import { namesAThing, strangerIn, subjectOf } from "./subjects";
import { DATES } from "./vocabulary";

/** A day that is further than this from the deadline belongs to another stage of the work. */
const NEAR_DAYS = 21;
/** And one that is further than this from the flight belongs to another campaign. */
const DRAWN_OUT_DAYS = 90;

const clauseOf = ({ passage, around }: Dated): string => `${passage.label} ${around.near} ${around.after}`;

/** Whether the clause has too few words of its own to give its date another purpose, as in "29 June will do". */
const isBare = ({ passage, around }: Dated): boolean =>
  passage.label === "" &&
  passage.column === "" &&
  countWords(`${around.sentence} ${around.after}`) <= 3 &&
  !hasOtherMatter(around.sentence);

/**
 * The other stretches of the flight's message that nothing accounts for: one that adjoins it, one that
 * outlasts it and is not said of something else, or one inside it that is said to be the seller's.
 */
export function flightsPassedOver(flight: Flight, message: number, dates: readonly Dated[]): Flight[] {
  const { start, end } = flight;
  const states = (date: Dated): boolean => flightsOf(date).some((other) => keyOf(other) === keyOf(flight));
  if (!start || !end || dates.some((date) => states(date) && SAYS.addressed.in(clauseOf(date)))) return [];
  const isLabelled = dates.some(({ span, strength }) => strength === 3 && flight.spans.includes(span));
  // After one burst, a stretch that seems to be for something else may be the next.
  const inBursts = dates.some((date) => states(date) && DATES.phase.in(clauseOf(date)));
  return dates.flatMap((date) => {
    const { passage, mention, around, role } = date;
    if (passage.statement.message !== message || !mention.to || !inDays(date)) return [];
    if (subjectOf(around.near) === "other" || ((role === "deadline" || role === "other") && !inBursts))
      return [];
    const clause = clauseOf(date);
    const yours = SAYS.addressed.in(passage.label.endsWith("?") ? around.near : clause);
    const ownName =
      passage.label !== "" ||
      passage.column !== "" ||
      strangerIn(around.near) ||
      HINTS.indirect.in(clause) ||
      (!inBursts && namesAThing(around.near));
    if (states(date) || /\bif\b/.test(around.sentence)) return [];
    const adjoins = (other: Flight): boolean =>
      daysBetween(other.end ?? start, start) === 1 ||
      (!strangerIn(around.near) && daysBetween(end, other.start ?? end) === 1);
    return flightsOf(date).filter(
      (other) =>
        isLong(other) &&
        (yours ||
          (!ownName && !(isLabelled && date.strength === 0 && !inBursts) && (other.end ?? "") > end) ||
          (role === "flight" && adjoins(other))),
    );
  });
}

/** The flight drawn out to a start just before it, or an end just after it, that its message also gives. */
export function flightsDrawnOut(flight: Flight, message: number, dates: readonly Dated[]): Flight[] {
  const { start, end } = flight;
  if (!start || !end) return [];
  return dates.flatMap((date) => {
    const { passage, role, around, span, readings, mention } = date;
    const [day] = readings;
    if (!day || passage.statement.message !== message || mention.from.unit !== "day") return [];
    const words = around.near.replace(/[$€£]/g, "");
    if (![DATES.media, DATES.flight, DATES.phase].some((cue) => cue.in(words))) return [];
    if (strangerIn(around.near) || HINTS.optional.in(around.sentence)) return [];
    const beyond = role === "start" ? daysBetween(day.first, start) : daysBetween(end, day.last);
    if ((role !== "start" && role !== "end") || beyond <= 0 || beyond > DRAWN_OUT_DAYS) return [];
    return [
      role === "start" ? { start: day.first, end, spans: [span] } : { start, end: day.last, spans: [span] },
    ];
  });
}

/** The other days near the deadline, in its message, that are said of the seller, of the response, or of nothing. */
export function deadlinesPassedOver(chosen: Dated, dates: readonly Dated[]): Dated[] {
  const due = chosen.readings[0]?.last;
  if (!due) return [];
  return dates.filter((date) => {
    const { passage, mention, role, readings, writtenOn, span, around } = date;
    if (passage.statement.message !== chosen.passage.statement.message || passage.statement.role !== "body")
      return false;
    if ((role !== "unknown" && role !== "deadline") || mention.to || mention.from.day === undefined)
      return false;
    if (chosen.corrects && span.start <= chosen.span.start) return false;
    const day = readings[0]?.last;
    if (
      !day ||
      day <= (writtenOn ?? "") ||
      chosen.readings.some(({ last }) => readings.some((each) => each.last === last))
    )
      return false;
    if (Math.abs(daysBetween(due, day)) > NEAR_DAYS) return false;
    const clause = clauseOf(date);
    if (subjectOf(clause) === "other" || DATES.other.opens(around.following)) return false;
    if (day > due) return isBare(date) && passage !== chosen.passage;
    if (SAYS.addressed.in(clause)) return true;
    return (
      chosen.strength < 3 &&
      (DATES.response.in(clause) || (role === "deadline" && /\b(?:us|me|uns)\b/.test(clause)))
    );
  });
}
