import { z } from "zod";
import { releasePass } from "@/lib/exports/release-pass";
import { idInput } from "../fields";
import { receiptShape } from "../rfp/receipt";
import { defineUseCase } from "../use-case";

export const releaseTurn = defineUseCase({
  description: "Makes a pass fit to go out. One that a person steered waits for approval. Nothing is sent.",
  permission: "sell",
  input: z.strictObject({ action: z.literal("release_turn"), rfpId: idInput, turnId: idInput }),
  output: receiptShape.extend({
    released: z.boolean().describe("False while it waits for approval"),
    approvalId: z.string().nullable(),
    next: z.object({
      tool: z.literal("get"),
      arguments: z.object({ kind: z.literal("rfp"), id: z.string() }),
    }),
  }),
  write: {
    audit: ({ rfpId, turnId }, { released, approvalId }) => ({
      subjectId: rfpId,
      details: { turnId, released, approvalId },
    }),
  },
  async run(context, { rfpId, turnId }) {
    const next = { tool: "get", arguments: { kind: "rfp", id: rfpId } } as const;
    return { rfpId, turnId, next, ...(await releasePass(context, rfpId, turnId)) };
  },
});
