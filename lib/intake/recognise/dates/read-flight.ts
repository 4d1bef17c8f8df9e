import { distinct, newest, passagesOf, readingsOf } from "../figures/passages";
import { isUnendorsed } from "../figures/replies";
import type { Finding } from "../finding";
import type { RecognisedFlight } from "../recognition";
import type { Structure } from "../structure/statement";
import { countWords } from "../wording";
import { classifyDates, type Dated } from "./classify-dates";
import type { FigureContext } from "./context";
import { describeDay } from "./describe-day";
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
import { isFlightMoved } from "./moved";
import { MOVES } from "./moves";
import { flightsDrawnOut, flightsPassedOver } from "./passed-over";
import { durationsIn } from "./relative-dates";
import { strangerIn, tellsOfAThing } from "./subjects";
import { DATES } from "./vocabulary";

const ENDS_WITH_AN_EVENT =
  /\b(?:when|once|until) the (?:[a-z]+ ){1,3}(?:ends|closes|opens|finishes|is over)\b/;
const STARTS_EARLIER =
  /\b(?:teasers?|ads|activity) (?:[a-z]+ ){0,2}(?:start|begin|run)[a-z]* (?:[a-z\d]+ ){0,3}(?:days|weeks?|fortnight) (?:earlier|before|ahead)/;
const UNCUED = "Nothing says what these dates are for.";

/** Whether a newer message's date replaces the older ones, and is no aside or addition to them. */
function overrules(date: Dated): boolean {
  const { strength, corrects, around, mention } = date;
  const isPart = mention.to && (MOVES.added.in(around.sentence) || !flightsOf(date).some(isLong));
  return corrects || (strength >= 2 && !isPart);
}

export function describeFlight({ start, end }: RecognisedFlight): string {
  if (start && end) return `${describeDay(start)} to ${describeDay(end)}`;
  return start ? `From ${describeDay(start)}` : `Until ${describeDay(end ?? "")}`;
}

/** Whether something that was not read as the end of a start's flight could be: a length, or a later day. */
function mayEnd(start: Dated | undefined, dates: readonly Dated[]): boolean {
  if (!start) return false;
  const { passage, mention, readings } = start;
  const rest = passage.text.slice(mention.end, mention.end + 60);
  if (ENDS_WITH_AN_EVENT.test(rest)) return true;
  const [length] = durationsIn(rest);
  if (
    length &&
    !length.length.days &&
    countWords(rest.slice(0, length.start)) <= 3 &&
    !HINTS.offset.opens(rest.slice(length.end))
  )
    return true;
  return dates.some(
    (date) =>
      date.strength === 0 &&
      (date.readings[0]?.first ?? "") > (readings[0]?.first ?? "9") &&
      ((date.passage === passage && DATES.end.in(date.around.near)) ||
        (date.role !== "other" &&
          inDays(date) &&
          DATES.flight.in(`${date.passage.label} ${date.around.near}`))),
  );
}

/** When the campaign runs, as the newest message that speaks of it leaves it. */
export function readFlight(structure: Structure, context: FigureContext): Finding<RecognisedFlight> {
  const passages = passagesOf(structure);
  const { dates, others } = classifyDates(structure, context);
  const clear = dates.some(({ role, strength }) => role === "flight" && strength >= 2);
  const ofFlight = dates.filter(
    (date) => date.role !== "deadline" && date.role !== "unknown" && !(clear && isLooseStart(date)),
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
    const uncued = ofFlight.filter(
      (date) =>
        date.readings.length > 0 &&
        (date.mention.to ? true : (date.mention.from.count ?? 1) > 1 && date.mention.from.year !== undefined),
    );
    const ours = uncued.filter(({ around }) => !strangerIn(around.near));
    flights = (ours.length > 0 ? ours : uncued)
      .slice(0, RIVALS_MAX)
      .flatMap((date) =>
        flightsOf(date).map((flight) =>
          isLong(flight) && !strangerIn(date.around.near) && !tellsOfAThing(date.around.near)
            ? flight
            : { ...flight, doubt: UNCUED },
        ),
      );
  }
  const stated = newest(weighed)[0]?.passage;
  const source = stated ?? dates.find(({ span }) => span === flights[0]?.spans[0])?.passage;
  const moved =
    source !== undefined &&
    isFlightMoved(
      structure,
      source,
      [...dates, ...others],
      flights.flatMap(({ start, end }) => [start ?? [], end ?? []].flat()),
    );
  const [flight] = flights;
  if (!flight) return {};
  const [span, ...also] = distinct(flight.spans, ({ start }) => `${start}`).slice(0, 6);
  const paragraph = weighed.find((date) => date.span === span)?.passage.statement.paragraph;
  // Another date in the same sentence, or a later one in the paragraph, may well be the end that is missing.
  const partial =
    (!flight.start || !flight.end) &&
    dates.some(
      (date) =>
        date.strength === 0 &&
        inDays(date) &&
        (date.span.start === span?.start ||
          (date.role === "flight" && date.mention.to !== undefined && !strangerIn(date.around.near)) ||
          (date.passage.statement.paragraph === paragraph &&
            (date.readings[0]?.first ?? "") > (flight.start ?? "9"))),
    );
  const unended =
    !flight.end &&
    mayEnd(
      weighed.find((date) => date.span === span),
      [...dates, ...others],
    );
  const top = newest(weighed);
  const disputed =
    !top.some((date) => overrules(date) && !isUnendorsed(structure, date.passage)) &&
    weighed.length > top.length
      ? read(
          weighed.filter((date) => !top.includes(date)),
          1,
        )
      : [];
  const passed =
    stated && !top.some(({ corrects }) => corrects)
      ? [
          ...flightsPassedOver(flight, stated.statement.message, [...dates, ...others]),
          ...flightsDrawnOut(flight, stated.statement.message, dates),
        ]
      : [];
  flights = distinct([...flights, ...disputed, ...passed], keyOf);
  // A few days that are only hinted at are more likely an event or a step of the pitch.
  const slight =
    top.every(({ strength, corrects }) => strength < 2 && !corrects) &&
    !isLong(flight) &&
    dates.some(
      (date) =>
        date.role === "unknown" && inDays(date) && (date.readings[0]?.first ?? "") > (flight.end ?? "9"),
    );
  const hinted =
    !flight.start &&
    top.every(({ strength, passage }) => strength < 2 || (strength < 3 && !DATES.flight.in(passage.text)));
  const outranked =
    (!flight.start || !flight.end) &&
    top.some((date) => date.strength >= 2 && date.role === "flight") &&
    top.every(
      (date) => !inDays(date) || date.strength < 2 || (date.strength === 2 && !!strangerIn(date.around.near)),
    );
  // However it was judged, a later stretch in a sentence about bursts may be one of them.
  const goesOn = [...dates, ...others].some(
    (date) =>
      date.passage === stated &&
      DATES.phase.in(stated.text) &&
      flightsOf(date).some((later) => isLong(later) && (later.start ?? "") > (flight.end ?? "9")),
  );
  const ledIn = stated !== undefined && STARTS_EARLIER.test(`${stated.text} ${stated.next}`);
  const inSpells =
    flight.length !== undefined &&
    durationsIn(stated?.text ?? "").length > 1 &&
    /\bthen\b|\boff\b|followed by/.test(stated?.text ?? "");
  const doubt = moved
    ? "A later message moves it."
    : partial || unended || hinted || outranked || goesOn || ledIn || inSpells
      ? "Only one end of it is clear."
      : slight
        ? UNCUED
        : flight.doubt;
  const due = dates
    .filter(({ role, strength }) => role === "deadline" && strength >= 2)
    .flatMap(({ readings }) => readings);
  // A proposal is not due after the end, and seldom after the start, which then needs a label to be believed.
  const latest = top.some(({ strength }) => strength === 3) ? flight.end : (flight.start ?? flight.end);
  const over = due.length > 0 && due.every(({ first }) => first > (latest ?? first));
  if (flights.length === 1 && !doubt && !over)
    return { value: { start: flight.start, end: flight.end }, span, also };

  const readings = flights.flatMap(({ start, end, spans: [at] }) =>
    at && (start || end) ? [{ label: describeFlight({ start, end }), value: { start, end }, span: at }] : [],
  );
  const text = `When does the campaign run? ${doubt ?? "The document can be read in more than one way."}`;
  return { span, question: { field: "flight", text, readings: readingsOf(structure, readings) } };
}
