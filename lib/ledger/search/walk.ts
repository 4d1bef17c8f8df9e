import { z } from "zod";
import { empty, join, raw, sql, STOREFRONT, type Scope, type Sql } from "@/lib/db/scope";
import { GRADES, RESULTS, type SortField } from "../vocabulary";
import { branchesOf, meetsAll, type Choice } from "./conditions";
import { DEADLINE, HAS_OPEN_DEADLINE } from "./needs";

export interface Sort {
  field: SortField;
  direction: "asc" | "desc";
}

const text = z.string().regex(/^[^\0]*$/);
const decimal = z.string().regex(/^\d{1,400}(\.\d{1,400})?$/);
/** The database takes no year 0, and no offset past 15 hours. */
const instant = z.iso.datetime({ offset: true }).regex(/^(?!0000).*[+-](0\d|1[0-5]):\d\d$/);

/** Each sort's columns, with what a cursor may hold for them. The id breaks ties. Money groups by currency. */
const SORT_COLUMNS: Record<SortField, Record<string, z.ZodType<string>>> = {
  receivedAt: {},
  advertiser: { advertiser: text },
  operator: { operator: text },
  category: { category: text },
  budget: { budget_currency: text, budget_size: decimal },
  wonValue: { won_currency: text, won_size: decimal },
  elapsedMs: { elapsed_ms: z.string().regex(/^\d{1,9}$/) },
  result: { result: z.enum(RESULTS) },
  grade: { grade: z.enum(GRADES) },
  dueAt: { deadline: instant },
};

/** Their indexes leave out the blank rows, which are read by id alone. A met deadline is blank, and still has its date. */
const MOSTLY_BLANK: SortField[] = ["wonValue", "grade", "dueAt"];

/** A row's place in a sort. `keys` is null where the sorted field is blank; such rows come last either way. */
export interface Place {
  id: string;
  keys: string[] | null;
}

/** Where a page starts, and whether it lies before that place. */
export type Start = (Place & { back: boolean }) | null;

export function startShape({ field }: Sort): z.ZodType<Start> {
  const keyShapes = Object.values(SORT_COLUMNS[field]) as [z.ZodType<string>];
  return z.object({ id: text, keys: z.tuple(keyShapes).nullable(), back: z.boolean() });
}

export const isAscending = (sort: Sort, from: Start): boolean =>
  (sort.direction === "asc") !== (from?.back ?? false);

export interface Rows {
  choices: Choice[];
  /** A statement that lists the only ids to try, in the walk's order if that is by date. */
  lead?: Sql | undefined;
}

/** OFFSET 0 keeps this a lookup for each id, whatever the planner expects of the conditions. */
const ledBy = (lead: Sql): Sql => sql`(${lead}) lead (id),
  LATERAL (SELECT * FROM rfp r WHERE r.storefront_id = ${STOREFRONT} AND r.id = lead.id OFFSET 0) r`;

/** Up to `limit` places beyond `from`. Filled and blank rows are read apart, so each read is one index range. */
export async function walk(
  scope: Scope,
  { choices, lead }: Rows,
  sort: Sort,
  from: Start,
  limit: number,
): Promise<Place[]> {
  // A deadline may be the brief's own, and one that has been met counts as blank.
  const byDeadline = sort.field === "dueAt";
  const columns = byDeadline
    ? [DEADLINE]
    : Object.keys(SORT_COLUMNS[sort.field]).map((column) => raw(`r.${column}`));
  const [order, beyond] = isAscending(sort, from) ? [raw("ASC"), raw(">")] : [raw("DESC"), raw("<")];
  const [source, id, branches] = lead
    ? [ledBy(lead), sql`lead.id`, [meetsAll(choices)]]
    : [sql`rfp r`, sql`r.id`, branchesOf(choices)];
  const key = [...columns, id];

  const read = (blank: boolean, start: Place | null, count: number): Promise<Place[]> => {
    const tests = byDeadline
      ? [blank ? sql`NOT (${HAS_OPEN_DEADLINE})` : HAS_OPEN_DEADLINE]
      : columns.map((column) => sql`${column} IS ${raw(blank ? "NULL" : "NOT NULL")}`);
    const after =
      start && sql`(${join(blank ? [id] : key)}) ${beyond} (${join([...(start.keys ?? []), start.id])})`;
    const ordered = blank && MOSTLY_BLANK.includes(sort.field) ? [id] : key;
    const names = ordered.map((_, index) => raw(`key_${index}`));
    const inOrder = (terms: Sql[]): Sql => join(terms.map((term) => sql`${term} ${order}`));
    const parts = branches.map(
      (branch) => sql`(SELECT r.id, ${join(ordered)} FROM ${source}
        WHERE ${join([branch, ...tests, ...(after ? [after] : [])], " AND ")} ORDER BY ${inOrder(ordered)} LIMIT ${count})`,
    );
    // By way of JSON, so that a time is in ISO 8601 whatever the database's date style.
    const texts = names.slice(0, -1).map((name) => sql`to_json(${name}) #>> '{}'`);
    const keys = blank ? raw("NULL") : sql`ARRAY[${texts.length > 0 ? join(texts) : empty}]`;
    return scope.query<Place>(sql`
      SELECT id, ${keys}::text[] AS keys FROM (${join(parts, " UNION ")}) found (id, ${join(names)})
      ORDER BY ${inOrder(names)} LIMIT ${count}`);
  };

  const startsBlank = from?.keys === null;
  const places = await read(startsBlank, from, limit);
  const otherPartAhead = columns.length > 0 && startsBlank === (from?.back ?? false);
  if (places.length === limit || !otherPartAhead) return places;
  return [...places, ...(await read(!startsBlank, null, limit - places.length))];
}
