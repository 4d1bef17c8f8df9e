import type { DecisionContext } from "@/lib/approvals/approval";
import { daysAfter } from "@/lib/auth/limits";
import { notFound, Refusal } from "@/lib/core/errors";
import { newId } from "@/lib/core/ids";
import { newSecret, sha256 } from "@/lib/core/secrets";
import type { PrismaClient, ShareLink } from "@/lib/db/generated/client";
import type { Scope } from "@/lib/db/scope";
import { recordDelivery } from "@/lib/ledger/delivery";
import { extendExchange, passOf } from "@/lib/ledger/history";
import { requireClearance } from "./clearance";
import type { PassAddress } from "./render-pass";

/** A pass's links are listed whole. */
const LINKS_MAX = 100;

export function linkState({ revokedAt, expiresAt }: ShareLink, now: Date): "active" | "expired" | "revoked" {
  return revokedAt ? "revoked" : expiresAt <= now ? "expired" : "active";
}

export function createShareLink(
  { scope: outer, actor, now }: DecisionContext,
  { rfpId, turnId }: PassAddress,
  { locale, expiresInDays }: { locale: string; expiresInDays: number },
): Promise<{ link: ShareLink; token: string }> {
  return extendExchange(outer, rfpId, async (scope, history) => {
    const pass = passOf(history, turnId);
    await requireClearance(scope, history.exchange, pass);
    if ((await scope.db.shareLink.count({ where: { turnId } })) >= LINKS_MAX) {
      throw new Refusal("CONFLICT", `A pass has at most ${LINKS_MAX} links.`, {
        reason: "link_limit_reached",
      });
    }
    const token = newSecret("share");
    const link = await scope.db.shareLink.create({
      data: {
        storefrontId: scope.storefrontId,
        id: newId("link", now),
        tokenHash: sha256(token),
        rfpId,
        turnId,
        locale,
        createdBy: actor.name,
        createdAt: now,
        expiresAt: daysAfter(now, expiresInDays),
      },
    });
    await recordDelivery(scope, pass, "link_made", now);
    return { added: {}, result: { link, token } };
  });
}

/** A repeat keeps the first revocation. */
export async function revokeShareLink(
  { scope, actor, now }: DecisionContext,
  id: string,
): Promise<ShareLink> {
  await scope.db.shareLink.updateMany({
    where: { id, revokedAt: null },
    data: { revokedAt: now, revokedBy: actor.name },
  });
  const link = await scope.db.shareLink.findFirst({ where: { id } });
  if (!link) throw notFound("share link");
  return link;
}

/** The token is all that a visitor has, so this is the one query that names no storefront. */
export async function findActiveLink(
  prisma: PrismaClient,
  token: string,
  now: Date,
): Promise<ShareLink | null> {
  const link = await prisma.shareLink.findUnique({ where: { tokenHash: sha256(token) } });
  return link && linkState(link, now) === "active" ? link : null;
}

export function recordOpening(outer: Scope, { id, rfpId, turnId }: ShareLink, now: Date): Promise<void> {
  return extendExchange(outer, rfpId, async (scope) => {
    await scope.db.shareLink.updateMany({ where: { id, firstOpenedAt: null }, data: { firstOpenedAt: now } });
    await scope.db.shareLink.updateMany({
      where: { id },
      data: { lastOpenedAt: now, openCount: { increment: 1 } },
    });
    await recordDelivery(scope, { id: turnId, rfpId }, "link_opened", now);
    return { added: {}, result: undefined };
  });
}
