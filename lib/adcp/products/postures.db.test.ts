import { expect, test } from "vitest";
import { POSTURES } from "@/lib/compose/postures";
import { expectValidAdcp } from "@/lib/testing/adcp-schemas";
import { budget, testStorefront } from "@/lib/testing/storefront";

const BRIEF = { brief: "Sports fans, for a truck brand", filters: budget(50_000) };

async function sellingBy(defaultPosture, shop = null) {
  shop ??= await testStorefront({ catalog: true });
  const version = 1 + (await shop.scope.db.playbookVersion.count());
  const data = {
    version,
    guidance: "Secret guidance",
    notes: "Secret note",
    rules: { defaultPosture },
    createdAt: new Date(),
  };
  await shop.scope.db.playbookVersion.create({ data });
  await shop.scope.db.storefront.updateMany({ data: { playbookVersion: version } });
  return shop;
}

const refining = (shop, { proposal_id }, entry) =>
  shop.getProducts({ buying_mode: "refine", refine: [{ scope: "proposal", proposal_id, ...entry }] });
const sharesOf = ({ allocations }) =>
  Object.fromEntries(allocations.map((each) => [each.product_id, each.allocation_percentage]));

test("each posture answers differently on the sample, and no private text reaches the buyer", async () => {
  const shop = await testStorefront({ catalog: true });
  const { db } = shop.scope;
  await db.rateCardEntry.updateMany({
    data: { label: "Secret label", notes: "Secret", appliesWhen: "Secret", provenance: "Secret" },
  });
  await db.buyerTerms.create({
    data: { id: "x", brand: "x-brand.example", discountPercent: "5", notes: "Secret buyer note" },
  });
  const account = { brand: { domain: "x-brand.example" }, operator: "x-agency.example" };
  const answers = new Set();
  for (const posture of POSTURES) {
    await sellingBy(posture, shop);
    const reply = await shop.getProducts({ ...BRIEF, account });
    expectValidAdcp("media-buy/get-products-response", reply);
    expect(JSON.stringify(reply)).not.toMatch(new RegExp(`secret|${posture}`, "i"));
    const pass = await shop.pass();
    expect(pass.posture).toBe(posture);
    answers.add(
      JSON.stringify(pass.products.map((line) => [line.productId, line.pricing, line.allocationPercent])),
    );
  }
  expect(answers.size).toBe(POSTURES.length);
});

test("a ladder's plans are read back with their money, and each can be taken up at any time", async () => {
  const shop = await sellingBy("tradeoff_ladder");
  const [lean, , premium] = (await shop.getProducts(BRIEF)).proposals;
  const { plans, products } = await shop.pass();
  const total = (values) => values.reduce((sum, value) => sum + Number(value?.amount ?? 0), 0);
  expect(plans.map(({ allocations }) => total(allocations.map(({ value }) => value)))).toEqual([
    50_000, 50_000, 50_000,
  ]);
  expect(total(products.map(({ allocationValue }) => allocationValue))).toBe(50_000);

  const [grown, ...others] = (await refining(shop, lean, { ask: "Add CTV" })).proposals;
  expect(others).toEqual([]);
  expect(Object.keys(sharesOf(grown))).toEqual(
    expect.arrayContaining([...Object.keys(sharesOf(lean)), "sports_ctv"]),
  );
  for (const proposal of [premium, grown]) {
    const { proposals, refinement_applied } = await refining(shop, proposal, { action: "finalize" });
    expect([proposals.map(sharesOf), refinement_applied[0].status]).toEqual([
      [sharesOf(proposal)],
      "applied",
    ]);
  }
  expect((await shop.rows()).map((row) => row.turnCount)).toEqual([4]);
});

test("a live brief records its rate hold, which outlasts an edit to the rate", async () => {
  const shop = await testStorefront({ catalog: true });
  const reply = await shop.getProducts({ ...BRIEF, filters: budget(50_000, 50_000, "CHF") });
  const { rateHolds, products } = await shop.pass();
  expect(rateHolds).toMatchObject([
    { toCurrency: "CHF", rate: "0.88", expiresAt: reply.proposals[0].expires_at },
  ]);
  expect(products[0].fedBy.at(-1)).toMatchObject({
    ingredientType: "exchange_rate",
    ownerState: "available",
  });

  await shop.scope.db.exchangeRate.updateMany({ data: { rate: "2" } });
  await refining(shop, reply.proposals[0], { action: "finalize" });
  const committed = await shop.pass();
  expect(committed).toMatchObject({
    committed: true,
    rateHolds,
    products: products.map(({ pricing }) => ({ pricing })),
  });
});

test("a person's pass takes a posture, and converts nothing", async () => {
  const shop = await testStorefront({ catalog: true });
  const { turnId } = await shop.use("save_rfp", {
    action: "create",
    origin: { kind: "manual" },
    purpose: "live",
    request: { brief: BRIEF.brief, budget: { min: 50_000, max: 50_000, currency: "CHF" } },
    strategy: { posture: "tradeoff_ladder" },
  });
  const { posture, plans, rateHolds, products } = await shop.pass(turnId);
  expect([posture, plans.length, rateHolds, products[0].pricing.currency]).toEqual([
    "tradeoff_ladder",
    3,
    [],
    "USD",
  ]);
});
