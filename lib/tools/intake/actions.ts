import { z } from "zod";
import { markDuplicate, pursue } from "@/lib/intake/confirm/mark-exchange";
import { markSent } from "@/lib/intake/confirm/mark-sent";
import { idInput } from "../fields";
import { receipt, receiptShape } from "../rfp/receipt";
import { defineUseCase } from "../use-case";

const output = receiptShape.extend({ changed: z.boolean().describe("False where it already stood so") });

/** The actions of `save_rfp` that follow an upload. */
export const intakeActions = {
  pursue: defineUseCase({
    description: "States that an uploaded brief is a real, open opportunity, which lets it be adjusted.",
    permission: "sell",
    input: z.strictObject({ action: z.literal("pursue"), rfpId: idInput }),
    output,
    write: { audit: ({ rfpId }, { changed }) => ({ subjectId: rfpId, details: { changed } }) },
    async run(context, { rfpId }) {
      const { turnId, changed } = await pursue(context, rfpId);
      return { ...receipt(rfpId, turnId), changed };
    },
  }),
  mark_sent: defineUseCase({
    description: "Records that you sent a pass to the client yourself. It sends nothing.",
    permission: "sell",
    input: z.strictObject({ action: z.literal("mark_sent"), rfpId: idInput, turnId: idInput }),
    output,
    write: {
      audit: ({ rfpId, turnId }, { changed }) => ({ subjectId: rfpId, details: { turnId, changed } }),
    },
    run: async (context, { rfpId, turnId }) => ({
      ...receipt(rfpId, turnId),
      changed: await markSent(context, rfpId, turnId),
    }),
  }),
  mark_duplicate: defineUseCase({
    description: "Takes an exchange out of every figure as a duplicate of another. Null counts it again.",
    permission: "sell",
    input: z.strictObject({
      action: z.literal("mark_duplicate"),
      rfpId: idInput,
      duplicateOf: idInput.nullable(),
    }),
    output,
    write: {
      audit: ({ rfpId, duplicateOf }, { changed }) => ({
        subjectId: rfpId,
        details: { duplicateOf, changed },
      }),
    },
    async run(context, { rfpId, duplicateOf }) {
      const { turnId, changed } = await markDuplicate(context, rfpId, duplicateOf);
      return { ...receipt(rfpId, turnId), changed };
    },
  }),
};
