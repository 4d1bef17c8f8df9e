import { beforeAll, expect, test } from "vitest";
import { DAY_MS } from "@/lib/core/days";
import { newId } from "@/lib/core/ids";
import { post, stockBundles, testServer, testStorefront, toolCall } from "@/lib/testing/storefront";
import { CALLS_KEPT, DAYS_KEPT } from "./limits";
import { sweepCalls } from "./store-calls";

let server;
beforeAll(async () => void (server = await testServer()));

async function read(shop, tool, input = {}) {
  await shop.app.connections.flush();
  return (await shop.call("admin", tool, input)).data;
}
const callsOf = async (shop, buyer, input) =>
  (await read(shop, "list_buyer_calls", { buyerId: buyer?.id ?? null, ...input })).items;

test("lists each buyer's own calls, latest first, and writes nothing while it answers", async () => {
  const shop = await testStorefront({ server });
  const [x, y] = shop.buyers;
  await stockBundles(shop, [{ id: "a" }]);
  const brief = { brief: "Sports display", idempotency_key: "the-same-key-twice" };
  await shop.getProducts(brief);
  await shop.getProducts(brief);
  await shop.task("get_products", { buying_mode: "brief" });
  await post(shop.adcpUrl, x.token, { jsonrpc: "2.0", id: 1, method: "resources/list" });
  await post(shop.adcpUrl, x.token, "{");
  await fetch(shop.adcpUrl, { headers: { authorization: `Bearer ${x.token}`, accept: "text/event-stream" } });
  expect(await shop.scope.db.buyerCall.count()).toBe(0);

  const calls = await callsOf(shop, x);
  expect(calls).toMatchObject([
    { task: null, httpStatus: 400, errorCode: "INVALID_REQUEST" },
    { task: "resources/list", errorCode: "JSON-RPC -32601" },
    { task: "get_products (brief)", errorCode: "INVALID_REQUEST", summary: expect.stringMatching(/^brief/) },
    { errorCode: null, summary: "A retry, answered as before · 1 product" },
    { task: "get_products (brief)", httpStatus: 200, errorCode: null, summary: "1 product" },
  ]);
  expect(await callsOf(shop, x, { failedOnly: true, cursor: calls[0].id })).toEqual(calls.slice(1, 3));
  const times = calls.slice(3).map((call) => call.elapsedMs);
  expect((await read(shop, "list_buyer_connections")).items).toMatchObject([
    {
      buyerId: x.id,
      lastCallFailed: true,
      lastFailedAt: calls[0].at,
      lastAnsweredAt: calls[3].at,
      answered: 2,
      medianMs: Math.min(...times),
      slowestMs: Math.max(...times),
    },
    { buyerId: y.id, lastCallFailed: null, medianMs: null },
  ]);
});

test("a call that was refused in part is a failed one, and says what was refused", async () => {
  const shop = await testStorefront({ server });
  const entry = (billing) => ({ brand: { domain: "a.example" }, operator: "b.example", billing });
  const sync = (...accounts) => shop.task("sync_accounts", { idempotency_key: newId("key"), accounts });
  await sync(entry("operator"));
  await sync(entry("operator"), entry("agent"));
  await shop.task("get_media_buys", { media_buy_ids: ["one", "two"] });
  await shop.task("comply_test_controller", { scenario: "list_scenarios" });

  expect(await callsOf(shop, shop.buyers[0])).toMatchObject([
    { errorCode: "FORBIDDEN", summary: expect.stringContaining("needs a sandbox token") },
    {
      errorCode: "MEDIA_BUY_NOT_FOUND",
      summary: expect.stringMatching(/^0 media buys · 2 errors, the first: /),
    },
    {
      errorCode: "BILLING_NOT_SUPPORTED",
      summary: "2 accounts · 1 waiting for an admin · This seller invoices the operator.",
    },
    { errorCode: null, summary: "1 account · 1 waiting for an admin" },
  ]);
});

test("names the buyer of a revoked token, and keeps strangers apart", async () => {
  const [shop, other] = [await testStorefront({ server }), await testStorefront({ server })];
  const [x] = shop.buyers;
  const call = toolCall("get_adcp_capabilities", {});
  await shop.scope.db.buyerToken.updateMany({ data: { revokedAt: new Date() } });
  for (const token of [x.token, other.buyers[0].token, undefined]) await post(shop.adcpUrl, token, call);
  await post(`${server.url}/api/adcp/nobody`, x.token, call);

  expect(await callsOf(shop, x)).toMatchObject([
    { httpStatus: 401, summary: expect.stringContaining(`ending ${x.token.slice(-4)} was revoked`) },
  ]);
  expect(await callsOf(shop, null)).toMatchObject([
    { errorCode: "AUTH_MISSING" },
    { errorCode: "AUTH_INVALID" },
  ]);
  expect((await read(shop, "list_buyer_connections")).items[0]).toMatchObject({ buyerId: null, answered: 0 });
  expect(await other.scope.db.buyerCall.count()).toBe(0);
});

test("says so when a buyer is over the rate limit", async () => {
  const shop = await testStorefront({ server: await testServer({ rateLimitPerMinute: 1 }) });
  const [x] = shop.buyers;
  for (const name of ["list_tasks", "list_tasks"]) await post(shop.adcpUrl, x.token, toolCall(name, {}));
  expect(await callsOf(shop, x)).toMatchObject([
    { httpStatus: 429, errorCode: "RATE_LIMITED" },
    { errorCode: null },
  ]);
});

test("holds no secret, wherever the caller puts one", async () => {
  const shop = await testStorefront({ server });
  const [{ token }] = shop.buyers;
  await shop.task(token, {});
  await shop.task("get_products", { buying_mode: token });
  await shop.task("get_products", { [token]: "\0" });
  await shop.task("get_products", { "https://hooks.example/?key=hush\0": "\0" });
  await shop.task("get_media_buys", { media_buy_ids: [token] });
  await shop.getProducts({
    brief: "A hush brief",
    context: { note: "hush" },
    property_list: { agent_url: "https://lists.example", list_id: "a", auth_token: "hush" },
  });
  await shop.app.connections.flush();

  const rows = await shop.scope.db.buyerCall.findMany();
  expect(rows).toHaveLength(6);
  for (const secret of [token.slice(4, 24), "hush"]) expect(JSON.stringify(rows)).not.toContain(secret);
});

test("is bounded in number and age, and answered calls push out no error", async () => {
  const shop = await testStorefront({ server });
  const [x, y] = shop.buyers;
  const start = Date.now();
  const note = (buyer, elapsedMs, errorCode = null) =>
    server.connections.note({
      slug: shop.adcpUrl.split("/").at(-1),
      buyerId: buyer.id,
      tokenHash: null,
      at: new Date(start + elapsedMs),
      task: "list_tasks",
      httpStatus: 200,
      elapsedMs,
      errorCode,
      summary: "long ".repeat(1000),
    });
  note(x, 0, "INVALID_REQUEST");
  note(y, 0);
  for (let call = 1; call <= CALLS_KEPT * 3; call += 1) {
    note(x, call);
    if (call === CALLS_KEPT * 2.5) await server.connections.flush();
  }

  expect((await read(shop, "list_buyer_connections")).items).toMatchObject([
    {
      answered: CALLS_KEPT,
      medianMs: CALLS_KEPT * 2.5,
      lastErrorCode: "INVALID_REQUEST",
      lastCallFailed: false,
    },
    { answered: 1 },
  ]);
  expect((await callsOf(shop, y))[0].summary).toHaveLength(301);
  await sweepCalls(shop.scope, new Date(start + DAYS_KEPT * DAY_MS + 1));
  expect(await shop.scope.db.buyerCall.count()).toBe(CALLS_KEPT);
});
