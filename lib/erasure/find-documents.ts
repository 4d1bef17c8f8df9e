import type { Material } from "@/lib/db/generated/client";
import type { Scope } from "@/lib/db/scope";
import { describeFiles } from "@/lib/db/stored-file";
import type { StoredHistory } from "@/lib/ledger/history";
import { marketingMade } from "@/lib/library/units/marketing-made";
import type { Extent } from "./shapes";

/** The records of one exchange that still hold words. */
export interface Documents {
  rfpId: string;
  passIds: string[];
  /** The passes that still have a body. */
  turnIds: string[];
  commentIds: string[];
  fileIds: string[];
  linkIds: string[];
  requestIds: string[];
  wordedRequests: number;
  materials: Material[];
  /** What was ever made from those materials. */
  marketingIds: string[];
  sharedMaterials: Material[];
  sameDocumentIn: string[];
}

const ID = { id: true } as const;
const idsOf = (rows: { id: string }[]): string[] => rows.map(({ id }) => id);

export async function findDocuments(scope: Scope, history: StoredHistory): Promise<Documents> {
  const { db } = scope;
  const rfpId = history.exchange.id;
  const turnId = { in: idsOf(history.passes) };
  const bodies = await db.turnBody.findMany({ where: { turnId }, select: { turnId: true } });
  const events = await db.workEvent.findMany({ where: { rfpId, kind: "commented" }, select: ID });
  const upload = await db.upload.findFirst({ where: { rfpId } });
  const copies = upload
    ? await db.upload.findMany({
        where: { OR: [{ bytesDigest: upload.bytesDigest }, { textDigest: upload.textDigest }] },
        orderBy: { rfpId: "asc" },
      })
    : [];
  const rendered = await db.representation.findMany({ where: { turnId } });
  const stored = await describeFiles(
    scope,
    [...copies, ...rendered].flatMap(({ fileId }) => fileId ?? []),
  );
  const requestIds = idsOf(await db.inboundRequest.findMany({ where: { rfpId }, select: ID }));
  return {
    rfpId,
    passIds: turnId.in,
    turnIds: bodies.map((body) => body.turnId),
    commentIds: idsOf(await db.commentBody.findMany({ where: { id: { in: idsOf(events) } }, select: ID })),
    fileIds: [upload, ...rendered].flatMap((each) =>
      each?.fileId && stored.has(each.fileId) ? each.fileId : [],
    ),
    linkIds: idsOf(await db.shareLink.findMany({ where: { turnId, revokedAt: null }, select: ID })),
    requestIds,
    wordedRequests: await countWorded(scope, rfpId, requestIds),
    sameDocumentIn: copies.flatMap((copy) =>
      copy.rfpId !== rfpId && stored.has(copy.fileId) ? copy.rfpId : [],
    ),
    ...(await findMaterials(scope, history)),
  };
}

/** How many of these requests have a message or a reply that no erasure has emptied. */
async function countWorded({ db }: Scope, rfpId: string, ids: string[]): Promise<number> {
  const erased = (await db.erasure.findMany({ where: { rfpId } })).flatMap(({ recordIds }) => recordIds);
  const [requestId, select] = [{ in: ids }, { requestId: true } as const];
  const worded = [
    ...(await db.requestMessage.findMany({ select, where: { requestId, id: { notIn: erased } } })),
    ...(await db.requestReply.findMany({ select, where: { requestId, body: { not: "" } } })),
  ];
  return new Set(worded.map((each) => each.requestId)).size;
}

/** The material that the brief came from, each attached as its response, and each filed from its passes. */
async function findMaterials(
  scope: Scope,
  { exchange }: StoredHistory,
): Promise<Pick<Documents, "materials" | "sharedMaterials" | "marketingIds">> {
  const { db } = scope;
  const changes = await db.pairChange.findMany({ where: { rfpId: exchange.id } });
  const filed = await db.material.findMany({ where: { sourceRfpId: exchange.id }, select: ID });
  const named = [exchange.sourceMaterialId, ...idsOf(filed), ...changes.map(({ materialId }) => materialId)];
  const texts = await db.materialText.findMany({
    where: { materialId: { in: named.filter((id) => id !== null) } },
    select: { materialId: true },
  });
  const ids = texts.map(({ materialId }) => materialId);
  const found = await db.material.findMany({ where: { id: { in: ids } }, orderBy: { id: "asc" } });
  const shared = ids.length > 0 ? await usedElsewhere(scope, ids, exchange.id) : new Set<string | null>();
  const materials = found.filter(({ id }) => !shared.has(id));
  const made = await marketingMade(scope, "materialId", idsOf(materials));
  return {
    materials,
    marketingIds: made.map(({ marketingId }) => marketingId),
    sharedMaterials: found.filter(({ id }) => shared.has(id)),
  };
}

/** An exchange that has been erased since it took a material no longer holds on to it. */
async function usedElsewhere({ db }: Scope, ids: string[], rfpId: string): Promise<Set<string | null>> {
  const pairs = await db.pair.findMany({ where: { materialId: { in: ids }, rfpId: { not: rfpId } } });
  const sourced = await db.rfp.findMany({ where: { sourceMaterialId: { in: ids }, id: { not: rfpId } } });
  const uses = [
    ...pairs.map((pair) => ({ rfpId: pair.rfpId, materialId: pair.materialId, at: pair.changedAt })),
    ...sourced.map((rfp) => ({ rfpId: rfp.id, materialId: rfp.sourceMaterialId, at: rfp.receivedAt })),
  ];
  const erasures = await db.erasure.findMany({ where: { rfpId: { in: uses.map((use) => use.rfpId) } } });
  const standing = uses.filter(
    (use) => !erasures.some((each) => each.rfpId === use.rfpId && each.erasedAt >= use.at),
  );
  return new Set(standing.map(({ materialId }) => materialId));
}

export function extentOf(documents: Documents): Extent {
  const named = ({ id, displayName: name }: Material): Extent["materials"][number] => ({ id, name });
  return {
    rfpId: documents.rfpId,
    passes: documents.turnIds.length,
    comments: documents.commentIds.length,
    files: documents.fileIds.length,
    shareLinks: documents.linkIds.length,
    requests: documents.wordedRequests,
    materials: documents.materials.map(named),
    sharedMaterials: documents.sharedMaterials.map(named),
    sameDocumentIn: documents.sameDocumentIn,
  };
}
