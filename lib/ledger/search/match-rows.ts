import { join, sql, STOREFRONT, type Scope } from "@/lib/db/scope";
import { alongIds, branchesOf, sourcesOf, type Choice } from "./conditions";
import { countApart } from "./count-apart";
import { rowChoices, type RowFilter, type Today } from "./filter";
import { findInSlices, isCostly } from "./find-in-slices";
import { countRows, PAGE_SIZE_DEFAULT, TOTAL_MAX, type Total } from "./page";
import { leadOf, lookedUp, matchesIn, stretchesOf, textMatch, WORD_SIZES } from "./text-match";
import type { Frequent, Stretch } from "./text-match";
import { isAscending, walk, type Place, type Sort, type Start } from "./walk";

/** `lookups` of a filter's rows have their words looked up one by one, before the words take the lead. */
const SIZES = { ...WORD_SIZES, lookups: 2_000 };
const NEWEST_FIRST: Sort = { field: "receivedAt", direction: "desc" };

/** The rows of one search. */
interface Matches {
  walk: (sort: Sort, from: Start, limit: number) => Promise<Place[]>;
  /** `seen` is how many a walk has already found. */
  count: (seen: number) => Promise<Total>;
}

/** Chooses how a search's rows are read and counted. */
export async function matchRows(
  scope: Scope,
  search: { query?: string | undefined; filter: RowFilter },
  today: Today,
  sizes = SIZES,
): Promise<Matches> {
  const known = isCostly(search.filter) ? await findInSlices(scope, search, today, TOTAL_MAX) : null;
  if (known && known.length <= TOTAL_MAX)
    return meeting(scope, [[sql`r.storefront_id = ${STOREFRONT} AND r.id = ANY(${known}::text[])`]]);

  const { choice, frequent } = await textMatch(scope, search.query, sizes);
  const filters = await rowChoices(scope, search.filter, today);
  const all = meeting(scope, [choice, ...filters]);
  if (known) return { ...all, count: async () => ({ totalLowerBound: TOTAL_MAX }) };
  if (choice.length === 0)
    return {
      ...all,
      count: async (seen) => (await countApart(scope, search.filter, today)) ?? all.count(seen),
    };
  if (!frequent) return all;

  const { query, periods } = frequent;
  // Reading every match has a bound, where a walk along a sort could pass the whole ledger.
  const walkSorted: Matches["walk"] = periods
    ? (...page) => walk(scope, { choices: filters, lead: leadOf(query, periods) }, ...page)
    : all.walk;
  const walkIn =
    (stretches: (ascending: boolean, after?: string) => Promise<Iterable<Stretch>>): Matches["walk"] =>
    async (sort, from, limit) => {
      if (sort.field !== "receivedAt") return walkSorted(sort, from, limit);
      const places: Place[] = [];
      for (const { choice, lead } of await stretches(isAscending(sort, from), from?.id)) {
        const rows = { choices: [choice, ...filters], lead };
        places.push(...(await walk(scope, rows, sort, from, limit - places.length)));
        if (places.length === limit) break;
      }
      return places;
    };

  // An empty filter still names the storefront.
  if (filters.flat().length === 1) {
    return {
      walk: walkIn(async (ascending, after) => stretchesOf(frequent, ascending, after)),
      count: periods ? () => countRows(scope, matchesIn(query, periods)) : all.count,
    };
  }

  const firstEdge = await edgeOf(scope, filters, sizes.lookups);
  if (!firstEdge) return meeting(scope, [[lookedUp(frequent)], ...filters]);
  const walkBoth = walkIn(async (ascending, after) => {
    const edge =
      ascending || after ? await edgeOf(scope, filters, sizes.lookups, ascending, after) : firstEdge;
    return lookUpFirst(frequent, ascending, edge);
  });
  return { walk: walkBoth, count: (seen) => countOnePage(walkBoth, seen) };
}

const meeting = (scope: Scope, choices: Choice[]): Matches => ({
  walk: (...page) => walk(scope, { choices }, ...page),
  count: () => countRows(scope, ...sourcesOf(choices)),
});

/** No index holds the rows that have both a word and a filter, so each one counted costs as much as one listed. */
async function countOnePage(walkRows: Matches["walk"], seen: number): Promise<Total> {
  const most = PAGE_SIZE_DEFAULT;
  const total = seen > most ? seen : (await walkRows(NEWEST_FIRST, null, most + 1)).length;
  return total > most ? { totalLowerBound: total - 1 } : { total };
}

/** The id of the filters' row that is about `distance` rows along, if they have so many. */
async function edgeOf(
  scope: Scope,
  filters: Choice[],
  distance: number,
  ascending = false,
  after?: string,
): Promise<string | undefined> {
  const { order, past } = alongIds(ascending);
  const parts = branchesOf([...filters, [past(sql`r.id`, after)]]).map(
    (branch) => sql`(SELECT r.id FROM rfp r WHERE ${branch} ORDER BY r.id ${order} LIMIT ${distance})`,
  );
  const [edge] = await scope.query<{ id: string }>(sql`
    SELECT id FROM (${join(parts, " UNION ALL ")}) nearest ORDER BY id ${order} OFFSET ${distance - 1} LIMIT 1`);
  return edge?.id;
}

/** As `stretchesOf`, but the filters' rows as far as `edge` come first. They often fill the page. */
function* lookUpFirst(frequent: Frequent, ascending: boolean, edge: string | undefined): Generator<Stretch> {
  if (!edge) return yield { choice: [lookedUp(frequent)] };
  const isFarther = alongIds(ascending).past(sql`r.id`, edge);
  yield { choice: [sql`${lookedUp(frequent)} AND NOT ${isFarther}`] };
  for (const { choice, lead } of stretchesOf(frequent, ascending, edge))
    yield { choice: [join([...choice, isFarther], " AND ")], lead };
}
