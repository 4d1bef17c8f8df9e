import type { Catalog } from "@/lib/catalog/catalog";
import { lockCatalog } from "@/lib/catalog/edit/lock-catalog";
import { conflict } from "@/lib/core/errors";
import { sql, STOREFRONT, type Scope } from "@/lib/db/scope";
import { digestOfText } from "./digest";
import { PINNED_BYTES_MAX, RUNNABLE_DAYS } from "./vocabulary";

type Stored = Omit<Catalog, "sectors"> & { sectors: [string, string][] };

/** Stores the catalog, once for each version, and returns its digest. */
export async function pinCatalog(
  scope: Scope,
  catalog: Catalog,
  bytesMax = PINNED_BYTES_MAX,
): Promise<string> {
  const { db, storefrontId } = scope;
  const { version } = catalog;
  const pinned = await db.pinnedCatalog.findFirst({ where: { version }, select: { digest: true } });
  if (pinned) return pinned.digest;
  const content = JSON.stringify({ ...catalog, sectors: [...catalog.sectors] } satisfies Stored);
  const [kept] = await scope.query<{ bytes: number | null }>(sql`
    SELECT sum(octet_length(content))::float8 AS bytes FROM pinned_catalog WHERE storefront_id = ${STOREFRONT}`);
  if (kept?.bytes && kept.bytes + Buffer.byteLength(content) > bytesMax) {
    const message = `Saved scenarios have no room for another copy of your catalog. Delete some from the last ${RUNNABLE_DAYS} days.`;
    throw conflict("limit_reached", message);
  }
  const digest = digestOfText(content);
  const recordIds = [...catalog.lessons, ...catalog.marketing].map(({ id }) => id);
  await db.pinnedCatalog.createMany({ data: { storefrontId, digest, version, recordIds, content } });
  return digest;
}

/** `current` stands in for a pinned catalog of its own version, since it is already indexed. */
export async function readPinnedCatalog({ db }: Scope, digest: string, current: Catalog): Promise<Catalog> {
  const changed = await db.pinnedCatalog.findFirst({ where: { digest, version: { not: current.version } } });
  if (!changed) return current;
  const stored = JSON.parse(changed.content) as Stored;
  return { ...stored, sectors: new Map(stored.sectors) };
}

export function onlyFrom(catalog: Catalog, sourceId: string | null): Catalog {
  if (sourceId === null) return catalog;
  const its = (record: { sourceId: string }): boolean => record.sourceId === sourceId;
  return { ...catalog, bundles: catalog.bundles.filter(its), audiences: catalog.audiences.filter(its) };
}

/** Deletes each pinned catalog that no revision can still run on. */
export function sweepPinnedCatalogs(outer: Scope, now: Date): Promise<void> {
  return outer.transaction(async (scope) => {
    // A revision that is being saved may have just found its catalog here.
    await lockCatalog(scope);
    await scope.query(sql`
      DELETE FROM pinned_catalog WHERE storefront_id = ${STOREFRONT} AND digest NOT IN (
        SELECT catalog_digest FROM scenario_revision WHERE storefront_id = ${STOREFRONT} AND runnable_until > ${now})`);
  });
}
