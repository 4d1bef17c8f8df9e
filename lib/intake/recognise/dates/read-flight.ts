import { daysBetween } from "@/lib/core/calendar";
import { namedChannels } from "../facts/read-channels";
import { OPEN_DOUBTS } from "../figures/open-doubts";
import { distinct, newest, passagesOf, readingsOf } from "../figures/passages";
import { isUnendorsed } from "../figures/replies";
import { SAYS } from "../figures/vocabulary";
import type { Finding } from "../finding";
import type { RecognisedFlight } from "../recognition";
import type { Structure } from "../structure/statement";
import { classifyDates, type Dated } from "./classify-dates";
import type { FigureContext } from "./context";
import { describeDay } from "./describe-day";
import { doubtAboutFlight } from "./doubt-flight";
import {
  flightsIn,
  flightsOf,
  inDays,
  isLong,
  isLooseStart,
  keyOf,
  mostExact,
  RIVALS_MAX,
  type Flight,
} from "./flights";
import { HINTS } from "./hints";
import { WISH } from "./judge-clause";
import { isFlightMoved, writtenAfter } from "./moved";
import { MOVES } from "./moves";
import { flightsDrawnOut, flightsPassedOver } from "./passed-over";
import type { Period } from "./resolve-dates";
import { shiftedFlight, shiftOfDeadline } from "./shifts";
import { isOfContract, namesAThing, strangerIn, subjectOf } from "./subjects";
import { DATES } from "./vocabulary";

const BYGONE_DAYS = 120;

/** The clause has a subject, and it is neither the advertising nor the buyer. */
const isOfAThing = (near: string): boolean =>
  /^(?:the|our|their) [a-z ]{3,30}? (?:is|are|will be) /.test(near) &&
  namesAThing(near) &&
  !DATES.period.in(near) &&
  !HINTS.ours.in(near);

/** Whether a newer message's date replaces the older ones, and is no aside or addition to them. */
function overrules(date: Dated): boolean {
  const { strength, corrects, around, mention } = date;
  const isPart = mention.to && (MOVES.added.in(around.sentence) || !flightsOf(date).some(isLong));
  return corrects || (strength >= 2 && !isPart);
}

/** Less the dates that began long before the deadline or the day of writing, such as last year's, where there are later ones. */
function withoutBygones(dates: Dated[], due: readonly Period[]): Dated[] {
  const isBygone = ({ readings: [day], writtenOn }: Dated): boolean => {
    const now = writtenOn ?? due[0]?.first;
    return !!day && !!now && daysBetween(day.first, now) > BYGONE_DAYS;
  };
  const current = new Set(dates.filter((date) => inDays(date) && !isBygone(date)).map(({ role }) => role));
  return dates.filter(
    (date) =>
      !isBygone(date) || !(current.has(date.role) || (date.role === "flight" && current.has("start"))),
  );
}

/** A range that was put down to something far back in its sentence, or to its heading, though its own clause names nothing. */
function isUnclaimed(date: Dated): boolean {
  const { passage, around, mention } = date;
  const [own, said] = [`${passage.label} ${passage.column} ${around.near} ${around.after}`, passage.text];
  return (
    mention.to !== undefined &&
    !subjectOf(own) &&
    ![SAYS.negation, HINTS.weighted, HINTS.absent].some((cue) => cue.in(own)) &&
    !HINTS.elsewhere.in(said) &&
    !HINTS.optional.in(said) &&
    passage.statement.role === "body" &&
    DATES.other.last(around.sentence) < DATES.media.last(around.sentence) &&
    (HINTS.advertising.in(said) ||
      (DATES.media.in(said) && WISH.test(said)) ||
      (around.near.trim() === "," && namedChannels(said).length > 0))
  );
}

export function describeFlight({ start, end }: RecognisedFlight): string {
  if (start && end) return `${describeDay(start)} to ${describeDay(end)}`;
  return start ? `From ${describeDay(start)}` : `Until ${describeDay(end ?? "")}`;
}

/** When the campaign runs, as the newest message that speaks of it leaves it. */
export function readFlight(structure: Structure, context: FigureContext): Finding<RecognisedFlight> {
  const passages = passagesOf(structure);
  const { dates, others } = classifyDates(structure, context);
  const clear = dates.some(({ role, strength }) => role === "flight" && strength >= 2);
  const claimed = dates.some(
    ({ role, strength, passage }) => role === "flight" && strength > 0 && HINTS.advertising.in(passage.text),
  );
  const ended = new Set(dates.flatMap(({ role, passage }) => (role === "end" ? passage : [])));
  const due = dates
    .filter(({ role, strength }) => role === "deadline" && strength >= 2)
    .flatMap(({ readings }) => readings);
  const ofFlight = withoutBygones(
    dates.filter(
      (date) =>
        date.role !== "deadline" &&
        date.role !== "unknown" &&
        !(clear && isLooseStart(date) && !ended.has(date.passage)) &&
        // The day on which a contract starts says less than any stretch that is said to be the advertising's.
        !(claimed && date.role === "start" && isOfContract(date.passage.label, date.passage.text)),
    ),
    due,
  );
  // A season or a bare month is often only colour, so it needs a clear cue.
  const hasRange = ofFlight.some(
    (date) => date.role === "flight" && inDays(date) && flightsOf(date).some(isLong),
  );
  const cued = ofFlight.filter(({ strength, corrects, mention: { from, to } }) => {
    // "Our winter campaign" does not outrank a range of days, however bare.
    if (hasRange && from.unit === "vague" && strength < 3 && !corrects) return false;
    const isColour =
      from.unit === "vague" ||
      (hasRange && from.unit === "months" && !to && !corrects && (from.count ?? 1) === 1);
    return strength >= (isColour ? 2 : 1) && (from.unit !== "relative" || to || strength >= 2);
  });
  // A reply that gives one end builds on the brief's range, however bare that is.
  const isEdge = ({ role }: Dated): boolean => role === "start" || role === "end";
  const [reply] = newest(cued);
  if (reply && cued.every((date) => date.role !== "flight") && newest(cued).every(isEdge))
    cued.push(
      ...ofFlight.filter(
        (date) =>
          date.passage.statement.message > reply.passage.statement.message &&
          inDays(date) &&
          flightsOf(date).some(isLong) &&
          !strangerIn(date.around.near),
      ),
    );
  const inBody = cued.filter(({ passage }) => passage.statement.role !== "header");
  const usable = inBody.length > 0 ? inBody : cued;
  // A cover note's "summer campaign" or "Q3 brief" does not overrule the days in its attachment.
  const exact = usable.filter(
    (date) => inDays(date) || (date.corrects && date.mention.from.unit !== "vague") || usable.length > 200,
  );
  const messages = new Set(exact.map(({ passage }) => passage.statement.message));
  const weighed =
    exact.length > 0
      ? usable.filter(({ passage }) => messages.has(passage.statement.message))
      : mostExact(usable);
  const read = (left: readonly Dated[], depth: number): Flight[] => {
    const message = new Set(newest(left));
    if (message.size === 0 || depth > 8) return [];
    const older = (): Flight[] =>
      read(
        left.filter((date) => !message.has(date)),
        depth + 1,
      );
    return flightsIn([...message], older, passages).slice(0, RIVALS_MAX);
  };
  let flights = read(weighed, 0);

  if (flights.length === 0) {
    const unclaimed = others.filter((date) => isUnclaimed(date) && flightsOf(date).some(isLong));
    const uncued = (
      ofFlight.some(({ mention }) => mention.to) ? ofFlight : [...ofFlight, ...unclaimed]
    ).filter(
      (date) =>
        date.readings.length > 0 &&
        (date.mention.to ? true : (date.mention.from.count ?? 1) > 1 && date.mention.from.year !== undefined),
    );
    const ours = uncued.filter(({ around }) => !strangerIn(around.near));
    flights = (ours.length > 0 ? ours : uncued)
      .slice(0, RIVALS_MAX)
      .flatMap((date) =>
        flightsOf(date).map((flight) =>
          isLong(flight) && !strangerIn(date.around.near) && !isOfAThing(date.around.near)
            ? flight
            : { ...flight, doubt: OPEN_DOUBTS.uncuedDates },
        ),
      );
  }
  const stated = newest(weighed)[0]?.passage;
  const source = stated ?? dates.find(({ span }) => span === flights[0]?.spans[0])?.passage;
  const [flight] = flights;
  if (!flight) return {};
  const later = source ? writtenAfter(structure, source) : [];
  const shifted = source && shiftedFlight(flight, later);
  const moved =
    source !== undefined &&
    isFlightMoved(
      structure,
      source,
      [...dates, ...others],
      flights.flatMap(({ start, end }) => [start ?? [], end ?? []].flat()),
      (shifted ?? shiftOfDeadline(later))?.passage,
    );
  const [span, ...also] = distinct(flight.spans, ({ start }) => `${start}`).slice(0, 6);
  const top = newest(weighed);
  const disputed =
    !top.some((date) => overrules(date) && !isUnendorsed(structure, date.passage)) &&
    weighed.length > top.length
      ? read(
          weighed.filter((date) => !top.includes(date)),
          1,
        ).filter(({ end }) => !end || end >= (top[0]?.writtenOn ?? ""))
      : [];
  const passed =
    stated && !top.some(({ corrects }) => corrects)
      ? [
          ...flightsPassedOver(flight, stated.statement.message, [...dates, ...others]),
          ...flightsDrawnOut(flight, stated.statement.message, dates),
        ]
      : [];
  flights = distinct([...flights, ...disputed, ...passed], keyOf);
  const doubt = moved
    ? "A later message moves it."
    : (doubtAboutFlight(flight, weighed, { dates, others }) ?? flight.doubt);
  // A proposal is not due after the end, and seldom after the start, which then needs a label to be believed.
  const latest = top.some(({ strength }) => strength === 3) ? flight.end : (flight.start ?? flight.end);
  const over = due.length > 0 && due.every(({ first }) => first > (latest ?? first));
  if (flights.length === 1 && !doubt && !over)
    return shifted
      ? { value: shifted.value, span: shifted.passage.statement.value, also: [span ?? [], also].flat() }
      : { value: { start: flight.start, end: flight.end }, span, also };

  const readings = flights.flatMap(({ start, end, spans: [at] }) =>
    at && (start || end) ? [{ label: describeFlight({ start, end }), value: { start, end }, span: at }] : [],
  );
  const text = `When does the campaign run? ${doubt ?? OPEN_DOUBTS.readings}`;
  return { span, question: { field: "flight", text, readings: readingsOf(structure, readings) } };
}
