import { createHmac } from "node:crypto";
import { beforeAll, expect, test } from "vitest";
import { startReceiver } from "@/lib/testing/receiver";
import { testServer } from "@/lib/testing/storefront";
import { noticingShop } from "./dispatch.fixture";

let server, second;
beforeAll(async () => {
  [server, second] = [await testServer(), await testServer()];
});

async function open(settings = {}) {
  const [shop, receiver] = [await noticingShop({ server }), await startReceiver()];
  const saving = { url: `${receiver.url}/hidden-path`, clientRequestId: "first", ...settings };
  return { ...shop, receiver, saving, secret: (await shop.as("admin", "save_webhook", saving)).secret };
}

function isSigned({ headers, body }, secret) {
  const hmac = createHmac("sha256", Buffer.from(atob(secret.replace("whsec_", "")), "latin1"));
  hmac.update(`${headers["webhook-id"]}.${headers["webhook-timestamp"]}.${body}`);
  return headers["webhook-signature"] === `v1,${hmac.digest("base64")}`;
}

test("posts each chosen event once, signed, from two processes", async () => {
  const shop = await open({ kinds: ["approval_decided"] });
  const approvalId = await shop.ask("Acme");
  await shop.as("seller", "decide_approval", { approvalId, decision: "reject", notes: "private words" });
  await shop.send([server, second]);
  await shop.send([server, second]);

  const [call, ...others] = shop.receiver.calls;
  expect(others).toEqual([]);
  expect(isSigned(call, shop.secret)).toBe(true);
  expect(JSON.parse(call.body)).toMatchObject({
    type: "approval_decided",
    data: { approvalId, sentence: "Test seller rejected: Trust Acme" },
  });
  expect(call.body).not.toContain("private words");
});

test("retries under one id, and stops at an answer that would not change", async () => {
  const shop = await open();
  shop.receiver.replies.push(503, 429, 200, 404);
  await shop.ask("First");
  await shop.send();
  for (let round = 0; round < 3; round += 1) await shop.retry();
  await shop.ask("Second");
  await shop.send();
  await shop.retry();

  const [failed, sent] = await shop.log();
  expect(sent).toMatchObject({ state: "sent", attempts: 3 });
  expect(failed).toMatchObject({ state: "failed", attempts: 1, detail: "The receiver answered 404." });
  const ids = shop.receiver.calls.map(({ headers }) => headers["webhook-id"]);
  expect(ids).toEqual([sent.id, sent.id, sent.id, failed.id]);
});

test("a receiver that stalls holds up its own calls, and none of another storefront's", async () => {
  const [slow, quick] = [await open(), await open()];
  const stalled = new Promise((resolve) => slow.receiver.replies.push(resolve));
  for (const shop of [slow, quick]) for (const name of ["First", "Second"]) await shop.ask(name);
  const sending = [slow.send()];
  const response = await stalled;
  sending.push(quick.send());
  await expect.poll(() => quick.receiver.calls, { timeout: 8_000 }).toHaveLength(2);
  expect(slow.receiver.calls).toHaveLength(1);
  response.end();
  await Promise.all(sending);
  expect(await slow.log()).toMatchObject([{ state: "sent" }, { state: "sent" }]);
});

test("says that it failed once the attempts are used up", async () => {
  const shop = await open();
  shop.receiver.replies.push(500, 500);
  await shop.ask("Acme");
  await shop.send();
  await server.pool.query("UPDATE pgboss.job SET retry_count = retry_limit - 2");
  await shop.retry();
  expect(await shop.log()).toMatchObject([{ state: "failed", detail: "The receiver answered 500." }]);
});

test("a removed webhook drops what waits, and a later one gets nothing from before it", async () => {
  const shop = await open();
  shop.receiver.replies.push(500);
  await shop.ask("Waiting");
  await shop.send();
  await shop.as("admin", "delete_webhook");
  await shop.ask("Between");
  await shop.send();
  await shop.as("admin", "save_webhook", { url: shop.receiver.url });
  await shop.retry();
  expect(shop.receiver.calls).toHaveLength(1);
  expect(await shop.log()).toMatchObject([{ state: "skipped" }]);
});

test("shows its secret once and its address never, and can replace the secret", async () => {
  const shop = await open();
  const shown = JSON.stringify([
    await shop.as("admin", "save_webhook", shop.saving),
    await shop.as("admin", "save_webhook", { kinds: ["assigned"] }),
    await shop.as("admin", "get_webhook"),
    await shop.as("admin", "search_audit_log"),
    await shop.scope.db.idempotencyRecord.findMany(),
  ]);
  expect(shown).not.toMatch(/whsec_|hidden-path/);

  expect((await shop.as("admin", "check_webhook")).works).toBe(true);
  const { secret } = await shop.as("admin", "save_webhook", { replaceSecret: true });
  shop.receiver.replies.push(302);
  expect(await shop.as("admin", "check_webhook")).toEqual({
    works: false,
    message: "The receiver answered 302. Redirects are not followed.",
  });
  expect(shop.receiver.calls.map((call) => [isSigned(call, shop.secret), isSigned(call, secret)])).toEqual([
    [true, false],
    [false, true],
  ]);
});

test("refuses a missing or malformed address at its field", async () => {
  const shop = await noticingShop({ server });
  for (const input of [{}, { url: "not an address" }]) {
    expect((await shop.call("admin", "save_webhook", input)).error).toMatchObject({ field: "url" });
  }
  expect((await shop.as("admin", "get_webhook")).webhook).toBeNull();
});
