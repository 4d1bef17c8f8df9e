import { Temporal } from "temporal-polyfill";
import { daysBetween } from "@/lib/core/calendar";
import type { Span } from "@/lib/intake/documents/document";
import { durationsIn, type Duration } from "../dates/relative-dates";
import { passagesOf, quoteSpan, surroundings, type Passage } from "../figures/passages";
import type { RecognisedFlight } from "../recognition";
import type { Structure } from "../structure/statement";
import { ASK, bandOf, cluesOf, NONE, type Clues, type Option, type Part } from "./choice";
import { messageOf, placeOf, shapeOf, type Weighed } from "./date-clues";
import { figureReader, talkIn } from "./figure-clues";
import { tagged, tokensOf } from "./words-around";

const LENGTHS_MAX = 6;
const LENGTH_STEPS = [1, 4, 8, 14, 27, 60, 100, 200, 370];

export const flightKey = ({ start, end }: RecognisedFlight): string => `${start ?? ""}..${end ?? ""}`;

const spanOf = ({ passage, mention }: Weighed): Span => quoteSpan(passage, mention);
const isStretch = ({ readings: [day] }: Weighed): boolean => day?.first !== day?.last;

/** That there is no such date, and that each date leaves a question open. */
function withoutValue(structure: Structure, dates: readonly Weighed[]): Option<never>[] {
  const cued = dates.filter(({ strength = 0 }) => strength > 0);
  const newest = Math.min(...cued.map(messageOf));
  const later = passagesOf(structure).filter(({ statement }) => statement.message < newest);
  return [
    { key: NONE, parts: [["none", cluesOf({ any: true, dates: Math.min(dates.length, 3) })]] },
    { key: ASK, parts: [["unknown", ["any", ...(cued.length > 0 ? talkIn(later, "date") : [])]]] },
    ...dates.map((date): Option<never> => ({
      key: ASK,
      spans: [spanOf(date)],
      parts: [["ask", date.clues]],
    })),
  ];
}

/** Every day that the response could be due. A date with two readings is only ever asked about. */
export function deadlineOptions(structure: Structure, dates: readonly Weighed[]): Option<string>[] {
  return [
    ...withoutValue(structure, dates),
    ...dates.flatMap((date): Option<string>[] => {
      const [day, another] = date.readings;
      return day && !another
        ? [{ key: day.last, value: day.last, spans: [spanOf(date)], parts: [["due", date.clues]] }]
        : [];
    }),
  ];
}

interface Length extends Duration {
  passage: Passage;
  clues: Clues;
}

function lengthsIn(structure: Structure): Length[] {
  const around = figureReader(structure, "date");
  return passagesOf(structure)
    .flatMap((passage) => durationsIn(passage.text).map((duration) => ({ ...duration, passage })))
    .slice(0, LENGTHS_MAX)
    .map((length) => {
      const { passage } = length;
      const clues = around({ passage, at: length, around: surroundings(passage.text, [length], 0) });
      return { ...length, clues: [...new Set([...clues, ...Object.keys(length.length)])] };
    });
}

function flightOption(
  start: string | null,
  end: string | null,
  spans: Span[],
  parts: Part[],
): Option<RecognisedFlight> {
  const lasts = start && end ? bandOf(daysBetween(start, end), LENGTH_STEPS) : `open ${start === null}`;
  const value = { start, end };
  return { key: flightKey(value), value, spans, parts: [...parts, ["flight", [`lasts ${lasts}`]]] };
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

/** Every flight that one date, two dates, or a date and a length could give. */
export function flightOptions(structure: Structure, dates: readonly Weighed[]): Option<RecognisedFlight>[] {
  const lengths = lengthsIn(structure);
  const sure = dates.flatMap((date) => {
    const [day, another] = date.readings;
    const [opens, closes] = isStretch(date) ? ["opens", "closes"] : ["start", "end"];
    const [asStart, asEnd]: [Part, Part] = [
      [opens, date.clues],
      [closes, date.clues],
    ];
    return day && !another ? { date, ...day, span: spanOf(date), asStart, asEnd } : [];
  });
  const options = sure.flatMap(({ date, first, last, span, asStart, asEnd }) => [
    flightOption(first, last, [span], [[isStretch(date) ? "whole" : "day", date.clues]]),
    flightOption(first, null, [span], [asStart, ["alone", date.clues]]),
    flightOption(null, last, [span], [asEnd, ["only end", [shapeOf(date)]]]),
    ...sure.flatMap((to) =>
      to.date !== date && to.last > first
        ? flightOption(
            first,
            to.last,
            [span, to.span],
            [asStart, to.asEnd, ["pair", together(date, to.date, dates)]],
          )
        : [],
    ),
    ...lengths.flatMap(({ passage, length, clues, ...at }) => {
      const spans = [span, quoteSpan(passage, at)];
      const { statement } = date.passage;
      const how = cluesOf({
        passage: statement === passage.statement,
        paragraphs: Math.max(-2, Math.min(passage.statement.paragraph - statement.paragraph, 2)),
        messages: Math.sign(passage.statement.message - statement.message),
        shape: shapeOf(date),
      });
      const end = Temporal.PlainDate.from(first).add(length).subtract({ days: 1 }).toString();
      const start = Temporal.PlainDate.from(last).add({ days: 1 }).subtract(length).toString();
      return [
        flightOption(first, end, spans, [asStart, ["length", clues], ["on", how]]),
        flightOption(start, last, spans, [asEnd, ["length", clues], ["back", how]]),
      ];
    }),
  ]);
  return [...withoutValue(structure, dates), ...options];
}
