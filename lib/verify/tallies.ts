import { DAY_MS, utcDay } from "@/lib/core/days";
import { raw, sql, STOREFRONT, type Scope } from "@/lib/db/scope";
import { firstRfpIdAt } from "@/lib/ledger/ids";
import { fromRows, type DateBasis } from "@/lib/ledger/metrics/tallies";
import type { Check } from "./check";

const SPAN_DAYS = 14;

/** Each day's tallies and deltas against the rows of that day. */
export const checkTallies: Check = async (scope, report) => {
  let days = 0;
  for (const basis of ["received", "decided"] as const) {
    for (let start = await nextDay(scope, basis, new Date("0001-01-01")); start;) {
      const end = new Date(start.getTime() + SPAN_DAYS * DAY_MS);
      const sums = await bothSums(scope, basis, start, end);
      for (const { day, fact, currency, stored, derived } of sums.filter(({ agree }) => !agree)) {
        const name = currency ? `${fact} in ${currency}` : fact;
        report(`tally of ${day} by date ${basis}`, `${name} is ${stored}, and should be ${derived}`);
      }
      days += new Set(sums.map(({ day }) => day)).size;
      start = await nextDay(scope, basis, end);
    }
  }
  return days;
};

/** The first day from `start` on that has a tally, a delta or a row. */
async function nextDay(scope: Scope, basis: DateBasis, start: Date): Promise<Date | null> {
  const own = sql`storefront_id = ${STOREFRONT}`;
  const tallied = ["tally", "tally_delta"].map(
    (table) => sql`(SELECT min(day) FROM ${raw(table)}
      WHERE ${own} AND date_basis = ${basis} AND day >= ${utcDay(start)}::date)`,
  );
  const firstRow =
    basis === "received"
      ? sql`(SELECT received_at FROM rfp WHERE ${own} AND id >= ${firstRfpIdAt(start)} AND received_at >= ${start}
          ORDER BY id LIMIT 1)`
      : sql`least((SELECT min(decided_at) FROM rfp WHERE ${own} AND decided_at >= ${start}),
          (SELECT min(won_at) FROM win WHERE ${own} AND won_at >= ${start}))`;
  const [found] = await scope.query<{ day: Date | null }>(
    sql`SELECT least(${tallied[0]}, ${tallied[1]}, ${firstRow}::date) AS day`,
  );
  return found?.day ?? null;
}

type Sums = Record<"day" | "fact" | "currency" | "stored" | "derived", string> & { agree: boolean };

/** One statement, so a write or a fold that runs meanwhile is seen whole or not at all. */
function bothSums(scope: Scope, basis: DateBasis, start: Date, end: Date): Promise<Sums[]> {
  // The count of changes says how often the day was written, which no row records.
  const inSpan = sql`storefront_id = ${STOREFRONT} AND date_basis = ${basis} AND fact <> 'changes'
    AND day >= ${utcDay(start)}::date AND day < ${utcDay(end)}::date`;
  const rows = fromRows(basis, start, end, sql`, (f.at AT TIME ZONE 'UTC')::date AS day`);
  return scope.query(sql`
    SELECT day::text, fact, currency, sum(stored)::text AS stored, sum(derived)::text AS derived,
      sum(stored) = sum(derived) AS agree FROM (
      SELECT day, fact, currency, value AS stored, 0 AS derived FROM tally WHERE ${inSpan}
      UNION ALL SELECT day, fact, currency, value, 0 FROM tally_delta WHERE ${inSpan}
      UNION ALL SELECT day, fact, currency, 0, value FROM (${rows}) facts
    ) parts GROUP BY parts.day, fact, currency ORDER BY 1, 2, 3`);
}
