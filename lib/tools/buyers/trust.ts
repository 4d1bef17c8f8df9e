import { z } from "zod";
import { switchAutoApproval, switched } from "@/lib/tools/approvals/auto-approval";
import { idInput } from "@/lib/tools/fields";
import { lockPeople } from "@/lib/tools/people/memberships";
import { defineUseCase } from "@/lib/tools/use-case";
import { findBuyer } from "./find-buyer";

export const setAutoApprove = defineUseCase({
  description:
    "Asks to trust a buyer, which a colleague must approve if there is one who can. Turning it off takes effect at once, and withdraws a waiting request.",
  permission: "administer",
  input: z.strictObject({ buyerId: idInput, autoApprove: z.boolean() }),
  output: switched.extend({ buyerId: z.string() }),
  write: { audit: (_, { buyerId, ...details }) => ({ subjectId: buyerId, details }) },
  async run(context, { buyerId, autoApprove }) {
    await lockPeople(context, "administer");
    const buyer = await findBuyer(context.scope, buyerId);
    return { buyerId, ...(await switchAutoApproval(context, { ...buyer, buyerId }, autoApprove)) };
  },
});
