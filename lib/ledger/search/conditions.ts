import { z } from "zod";
import { endOfDay, startOfDay } from "@/lib/core/calendar";
import { join, sql, type Sql } from "@/lib/db/scope";
import { dateInput } from "../metrics/filters";

export const dateRange = z
  .strictObject({ startDate: dateInput.optional(), endDate: dateInput.optional() })
  .optional();

/** `column IN (…)`, or nothing for no values. With one value, the column's index also gives the order. */
export function among(column: Sql, values: readonly (string | number)[] | undefined): Sql[] {
  return values?.length ? [sql`${column} IN (${join([...values])})`] : [];
}

/** One condition for each value. */
export const eachOf = (column: Sql, values: readonly (string | boolean)[] = []): Sql[] =>
  values.map((value) => sql`${column} = ${value}`);

export const either = (conditions: Sql[]): Sql[] =>
  conditions.length > 0 ? [sql`(${join(conditions, " OR ")})`] : [];

/** A row meets a choice when it meets any of its conditions. An empty one asks nothing. */
export type Choice = Sql[];

export const meetsAll = (choices: Choice[]): Sql => join(choices.flatMap(either), " AND ");

const BRANCHES_MAX = 8;

/**
 * The rows that meet every choice, as conditions to read one by one. An OR gives up the order of its parts'
 * indexes, so the first choice that needs one is taken apart. A row can meet several, unless they are `disjoint`.
 */
export function branchesOf(choices: Choice[], { disjoint = false } = {}): Sql[] {
  const split = choices.find(({ length }) => length > 1 && length <= BRANCHES_MAX);
  if (!split) return [meetsAll(choices)];
  const rest = choices.filter((choice) => choice !== split);
  return split.map((condition, index) => {
    const notEarlier = split.slice(0, disjoint ? index : 0).map((earlier) => [sql`(${earlier}) IS NOT TRUE`]);
    return meetsAll([...rest, [condition], ...notEarlier]);
  });
}

/** Those rows as sources to count. The order keeps each on an index, where a scan would start at the oldest row. */
export const sourcesOf = (choices: Choice[]): Sql[] =>
  branchesOf(choices, { disjoint: true }).map((branch) => sql`rfp r WHERE ${branch} ORDER BY r.id DESC`);

/** The column falls on these days. `at` turns an instant into the column's own terms. */
export function within(
  range: z.infer<typeof dateRange>,
  timeZone: string,
  column: Sql,
  at: (instant: Date) => unknown = (instant) => instant,
): Sql[] {
  return [
    ...(range?.startDate ? [sql`${column} >= ${at(startOfDay(range.startDate, timeZone))}`] : []),
    ...(range?.endDate ? [sql`${column} < ${at(endOfDay(range.endDate, timeZone))}`] : []),
  ];
}

/** One way along the ids, and the test for lying past one of them. With no id, every row does. */
export function alongIds(ascending: boolean): { order: Sql; past: (column: Sql, id?: string) => Sql } {
  const [order, beyond] = ascending ? [sql`ASC`, sql`>`] : [sql`DESC`, sql`<`];
  return { order, past: (column, id) => (id === undefined ? sql`true` : sql`${column} ${beyond} ${id}`) };
}
