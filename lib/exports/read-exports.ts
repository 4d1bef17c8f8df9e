import { fileAddress } from "@/lib/core/download";
import { notFound } from "@/lib/core/errors";
import type { Representation, ShareLink } from "@/lib/db/generated/client";
import type { Scope } from "@/lib/db/scope";
import { describeFiles, type FileRecord } from "@/lib/db/stored-file";
import { withDeliveries } from "@/lib/ledger/delivery";
import { storedPass } from "@/lib/ledger/history";
import { partsOf, quoteId } from "@/lib/ledger/ids";
import { readClearance, type Clearance } from "./clearance";
import type { PassExports, RepresentationView, ShareLinkView } from "./shapes";
import { linkState } from "./share-links";

const PAGE_SIZE = 20;

interface Reader {
  scope: Scope;
  now: Date;
  publicUrl: string;
}

interface Paging {
  representationCursor?: string | undefined;
  representationOffset?: number | undefined;
}

export async function readClearanceOf(scope: Scope, turnId: string): Promise<Clearance> {
  const turn = await scope.db.rfpTurn.findFirst({ where: { id: turnId }, include: { rfp: true } });
  const [pass] = await withDeliveries(scope, turn ? [storedPass(turn)] : []);
  if (!turn || !pass) throw notFound("pass");
  return readClearance(scope, turn.rfp, pass);
}

export async function readExports(
  { scope, now, publicUrl }: Reader,
  turnId: string,
  { representationCursor, representationOffset }: Paging,
): Promise<PassExports> {
  const { withheld, approvals } = await readClearanceOf(scope, turnId);
  const approval = approvals.at(-1);
  const refused = approval?.state === "rejected" ? approval.decision : null;
  const found = await scope.db.representation.findMany({
    where: { turnId, id: { lt: representationCursor } },
    orderBy: { id: "desc" },
    skip: representationOffset,
    take: PAGE_SIZE + 1,
  });
  const page = found.slice(0, PAGE_SIZE);
  const fileIds = page.flatMap(({ fileId }) => fileId ?? []);
  const files = await describeFiles(scope, fileIds);
  const links = await scope.db.shareLink.findMany({ where: { turnId }, orderBy: { id: "desc" } });
  const pricesExpireAt = await readPriceExpiry(scope, turnId);
  return {
    release: {
      released: withheld === null,
      reason: withheld,
      approvalId: approval?.id ?? null,
      rejection: refused && { by: refused.decidedBy, notes: refused.notes },
    },
    pricesExpireAt: iso(pricesExpireAt),
    representations: page.map((each) => viewRepresentation(each, files.get(each.fileId ?? ""), publicUrl)),
    nextRepresentationCursor: found.length > page.length ? (page.at(-1)?.id ?? null) : null,
    shareLinks: links.map((link) => viewLink(link, pricesExpireAt, now)),
  };
}

export async function readPriceExpiry({ db }: Scope, turnId: string): Promise<Date | null> {
  const quotes = await db.quote.aggregate({ where: partsOf(quoteId, [turnId]), _min: { expiresAt: true } });
  return quotes._min.expiresAt;
}

const iso = (at: Date | null): string | null => at?.toISOString() ?? null;

function viewRepresentation(
  representation: Representation,
  file: FileRecord | undefined,
  publicUrl: string,
): RepresentationView {
  return {
    ...representation,
    requestedAt: representation.requestedAt.toISOString(),
    finishedAt: iso(representation.finishedAt),
    fileName: file?.name ?? null,
    mediaType: file?.mediaType ?? null,
    digest: file?.digest ?? null,
    size: file?.size ?? null,
    downloadUrl: file ? `${publicUrl}${fileAddress(file.id)}` : null,
  };
}

export function viewLink(link: ShareLink, pricesExpireAt: Date | null, now: Date): ShareLinkView {
  const { tokenHash, ...shown } = link;
  return {
    ...shown,
    state: linkState(link, now),
    createdAt: link.createdAt.toISOString(),
    expiresAt: link.expiresAt.toISOString(),
    pricesExpireAt: pricesExpireAt && pricesExpireAt < link.expiresAt ? iso(pricesExpireAt) : null,
    revokedAt: iso(link.revokedAt),
    firstOpenedAt: iso(link.firstOpenedAt),
    lastOpenedAt: iso(link.lastOpenedAt),
  };
}
