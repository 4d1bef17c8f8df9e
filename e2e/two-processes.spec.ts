import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text as textOf } from "node:stream/consumers";
import { expect, test } from "@playwright/test";
import { ATTEMPTS_PER_EMAIL } from "@/lib/auth/limits";
import { DAY_MS } from "@/lib/core/days";
import { asBuyer, sendBrief } from "./support/buyer";
import { cellsOf, rowsOf, uniqueWord } from "./support/ledger";
import { demoAccess, startPair } from "./support/server";
import { signIn } from "./support/sign-in";
import { tool } from "./support/tool";

// Each test lets one process learn something, changes it through the other, and asks the first again.

test.skip(!process.env.TEST_DATABASE_URL, "Two processes need PostgreSQL.");

let pair, a, b, admin, seller, colleague, buyer;
test.beforeAll(async () => {
  pair = await startPair({ demo: true });
  [a, b] = pair.processes.map(({ localUrl }) => localUrl);
  ({
    people: [admin, seller, colleague],
    buyers: [buyer],
  } = demoAccess(pair.dataDir));
});
test.afterAll(() => pair?.stop());

const adcp = (origin) => `${origin}/api/adcp/sample`;
const read = (origin, name, input, person = admin) => tool(name, input, person, origin);
const write = (origin, name, input, person = admin) =>
  tool(name, { clientRequestId: randomUUID(), ...input }, person, origin);
const rowsWith = async (origin, query) =>
  (await read(origin, "search", { kind: "rfp", query })).objects.results;

async function newRow(origin) {
  const word = uniqueWord();
  await sendBrief({ brief: `Sports video ${word}` }, buyer, adcp(origin));
  const [{ id: rfpId, latestTurnId: turnId }] = await rowsWith(origin, word);
  return { word, pass: { rfpId, turnId } };
}

/** Sends the sign-in form, and returns the address that it leads to. */
async function tryPassword(request, origin, { email, password }) {
  const { csrfToken } = await (await request.get(`${origin}/api/auth/csrf`)).json();
  const form = { email, password, csrfToken, json: "true" };
  const response = await request.post(`${origin}/api/auth/callback/credentials`, { form });
  return decodeURIComponent((await response.json()).url);
}

test("started together on an empty database, they add one sample, and either's set-up link works once", async ({
  page,
}) => {
  for (const { output } of pair.processes) expect(output).toContain(admin.password);
  const [ofA, ofB] = pair.processes.map(({ output }) => /\/set-up\/[\w-]+/.exec(output)[0]);
  await page.goto(a + ofB);
  await expect(page.getByLabel("Storefront name")).toBeVisible();

  await page.goto(b + ofA, { waitUntil: "networkidle" });
  await page.getByLabel("Your name").fill("Ana Ruiz");
  await page.getByLabel("Email").fill("ana@harbourpost.example");
  await page.getByLabel("Password").fill("the tide comes in twice");
  await page.getByLabel("Storefront name").fill("Harbour Post");
  await page.getByRole("button", { name: "Create storefront" }).click();
  await page.waitForURL((url) => url.pathname === "/");

  await page.context().clearCookies();
  await page.goto(a + ofB);
  await expect(page.getByRole("heading", { name: "Set-up is already done" })).toBeVisible();
});

test("a session from one works on the other, until either ends it", async ({ request }) => {
  await tryPassword(request, a, seller);
  const cookie = (await request.storageState()).cookies
    .map(({ name, value }) => `${name}=${value}`)
    .join("; ");
  const statusAt = async (origin) => {
    const headers = { cookie, origin, "content-type": "application/json" };
    return (await fetch(`${origin}/api/browser/tools/list_api_keys`, { method: "POST", headers, body: "{}" }))
      .status;
  };
  expect([await statusAt(a), await statusAt(b)]).toEqual([200, 200]);

  const form = { ...(await (await request.get(`${a}/api/auth/csrf`)).json()), json: "true" };
  await request.post(`${b}/api/auth/signout`, { form });
  expect([await statusAt(a), await statusAt(b)]).toEqual([401, 401]);
});

test("a key or a buyer's token that one revokes is refused by the other at once", async ({ request }) => {
  const { key, keyId } = await write(a, "create_api_key", { name: "Short-lived" });
  const { buyerId } = await write(a, "add_buyer", { name: "Short-lived agent" });
  const { token, tokenId } = await write(a, "issue_buyer_token", { buyerId });
  const word = uniqueWord();
  const params = { name: "get_products", arguments: { buying_mode: "brief", brief: `Sports video ${word}` } };
  const send = async (url, secret, data) =>
    (await request.post(url, { headers: { authorization: `Bearer ${secret}` }, data })).status();
  const statuses = async () => [
    await send(`${b}/api/v3/tools/list_api_keys`, key, {}),
    await send(adcp(b), token, { jsonrpc: "2.0", id: 1, method: "tools/call", params }),
  ];
  expect(await statuses()).toEqual([200, 200]);

  await write(a, "revoke_api_key", { keyId });
  await write(a, "revoke_buyer_token", { tokenId });
  expect(await statuses()).toEqual([401, 401]);
  expect(await rowsWith(a, word)).toHaveLength(1);
});

test("a price that one changes is in the other's next answer", async () => {
  const bundle = { name: uniqueWord(), channels: ["dooh"], deliveryType: "guaranteed", listPrice: "10" };
  const priceAt = async (origin) => {
    const { products } = await sendBrief(
      { brief: bundle.name, filters: { channels: ["dooh"] } },
      buyer,
      adcp(origin),
    );
    return products.find(({ name }) => name === bundle.name).pricing_options[0].fixed_price;
  };
  const { id, revision } = await write(a, "save_bundle", bundle);
  expect([await priceAt(a), await priceAt(b)]).toEqual([10, 10]);
  await write(b, "save_bundle", { ...bundle, id, expectedRevision: revision, listPrice: "12" });
  expect([await priceAt(a), await priceAt(b)]).toEqual([12, 12]);
});

test("a write that reaches both under one key takes effect once", async () => {
  const word = uniqueWord();
  const brief = { buying_mode: "brief", brief: `Sports video ${word}`, idempotency_key: randomUUID() };
  const offers = await Promise.all(
    [a, b, a, b].map((each) => asBuyer("get_products", brief, buyer.token, adcp(each))),
  );
  expect(offers.filter(({ replayed }) => replayed)).toHaveLength(3);
  for (const { products } of offers) expect(products).toEqual(offers[0].products);

  const [{ id: rfpId }, ...others] = await rowsWith(b, word);
  const comment = { rfpId, text: "Chased", clientRequestId: randomUUID() };
  const receipts = await Promise.all([a, b, a, b].map((each) => write(each, "add_comment", comment)));
  expect([others, new Set(receipts.map(({ commentId }) => commentId)).size]).toEqual([[], 1]);
  expect((await rowsWith(a, word))[0].commentCount).toBe(1);
});

test("an open ledger and the figures on one follow what the other records", async ({ page }) => {
  const day = (offset) => new Date(Date.now() + offset * DAY_MS).toISOString().slice(0, 10);
  const question = {
    metrics: ["rfp_count"],
    dimensions: ["advertiser"],
    limit: 500,
    range: { startDate: day(-30), endDate: day(1) },
  };
  const briefsAt = async (origin) => {
    const { rows } = await read(origin, "get_rfp_performance", question);
    return rows.reduce((sum, { metrics }) => sum + metrics.rfp_count.value, 0);
  };
  const before = await briefsAt(a);
  const { word, pass } = await newRow(b);
  expect([await briefsAt(a), await briefsAt(b)]).toEqual([before + 1, before + 1]);

  await page.clock.install();
  await signIn(page, seller, pair.url);
  await page.goto(`${a}/?q=${word}`, { waitUntil: "networkidle" });
  await expect(rowsOf(page)).toHaveCount(1);
  await write(b, "save_rfp", { action: "record_feedback", ...pass, commentary: "Seen elsewhere" });
  await page.clock.fastForward(30_000);
  await expect(cellsOf(page, "feedback")).toHaveText("Seen elsewhere");
});

test("each notice goes to the webhook once, though both relay and both send", async () => {
  const { rfpId } = (await newRow(a)).pass;
  const ids = [];
  const receiver = createServer(async (request, response) => {
    if ((await textOf(request)).includes(rfpId)) ids.push(request.headers["webhook-id"]);
    response.end();
  }).unref();
  await once(receiver.listen(0, "127.0.0.1"), "listening");
  await write(a, "save_webhook", {
    url: `http://127.0.0.1:${receiver.address().port}`,
    kinds: ["commented"],
  });
  const origins = Array(6).fill([a, b]).flat();
  await Promise.all(origins.map((origin) => write(origin, "add_comment", { rfpId, text: "Any news?" })));

  await expect.poll(() => new Set(ids).size).toBe(origins.length);
  const states = async () => (await read(b, "list_dispatches", {})).items.map(({ state }) => state);
  await expect.poll(states).not.toContain("queued");
  expect(ids).toHaveLength(origins.length);
  await write(b, "delete_webhook", {});
  receiver.close();
});

test("a change that the assistant shows on one is confirmed once, or cancelled, on the other", async () => {
  const { rfpId } = await write(a, "save_rfp", {
    action: "create",
    origin: { kind: "manual", advertiser: "Zinnia Teas" },
    purpose: "live",
    request: { brief: "Sports video" },
  });
  const text = "Add a comment to the Zinnia Teas brief: waiting on their planner";
  const count = async () => (await rowsWith(b, "Zinnia")).find(({ id }) => id === rfpId).commentCount;
  const confirm = async (origin, { id, version }) =>
    (await read(origin, "answer_task", { taskId: id, version, answer: "yes" })).task.state;

  const { task: dropped } = await write(a, "send_message", { text });
  expect(dropped.awaitsAnswer).toBe(true);
  await read(b, "cancel_task", { taskId: dropped.id });
  expect([await confirm(a, dropped), await count()]).toEqual(["CANCELLED", 0]);

  const { task: wanted } = await write(a, "send_message", { text });
  expect(await Promise.all([a, b].map((each) => confirm(each, wanted)))).toContain("DONE");
  expect(await count()).toBe(1);
});

test("wrong passwords count together", async ({ request }) => {
  const stranger = { email: colleague.email, password: "not their password" };
  const { points } = ATTEMPTS_PER_EMAIL;
  for (let turn = 0; turn < points; turn += 1)
    expect(await tryPassword(request, [a, b][turn % 2], stranger)).not.toContain("Too many");
  for (const origin of [a, b])
    expect(await tryPassword(request, origin, colleague)).toContain("Too many attempts");
});

test("a file or a link that one makes comes from the other, until it is revoked", async ({ request }) => {
  const { pass } = await newRow(a);
  const at = (origin, link) => origin + link.replace(pair.url, "");
  await write(a, "save_rfp", {
    action: "request_representation",
    ...pass,
    representation: { format: "html" },
  });
  const file = async () =>
    (await read(b, "get", { kind: "rfp_turn", id: pass.turnId })).object.representations[0];
  await expect.poll(async () => (await file()).state).toBe("ready");
  const headers = { authorization: `Bearer ${admin.apiKey}` };
  const { downloadUrl, size } = await file();
  for (const origin of [a, b])
    expect(await (await request.get(at(origin, downloadUrl), { headers })).body()).toHaveLength(size);

  const { url, link } = await write(a, "create_share_link", pass);
  expect((await request.get(at(b, url))).status()).toBe(200);
  await write(a, "revoke_share_link", { linkId: link.id });
  expect((await request.get(at(b, url))).status()).toBe(404);
});
