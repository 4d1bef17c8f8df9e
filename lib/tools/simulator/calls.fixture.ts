import { furnish as furnishLedger } from "../rfp/calls.fixture";

const observed = (turnId) => ({
  title: "private-client",
  source: { sourceKind: "live_observed", sourceRef: turnId },
});

export async function furnish(shop) {
  const { turnId } = await furnishLedger(shop);
  const { scenarioId, revisionId, variantIds } = await shop.use("save_scenario", {
    action: "create",
    ...observed(turnId),
  });
  return { turnId, scenarioId, revisionId, variantId: variantIds[0] };
}

export const calls = {
  list_sample_briefs: ["viewer", () => ({})],
  simulate_brief: ["viewer", ({ turnId }) => ({ turnId })],
  list_scenarios: ["viewer", () => ({})],
  get_scenario: ["viewer", ({ scenarioId }) => ({ scenarioId })],
  "save_scenario.create": ["seller", ({ turnId }) => observed(turnId)],
  "save_scenario.add_revision": ["seller", ({ scenarioId }) => ({ scenarioId })],
  "save_scenario.add_variant": [
    "seller",
    ({ scenarioId, revisionId }) => ({ scenarioId, revisionId, label: "Same", overrides: {} }),
  ],
  "save_scenario.execute": [
    "seller",
    ({ scenarioId, revisionId, variantId }) => ({ scenarioId, revisionId, variantId }),
  ],
  delete_scenario: ["seller", ({ scenarioId }) => ({ scenarioId })],
  replay_import: ["admin", () => ({ file: btoa("Product,CPM (USD)\nSports banners,12.50\n") })],
  replay_briefs: [
    "seller",
    () => ({ changes: { playbookRules: { minimumBudgets: [{ amount: "900000", currency: "USD" }] } } }),
  ],
};
