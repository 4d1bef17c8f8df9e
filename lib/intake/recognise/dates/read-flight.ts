import { Temporal } from "temporal-polyfill";
import { daysBetween } from "@/lib/core/calendar";
import type { Span } from "@/lib/intake/documents/document";
import { distinct, newest, passagesOf, readingsOf, standing, type Passage } from "../figures/passages";
import { SAYS } from "../figures/vocabulary";
import type { Finding } from "../finding";
import type { RecognisedFlight } from "../recognition";
import type { Structure } from "../structure/statement";
import { classifyDates, type Dated } from "./classify-dates";
import type { FigureContext } from "./context";
import { describeDay } from "./describe-day";
import { HINTS } from "./hints";
import { lengthsOf } from "./lengths";
import { isFlightMoved } from "./moved";
import type { Duration } from "./relative-dates";
import { strangerIn } from "./subjects";
import { DATES } from "./vocabulary";

/** One way to read the flight. */
interface Flight extends RecognisedFlight {
  spans: Span[];
  doubt?: string;
  /** The length that its end was worked out from. */
  length?: Duration["length"];
}

const RIVALS_MAX = 24;
const SHORTEST_UNNAMED_DAYS = 13;
const UNCUED = "Nothing says what these dates are for.";
/** Events last days where campaigns last weeks, so a brief's one long range is its flight. */
const isLong = ({ start, end }: Flight): boolean =>
  !!start && !!end && daysBetween(start, end) >= SHORTEST_UNNAMED_DAYS;
const keyOf = ({ start, end }: RecognisedFlight): string => `${start} ${end}`;
const inDays = ({ mention: { from, to } }: Dated): boolean =>
  [from, to ?? from].some(({ unit }) => unit !== "months" && unit !== "vague");

/** Exact days say more than a quarter or a month, and those more than a season. */
function mostExact(dates: readonly Dated[]): Dated[] {
  const tests = [
    (date: Dated) => inDays(date),
    ({ mention }: Dated) =>
      mention.from.unit === "months" && (mention.to !== undefined || mention.from.year !== undefined),
    ({ mention }: Dated) => mention.from.unit === "months",
  ];
  return tests.map((test) => dates.filter(test)).find(({ length }) => length > 0) ?? [...dates];
}

function flightsOf({ readings, span, doubt, role, mention }: Dated): Flight[] {
  if (readings.length === 0)
    return [{ start: null, end: null, spans: [span], doubt: doubt ?? "It names no exact day." }];
  return readings.map(({ first, last }) => ({
    start: role === "end" ? null : first,
    end: role === "start" ? null : last,
    spans: [span],
    // "Starting in June" names no day, while "until June" is taken to mean the whole of it.
    doubt:
      doubt ??
      (role === "start" && mention.from.unit === "months" && first !== last
        ? "It names no exact day."
        : undefined),
  }));
}

/** From the first start to the last end. */
function envelope(flights: Flight[]): Flight {
  const [starts, ends] = [
    flights.flatMap(({ start }) => start ?? []).sort(),
    flights.flatMap(({ end }) => end ?? []).sort(),
  ];
  const doubt = flights.find((flight) => flight.doubt)?.doubt;
  return {
    start: starts[0] ?? null,
    end: ends.at(-1) ?? null,
    spans: flights.flatMap(({ spans }) => spans),
    doubt,
  };
}

/** The readings of the dates in one role. Bursts and a plan's lines are one flight, where rivals stay apart. */
function readingsIn(dates: readonly Dated[]): Flight[] {
  const rivals = standing(mostExact(dates));
  const flights = rivals.slice(0, RIVALS_MAX).flatMap(flightsOf);
  if (rivals.length < 2 || rivals.some(({ readings }) => readings.length !== 1))
    return distinct(flights, keyOf);
  const all = envelope(rivals.flatMap(flightsOf));
  const either = rivals.some(
    ({ around, passage }) =>
      SAYS.or.closes(around.before) || HINTS.alternative.in(`${passage.label} ${around.near}`),
  );
  const phased = rivals.every(
    ({ passage, phase }) =>
      phase || passage.column !== "" || DATES.phase.in(`${passage.label} ${passage.text}`),
  );
  const [best] = flights;
  const covers =
    best &&
    keyOf(best) === keyOf(all) &&
    rivals.every(({ strength }, index) => index === 0 || strength < 3 || phased);
  if (covers && !either) return [best];
  return phased && !either ? [all] : distinct(flights, keyOf);
}

function lasting(flight: Flight, length: Duration["length"]): Flight {
  if (!flight.start && flight.end)
    return {
      ...flight,
      start: Temporal.PlainDate.from(flight.end).add({ days: 1 }).subtract(length).toString(),
    };
  if (!flight.start) return flight;
  return {
    ...flight,
    length,
    end: Temporal.PlainDate.from(flight.start).add(length).subtract({ days: 1 }).toString(),
  };
}

function paired(starts: Flight[], ends: Flight[]): Flight[] {
  const pairs = starts.flatMap((from) =>
    ends.map((to) => ({
      start: from.start,
      end: to.end,
      spans: [...from.spans, ...to.spans],
      doubt: from.doubt ?? to.doubt,
    })),
  );
  const possible = pairs.filter(({ start, end }) => !start || !end || start <= end);
  return possible.length > 0
    ? possible
    : pairs.map((pair) => ({ ...pair, doubt: "It ends before it starts." }));
}

/** What one message says, on top of what the older ones left. */
function flightsIn(message: readonly Dated[], older: () => Flight[], passages: readonly Passage[]): Flight[] {
  const exact = message.some(inDays)
    ? message.filter(
        (date) => inDays(date) || date.role === "end" || (date.role === "start" && date.strength >= 2),
      )
    : message;
  const inRole = (role: Dated["role"]): Dated[] => exact.filter((date) => date.role === role);
  const strongest = (dates: Dated[]): number =>
    dates.reduce((most, { strength, corrects }) => Math.max(most, corrects ? 4 : strength), 0);
  const [wholes, from, to] = [inRole("flight"), inRole("start"), inRole("end")];
  const [whole, starts, ends] = [wholes, from, to].map(readingsIn) as [Flight[], Flight[], Flight[]];

  const amended = strongest([...from, ...to]) === 4 && strongest(wholes) < 4;
  if (whole.length > 0 && !amended) {
    const apart =
      from.length > 0 &&
      to.length > 0 &&
      Math.min(strongest(from), strongest(to)) >= Math.min(2, strongest(wholes));
    const elsewhere =
      strongest(from) >= strongest(wholes) &&
      starts.some(({ start }) => whole.every((each) => each.start !== start));
    const endsElsewhere = to.some(
      ({ strength, span, readings: [day] }) =>
        strength >= strongest(wholes) &&
        whole.every(
          ({ start, end, spans }) =>
            day && day.last !== end && day.last > (start ?? "") && span.start > (spans[0]?.start ?? 0),
        ),
    );
    if (!apart)
      return elsewhere ? [...starts, ...whole] : endsElsewhere ? [...whole, ...paired(whole, ends)] : whole;
    const both = paired(starts, ends);
    const weaker = strongest(from) - strongest(wholes);
    return weaker > 0 ? both : weaker < 0 ? whole : distinct([...whole, ...both], keyOf);
  }
  if (starts.length > 0 && ends.length > 0) return paired(starts, ends);
  if (from.length > 1 && starts.length === 1 && from.every(({ passage }) => passage === from[0]?.passage))
    return starts.map((start) => ({ ...start, doubt: "It gives several starts." }));
  const lengths = lengthsOf(standing(mostExact(from))[0], passages);
  if (lengths.length > 0) return starts.flatMap((start) => lengths.map((length) => lasting(start, length)));
  const before = whole.length > 0 ? whole : older();
  const leading = before.length === 0 ? lengthsOf(standing(mostExact(to))[0], passages) : [];
  if (leading.length > 0) return ends.flatMap((end) => leading.map((length) => lasting(end, length)));
  if (before.length === 0) return [...starts, ...ends];
  if (starts.length === 0) return paired(before, ends);
  return before.flatMap((old) =>
    old.length ? starts.map((start) => lasting(start, old.length ?? {})) : paired(starts, [old]),
  );
}

function describe({ start, end }: RecognisedFlight): string {
  if (start && end) return `${describeDay(start)} to ${describeDay(end)}`;
  return start ? `From ${describeDay(start)}` : `Until ${describeDay(end ?? "")}`;
}

/** When the campaign runs, as the newest message that speaks of it leaves it. */
export function readFlight(structure: Structure, context: FigureContext): Finding<RecognisedFlight> {
  const passages = passagesOf(structure);
  const dates = classifyDates(structure, context);
  const ofFlight = dates.filter(({ role }) => role !== "deadline" && role !== "unknown");
  // A season or a bare month is often only colour, so it needs a clear cue.
  const cued = ofFlight.filter(
    ({ strength, mention: { from, to } }) =>
      strength >= (from.unit === "vague" ? 2 : 1) && (from.unit !== "relative" || to || strength >= 2),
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
    const uncued = ofFlight.filter(
      (date) =>
        date.readings.length > 0 &&
        (date.mention.to ? true : (date.mention.from.count ?? 1) > 1 && date.mention.from.year !== undefined),
    );
    flights = uncued
      .slice(0, RIVALS_MAX)
      .flatMap((date) =>
        flightsOf(date).map((flight) =>
          isLong(flight) && !strangerIn(date.around.near) ? flight : { ...flight, doubt: UNCUED },
        ),
      );
  }
  const stated = newest(weighed)[0]?.passage;
  const moved =
    stated !== undefined &&
    isFlightMoved(
      structure,
      stated,
      dates,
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
          (date.passage.statement.paragraph === paragraph &&
            (date.readings[0]?.first ?? "") > (flight.start ?? "9"))),
    );
  const top = newest(weighed);
  const disputed =
    !top.some(({ strength, corrects }) => strength >= 2 || corrects) && weighed.length > top.length
      ? read(
          weighed.filter((date) => !top.includes(date)),
          1,
        )
      : [];
  flights = distinct([...flights, ...disputed], keyOf);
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
  const doubt = moved
    ? "A later message moves it."
    : partial || hinted
      ? "Only one end of it is clear."
      : slight
        ? UNCUED
        : flight.doubt;
  const due = dates
    .filter(({ role, strength }) => role === "deadline" && strength >= 2)
    .flatMap(({ readings }) => readings);
  const over = due.length > 0 && due.every(({ first }) => first > (flight.end ?? first));
  if (flights.length === 1 && !doubt && !over)
    return { value: { start: flight.start, end: flight.end }, span, also };

  const readings = flights.flatMap(({ start, end, spans: [at] }) =>
    at && (start || end) ? [{ label: describe({ start, end }), value: { start, end }, span: at }] : [],
  );
  const text = `When does the campaign run? ${doubt ?? "The document can be read in more than one way."}`;
  return { span, question: { field: "flight", text, readings: readingsOf(structure, readings) } };
}
