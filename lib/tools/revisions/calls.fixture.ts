import { liveExchange } from "@/lib/revisions/revisions.fixture";

const overrides = { pricing: { priceAdjustmentBasisPoints: 500 } };

/** One exchange with no revision, and one each with the admin's draft, the admin's submission and the seller's. */
export async function furnish(shop) {
  const open = () =>
    liveExchange(shop, { brief: "Sports video", brand: { domain: "private-client.example" } });
  const [fresh, drafted, submitted, waiting] = [await open(), await open(), await open(), await open()];
  await drafted.draft(overrides, "admin");
  await submitted.queue(overrides, "admin");
  await waiting.queue(overrides);
  return {
    rfpId: fresh.rfpId,
    draftedId: drafted.rfpId,
    draftId: drafted.revision.id,
    submittedId: submitted.rfpId,
    submissionId: submitted.revision.id,
    waitingId: waiting.rfpId,
    colleaguesId: waiting.revision.id,
  };
}

const draft = ({ draftedId, draftId }) => ({ rfpId: draftedId, revisionId: draftId });

export const calls = {
  preview_revision: ["viewer", ({ rfpId }) => ({ rfpId, overrides })],
  "save_rfp.draft_revision": ["seller", ({ rfpId }) => ({ rfpId, overrides })],
  "save_rfp.amend_revision": ["seller", (ids) => ({ ...draft(ids), overrides })],
  "save_rfp.submit_revision": ["seller", (ids) => ({ ...draft(ids), expectedSubmissionGeneration: 0 })],
  "save_rfp.discard_revision": ["seller", draft],
  "save_rfp.withdraw_revision": [
    "seller",
    (ids) => ({ rfpId: ids.submittedId, revisionId: ids.submissionId }),
  ],
  "save_rfp.decide_revision": [
    "seller",
    (ids) => ({
      rfpId: ids.waitingId,
      revisionId: ids.colleaguesId,
      expectedSubmissionGeneration: 1,
      decision: "approve",
    }),
  ],
};
