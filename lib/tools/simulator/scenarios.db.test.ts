import { expect, test } from "vitest";
import { loadCatalog } from "@/lib/catalog/load-catalog";
import { digestOf } from "@/lib/core/canonical";
import { DAY_MS } from "@/lib/core/days";
import { reasonOf } from "@/lib/revisions/revisions.fixture";
import { pinCatalog, sweepPinnedCatalogs } from "@/lib/simulator/saved/pinned-catalog";
import { budget, stockBundles, testStorefront } from "@/lib/testing/storefront";
import { checkPinnedCatalogs, checkScenarioRevisions } from "@/lib/verify/scenarios";

const request = { brief: "Sports display", budget: { amount: 1000, currency: "USD" } };
const typed = { sourceKind: "seller_provided", ...request };
const off = (percent) => ({
  label: `${percent}% off`,
  overrides: { pricing: { priceAdjustmentBasisPoints: -100 * percent } },
});
const pricesIn = ({ decisionRecord }) => decisionRecord.answer.products.map(({ pricing }) => pricing.amount);
const latestPrices = ({ variants }) => variants.flatMap(({ executions }) => pricesIn(executions.at(-1)));

async function saved(more = {}, existing = null) {
  const shop = existing ?? (await aShop());
  const made = await shop.use("save_scenario", { action: "create", title: "Spring", source: typed, ...more });
  const { scenarioId, revisionId, variantIds } = made;
  const act = (action, input) => shop.call("seller", "save_scenario", { action, scenarioId, ...input });
  return {
    shop,
    ...made,
    act,
    add: (variant) => act("add_variant", { revisionId, ...variant }),
    run: (variantId = variantIds[0], more = {}) => act("execute", { revisionId, variantId, ...more }),
    read: async (input) => (await shop.use("get_scenario", { scenarioId, ...input })).scenario.revision,
  };
}

async function aShop() {
  const shop = await testStorefront();
  await stockBundles(shop, [{ id: "banner", listPrice: "20" }]);
  return shop;
}
const reprice = ({ scope }, listPrice) => scope.db.bundle.updateMany({ data: { listPrice } });

test("a revision keeps its catalog, a new one takes today's, and neither adds to the ledger", async () => {
  const { shop, variantIds, revisionId, act, run, read } = await saved({ variants: [off(10)] });
  expect((await read()).variants).toMatchObject([{ isBaseline: true, executions: [] }, { difference: null }]);
  await run();
  const first = (await run(variantIds[1], { clientRequestId: "once" })).data.execution;
  expect(first).toMatchObject({ status: "succeeded", resultCode: "offer", attemptNumber: 1 });
  expect(first.outputDigest).toBe(`sha256:${digestOf(first.decisionRecord)}`);
  expect(first.decisionRecord.fedBy).toMatchObject([{ ingredientId: "banner", productId: "banner" }]);
  expect((await run(variantIds[1], { clientRequestId: "once" })).data).toMatchObject({
    idempotentReplay: true,
    execution: first,
  });

  await reprice(shop, "30");
  const { inputDigest, overrideDigest, outputDigest } = first;
  const again = (await run(variantIds[1])).data.execution;
  expect(again).toMatchObject({ attemptNumber: 2, inputDigest, overrideDigest, outputDigest });

  await act("add_revision", { variants: [off(10)], execute: true });
  const [old, latest] = [await read({ revisionId }), await read()];
  expect([latestPrices(old), latestPrices(latest)]).toEqual([
    ["20.00", "18.00"],
    ["30.00", "27.00"],
  ]);
  expect([old, latest]).toMatchObject([
    { catalogChanged: true, variants: [{}, { difference: { repriced: [{ percent: -10 }] } }] },
    { catalogChanged: false, revisionNumber: 2, title: "Spring", brief: { text: request.brief } },
  ]);
  expect(latest.inputDigest).not.toBe(inputDigest);
  expect(await shop.use("list_scenarios", {})).toMatchObject({ total: 1, items: [{ id: latest.id }] });
  expect([await shop.rows(), await shop.scope.db.quote.count()]).toEqual([[], 0]);
});

test("the whole sample catalog answers the same once it has been stored and read back", async () => {
  const shop = await testStorefront({ catalog: true });
  const [{ title, brief, budget }] = (await shop.use("list_sample_briefs", {})).samples;
  const { baseline } = await shop.use("simulate_brief", { request: { brief, budget } });
  const { run } = await saved({ source: { sourceKind: "sample", sourceRef: title } }, shop);
  const before = (await run()).data.execution;
  expect(before.decisionRecord.answer).toEqual(baseline.answer);
  await shop.scope.db.bundle.updateMany({ data: { active: false } });
  expect((await run()).data.execution.outputDigest).toBe(before.outputDigest);
});

test("three variants at most, and one of two people supersedes each", async () => {
  const { variantIds, add, read } = await saved({ variants: [off(1), off(2)], execute: true });
  await add({ label: "Banner", overrides: { rules: { requiredBundleIds: ["banner"] } }, execute: true });
  expect(reasonOf(await add(off(4)))).toBe("variant_limit_reached");
  expect(reasonOf(await add({ ...off(4), supersedesVariantId: variantIds[0] }))).toBe("baseline_is_fixed");
  const change = () => add({ ...off(50), supersedesVariantId: variantIds[1], execute: true });
  const both = await Promise.all([change(), change()]);
  expect(both.flatMap(({ error }) => error?.details.reason ?? [])).toEqual(["already_superseded"]);
  const revision = await read();
  expect(latestPrices(revision)).toEqual(["20.00", "19.80", "10.00", "19.60", "20.00"]);
  expect(revision.variants.slice(1)).toMatchObject([
    { slotIndex: 1, generation: 1, isSuperseded: true },
    { slotIndex: 1, generation: 2, isSuperseded: false, supersedesVariantId: variantIds[1] },
    { slotIndex: 2 },
    { slotIndex: 3, bundleNames: { banner: "Sports banner" } },
  ]);
});

test("after 30 days a revision is read and not run, and its catalog is deleted", async () => {
  const shop = await aShop();
  const { scope, clock } = shop;
  clock.now = new Date();
  const { act, add, run, read } = await saved({}, shop);
  const later = async (ms) => {
    clock.now = new Date(clock.now.getTime() + ms);
    await sweepPinnedCatalogs(scope, clock.now);
  };
  await reprice(shop, "30");
  await later(30 * DAY_MS - 1);
  expect(pricesIn((await run()).data.execution)).toEqual(["20.00"]);
  await later(1);
  expect([await run(), await add(off(5))].map(reasonOf)).toEqual(["revision_expired", "revision_expired"]);
  expect(await scope.db.pinnedCatalog.count()).toBe(0);
  const expired = await read();
  expect([expired.isRunnable, latestPrices(expired)]).toEqual([false, ["20.00"]]);
  await act("add_revision", { execute: true });
  expect(latestPrices(await read())).toEqual(["30.00"]);
});

test("one source's inventory can be tried alone", async () => {
  const shop = await aShop();
  const { id } = (await shop.call("admin", "save_source", { name: "Empty" })).data;
  const { act, read } = await saved({ sourceId: id, execute: true }, shop);
  expect(await read()).toMatchObject({
    sourceName: "Empty",
    variants: [{ executions: [{ resultCode: "no_match" }] }],
  });
  await act("add_revision", { sourceId: null, execute: true });
  expect(latestPrices(await read())).toEqual(["20.00"]);
  expect((await act("add_revision", { sourceId: "invented" })).error.code).toBe("NOT_FOUND");
  const long = { ...typed, brief: "x".repeat(10_001) };
  expect((await act("add_revision", { source: long })).error.field).toBe("source.brief");
});

test("an erasure takes the brief's revisions, and the catalogs that learned from it", async () => {
  const shop = await aShop();
  await shop.getProducts({ brief: "Sports display", filters: budget(1000) });
  const [{ id: rfpId, latestTurnId }] = await shop.rows();
  await shop.use("save_rfp", { action: "endorse", rfpId });
  const { act, run, read } = await saved({ execute: true }, shop);
  await act("add_revision", { source: { sourceKind: "live_observed", sourceRef: latestTurnId } });
  expect(await read()).toMatchObject({ revisionNumber: 2, original: { rfpId } });
  await shop.call("admin", "erase_documents", { rfpId, reason: "Asked" });
  expect(await read()).toMatchObject({ revisionNumber: 1, isRunnable: false });
  expect(reasonOf(await run())).toBe("catalog_erased");
});

test("a run reads its catalog before its transaction opens", async () => {
  const { shop, run } = await saved();
  await reprice(shop, "30");
  const { catalog } = shop.app.catalogs;
  const inTransaction = [];
  shop.app.catalogs.catalog = async (scope, version) => {
    inTransaction.push(scope.inTransaction);
    return catalog(scope, version);
  };
  expect(pricesIn((await run()).data.execution)).toEqual(["20.00"]);
  shop.app.catalogs.catalog = catalog;
  expect(inTransaction).toEqual([false]);
});

test("scenarios and their copies of the catalog have limits", async () => {
  const { shop } = await saved();
  const { scope } = shop;
  const { content } = await scope.db.pinnedCatalog.findFirst();
  await reprice(shop, "30");
  const pin = async (bytesMax) => pinCatalog(scope, await loadCatalog(scope), bytesMax);
  await expect(pin(content.length * 1.5)).rejects.toThrow("no room");
  expect(await pin(content.length * 2.5)).toMatch(/^sha256:/);

  const data = Array.from({ length: 998 }, (_, at) => ({
    storefrontId: scope.storefrontId,
    id: `full_${at}`,
  }));
  await scope.db.scenario.createMany({ data });
  const create = () =>
    shop.call("seller", "save_scenario", { action: "create", title: "More", source: typed });
  expect((await create()).error).toBeNull();
  expect(reasonOf(await create())).toBe("limit_reached");
});

test("records cannot be changed, a failure is recorded, verify finds damage, and a deletion takes all", async () => {
  const { shop, scenarioId, run } = await saved();
  const { db } = shop.scope;
  await expect(db.scenarioVariant.updateMany({ data: { label: "x" } })).rejects.toThrow("append-only");
  const pinned = await db.pinnedCatalog.findFirst();
  await db.pinnedCatalog.deleteMany();
  const content = JSON.stringify({ ...JSON.parse(pinned.content), rateCard: null });
  await db.pinnedCatalog.create({ data: { ...pinned, content } });
  await reprice(shop, "30");
  expect((await run()).data.execution).toMatchObject({ status: "failed", decisionRecord: null });
  await db.scenarioExecution.create({
    data: {
      ...(await db.scenarioExecution.findFirst()),
      id: "forged",
      attemptNumber: 2,
      decisionRecord: "{}",
    },
  });
  const damaged = [];
  for (const check of [checkPinnedCatalogs, checkScenarioRevisions])
    await check(shop.scope, (record) => damaged.push(record));
  expect(damaged).toEqual([`pinned catalog ${pinned.version}`, "execution forged"]);
  await shop.use("delete_scenario", { scenarioId });
  expect([await db.scenarioExecution.count(), await db.pinnedCatalog.count()]).toEqual([0, 0]);
});
