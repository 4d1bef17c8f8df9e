import { createHmac } from "node:crypto";
import { beforeAll, beforeEach, expect, test } from "vitest";
import { DAY_MS } from "@/lib/core/days";
import { codeOf, market, TODAY } from "@/lib/media-buys/buys.fixture";
import { addressRefusal } from "@/lib/outbound/address-rules";
import { expectValidAdcp } from "@/lib/testing/adcp-schemas";
import { startReceiver } from "@/lib/testing/receiver";
import { post, testServer, toolCall } from "@/lib/testing/storefront";
import { createCallbackRelay, sweepCallbacks } from "./callback-relay";
import {
  buyersVerifier,
  CREDENTIALS,
  payloadOf,
  retryCallbacks,
  secondsUntilRetry,
  sendCallbacks,
  TOKEN,
} from "./callbacks.fixture";

let shop, x, receiver;
beforeAll(async () => {
  shop = await market([{ id: "news" }]);
  x = shop.x;
});
beforeEach(async () => {
  receiver = await startReceiver();
});

const calling = (config) => ({
  push_notification_config: {
    url: `${receiver.url}/in/a%2fb%7e?route=private-path`,
    operation_id: "op-1",
    ...config,
  },
});
const latest = async (filter) => (await shop.use("list_callbacks", filter)).items[0];
const secretsKept = async () =>
  (await shop.scope.db.callbackSecret.count()) + (await shop.scope.db.mediaBuySecret.count());

async function decided(config, ...decision) {
  const asked = await x.book("news", 1_000, calling(config));
  await shop.decide(asked, ...decision);
  await sendCallbacks(shop);
  return asked;
}

test("a buy that is approved after a restart calls back once, signed, with what polling says", async () => {
  const before = await testServer();
  before.clock.now = TODAY;
  const context = { z: 1, a: "the buyer's own" };
  const request = x.request({
    packages: [await x.quoted("news", 40_000)],
    po_number: "PO-8",
    context,
    ...calling({ token: TOKEN }),
  });
  const asked = (
    await post(shop.adcpUrl.replace(shop.app.url, before.url), x.token, toolCall("create_media_buy", request))
  ).body.result.structuredContent;
  await sendCallbacks(shop, [before]);
  await before.jobs.stop();
  expect([receiver.calls, (await latest()).state]).toEqual([[], "waiting"]);

  await shop.decide(asked);
  expect(await x.create(request)).toMatchObject({ task_id: asked.task_id, replayed: true });
  const other = await testServer();
  other.clock.now = TODAY;
  await sendCallbacks(shop, [shop.app, other]);
  await other.jobs.stop();
  await retryCallbacks(shop);

  expect(receiver.calls).toHaveLength(1);
  const [call] = receiver.calls;
  const verify = await buyersVerifier(shop, receiver);
  await expect(verify({ ...call, body: `${call.body} ` })).rejects.toThrow(/digest/i);
  expect((await verify(call)).status).toBe("verified");
  const polled = await x.poll(asked);
  expect(polled).toMatchObject({ status: "completed", has_webhook: true });
  expect(payloadOf(call)).toMatchObject({
    operation_id: "op-1",
    task_id: asked.task_id,
    token: TOKEN,
    context,
  });
  expect(payloadOf(call).result).toEqual(polled.result);

  const mediaBuyId = polled.result.media_buy_id;
  expect((await shop.use("get_media_buy", { mediaBuyId })).poNumber).toBe("PO-8");
  const seen = await latest({ mediaBuyId });
  expect(seen).toMatchObject({ state: "sent", buyer: "Agent X", mediaBuyId, attempts: [{ fault: null }] });
  expect(JSON.stringify(seen)).not.toMatch(/private-path|a-token/);
  expect(await secretsKept()).toBe(0);
});

test("a rejection calls back without the seller's note, under the task's id if the buyer gave none", async () => {
  const asked = await decided({ operation_id: undefined }, "reject", "Under our floor of 77");
  expect(payloadOf(receiver.calls[0])).toMatchObject({
    status: "rejected",
    operation_id: asked.task_id,
    result: { errors: [{ code: "POLICY_VIOLATION" }] },
  });
  expect(receiver.calls[0].body).not.toContain("floor");
});

test("a change that a later one replaces calls back as canceled, and is listed on its buy", async () => {
  const buy = (await x.poll(await decided())).result;
  await x.update(buy, { end_time: "2027-04-15T00:00:00Z", ...calling({ operation_id: "op-2" }) });
  await x.update(buy, { canceled: true, ...calling({ operation_id: "op-3" }) });
  await sendCallbacks(shop);
  expect(receiver.calls.map(payloadOf)).toMatchObject([
    { operation_id: "op-1", status: "completed" },
    { operation_id: "op-2", status: "canceled", task_type: "update_media_buy" },
  ]);
  const mediaBuyId = buy.media_buy_id;
  expect((await shop.use("list_callbacks", { mediaBuyId })).items).toMatchObject([
    { mediaBuyId },
    { mediaBuyId },
  ]);
});

test("a retry waits, then sends the same body under a fresh signature", async () => {
  receiver.replies.push(503, 429);
  await decided();
  await sendCallbacks(shop);
  expect(receiver.calls).toHaveLength(1);
  expect(await latest({ onlyFailing: true })).toMatchObject({ state: "queued" });
  await retryCallbacks(shop);
  await retryCallbacks(shop);

  expect(new Set(receiver.calls.map(({ body }) => body)).size).toBe(1);
  const verify = await buyersVerifier(shop, receiver);
  for (const call of receiver.calls) await verify(call);
  expect((await latest()).attempts.map(({ fault }) => fault)).toEqual([
    "The receiver answered 503.",
    "The receiver answered 429.",
    null,
  ]);
  expect(await latest({ onlyFailing: true })).toBeUndefined();
});

test("each wait is twice as long, until after twelve attempts it fails and its credentials go", async () => {
  receiver.replies.push(...Array(13).fill(500));
  await decided({ token: TOKEN });
  expect(await secretsKept()).toBe(1);
  const { id } = await latest();
  for (let round = 0; round < 11; round += 1) {
    const seconds = await secondsUntilRetry(shop, id);
    expect(seconds).toBeGreaterThanOrEqual(10 * 2 ** round);
    expect(seconds).toBeLessThan(20 * 2 ** round + 10);
    await retryCallbacks(shop);
  }
  await retryCallbacks(shop);
  expect([receiver.calls.length, (await latest()).state, await secretsKept()]).toEqual([12, "failed", 0]);
});

test("a redirect is not followed, and neither it nor a refused signature is tried again", async () => {
  const elsewhere = await startReceiver();
  receiver.replies.push((response) => response.writeHead(307, { location: elsewhere.url }).end(), 401);
  await decided();
  await decided();
  await retryCallbacks(shop);
  expect([receiver.calls.length, elsewhere.connections, await secretsKept()]).toEqual([2, 0, 0]);
  expect((await shop.use("list_callbacks", { limit: 2 })).items).toMatchObject([
    { state: "failed", attempts: [{ fault: "The receiver answered 401." }] },
    { state: "failed", attempts: [{ fault: expect.stringContaining("Redirects are not followed") }] },
  ]);
});

test("one buyer's backlog at a receiver that hangs holds up no other buyer", async () => {
  const arrived = new Promise((resolve) => receiver.replies.push(resolve));
  for (let call = 0; call < 2; call += 1) await shop.decide(await x.book("news", 1_000, calling()));
  const enqueue = await shop.app.jobs.open();
  await shop.app.callbacks.relay(shop.scope, enqueue);
  const hanging = await arrived;

  const theirs = await startReceiver();
  const called = new Promise((resolve) => theirs.replies.push((response) => resolve(response.end())));
  await shop.decide(await shop.y.book("news", 1_000, calling({ url: theirs.url })));
  await shop.app.callbacks.relay(shop.scope, enqueue);
  await called;
  expect(hanging.destroyed).toBe(false);
  hanging.end();
  await retryCallbacks(shop);
});

test("a name is judged by the address that it resolves to when the call is made", async () => {
  const url = receiver.url.replace("http://127.0.0.1", "https://localhost");
  await shop.decide(await x.book("news", 1_000, calling({ url })));
  const { jobs, relay } = createCallbackRelay({ outbound: "public", clock: () => TODAY });
  const queued = [];
  await relay(shop.scope, async (_scope, _kind, id) => void queued.push(id));
  await jobs[0].run(shop.scope, queued[0], new AbortController().signal);
  expect(await latest()).toMatchObject({ state: "failed", attempts: [{ fault: addressRefusal("public") }] });
  expect([receiver.connections, await secretsKept()]).toEqual([0, 0]);
});

test("the two older schemes replace the signature", async () => {
  await decided({ authentication: { schemes: ["HMAC-SHA256"], credentials: CREDENTIALS } });
  await decided({ authentication: { schemes: ["Bearer"], credentials: CREDENTIALS } });
  const [hmac, bearer] = receiver.calls;
  const signed = `${TODAY.getTime() / 1000}.${hmac.body}`;
  expect(hmac.headers).toMatchObject({
    "x-adcp-timestamp": String(TODAY.getTime() / 1000),
    "x-adcp-signature": `sha256=${createHmac("sha256", CREDENTIALS).update(signed).digest("hex")}`,
  });
  expect(bearer.headers.authorization).toBe(`Bearer ${CREDENTIALS}`);
  expect([hmac.headers.signature, hmac.headers.authorization, bearer.headers.signature]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test.each([
  [{ url: "ftp://127.0.0.1/in" }, "url"],
  [{ url: "http://name:password@127.0.0.1/in" }, "url"],
  [{ token: "short" }, "token"],
  [{ authentication: { schemes: ["Basic"], credentials: CREDENTIALS } }, "authentication.schemes[0]"],
  [
    { authentication: { schemes: ["Bearer"], credentials: `${CREDENTIALS}\n` } },
    "authentication.credentials",
  ],
])("a buy whose callback could never be sent is refused at once: %j", async (config, field) => {
  const buys = await shop.scope.db.mediaBuy.count();
  const { adcp_error } = await x.book("news", 1_000, calling(config));
  expect(adcp_error).toMatchObject({ code: "INVALID_REQUEST", field: `push_notification_config.${field}` });
  expect(await shop.scope.db.mediaBuy.count()).toBe(buys);
});

test("a sandbox buy is confirmed by callback and refused at once, as a real one is, and only its account sees the task", async () => {
  const account = { ...x.account, sandbox: true };
  const line = { product_id: "news", pricing_option_id: "news_cpm_usd", budget: 1_000 };
  const buy = (packages) => x.create({ account, packages, ...calling() });
  const booked = await buy([line]);
  expect(codeOf(await buy([{ ...line, product_id: "invented" }]))).toBe("PRODUCT_NOT_FOUND");
  await sendCallbacks(shop);
  expect(receiver.calls.map(payloadOf)).toMatchObject([
    { task_id: booked.task_id, status: "completed", result: { media_buy_id: expect.any(String) } },
  ]);

  const listed = async (account, has_webhook = true) => {
    const reply = await shop.task("list_tasks", {
      account,
      filters: { task_ids: [booked.task_id], has_webhook },
    });
    expectValidAdcp("protocol/list-tasks-response", reply);
    return reply.tasks.length;
  };
  const another = { ...account, operator: "another.example" };
  expect([
    await listed(account),
    await listed(account, false),
    await listed(another),
    await listed(x.account),
  ]).toEqual([1, 0, 0, 0]);
});

test("after the key is replaced, only the new one verifies", async () => {
  const old = await buyersVerifier(shop, receiver);
  await shop.call("admin", "replace_signing_key", {});
  await decided();
  await expect(old(receiver.calls[0])).rejects.toMatchObject({ code: "webhook_signature_key_unknown" });
  expect((await (await buyersVerifier(shop, receiver))(receiver.calls[0])).status).toBe("verified");
});

test("ended callbacks are forgotten after 90 days, and waiting ones are not", async () => {
  await decided();
  const { task_id } = await x.book("news", 1_000, calling());
  const after = (days) => sweepCallbacks(shop.scope, new Date(TODAY.getTime() + days * DAY_MS));
  await after(89);
  expect(await shop.scope.db.callbackAttempt.count()).toBeGreaterThan(0);
  await after(91);
  expect((await shop.use("list_callbacks", {})).items).toMatchObject([{ taskId: task_id }]);
  expect(await shop.scope.db.callbackAttempt.count()).toBe(0);
});
