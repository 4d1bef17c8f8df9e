import { z } from "zod";
import { issueToken } from "@/lib/catalog/add-buyer";
import { lockCatalog } from "@/lib/catalog/edit/lock-catalog";
import { notFound } from "@/lib/core/errors";
import { idInput } from "@/lib/tools/fields";
import { defineUseCase } from "@/lib/tools/use-case";
import { findBuyer } from "./find-buyer";
import { checkRoom } from "./limits";

export const issueBuyerToken = defineUseCase({
  description: "Gives a buyer another token, shown once. Its other tokens keep working.",
  permission: "administer",
  input: z.strictObject({ buyerId: idInput }),
  output: z.object({ tokenId: z.string(), token: z.string().nullable() }),
  write: {
    audit: ({ buyerId }, { tokenId }) => ({ subjectId: buyerId, details: { tokenId } }),
    secrets: ["token"],
  },
  async run({ scope, now }, { buyerId }) {
    await lockCatalog(scope);
    await findBuyer(scope, buyerId);
    const working = await scope.db.buyerToken.count({ where: { buyerId, revokedAt: null } });
    checkRoom("working tokens for one buyer", working + 1);
    return issueToken(scope, buyerId, now);
  },
});

export const revokeBuyerToken = defineUseCase({
  description: "Stops one of a buyer's tokens from working, at once and for good.",
  permission: "administer",
  input: z.strictObject({ tokenId: idInput }),
  output: z.object({ tokenId: z.string(), buyerId: z.string() }),
  write: { audit: ({ tokenId }, { buyerId }) => ({ subjectId: buyerId, details: { tokenId } }) },
  async run({ scope, now }, { tokenId }) {
    const { db } = scope;
    await lockCatalog(scope);
    const token = await db.buyerToken.findFirst({ where: { id: tokenId } });
    if (!token) throw notFound("token");
    await db.buyerToken.updateMany({ where: { id: tokenId, revokedAt: null }, data: { revokedAt: now } });
    return { tokenId, buyerId: token.buyerId };
  },
});
