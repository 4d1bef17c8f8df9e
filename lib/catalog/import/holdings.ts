import { pacer } from "@/lib/core/pace";
import { sql, STOREFRONT, type Scope } from "@/lib/db/scope";
import { toBundleRecord, type BundleRecord } from "../edit/bundle-row";
import { toEntryRecord, type EntryRecord } from "../edit/entry-row";

/** What an import is compared with, and what an export holds. */
export interface Holdings {
  /** Read first, so that a change which lands while the rest loads makes it stale. */
  fingerprint: string;
  currency: string;
  publisherDomains: string[];
  sources: { id: string; name: string }[];
  bundles: BundleRecord[];
  entries: EntryRecord[];
}

const PAGE_ROWS = 1_000;

/** Changes with anything that an import depends on. The catalog's version would also rise with each new buyer. */
export async function fingerprintOf(scope: Scope): Promise<string> {
  const [row] = await scope.query<{ fingerprint: string }>(sql`
    SELECT md5(string_agg(record, ' ' ORDER BY record COLLATE "C")) AS fingerprint FROM (
      SELECT concat(id, currency, publisher_domains) AS record FROM storefront WHERE id = ${STOREFRONT}
      UNION ALL SELECT concat('s', id, ':', revision) FROM source WHERE storefront_id = ${STOREFRONT}
      UNION ALL SELECT concat('b', id, ':', revision) FROM bundle WHERE storefront_id = ${STOREFRONT}
      UNION ALL SELECT concat('r', id, ':', revision) FROM rate_card_entry WHERE storefront_id = ${STOREFRONT}
    ) AS records`);
  return row?.fingerprint ?? "";
}

interface Page {
  where: { id: { gt: string } };
  orderBy: { id: "asc" };
  take: number;
}

/** A page at a time, so that live briefs get their turn at the database. */
async function loadAll<Row extends { id: string }, Result>(
  load: (page: Page) => Promise<Row[]>,
  convert: (row: Row) => Result,
): Promise<Result[]> {
  const pace = pacer();
  const records: Result[] = [];
  for (let after: string | undefined = ""; after !== undefined; await pace()) {
    const rows = await load({ where: { id: { gt: after } }, orderBy: { id: "asc" }, take: PAGE_ROWS });
    records.push(...rows.map(convert));
    after = rows[PAGE_ROWS - 1]?.id;
  }
  return records;
}

export async function loadHoldings(scope: Scope): Promise<Holdings> {
  const { db } = scope;
  const fingerprint = await fingerprintOf(scope);
  const { currency, publisherDomains } = await db.storefront.findFirstOrThrow();
  return {
    fingerprint,
    currency,
    publisherDomains,
    sources: await db.source.findMany({ select: { id: true, name: true }, orderBy: { id: "asc" } }),
    bundles: await loadAll((page) => db.bundle.findMany(page), toBundleRecord),
    entries: await loadAll((page) => db.rateCardEntry.findMany(page), toEntryRecord),
  };
}
