import { z } from "zod";
import { Refusal } from "@/lib/core/errors";
import { BUY_STATUS_LABELS, buyStatus, CANCELLABLE } from "@/lib/ledger/buy-status";
import { saveBuy } from "@/lib/media-buys/save-buy";
import { lockBuy, type StoredBuy } from "@/lib/media-buys/settle-buy";
import { withdrawWaiting } from "@/lib/media-buys/update-buy";
import { idInput } from "../fields";
import { defineUseCase } from "../use-case";

export const cancelMediaBuy = defineUseCase({
  description:
    "Cancels an accepted buy for the seller, and frees its inventory. The buyer can read the reason.",
  permission: "sell",
  input: z.strictObject({
    mediaBuyId: idInput,
    reason: z.string().trim().min(1, "Tell the buyer why").max(500),
  }),
  output: z.object({ mediaBuyId: z.string(), revision: z.int() }),
  write: { audit: ({ mediaBuyId }) => ({ subjectId: mediaBuyId }) },
  async run({ scope, actor, now }, { mediaBuyId, reason }) {
    const before = await lockBuy(scope, mediaBuyId);
    const status = buyStatus(before, now);
    if (!CANCELLABLE.includes(status)) {
      const advice =
        status === "awaiting_approval" ? "Reject it in the approvals queue" : "It cannot be cancelled";
      throw new Refusal("CONFLICT", `This buy is ${BUY_STATUS_LABELS[status].toLowerCase()}. ${advice}.`, {
        reason: "not_cancellable",
      });
    }
    const after: StoredBuy = {
      ...before,
      state: "canceled",
      revision: before.revision + 1,
      updatedAt: now,
      closedAt: now,
      closedReason: reason,
      canceledBy: actor.name,
    };
    await withdrawWaiting({ scope, now }, after);
    await saveBuy(scope, before, after);
    return { mediaBuyId, revision: after.revision };
  },
});
