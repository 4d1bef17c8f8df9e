import { daysBetween } from "@/lib/core/calendar";
import { changingClauses, passagesOf, type Passage } from "../figures/passages";
import { untakenReplies } from "../figures/replies";
import { SAYS } from "../figures/vocabulary";
import { MONEY } from "../money/vocabulary";
import type { Structure } from "../structure/statement";
import type { Dated } from "./classify-dates";
import { isLooseStart } from "./flights";
import { HINTS } from "./hints";
import { isAside } from "./likely-deadline";
import { MOVES } from "./moves";
import { durationsIn } from "./relative-dates";
import { strangerIn } from "./subjects";
import { DATES } from "./vocabulary";

/** A day of no known purpose this near to an end of the flight may be meant in its place. */
const NEARBY_DAYS = 21;
const MOVES_WHOLE = /\b(?:everything|whole thing|it all) (?:has |is |will )?(?:slid|slip|mov|shift|go)/;
const COUNTS_BACK = /\b(?:days?|night|morning) (?:before|earlier|sooner)\W*$/;
const UPDATE = /^(?:update|edit|correction|p\.? ?s)\b/;
const AMENDMENT =
  /^(?:addendum|amendment|corrigendum|clarification (?:no\.? )?\d|nachtrag|berichtigung|rectificatif|avenant|adenda|rectificatie)/;

export const amends = ({ label, text }: Passage): boolean => AMENDMENT.test(label || text);

/** What was written after a passage: newer messages, and a postscript or an amendment to its own. */
export function writtenAfter(
  structure: Structure,
  { statement: { message, value, paragraph } }: Passage,
): Passage[] {
  const untaken = untakenReplies(structure);
  const passages = passagesOf(structure);
  const amending = new Set(
    // A heading amends with the paragraph below it.
    passages
      .filter(amends)
      .flatMap(({ statement: { paragraph: own }, text, label }) =>
        label || /[.)]$/.test(text) ? own : [own, own + 1],
      ),
  );
  if (amending.has(paragraph)) amending.clear();
  return passages.filter(({ statement, label, text }) =>
    statement.message === message
      ? amending.has(statement.paragraph) ||
        (statement.value.start > value.start && UPDATE.test(label || text))
      : statement.message < message && statement.role !== "header" && !untaken.has(statement.message),
  );
}

const ofDeadline = (text: string): boolean =>
  DATES.due.in(text) || DATES.response.in(text) || DATES.send.in(text) || HINTS.allowed.in(text);

/** Whether a clause speaks of a week that it does not date, or of a length by which something moves. */
const shiftsTime = (clause: string): boolean =>
  !DATES.other.in(clause) &&
  !HINTS.absent.in(clause) &&
  (MOVES.stretch.in(clause) ||
    durationsIn(clause).some(
      ({ start }) => MOVES.byLength.closes(clause.slice(0, start)) && !HINTS.advertising.in(clause),
    ));

/** Whether something later changes the flight of a passage, in words that do not say how. */
export function isFlightMoved(
  structure: Structure,
  stated: Passage,
  dates: readonly Dated[],
  ends: readonly string[],
  understood?: Passage,
): boolean {
  const later = new Set(writtenAfter(structure, stated).filter((passage) => passage !== understood));
  // A note that only covers an attachment was written with it, and is no news.
  const isReply = structure.messages[stated.statement.message]?.from !== "";
  const moves = ({ text }: Passage): boolean =>
    changingClauses(text).some(
      (clause) =>
        !ofDeadline(clause) &&
        !MONEY.budget.in(clause) &&
        ((DATES.shifted.in(clause) && !DATES.due.in(text)) ||
          (shiftsTime(clause) && !DATES.due.in(text)) ||
          (DATES.shifted.in(text) && HINTS.advertising.in(clause)) ||
          (SAYS.voided.in(clause) && DATES.period.in(clause)) ||
          (MOVES.withdrawn.in(clause) && (DATES.period.in(clause) || DATES.flight.in(clause))) ||
          (HINTS.advertising.in(clause) && MOVES.accordingly.in(clause) && MOVES.moved.in(text)) ||
          (MOVES.reshaped.in(clause) && durationsIn(clause).length > 0 && !DATES.other.in(clause))),
    );
  // When all of it moves and only one new day is given, the other end has moved too.
  const days = dates.filter(({ passage }) => passage === stated);
  const isHalfGiven = MOVES_WHOLE.test(stated.text) && days.length === 1 && !days[0]?.mention.to;
  return (
    isHalfGiven ||
    [...later].some(moves) ||
    dates.some((date) => {
      const { role, strength, corrects, passage, around, readings } = date;
      const { from } = date.mention;
      if (passage === stated && role === "unknown" && SAYS.change.closes(around.before)) return true;
      if (!later.has(passage) || role === "deadline" || DATES.due.in(around.near)) return false;
      // However its date was judged, a clause about an end of the flight must agree with the one that was read.
      const agrees = readings.some(({ first, last }) => ends.includes(first) || ends.includes(last));
      if (
        MOVES.edge.in(around.near) &&
        !agrees &&
        (role !== "other" || !DATES.other.in(around.near.slice(MOVES.edge.last(around.near))))
      )
        return true;
      if (
        HINTS.advertising.in(around.following) &&
        MOVES.accordingly.in(around.following.replace(/\btoo\b/, ""))
      )
        return true;
      if (role === "other" || from.unit === "vague")
        return role === "flight" && corrects && !MONEY.budget.in(passage.text);
      const outside = readings.every(
        ({ first, last }) => ends.every((end) => end < first) || ends.every((end) => end > last),
      );
      if (
        from.unit === "months" &&
        from.count === 1 &&
        !date.mention.to &&
        (strength > 0 || role === "end") &&
        (outside || role === "end")
      )
        return true;
      const nearby =
        (strength === 0 || isLooseStart(date)) &&
        from.unit === "day" &&
        (corrects || isReply || (strangerIn(around.near) !== "stranger" && !isAside(date))) &&
        // What lasts until before the start cannot delay it.
        !(HINTS.until.closes(around.near) && ends.every((end) => (readings[0]?.last ?? end) < end)) &&
        passage.statement.message !== stated.statement.message &&
        readings.some(
          ({ first }) =>
            first !== structure.writtenOn &&
            ends.some((end) => end !== first && Math.abs(daysBetween(end, first)) <= NEARBY_DAYS),
        );
      // A day that has moved along with the deadline is a step of the pitch.
      const ofPitch = dates.some(
        (other) =>
          other.role === "deadline" &&
          (other.passage === passage || from.unit === "relative") &&
          readings.some(({ first }) => Math.abs(daysBetween(first, other.readings[0]?.last ?? first)) <= 7),
      );
      return (
        nearby ||
        (strength === 0 && corrects && !ofPitch) ||
        (from.unit === "months" &&
          (MOVES.reshaped.closes(around.near) || MOVES.added.opens(around.following)))
      );
    })
  );
}

/** Whether something later changes or lifts the deadline of a passage, in words that give no new day. */
export function isDeadlineMoved(stated: Passage, later: readonly Passage[]): boolean {
  const moves = (clause: string): boolean =>
    ((DATES.shifted.in(clause) || shiftsTime(clause) || COUNTS_BACK.test(clause)) && ofDeadline(clause)) ||
    (MOVES.withdrawn.in(clause) && DATES.response.in(clause) && !/\b(?:not|don't) forget/.test(clause)) ||
    (DATES.due.in(clause.replace(/latest|clos[a-z]+/, "")) &&
      !DATES.other.in(clause) &&
      (SAYS.voided.in(clause) || SAYS.change.in(clause)));
  return (
    (SAYS.voided.in(stated.text) && /no longer/.test(stated.text)) ||
    later.some(({ label, text }) =>
      changingClauses(`${label}, ${text}`).some(
        (clause) => moves(clause) || (DATES.shifted.in(text) && DATES.due.in(clause)),
      ),
    )
  );
}
