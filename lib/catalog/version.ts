import { notFound, Refusal } from "@/lib/core/errors";
import { sql, STOREFRONT, type Scope } from "@/lib/db/scope";

const ATTEMPTS_MAX = 5;

/** The storefront's catalog version, which a trigger raises on every change. */
export async function currentVersion(scope: Scope): Promise<number> {
  const [row] = await scope.query<{ version: number }>(
    sql`SELECT catalog_version AS version FROM storefront WHERE id = ${STOREFRONT}`,
  );
  if (!row) throw notFound("storefront");
  return row.version;
}

/** Whether the open transaction has changed the catalog, so that what it reads may be rolled back. */
export async function hasUncommittedChanges(scope: Scope): Promise<boolean> {
  const [row] = await scope.query<{ changed: string | null }>(
    sql`SELECT current_setting('demand_inbox.catalog_changed', true) AS changed
        FROM storefront WHERE id = ${STOREFRONT}`,
  );
  return row?.changed === "yes";
}

/** Repeats `read` until no change lands while it runs, so that its queries describe one version. */
export async function atOneVersion<T>(scope: Scope, read: (version: number) => Promise<T>): Promise<T> {
  let before = await currentVersion(scope);
  for (let attempt = 0; attempt < ATTEMPTS_MAX; attempt += 1) {
    const value = await read(before);
    const after = await currentVersion(scope);
    if (after === before) return value;
    before = after;
  }
  throw new Refusal("SERVICE_UNAVAILABLE", "The catalog is being changed. Try again shortly.", {
    retryAfterSeconds: 1,
  });
}
