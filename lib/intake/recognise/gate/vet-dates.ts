import { daysBetween } from "@/lib/core/calendar";
import { classifyDates, type Dated } from "../dates/classify-dates";
import type { FigureContext } from "../dates/context";
import { describeDay } from "../dates/describe-day";
import { inDays } from "../dates/flights";
import { HINTS } from "../dates/hints";
import { hasOtherMatter, isAside, isForwarders } from "../dates/likely-deadline";
import { amends, writtenAfter } from "../dates/moved";
import { describeFlight } from "../dates/read-flight";
import { REQUEST } from "../dates/request-words";
import { isOfContract, namesAThing, strangerIn, subjectOf } from "../dates/subjects";
import { DATES } from "../dates/vocabulary";
import { passagesOf } from "../figures/passages";
import { untakenReplies } from "../figures/replies";
import { SAYS } from "../figures/vocabulary";
import type { RecognisedFlight } from "../recognition";
import type { Structure } from "../structure/statement";
import { countWords } from "../wording";
import { isPrompt, messageOf, quotes, RIVALS_MAX, type Doubt, type Figures } from "./figure";
import { GATE } from "./vocabulary";

/** How far a day may lie from a deadline, before a flight or after one, and still be meant in its place. */
const REACH_DAYS = { deadline: 30, before: 35, after: 90 };

const clauseOf = ({ passage, around }: Dated): string => `${passage.label} ${around.near} ${around.after}`;
const gives = ({ readings }: Dated, days: readonly (string | null)[]): boolean =>
  readings.some(({ first, last }) => days.includes(first) || days.includes(last));

/** Whether a date's own label or clause names what else it is for. */
function isAccountedFor(date: Dated): boolean {
  const clause = clauseOf(date);
  return (
    DATES.other.in(`${clause} ${date.passage.column}`) ||
    subjectOf(clause) === "other" ||
    HINTS.absent.in(clause)
  );
}

const follows = (date: Dated, own: Dated): boolean =>
  messageOf(date) === messageOf(own) &&
  date.passage.statement.value.start > own.passage.statement.value.start;

/** Whether a date's clause is of the buyer, of the advertising or of nothing else. */
function isSaidOfUs({ around: { near, after } }: Dated): boolean {
  return (
    countWords(`${near} ${after}`) <= 2 || [GATE.party, DATES.media, DATES.flight].some((cue) => cue.in(near))
  );
}

/** Whether a date has no label, and no words of its own for something else. */
const isUnexplained = ({ passage, around }: Dated): boolean =>
  passage.label === "" &&
  (!hasOtherMatter(around.near) || GATE.party.in(around.near) || HINTS.advertising.in(around.near));

/** The day in "Addendum 1, 12 May" is the addendum's own. */
const isDateline = ({ passage, around }: Dated): boolean =>
  amends(passage) && passage.label === "" && countWords(around.sentence) <= 4;

/** Every date, whatever it was put down to, and those still to come that are in neither answer. */
function datesIn(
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

function isHedged({ around, passage }: Dated): boolean {
  return GATE.hedging.in(
    `${around.near} ${around.following} ${SAYS.anaphor.opens(passage.next) ? passage.next : ""}`,
  );
}

/** The flight that other dates would give: a stretch in its place, and a day in that of its nearer end. */
function otherFlights(
  reason: Doubt["reason"],
  dates: Dated[],
  { start, end }: RecognisedFlight,
): Doubt | undefined {
  const rivals = dates.slice(0, RIVALS_MAX).flatMap(({ readings, span }) =>
    readings.map(({ first, last }) => {
      const isEnd = start && daysBetween(start, first) > (end ? daysBetween(first, end) : 0);
      const value =
        first !== last ? { start: first, end: last } : isEnd ? { start, end: last } : { start: first, end };
      return { label: describeFlight(value), value, span };
    }),
  );
  return dates.length > 0 ? { reason, rivals } : undefined;
}

/** Why a flight that was read is not safe to state. */
export function vetFlight(found: Figures, structure: Structure, context: FigureContext): Doubt | undefined {
  const { value } = found.flight;
  const { start = null, end = null } = value ?? {};
  const { all, unused } = datesIn(found, structure, context);
  const own = all.filter((date) => quotes(found.flight, date.passage) && gives(date, [start, end]));
  const [first] = own;
  if (!value || !first) return undefined;
  const [newest, oldest] = [Math.min(...own.map(messageOf)), Math.max(...own.map(messageOf))];
  const strength = Math.max(...own.map((date) => date.strength));
  const { value: due = "", question } = found.respondBy;
  // A day that is offered as the deadline is not also an end of the flight, if it lies well before it.
  const asked =
    question?.readings.flatMap(({ value: day }) =>
      typeof day === "string" && daysBetween(day, start ?? day) > 7 ? day : [],
    ) ?? [];
  // Nor is one that lies nearer to the deadline than to the flight, with no word for a start.
  const isOfPitch = ({ mention, readings: [day], role, passage }: Dated): boolean =>
    !!day &&
    !!start &&
    !mention.to &&
    role === "unknown" &&
    !DATES.flight.in(passage.text) &&
    (due === ""
      ? mention.from.unit === "relative" && !mention.from.day && daysBetween(day.first, start) > 14
      : 2 * daysBetween(due, day.first) < daysBetween(day.first, start));
  const rivals = unused.filter(
    (date) =>
      !own.includes(date) &&
      !isOfPitch(date) &&
      date.role !== "deadline" &&
      date.readings.some(({ last }) => last > due && !asked.includes(last)),
  );
  const isNear = ({ readings }: Dated): boolean =>
    readings.some(
      ({ first, last }) =>
        daysBetween(last, start ?? end ?? last) < REACH_DAYS.before &&
        daysBetween(end ?? start ?? first, first) < REACH_DAYS.after,
    );
  // A note that covers an attachment was written with it, so what it says of other things changes nothing.
  const isCover = structure.messages[newest + 1]?.from === "";
  const isAttached = structure.messages[newest]?.from === "";
  const later = new Set(
    writtenAfter(structure, first.passage).filter((passage) => messageOf({ passage }) === newest),
  );
  const newer = rivals.filter(
    (date) =>
      (messageOf(date) < oldest || (later.has(date.passage) && !isDateline(date))) &&
      isNear(date) &&
      (date.corrects ||
        (inDays(date) &&
          !isAccountedFor(date) &&
          !(isAttached && (strangerIn(date.around.near) || isAside(date))))),
  );
  const peers = rivals.filter((date) => {
    const { mention, passage, around, readings } = date;
    const isOutside = readings.some(({ first, last }) => first < (start ?? "") || last > (end ?? "9"));
    if (messageOf(date) !== newest || !inDays(date) || !isOutside || isAccountedFor(date)) return false;
    if (!mention.to)
      return (
        own.some((each) => each.passage === passage) &&
        isNear(date) &&
        countWords(`${around.near} ${around.after}`) <= 3 &&
        !(around.near.startsWith("(") && hasOtherMatter(around.near))
      );
    const isOurs =
      (strength < 2 && !(namesAThing(around.near) && DATES.media.in(first.around.sentence))) ||
      DATES.media.in(around.near) ||
      DATES.flight.in(around.near);
    return (
      strength < 3 &&
      passage.label === "" &&
      !(strength === 2 && isOfContract("", passage.text)) &&
      !strangerIn(around.near) &&
      isOurs
    );
  });
  // Further down a message, a day near either end may be an afterthought, or a reply that was not told apart.
  const afterthoughts = rivals.filter(
    (date) =>
      follows(date, own.at(-1) ?? first) &&
      inDays(date) &&
      !date.mention.to &&
      isNear(date) &&
      !(
        strength === 3 &&
        !date.corrects &&
        date.passage.statement.origin === "table" &&
        date.strength < 3 &&
        namesAThing(date.around.near)
      ) &&
      (date.corrects ||
        (strength < 2 && isUnexplained(date)) ||
        DATES.start.in(date.around.near) ||
        DATES.end.in(date.around.near)) &&
      !isAccountedFor(date) &&
      !DATES.response.in(date.around.near) &&
      (date.corrects || strangerIn(date.around.near) !== "stranger") &&
      isSaidOfUs(date),
  );
  // A labelled flight gives way only to a change, and half a flight is not all that its sentence says.
  const isRevised = own.some((date) => date.corrects || date.strength === 3) || (newest === 0 && !isCover);
  const namesakes = rivals.filter(
    (date) =>
      (date.role === "flight" &&
        date.strength === 3 &&
        inDays(date) &&
        !isRevised &&
        !date.phase &&
        messageOf(date) !== newest) ||
      (!(start && end) &&
        own.some(({ passage }) => passage === date.passage) &&
        !isAccountedFor(date) &&
        isSaidOfUs(date)),
  );
  // A flight seldom lasts one day or starts "today", and its end is not followed by "to".
  const isMiscounted = start
    ? (start === end && strength < 3) || (start === first.writtenOn && first.mention.from.unit === "relative")
    : DATES.to.opens(first.around.following);
  // The question that opens a thread is the buyer's request.
  const opensThread =
    !first.passage.statement.prompts &&
    DATES.send.in(first.passage.text) &&
    messageOf(first) >= structure.messages.length - 2;
  // One label has two days for the same end.
  const twins = all.filter(
    (date) =>
      date.strength === 3 &&
      date.readings.some(({ last }) => last > due) &&
      (date.role === "start" || date.role === "end") &&
      !gives(date, [start, end]) &&
      own.some(
        ({ role, passage }) =>
          role === date.role && passage.statement.label?.start === date.passage.statement.label?.start,
      ),
  );
  return (
    otherFlights("newer", newer, value) ??
    otherFlights("rival", [...peers, ...afterthoughts, ...namesakes, ...twins], value) ??
    (isPrompt(first.passage) && !opensThread ? { reason: "prompted" } : undefined) ??
    (own.some(isHedged) || isMiscounted ? { reason: "qualified" } : undefined)
  );
}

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
    (own.passage.statement.prompts || isUnanswered(own, structure) ? { reason: "prompted" } : undefined) ??
    (isHedged(own) || !isCalledDue(own) ? { reason: "qualified" } : undefined)
  );
}
