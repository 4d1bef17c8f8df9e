import { beforeAll, expect, test } from "vitest";
import { budget } from "@/lib/testing/storefront";
import { adjustableShop, cut, liveExchange, pricesIn, sharesIn } from "./revisions.fixture";

let shop;
beforeAll(async () => {
  shop = await adjustableShop();
});

const LIST = { banner: 10, video: 20, takeover: 40 };
const CUT = { banner: 9, video: 18, takeover: 36 };
const deliveryOf = async (pass) => (await shop.pass(pass.id)).delivery;

test("the next refine gets the adjustment, by any of the exchange's proposal ids, and records its delivery", async () => {
  const deal = await liveExchange(shop);
  await deal.refine();
  const pass = await deal.send({
    ...cut(-1000),
    lines: [
      { productId: "video", sharePercent: 70 },
      { productId: "takeover", sharePercent: 20 },
    ],
  });
  expect((await deal.refine({}, {}, shop.buyers[1])).adcp_error.code).toBe("PROPOSAL_NOT_FOUND");
  expect(await deliveryOf(pass)).toMatchObject({ status: "not_delivered" });

  const reply = await deal.refine({}, { filters: budget(5_000, 10_000) });
  expect([pricesIn(reply), sharesIn(reply)]).toEqual([CUT, { banner: 10, video: 70, takeover: 20 }]);
  expect(reply.refinement_applied[0].notes).toContain("We have revised our offer");
  expect(await deliveryOf(pass)).toMatchObject({ status: "delivered", lane: "refine" });
  const later = await deal.refine({ ask: "No video" });
  expect(pricesIn(later)).toEqual({ banner: 9, takeover: 36 });
  expect(later.refinement_applied[0].notes).not.toContain("revised");
});

test("finalizing commits the adjustment, free line included, and says that it is a revision", async () => {
  const deal = await liveExchange(shop);
  const pass = await deal.send({ ...cut(-1000), lines: [{ productId: "letter", addedValue: true }] });
  const reply = await deal.refine({ action: "finalize" });
  expect(pricesIn(reply)).toEqual({ ...CUT, letter: 0 });
  expect(reply.proposals[0].proposal_status).toBe("committed");
  expect(sharesIn(reply).letter).toBe(0);
  expect(reply.refinement_applied[0].notes).toContain("revised");
  expect(await deliveryOf(pass)).toMatchObject({ lane: "refine" });
});

test("a free line stays free beside the paid ones, and never stands alone", async () => {
  const deal = await liveExchange(shop);
  await deal.send({ lines: [{ productId: "video", addedValue: true }] });
  const kept = await deal.refine({ ask: "More video" });
  expect([pricesIn(kept), sharesIn(kept).video]).toEqual([{ ...LIST, video: 0 }, 0]);
  const proposal = { scope: "proposal", proposal_id: kept.proposals[0].proposal_id };
  const omit = ["banner", "takeover"].map((product_id) => ({ scope: "product", product_id, action: "omit" }));
  const alone = await shop.getProducts({ buying_mode: "refine", refine: [proposal, ...omit] });
  expect(pricesIn(alone).video).not.toBe(0);
});

test("a smaller budget keeps the adjusted prices, and loses the free line", async () => {
  const deal = await liveExchange(shop);
  await deal.send({ ...cut(-1000), lines: [{ productId: "letter", addedValue: true }] });
  const smaller = { filters: budget(6_000, 10_000) };
  expect((await deal.refine({ action: "finalize" }, smaller)).products).toEqual([]);
  const reply = await deal.refine({}, smaller);
  expect(pricesIn(reply)).toEqual(CUT);
  expect(reply.refinement_applied[0].notes).toContain("Cookery letter free only with the earlier budget");
});

test("the simulator runs a refine of an adjustment from the buyer's own briefs", async () => {
  const deal = await liveExchange(shop);
  await deal.refine({ ask: "No video" });
  await deal.send(cut(-1000));
  await deal.refine();
  const simulation = await shop.use("simulate_brief", { turnId: (await deal.read()).latestTurnId });
  expect(simulation.baseline.answer.products.map((line) => line.productId).sort()).toEqual([
    "banner",
    "takeover",
  ]);
});

test("a refine that comes to nothing delivers nothing, and the next one still does", async () => {
  const deal = await liveExchange(shop);
  const pass = await deal.send(cut(-1000));
  expect((await deal.refine({}, { filters: { channels: ["radio"] } })).products).toEqual([]);
  expect(await deliveryOf(pass)).toMatchObject({ status: "not_delivered" });
  const reply = await deal.refine({ ask: "A discount, please" });
  expect([pricesIn(reply), reply.refinement_applied[0].status]).toEqual([CUT, "partial"]);
});

const videoAt = (change) => ({ lines: [{ productId: "video", ...change }] });
const gift = { lines: [{ productId: "letter", addedValue: true }] };

test.each([
  ["its one new price", videoAt({ price: "15" }), "No video", {}, "not_delivered"],
  ["its free line", gift, undefined, { filters: budget(6_000) }, "not_delivered"],
  ["the share that it set", videoAt({ sharePercent: 60 }), "No video", {}, "not_delivered"],
  ["one of its three new prices", cut(-1000), "No video", {}, "delivered"],
  ["nothing of its new share", videoAt({ sharePercent: 60 }), undefined, {}, "delivered"],
  ["nothing of its product cap", { rules: { maxProducts: 2 } }, undefined, {}, "delivered"],
])("an adjustment's delivery, when the refine loses %s", async (_, overrides, ask, more, status) => {
  const deal = await liveExchange(shop);
  const pass = await deal.send(overrides);
  expect(pricesIn(await deal.refine({ ask }, more))).toHaveProperty("banner");
  expect(await deliveryOf(pass)).toMatchObject({ status });
});

test("a second adjustment is delivered by a price that it took over from an undelivered first", async () => {
  const deal = await liveExchange(shop);
  const passes = [await deal.send(cut(-1000)), await deal.send(videoAt({ price: "15" }))];
  expect(pricesIn(await deal.refine({ ask: "No video" }))).toEqual({ banner: 9, takeover: 36 });
  expect(await Promise.all(passes.map(deliveryOf))).toMatchObject([
    { status: "not_delivered" },
    { status: "delivered" },
  ]);
});

test("a draft, a waiting revision and a steered pass reach no buyer", async () => {
  const deal = await liveExchange(shop);
  await deal.draft(cut(-1000));
  expect(pricesIn(await deal.refine())).toEqual(LIST);
  await deal.amend(cut(-1000));
  await deal.submit();
  const { turnId } = await shop.use("save_rfp", {
    action: "append_turn",
    rfpId: deal.rfpId,
    parentTurnId: (await deal.read()).latestTurnId,
    request: { brief: "Cookery by email" },
    strategy: { posture: "price_first" },
  });
  expect((await deal.read()).openRevision.superseded).toBe(false);
  const { proposalId } = await shop.pass(turnId);
  expect((await deal.refine({ proposal_id: proposalId })).adcp_error.code).toBe("PROPOSAL_NOT_FOUND");
  expect(pricesIn(await deal.refine())).toEqual(LIST);
  expect(await deliveryOf({ id: turnId })).toMatchObject({ status: "not_delivered" });
});

test("a ladder's rungs are adjusted together, and each old id leads to its own", async () => {
  const deal = await liveExchange(shop);
  await deal.send({ posture: { selectedPosture: "tradeoff_ladder" } });
  const ladder = await deal.refine();
  expect(ladder.proposals).toHaveLength(3);
  expect((await deal.send(cut(-1000))).plans).toHaveLength(3);
  const [lean, , premium] = ladder.proposals;
  for (const plan of [lean, premium]) {
    const ids = plan.allocations.map((share) => share.product_id);
    const prices = pricesIn(await deal.refine({ proposal_id: plan.proposal_id }));
    expect(Object.keys(prices).sort()).toEqual(ids.toSorted());
    for (const id of ids) expect(prices[id]).toBe({ ...CUT, letter: 27 }[id]);
  }
});

test("a product offer has no proposal to refine, and the preview says that no lane is open", async () => {
  const deal = await liveExchange(shop, { filters: {} });
  expect((await deal.preview(cut(-1000))).lane).toBeNull();
  const pass = await deal.send(cut(-1000));
  const refine = [{ scope: "product", product_id: "video" }];
  expect(pricesIn(await shop.getProducts({ buying_mode: "refine", refine })).video).toBe(20);
  expect(await deliveryOf(pass)).toMatchObject({ status: "not_delivered" });
});
