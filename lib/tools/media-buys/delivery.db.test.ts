import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { testStorefront } from "@/lib/testing/storefront";
import { fileOf, storeBuy } from "./orders.fixture";

const FLIGHT = { startAt: new Date("2026-03-01T00:00:00Z"), endAt: new Date("2026-05-01T00:00:00Z") };
const HEADER = "Date,Line item,Impressions,Revenue";

let shop;
beforeAll(async () => {
  shop = await testStorefront({ catalog: true });
});

const book = (given) => storeBuy(shop, { ...FLIGHT, ...given });
const read = ({ mediaBuyId }) => shop.use("get_media_buy", { mediaBuyId });
const spent = async (buy) => (await read(buy)).delivered?.amount ?? null;
const preview = (rows, choices) =>
  shop.use("preview_delivery_report", { file: fileOf(HEADER, ...rows), choices });
const load = (rows, rest) =>
  shop.use("commit_delivery_report", { file: fileOf(HEADER, ...rows), leaveOutRefused: true, ...rest });

test("a report turns the row's won value into delivered spend, and counts once", async () => {
  await shop.getProducts({ brief: "Sports video" });
  const [{ id: rfpId }] = await shop.rows();
  const buy = await book();
  await shop.use("link_media_buy", { mediaBuyId: buy.mediaBuyId, rfpId });
  const rows = [
    `2026-03-01,${buy.packageId} phone,6000,60.0045`,
    `2026-03-01,${buy.mediaBuyId} desktop,4000,40.0045`,
    "2026-03-01,House,9,0",
  ];

  expect(await preview(rows)).toMatchObject({
    counts: { added: 1 },
    unmatched: [{ name: "House", firstRow: 4 }],
  });
  expect(await shop.exchange(rfpId)).toMatchObject({
    wonValue: [{ amount: "1000.00" }],
    wonBasis: ["contracted"],
  });

  await Promise.all([load(rows), load(rows)]);
  expect(await shop.exchange(rfpId)).toMatchObject({
    wonValue: [{ amount: "100.01" }],
    wonBasis: ["delivered"],
  });
  expect(await read(buy)).toMatchObject({ pacingPercent: 610, packages: [{ impressions: 10_000 }] });
  expect(await shop.scope.db.deliveryRecord.count({ where: { mediaBuyId: buy.mediaBuyId } })).toBe(1);
});

test("a correction stands, even when the old report is loaded again", async () => {
  const buy = await book();
  const first = [`2026-03-01,${buy.packageId},1000,10`, `2026-03-02,${buy.packageId},1000,10`];
  await load(first);
  expect((await load([`2026-03-02,${buy.packageId},700,7`])).counts).toMatchObject({ replaced: 1 });
  expect((await load(first.toReversed())).counts).toMatchObject({ added: 0, replaced: 0, unchanged: 2 });
  expect(await spent(buy)).toBe("17.00");
});

test("a month's total replaces its days, and a day inside it is not counted again", async () => {
  const buy = await book();
  await load([`2026-03-01,${buy.packageId},1000,10`, `2026-04-01,${buy.packageId},500,5`]);
  await load([`March 2026,${buy.packageId},30000,300`]);
  const { refused } = await load([`2026-03-09,${buy.packageId},1000,10`]);
  expect(refused[0].message).toContain("already counted in the total for 1 Mar – 31 Mar 2026");
  expect(await read(buy)).toMatchObject({ delivered: { amount: "305.00" }, deliveryCount: 2 });
});

test("any order and repetition of days and totals adds up to what ran", async () => {
  const day = (index) => `2026-03-${String(index + 10)}`;
  const ran = fc.array(fc.integer({ min: 1, max: 99 }), { minLength: 8, maxLength: 8 });
  // Each report covers a stretch of days, in figures of 1, 2, 4 or 8 days.
  const report = fc.record({
    size: fc.constantFrom(1, 2, 4, 8),
    from: fc.nat(7),
    count: fc.integer({ min: 1, max: 8 }),
  });
  const property = fc.asyncProperty(
    ran,
    fc.array(report, { minLength: 2, maxLength: 5 }),
    fc.nat(),
    async (spend, reports, again) => {
      const buy = await book();
      const covered = new Set();
      for (const { size, from, count } of [...reports, reports[again % reports.length]]) {
        const rows = [];
        for (let at = from - (from % size); at < 8 && rows.length < count; at += size) {
          const days = Array.from({ length: size }, (_, step) => at + step);
          for (const each of days) covered.add(each);
          rows.push(
            `${day(at)} to ${day(at + size - 1)},${buy.packageId},,${days.reduce((sum, each) => sum + spend[each], 0)}`,
          );
        }
        const [{ after }] = (await load(rows)).packages;
        const total = [...covered].reduce((sum, each) => sum + spend[each], 0);
        expect(after.amount).toBe(`${total}.00`);
        expect(await spent(buy)).toBe(after.amount);
      }
    },
  );
  await fc.assert(property, { seed: 4, numRuns: 15 });
}, 60_000);

test("names each row that it cannot record, and loads nothing unless told to leave them out", async () => {
  const [buy, pair, waiting] = [
    await book(),
    await book({ packages: [{}, {}] }),
    await book({ state: "waiting", acceptedAt: null }),
  ];
  const rows = [
    `2026-03-01,${buy.packageId},100,€1.00`,
    `2026-03-01,${buy.packageId},100,1.00`,
    `2026-01-15,${buy.packageId},100,1.00`,
    `2099-03-01,${buy.packageId},100,1.00`,
    `2026-03-01,${pair.mediaBuyId},100,1.00`,
    `2026-03-01,${pair.packageIds.join(" ")},100,1.00`,
    `2026-03-01,${waiting.packageId},100,1.00`,
    `2026-03-02,${buy.packageId},100,1.00`,
  ];
  const causes = [
    "buy is in USD",
    "adds up with row 2",
    "starts only on",
    "not come yet",
    "several packages",
    "more than one",
    "awaiting approval",
  ];
  expect((await preview(rows)).refused.map(({ message }) => message)).toEqual(
    causes.map((cause) => expect.stringContaining(cause)),
  );
  await expect(load(rows, { leaveOutRefused: false })).rejects.toThrow("Nothing was loaded. Row 2");
  expect(await spent(buy)).toBeNull();
  await load(rows);
  expect(await spent(buy)).toBe("1.00");
});

test("asks before it prices a count, or takes a spend for micros", async () => {
  const [buy, flat] = [await book(), await book({ packages: [{ model: "flat_rate" }] })];
  const counts = [`2026-03-01,${buy.packageId},12345,0.00`, `2026-03-01,${flat.packageId},500,`];
  await expect(load(counts)).rejects.toThrow("choices.missingSpend");
  expect((await load(counts, { choices: { missingSpend: "booked_price" } })).refused).toMatchObject([
    { firstRow: 3 },
  ]);
  expect((await read(buy)).delivery).toMatchObject([{ spend: { amount: "123.45" }, priced: true }]);

  const micros = [`2026-03-02,${buy.packageId},1000,10000000`];
  await expect(load(micros)).rejects.toThrow("choices.spendUnit");
  await load(micros, { choices: { spendUnit: "micros" } });
  expect([await spent(buy), await spent(flat)]).toEqual(["133.45", null]);
});

test("rows of zeros, and another storefront's ids, record nothing", async () => {
  const [buy, theirs] = [await book(), await storeBuy(await testStorefront({ server: shop.app }), FLIGHT)];
  const { counts } = await load([
    `2026-03-01,${buy.packageId},0,0`,
    `2025-03-01,${buy.packageId},0,0`,
    `2026-03-01,${theirs.packageId},100,1`,
  ]);
  expect(counts).toMatchObject({ added: 0, refused: 0, unmatched: 1 });
  expect(await spent(buy)).toBeNull();
});

test("the tool records and corrects a day in the buy's own currency, and outdates a preview", async () => {
  const buy = await book({ currency: "JPY" });
  const record = (given) =>
    shop.call("seller", "record_delivery", { packageId: buy.packageId, day: "2026-03-05", ...given });
  const rows = [`2026-03-05,${buy.packageId},100,1`];
  const { previewId } = await preview(rows);

  expect((await record({ spend: { amount: 5, currency: "USD" } })).error.code).toBe("CURRENCY_MISMATCH");
  expect((await record({})).error.message).toContain("no count of impressions");
  expect((await record({ impressions: 2550 })).data).toMatchObject({
    status: "added",
    spend: { amount: "26" },
    priced: true,
  });
  expect((await record({ spend: { amount: 30, currency: "JPY" } })).data.status).toBe("replaced");
  await expect(load(rows, { previewId })).rejects.toThrow("changed since the preview");
  expect(await spent(buy)).toBe("30");
});
