import { z } from "zod";
import { notFound, Refusal } from "@/lib/core/errors";
import { newId } from "@/lib/core/ids";
import type { Prisma } from "@/lib/db/generated/client";
import type { Scope } from "@/lib/db/scope";
import { lockBuy, readBuy, settleBuy, type StoredBuy } from "@/lib/media-buys/settle-buy";
import { clearableText, idInput } from "../fields";
import { defineUseCase } from "../use-case";

const SUGGESTIONS_MAX = 8;
const EXCERPT_LENGTH = 240;

export const suggestMediaBuyLinks = defineUseCase({
  description: "Lists the recent exchanges of a buy's advertiser, and then of its buyer. It links nothing.",
  permission: "read",
  input: z.strictObject({ mediaBuyId: idInput }),
  output: z.object({
    items: z.array(
      z.object({
        rfpId: z.string(),
        same: z.enum(["advertiser", "buyer"]),
        advertiser: z.string().nullable(),
        buyer: z.string().nullable(),
        receivedAt: z.string(),
        brief: z.string().nullable(),
      }),
    ),
  }),
  async run({ scope }, { mediaBuyId }) {
    const { advertiser, buyer, sandbox } = await readBuy(scope, mediaBuyId);
    const recent = (where: Prisma.RfpWhereInput): Promise<Prisma.RfpGetPayload<object>[]> =>
      scope.db.rfp.findMany({
        where: { ...where, sandbox, purpose: "live" },
        orderBy: { id: "desc" },
        take: SUGGESTIONS_MAX,
      });
    const found = [...(await recent({ advertiser })), ...(await recent({ buyer }))];
    const rows = [...new Map(found.map((row) => [row.id, row])).values()].slice(0, SUGGESTIONS_MAX);
    const texts = await scope.db.rfpText.findMany({ where: { rfpId: { in: rows.map(({ id }) => id) } } });
    return {
      items: rows.map((row) => ({
        rfpId: row.id,
        same: row.advertiser === advertiser ? ("advertiser" as const) : ("buyer" as const),
        advertiser: row.advertiser,
        buyer: row.buyer,
        receivedAt: row.receivedAt.toISOString(),
        brief:
          texts
            .find(({ rfpId }) => rfpId === row.id)
            ?.brief?.slice(0, EXCERPT_LENGTH)
            .toWellFormed() ?? null,
      })),
    };
  },
});

/** The pass that was the exchange's latest when the buy was placed. */
async function passFor(scope: Scope, buy: StoredBuy, rfpId: string): Promise<string> {
  const exchange = await scope.db.rfp.findFirst({ where: { id: rfpId } });
  if (!exchange) throw notFound("exchange");
  if (exchange.sandbox !== buy.sandbox) {
    const message = "A sandbox buy belongs only on a sandbox exchange, and a real one only on a real one.";
    throw new Refusal("CONFLICT", message, { reason: "sandbox_mismatch" });
  }
  const pass = await scope.db.rfpTurn.findFirst({
    where: { rfpId, receivedAt: { lte: buy.createdAt } },
    orderBy: { turnNumber: "desc" },
    select: { id: true },
  });
  return pass?.id ?? exchange.latestTurnId;
}

export const linkMediaBuy = defineUseCase({
  description:
    "Puts a buy that came with no quote on an exchange. With a reason, it moves or removes an earlier link.",
  permission: "sell",
  input: z.strictObject({
    mediaBuyId: idInput,
    rfpId: idInput.nullable(),
    reason: clearableText(2000).default(null),
  }),
  output: z.object({ mediaBuyId: z.string(), rfpId: z.string().nullable(), turnId: z.string().nullable() }),
  write: { audit: ({ mediaBuyId, rfpId }) => ({ subjectId: mediaBuyId, details: { rfpId } }) },
  async run({ scope, actor, now }, { mediaBuyId, rfpId, reason }) {
    const buy = await lockBuy(scope, mediaBuyId, rfpId ? [rfpId] : []);
    if (buy.packages.every((line) => line.quoteId !== null)) {
      throw new Refusal("CONFLICT", "This buy was placed from a quote, which ties it to its exchange.", {
        reason: "linked_by_quote",
      });
    }
    const turnId = rfpId && (await passFor(scope, buy, rfpId));
    const last = await scope.db.mediaBuyLink.findFirst({
      where: { mediaBuyId },
      orderBy: { sequence: "desc" },
    });
    if (rfpId === (last?.rfpId ?? null)) {
      throw new Refusal(
        "CONFLICT",
        rfpId ? "The buy is already on that exchange." : "The buy has no link to remove.",
        { reason: "no_change" },
      );
    }
    if (last?.rfpId && !reason) {
      throw new Refusal(
        "VALIDATION_ERROR",
        "reason: The buy is already linked. Say why that link was wrong",
        { field: "reason" },
      );
    }
    await scope.db.mediaBuyLink.create({
      data: {
        storefrontId: scope.storefrontId,
        id: newId("link", now),
        mediaBuyId,
        sequence: (last?.sequence ?? 0) + 1,
        rfpId,
        turnId,
        reason,
        personId: actor.personId,
        personName: actor.name,
        recordedAt: now,
      },
    });
    await settleBuy(scope, mediaBuyId);
    return { mediaBuyId, rfpId, turnId };
  },
});
