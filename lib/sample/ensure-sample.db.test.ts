import { mkdtemp, readFile, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { DAY_MS } from "@/lib/core/days";
import { ORIGINS, PURPOSES, RESULTS } from "@/lib/ledger/vocabulary";
import { post, testServer, toolCall } from "@/lib/testing/storefront";
import { problemsIn } from "@/lib/verify/verify.fixture";
import { ensureSample } from "./ensure-sample";

let app, folder, file, access;
beforeAll(async () => {
  app = await testServer({ empty: true });
  folder = await mkdtemp(path.join(tmpdir(), "sample-"));
  file = path.join(folder, "demo-access.json");
  await Promise.all([1, 2].map(() => ensureSample(app.prisma, folder, app.url)));
  access = JSON.parse(await readFile(file, "utf8"));
});
afterAll(() => rm(folder, { recursive: true }));

test("its people and buyers are in a file that only the owner can read, and their secrets work", async () => {
  expect((await stat(file)).mode & 0o777).toBe(0o600);
  expect(access.people.map((person) => person.role)).toEqual(["admin", "seller", "seller", "viewer"]);
  for (const { apiKey, role } of access.people)
    expect(await app.access.actorForApiKey(apiKey)).toMatchObject({ role });

  const pull = async (token, account) =>
    (await post(access.adcpUrl, token, toolCall("get_products", { buying_mode: "wholesale", account }))).body
      .result.structuredContent;
  expect(access.buyers).toHaveLength(2);
  for (const { token, accountId } of access.buyers)
    expect(await pull(token, { account_id: accountId })).toMatchObject({ cache_scope: "public" });
  expect((await pull(access.sandboxToken)).sandbox).toBe(true);
});

test("its history covers 14 months, three currencies, and every origin, purpose and result", async () => {
  const rows = await app.prisma.rfp.findMany({
    where: { responseState: { not: "historical" } },
    orderBy: { id: "asc" },
  });
  const distinct = (field) => [...new Set(rows.map((row) => row[field]))].filter(Boolean).sort();
  expect(rows).toHaveLength(300);
  expect((Date.now() - rows[0].receivedAt) / DAY_MS).toBeGreaterThan(415);
  expect(Math.max(...rows.flatMap((row) => [row.lastActivityAt, row.decidedAt]))).toBeLessThan(Date.now());
  expect(distinct("origin")).toEqual(ORIGINS.toSorted());
  expect(distinct("purpose")).toEqual(PURPOSES.toSorted());
  expect(distinct("result")).toEqual(RESULTS.toSorted());
  expect(distinct("wonCurrency")).toEqual(["EUR", "GBP", "USD"]);
  expect(distinct("responseState")).toEqual(["failed", "passed", "ready"]);
  expect(distinct("responseKind")).toEqual(["none", "product_offer", "proposal"]);
  expect(distinct("turnCount")).toEqual([1, 2, 3]);
});

test("verify finds nothing wrong with it", async () => {
  expect(await problemsIn(app)).toEqual([]);
});

test("its history shows rate holds and ladders", async () => {
  const turns = await app.prisma.rfpTurn.findMany();
  const held = turns.flatMap((turn) => turn.rateHolds ?? []).map((hold) => hold.toCurrency);
  expect([...new Set(held)].sort()).toEqual(["CAD", "CHF"]);
  expect(await app.prisma.proposal.count({ where: { position: 2 } })).toBeGreaterThan(1);
  const budgets = await app.prisma.rfp.findMany({ distinct: ["budgetCurrency"] });
  expect(budgets.flatMap((row) => row.budgetCurrency ?? []).sort()).toEqual(["EUR", "GBP", "USD"]);
});

test("its history shows every state of a revision and of a buy, and holds no brief", async () => {
  const statesOf = async (table) => [...new Set((await table.findMany()).map(({ state }) => state))].sort();
  const { revision, mediaBuy, mediaBuyPackage, win, approval, hold } = app.prisma;
  expect(await statesOf(revision)).toEqual(["awaiting_approval", "draft", "sent"]);
  expect(await statesOf(mediaBuy)).toEqual(["accepted", "canceled", "rejected", "waiting"]);
  expect(await mediaBuyPackage.count({ where: { rfpId: null } })).toBeGreaterThan(0);
  const bases = (await win.findMany({ distinct: ["basis"] })).map(({ basis }) => basis);
  expect(bases.sort()).toEqual(["contracted", "delivered", "reported"]);
  expect([await approval.count({ where: { state: "waiting" } }), await hold.count()]).toEqual([2, 0]);
});

test("every view but the held one has rows, and each seller owns some", async () => {
  const admin = await app.access.actorForApiKey(access.people[0].apiKey);
  const { counts, overdue } = (await app.callTool(admin, "count_needs", {})).data;
  expect(Object.keys(counts).filter((view) => counts[view] === 0)).toEqual(["held"]);
  expect([counts.due, overdue]).toEqual([4, 1]);
  expect((await app.callTool(admin, "list_rfp_facets", { field: "owner" })).data.values).toHaveLength(3);
  expect(await app.prisma.rfp.count({ where: { commentCount: { gt: 0 } } })).toBe(5);
});

test("an account waits for an admin, but not a listed buyer's, and some rows have a buyer's feedback", async () => {
  const admin = await app.access.actorForApiKey(access.people[0].apiKey);
  expect(await app.prisma.account.count({ where: { status: "pending" } })).toBe(1);
  for (const { token, accountId } of access.buyers) {
    const { body } = await post(access.adcpUrl, token, toolCall("list_accounts", {}));
    expect(body.result.structuredContent.accounts).toMatchObject([
      { account_id: accountId, status: "active" },
    ]);
  }
  const { data } = await app.callTool(admin, "search", { kind: "rfp", limit: 100 });
  expect(data.objects.results.filter((row) => row.buyerFeedback)).not.toEqual([]);
});

test("it has a target for this year and for last", async () => {
  const year = Number(
    new Date().toLocaleDateString("en-US", { timeZone: "America/New_York", year: "numeric" }),
  );
  expect(await app.prisma.yearlyTarget.findMany({ orderBy: { year: "asc" } })).toMatchObject([
    { year: year - 1, currency: "USD" },
    { year, currency: "USD" },
  ]);
});

test("it is added once, and the file follows the server to a new address", async () => {
  const notices = await ensureSample(app.prisma, folder, "http://127.0.0.1:9");
  expect(notices.join()).toContain(access.people[0].password);
  expect(JSON.parse(await readFile(file, "utf8"))).toEqual({
    ...access,
    adcpUrl: "http://127.0.0.1:9/api/adcp/sample",
  });
  expect(await app.prisma.storefront.count()).toBe(1);
});
