import type { Scope } from "@/lib/db/scope";
import { readRows } from "../read/read-rows";
import type { LedgerRow } from "../shapes";
import { readCursor, writeCursor } from "./cursor";
import type { RowFilter, Today } from "./filter";
import { matchRows } from "./match-rows";
import type { Page } from "./page";
import { startShape, type Sort } from "./walk";

const LISTED_BRIEF_MAX = 2_000;

export interface RowSearch {
  query?: string | undefined;
  filter: RowFilter;
  sort: Sort;
  limit: number;
  cursor?: string | undefined;
  /** Where a long brief is cut. */
  briefMax?: number;
}

export async function searchRows(scope: Scope, search: RowSearch, today: Today): Promise<Page<LedgerRow>> {
  const { query, filter, sort, limit } = search;
  const identity = { query: query ?? "", filter, sort };
  const from = search.cursor ? readCursor(identity, search.cursor, startShape(sort)) : null;
  const back = from?.back ?? false;
  const matches = await matchRows(scope, search, today);
  const found = await matches.walk(sort, from, limit + 1);
  const places = back ? found.slice(0, limit).reverse() : found.slice(0, limit);
  const beyond = found.length > limit;
  const [first, last] = [places[0], places.at(-1)];
  const next = (back || beyond) && last;
  const previous = (back ? beyond : from !== null) && first;

  const read = async (): Promise<LedgerRow[]> => {
    const rfps = await scope.db.rfp.findMany({ where: { id: { in: places.map((place) => place.id) } } });
    const ordered = places.flatMap((place) => rfps.find((rfp) => rfp.id === place.id) ?? []);
    return readRows(scope, ordered, search.briefMax ?? LISTED_BRIEF_MAX, today.now);
  };
  const [results, total] = await Promise.all([
    read(),
    from || beyond ? matches.count(found.length) : { total: places.length },
  ]);
  return {
    results,
    returned: results.length,
    hasMore: Boolean(next),
    ...(next && { nextCursor: writeCursor(identity, { ...next, back: false }) }),
    ...(previous && { previousCursor: writeCursor(identity, { ...previous, back: true }) }),
    ...total,
  };
}
