import { z } from "zod";
import { findClearance } from "@/lib/approvals/request-approval";
import { notFound } from "@/lib/core/errors";
import { ClearedBy } from "@/lib/db/generated/enums";
import { idInput } from "@/lib/tools/fields";
import { defineUseCase } from "@/lib/tools/use-case";
import { countDeciders } from "./auto-approval";

const output = z.object({
  clearedBy: z.enum(ClearedBy).nullable().describe("Null when it would wait. Added value always waits"),
  deciders: z.int().describe("How many people may decide"),
});
export type Clearance = z.output<typeof output>;

export const getClearance = defineUseCase({
  description: "Says whether an adjustment of this exchange would clear at once or wait for a colleague.",
  permission: "read",
  input: z.strictObject({ rfpId: idInput }),
  output,
  async run({ scope }, { rfpId }) {
    const exchange = await scope.db.rfp.findFirst({ where: { id: rfpId }, select: { buyerId: true } });
    if (!exchange) throw notFound("exchange");
    return { clearedBy: await findClearance(scope, exchange), deciders: await countDeciders(scope) };
  },
});
