import { z } from "zod";
import { join, sql, STOREFRONT, type Scope, type Sql } from "@/lib/db/scope";
import { BUY_STATUSES } from "@/lib/ledger/buy-status";
import { hasStatus } from "@/lib/media-buys/has-status";
import { WITH_PACKAGES, type StoredBuy } from "@/lib/media-buys/settle-buy";
import { idInput } from "../fields";

export const buyFilter = z.strictObject({
  status: z.enum(BUY_STATUSES).optional(),
  unattributed: z.boolean().optional(),
  buyerId: idInput.optional(),
  advertiser: idInput.optional(),
  /** An id of a buy or a package, or the starts of words in the advertiser, operator, buyer or PO number. */
  query: z.string().trim().max(200).optional(),
});
export type BuyFilter = z.output<typeof buyFilter>;

/** Up to this many matches are fetched from the word index. More are dense enough to meet by walking the list. */
const RARE_MAX = 2000;

async function hasWords(scope: Scope, query: string): Promise<Sql> {
  const id = /(?:buy|pkg)_[0-9a-f]{32}/.exec(query.toLowerCase())?.[0];
  if (id) {
    const line = await scope.db.mediaBuyPackage.findFirst({ where: { id }, select: { mediaBuyId: true } });
    return sql`b.id = ${line?.mediaBuyId ?? id}`;
  }
  const words = query.match(/[\p{L}\p{N}]+/gu);
  if (!words) return sql`false`;
  const matches = sql`media_buy_words(b.advertiser, b.operator, b.buyer, b.details)
    @@ to_tsquery('simple', ${words.map((word) => `${word}:*`).join(" & ")})`;
  // MATERIALIZED hides the limit from the planner, which would otherwise walk every buy for a rare word.
  const found = await scope.query<{ id: string }>(sql`
    WITH found AS MATERIALIZED (SELECT id FROM media_buy b WHERE storefront_id = ${STOREFRONT} AND ${matches})
    SELECT id FROM found LIMIT ${RARE_MAX + 1}`);
  return found.length > RARE_MAX ? matches : sql`b.id = ANY(${found.map((buy) => buy.id)}::text[])`;
}

/** The newest buys that match, and meet `also`, which calls the table `b`. */
export async function findBuys(
  scope: Scope,
  filter: BuyFilter,
  also: Sql,
  limit: number,
  now: Date,
): Promise<StoredBuy[]> {
  const { status, unattributed, buyerId, advertiser, query } = filter;
  const loose = sql`EXISTS (SELECT 1 FROM media_buy_package p
    WHERE p.storefront_id = b.storefront_id AND p.media_buy_id = b.id AND p.rfp_id IS NULL)`;
  const conditions = [
    sql`b.storefront_id = ${STOREFRONT}`,
    also,
    ...(status ? [hasStatus(status, now)] : []),
    ...(unattributed === undefined ? [] : [unattributed ? loose : sql`NOT ${loose}`]),
    ...(buyerId ? [sql`b.buyer_id = ${buyerId}`] : []),
    ...(advertiser ? [sql`b.advertiser = ${advertiser}`] : []),
    ...(query ? [await hasWords(scope, query)] : []),
  ];
  const found = await scope.query<{ id: string }>(
    sql`SELECT b.id FROM media_buy b WHERE ${join(conditions, " AND ")} ORDER BY b.id DESC LIMIT ${limit}`,
  );
  return scope.db.mediaBuy.findMany({
    where: { id: { in: found.map(({ id }) => id) } },
    include: WITH_PACKAGES,
    orderBy: { id: "desc" },
  });
}
