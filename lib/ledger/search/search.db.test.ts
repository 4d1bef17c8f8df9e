import { beforeAll, describe, expect, test } from "vitest";
import { DAY_MS } from "@/lib/core/days";
import { stockBundles, testStorefront } from "@/lib/testing/storefront";
import { randomLedger } from "../ledger.fixture";
import { RESULTS, SORT_FIELDS } from "../vocabulary";
import { matchRows } from "./match-rows";
import { WORD_SIZES } from "./text-match";

let shop, all;
beforeAll(async () => {
  shop = await randomLedger({ seed: 8, size: 40, timeZone: "UTC" });
  const open = (await shop.rows()).filter((row) => row.result === "pending");
  // More than a page of deadlines, with ties.
  for (const [index, { id }] of open.slice(0, 12).entries()) {
    await shop.use("change_rfps", {
      action: "set_deadline",
      rfpIds: [id],
      date: `2027-03-1${(index * 3) % 5}`,
    });
  }
  // A closed row keeps its date but counts as blank, so the date must not decide its place.
  await shop.use("change_rfps", { action: "close", rfpIds: ids(open.slice(0, 4)), reason: "Price" });
  all = await shop.rows();
  expect(all.filter((row) => row.dueAt).length).toBeGreaterThan(7);
  expect(all.filter((row) => row.respondBy && !row.dueAt).length).toBeGreaterThan(1);
});

const ids = (rows) => rows.map((row) => row.id);
const page = async (search) => (await shop.use("search", { kind: "rfp", limit: 7, ...search })).objects;

test("rows come newest first", () => {
  expect(all).toHaveLength(40);
  expect(all.map((row) => row.receivedAt)).toEqual(
    all
      .map((row) => row.receivedAt)
      .sort()
      .reverse(),
  );
});

describe.each(SORT_FIELDS.flatMap((field) => ["asc", "desc"].map((direction) => ({ field, direction }))))(
  "sorted by $field $direction",
  (sort) => {
    const pad = (amount) => String(Math.round(amount)).padStart(12, "0");
    const keyOf = (row) =>
      ({
        budget: row.budget && row.budget.currency + pad(row.budget.max),
        wonValue: row.wonValue[0] ? row.wonValue[0].currency + pad(row.wonValue[0].amount) : null,
        elapsedMs: pad(row.elapsedMs),
        result: String(RESULTS.indexOf(row.result)),
        // The place of an accented or capital name among domains is the database's collation's to choose.
        advertiser: row.advertiser?.endsWith(".example") ? row.advertiser : row.advertiser && "",
      })[sort.field] ?? (["budget", "wonValue"].includes(sort.field) ? null : row[sort.field]);

    test("pages forward through every row once, blanks last, and back through the same pages", async () => {
      const pages = [await page({ sort })];
      while (pages.at(-1).hasMore) pages.push(await page({ sort, cursor: pages.at(-1).nextCursor }));
      const rows = pages.flatMap((each) => each.results);
      expect(ids(rows).sort()).toEqual(ids(all).sort());
      expect(pages.map((each) => each.total)).toEqual(pages.map(() => 40));

      const keys = rows.map(keyOf).filter((key) => key !== "");
      const filled = keys.filter((key) => key !== null).sort();
      expect(keys).toEqual([
        ...(sort.direction === "asc" ? filled : filled.reverse()),
        ...keys.filter((key) => key === null),
      ]);

      let current = pages.at(-1);
      for (const earlier of pages.slice(0, -1).reverse()) {
        current = await page({ sort, cursor: current.previousCursor });
        expect(ids(current.results)).toEqual(ids(earlier.results));
      }
      expect(current.previousCursor).toBeUndefined();
    });
  },
);

test.each([
  [{ buyer: ["one.example"] }, (row) => row.operator === "one.example"],
  [{ advertiser: ["a.example", "Café Ü"] }, (row) => ["a.example", "Café Ü"].includes(row.advertiser)],
  [{ category: ["finance"] }, (row) => row.category === "finance"],
  [{ outcome: ["closed_won", "closed_lost"] }, (row) => row.result !== "pending"],
  [{ origin: ["imported"] }, (row) => row.origin === "imported"],
  [{ purpose: "draft" }, (row) => row.purpose === "draft"],
  [{ state: ["open"] }, (row) => row.result === "pending"],
  [{ ledBy: ["human"] }, (row) => row.ledBy === "human"],
  [{ grade: ["A", "none"] }, (row) => row.grade === "A" || row.grade === null],
  [{ currency: ["jpy"] }, (row) => [row.budget, ...row.wonValue].some((money) => money?.currency === "JPY")],
  [{ received: { startDate: "2027-01-01" } }, (row) => row.receivedAt >= "2027"],
  [
    { category: ["finance"], origin: ["manual"], grade: [] },
    (row) => row.category === "finance" && row.origin === "manual",
  ],
])("the filter %j", async (filter, matches) => {
  const expected = all.filter(matches);
  expect(expected.length).toBeGreaterThan(0);
  expect(expected.length).toBeLessThan(all.length);
  expect(await shop.rows({ filter })).toEqual(expected);
});

test.each([
  [
    { currency: ["USD", "EUR"] },
    (row) => [row.budget, ...row.wonValue].some((each) => /USD|EUR/.test(each?.currency)),
  ],
  [{ advertiser: ["a.example", "a.example", null] }, (row) => ["a.example", null].includes(row.advertiser)],
  [
    { buyer: ["one.example", null], grade: ["A", "B", "none"] },
    (row) => ["one.example", null].includes(row.operator) && ["A", "B", null].includes(row.grade),
  ],
])(
  "a row that meets several values of %j is listed and counted once, in any order",
  async (filter, matches) => {
    for (const field of ["receivedAt", "budget", "grade"]) {
      const sort = { field, direction: "asc" };
      const pages = [await page({ filter, sort, limit: 4 })];
      while (pages.at(-1).hasMore) pages.push(await page({ filter, sort, cursor: pages.at(-1).nextCursor }));
      const expected = (await shop.rows({ sort })).filter(matches);
      expect(pages.length).toBeGreaterThan(1);
      expect(ids(pages.flatMap((each) => each.results))).toEqual(ids(expected));
      expect(pages[0].total).toBe(expected.length);
    }
  },
);

test("a row is found by the currency and the day of its second win", async () => {
  const desk = await testStorefront();
  const request = { brief: "Sports" };
  const { rfpId, turnId } = await desk.use("save_rfp", {
    action: "create",
    origin: { kind: "manual" },
    purpose: "live",
    request,
  });
  const second = await desk.use("save_rfp", { action: "append_turn", rfpId, parentTurnId: turnId, request });
  for (const [id, currency, day] of [
    [turnId, "EUR", "2090-01-10"],
    [second.turnId, "JPY", "2090-02-10"],
  ]) {
    desk.clock.now = new Date(day);
    const outcome = { result: "closed_won", details: { amount: 500, currency } };
    await desk.use("save_rfp", { action: "record_outcome", rfpId, turnId: id, outcome });
  }
  desk.clock.now = null;
  const found = async (filter) => ids(await desk.rows({ filter }));
  expect(await found({ currency: "JPY" })).toEqual([rfpId]);
  expect(await found({ booked: { startDate: "2090-02-01" } })).toEqual([rfpId]);
  expect(await found({ booked: { startDate: "2090-01-01" }, currency: ["EUR", "JPY"] })).toEqual([rfpId]);
  expect(await found({ booked: { startDate: "2090-03-01" } })).toEqual([]);
  expect(await found({ currency: "USD" })).toEqual([]);

  // A buy can be linked to a brief that was entered after it.
  await desk.scope.db.win.updateMany({ where: { position: 0 }, data: { wonAt: new Date("2020-01-10") } });
  expect(await found({ booked: { endDate: "2020-02-01" } })).toEqual([rfpId]);
});

test("a loss is found by its reason, however long, in any case and spacing", async () => {
  const desk = await testStorefront();
  // It does not compress, so it is larger than an index's key may be.
  const long = Array.from({ length: 1_990 }, (_, at) =>
    String.fromCharCode(0x4e00 + ((at * 7919) % 20_000)),
  ).join("");
  const lost = [];
  for (const reason of [`${long} a b`, `${long} a c`]) {
    const brief = { origin: { kind: "manual" }, purpose: "live", request: { brief: "Sports" } };
    const { rfpId } = await desk.use("save_rfp", { action: "create", ...brief });
    await desk.use("change_rfps", { action: "close", rfpIds: [rfpId], reason });
    lost.push(rfpId);
  }
  expect(ids(await desk.rows({ filter: { lossReason: `${long} A  b` } }))).toEqual([lost[0]]);
  expect(await desk.rows({ filter: { lossReason: null } })).toEqual([]);
});

test("newerThan lists what arrived after a row", async () => {
  expect(await shop.rows({ filter: { newerThan: all[3].id } })).toEqual(all.slice(0, 3));
});

test("a cursor works only for its own search", async () => {
  const { nextCursor } = await page({});
  for (const search of [
    { cursor: nextCursor, query: "sports" },
    { cursor: nextCursor.slice(0, -9) },
    { cursor: "nonsense" },
  ]) {
    expect((await shop.call("viewer", "search", { kind: "rfp", ...search })).error).toMatchObject({
      code: "VALIDATION_ERROR",
      field: "cursor",
    });
  }
});

test("facets list each value once", async () => {
  const values = async (input) => (await shop.use("list_rfp_facets", input)).values;
  expect(await values({ field: "advertiser" })).toEqual(["a.example", "b.example", "Café Ü"]);
  expect(await values({ field: "advertiser", prefix: "ca" })).toEqual(["Café Ü"]);
  expect(await values({ field: "advertiser", prefix: "%" })).toEqual([]);
  expect(await values({ field: "currency" })).toEqual(["EUR", "JPY", "USD"]);
});

test("passes page newest first, and filter by exchange", async () => {
  const first = await page({ kind: "rfp_turn" });
  const second = await page({ kind: "rfp_turn", cursor: first.nextCursor });
  expect(ids([...first.results, ...second.results])).toEqual(all.slice(0, 14).map((row) => row.latestTurnId));
  expect(ids((await page({ kind: "rfp_turn", filter: { rfpId: all[9].id } })).results)).toEqual([
    all[9].latestTurnId,
  ]);
  expect((await page({ kind: "rfp_turn", query: "absent" })).results).toEqual([]);
  const reviewed = await shop.rows({ kind: "rfp_turn", filter: { feedbackStatus: "reviewed" } });
  expect(ids(reviewed)).toEqual(
    expect.arrayContaining(all.filter((row) => row.grade).map((row) => row.latestTurnId)),
  );
  expect(reviewed.length).toBeLessThan(all.length);
});

describe("text search", () => {
  let desk;
  beforeAll(async () => {
    desk = await testStorefront();
    await stockBundles(desk, [{ id: "a" }]);
    await desk.getProducts({
      brief: "Müsli launch, 100% organic; O'Neill's pick",
      brand: { domain: "green-valley.example" },
    });
    await desk.getProducts({ brief: `東京で新商品 ${"filler ".repeat(14_000)}finale` }, desk.buyers[1]);
  });

  test.each([
    ["MUSLI laun", [1]],
    ["green-valley.example", [1]],
    ["valley", [1]],
    ["launches picks", [1]],
    ["o'neill's 100%", [1]],
    ["agent", [0, 1]],
    ["新商品", [0]],
    ["finale", [0]],
    ["launch finale", []],
    ["') | !:* & \\", []],
    ["  ", [0, 1]],
  ])("%j", async (query, positions) => {
    const rows = await desk.rows();
    expect(await desk.rows({ query })).toEqual(positions.map((position) => rows[position]));
  });

  test("a list cuts a long brief, and get has all of it", async () => {
    const [row] = await desk.rows();
    expect(row.brief).toHaveLength(2_001);
    expect((await desk.exchange(row.id)).brief).toMatch(/finale$/);
  });
});

test("past 1,000 matches a search still pages in order, and its total is a lower bound", async () => {
  const busy = await testStorefront();
  for (let batch = 0; batch < 21; batch += 1) {
    await Promise.all(Array.from({ length: 50 }, () => busy.getProducts({ brief: "A common word" })));
  }
  await busy.getProducts({ brief: "Another" });
  const { results, total, totalLowerBound } = (await busy.use("search", { kind: "rfp", query: "comm" }))
    .objects;
  expect([total, totalLowerBound]).toEqual([undefined, 1_000]);
  expect(results).toEqual((await busy.rows()).slice(1, 51));

  // With a filter that many rows meet too, the count stops at a page.
  const today = { now: new Date(), timeZone: "UTC", actor: busy.actors.seller };
  const search = { query: "comm", filter: { counted: true } };
  const countWith = async (lookups) =>
    (await matchRows(busy.scope, search, today, { ...WORD_SIZES, lookups })).count(0);
  expect([await countWith(2_000), await countWith(100)]).toEqual([
    { totalLowerBound: 1_000 },
    { totalLowerBound: 50 },
  ]);

  // Booked rows are counted from their wins, but only while no other filter narrows them.
  const rfps = await busy.scope.db.rfp.findMany({ take: 1_001 });
  const won = {
    position: 0,
    basis: "reported",
    amount: 5,
    currency: "USD",
    counted: true,
    wonAt: new Date(),
  };
  await busy.scope.db.win.createMany({
    data: rfps.map(({ id, receivedAt }) => ({ ...won, rfpId: id, receivedAt })),
  });
  const totalOf = async (filter) => {
    const matches = await matchRows(
      busy.scope,
      { filter: { booked: { startDate: "2020-01-01" }, ...filter } },
      today,
    );
    return matches.count(0);
  };
  expect(await totalOf({ counted: true })).toEqual({ totalLowerBound: 1_000 });
  expect(await totalOf({ id: ids(rfps.slice(0, 3)) })).toEqual({ total: 3 });
  expect(await totalOf({ counted: false })).toEqual({ total: 0 });
});

test("each stage lists the rows that are labelled so", async () => {
  const desk = await testStorefront();
  await stockBundles(desk, [{ id: "a" }]);
  desk.clock.now = new Date(Date.now() - 15 * DAY_MS);
  await desk.getProducts({ brief: "Sports display" });
  desk.clock.now = null;
  await desk.getProducts({ brief: "Sports display" });
  await desk.getProducts({ brief: "Radio spots" });
  const sandbox = { brand: { domain: "a.example" }, operator: "b.example", sandbox: true };
  await desk.getProducts({ brief: "Sports display", account: sandbox });

  const labels = async (filter) => (await desk.rows({ filter })).map((row) => row.resultLabel);
  expect(await labels({ stage: "awaiting" })).toEqual(["Product offer sent · awaiting advertiser decision"]);
  expect(await labels({ stage: "gone_quiet", outcome: "closed_won" })).toEqual([
    "Product offer sent · gone quiet",
  ]);
  expect(await labels({ stage: ["no_offer", "failed"] })).toEqual(["No matching products · buyer informed"]);
  expect(await labels({ sandbox: true })).toEqual(["Sandbox response · no real buyer"]);
  expect(await labels({ id: (await desk.rows())[0].id })).toEqual(["Sandbox response · no real buyer"]);
});
