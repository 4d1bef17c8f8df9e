import { daysBetween } from "@/lib/core/calendar";
import type { Dated } from "../dates/classify-dates";
import type { FigureContext } from "../dates/context";
import { inDays } from "../dates/flights";
import { hasOtherMatter, isAside } from "../dates/likely-deadline";
import { writtenAfter } from "../dates/moved";
import { describeFlight } from "../dates/read-flight";
import { isOfContract, namesAThing, strangerIn } from "../dates/subjects";
import { DATES } from "../dates/vocabulary";
import { messageOf } from "../figures/passages";
import type { RecognisedFlight } from "../recognition";
import type { Structure } from "../structure/statement";
import { countWords } from "../wording";
import { isPrompt, quotes, RIVALS_MAX, type Doubt, type Figures } from "./figure";
import {
  REACH_DAYS,
  gives,
  isAccountedFor,
  follows,
  isSaidOfUs,
  isUnexplained,
  isDateline,
  datesIn,
  isHedged,
} from "./seen-dates";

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
