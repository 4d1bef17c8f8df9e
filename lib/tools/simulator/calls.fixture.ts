export { furnish } from "../rfp/calls.fixture";

export const calls = {
  list_sample_briefs: ["viewer", () => ({})],
  simulate_brief: ["viewer", ({ turnId }) => ({ turnId })],
  replay_import: ["admin", () => ({ file: btoa("Product,CPM (USD)\nSports banners,12.50\n") })],
  replay_briefs: [
    "seller",
    () => ({ changes: { playbookRules: { minimumBudgets: [{ amount: "900000", currency: "USD" }] } } }),
  ],
};
