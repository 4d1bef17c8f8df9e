import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { DAY_MS } from "@/lib/core/days";
import { totals } from "@/lib/money/money";
import { cells, testStorefront } from "@/lib/testing/storefront";
import { randomLedger } from "../ledger.fixture";
import { foldTallies } from "./tallies";

const COUNTS = [
  "rfp_count",
  "answered_rate",
  "win_rate",
  "average_grade",
  "agent_led_count",
  "human_led_count",
];
const BOOKED = ["booked_budget", "booked_reported", "booked_contracted", "booked_delivered"];
const DAYS = [
  "2026-12-20",
  "2026-12-29",
  "2026-12-30",
  "2026-12-31",
  "2027-01-01",
  "2027-01-02",
  "2027-01-03",
  "2027-01-09",
];
const ranges = fc.tuple(fc.constantFrom(...DAYS), fc.constantFrom(...DAYS)).map((days) => {
  const [startDate, endDate] = days.toSorted();
  return { startDate, endDate };
});

describe("each tile equals a recount of its rows", () => {
  let shop, all;
  beforeAll(async () => {
    // Half of the history is folded into the daily tallies, and half is still in deltas.
    shop = await randomLedger({
      seed: 3,
      size: 80,
      timeZone: "Asia/Kolkata",
      halfway: ({ scope }) => foldTallies(scope),
    });
    all = await shop.rows();
  });

  const within = (instant, { startDate, endDate }, timeZone) => {
    const date = new Date(instant).toLocaleDateString("en-CA", { timeZone });
    return instant !== null && date >= startDate && date <= endDate;
  };

  async function check(range, timeZone) {
    const real = all.filter((row) => row.purpose === "live" && row.origin !== "imported");
    const rows = real.filter((row) => within(row.receivedAt, range, timeZone));
    const count = (matches) => rows.filter(matches).length;
    const [won, decided] = [
      count((row) => row.result === "closed_won"),
      count((row) => row.result !== "pending"),
    ];
    const points = rows.filter((row) => row.grade).map((row) => "FDCBA".indexOf(row.grade));
    const strip = await cells(shop, COUNTS, { range, timeZone });
    expect(Object.values(strip).map((cell) => cell.value)).toEqual([
      rows.length,
      rows.length ? count((row) => row.respondedAt) / rows.length : null,
      decided ? won / decided : null,
      points.length ? points.reduce((sum, value) => sum + value) / points.length : null,
      rows.length ? count((row) => row.ledBy === "agent") : null,
      rows.length ? count((row) => row.ledBy === "human") : null,
    ]);
    expect(strip.win_rate.population).toMatchObject({
      observed: decided,
      exclusionReasons: { undecided: rows.length - decided },
    });

    const wins = real.filter((row) => row.result === "closed_won" && within(row.decidedAt, range, timeZone));
    const money = await cells(shop, BOOKED, { range, timeZone, dateBasis: "decided" });
    const amounts = totals(wins.flatMap((row) => row.wonValue));
    expect(money.booked_budget).toMatchObject({
      amounts,
      value: amounts.length === 1 ? Number(amounts[0].amount) : null,
    });
    expect(money.booked_reported.amounts).toEqual(amounts);
    expect(money.booked_contracted.status).toBe("unavailable");
    return { rows, wins };
  }

  test("in any time zone, across the new year, before and after a fold", async () => {
    const zones = fc.constantFrom("UTC", "America/Los_Angeles", "Asia/Kathmandu", "Pacific/Kiritimati");
    const property = fc.asyncProperty(ranges, zones, async (range, zone) => void (await check(range, zone)));
    await fc.assert(property, { seed: 1, numRuns: 40 });
    await Promise.all([foldTallies(shop.scope), foldTallies(shop.scope)]);
    expect(await shop.scope.db.tallyDelta.count()).toBe(0);
    await fc.assert(property, { seed: 2, numRuns: 20 });
  });

  test("and the tile's filter lists exactly those rows", async () => {
    const listed = (filter) => shop.rows({ filter: { counted: true, ...filter } });
    await fc.assert(
      fc.asyncProperty(ranges, async (range) => {
        const { rows, wins } = await check(range, "Asia/Kolkata");
        expect(await listed({ received: range })).toEqual(rows);
        expect(await listed({ booked: range })).toEqual(wins);
      }),
      { seed: 4, numRuns: 15 },
    );
    const { rows, wins } = await check({ startDate: DAYS[0], endDate: DAYS.at(-1) }, "UTC");
    expect(new Set(wins.map((row) => row.wonValue[0].currency)).size).toBe(3);
    expect(rows.length).toBeLessThan(all.length);
  });
});

test("with no inputs every metric is unavailable, and only the count of briefs is 0", async () => {
  const shop = await testStorefront();
  const { rfp_count, ...others } = { ...(await cells(shop, COUNTS)), ...(await cells(shop, BOOKED)) };
  expect(rfp_count).toMatchObject({ value: 0, status: "available" });
  for (const cell of Object.values(others))
    expect(cell).toMatchObject({ value: null, status: "unavailable", reason: expect.any(String) });
});

test("a basis that all its wins have left is unavailable, and not 0", async () => {
  const shop = await testStorefront();
  const { rfpId, turnId } = await shop.use("save_rfp", {
    action: "create",
    origin: { kind: "manual" },
    purpose: "live",
    request: { brief: "Sports" },
  });
  const value = { amount: "900.00", currency: "USD" };
  await shop.use("save_rfp", {
    action: "record_outcome",
    rfpId,
    turnId,
    outcome: { result: "closed_won", details: value },
  });
  const day = (offset) => new Date(Date.now() + offset * DAY_MS).toISOString().slice(0, 10);
  const query = { range: { startDate: day(-3), endDate: day(3) }, dateBasis: "decided" };

  for (const basis of ["contracted", "delivered"]) {
    await shop.scope.db.win.updateMany({ where: { rfpId }, data: { basis } });
    const { booked_budget, [`booked_${basis}`]: held, ...left } = await cells(shop, BOOKED, query);
    expect([booked_budget.amounts, held.amounts]).toEqual([[value], [value]]);
    for (const cell of Object.values(left))
      expect(cell).toMatchObject({ status: "unavailable", value: null, amounts: [] });
    await foldTallies(shop.scope);
  }
});

test("the average grade is shown as the closest letter", async () => {
  const shop = await testStorefront();
  for (const grade of ["A", "A", "F"]) {
    const { rfpId, turnId } = await shop.use("save_rfp", {
      action: "create",
      origin: { kind: "manual" },
      purpose: "live",
      request: { brief: "Sports" },
    });
    await shop.use("save_rfp", { action: "record_feedback", rfpId, turnId, grade });
  }
  expect((await cells(shop, ["average_grade"])).average_grade).toMatchObject({ value: 8 / 3, letter: "B" });
});

test.each([
  [{ range: { startDate: "2026-01-01", endDate: "2027-01-02" } }, "range.endDate"],
  [{ range: { startDate: "2026-01-02", endDate: "2026-01-01" } }, "range.endDate"],
  [{ range: { startDate: "2026-02-30", endDate: "2026-03-01" } }, "range.startDate"],
  [{ timeZone: "Mars/Olympus" }, "timeZone"],
  [{ metrics: ["revenue"] }, "metrics[0]"],
])("%j is refused by its field", async (changes, field) => {
  const query = {
    metrics: ["rfp_count"],
    range: { startDate: "2026-01-01", endDate: "2026-12-31" },
    ...changes,
  };
  expect((await (await testStorefront()).call("viewer", "get_rfp_performance", query)).error).toMatchObject({
    code: "VALIDATION_ERROR",
    field,
  });
});
