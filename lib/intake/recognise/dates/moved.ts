import { daysBetween } from "@/lib/core/calendar";
import { changingClauses, passagesOf, type Passage } from "../figures/passages";
import { untakenReplies } from "../figures/replies";
import { SAYS } from "../figures/vocabulary";
import { MONEY } from "../money/vocabulary";
import type { Structure } from "../structure/statement";
import type { Dated } from "./classify-dates";
import { HINTS } from "./hints";
import { durationsIn } from "./relative-dates";
import { DATES } from "./vocabulary";

/** A day of no known purpose this near to an end of the flight may be meant in its place. */
const NEARBY_DAYS = 21;
const UPDATE = /^(?:update|edit|correction|p\.? ?s)\b/;

/** What was written after a passage: newer messages, and a postscript to its own. */
function writtenAfter(structure: Structure, { statement: { message, value } }: Passage): Passage[] {
  const untaken = untakenReplies(structure);
  return passagesOf(structure).filter(({ statement, label, text }) =>
    statement.message === message
      ? statement.value.start > value.start && UPDATE.test(label || text)
      : statement.message < message && statement.role !== "header" && !untaken.has(statement.message),
  );
}

const ofDeadline = (text: string): boolean =>
  DATES.due.in(text) || DATES.response.in(text) || DATES.send.in(text) || HINTS.allowed.in(text);

/** Whether something later changes the flight of a passage, in words that do not say how. */
export function isFlightMoved(
  structure: Structure,
  stated: Passage,
  dates: readonly Dated[],
  ends: readonly string[],
): boolean {
  const later = new Set(writtenAfter(structure, stated));
  const moves = ({ text }: Passage): boolean =>
    changingClauses(text).some(
      (clause) =>
        !ofDeadline(clause) &&
        !MONEY.budget.in(clause) &&
        ((DATES.shifted.in(clause) && !DATES.due.in(text)) ||
          (SAYS.voided.in(clause) && DATES.period.in(clause)) ||
          (HINTS.advertising.in(clause) && HINTS.accordingly.in(clause) && HINTS.moved.in(text)) ||
          (HINTS.reshaped.in(clause) && durationsIn(clause).length > 0 && !DATES.other.in(clause))),
    );
  return (
    [...later].some(moves) ||
    dates.some(({ role, strength, corrects, passage, around, readings, mention: { from } }) => {
      if (passage === stated && role === "unknown" && SAYS.change.closes(around.before)) return true;
      if (!later.has(passage) || role === "deadline" || from.unit === "vague" || DATES.due.in(around.near))
        return false;
      const nearby =
        strength === 0 &&
        from.unit === "day" &&
        passage.statement.message !== stated.statement.message &&
        readings.some(
          ({ first }) =>
            first !== structure.writtenOn &&
            ends.some((end) => end !== first && Math.abs(daysBetween(end, first)) <= NEARBY_DAYS),
        );
      return (
        nearby ||
        (strength === 0 && corrects) ||
        (from.unit === "months" &&
          (HINTS.reshaped.closes(around.near) || HINTS.added.opens(around.following)))
      );
    })
  );
}

/** Whether something later changes or lifts the deadline of a passage, in words that give no new day. */
export function isDeadlineMoved(structure: Structure, stated: Passage): boolean {
  const moves = (clause: string): boolean =>
    (DATES.shifted.in(clause) && ofDeadline(clause)) ||
    (DATES.due.in(clause.replace(/latest|clos[a-z]+/, "")) &&
      !DATES.other.in(clause) &&
      (SAYS.voided.in(clause) || SAYS.change.in(clause)));
  return (
    (SAYS.voided.in(stated.text) && /no longer/.test(stated.text)) ||
    writtenAfter(structure, stated).some(({ text }) => changingClauses(text).some(moves))
  );
}
