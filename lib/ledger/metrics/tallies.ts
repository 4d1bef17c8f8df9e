import { DAY_MS, utcDay } from "@/lib/core/days";
import { sql, STOREFRONT, type Scope, type Sql } from "@/lib/db/scope";
import { firstRfpIdAt } from "../ids";
import { WIN_BASES } from "../vocabulary";
import type { FactName } from "./facts";

/** What the `facts` functions of the ledger_rules migration tally as each row is written. */
export const TALLIED: readonly FactName[] = [
  ...(["briefs", "answered", "won", "lost", "graded", "grade_points", "human_led", "wins"] as const),
  ...WIN_BASES.flatMap((basis) => [basis, `${basis}_wins` as const]),
];
export const isTallied = (fact: FactName): boolean => TALLIED.includes(fact);

export type DateBasis = "received" | "decided";

/** From `start`, up to but not including `end`. */
export interface Span {
  start: Date;
  end: Date;
}

export interface FactSum {
  fact: string;
  /** Empty for a fact that is not about money. */
  currency: string;
  value: string;
}

const nearestMidnight = (at: Date): Date => new Date(Math.round(at.getTime() / DAY_MS) * DAY_MS);

/**
 * The sum of each fact from `start` up to `end`. The nearest whole UTC days come from the tallies, and the
 * rows of the hours at either edge are added or taken off, so the answer is exact in any time zone. It is
 * one statement, so a fold that runs meanwhile is seen whole or not at all.
 */
export function sumFacts(scope: Scope, basis: DateBasis, start: Date, end: Date): Promise<FactSum[]> {
  const [firstDay, lastDay] = [nearestMidnight(start), nearestMidnight(end)];
  const edge = (from: Date, to: Date): Sql =>
    from <= to
      ? fromRows(basis, from, to)
      : sql`SELECT fact, currency, -value FROM (${fromRows(basis, to, from)}) excess`;
  const wholeDays = sql`storefront_id = ${STOREFRONT} AND date_basis = ${basis}
    AND day >= ${utcDay(firstDay)}::date AND day < ${utcDay(lastDay)}::date`;

  return scope.query<FactSum>(sql`
    SELECT fact, currency, sum(value)::text AS value FROM (
      SELECT fact, currency, value FROM tally WHERE ${wholeDays}
      UNION ALL SELECT fact, currency, value FROM tally_delta WHERE ${wholeDays}
      UNION ALL ${edge(start, firstDay)}
      UNION ALL ${edge(lastDay, end)}
    ) parts GROUP BY fact, currency`);
}

/** `also` adds columns of the fact `f`. */
export function fromRows(basis: DateBasis, start: Date, end: Date, also = sql``): Sql {
  const dated = (id: Sql, decidedAt: Sql): Sql =>
    basis === "received"
      ? sql`${id} >= ${firstRfpIdAt(start)} AND ${id} < ${firstRfpIdAt(end)}`
      : sql`${decidedAt} >= ${start} AND ${decidedAt} < ${end}`;
  const select = (table: Sql, id: Sql, decidedAt: Sql): Sql => sql`
    SELECT f.fact, f.currency, f.value ${also} FROM ${table} x, facts(x) f
    WHERE x.storefront_id = ${STOREFRONT} AND f.date_basis = ${basis} AND ${dated(id, decidedAt)}`;
  return sql`${select(sql`rfp`, sql`x.id`, sql`x.decided_at`)}
    UNION ALL ${select(sql`win`, sql`x.rfp_id`, sql`x.won_at`)}`;
}

/** The UTC days as they stood at one moment. A span takes in every day that it touches. */
export interface Days {
  /** How many deltas they have ever had. It rises with every write to a counted row of theirs. */
  changesIn(span: Span): number;
  /** Counted exchanges, with their wins where money is dated by itself. */
  exchangesIn(span: Span): number;
  exchanges: number;
  /** The first millisecond of each day that has had a delta. */
  starts: number[];
}

export async function readDays(scope: Scope, basis: DateBasis, within?: Span): Promise<Days> {
  const dated = within
    ? sql`day BETWEEN ${utcDay(within.start)}::date AND ${utcDay(within.end)}::date`
    : sql`true`;
  const own = sql`storefront_id = ${STOREFRONT} AND date_basis = ${basis} AND ${dated}`;
  const sizes = sql`fact IN ('briefs', ${basis === "decided" ? "wins" : "briefs"})`;
  const days = await scope.query<{ start: number; changes: number; exchanges: number }>(sql`
    SELECT (day - '1970-01-01'::date)::float8 * ${DAY_MS} AS start, sum(changes)::float8 AS changes,
      coalesce(sum(value) FILTER (WHERE ${sizes}), 0)::float8 AS exchanges
    FROM (
      SELECT day, fact, value, CASE fact WHEN 'changes' THEN value ELSE 0 END AS changes
      FROM tally WHERE ${own} AND (fact = 'changes' OR ${sizes})
      UNION ALL SELECT day, fact, value, 1 FROM tally_delta WHERE ${own}
    ) parts GROUP BY day`);
  const totalOf =
    (count: "changes" | "exchanges") =>
    ({ start, end }: Span): number => {
      const [from, to] = [start.getTime() - DAY_MS, end.getTime()];
      return days.reduce(
        (total, day) => (day.start > from && day.start < to ? total + day[count] : total),
        0,
      );
    };
  return {
    changesIn: totalOf("changes"),
    exchangesIn: totalOf("exchanges"),
    exchanges: days.reduce((total, day) => total + day.exchanges, 0),
    starts: days.map(({ start }) => start),
  };
}

/**
 * Moves the appended deltas into the daily tallies. Reads are right with or without it; it keeps them quick.
 * Its lock is one that only a purge waits for, which then finds the new tallies too.
 */
export async function foldTallies(scope: Scope): Promise<void> {
  await scope.query(sql`
    WITH moved AS (
      DELETE FROM tally_delta WHERE storefront_id = (
        SELECT id FROM storefront WHERE id = ${STOREFRONT}
          AND EXISTS (SELECT FROM tally_delta WHERE storefront_id = ${STOREFRONT}) FOR KEY SHARE)
      RETURNING *)
    INSERT INTO tally (storefront_id, date_basis, day, fact, currency, value)
    SELECT storefront_id, date_basis, day, f.fact, f.currency, sum(f.value)
    FROM moved, LATERAL (VALUES (moved.fact, moved.currency, moved.value), ('changes', '', 1)) f (fact, currency, value)
    GROUP BY 1, 2, 3, 4, 5 ORDER BY 1, 2, 3, 4, 5
    ON CONFLICT (storefront_id, date_basis, day, fact, currency) DO UPDATE SET value = tally.value + excluded.value`);
}
