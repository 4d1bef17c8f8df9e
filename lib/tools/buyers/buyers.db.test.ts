import { describe, expect, test } from "vitest";
import { post, testStorefront } from "@/lib/testing/storefront";
import { declaring, twoProcesses } from "./buyers.fixture";

const buyerOf = async (shop, buyerId = shop.buyers[0].id) => (await shop.use("get_buyer", { buyerId })).buyer;

describe("tokens", () => {
  test("work at once on another process, are stored nowhere, and stop when revoked", async () => {
    const shop = await twoProcesses();
    const call = { name: "Northwind", clientRequestId: "once" };
    const { buyerId, token: first } = await shop.edit("add_buyer", call);
    const { tokenId, token: second } = await shop.edit("issue_buyer_token", { buyerId });
    expect(await shop.price({}, second)).toBe(10);
    expect(await shop.edit("add_buyer", call)).toMatchObject({
      buyerId,
      token: null,
      idempotentReplay: true,
    });

    await shop.edit("revoke_buyer_token", { tokenId });
    expect([(await shop.send({}, second)).status, (await shop.send({}, first)).status]).toEqual([401, 200]);
    expect((await buyerOf(shop, buyerId)).tokens).toMatchObject([
      { ending: first.slice(-4), revokedAt: null },
      { ending: second.slice(-4), revokedAt: expect.any(String) },
    ]);
    const { buyerToken, auditEntry, idempotencyRecord } = shop.scope.db;
    const stored = JSON.stringify([
      await buyerToken.findMany(),
      await auditEntry.findMany(),
      await idempotencyRecord.findMany(),
    ]);
    for (const token of [first, second]) expect(stored).not.toContain(token.slice(4, 20));
  });

  test("stay within their limit when issued at the same time", async () => {
    const shop = await twoProcesses();
    const replies = await shop.race("issue_buyer_token", Array(22).fill({ buyerId: shop.buyers[0].id }));
    expect(replies.flatMap(({ error }) => error?.details.reason ?? [])).toEqual(
      Array(3).fill("limit_reached"),
    );
  });
});

test.each([true, false])(
  "the request to paste is answered and not counted (catalog: %s)",
  async (catalog) => {
    const shop = await testStorefront({ catalog });
    const { adcpUrl, request, findsProducts } = await shop.use("get_buyer_connection", {});
    const { products } = (await post(adcpUrl, shop.buyers[0].token, request)).body.result.structuredContent;
    expect([findsProducts, products.length > 0]).toEqual([catalog, catalog]);
    expect(await shop.scope.db.rfp.findMany()).toMatchObject([{ counted: false }]);
    expect((await buyerOf(shop)).declared).toEqual([]);
  },
);

test("one of two simultaneous renames wins, names stay distinct, and the next brief carries the new one", async () => {
  const shop = await twoProcesses();
  const buyerId = shop.buyers[0].id;
  const replies = await shop.race(
    "rename_buyer",
    ["A_1", "B_1"].map((name) => ({ buyerId, name, expectedRevision: 1 })),
  );
  expect(replies.flatMap(({ error }) => error?.details.reason ?? [])).toEqual(["stale_revision"]);
  const { name } = await buyerOf(shop);
  await shop.brief();
  expect((await shop.scope.db.rfp.findMany({ orderBy: { id: "asc" } })).map((row) => row.buyer)).toEqual([
    "Agent X",
    name,
  ]);
  expect(await shop.refusal("add_buyer", { name: "agent y" })).toMatchObject({
    details: { reason: "name_taken" },
  });
  expect(await shop.use("list_buyers", { query: name })).toMatchObject({ total: 1, items: [{ name }] });
});

describe("accounts", () => {
  test("a declared pair waits for approval, and gets its terms only while approved", async () => {
    const shop = await twoProcesses();
    const buyerId = shop.buyers[0].id;
    const pair = { brand: "acme.example", operator: "www.shop.example" };
    const declared = declaring(pair.brand, pair.operator);
    await shop.edit("save_advertiser_instructions", { brandDomain: pair.brand, discountPercent: 20 });
    expect([await shop.price(declared), await shop.price(declared)]).toEqual([10, 10]);
    await shop.brief({ brand: { domain: "no-operator.example" } });
    expect((await buyerOf(shop)).declared).toMatchObject([{ ...pair, briefs: 2 }]);
    expect((await shop.use("list_buyers", {})).items.map((buyer) => buyer.waitingAccounts)).toEqual([1, 0]);

    const { accountId } = await shop.edit("decide_declared_account", {
      buyerId,
      ...pair,
      status: "approved",
    });
    expect([await shop.price(declared), await shop.price(declared, shop.buyers[1].token)]).toEqual([8, 10]);

    await shop.edit("set_account_status", { accountId, expectedRevision: 1, status: "suspended" });
    expect(await shop.price(declared)).toBe(10);
    expect((await shop.brief({ account: { account_id: accountId } })).adcp_error.code).toBe(
      "ACCOUNT_SUSPENDED",
    );
    expect((await buyerOf(shop)).declared).toEqual([]);
    expect(
      await shop.refusal("set_account_status", { accountId, expectedRevision: 1, status: "approved" }),
    ).toMatchObject({
      details: { reason: "stale_revision" },
    });
  });

  test("pasted addresses are stored bare, and a pair is added once", async () => {
    const shop = await twoProcesses();
    const buyerId = shop.buyers[0].id;
    const replies = await shop.race("add_account", [
      { buyerId, brand: " HTTPS://www.Acme.example/about?x=1 ", operator: "Agency.Example/" },
      { buyerId, brand: "acme.example", operator: "agency.example" },
    ]);
    expect(replies.flatMap(({ error }) => error?.details.reason ?? [])).toEqual(["account_exists"]);
    expect((await buyerOf(shop)).accounts[0]).toMatchObject({
      brand: "acme.example",
      operator: "agency.example",
    });
    expect(
      await shop.refusal("add_account", { buyerId, brand: "Acme Inc", operator: "a.example" }),
    ).toMatchObject({ field: "brand" });
  });
});

test("a sector reaches past rows that stated none, and the next brief", async () => {
  const shop = await twoProcesses();
  const domain = "acme.example";
  const sectors = async () =>
    (await shop.rows()).filter((row) => row.advertiser === domain).map((row) => row.category);
  await shop.brief({ brand: { domain } });
  await shop.brief({ brand: { domain, industries: ["retail"] } });
  await shop.brief({ brand: { domain: "other.example" } });

  const set = { domain: "https://Acme.example", sector: "Finance", expectedRevision: 0 };
  expect(await shop.edit("set_advertiser_sector", set)).toMatchObject({ rowsUpdated: 1 });
  await shop.brief({ brand: { domain } });
  expect(await sectors()).toEqual(["finance", "retail", "finance"]);
  expect(await shop.refusal("set_advertiser_sector", set)).toMatchObject({ code: "CONFLICT" });

  await shop.edit("set_advertiser_sector", { domain, sector: null, expectedRevision: 1 });
  expect(await sectors()).toEqual([null, "retail", null]);
  expect((await shop.use("list_advertiser_sectors", {})).total).toBe(0);
  expect(await shop.edit("set_advertiser_sector", set)).toMatchObject({ revision: 3 });
});
