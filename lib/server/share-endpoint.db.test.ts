import { encode } from "next-auth/jwt";
import { beforeAll, beforeEach, expect, test } from "vitest";
import { daysAfter } from "@/lib/auth/limits";
import { exporting } from "@/lib/exports/exports.fixture";
import { codeOf, market, usd } from "@/lib/media-buys/buys.fixture";
import { adjustableShop, cut, floorVideoAt, liveExchange, pricesIn } from "@/lib/revisions/revisions.fixture";
import { TEST_PASSWORD, testStorefront } from "@/lib/testing/storefront";
import { cookieName } from "./cookie-name";
import { SHARE_REQUESTS_PER_MINUTE } from "./share-endpoint";

let shop;
beforeAll(async () => {
  shop = await adjustableShop();
  await floorVideoAt(shop, 17.13);
});
beforeEach(() => void (shop.clock.now = null));

async function share(more = {}) {
  const pass = await exporting(shop).enter();
  const made = await shop.use("create_share_link", { ...pass, ...more });
  return { ...made, pass, read: async () => (await shop.pass(pass.turnId)).shareLinks[0] };
}

async function cookieOf({ actors }) {
  const { access, url } = shop.app;
  const { data } = await access.signIn(
    { email: actors.viewer.email, password: TEST_PASSWORD },
    { address: "" },
  );
  const token = await encode({ token: { sub: data.sessionId }, secret: access.secret });
  return { cookie: `other=1; ${cookieName("session", access.secret, url)}=${token}` };
}

test("a link shows the buyer's copy, and the pass and row claim only what was recorded", async () => {
  const { url, pass, read } = await share({ locale: "de" });
  const status = async () => [
    (await shop.exchange(pass.rfpId)).resultLabel,
    (await shop.pass(pass.turnId)).delivery.status,
  ];
  expect(await status()).toEqual(["Proposal shared · link not opened yet", "not_delivered"]);

  const times = [1, 2].map((days) => daysAfter(new Date(), days));
  shop.clock.now = times[0];
  const page = await fetch(url);
  expect(Object.fromEntries(page.headers)).toMatchObject({
    "cache-control": "no-store",
    "referrer-policy": "no-referrer",
    "x-robots-tag": expect.stringContaining("noindex"),
  });
  const html = await page.text();
  expect(html).toMatch(/Harbour Cycles[^]*Herunterladen[^]*Sports video/);
  expect(html).not.toMatch(/17[.,]13|Video floor|Sell sport|Test seller/);
  const files = [...html.matchAll(/href="(\/share\/[^"]+)"/g)].map(([, path]) => new URL(path, url));
  const starts = [];
  for (const file of files) starts.push((await (await fetch(file)).text()).slice(0, 2));
  expect(starts).toEqual(["%P", "PK", "PK"]);

  shop.clock.now = times[1];
  await fetch(url);
  const [firstOpenedAt, lastOpenedAt] = times.map((time) => time.toISOString());
  expect(await read()).toMatchObject({ openCount: 2, firstOpenedAt, lastOpenedAt });
  expect(await status()).toEqual(["Proposal shared · link opened", "link_opened"]);
  expect((await shop.pass(pass.turnId)).delivery).toMatchObject({ lane: "share_link", at: firstOpenedAt });
});

test("a colleague, a HEAD request and a previewer do not open it, but another storefront's person does", async () => {
  const { url, read } = await share();
  const agents = ["Slackbot-LinkExpanding 1.0", "WhatsApp/2.23", "Mozilla/5.0 (compatible; Googlebot/2.1)"];
  for (const request of [
    { method: "HEAD" },
    { headers: await cookieOf(shop) },
    { headers: { "sec-purpose": "prefetch" } },
    ...agents.map((agent) => ({ headers: { "user-agent": agent } })),
  ]) {
    expect((await fetch(url, request)).status).toBe(200);
  }
  expect(await read()).toMatchObject({ openCount: 0, firstOpenedAt: null });
  await fetch(url, { headers: await cookieOf(await testStorefront({ server: shop.app })) });
  expect((await read()).openCount).toBe(1);
});

test("an expired, a revoked and an invented link answer alike, downloads included", async () => {
  const [expired, revoked] = [await share({ expiresInDays: 1 }), await share()];
  for (const { url } of [expired, revoked]) expect((await fetch(url, { method: "HEAD" })).status).toBe(200);
  await shop.use("revoke_share_link", { linkId: revoked.link.id });
  shop.clock.now = new Date(expired.link.expiresAt);
  const answers = [];
  for (const url of [
    expired.url,
    revoked.url,
    `${revoked.url}/pdf`,
    `${shop.app.url}/share/share_invented`,
  ]) {
    const response = await fetch(url);
    answers.push([
      response.status,
      { ...Object.fromEntries(response.headers), date: "" },
      await response.text(),
    ]);
  }
  expect(answers).toEqual(Array(4).fill([404, answers[0][1], answers[0][2]]));
  expect([await expired.read(), await revoked.read()]).toMatchObject([
    { state: "expired", openCount: 0 },
    { state: "revoked", openCount: 0, revokedBy: "Test seller" },
  ]);
});

test("the token is shown once and stored nowhere", async () => {
  const { url, pass } = await share({ clientRequestId: "once" });
  expect(await shop.use("create_share_link", { ...pass, clientRequestId: "once" })).toMatchObject({
    url: null,
  });
  const { shareLink, auditEntry, idempotencyRecord } = shop.scope.db;
  const kept = await Promise.all([shareLink, auditEntry, idempotencyRecord].map((table) => table.findMany()));
  expect(url).toMatch(/\/share\/share_[\w-]{43}$/);
  expect(JSON.stringify([kept, await shop.pass(pass.turnId)])).not.toContain(url.slice(-43));
});

test("a link lasts 14 days, 90 at most, and says when the prices expire first", async () => {
  const { link, pass } = await share();
  expect(new Date(link.expiresAt)).toEqual(daysAfter(new Date(link.createdAt), 14));
  const lasting = (expiresInDays) => shop.call("seller", "create_share_link", { ...pass, expiresInDays });
  expect((await lasting(91)).error.field).toBe("expiresInDays");
  expect((await lasting(1)).data.link.pricesExpireAt).toBeNull();
  expect((await lasting(90)).data.link.pricesExpireAt).toBe(
    (await shop.pass(pass.turnId)).products[0].expiresAt,
  );
});

test("an adjustment whose link was opened is still delivered by the buyer's next refine", async () => {
  const deal = await liveExchange(shop);
  const sent = await deal.send(cut(-500));
  await fetch((await shop.use("create_share_link", { rfpId: deal.rfpId, turnId: sent.id })).url);
  const { resultLabel, revisions } = await deal.read();
  expect([resultLabel, revisions[0].delivery.status]).toEqual([
    "Proposal shared · link opened",
    "link_opened",
  ]);
  expect(pricesIn(await deal.refine())).toEqual(pricesIn(sent));
  expect((await shop.pass(sent.id)).delivery).toMatchObject({ status: "delivered", lane: "refine" });
});

test("an adjustment can be booked at its prices once its link is opened, and not before", async () => {
  const { x, y, ...own } = await market([{ id: "banner" }]);
  const deal = await liveExchange(own, { account: x.account });
  await own.call("admin", "save_playbook", { content: "Sell sport." });
  const sent = await deal.send(cut(-500));
  const packages = [{ product_id: "banner", pricing_option_id: sent.products[0].quoteId, budget: 5000 }];
  const { url } = await own.use("create_share_link", { rfpId: deal.rfpId, turnId: sent.id });
  const invented = [{ ...packages[0], pricing_option_id: "quote_invented" }];
  const unknown = codeOf(await x.create({ packages: invented }));
  expect(codeOf(await x.create({ packages }))).toBe(unknown);

  await fetch(url);
  expect(codeOf(await y.create({ packages }))).toBe(unknown);
  const submitted = await x.create({ packages });
  expect(codeOf(submitted)).toBe("submitted");
  await own.decide(submitted);
  expect(await deal.read()).toMatchObject({ result: "closed_won", wonValue: [usd(5000)] });
  const [booked] = await own.scope.db.mediaBuyPackage.findMany();
  expect([booked.turnId, Number(booked.price)]).toEqual([sent.id, 9.5]);
});

test("wrong links and each right link have their own allowance", async () => {
  const [busy, quiet] = [await share(), await share()];
  for (const url of [`${shop.app.url}/share/share_invented`, busy.url]) {
    for (let n = 0; n < SHARE_REQUESTS_PER_MINUTE; n += 1) await fetch(url, { method: "HEAD" });
    const refused = await fetch(url);
    expect([refused.status, refused.headers.has("retry-after")]).toEqual([429, true]);
  }
  expect((await fetch(quiet.url)).status).toBe(200);
});
