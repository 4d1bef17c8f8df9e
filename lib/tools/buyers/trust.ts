import { z } from "zod";
import { notFound, Refusal } from "@/lib/core/errors";
import { newId } from "@/lib/core/ids";
import { idInput } from "@/lib/tools/fields";
import { lockPeople } from "@/lib/tools/people/memberships";
import { defineUseCase } from "@/lib/tools/use-case";
import { findBuyer } from "./find-buyer";

const output = z.object({
  buyerId: z.string(),
  autoApprove: z.boolean(),
  /** The request that waits for a colleague, if one does. */
  waitingRequestId: z.string().nullable(),
});

export const setAutoApprove = defineUseCase({
  description:
    "Asks to trust a buyer, which a colleague must confirm unless the storefront has one person. Turning it off takes effect at once, and withdraws a waiting request.",
  permission: "administer",
  input: z.strictObject({ buyerId: idInput, autoApprove: z.boolean() }),
  output,
  write: {
    audit: ({ autoApprove: asked }, { buyerId, ...result }) => ({
      subjectId: buyerId,
      details: { asked, ...result },
    }),
  },
  async run(context, { buyerId, autoApprove }) {
    const { scope, actor, now } = context;
    const { db, storefrontId } = scope;
    await lockPeople(context, "administer");
    const buyer = await findBuyer(scope, buyerId);
    const settled = { buyerId, autoApprove, waitingRequestId: null };
    if (autoApprove && buyer.autoApprove) return settled;

    const waiting = { buyerId, state: "waiting" } as const;
    const asked = {
      storefrontId,
      id: newId("trust", now),
      askedById: actor.personId,
      askedBy: actor.name,
      askedAt: now,
    };
    if (autoApprove && (await db.membership.count()) > 1) {
      const request =
        (await db.trustRequest.findFirst({ where: waiting })) ??
        (await db.trustRequest.create({ data: { ...asked, ...waiting } }));
      return { buyerId, autoApprove: false, waitingRequestId: request.id };
    }

    const decided = { decidedBy: actor.name, decidedAt: now };
    await db.trustRequest.updateMany({ where: waiting, data: { state: "withdrawn", ...decided } });
    if (autoApprove)
      await db.trustRequest.create({ data: { ...asked, ...decided, buyerId, state: "confirmed" } });
    await db.buyer.updateMany({ where: { id: buyerId }, data: { autoApprove } });
    return settled;
  },
});

export const decideAutoApprove = defineUseCase({
  description: "Confirms or rejects a colleague's request to trust a buyer.",
  permission: "sell",
  input: z.strictObject({ requestId: idInput, decision: z.enum(["approve", "reject"]) }),
  output,
  write: { audit: (details, { buyerId }) => ({ subjectId: buyerId, details }) },
  async run(context, { requestId, decision }) {
    const { scope, actor, now } = context;
    await lockPeople(context, "sell");
    const request = await scope.db.trustRequest.findFirst({ where: { id: requestId } });
    if (!request) throw notFound("request");
    if (request.askedById === actor.personId) {
      throw new Refusal("FORBIDDEN", "You asked for this, so a colleague has to decide.", {
        reason: "self_approval",
      });
    }
    const autoApprove = decision === "approve";
    const { count } = await scope.db.trustRequest.updateMany({
      where: { id: requestId, state: "waiting" },
      data: { state: autoApprove ? "confirmed" : "rejected", decidedBy: actor.name, decidedAt: now },
    });
    if (count === 0) {
      throw new Refusal("CONFLICT", `${request.decidedBy} has already ${request.state} this request.`, {
        reason: "already_decided",
      });
    }
    const { buyerId } = request;
    await scope.db.buyer.updateMany({ where: { id: buyerId }, data: { autoApprove } });
    return { buyerId, autoApprove, waitingRequestId: null };
  },
});
