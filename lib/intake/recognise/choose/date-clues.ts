import { daysBetween } from "@/lib/core/calendar";
import type { Span } from "@/lib/intake/documents/document";
import { classifyDates, type Dated, type Skipped } from "../dates/classify-dates";
import type { FigureContext } from "../dates/context";
import { messageOf, quoteSpan } from "../figures/passages";
import type { Structure } from "../structure/statement";
import { ASK, bandOf, cluesOf, NONE, type Clues, type Option } from "./choice";
import { figureReader } from "./figure-clues";
import { tagged, tokensOf } from "./words-around";

type Seen = Skipped & Partial<Dated>;
export type Weighed = Seen & { clues: Clues };

/** A longer list is a calendar or a plan, whose likeliest dates are enough. */
const DATES_MAX = 30;
const DAY_STEPS = [-60, -20, -6, 0, 1, 7, 14, 28, 60, 120, 240];

export const spanOf = ({ passage, mention }: Seen): Span => quoteSpan(passage, mention);
const offsetOf = ({ passage, mention }: Seen): number => passage.statement.value.start + mention.start;
const roleOf = ({ role, strength = 0 }: Seen): string => `${role ?? "skipped"} ${strength}`;

export const shapeOf = ({ mention: { from, to } }: Seen): string =>
  [from, to].map((end) => (end?.count && end.count > 1 ? "quarter" : end?.unit)).join(" ");

export function placeOf(other: Seen, date: Seen): string {
  if (messageOf(other) !== messageOf(date)) return messageOf(other) < messageOf(date) ? "newer" : "older";
  const side = offsetOf(other) > offsetOf(date) ? "after" : "before";
  if (other.passage === date.passage) return `just ${side}`;
  const apart = Math.abs(other.passage.statement.paragraph - date.passage.statement.paragraph);
  return apart < 2 ? `near ${side}` : side;
}

/** How a date stands among the others, in the text and in time. */
function amongOthers(date: Seen, all: readonly Seen[]): string[] {
  const [own] = date.readings;
  const others = all.filter((other) => other !== date);
  const ahead = others.flatMap(({ readings: [day] }) =>
    day && day.first > (date.writtenOn ?? "") ? day : [],
  );
  return [
    ...others.flatMap((other) => {
      const [day] = other.readings;
      const place = placeOf(other, date);
      const told = [`${place} ${roleOf(other)} ${Boolean(other.corrects)} by ${date.role}`];
      if (!own || !day) return told;
      const kind = `${other.role} ${(other.strength ?? 0) > 1}`;
      const isEcho = day.first === own.first || day.last === own.last;
      return [
        ...told,
        `${kind} at ${bandOf(daysBetween(own.first, day.first), DAY_STEPS)}`,
        ...(other.mention.to ? [`within ${kind} ${own.first >= day.first} ${own.last <= day.last}`] : []),
        ...(isEcho ? tagged(`echo ${place}`, tokensOf(other.around.near).slice(-4)) : []),
      ];
    }),
    ...cluesOf({
      earlier: own && Math.min(ahead.filter(({ first }) => first < own.first).length, 3),
      later: own && Math.min(ahead.filter(({ last }) => last > own.last).length, 3),
      ranges: Math.min(others.filter(({ mention }) => mention.to).length, 2) + shapeOf(date),
    }),
  ];
}

function ownClues(date: Seen): string[] {
  const { readings, doubt, corrects, phase, likely, writtenOn, mention, passage } = date;
  const [day] = readings;
  return [
    ...tagged(
      "own",
      tokensOf(
        passage.text
          .slice(mention.start, mention.end)
          .replace(/[a-z]{3,}/g, (word) => (mention.from.unit === "day" ? "m" : word)),
      ),
    ),
    ...cluesOf({
      ...{ corrects, phase, likely },
      judged: roleOf(date),
      purpose: date.role,
      shape: shapeOf(date),
      both: `${date.role} ${shapeOf(date)}`,
      year: mention.from.year !== undefined,
      weekday: mention.from.weekday !== undefined,
      numeric: mention.from.separator,
      readings: readings.length,
      unsure: readings.length !== 1 && roleOf(date),
      doubt: doubt?.slice(0, 24),
      lasts: day && bandOf(daysBetween(day.first, day.last), [1, 4, 8, 14, 27, 100, 200]),
      ahead: day && writtenOn ? bandOf(daysBetween(writtenOn, day.first), DAY_STEPS) : "unknown",
    }),
  ];
}

/** The document's dates in its order, each with its clues. */
export function weighDates(structure: Structure, context: FigureContext): Weighed[] {
  const { dates, others, skipped } = classifyDates(structure, context);
  const seen: Seen[] = [...dates.toSorted((a, b) => b.strength - a.strength), ...others, ...skipped]
    .slice(0, DATES_MAX)
    .sort((a, b) => offsetOf(a) - offsetOf(b));
  const around = figureReader(structure, "date");
  return seen.map((date) => ({
    ...date,
    clues: [
      ...new Set([...around({ ...date, at: date.mention }), ...ownClues(date), ...amongOthers(date, seen)]),
    ],
  }));
}

/** That there is no such date, that it cannot be told, and that each date leaves a question open. */
export function withoutValue(dates: readonly Weighed[]): Option<never>[] {
  const count = cluesOf({ any: true, dates: Math.min(dates.length, 3) });
  return [
    { key: NONE, parts: [["none", count]] },
    { key: ASK, parts: [["unknown", count]] },
    ...dates.map((date): Option<never> => ({
      key: ASK,
      spans: [spanOf(date)],
      doubt: date.doubt,
      parts: [["ask", date.clues]],
    })),
  ];
}
