import { daysBetween } from "@/lib/core/calendar";
import type { Span } from "@/lib/intake/documents/document";
import type { RecognisedFlight } from "../recognition";
import type { Structure } from "../structure/statement";
import { bandOf, cluesOf, type Option, type Part } from "./choice";
import { placeOf, shapeOf, spanOf, withoutValue, type Weighed } from "./date-clues";
import { doubtsAbout } from "./doubts";
import { counted, whereFrom, type Length } from "./lengths";
import { tagged, tokensOf } from "./words-around";

type Flight = Option<RecognisedFlight>;

/** Where a flight, or one end of it, comes from. */
interface Source {
  span: Span;
  doubt?: string;
}

/** A date that has one reading. One with two is only ever asked about. */
interface Sure extends Source {
  date: Weighed;
  first: string;
  last: string;
  asStart: Part;
  asEnd: Part;
}

/** A flight as it is written, by one date or by two that the rules take for its ends. */
interface Written {
  start: string;
  end: string;
  sources: [Sure, ...Sure[]];
  parts: Part[];
}

const LENGTH_STEPS = [1, 4, 8, 14, 27, 60, 100, 200, 370];
const WRITTEN_MAX = 8;

export const flightKey = ({ start, end }: RecognisedFlight): string => `${start ?? ""}..${end ?? ""}`;

const isStretch = ({ readings: [day] }: Weighed): boolean => day?.first !== day?.last;

function flightOption(start: string | null, end: string | null, sources: Source[], parts: Part[]): Flight {
  const lasts = start && end ? bandOf(daysBetween(start, end), LENGTH_STEPS) : `open ${start === null}`;
  return {
    key: flightKey({ start, end }),
    value: { start, end },
    spans: sources.map(({ span }) => span),
    doubt: sources.find(({ doubt }) => doubt)?.doubt,
    parts: [...parts, ["flight", [`lasts ${lasts}`]]],
  };
}

/** How the dates that give a flight's two ends stand to each other. */
function together(from: Weighed, to: Weighed, dates: readonly Weighed[]): string[] {
  const place = placeOf(to, from);
  const [first, last] = [from.passage, to.passage];
  return [
    ...cluesOf({
      place,
      gap: Math.max(-3, Math.min(dates.indexOf(to) - dates.indexOf(from), 3)),
      shapes: `${shapeOf(from)} ${shapeOf(to)}`,
      roles: `${from.role} ${to.role}`,
      stretches: `${isStretch(from)} ${isStretch(to)} ${place}`,
      column: first.column !== "" && first.column === last.column,
      origins: `${first.statement.origin} ${last.statement.origin}`,
    }),
    ...(place === "just after" ? tagged("between", tokensOf(from.around.following).slice(-8)) : []),
  ];
}

/** A date as the whole flight, and as the start of one that each later date ends. */
function writtenFrom(from: Sure, all: readonly Sure[], dates: readonly Weighed[]): Written[] {
  const { date, first: start } = from;
  return [
    { start, end: from.last, sources: [from], parts: [[isStretch(date) ? "whole" : "day", date.clues]] },
    ...all
      .filter((to) => to !== from && to.last > start)
      .map((to): Written => ({
        start,
        end: to.last,
        sources: [from, to],
        parts: [from.asStart, to.asEnd, ["pair", together(date, to.date, dates)]],
      })),
  ];
}

/** A date as the only end that is given, and as one end of a flight of each length. */
function withOneEnd(sure: Sure, lengths: readonly Length[]): Flight[] {
  const { date, first, last, asStart, asEnd } = sure;
  return [
    flightOption(first, null, [sure], [asStart, ["alone", date.clues]]),
    flightOption(null, last, [sure], [asEnd, ["only end", [shapeOf(date)]]]),
    ...lengths.flatMap((length) => {
      const where = [...whereFrom(date.passage, length), shapeOf(date)];
      const lasting: Part = ["length", length.clues];
      return [
        flightOption(first, counted(first, length, 1, -1), [sure, length], [asStart, lasting, ["on", where]]),
        flightOption(
          counted(last, length, -1, 1),
          last,
          [sure, length],
          [asEnd, lasting, ["back", length.clues], ["back from", where]],
        ),
      ];
    }),
  ];
}

/** A flight with both of its ends, or either, moved later or earlier by a length. */
function moved({ start, end, sources, parts }: Written, length: Length): Flight[] {
  const where = whereFrom(sources[0].date.passage, length);
  return ([1, -1] as const).flatMap((way) => {
    const [opens, closes] = [counted(start, length, way), counted(end, length, way)];
    return Object.entries({ both: [opens, closes], start: [opens, end], end: [start, closes] }).flatMap(
      ([which, [first = start, last = end]]) => {
        const how = ["moved", `moved ${way}`, `moved ${which}`].map((role): Part => [role, length.clues]);
        return first < last
          ? flightOption(first, last, [length, ...sources], [...parts, ...how, ["moved from", where]])
          : [];
      },
    );
  });
}

/** Every flight that one date, two dates, or dates and a length could give. */
export function flightOptions(
  structure: Structure,
  dates: readonly Weighed[],
  lengths: readonly Length[],
): Flight[] {
  const all = dates.flatMap((date): Sure[] => {
    const {
      readings: [day, another],
      clues,
      doubt,
    } = date;
    const [opens, closes] = isStretch(date) ? ["opens", "closes"] : ["start", "end"];
    return day && !another
      ? [{ date, ...day, span: spanOf(date), doubt, asStart: [opens, clues], asEnd: [closes, clues] }]
      : [];
  });
  const optionOf = ({ start, end, sources, parts }: Written): Flight =>
    flightOption(start, end, sources, parts);
  const written = all.flatMap((from) => writtenFrom(from, all, dates));
  const likely = written
    .filter(({ sources: [{ date }, to] }) =>
      to ? date.role === "start" && to.date.role === "end" : isStretch(date),
    )
    .slice(0, WRITTEN_MAX);
  const plain = likely.map((flight) => ({
    option: optionOf(flight),
    passage: flight.sources[0].date.passage,
  }));
  return [
    ...withoutValue(dates),
    ...written.map(optionOf),
    ...all.flatMap((sure) => withOneEnd(sure, lengths)),
    ...likely.flatMap((flight) => lengths.flatMap((length) => moved(flight, length))),
    ...doubtsAbout(plain, structure, "date"),
  ];
}
