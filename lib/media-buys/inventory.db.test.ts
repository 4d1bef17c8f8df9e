import { beforeAll, expect, test } from "vitest";
import { APRIL, codeOf, market } from "./buys.fixture";

const SOLD_OUT = "PRODUCT_UNAVAILABLE";
const exclusive = (id) => ({ id, exclusivity: "exclusive" });
let shop, x, y;
beforeAll(async () => {
  const bundles = [
    ...["takeover", "masthead", "skin"].map(exclusive),
    { id: "million", monthlyImpressions: 1_000_000 },
    { id: "partner", exclusivity: "category" },
    { id: "seasonal", availableUntil: new Date("2027-03-31") },
  ];
  shop = await market(bundles, { auto: true });
  ({ x, y } = shop);
});

test("an exclusive bundle goes to one of several simultaneous buys, and is free again once cancelled", async () => {
  const lines = [await x.quoted("takeover", 1_000), await y.quoted("takeover", 1_000)];
  const replies = await Promise.all(
    [0, 1, 0, 1].map((who) => [x, y][who].create({ packages: [lines[who]] })),
  );
  expect(replies.map(codeOf).sort()).toEqual([SOLD_OUT, SOLD_OUT, SOLD_OUT, "completed"]);
  const winner = replies.findIndex((reply) => reply.media_buy_id);

  const april = await x.book("takeover", 1_000, APRIL);
  const earlier = { start_time: "2027-03-31T23:00:00Z" };
  expect(codeOf(await x.update(april, earlier))).toBe(SOLD_OUT);
  await [x, y][winner % 2].update(replies[winner], { canceled: true });
  expect(codeOf(await x.update(april, earlier))).toBe("completed");
});

test("a month's impressions sell once, whether by a new buy, a larger budget or a shorter flight", async () => {
  const first = await x.book("million", 6_000);
  expect((await y.book("million", 4_100)).adcp_error).toMatchObject({
    code: SOLD_OUT,
    message: expect.stringContaining("about USD 4,000"),
  });
  expect(codeOf(await y.book("million", 4_000))).toBe("completed");
  expect(codeOf(await x.rebudget(first, 6_100))).toBe(SOLD_OUT);
  expect(codeOf(await x.update(first, { end_time: "2027-03-20T00:00:00Z" }))).toBe(SOLD_OUT);
  expect(codeOf(await x.rebudget(first, 5_000))).toBe("completed");
  expect(codeOf(await y.book("million", 10_000, APRIL))).toBe("completed");
});

test("a category goes to one advertiser, and a bundle sells only within its dates", async () => {
  await x.book("partner", 1_000, { advertiser_industry: "automotive" });
  expect(codeOf(await y.book("partner", 1_000, { advertiser_industry: "automotive" }))).toBe(SOLD_OUT);
  expect(codeOf(await y.book("partner", 1_000, { advertiser_industry: "retail" }))).toBe("completed");
  expect(codeOf(await x.book("seasonal", 1_000))).toBe("completed");
  expect(codeOf(await x.book("seasonal", 1_000, APRIL))).toBe(SOLD_OUT);
});

test("a sandbox buy takes no inventory, waits for nobody and wins nothing, and no real quote books there", async () => {
  await shop.scope.db.storefront.updateMany({ data: { autoApprove: false } });
  const account = { ...x.account, sandbox: true };
  const packages = [await x.quoted("skin", 1_000, { account })];
  expect(await x.create({ account, packages })).toMatchObject({ status: "completed", sandbox: true });
  expect(await shop.row()).toMatchObject({ counted: false });
  expect(codeOf(await x.create({ packages }))).toBe("INVALID_REQUEST");
  expect(codeOf(await x.book("skin", 1_000, { account }))).toBe("INVALID_REQUEST");
  expect(codeOf(await y.book("skin", 1_000))).toBe("submitted");
});

test("waiting buys reserve nothing, and only one of two can be approved", async () => {
  await shop.scope.db.storefront.updateMany({ data: { autoApprove: false } });
  const asked = [await x.book("masthead", 1_000), await y.book("masthead", 1_000)];
  const decided = await Promise.all(asked.map((each) => shop.decide(each)));
  expect(decided.map(({ error }) => error?.details.reason ?? "approved").sort()).toEqual([
    "approved",
    "product_unavailable",
  ]);

  const loser = decided.findIndex(({ error }) => error);
  await shop.decide(asked[loser], "reject", "Sold to a rival at twice the floor");
  const polled = await [x, y][loser].poll(asked[loser]);
  expect(polled.status).toBe("rejected");
  expect(JSON.stringify(polled)).not.toContain("floor");
  expect((await shop.rows())[1 - loser].resultLabel).toBe("Lost · media buy rejected");
});
