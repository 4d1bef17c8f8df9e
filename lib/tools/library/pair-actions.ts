import { z } from "zod";
import { FEEDBACK_MAX } from "@/lib/ledger/vocabulary";
import { attachResponse, endorsePair, unendorsePair, type Changed } from "@/lib/library/change-pair";
import { TAUGHT_BUNDLES_MAX } from "@/lib/library/vocabulary";
import { currentCatalog } from "../current-catalog";
import { clearableText, idInput } from "../fields";
import { recordFeedback } from "../rfp/record-feedback";
import { defineUseCase } from "../use-case";

const output = z.object({
  rfpId: z.string(),
  turnId: z.string(),
  pairId: z.string(),
  paired: z.literal(true),
  endorsed: z.boolean(),
  responseKind: z.enum(["turn", "material"]),
  bundleIds: z.array(z.string()).describe("What the pair now teaches. With none, it changes no answer"),
  next: z.object({ tool: z.literal("get"), arguments: z.object({ kind: z.literal("rfp"), id: z.string() }) }),
});
type Receipt = z.infer<typeof output>;

function receipt({ pair, history }: Changed): Receipt {
  return {
    rfpId: pair.rfpId,
    turnId: pair.turnId ?? history.exchange.latestTurnId,
    pairId: pair.id,
    paired: true,
    endorsed: pair.endorsed,
    responseKind: pair.materialId ? "material" : "turn",
    bundleIds: pair.bundleIds,
    next: { tool: "get", arguments: { kind: "rfp", id: pair.rfpId } },
  };
}

const write = {
  audit: (_: unknown, { rfpId, pairId, bundleIds }: Receipt) => ({
    subjectId: rfpId,
    details: { pairId, bundleIds },
  }),
};

/** The actions of `save_rfp` that make and mark a pair. */
export const pairActions = {
  attach_response: defineUseCase({
    description: "Pairs a brief with a material, as what was sent. Another response's endorsement ends.",
    permission: "sell",
    input: z.strictObject({ action: z.literal("attach_response"), rfpId: idInput, materialId: idInput }),
    output,
    write,
    run: async (context, { rfpId, materialId }) => receipt(await attachResponse(context, rfpId, materialId)),
  }),
  endorse: defineUseCase({
    description: "Marks a pair as an answer to learn from: its bundles then rank first for similar briefs.",
    permission: "sell",
    input: z.strictObject({
      action: z.literal("endorse"),
      rfpId: idInput,
      commentary: clearableText(FEEDBACK_MAX).optional().describe("Becomes the row's feedback"),
      expectedCommentary: clearableText(FEEDBACK_MAX).optional().describe("As `record_feedback` takes it"),
      turnId: idInput
        .optional()
        .describe("The pass to endorse, in place of the attached response or the latest offer"),
      bundleIds: z
        .array(idInput)
        .max(TAUGHT_BUNDLES_MAX)
        .optional()
        .describe("In place of the response's own"),
      confidential: z.boolean().optional().describe("Teach only for verified briefs of this advertiser"),
    }),
    output,
    write,
    async run(context, { commentary, expectedCommentary, ...endorsement }) {
      const changed = await endorsePair(context, await currentCatalog(context), endorsement);
      const result = receipt(changed);
      if (commentary !== undefined && commentary !== changed.history.exchange.feedback) {
        const { rfpId, turnId } = result;
        await recordFeedback.run(context, {
          action: "record_feedback",
          rfpId,
          turnId,
          commentary,
          expectedCommentary,
        });
      }
      return result;
    },
  }),
  unendorse: defineUseCase({
    description: "Stops a pair from teaching. Its brief, response, commentary and outcome stay.",
    permission: "sell",
    input: z.strictObject({ action: z.literal("unendorse"), rfpId: idInput }),
    output,
    write,
    run: async (context, { rfpId }) => receipt(await unendorsePair(context, rfpId)),
  }),
};
