import { notFound } from "@/lib/core/errors";
import { sql, STOREFRONT, type Scope } from "@/lib/db/scope";

export interface StorefrontDefaults {
  currency: string;
  publisherDomains: string[];
}

/**
 * Makes the storefront's edits take turns until this transaction ends, so that what an edit has checked
 * still holds when it commits. Call it first: every edit's trigger takes this lock in the end, and taking
 * it last could deadlock.
 */
export async function lockCatalog(scope: Scope): Promise<StorefrontDefaults> {
  const [storefront] = await scope.query<StorefrontDefaults>(sql`
    SELECT currency, coalesce(publisher_domains, '{}') AS "publisherDomains" FROM storefront
    WHERE id = ${STOREFRONT} FOR NO KEY UPDATE`);
  if (!storefront) throw notFound("storefront");
  return storefront;
}
