import { beforeAll, expect, test } from "vitest";
import { addDays } from "@/lib/core/calendar";
import { DAY_MS } from "@/lib/core/days";
import { Refusal } from "@/lib/core/errors";
import { dayOf } from "@/lib/core/format-time";
import { confirm, FIELDS } from "@/lib/intake/confirm/confirm.fixture";
import { VIEWS } from "@/lib/ledger/views";
import { adjustableShop, cut, liveExchange } from "@/lib/revisions/revisions.fixture";
import { budget } from "@/lib/testing/storefront";
import { listNeeds } from "./needs";

const MINUTE_MS = 60_000;
const ZONE = "Pacific/Auckland";

let shop;
beforeAll(async () => {
  shop = await adjustableShop();
  await shop.scope.db.storefront.updateMany({ data: { timeZone: ZONE } });
  shop.clock.now = new Date();
});

const wait = (ms) => (shop.clock.now = new Date(shop.clock.now.getTime() + ms));
const day = (offset) => addDays(dayOf(shop.clock.now.toISOString(), ZONE), offset);
const change = (action, rfpId, more) => shop.use("change_rfps", { action, rfpIds: [rfpId], ...more });
const needs = async (role = "seller") => (await shop.call(role, "count_needs", {})).data;

/** The views that list this row. Every view's count must be the number of its rows. */
async function viewsOf(rfpId, role = "seller") {
  const { counts } = await needs(role);
  const found = [];
  for (const view of VIEWS) {
    const { results } = (await shop.call(role, "search", { kind: "rfp", filter: { view } })).data.objects;
    expect(results, view).toHaveLength(counts[view]);
    if (results.some(({ id }) => id === rfpId)) found.push(view);
  }
  return found;
}

test("a row is new from the end of one visit to the end of the next, for each person apart", async () => {
  const visit = (more = {}) => shop.use("record_visit", more);
  const { rfpId: before } = await liveExchange(shop);
  wait(MINUTE_MS);
  await visit();
  expect(await viewsOf(before)).toEqual(["new"]);

  wait(MINUTE_MS);
  const { rfpId: since } = await liveExchange(shop);
  wait(DAY_MS / 2);
  for (let reload = 0; reload < 2; reload += 1) {
    await visit();
    wait(29 * MINUTE_MS);
    expect((await shop.rows({ filter: { view: "new" } })).map(({ id }) => id)).toEqual([since]);
  }

  const { rfpId: unseen } = await liveExchange(shop);
  await visit({ seenThrough: since });
  await visit({ seenThrough: before });
  expect((await shop.rows({ filter: { view: "new" } })).map(({ id }) => id)).toEqual([unseen]);

  wait(MINUTE_MS);
  await visit({ caughtUp: true });
  await visit();
  expect([(await needs()).counts.new, (await needs("admin")).counts.new]).toEqual([0, 3]);
});

test("an adjustment waits for those who can approve it, then for its delivery, and then goes quiet", async () => {
  const deal = await liveExchange(shop);
  await deal.queue(cut(-500));
  expect(await viewsOf(deal.rfpId, "admin")).toEqual(["needs_you", "new", "approval"]);
  for (const role of ["seller", "viewer"]) expect(await viewsOf(deal.rfpId, role)).toEqual(["new"]);

  await deal.decide("approve");
  expect(await viewsOf(deal.rfpId, "admin")).toEqual(["needs_you", "new", "undelivered"]);
  await deal.refine();
  wait(14 * DAY_MS - 1_000);
  expect(await viewsOf(deal.rfpId, "admin")).toEqual([]);
  wait(2_000);
  expect(await viewsOf(deal.rfpId, "admin")).toEqual(["gone_quiet"]);
  await change("close", deal.rfpId, { reason: "No reply" });
  expect(await viewsOf(deal.rfpId, "admin")).toEqual([]);
});

test("a decision that belongs to no row is counted apart", async () => {
  await shop.call("admin", "set_approval_mode", { mode: "auto" });
  expect(await needs("seller")).toMatchObject({
    approvalsWithoutRow: 1,
    approvalsForOthers: 0,
    counts: { approval: 0 },
  });
  expect(await needs("admin")).toMatchObject({ approvalsWithoutRow: 0, approvalsForOthers: 1 });
});

test("a document's deadline is due from three days before, in the storefront's days, until it is sent", async () => {
  const { rfpId, turnId } = await confirm(shop, { fields: { ...FIELDS, respondBy: day(4) } });
  expect(await viewsOf(rfpId)).not.toContain("due");
  await change("set_deadline", rfpId, { date: day(3) });
  expect(await viewsOf(rfpId)).toEqual(expect.arrayContaining(["needs_you", "due"]));
  expect((await needs()).overdue).toBe(0);

  await change("set_deadline", rfpId, { date: null });
  wait(6 * DAY_MS);
  expect(await needs()).toMatchObject({ overdue: 1, counts: { due: 1 } });
  const [row] = await listNeeds(shop.scope, shop.actors.seller, shop.clock.now, "due");
  expect(row).toMatchObject({ id: rfpId, deadlineSource: "brief", dueAt: row.respondBy });

  await change("set_deadline", rfpId, { date: day(0) });
  await shop.use("save_rfp", { action: "mark_sent", rfpId, turnId });
  expect(await viewsOf(rfpId)).not.toContain("due");
  expect((await shop.exchange(rfpId)).dueAt).toBeNull();
});

test("a time budget that was met is never due, and a follow-up outlasts the buyer's refine", async () => {
  const deal = await liveExchange(shop, { time_budget: { interval: 30, unit: "seconds" } });
  expect(await viewsOf(deal.rfpId)).not.toContain("due");
  await change("set_deadline", deal.rfpId, { date: day(1) });
  await deal.refine();
  expect(await viewsOf(deal.rfpId)).toContain("due");
  expect(dayOf((await deal.read()).dueAt, ZONE)).toBe(day(1));
  await change("close", deal.rfpId, { reason: "Price" });
  expect(await viewsOf(deal.rfpId)).not.toContain("due");
  expect((await deal.read()).dueAt).toBeNull();
});

test("a failed brief needs someone until it is closed", async () => {
  const { catalogs } = shop.app;
  const { catalog } = catalogs;
  catalogs.catalog = () => Promise.reject(new Refusal("SERVICE_UNAVAILABLE", "The catalog is down."));
  await shop.getProducts({ brief: "Sports" }).finally(() => (catalogs.catalog = catalog));
  const [{ id }] = await shop.rows();
  expect(await viewsOf(id)).toEqual(expect.arrayContaining(["needs_you", "failed"]));
  await change("close", id, { reason: "Never retried" });
  expect(await viewsOf(id)).not.toContain("failed");
});

test("a held brief needs someone until it is released, and cannot be closed meanwhile", async () => {
  await shop.call("admin", "save_hold_rule", { buyerId: shop.buyers[0].id, deadlineMinutes: 60 });
  const { rfpId } = await liveExchange(shop, { filters: budget(20_000) });
  expect(await viewsOf(rfpId)).toEqual(expect.arrayContaining(["needs_you", "held"]));
  expect((await change("close", rfpId, { reason: "Price" })).results).toMatchObject([{ reason: "held" }]);
  await shop.use("release_hold", { rfpId });
  expect(await viewsOf(rfpId)).not.toContain("needs_you");
});
