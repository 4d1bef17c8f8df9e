import { z } from "zod";
import { verdictFields } from "@/lib/approvals/approval";
import { overrides } from "@/lib/compose/declaration";
import type { Revision } from "@/lib/db/generated/client";
import { decideSubmission } from "@/lib/revisions/decide-revision";
import {
  amendRevision,
  discardRevision,
  draftRevision,
  withdrawRevision,
} from "@/lib/revisions/draft-revision";
import { revisionState } from "@/lib/revisions/shapes";
import { submitRevision } from "@/lib/revisions/submit-revision";
import { idInput } from "../fields";
import { receipt, receiptShape } from "../rfp/receipt";
import { defineUseCase } from "../use-case";

const output = receiptShape.extend({
  revision: z.object({ id: z.string(), state: revisionState, submissionGeneration: z.number() }),
});
type Output = z.infer<typeof output>;

/** Its pass is the one that was sent, and until then the one being adjusted. */
function answer({ id, rfpId, state, generation, sentTurnId, baseTurnId }: Revision): Output {
  return {
    ...receipt(rfpId, sentTurnId ?? baseTurnId),
    revision: { id, state, submissionGeneration: generation },
  };
}

function audit(
  { decision }: { rfpId: string; decision?: string },
  { rfpId, turnId, revision: { id: revisionId, ...outcome } }: Output,
): { subjectId: string; details: object } {
  return { subjectId: rfpId, details: { revisionId, turnId, decision, ...outcome } };
}

const shared = { permission: "sell", output, write: { audit } } as const;
const target = { rfpId: idInput, revisionId: idInput };
const expectedSubmissionGeneration = z.int32().nonnegative().describe("The generation that you saw");

/** The actions of `save_rfp` that adjust an exchange. */
export const revisionActions = {
  draft_revision: defineUseCase({
    ...shared,
    description: "Drafts an adjustment of the buyer's latest answer. No buyer sees a draft.",
    input: z.strictObject({ action: z.literal("draft_revision"), rfpId: idInput, overrides }),
    run: async (context, input) => answer(await draftRevision(context, input.rfpId, input.overrides)),
  }),
  amend_revision: defineUseCase({
    ...shared,
    description: "Replaces your draft's overrides, and applies them to the buyer's latest answer.",
    input: z.strictObject({ action: z.literal("amend_revision"), ...target, overrides }),
    run: async (context, input) => answer(await amendRevision(context, input, input.overrides)),
  }),
  submit_revision: defineUseCase({
    ...shared,
    description: "Sends your draft, or queues it for a colleague when it needs approval.",
    input: z.strictObject({ action: z.literal("submit_revision"), ...target, expectedSubmissionGeneration }),
    run: async (context, input) =>
      answer(await submitRevision(context, input, input.expectedSubmissionGeneration)),
  }),
  decide_revision: defineUseCase({
    ...shared,
    description: "Approves a colleague's submission, which sends it, or rejects one back to a draft.",
    input: z.strictObject({
      action: z.literal("decide_revision"),
      ...target,
      expectedSubmissionGeneration,
      ...verdictFields,
    }),
    run: async (context, input) =>
      answer(await decideSubmission(context, input, input.expectedSubmissionGeneration, input)),
  }),
  withdraw_revision: defineUseCase({
    ...shared,
    description: "Takes your submission out of the queue, back to a draft. An admin can withdraw anyone's.",
    input: z.strictObject({ action: z.literal("withdraw_revision"), ...target }),
    run: async (context, input) => answer(await withdrawRevision(context, input)),
  }),
  discard_revision: defineUseCase({
    ...shared,
    description: "Ends your draft. It still counts toward the limit. An admin can discard anyone's.",
    input: z.strictObject({ action: z.literal("discard_revision"), ...target }),
    run: async (context, input) => answer(await discardRevision(context, input)),
  }),
};
