import { beforeAll, describe, expect, test, vi } from "vitest";
import { raw, sql, STOREFRONT } from "@/lib/db/scope";
import { budget, stockBundles, testStorefront } from "@/lib/testing/storefront";
import { readPass } from "./read/read-pass";

async function shopWithPass() {
  const shop = await testStorefront();
  await stockBundles(shop, [{ id: "a" }, { id: "b" }]);
  await shop.scope.db.rateCardEntry.create({
    data: { id: "rate", label: "Standard display", currency: "USD", targetPrice: "12" },
  });
  const account = { account_id: shop.buyers[0].accounts[0].id };
  await shop.scope.db.buyerTerms.create({
    data: { id: "terms", brand: "x-brand.example", discountPercent: "10" },
  });
  await shop.getProducts({ brief: "Sports display", account, filters: budget(9000) });
  return shop;
}

const chips = (fedBy) =>
  fedBy.map(({ ingredientType, label, ownerState }) => [ingredientType, label, ownerState]);

describe("the database refuses to rewrite history", () => {
  let shop;
  beforeAll(async () => {
    shop = await shopWithPass();
    const [{ id: rfpId, latestTurnId: turnId }] = await shop.rows();
    await shop.use("save_rfp", { action: "record_feedback", rfpId, turnId, grade: "A" });
    await shop.use("save_rfp", {
      action: "record_outcome",
      rfpId,
      turnId,
      outcome: { result: "closed_lost", details: { reason: "Price" } },
    });
  });

  test.each(["rfp_turn", "quote", "proposal", "product_snapshot", "feedback", "outcome", "audit_entry"])(
    "%s",
    async (name) => {
      const [table, own] = [raw(name), sql`storefront_id = ${STOREFRONT}`];
      await expect(
        shop.scope.query(sql`UPDATE ${table} SET storefront_id = 'other' WHERE ${own}`),
      ).rejects.toThrow("append-only");
      await expect(shop.scope.query(sql`DELETE FROM ${table} WHERE ${own}`)).rejects.toThrow("append-only");
      expect(await shop.scope.query(sql`SELECT 1 FROM ${table} WHERE ${own}`)).not.toEqual([]);
    },
  );

  test("an exchange's identity, and a body", async () => {
    await expect(shop.scope.db.rfp.updateMany({ data: { advertiser: "other.example" } })).rejects.toThrow(
      "append-only",
    );
    await expect(shop.scope.db.turnBody.updateMany({ data: { request: "{}" } })).rejects.toThrow(
      "append-only",
    );
  });
});

describe("fed by", () => {
  test("names ingredients per line and per pass, as they were called at the time", async () => {
    const shop = await shopWithPass();
    await shop.scope.db.bundle.updateMany({ data: { name: "Renamed" } });
    await shop.scope.db.rateCardEntry.updateMany({ data: { label: "Renamed", targetPrice: "99" } });
    const pass = await shop.pass();
    expect(pass.products[0]).toMatchObject({
      name: "Sports a",
      pricing: { amount: "10.80", currency: "USD", model: "cpm" },
    });
    expect(chips(pass.products[0].fedBy)).toEqual([
      ["inventory_bundle", "Sports a", "available"],
      ["pricing_fact", "Standard display", "available"],
    ]);
    expect(pass.fedBy).toMatchObject([
      { ingredientType: "buyer_instructions", granularity: "run", ownerState: "no_owner_surface" },
    ]);
  });

  test("a price that a refine keeps still names the rate and the terms that set it", async () => {
    const shop = await shopWithPass();
    const first = await shop.pass();
    await shop.scope.db.rateCardEntry.updateMany({ data: { label: "Renamed", targetPrice: "99" } });
    await shop.getProducts({
      buying_mode: "refine",
      refine: [{ scope: "proposal", proposal_id: first.proposalId }],
    });
    const { pricing, fedBy } = first.products[0];
    expect(await shop.pass()).toMatchObject({
      turnNumber: 2,
      fedBy: first.fedBy,
      products: [{ pricing, fedBy }, {}],
    });
  });

  test("says removed for exactly what is gone, even if its twin stands on another source", async () => {
    const shop = await shopWithPass();
    await shop.scope.db.bundle.deleteMany({ where: { id: "a" } });
    await shop.scope.db.source.create({ data: { id: "other", name: "Another site" } });
    await stockBundles(shop, [{ id: "a", sourceId: "other" }]);
    const { products } = await shop.pass();
    expect(products.map((product) => product.fedBy[0].ownerState)).toEqual([
      "ingredient_removed",
      "available",
    ]);
  });

  test("never says removed when the check could not be made", async () => {
    const shop = await shopWithPass();
    const query = () => Promise.reject(new Error("Lost the connection"));
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    const pass = await readPass({ ...shop.scope, query }, (await shop.rows())[0].latestTurnId);
    log.mockRestore();
    expect(pass.products[0].fedBy[0].ownerState).toBe("owner_unavailable");
  });
});

test("without its bodies a pass keeps its quotes and money, and reads unavailable", async () => {
  const shop = await shopWithPass();
  const before = await shop.pass();
  await shop.scope.db.turnBody.deleteMany();
  await shop.scope.db.rfpText.deleteMany();
  expect(await shop.pass()).toEqual({
    ...before,
    captureState: "unavailable",
    pitch: null,
    pitchStatus: "unavailable",
    briefArtifact: null,
    responseArtifact: null,
  });
  expect(before.products.map((product) => product.allocationValue.amount)).toEqual(["4500.00", "4500.00"]);
  expect(await shop.rows()).toMatchObject([
    { brief: null, budget: { min: "9000.00", max: "9000.00", currency: "USD" } },
  ]);
});

test("simultaneous feedback on one row is all kept", async () => {
  const shop = await shopWithPass();
  const [{ id: rfpId, latestTurnId: turnId }] = await shop.rows();
  const edits = [{ grade: "B" }, { ledBy: "human" }, { commentary: "Close" }];
  await Promise.all(
    edits.map((edit) => shop.use("save_rfp", { action: "record_feedback", rfpId, turnId, ...edit })),
  );
  expect(await shop.rows()).toMatchObject([{ grade: "B", ledBy: "human", feedback: "Close" }]);
});
