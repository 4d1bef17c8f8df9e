import { sql, STOREFRONT, type Scope, type Sql } from "@/lib/db/scope";
import { firstRfpIdAt } from "../ids";

// The facts themselves are defined by the `facts` functions in the ledger_rules migration.

export type DateBasis = "received" | "decided";

export interface FactSum {
  fact: string;
  /** Empty for a fact that is not about money. */
  currency: string;
  value: string;
}

const DAY_MS = 86_400_000;

/**
 * The sum of each fact from `start` up to `end`. Whole UTC days come from the tallies, and the
 * hours at either edge from the rows, so the answer is exact in any time zone. It is one
 * statement, so a fold that runs meanwhile is seen whole or not at all.
 */
export function sumFacts(scope: Scope, basis: DateBasis, start: Date, end: Date): Promise<FactSum[]> {
  const firstDay = new Date(Math.min(Math.ceil(start.getTime() / DAY_MS) * DAY_MS, end.getTime()));
  const lastDay = new Date(Math.max(Math.floor(end.getTime() / DAY_MS) * DAY_MS, firstDay.getTime()));
  const day = (instant: Date): string => instant.toISOString().slice(0, 10);
  const wholeDays = sql`storefront_id = ${STOREFRONT} AND date_basis = ${basis}
    AND day >= ${day(firstDay)}::date AND day < ${day(lastDay)}::date`;

  return scope.query<FactSum>(sql`
    SELECT fact, currency, sum(value)::text AS value FROM (
      SELECT fact, currency, value FROM tally WHERE ${wholeDays}
      UNION ALL SELECT fact, currency, value FROM tally_delta WHERE ${wholeDays}
      UNION ALL ${fromRows(basis, start, firstDay)}
      UNION ALL ${fromRows(basis, lastDay, end)}
    ) parts GROUP BY fact, currency`);
}

function fromRows(basis: DateBasis, start: Date, end: Date): Sql {
  const dated = (id: Sql, decidedAt: Sql): Sql =>
    basis === "received"
      ? sql`${id} >= ${firstRfpIdAt(start)} AND ${id} < ${firstRfpIdAt(end)}`
      : sql`${decidedAt} >= ${start} AND ${decidedAt} < ${end}`;
  const select = (table: Sql, id: Sql, decidedAt: Sql): Sql => sql`
    SELECT f.fact, f.currency, f.value FROM ${table} x, facts(x) f
    WHERE x.storefront_id = ${STOREFRONT} AND f.date_basis = ${basis} AND ${dated(id, decidedAt)}`;
  return sql`${select(sql`rfp`, sql`x.id`, sql`x.decided_at`)}
    UNION ALL ${select(sql`win`, sql`x.rfp_id`, sql`x.won_at`)}`;
}

/** Moves the appended deltas into the daily tallies. Reads are right with or without it; it keeps them quick. */
export async function foldTallies(scope: Scope): Promise<void> {
  await scope.query(sql`
    WITH moved AS (DELETE FROM tally_delta WHERE storefront_id = ${STOREFRONT} RETURNING *)
    INSERT INTO tally (storefront_id, date_basis, day, fact, currency, value)
    SELECT storefront_id, date_basis, day, fact, currency, sum(value) FROM moved
    GROUP BY 1, 2, 3, 4, 5 ORDER BY 1, 2, 3, 4, 5
    ON CONFLICT (storefront_id, date_basis, day, fact, currency) DO UPDATE SET value = tally.value + excluded.value`);
}
