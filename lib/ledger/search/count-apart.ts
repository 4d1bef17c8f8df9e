import { join, sql, STOREFRONT, type Scope } from "@/lib/db/scope";
import { eachOf, within } from "./conditions";
import type { RowFilter, Today } from "./filter";
import { rowsToApprove } from "./needs";
import { countRows, type Total } from "./page";

const isEmpty = (filter: RowFilter): boolean => Object.values(filter).every((value) => value === undefined);

/** The count of a filter that another table can answer alone, which saves looking up each row. Otherwise null. */
export async function countApart(scope: Scope, filter: RowFilter, today: Today): Promise<Total | null> {
  const { view, booked, counted, ...rest } = filter;
  if (view === "approval" && isEmpty({ ...rest, booked, counted }))
    return countRows(scope, sql`${await rowsToApprove(scope, today.actor)} ids`);
  if (!booked || !isEmpty({ ...rest, view })) return null;

  const firstWins = [
    sql`storefront_id = ${STOREFRONT} AND position = 0`,
    ...within(booked, today.timeZone, sql`won_at`),
    ...eachOf(sql`counted`, counted === undefined ? [] : [counted]),
  ];
  const found = await countRows(scope, sql`win WHERE ${join(firstWins, " AND ")} ORDER BY won_at DESC`);
  // Rows with only a later win on these days are left out, so this settles nothing below the limit.
  return "total" in found ? null : found;
}
