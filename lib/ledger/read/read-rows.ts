import type { Rfp, Win } from "@/lib/db/generated/client";
import { sql, STOREFRONT, type Scope } from "@/lib/db/scope";
import { describeFiles, type FileRecord } from "@/lib/db/stored-file";
import { money, totals, type Amount } from "@/lib/money/money";
import { readLatestBuyerFeedback } from "../buyer-feedback";
import { openDeadline } from "../deadline";
import { hasGoneQuiet, resultLabel } from "../result-label";
import type { LedgerRow } from "../shapes";
import { WIN_BASES } from "../vocabulary";

/** The ledger rows of these exchanges, in their order. A brief longer than `briefMax` is cut. */
export async function readRows(scope: Scope, rfps: Rfp[], briefMax: number, now: Date): Promise<LedgerRow[]> {
  if (rfps.length === 0) return [];
  const texts = await scope.query<{ id: string; brief: string | null; erased: boolean }>(sql`
    SELECT rfp_id AS id,
      brief IS NULL AND EXISTS (
        SELECT 1 FROM erasure e WHERE e.storefront_id = ${STOREFRONT} AND e.rfp_id = rfp_text.rfp_id) AS erased,
      CASE WHEN length(brief) > ${briefMax}::int THEN left(brief, ${briefMax}::int) || '…' ELSE brief END AS brief
    FROM rfp_text WHERE storefront_id = ${STOREFRONT} AND rfp_id = ANY(${rfps.map((rfp) => rfp.id)}::text[])`);
  const briefs = new Map(texts.map((text) => [text.id, text]));
  const wonIds = rfps.filter((rfp) => rfp.wonCurrency !== null).map((rfp) => rfp.id);
  const wins = wonIds.length > 0 ? await scope.db.win.findMany({ where: { rfpId: { in: wonIds } } }) : [];
  const originals = await readOriginals(scope, rfps);
  const endorsed = await scope.db.pair.findMany({
    where: { rfpId: { in: rfps.map((rfp) => rfp.id) }, endorsed: true },
    select: { rfpId: true },
  });
  const boughtIds = rfps.filter((rfp) => rfp.buyStage !== null).map((rfp) => rfp.id);
  const buyerFeedback = await readLatestBuyerFeedback(scope, boughtIds);
  return rfps.map((rfp) => {
    const own = wins.filter((win) => win.rfpId === rfp.id);
    return {
      ...toRow(rfp, briefs.get(rfp.id)?.brief ?? null, own, now),
      erased: briefs.get(rfp.id)?.erased ?? false,
      endorsed: endorsed.some(({ rfpId }) => rfpId === rfp.id),
      buyerFeedback: buyerFeedback.get(rfp.id) ?? null,
      original: originals.get(rfp.id) ?? null,
    };
  });
}

async function readOriginals(scope: Scope, rfps: Rfp[]): Promise<Map<string, FileRecord | undefined>> {
  const ids = rfps.flatMap((rfp) => (rfp.origin === "uploaded" ? rfp.id : []));
  if (ids.length === 0) return new Map();
  const uploads = await scope.db.upload.findMany({ where: { rfpId: { in: ids } } });
  const files = await describeFiles(
    scope,
    uploads.map((upload) => upload.fileId),
  );
  return new Map(uploads.map(({ rfpId, fileId }) => [rfpId, files.get(fileId)]));
}

function toRow(
  rfp: Rfp,
  brief: string | null,
  wins: Win[],
  now: Date,
): Omit<LedgerRow, "erased" | "original" | "endorsed" | "buyerFeedback"> {
  const currency = rfp.budgetCurrency;
  const bound = (amount: Amount | null): string | null =>
    amount === null || currency === null ? null : money(amount, currency).amount;
  return {
    id: rfp.id,
    state: rfp.state as LedgerRow["state"],
    origin: rfp.origin,
    purpose: rfp.purpose,
    sandbox: rfp.sandbox,
    counted: rfp.counted,
    duplicateOf: rfp.duplicateOf,
    pursued: rfp.pursuedAt !== null,
    confirmedBuyer:
      (rfp.confirmedBrand ?? rfp.confirmedOperator)
        ? { brand: rfp.confirmedBrand, operator: rfp.confirmedOperator }
        : null,
    brief,
    advertiser: rfp.advertiser,
    operator: rfp.operator,
    buyer: rfp.buyer,
    accountId: rfp.accountId,
    verified: rfp.verified,
    enteredBy: rfp.enteredBy,
    category: rfp.category,
    budget: currency === null ? null : { min: bound(rfp.budgetMin), max: bound(rfp.budgetMax), currency },
    markets: rfp.markets,
    channels: rfp.channels,
    receivedAt: rfp.receivedAt.toISOString(),
    respondedAt: rfp.respondedAt?.toISOString() ?? null,
    elapsedMs: rfp.elapsedMs,
    respondBy: (rfp.deadline ?? rfp.respondBy)?.toISOString() ?? null,
    deadlineSource: rfp.deadline ? "person" : rfp.respondBy && "brief",
    dueAt: openDeadline(rfp)?.toISOString() ?? null,
    lastActivityAt: rfp.lastActivityAt.toISOString(),
    responseState: rfp.responseState,
    responseKind: rfp.responseKind,
    result: rfp.result,
    resultLabel: resultLabel(rfp, now, rfp.result === "pending" && rfp.undelivered === "unshared"),
    goneQuiet: hasGoneQuiet(rfp, now),
    decidedAt: rfp.decidedAt?.toISOString() ?? null,
    decidedBy: rfp.decidedBy,
    lossReason: rfp.lossReason,
    wonValue: totals(wins.map((win) => money(win.amount, win.currency))),
    wonBasis: WIN_BASES.filter((basis) => wins.some((win) => win.basis === basis)),
    grade: rfp.grade,
    feedback: rfp.feedback,
    ledBy: rfp.ledBy,
    owner: rfp.owner,
    ownerId: rfp.ownerId,
    commentCount: rfp.commentCount,
    turnCount: rfp.turnCount,
    latestTurnId: rfp.latestTurnId,
  };
}
