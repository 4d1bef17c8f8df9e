import { AROUND_TODAY, budget } from "@/lib/testing/storefront";

/** Adds this area's records to a storefront that has the sample catalog. Their words say "private-client". */
export async function furnish(shop) {
  const brand = { domain: "private-client.example" };
  await shop.getProducts({ brief: "Sports video", brand, filters: budget(77_777) });
  const [{ id: rfpId, latestTurnId: turnId }] = await shop.rows();
  const outcome = { result: "closed_won", details: { amount: 77_777, currency: "USD" } };
  await shop.use("save_rfp", { action: "record_outcome", rfpId, turnId, outcome });
  return { rfpId, turnId };
}

const request = { brief: "Sports" };

/**
 * For each use case: the least role that may call it, written out so that a wrong permission cannot
 * approve itself, and a valid call. A call that takes the ids must answer another storefront's with 404.
 */
export const calls = {
  "search.rfp": ["viewer", () => ({})],
  "search.rfp_turn": ["viewer", () => ({})],
  "search.help": ["viewer", () => ({ query: "idempotency" })],
  "get.rfp": ["viewer", ({ rfpId }) => ({ id: rfpId })],
  "get.rfp_turn": ["viewer", ({ turnId }) => ({ id: turnId })],
  "save_rfp.create": ["seller", () => ({ origin: { kind: "manual" }, purpose: "draft", request })],
  "save_rfp.append_turn": ["seller", ({ rfpId, turnId }) => ({ rfpId, parentTurnId: turnId, request })],
  "save_rfp.record_feedback": ["seller", ({ rfpId, turnId }) => ({ rfpId, turnId, grade: "F" })],
  "save_rfp.record_outcome": [
    "seller",
    ({ rfpId, turnId }) => ({
      rfpId,
      turnId,
      outcome: { result: "closed_lost", details: { reason: "Withdrawn" } },
    }),
  ],
  get_rfp_performance: ["viewer", () => ({ metrics: ["rfp_count", "booked_budget"], range: AROUND_TODAY })],
  list_rfp_facets: ["viewer", () => ({ field: "advertiser" })],
};
