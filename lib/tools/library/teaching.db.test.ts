import { afterEach, beforeAll, expect, test } from "vitest";
import { post, testServer, testStorefront, toolCall } from "@/lib/testing/storefront";
import { addMaterial, ask, BRIEF, reasonOf, SECRET, SIMILAR, TAUGHT, teach, UNLIKE } from "./library.fixture";

let shop, untaught;
beforeAll(async () => {
  shop = await testStorefront({ catalog: true });
  untaught = await ask(shop, SIMILAR);
});
afterEach(async () => {
  for (const { id } of await shop.rows({ filter: { endorsed: true } }))
    await shop.use("save_rfp", { action: "unendorse", rfpId: id });
});

const verified = (index) => ({ account: { account_id: shop.buyers[index].accounts[0].id } });
const prices = ({ pass }) => Object.fromEntries(pass.products.map((line) => [line.productId, line.pricing]));

test("an endorsed pair reorders a similar brief's answer, and only until it is unendorsed", async () => {
  const other = await ask(shop, UNLIKE);
  const { rfpId, pairId, materialId, bundleIds } = await teach(shop, { commentary: `${SECRET} worked` });
  expect(bundleIds).toEqual([...TAUGHT, "uk_football_video"]);

  const taught = await ask(shop, SIMILAR);
  expect(untaught.ids.filter((id) => TAUGHT.includes(id))).toEqual([]);
  expect(taught.ids.slice(0, 3)).toEqual([...TAUGHT, untaught.ids[0]]);
  expect(taught.ids).not.toContain("uk_football_video");
  expect(prices(taught)[untaught.ids[0]]).toEqual(prices(untaught)[untaught.ids[0]]);
  expect(taught.chips).toMatchObject([
    { ingredientId: pairId, ownerState: "available", ownerToolName: "get_pair", changedSince: false },
  ]);
  expect((await shop.use("get_pair", taught.chips[0].ownerArguments)).teaching).toBe("teaching");
  for (const trace of [SECRET, "teacher.example", pairId.slice(5), materialId, "ndorse", "taught"])
    expect(JSON.stringify(taught.reply)).not.toContain(trace);
  expect(await ask(shop, UNLIKE)).toMatchObject({ ids: other.ids, chips: [] });

  await shop.use("save_rfp", { action: "unendorse", rfpId });
  expect(await ask(shop, SIMILAR)).toMatchObject({ ids: untaught.ids, chips: [] });
  expect((await shop.pass(taught.pass.id)).fedBy).toContainEqual({ ...taught.chips[0], changedSince: true });
});

test("another process sees an endorsement, and its end, at once", async () => {
  const url = shop.adcpUrl.replace(shop.app.url, (await testServer()).url);
  const call = toolCall("get_products", { buying_mode: "brief", brief: SIMILAR });
  const lead = async () =>
    (await post(url, shop.buyers[0].token, call)).body.result.structuredContent.products[0].product_id;
  const before = await lead();
  const { rfpId } = await teach(shop);
  expect(await lead()).toBe(TAUGHT[0]);
  await shop.use("save_rfp", { action: "unendorse", rfpId });
  expect(await lead()).toBe(before);
});

test("a lesson whose bundles the brief rules out is neither used nor named", async () => {
  const filters = { channels: ["podcast"] };
  const before = await ask(shop, SIMILAR, { filters });
  await teach(shop);
  expect(await ask(shop, SIMILAR, { filters })).toMatchObject({ ids: before.ids, chips: [] });
  expect((await ask(shop, `${SIMILAR}. No travel.`)).ids).not.toContain("travel_display");
});

test.each([
  ["material", { metadata: { visibility: "advertiser_confidential" } }],
  ["endorsement", { confidential: true }],
])("a confidential %s teaches only for its own advertiser's verified briefs", async (kind, secrecy) => {
  const { pairId } = await teach(shop, {
    advertiser: "X-Brand.example",
    brief: `${BRIEF}. ${kind}`,
    ...secrecy,
  });
  const own = await ask(shop, SIMILAR, verified(0));
  expect(own.ids[0]).toBe(TAUGHT[0]);
  // The pass that it shaped is no way around that.
  await shop.use("save_rfp", { action: "endorse", rfpId: own.pass.rfpId, confidential: false });
  for (const claim of [verified(1), { brand: { domain: "x-brand.example" } }, {}])
    expect(await ask(shop, SIMILAR, claim, shop.buyers[1])).toMatchObject({ ids: untaught.ids, chips: [] });
  const origin = { kind: "manual", advertiser: "y-brand.example" };
  const create = {
    action: "create",
    origin,
    purpose: "draft",
    request: { brief: SIMILAR },
    requiredEndorsedPairId: pairId,
  };
  expect(await reasonOf(shop.call("seller", "save_rfp", create))).toBe("confidential_to_another_advertiser");
});

test.each([
  ["archived", { action: "archive" }, { action: "restore" }],
  [
    "out_of_date",
    { action: "update_metadata", expiresAt: "2021-01-01" },
    { action: "update_metadata", expiresAt: null },
  ],
  [
    "teaching",
    { action: "update_metadata", visibility: "advertiser_confidential" },
    { action: "update_metadata", visibility: "public" },
  ],
])(
  "a change to the response stops it teaching others (%s), and undoing it resumes",
  async (state, stop, resume) => {
    const { materialId, pairId } = await teach(shop);
    await shop.use("save_material", { materialId, ...stop });
    expect((await ask(shop, SIMILAR)).ids).toEqual(untaught.ids);
    expect((await shop.use("get_pair", { id: pairId })).teaching).toBe(state);
    await shop.use("save_material", { materialId, ...resume });
    expect((await ask(shop, SIMILAR)).ids[0]).toBe(TAUGHT[0]);
  },
);

test("a required pair teaches an unlike brief, on create and on append_turn", async () => {
  const { pairId: requiredEndorsedPairId, rfpId: taughtBy } = await teach(shop);
  const request = { brief: UNLIKE };
  const create = {
    action: "create",
    origin: { kind: "manual" },
    purpose: "draft",
    request,
    requiredEndorsedPairId,
  };
  const { rfpId, turnId } = await shop.use("save_rfp", create);
  const next = await shop.use("save_rfp", {
    action: "append_turn",
    rfpId,
    parentTurnId: turnId,
    request,
    requiredEndorsedPairId,
  });
  for (const id of [turnId, next.turnId]) {
    const { products, fedBy } = await shop.pass(id);
    expect(products[0].productId).toBe(TAUGHT[0]);
    expect(fedBy.map((chip) => chip.ingredientId)).toContain(requiredEndorsedPairId);
  }
  await shop.use("save_rfp", { action: "unendorse", rfpId: taughtBy });
  expect(await reasonOf(shop.call("seller", "save_rfp", create))).toBe("pair_not_endorsed");
  expect(
    (await shop.call("seller", "save_rfp", { ...create, requiredEndorsedPairId: "pair_0" })).error.code,
  ).toBe("NOT_FOUND");
});

test("a pass teaches its own lines, a person can correct them, and unendorsing leaves the rest", async () => {
  const { pass, ids } = await ask(shop, BRIEF);
  const { rfpId } = pass;
  const endorsed = await shop.use("save_rfp", { action: "endorse", rfpId, commentary: "Good mix" });
  expect(endorsed).toMatchObject({
    paired: true,
    endorsed: true,
    responseKind: "turn",
    turnId: pass.id,
    bundleIds: ids,
  });
  expect(endorsed.next).toEqual({ tool: "get", arguments: { kind: "rfp", id: rfpId } });
  await shop.use("save_rfp", { action: "endorse", rfpId, bundleIds: ["home_display"] });
  expect((await shop.use("save_rfp", { action: "endorse", rfpId })).bundleIds).toEqual(["home_display"]);
  expect((await ask(shop, SIMILAR)).ids[0]).toBe("home_display");
  expect(
    (await shop.call("seller", "save_rfp", { action: "endorse", rfpId, bundleIds: ["gone"] })).error.field,
  ).toBe("bundleIds");

  const before = await shop.exchange(rfpId);
  expect(before).toMatchObject({ endorsed: true, feedback: "Good mix" });
  expect(await shop.use("save_rfp", { action: "unendorse", rfpId })).toMatchObject({
    pairId: endorsed.pairId,
    paired: true,
    endorsed: false,
  });
  expect(await shop.exchange(rfpId)).toEqual({ ...before, endorsed: false });
  const { history } = await shop.use("get_pair", { rfpId });
  expect(history.map(({ action }) => action)).toEqual(["unendorse", "endorse", "endorse"]);
  await expect(shop.scope.db.pairChange.deleteMany()).rejects.toThrow("append-only");
});

test("attaching another response ends the endorsement, and attaching the same one does not", async () => {
  const { rfpId, materialId } = await teach(shop);
  const attach = (id) => shop.use("save_rfp", { action: "attach_response", rfpId, materialId: id });
  expect(await attach(materialId)).toMatchObject({ endorsed: true, responseKind: "material" });
  expect(await attach(await addMaterial(shop, "Something else"))).toMatchObject({
    endorsed: false,
    paired: true,
  });
  expect((await ask(shop, SIMILAR)).ids).toEqual(untaught.ids);
});

test("a refine that only keeps its lines does not name a lesson endorsed since", async () => {
  const first = await ask(shop, BRIEF, { filters: { budget_range: { max: 90_000, currency: "USD" } } });
  await shop.use("save_rfp", { action: "endorse", rfpId: first.pass.rfpId });
  const refine = [
    { scope: "proposal", proposal_id: first.reply.proposals[0].proposal_id, action: "finalize" },
  ];
  await shop.getProducts({ buying_mode: "refine", refine });
  const { turnNumber, fedBy } = await shop.pass();
  expect(turnNumber).toBe(2);
  expect(fedBy.map((chip) => chip.ingredientType)).not.toContain("taught_guidance");
});

test.each([
  ["We led with podcast host reads and a newsletter.", ["finance_podcast", "email_daily"]],
  ["We offered display beside recipes. No video.", ["food_display"]],
  ["Thank you. Our proposal is attached.", []],
])("a response that names no bundle teaches the nearest: %s", async (text, bundleIds) => {
  const materialId = await addMaterial(shop, text);
  const { rfpId } = await shop.use("import_brief", { receivedOn: "2020-04-01", brief: BRIEF, materialId });
  expect((await shop.use("save_rfp", { action: "endorse", rfpId })).bundleIds).toEqual(bundleIds);
  const { ids, chips } = await ask(shop, SIMILAR);
  expect(ids[0]).toBe(bundleIds[0] ?? untaught.ids[0]);
  expect(chips).toHaveLength(Math.min(1, bundleIds.length));
});

test("a brief can name the material that it came from, unless that is another advertiser's secret", async () => {
  const secrecy = { visibility: "advertiser_confidential", advertiser: "x-brand.example" };
  const materialId = await addMaterial(shop, BRIEF, secrecy);
  const create = (advertiser, sourceMaterialId = materialId) =>
    shop.call("seller", "save_rfp", {
      action: "create",
      origin: { kind: "imported", advertiser, sourceMaterialId },
      purpose: "live",
      request: { brief: BRIEF },
    });
  expect((await create("x-brand.example")).error).toBeNull();
  expect(await reasonOf(create("y-brand.example"))).toBe("confidential_to_another_advertiser");
  expect((await create("x-brand.example", "material_0")).error.code).toBe("NOT_FOUND");
});
