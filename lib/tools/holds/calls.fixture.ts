import { budget } from "@/lib/testing/storefront";

export async function furnish(shop) {
  const rule = { minBudget: { amount: "77777", currency: "USD" }, deadlineMinutes: 60 };
  const ruleId = (await shop.call("admin", "save_hold_rule", rule)).data.id;
  await shop.getProducts({ brief: "Sports video for a private-client launch", filters: budget(77777) });
  return { ruleId, buyerId: shop.buyers[0].id, rfpId: (await shop.rows())[0].id };
}

export const calls = {
  list_hold_rules: ["viewer", () => ({})],
  save_hold_rule: [
    "admin",
    ({ ruleId, buyerId }) => ({ id: ruleId, expectedRevision: 1, buyerId, deadlineMinutes: 30 }),
  ],
  delete_hold_rule: ["admin", ({ ruleId }) => ({ id: ruleId })],
  list_held_briefs: ["viewer", () => ({})],
  release_hold: ["seller", ({ rfpId }) => ({ rfpId })],
};
