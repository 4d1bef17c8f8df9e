import { parseAmount } from "@/lib/money/parse-amount";

// A form's values are flat and hold what was typed. Each is named by its path in the tool's input, such as
// `hints.channels`, so that a refusal finds its field.

/** Thrown while values are turned into a tool's input. The form shows it at the field. */
export class FieldProblem extends Error {
  constructor(
    readonly field: string,
    message: string,
  ) {
    super(message);
  }
}

/** A typed amount as a plain decimal, or null for a blank. */
export function readAmount(field: string, typed: string): string | null {
  if (typed.trim() === "") return null;
  const { amount, problem } = parseAmount(typed);
  if (problem !== undefined) throw new FieldProblem(field, problem);
  return amount;
}

export function readWholeNumber(field: string, typed: string): number | null {
  const amount = readAmount(field, typed);
  if (amount?.includes(".")) throw new FieldProblem(field, "Use a whole number.");
  return amount === null ? null : Number(amount);
}

/** A stored amount as text for its field. Three decimals get a fourth, or they could be read as thousands. */
export function typedAmount(amount: string | null): string {
  return amount?.replace(/^[1-9]\d{0,2}\.\d{3}$/, "$&0") ?? "";
}

export function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export interface Merged<Values> {
  values: Values;
  /** The fields that they changed. It is a clash when you changed one too, to something else. */
  changes: { name: string; theirs: unknown; clash: boolean }[];
}

/** Takes in what someone else saved, except in the fields that you have typed in. */
export function mergeValues<Values extends object>(
  base: Values,
  yours: Values,
  theirs: Values,
): Merged<Values> {
  const values = { ...yours };
  const names = Object.keys(theirs) as (keyof Values & string)[];
  const changes = names
    .filter((name) => !isSame(base[name], theirs[name]))
    .map((name) => {
      const typed = !isSame(base[name], yours[name]);
      if (!typed) values[name] = theirs[name];
      return { name, theirs: theirs[name], clash: typed && !isSame(yours[name], theirs[name]) };
    });
  return { values, changes };
}
