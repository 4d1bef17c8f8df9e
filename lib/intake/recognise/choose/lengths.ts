import { Temporal } from "temporal-polyfill";
import type { Span } from "@/lib/intake/documents/document";
import { durationsIn, type Duration } from "../dates/relative-dates";
import { DATES } from "../dates/vocabulary";
import { passagesOf, quoteSpan, surroundings, type Passage } from "../figures/passages";
import type { Structure } from "../structure/statement";
import { cluesOf, type Clues } from "./choice";
import { figureReader } from "./figure-clues";

/** A length of time, which may be a flight's, or what a day is moved or counted by. */
export interface Length {
  length: Duration["length"];
  passage: Passage;
  span: Span;
  clues: Clues;
  doubt?: string;
}

const LENGTHS_MAX = 6;

export function lengthsIn(structure: Structure): Length[] {
  const around = figureReader(structure, "date");
  return passagesOf(structure)
    .flatMap((passage) => durationsIn(passage.text).map((duration) => ({ ...duration, passage })))
    .slice(0, LENGTHS_MAX)
    .map(({ passage, length, ...at }) => {
      const words = around({ passage, at, around: surroundings(passage.text, [at], 0) });
      const [[unit, count] = []] = Object.entries(length);
      const isWorking = DATES.workingDays.in(passage.text.slice(at.start, at.end));
      return {
        length,
        passage,
        span: quoteSpan(passage, at),
        clues: [...new Set([...words, `${unit}`, `${unit} ${Math.min(count ?? 0, 4)}`])],
        doubt: isWorking ? "It is counted in working days." : undefined,
      };
    });
}

/** The day that lies a length after another, or before it, and then some days on. */
export function counted(day: string, { length }: Length, way: 1 | -1, days = 0): string {
  const from = Temporal.PlainDate.from(day);
  return (way > 0 ? from.add(length).add({ days }) : from.add({ days }).subtract(length)).toString();
}

/** Where a length stands from a date. */
export function whereFrom({ statement: date }: Passage, { passage: { statement } }: Length): string[] {
  return cluesOf({
    passage: statement === date,
    paragraphs: Math.max(-2, Math.min(statement.paragraph - date.paragraph, 2)),
    messages: Math.sign(statement.message - date.message),
  });
}
