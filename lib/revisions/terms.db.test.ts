import { afterEach, beforeAll, expect, test } from "vitest";
import { DAY_MS } from "@/lib/core/days";
import { budget } from "@/lib/testing/storefront";
import { adjustableShop, cut, floorVideoAt, liveExchange, pricesIn, reasonOf } from "./revisions.fixture";

let shop;
beforeAll(async () => {
  shop = await adjustableShop();
});
afterEach(async () => {
  shop.clock.now = null;
  await floorVideoAt(shop, null);
  await shop.scope.db.bundle.updateMany({ where: { id: "letter" }, data: { listPrice: "30", active: true } });
});

const sharesOf = (pass) =>
  Object.fromEntries(pass.products.map((line) => [line.productId, line.allocationPercent]));
const withLetter = { rules: { requiredBundleIds: ["letter"] } };

test("a change applies to the pass's own prices, and to a new line's list price", async () => {
  const deal = await liveExchange(shop);
  const before = sharesOf(await shop.pass());
  expect(sharesOf(await deal.send(cut(-1000)))).toEqual(before);
  const second = { ...cut(-1000), ...withLetter };
  const { summary } = await deal.preview(second);
  expect(summary.lines.find((line) => line.productId === "banner")).toMatchObject({
    before: { price: { amount: "9.00" } },
    after: { price: { amount: "8.10" } },
    listPrice: { amount: "10.00" },
    discountPercent: 19,
  });
  expect(summary.money).toEqual({
    before: [{ amount: "10000.00", currency: "USD" }],
    after: [{ amount: "9000.00", currency: "USD" }],
  });
  expect(pricesIn(await deal.send(second))).toEqual({ banner: 8.1, video: 16.2, takeover: 32.4, letter: 27 });
});

test("a line takes its own price, share or added value", async () => {
  const deal = await liveExchange(shop);
  const lines = [
    { productId: "video", price: 17.25, sharePercent: 55 },
    { productId: "takeover", sharePercent: 30 },
    { productId: "letter", addedValue: true },
  ];
  const pass = await deal.send({ ...cut(-1000), lines });
  expect(pricesIn(pass)).toEqual({ banner: 9, video: 17.25, takeover: 36, letter: 0 });
  expect(sharesOf(pass)).toEqual({ banner: 15, video: 55, takeover: 30, letter: 0 });
  const told = pass.responseArtifact.content.ext.demand_inbox.pitch;
  expect(told).toContain("Prices run from USD 9.00 to USD 36.00");
  expect(told).toContain("Cookery letter free of charge");
  expect(told).not.toContain("You asked us to rework");
  expect(pricesIn(await deal.send({ lines: [{ productId: "letter", addedValue: false }] })).letter).toBe(30);
});

test.each([
  [
    "invalid_shares",
    "110%",
    {
      lines: [
        { productId: "video", sharePercent: 60 },
        { productId: "banner", sharePercent: 50 },
      ],
    },
  ],
  ["invalid_shares", "100%", { lines: [{ productId: "video", sharePercent: 100 }] }],
  ["below_minimum_spend", "Sports takeover", { lines: [{ productId: "takeover", sharePercent: 5 }] }],
  ["line_unavailable", "not in the catalog", { lines: [{ productId: "nothing", price: 5 }] }],
  ["unpriced_line", "Sports banner", { lines: [{ productId: "banner", price: 0 }] }],
  [
    "nothing_to_offer",
    "no paid line",
    { rules: { excludedBundleIds: ["banner", "video", "takeover", "letter"] } },
  ],
])("refuses %s (%s) in a preview and a draft alike", async (reason, words, overrides) => {
  const deal = await liveExchange(shop);
  const { refusal } = await deal.preview(overrides);
  expect(refusal).toMatchObject({ reason, message: expect.stringContaining(words) });
  expect((await deal.draft(overrides)).error).toMatchObject({
    message: refusal.message,
    details: { reason },
  });
});

test("a cap drops the smallest shares, and an exclusion only its own line", async () => {
  const deal = await liveExchange(shop);
  await deal.send({ lines: [{ productId: "banner", sharePercent: 5 }], ...withLetter });
  const capped = await deal.send({ rules: { maxProducts: 2, excludedBundleIds: ["letter"] } });
  expect(Object.keys(pricesIn(capped)).sort()).toEqual(["takeover", "video"]);
});

test("a hard floor refuses a line by name, when drafted and again when approved", async () => {
  await floorVideoAt(shop, 17);
  const deal = await liveExchange(shop);
  expect((await deal.draft(cut(-2000))).error).toMatchObject({
    message: "Sports video would be USD 16.00, under its hard floor of USD 17.00.",
    details: { reason: "below_floor" },
  });
  await deal.queue(cut(-1000));
  await floorVideoAt(shop, 19);
  expect(reasonOf(await deal.decide("approve"))).toBe("below_floor");
  expect(await deal.read()).toMatchObject({ turnCount: 1, openRevision: { approval: { gate: "pending" } } });

  await floorVideoAt(shop, 17.13);
  const pass = await shop.pass((await deal.decide("approve")).data.turnId);
  const chips = [...pass.fedBy, ...pass.products.flatMap((line) => line.fedBy)];
  expect(new Set(chips.map((chip) => chip.ingredientType))).toEqual(
    new Set(["inventory_bundle", "operating_instructions"]),
  );
  expect(JSON.stringify([pass.responseArtifact.content, await deal.refine()])).not.toMatch(
    /17\.13|hard floor|listPrice/,
  );
});

test("what is sent is what the approver saw, or nothing", async () => {
  const deal = await liveExchange(shop);
  const edit = (data) => shop.scope.db.bundle.updateMany({ where: { id: "letter" }, data });
  await deal.queue(withLetter);
  await edit({ active: false });
  expect((await deal.decide("approve")).error.message).toBe("Cookery letter cannot be offered: paused.");
  await edit({ active: true, pricingModel: "cpc" });
  expect(reasonOf(await deal.decide("approve"))).toBe("stale_submission");
  await edit({ pricingModel: "cpm", listPrice: "55" });
  shop.clock.now = new Date(Date.now() + 20 * DAY_MS);
  const pass = await shop.pass((await deal.decide("approve")).data.turnId);
  expect(pricesIn(pass).letter).toBe(30);
  expect(new Date(pass.products[0].expiresAt) > shop.clock.now).toBe(true);
});

test("converted prices are adjusted in their own currency, under the hold that they already have", async () => {
  const rate = { id: "eur", fromCurrency: "USD", toCurrency: "EUR", rate: "0.5", holdDays: 3 };
  await shop.scope.db.exchangeRate.createMany({ data: rate });
  await floorVideoAt(shop, 17);
  const deal = await liveExchange(shop, {
    filters: { ...budget(10_000, 10_000, "EUR"), pricing_currencies: ["EUR"] },
  });
  const { rateHolds } = await shop.pass();
  await shop.scope.db.exchangeRate.updateMany({ data: { rate: "2" } });

  expect((await deal.draft(cut(-2000))).error.message).toContain(
    "EUR 8.00, under its hard floor of EUR 8.50",
  );
  expect(reasonOf(await deal.draft(withLetter))).toBe("line_unavailable");
  const pass = await deal.send(cut(-1000));
  expect(pass.rateHolds).toEqual(rateHolds);
  expect(pass.products.find((line) => line.productId === "video")).toMatchObject({
    pricing: { amount: "9.00", currency: "EUR" },
    expiresAt: rateHolds[0].expiresAt,
  });
  expect(pricesIn(await deal.refine())).toEqual(pricesIn(pass));
  shop.clock.now = new Date(Date.now() + 4 * DAY_MS);
  expect(reasonOf(await deal.draft(cut(-100)))).toBe("rate_hold_expired");
});
