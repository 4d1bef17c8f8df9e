import { z } from "zod";
import { daysAfter } from "@/lib/auth/limits";
import { type Scope, sql, STOREFRONT } from "@/lib/db/scope";
import { firstRfpIdAt } from "@/lib/ledger/ids";

const LOOK_BACK_DAYS = 90;
/** A buyer chooses what it declares, so it must not be able to fill the page. */
const PAIRS_PER_BUYER = 50;

export const declaredPair = z.object({
  brand: z.string(),
  operator: z.string(),
  briefs: z.int(),
  latestRfpId: z.string(),
});

/** The pairs that these buyers' recent briefs have declared without an account, the latest first. */
export function findDeclaredPairs(
  scope: Scope,
  buyerIds: string[],
  now: Date,
): Promise<(z.infer<typeof declaredPair> & { buyerId: string })[]> {
  return scope.query(sql`
    SELECT buyer_id AS "buyerId", brand, operator, briefs, latest AS "latestRfpId" FROM (
      SELECT d.*, row_number() OVER (PARTITION BY buyer_id ORDER BY latest DESC) AS place FROM (
        SELECT buyer_id, advertiser AS brand, operator, count(*)::int AS briefs, max(id) AS latest FROM rfp
        WHERE storefront_id = ${STOREFRONT} AND id >= ${firstRfpIdAt(daysAfter(now, -LOOK_BACK_DAYS))}
          AND buyer_id = ANY(${buyerIds}::text[]) AND NOT verified AND NOT sandbox
          AND advertiser IS NOT NULL AND operator IS NOT NULL
        GROUP BY 1, 2, 3) d
      WHERE NOT EXISTS (
        SELECT 1 FROM account a WHERE a.storefront_id = ${STOREFRONT} AND NOT a.sandbox
          AND (a.buyer_id, a.brand, a.operator) = (d.buyer_id, d.brand, d.operator))) ranked
    WHERE place <= ${PAIRS_PER_BUYER} ORDER BY latest DESC`);
}
