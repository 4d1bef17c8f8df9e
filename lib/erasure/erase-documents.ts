import { lockCatalog } from "@/lib/catalog/edit/lock-catalog";
import { Refusal } from "@/lib/core/errors";
import { newId } from "@/lib/core/ids";
import { Prisma } from "@/lib/db/generated/client";
import { sql, STOREFRONT } from "@/lib/db/scope";
import { heldExchange } from "@/lib/holds/release-hold";
import { readHistory } from "@/lib/ledger/history";
import { searchText } from "@/lib/ledger/search-text";
import { unendorsePair, type Change } from "@/lib/library/change-pair";
import { lockExchanges } from "@/lib/media-buys/settle-buy";
import { takeTurn } from "@/lib/requests/store/turn";
import { eraseCopies } from "./erase-copies";
import { eraseRequests } from "./erase-requests";
import { eraseWording } from "./erase-wording";
import { findDocuments, type Documents } from "./find-documents";
import { readQuotes } from "./quotes";

/**
 * Call it in a transaction. It takes the lock of every writer of these words, so one that races it
 * either commits first and is erased, or comes after and finds them gone.
 */
export async function eraseDocuments(change: Change, rfpId: string, reason: string): Promise<Documents> {
  const { scope, actor, now } = change;
  const { db, storefrontId } = scope;
  await lockCatalog(scope);
  await lockExchanges(scope, [rfpId]);
  const history = await readHistory(scope, rfpId);
  if (await heldExchange(scope, rfpId)) {
    const message = "The buyer is still waiting for the answer to this brief. Release it, and then erase it.";
    throw new Refusal("CONFLICT", message, { reason: "held_for_review" });
  }
  await takeTurn(scope);
  const ofPasses = { turnId: { in: history.passes.map(({ id }) => id) } };
  // A render that finishes meanwhile holds its row, so this waits for it and its file is found next.
  await db.representation.updateMany({
    where: { ...ofPasses, state: { in: ["queued", "processing"] } },
    data: { state: "canceled", finishedAt: now },
  });
  const documents = await findDocuments(scope, history);
  const quotes = await readQuotes(scope, documents);
  const { turnIds, commentIds, linkIds, requestIds, materials } = documents;
  const materialIds = materials.map(({ id }) => id);
  const fileIds = [...documents.fileIds, ...materials.flatMap(({ fileId }) => fileId ?? [])];

  // Its subjects came from the brief. The change also makes every process load its catalog again.
  if ((await db.pair.count({ where: { rfpId, endorsed: true } })) > 0) await unendorsePair(change, rfpId);
  await db.turnBody.deleteMany({ where: ofPasses });
  await eraseWording(scope, history);
  // A held answer that was too large for its artifact is kept whole in its task.
  await db.task.updateMany({
    where: { type: "get_products", subjectId: rfpId, status: "completed" },
    data: { result: { turnId: history.exchange.latestTurnId } },
  });
  await scope.query(sql`
    UPDATE rfp_text SET brief = NULL, words = ${searchText(history.exchange, null).words}::tsvector
    WHERE storefront_id = ${STOREFRONT} AND rfp_id = ${rfpId}`);
  await db.commentBody.deleteMany({ where: { id: { in: commentIds } } });
  await db.storedFile.deleteMany({ where: { id: { in: fileIds } } });
  await db.representation.deleteMany({ where: ofPasses });
  await db.shareLink.updateMany({
    where: { id: { in: linkIds } },
    data: { revokedAt: now, revokedBy: actor.name },
  });
  const ofMaterials = { where: { materialId: { in: materialIds } } };
  await db.materialText.deleteMany(ofMaterials);
  await db.reusableUnit.deleteMany(ofMaterials);
  await db.marketingItem.deleteMany(ofMaterials);
  await db.material.updateMany({
    where: { id: { in: materialIds } },
    data: { displayName: "Erased document", fileId: null, fetched: Prisma.DbNull, archivedAt: now },
  });
  await db.libraryRequest.updateMany({ where: { rfpId }, data: { gap: "Erased" } });
  const messageIds = await eraseRequests(scope, requestIds);
  await eraseCopies(scope, documents, quotes);

  await db.erasure.create({
    data: {
      storefrontId,
      id: newId("erasure", now),
      rfpId,
      reason,
      recordIds: [...turnIds, ...commentIds, ...fileIds, ...materialIds, ...messageIds],
      personId: actor.personId,
      personName: actor.name,
      erasedAt: now,
    },
  });
  return documents;
}
