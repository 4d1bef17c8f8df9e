import { Refusal } from "@/lib/core/errors";
import { sql, STOREFRONT, type Scope } from "@/lib/db/scope";
import type { RateHints } from "../records";
import { quoted } from "./fields";

/** Refuses the first bundle that an entry names and the storefront lacks. `pathTo` gives that entry's place in the input. */
export async function checkHintedBundles(
  scope: Scope,
  entries: readonly { hints: RateHints }[],
  pathTo: (index: number) => string = () => "",
): Promise<void> {
  const named = [...new Set(entries.flatMap(({ hints }) => hints.bundleIds ?? []))];
  if (named.length === 0) return;
  const rows = await scope.query<{ id: string }>(
    sql`SELECT id FROM bundle WHERE storefront_id = ${STOREFRONT} AND id = ANY(${named}::text[])`,
  );
  const found = new Set(rows.map(({ id }) => id));
  for (const [index, { hints }] of entries.entries()) {
    const missing = hints.bundleIds?.find((id) => !found.has(id));
    if (missing === undefined) continue;
    const field = [pathTo(index), "hints.bundleIds"].filter(Boolean).join(".");
    throw new Refusal("VALIDATION_ERROR", `${field}: There is no bundle ${quoted(missing)}.`, { field });
  }
}

export interface NamingEntry {
  id: string;
  label: string;
  /** The other bundles that it names. */
  rest: string[];
}

export function entriesNaming(scope: Scope, bundleIds: readonly string[]): Promise<NamingEntry[]> {
  return scope.query<NamingEntry>(sql`
    SELECT id, label, (hints->'bundleIds') - ${bundleIds}::text[] AS rest FROM rate_card_entry
    WHERE storefront_id = ${STOREFRONT} AND jsonb_exists_any(hints->'bundleIds', ${bundleIds}::text[])
    ORDER BY label, id`);
}

/**
 * Takes bundles that are being deleted out of the entries that name them. An entry that named no other
 * goes too, because with an empty list it would match every bundle.
 */
export async function unnameBundles(
  scope: Scope,
  bundleIds: readonly string[],
): Promise<{ entriesDeleted: number; entriesChanged: number }> {
  const naming = await entriesNaming(scope, bundleIds);
  const emptied = naming.filter(({ rest }) => rest.length === 0).map(({ id }) => id);
  const narrowed = naming.filter(({ rest }) => rest.length > 0).map(({ id }) => id);
  await scope.db.rateCardEntry.deleteMany({ where: { id: { in: emptied } } });
  await scope.query(sql`
    UPDATE rate_card_entry SET revision = revision + 1,
      hints = jsonb_set(hints, '{bundleIds}', (hints->'bundleIds') - ${bundleIds}::text[])
    WHERE storefront_id = ${STOREFRONT} AND id = ANY(${narrowed}::text[])`);
  return { entriesDeleted: emptied.length, entriesChanged: narrowed.length };
}
