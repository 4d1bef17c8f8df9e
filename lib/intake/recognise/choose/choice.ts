import type { Span } from "@/lib/intake/documents/document";

/** What a document shows of one mention, as short texts that a model has weights for. */
export type Clues = readonly string[];

/** A mention in a role, such as a date as the start. */
export type Part = readonly [role: string, clues: Clues];

/** The keys of the two answers that have no value. */
export const ASK = "?";
export const NONE = "-";
/** The key of the other answer, where there are only two. */
export const YES = "+";

/** One way to come to an answer. Options that give the same answer have the same key. */
export interface Option<Value> {
  key: string;
  value?: Value;
  spans?: Span[];
  /** Why its value can only be offered in a question, however likely it is. */
  doubt?: string;
  /** Its score is the sum of theirs. */
  parts: Part[];
}

/** A clue for each entry that holds: `name` for true, and `name=value` for a text or a number. */
export function cluesOf(facts: Record<string, string | number | boolean | null | undefined>): string[] {
  return Object.entries(facts).flatMap(([name, value]) =>
    value === true
      ? name
      : value === false || value === null || value === undefined
        ? []
        : `${name}=${value}`,
  );
}

/** Which of the steps a number has reached. */
export const bandOf = (value: number, steps: readonly number[]): number =>
  steps.filter((step) => value >= step).length;
