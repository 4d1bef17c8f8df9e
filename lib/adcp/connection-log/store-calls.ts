import { DAY_MS } from "@/lib/core/days";
import { firstIdAt, newId } from "@/lib/core/ids";
import { sql, STOREFRONT, type Scope } from "@/lib/db/scope";
import { safeToKeep, type Outcome } from "./describe-call";
import { CALLS_KEPT, DAYS_KEPT } from "./limits";

export interface Call extends Outcome {
  buyerId: string | null;
  /** For finding the buyer of a call that was refused at the door. It is never stored. */
  tokenHash: string | null;
  at: Date;
  task: string | null;
  httpStatus: number;
  elapsedMs: number;
}

/** Adds these calls, and drops what they push out. */
export async function storeCalls(scope: Scope, calls: Call[]): Promise<void> {
  const { db, storefrontId } = scope;
  const hashes = calls.flatMap(({ httpStatus, tokenHash }) => (httpStatus !== 200 && tokenHash) || []);
  const tokens = hashes.length > 0 ? await db.buyerToken.findMany({ where: { hash: { in: hashes } } }) : [];

  const data = calls.map(({ tokenHash, ...call }) => {
    const token = tokens.find(({ hash }) => hash === tokenHash);
    const why =
      token?.revokedAt && call.httpStatus === 401 ? ` Their token ending ${token.ending} was revoked.` : "";
    return {
      ...call,
      storefrontId,
      id: newId("call", call.at),
      buyerId: call.buyerId ?? token?.buyerId ?? null,
      summary: safeToKeep(call.summary) + why,
    };
  });
  await db.buyerCall.createMany({ data });

  const buyerIds = [...new Set(data.flatMap(({ buyerId }) => buyerId ?? []))];
  // Another process may be trimming the same rows, and neither needs to wait for the other.
  await scope.query(sql`
    DELETE FROM buyer_call WHERE storefront_id = ${STOREFRONT} AND id IN (
      SELECT id FROM buyer_call WHERE storefront_id = ${STOREFRONT} AND id IN (
        SELECT id FROM (
          SELECT id, row_number() OVER (PARTITION BY buyer_id, error_code IS NULL ORDER BY id DESC) AS place
          FROM buyer_call
          WHERE storefront_id = ${STOREFRONT} AND (buyer_id = ANY(${buyerIds}::text[]) OR buyer_id IS NULL)
        ) ranked WHERE place > ${CALLS_KEPT})
      FOR UPDATE SKIP LOCKED)`);
}

export async function sweepCalls({ db }: Scope, now: Date): Promise<void> {
  const oldest = firstIdAt("call", new Date(now.getTime() - DAYS_KEPT * DAY_MS));
  await db.buyerCall.deleteMany({ where: { id: { lt: oldest } } });
}
