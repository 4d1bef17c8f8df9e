import { sql, STOREFRONT, type Scope, type Sql } from "@/lib/db/scope";
import { branchesOf, type Choice } from "@/lib/ledger/search/conditions";
import {
  approvalsFor,
  dueBefore,
  inView,
  readNewSince,
  type Reader,
  rowsToApprove,
  viewpointOf,
} from "@/lib/ledger/search/needs";
import { countUpTo } from "@/lib/ledger/search/page";
import { searchRows } from "@/lib/ledger/search/search-rows";
import type { LedgerRow } from "@/lib/ledger/shapes";
import { NEEDS_COUNT_MAX, usualOrder, VIEWS, type View } from "@/lib/ledger/views";
import type { NeedCounts } from "./shapes";

/** How many rows each view holds for this person. */
export async function countNeeds(scope: Scope, person: Reader, now: Date): Promise<NeedCounts> {
  const viewpoint = await viewpointOf(scope, person, now);
  const count = async (...sources: Sql[]): Promise<number> => {
    const [row] = await scope.query<{ count: number }>(
      sql`SELECT ${countUpTo(sources, NEEDS_COUNT_MAX + 1)} AS count`,
    );
    return row?.count ?? 0;
  };
  const countRows = (choice: Choice): Promise<number> =>
    count(
      ...branchesOf([choice], { disjoint: true }).map(
        (rows) => sql`rfp r WHERE r.storefront_id = ${STOREFRONT} AND ${rows}`,
      ),
    );

  const countView = async (view: View): Promise<number> =>
    view === "approval"
      ? count(sql`${await rowsToApprove(scope, person)} ids`)
      : countRows(await inView(scope, view, viewpoint));

  const each = VIEWS.map(async (view) => [view, await countView(view)]);
  const counts = Object.fromEntries(await Promise.all(each)) as Record<View, number>;
  const theirs = await approvalsFor(scope, person);
  return {
    counts,
    overdue: counts.due === 0 ? 0 : await countRows([dueBefore(now)]),
    approvalsWithoutRow: await count(sql`${theirs} AND a.rfp_id IS NULL`),
    approvalsForOthers: await count(await approvalsFor(scope, person, { mayDecide: false })),
    newSince: (await readNewSince(scope, person.personId, now)).toISOString(),
  };
}

/** The first rows of a view, as the ledger lists them. */
export async function listNeeds(
  scope: Scope,
  person: Reader,
  now: Date,
  view: View,
  limit = 5,
): Promise<LedgerRow[]> {
  const search = { filter: { view }, sort: usualOrder(view), limit };
  return (await searchRows(scope, search, await viewpointOf(scope, person, now))).results;
}
