import { z } from "zod";
import { pageOf, pageOutput, pagingFields, searchable } from "@/lib/catalog/edit/paging";
import { notFound } from "@/lib/core/errors";
import { identityOf } from "@/lib/ledger/buyer-identity";
import { candidateShape, reusableShape } from "@/lib/library/shapes";
import { correctionInput, decideCandidate } from "@/lib/library/units/decide-candidate";
import { listReusable, markReusable } from "@/lib/library/units/reusable";
import { idInput } from "../fields";
import { defineUseCase } from "../use-case";
import { readerOf } from "./reader";

const candidate = { materialId: idInput, candidateId: idInput };
const decided = z.object({ materialId: z.string(), candidate: candidateShape });

/** The actions of `save_material` that let a material's words into pitches. */
export const unitActions = {
  mark_reusable: defineUseCase({
    description:
      "Clears a unit to be quoted word for word, in a pass that requires it. `reusable: false` ends that.",
    permission: "administer",
    input: z.strictObject({
      action: z.literal("mark_reusable"),
      materialId: idInput,
      unitId: idInput,
      renditionRevision: z.int().min(1).optional().describe("The one that you read"),
      reusable: z.boolean().default(true),
    }),
    output: z.object({
      materialId: z.string(),
      unitId: z.string(),
      renditionRevision: z.int(),
      reusable: z.boolean(),
    }),
    write: {
      audit: ({ materialId, unitId, reusable }) => ({ subjectId: materialId, details: { unitId, reusable } }),
    },
    run: async (context, given) => ({
      ...given,
      renditionRevision: (await markReusable(context, given)).renditionRevision,
    }),
  }),
  decide_candidate: defineUseCase({
    description:
      "`accept` makes a candidate a confirmed marketing item, and `correct` does so with changes. `withdraw` undoes any decision.",
    permission: "administer",
    input: z
      .strictObject({
        action: z.literal("decide_candidate"),
        ...candidate,
        decision: z.enum(["accept", "reject", "correct", "withdraw"]),
        correction: correctionInput.optional(),
      })
      .refine(({ decision, correction }) => (decision === "correct") === (correction !== undefined), {
        path: ["correction"],
        error: "It goes with the decision `correct`, and with no other",
      }),
    output: decided,
    write: {
      audit: ({ materialId, candidateId, decision }) => ({
        subjectId: materialId,
        details: { candidateId, decision },
      }),
    },
    run: async (context, given) => ({ ...given, candidate: await decideCandidate(context, given) }),
  }),
  reconcile_candidate: defineUseCase({
    description: "Records that a marketing item already says what a candidate does. The item stays as it is.",
    permission: "administer",
    input: z.strictObject({ action: z.literal("reconcile_candidate"), ...candidate, marketingId: idInput }),
    output: decided,
    write: {
      audit: ({ materialId, candidateId, marketingId }) => ({
        subjectId: materialId,
        details: { candidateId, marketingId },
      }),
    },
    run: async (context, given) => ({
      ...given,
      candidate: await decideCandidate(context, { ...given, decision: "reconcile" }),
    }),
  }),
};

export const listReusableUnits = defineUseCase({
  description: "The units that a pass can require today, the last marked first.",
  permission: "read",
  input: z.strictObject({
    ...pagingFields,
    rfpId: idInput.optional().describe("Leaves out those that this exchange's advertiser may not read"),
  }),
  output: pageOutput(reusableShape),
  async run(context, { rfpId, ...paging }) {
    const exchange = rfpId ? await context.scope.db.rfp.findFirst({ where: { id: rfpId } }) : undefined;
    if (exchange === null) throw notFound("exchange");
    const units = await listReusable(await readerOf(context), exchange ? identityOf(exchange) : null);
    return pageOf(units, paging, ({ materialName, text }) => searchable(materialName, text));
  },
});
