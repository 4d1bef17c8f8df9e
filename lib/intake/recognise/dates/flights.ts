import { Temporal } from "temporal-polyfill";
import { daysBetween } from "@/lib/core/calendar";
import type { Span } from "@/lib/intake/documents/document";
import { distinct, standing, type Passage } from "../figures/passages";
import { SAYS } from "../figures/vocabulary";
import type { RecognisedFlight } from "../recognition";
import type { Dated } from "./classify-dates";
import { HINTS } from "./hints";
import { lengthsOf } from "./lengths";
import { MOVES } from "./moves";
import type { Duration } from "./relative-dates";
import { DATES } from "./vocabulary";

/** One way to read the flight. */
export interface Flight extends RecognisedFlight {
  spans: Span[];
  doubt?: string;
  /** The length that its end was worked out from. */
  length?: Duration["length"];
}

export const RIVALS_MAX = 24;
const SHORTEST_UNNAMED_DAYS = 13;
/** Events last days where campaigns last weeks, so a brief's one long range is its flight. */
export const isLong = ({ start, end }: Flight): boolean =>
  !!start && !!end && daysBetween(start, end) >= SHORTEST_UNNAMED_DAYS;
export const keyOf = ({ start, end }: RecognisedFlight): string => `${start} ${end}`;
export const inDays = ({ mention: { from, to } }: Dated): boolean =>
  [from, to ?? from].some(({ unit }) => unit !== "months" && unit !== "vague");

/** "From 18 January" in a sentence with no word of advertising could start anything. */
export const isLooseStart = ({ role, strength, corrects, passage: { label, text } }: Dated): boolean =>
  role === "start" &&
  strength === 1 &&
  !corrects &&
  !DATES.media.in(`${label} ${text}`) &&
  !DATES.start.in(SAYS.from.strip(text));

/** Exact days say more than a quarter or a month, and those more than a season. */
export function mostExact(dates: readonly Dated[]): Dated[] {
  const tests = [
    (date: Dated) => inDays(date),
    ({ mention }: Dated) =>
      mention.from.unit === "months" && (mention.to !== undefined || mention.from.year !== undefined),
    ({ mention }: Dated) => mention.from.unit === "months",
  ];
  return tests.map((test) => dates.filter(test)).find(({ length }) => length > 0) ?? [...dates];
}

export function flightsOf({ readings, span, doubt, role, mention }: Dated): Flight[] {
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
  const cued = standing(mostExact(dates));
  // The dates of a sale or a contract are the flight only where nothing else could be.
  const direct = cued.filter(
    ({ passage, strength, corrects, phase }) =>
      (strength > 1 || !HINTS.indirect.in(passage.label)) &&
      // Nor does a table's row that is about something else contest a column of starts or ends.
      !(
        strength === 2 &&
        cued[0]?.strength === 3 &&
        !corrects &&
        !phase &&
        passage.statement.origin === "table" &&
        !DATES.flight.in(`${passage.label} ${passage.text}`)
      ),
  );
  const rivals = direct.length > 0 ? direct : cued;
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
      phase ||
      (passage.column !== "" && passage.column === rivals[0]?.passage.column) ||
      DATES.phase.in(`${passage.label} ${passage.text}`),
  );
  const [best] = flights;
  const covers =
    best &&
    keyOf(best) === keyOf(all) &&
    direct.length > 0 &&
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
export function flightsIn(
  message: readonly Dated[],
  older: () => Flight[],
  passages: readonly Passage[],
): Flight[] {
  // A day that only ends something does not take the place of a labelled quarter.
  const isEndOnly = message.every((date) => !inDays(date) || (date.role === "end" && date.strength < 3));
  const exact = message.some(inDays)
    ? message.filter(
        (date) =>
          inDays(date) ||
          date.role === "end" ||
          (date.strength === 3 && isEndOnly) ||
          (date.role === "start" && date.strength >= 2),
      )
    : message;
  const inRole = (role: Dated["role"]): Dated[] => exact.filter((date) => date.role === role);
  const strongest = (dates: Dated[]): number =>
    dates.reduce((most, { strength, corrects }) => Math.max(most, corrects ? 4 : strength), 0);
  const [wholes, to] = [inRole("flight"), inRole("end")];
  // Beside a sentence that gives both ends, a start elsewhere must say that it is the advertising's.
  const withEnd = inRole("start").filter(({ passage }) => to.some((end) => end.passage === passage));
  // What starts once a clear flight is over, with no word of advertising, is the thing that is advertised.
  const isSequel = ({ readings: [day], around, corrects, strength }: Dated): boolean =>
    !corrects &&
    strength < 3 &&
    ![DATES.flight, DATES.media, DATES.phase, MOVES.edge].some((cue) =>
      cue.in(`${around.near} ${around.after}`),
    ) &&
    wholes.some(
      (whole) => whole.strength >= 2 && whole.readings.every(({ last }) => last < (day?.first ?? "")),
    );
  const from = inRole("start")
    .filter((date) => !isSequel(date))
    .filter(
      (date) =>
        withEnd.length === 0 ||
        withEnd.includes(date) ||
        date.corrects ||
        date.strength === 3 ||
        [DATES.flight, DATES.media, MOVES.edge].some((cue) => cue.in(date.around.near)),
    );
  const [whole, starts, ends] = [wholes, from, to].map(readingsIn) as [Flight[], Flight[], Flight[]];

  const amended = strongest([...from, ...to]) === 4 && strongest(wholes) < 4;
  const lengths = lengthsOf(standing(mostExact(from))[0], passages);
  // A start with its length says more than a stretch that is only hinted at.
  const outweighed = lengths.length > 0 && strongest(wholes) < 2 && strongest(from) >= 2;
  if (whole.length > 0 && !amended && !outweighed) {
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
    // Two ends do not silently outrank a stretch that is said to be the advertising's.
    const claimed = wholes.some(({ strength, around }) => strength >= 2 && HINTS.advertising.in(around.near));
    return weaker > 0 && !claimed ? both : weaker < 0 ? whole : distinct([...whole, ...both], keyOf);
  }
  if (starts.length > 0 && ends.length > 0) return paired(starts, ends);
  if (from.length > 1 && starts.length === 1 && from.every(({ passage }) => passage === from[0]?.passage))
    return starts.map((start) => ({ ...start, doubt: "It gives several starts." }));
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
