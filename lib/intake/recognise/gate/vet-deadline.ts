import { Temporal } from "temporal-polyfill";
import { daysBetween } from "@/lib/core/calendar";
import type { Dated } from "../dates/classify-dates";
import type { FigureContext } from "../dates/context";
import { describeDay } from "../dates/describe-day";
import { inDays } from "../dates/flights";
import { HINTS } from "../dates/hints";
import { isAside, isForwarders } from "../dates/likely-deadline";
import { amends, writtenAfter } from "../dates/moved";
import { REQUEST } from "../dates/request-words";
import { scanDates } from "../dates/scan-dates";
import { subjectOf } from "../dates/subjects";
import { DATES } from "../dates/vocabulary";
import { messageOf, passagesOf, surroundings } from "../figures/passages";
import { untakenReplies } from "../figures/replies";
import { SAYS } from "../figures/vocabulary";
import type { Structure } from "../structure/statement";
import { isPrompt, quotes, RIVALS_MAX, type Doubt, type Figures } from "./figure";
import { GATE } from "./vocabulary";
import {
  REACH_DAYS,
  clauseOf,
  gives,
  isAccountedFor,
  follows,
  isDateline,
  datesIn,
  isHedged,
} from "./seen-dates";

function otherDays(reason: Doubt["reason"], dates: Dated[]): Doubt | undefined {
  const rivals = dates
    .slice(0, RIVALS_MAX)
    .flatMap(({ readings, span }) =>
      readings.map(({ last }) => ({ label: describeDay(last), value: last, span })),
    );
  return dates.length > 0 ? { reason, rivals } : undefined;
}

/** Whether any word of a day's sentence or labels asks for something, or sets a limit. */
function isCalledDue({ passage, corrects, mention }: Dated): boolean {
  const { label, column, text, previous, statement } = passage;
  if (statement.origin === "prose" && (corrects || mention.from.unit === "relative")) return true;
  const said = `${label} ${column} ${text} ${previous.endsWith("?") ? previous : ""}`;
  return [
    DATES.response,
    DATES.due,
    DATES.by,
    DATES.send,
    REQUEST.wish,
    REQUEST.suits,
    HINTS.handIn,
    HINTS.allowed,
  ].some((cue) => cue.in(said));
}

/** Whether a day is one that the seller put forward, and that nobody agreed to. */
function isUnanswered({ passage }: Dated, structure: Structure): boolean {
  if (untakenReplies(structure).has(passage.statement.message)) return true;
  const passages = passagesOf(structure);
  const answer = passages[passages.findIndex(({ statement }) => statement === passage.statement) + 1];
  return passage.text.endsWith("?") && GATE.proposing.in(passage.text) && !SAYS.assent.in(answer?.text ?? "");
}

/** Whether another sentence lets the seller off the deadline's weekday: "never mind Friday". */
function isLifted(own: Dated, day: string, structure: Structure): boolean {
  const { dayOfWeek } = Temporal.PlainDate.from(day);
  // Within a message, a bare weekday does not overrule a written date.
  const oldest = messageOf(own) - (own.mention.from.day ? 1 : 0);
  return passagesOf(structure).some(({ statement, text }) => {
    if (statement.message > oldest || statement === own.passage.statement || !GATE.releasing.in(text))
      return false;
    const mentions = scanDates(text);
    return mentions.some(({ from }, index) => {
      const { near } = surroundings(text, mentions, index);
      return (
        from.weekday === dayOfWeek && !from.day && GATE.releasing.in(near) && !/(?:n't|not) forget/.test(near)
      );
    });
  });
}

/** Why a deadline that was read is not safe to state. */
export function vetDeadline(found: Figures, structure: Structure, context: FigureContext): Doubt | undefined {
  const { value = null } = found.respondBy;
  const { all, unused } = datesIn(found, structure, context);
  const own = all.find((date) => quotes(found.respondBy, date.passage) && gives(date, [value]));
  if (!value || !own) return undefined;
  const message = messageOf(own);
  const later = new Set(writtenAfter(structure, own.passage));
  const rivals = unused.filter(
    (date) =>
      !date.mention.to &&
      inDays(date) &&
      !["start", "end", "flight"].includes(date.role) &&
      date.readings.some(
        ({ first }) =>
          first < (found.flight.value?.start ?? "9") &&
          Math.abs(daysBetween(value, first)) <= REACH_DAYS.deadline,
      ),
  );
  const newer = rivals.filter(
    (date) =>
      (messageOf(date) < message || (later.has(date.passage) && !isDateline(date))) &&
      (date.corrects ||
        !(
          isAccountedFor(date) ||
          (messageOf(date) < message && isAside(date)) ||
          isForwarders(date, structure, message)
        )),
  );
  const isNamed =
    own.strength === 3 ||
    DATES.response.in(clauseOf(own)) ||
    (own.strength === 2 && subjectOf(own.around.sentence) === "response");
  const peers = rivals.filter((date) => {
    const { passage, mention, around, span } = date;
    if (
      follows(date, own) &&
      (date.corrects || /\bthought\b/.test(around.near) || DATES.granted.in(around.near))
    )
      return (
        subjectOf(around.near) !== "other" &&
        !mention.from.phrase?.startsWith("within") &&
        date.passage.column === own.passage.column
      );
    if (messageOf(date) !== message || (isNamed && own.strength >= 2) || isAccountedFor(date)) return false;
    if (
      (own.corrects && (span.start < own.span.start || amends(own.passage))) ||
      (passage === own.passage && mention.from.unit === "relative")
    )
      return false;
    return (
      DATES.response.in(around.near) ||
      (!isNamed && (DATES.due.in(clauseOf(date)) || DATES.by.in(around.near)))
    );
  });
  // Deadlines are seldom brought forward without a word.
  const older = rivals.filter(
    (date) =>
      !own.corrects &&
      !isPrompt(date.passage) &&
      messageOf(date) > message &&
      date.role === "deadline" &&
      date.strength >= 2 &&
      date.readings.some(({ last }) => last > value),
  );
  return (
    otherDays("newer", newer) ??
    otherDays("rival", peers) ??
    otherDays("older", older) ??
    (isLifted(own, value, structure) ? { reason: "later" } : undefined) ??
    (own.passage.statement.prompts || isUnanswered(own, structure) ? { reason: "prompted" } : undefined) ??
    (isHedged(own) || !isCalledDue(own) ? { reason: "qualified" } : undefined)
  );
}
