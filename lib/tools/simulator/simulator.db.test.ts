import { describe, expect, test } from "vitest";
import { budget, cells, stockBundles, testStorefront } from "@/lib/testing/storefront";

/** One bundle in dollars and one in euros, each priced by its own entry. */
async function aShop() {
  const shop = await testStorefront();
  await stockBundles(shop, [
    { id: "us", countries: ["US"] },
    { id: "de", countries: ["DE"], currency: "EUR" },
  ]);
  await shop.scope.db.rateCardEntry.createMany({ data: [dollars("20"), euros("10")] });
  return shop;
}

const dollars = (targetPrice, more = {}) => ({
  id: "usd",
  label: "Dollars",
  currency: "USD",
  targetPrice,
  ...more,
});
const euros = (targetPrice) => ({ id: "eur", label: "Euros", currency: "EUR", targetPrice });
const ask = (shop, country, money, more = {}, filters = {}) =>
  shop.getProducts({
    brief: "Sports display",
    filters: { countries: [country], ...money, ...filters },
    ...more,
  });
const reprice = ({ scope }, data) => scope.db.rateCardEntry.updateMany({ where: { id: "usd" }, data });
const prices = ({ answer }) =>
  answer.products.map(({ productId, pricing }) => `${productId} ${pricing.amount}`);
const request = {
  brief: "Sports display",
  budget: { amount: 1000, currency: "USD" },
  dimensions: { markets: ["US"] },
};
const variant = (overrides) => ({ label: "Variant", overrides });
const tenthOff = variant({ pricing: { priceAdjustmentBasisPoints: -1000 } });
const lastTurn = async (shop) => (await shop.rows())[0].latestTurnId;
const erase = ({ scope }, turnId) => scope.db.turnBody.deleteMany({ where: { turnId } });

describe("simulate_brief", () => {
  test("sets variants beside a baseline, and says what a declaration could not do", async () => {
    const shop = await aShop();
    await reprice(shop, { floorPrice: "17", strength: "hard_floor" });
    const { baseline, variants } = await shop.use("simulate_brief", {
      request,
      variants: [
        tenthOff,
        variant({ pricing: { priceAdjustmentBasisPoints: -5000 }, rules: { requiredBundleIds: ["de"] } }),
        variant({ rules: { excludedBundleIds: ["us"] } }),
      ],
    });
    expect([baseline, ...variants].map(prices)).toEqual([["us 20.00"], ["us 18.00"], ["us 17.00"], []]);
    expect(baseline.answer.products[0].allocationValue).toEqual({ amount: "1000.00", currency: "USD" });
    expect(variants[0]).toMatchObject({ unmet: [], difference: { repriced: [{ percent: -10 }] } });
    expect(variants[1].unmet).toEqual([
      "Sports us is held at its floor of USD 17.00, not USD 10.00.",
      "Sports de is required but left out. Other market.",
    ]);
    expect(variants[2].difference).toMatchObject({ disposition: true, dropped: [{ productId: "us" }] });
  });

  test("gives a named buyer their terms", async () => {
    const shop = await aShop();
    await shop.scope.db.buyerTerms.create({
      data: { id: "t", brand: "x-brand.example", discountPercent: "25" },
    });
    const { baseline } = await shop.use("simulate_brief", { request, advertiser: "X-Brand.example" });
    expect(prices(baseline)).toEqual(["us 15.00"]);
  });

  test("runs a past brief as of its own day, on today's prices", async () => {
    const shop = await aShop();
    shop.clock.now = new Date("2026-02-01");
    await ask(shop, "US", budget(1000), {}, { start_date: "2026-03-01", end_date: "2026-03-31" });
    shop.clock.now = new Date("2026-09-01");
    const turnId = await lastTurn(shop);
    expect((await shop.use("simulate_brief", { turnId })).baseline.difference.changed).toBe(false);
    await reprice(shop, { targetPrice: "25" });
    const { original, baseline } = await shop.use("simulate_brief", { turnId });
    expect([original, baseline].map(prices)).toEqual([["us 20.00"], ["us 25.00"]]);
  });

  test("reruns a refine behind its brief, with no held price and one price change", async () => {
    const shop = await aShop();
    await stockBundles(shop, [{ id: "other" }]);
    const refine = ({ proposals: [{ proposal_id }] }, action, ...more) =>
      shop.getProducts({
        buying_mode: "refine",
        refine: [{ scope: "proposal", proposal_id, action }, ...more],
      });
    const first = await ask(shop, "US", budget(1000));
    expect(first.products).toHaveLength(2);
    await refine(
      await refine(first, "include", { scope: "product", product_id: "other", action: "omit" }),
      "finalize",
    );
    await reprice(shop, { targetPrice: "30" });
    const result = await shop.use("simulate_brief", { turnId: await lastTurn(shop), variants: [tenthOff] });
    expect([result.original, result.baseline, ...result.variants].map(prices)).toEqual([
      ["us 20.00"],
      ["us 30.00"],
      ["us 27.00"],
    ]);
  });

  test("refuses an erased brief, a fourth variant, and no brief or two", async () => {
    const shop = await aShop();
    await ask(shop, "US", budget(1000));
    const turnId = await lastTurn(shop);
    const refusal = async (input) => (await shop.call("viewer", "simulate_brief", input)).error;
    for (const input of [{}, { turnId, request }, { request, variants: Array(4).fill(tenthOff) }]) {
      expect((await refusal(input)).code).toBe("VALIDATION_ERROR");
    }
    await erase(shop, turnId);
    expect((await refusal({ turnId })).details.reason).toBe("brief_not_retained");
  });
});

test("a brief that is quoted at an exchange rate is never passed off as unanswered", async () => {
  const shop = await aShop();
  await shop.scope.db.exchangeRate.create({
    data: { id: "chf", fromCurrency: "USD", toCurrency: "CHF", rate: "0.9", holdDays: 7 },
  });
  await ask(shop, "US", budget(1000));
  await ask(shop, "US", budget(1000, 1000, "CHF"), {}, { pricing_currencies: ["CHF"] });
  const turnId = await lastTurn(shop);
  const { original, baseline, unconverted } = await shop.use("simulate_brief", { turnId });
  expect([original, baseline].map(prices)).toEqual([["us 18.00"], ["us 20.00"]]);
  expect([unconverted, baseline.difference]).toEqual([true, null]);
  const changes = { rateCard: { upsert: [dollars("22")] } };
  expect(await shop.use("replay_briefs", { changes })).toMatchObject({ replayed: 1, converted: 1 });

  // With the rate gone, the buyer really would get nothing.
  await shop.scope.db.exchangeRate.deleteMany();
  expect(await shop.use("simulate_brief", { turnId })).toMatchObject({
    unconverted: false,
    baseline: { answer: { disposition: "no_match" }, difference: { disposition: true } },
  });
});

test("every sample brief gets an offer from the catalog that it was made from", async () => {
  const untagged = await testStorefront();
  expect(await untagged.use("list_sample_briefs", {})).toEqual({ samples: [] });
  await stockBundles(untagged, [
    { id: "a", name: "Anime Weekly", tags: [], currency: "JPY", minSpend: "300000" },
  ]);
  for (const shop of [untagged, await testStorefront({ catalog: true })]) {
    const { samples } = await shop.use("list_sample_briefs", {});
    expect(samples.length).toBeGreaterThan(0);
    for (const { brief, budget } of samples) {
      const { baseline } = await shop.use("simulate_brief", { request: { brief, budget } });
      expect(baseline.answer.plans).toHaveLength(1);
    }
  }
});

describe("replay_briefs", () => {
  const replay = (shop, changes) => shop.use("replay_briefs", { changes });
  const effect = (currency, measures) => ({
    currency,
    ...{ repriced: "0.00", moved: "0.00", lost: "0.00", gained: "0.00", ...measures },
  });

  test("measures a rate card and a Playbook in each currency, with each buyer's terms", async () => {
    const shop = await aShop();
    await shop.scope.db.buyerTerms.create({
      data: { id: "t", brand: "x-brand.example", discountPercent: "50" },
    });
    await ask(shop, "US", budget(1000));
    await ask(shop, "US", budget(2000, 4000), { account: { account_id: shop.buyers[0].accounts[0].id } });
    await ask(shop, "DE", budget(3000, 3000, "EUR"));
    await ask(shop, "US", {});

    // 20 to 22 is a tenth more on 1,000. The buyer with terms goes from 10 to the new floor of 15: half more on 4,000.
    const priced = await replay(shop, {
      rateCard: { upsert: [dollars("22", { floorPrice: "15" }), euros("8")] },
    });
    expect(priced.effects).toEqual([
      effect("EUR", { repriced: "-600.00" }),
      effect("USD", { repriced: "2100.00" }),
    ]);
    expect(priced.changes.map((change) => change.effect?.repriced)).toEqual([
      undefined,
      "-600.00",
      "2000.00",
      "100.00",
    ]);
    expect(priced.changes.map(({ turnId }) => turnId)).toEqual(
      (await shop.rows()).map((row) => row.latestTurnId),
    );

    const ruled = await replay(shop, {
      playbookRules: { minimumBudgets: [{ amount: 1500, currency: "USD" }] },
    });
    expect(ruled).toMatchObject({ replayed: 4, changes: [{ before: "offer", after: "declined" }] });
    expect(ruled.effects).toEqual([effect("USD", { lost: "1000.00" })]);

    // With its entry gone, a bundle falls back to its list price of 10.
    const removed = await replay(shop, { rateCard: { remove: ["usd"] } });
    expect(removed.effects).toEqual([effect("USD", { repriced: "-2500.00" })]);
  });

  test("foretells what importing a file then does", async () => {
    const shop = await testStorefront();
    const sheet = (...rows) => ({ file: btoa(["Product,CPM (USD)", ...rows].join("\n")) });
    await shop.call("admin", "commit_import", sheet("Sports banners,10"));
    await shop.getProducts({ brief: "Sports", filters: budget(1000) });
    const upload = sheet("Sports banners,12", "Sports skins,30");
    const { changes, effects } = (await shop.call("admin", "replay_import", upload)).data;
    // Whatever share of the 1,000 the new product takes has left the old one.
    const moved = (changes[0].difference.added[0].allocationPercent * 10).toFixed(2);
    expect(effects).toEqual([effect("USD", { repriced: "200.00", moved })]);
    expect(await shop.scope.db.bundle.count()).toBe(1);

    await shop.call("admin", "commit_import", upload);
    const { difference } = (await shop.use("simulate_brief", { turnId: changes[0].turnId })).baseline;
    expect(changes[0].difference.repriced).toEqual(difference.repriced);
    expect([changes[0].difference, difference]).toMatchObject(
      Array(2).fill({ added: [{ name: "Sports skins" }] }),
    );
  });

  test("reports nothing for a change that changes nothing, whatever was edited since the briefs came", async () => {
    const shop = await aShop();
    await ask(shop, "US", budget(1000));
    await reprice(shop, { targetPrice: "25" });
    for (const changes of [{}, { playbookRules: {} }, { rateCard: { upsert: [dollars("25.00")] } }]) {
      expect(await replay(shop, changes)).toEqual({
        replayed: 1,
        skipped: 0,
        converted: 0,
        effects: [],
        changes: [],
      });
    }
  });

  test("reads only the latest 200 counted briefs that are kept, and no more than its bytes", async () => {
    const shop = await aShop();
    await ask(shop, "US", {});
    await erase(shop, await lastTurn(shop));
    await shop.use("save_rfp", {
      action: "create",
      origin: { kind: "quick" },
      purpose: "setup_test",
      request,
    });
    expect((await replay(shop, {})).replayed).toBe(0);

    await Promise.all(Array.from({ length: 201 }, () => ask(shop, "US", {})));
    expect(await replay(shop, {})).toMatchObject({ replayed: 200, skipped: 0 });
    for (let sent = 0; sent < 10; sent++)
      await ask(shop, "US", {}, { ext: { padding: "x ".repeat(450_000) } });
    expect(await replay(shop, {})).toMatchObject({ replayed: 199, skipped: 1 });
  });

  test.each([
    [{ rateCard: { upsert: [dollars("5", { floorPrice: "6" })] } }, "changes.rateCard.upsert[0].floorPrice"],
    [
      { rateCard: { upsert: [dollars("5", { hints: { bundleIds: ["no"] } })] } },
      "changes.rateCard.upsert[0].hints.bundleIds",
    ],
    [
      { playbookRules: { minimumBudgets: [{ amount: "lots", currency: "USD" }] } },
      "changes.playbookRules.minimumBudgets[0].amount",
    ],
  ])("refuses what the editors refuse: %j", async (changes, field) => {
    const { error } = await (await aShop()).call("admin", "replay_briefs", { changes });
    expect(error).toMatchObject({ code: "VALIDATION_ERROR", field });
  });
});

test("a simulation and a replay leave every table, every metric and the next answer as they were", async () => {
  const shop = await aShop();
  await ask(shop, "US", budget(1000));
  const { prisma } = shop.app;
  const tables = await prisma.$queryRaw`
    SELECT table_name::text AS name FROM information_schema.columns
    WHERE column_name = 'storefront_id' AND table_schema = current_schema()`;
  expect(tables.length).toBeGreaterThan(20);
  async function everything() {
    const found = [
      await cells(shop, ["rfp_count", "booked_budget"]),
      await shop.scope.db.storefront.findFirst(),
    ];
    for (const { name } of tables) {
      const statement = `SELECT t::text FROM "${name}" t WHERE storefront_id = $1 ORDER BY 1`;
      found.push(await prisma.$queryRawUnsafe(statement, shop.scope.storefrontId));
    }
    return found;
  }

  shop.clock.now = new Date();
  const before = await everything();
  await shop.use("list_sample_briefs", {});
  await shop.use("simulate_brief", { request, variants: [tenthOff] });
  await shop.use("simulate_brief", { turnId: await lastTurn(shop), variants: [tenthOff] });
  const changes = { rateCard: { upsert: [dollars("99")] }, playbookRules: { defaultPosture: "price_first" } };
  expect((await shop.use("replay_briefs", { changes })).changes).toHaveLength(1);
  expect(await everything()).toEqual(before);
  expect((await ask(shop, "US", budget(1000))).products[0].pricing_options[0].fixed_price).toBe(20);
});
