import { describe, expect, test } from "vitest";
import { DAY_MS } from "@/lib/core/days";
import { purgeStorefront } from "@/lib/db/purge-storefront";
import { isBlock } from "./blocks";
import { FACTS } from "./facts";
import { mergeSums } from "./merge-sums";
import { linesOf, problemsIn, summedAfresh } from "./proof/stored.fixture";
import { open, storyShop } from "./proof/tell.fixture";
import { rollUp } from "./rollups";
import { IDS_MAX } from "./statement";
import { storeRollups } from "./store-rollups";
import { foldTallies } from "./tallies";

const flight = ["2027-03-01", "2027-03-31"];
const won = (at) => ({ at, budget: 500, currency: "USD", flight });
const asText = (rows) => rows.map((row) => JSON.stringify(row)).sort();

test("kept sums follow every kind of change, even to a win dated long after its decision", async () => {
  const shop = await storyShop("UTC");
  const at = "2027-01-10T12:00:00Z";
  const advertiser = "a.example";
  const book = await open(shop, {
    at,
    advertiser,
    passes: [{ ms: 5, buys: [won(at), won("2027-02-20T12:00:00Z")] }],
  });
  await open(shop, { at, origin: "manual", passes: [{ ms: 5, by: "person" }] });
  const [bought, entered] = (await shop.rows({}))
    .reverse()
    .map(({ id, latestTurnId }) => ({ rfpId: id, turnId: latestTurnId }));
  shop.clock.now = new Date("2027-01-11T12:00:00Z");

  const save = (action, fields) => () => shop.use("save_rfp", { action, ...fields });
  const report = (result, details) => save("record_outcome", { ...entered, outcome: { result, details } });
  const ownerId = shop.actors.seller.personId;
  const changes = {
    book,
    comment: save("record_feedback", { ...entered, commentary: "Lead with video." }),
    pass: save("append_turn", {
      rfpId: entered.rfpId,
      parentTurnId: entered.turnId,
      request: { brief: "Sports" },
    }),
    win: report("closed_won", { amount: 100, currency: "USD" }),
    amount: report("closed_won", { amount: 200, currency: "USD", reason: "Raised" }),
    lose: report("closed_lost", { reason: "Price" }),
    reason: report("closed_lost", { reason: "Timing" }),
    assign: () => shop.use("change_rfps", { action: "assign", rfpIds: [bought.rfpId], ownerId }),
    sector: () =>
      shop.call("admin", "set_advertiser_sector", {
        domain: advertiser,
        sector: "finance",
        expectedRevision: 0,
      }),
    arrive: () => open(shop, { at, passes: [{ ms: 7 }] }),
  };

  const question = {
    facts: Object.keys(FACTS),
    dimensions: ["owner", "category", "loss_reason"],
    filters: {},
    timeZone: "UTC",
  };
  const periods = [
    ["received", "2027-01-01", "2027-02-01"],
    ["decided", "2027-01-01", "2027-02-01"],
    ["decided", "2027-02-01", "2027-03-01"],
  ];
  async function readAll(scope) {
    const found = [];
    for (const [dateBasis, start, end] of periods) {
      const span = { start: new Date(start), end: new Date(end) };
      found.push(asText(await rollUp(scope, { ...question, dateBasis }, span)));
    }
    return found;
  }

  let before = await readAll(shop.scope);
  for (const [index, [name, change]] of Object.entries(changes).entries()) {
    await change();
    if (index % 2 === 0) await foldTallies(shop.scope);
    // Nothing is kept for a transaction, so it counts afresh.
    const fresh = await shop.scope.transaction(readAll);
    expect(fresh, name).not.toEqual(before);
    before = await readAll(shop.scope);
    expect(before, name).toEqual(fresh);
  }
});

describe("stored blocks", () => {
  const sizes = { block: 2 };
  // 14 January 2027 starts a block of 32 days. So the 15th ends one of two days, and none that is longer.
  const [at, now] = ["2027-01-15T12:00:00Z", new Date("2027-01-16T12:00:00Z")];
  const january = { start: new Date("2027-01-01"), end: new Date("2027-02-01") };
  const question = { facts: ["briefs"], dimensions: [], filters: {}, dateBasis: "received", timeZone: "UTC" };

  async function storedShop() {
    const shop = await storyShop("UTC");
    const arrive = (when) => open(shop, { at: when, passes: [{ ms: 5 }] });
    await arrive(at);
    await arrive(at);
    const store = (options) => storeRollups(shop.scope, now, { sizes, ...options });
    let reads = 0;
    // Sums in memory are kept by their sizes, so each read is as a new process's.
    const briefs = async () =>
      (await rollUp(shop.scope, question, january, { ...sizes, slice: 1_000 + reads++ }))[0].sums.briefs;
    await store();
    return { ...shop, arrive, store, briefs, blocks: shop.scope.db.rollup };
  }

  const miscount = async ({ blocks }, changed = {}) => {
    const where = { sums: { contains: '"under_1s"' } };
    const { sums } = await blocks.findFirstOrThrow({ where });
    const data = { sums: sums.replace('"briefs":"2"', '"briefs":"7"'), ...changed };
    return (await blocks.updateMany({ where, data })).count;
  };

  test("a first read uses them until their days change, and verify names a wrong one", async () => {
    const shop = await storedShop();
    const count = await miscount(shop);
    expect(await shop.briefs()).toBe("7");
    await shop.blocks.updateMany({ where: { days: 1, sums: { contains: "banner" } }, data: { sums: "[7]" } });
    const problems = await problemsIn(shop.scope);
    expect(problems).toHaveLength(count + 1);
    expect(problems).toContain(
      "sums by month, week, response_time of 1 day from 2027-01-15 by date received: its rows add up to something else",
    );

    await shop.arrive(at);
    expect(await shop.briefs()).toBe("3");
    await miscount(shop, { changes: 1_000 });
    expect(await problemsIn(shop.scope)).toEqual(
      Array(count).fill(expect.stringContaining("counts changes")),
    );
    await Promise.all([shop.store(), shop.store()]);
    expect(await problemsIn(shop.scope)).toEqual([]);
  });

  test("they stay exact through a change of time zone and a build that is cut short, and go with a purge", async () => {
    const shop = await storedShop();
    // These are in January by UTC, and in February there.
    const [timeZone, later] = ["Pacific/Kiritimati", new Date("2027-02-01T12:00:00Z")];
    await shop.arrive("2027-01-31T12:00:00Z");
    await shop.arrive("2027-01-31T13:00:00Z");
    let left = 20;
    const pause = async () => expect((left -= 1), "killed").toBeGreaterThan(0);
    await expect(storeRollups(shop.scope, later, { sizes, pause })).rejects.toThrow("killed");
    await foldTallies(shop.scope);

    async function expectMonths(zone, months) {
      const asked = { ...question, dimensions: ["month"], timeZone: zone };
      const sums = await rollUp(shop.scope, asked, january, sizes);
      expect(linesOf(sums)).toEqual(await summedAfresh(shop.scope, asked, january));
      expect(sums).toHaveLength(months);
    }
    await expectMonths("UTC", 1);
    await shop.scope.db.storefront.updateMany({ data: { timeZone } });
    await expectMonths(timeZone, 2);
    await storeRollups(shop.scope, later, { sizes });
    expect(await shop.blocks.count({ where: { sums: { contains: '"2027-02"' } } })).toBeGreaterThan(0);
    expect(await problemsIn(shop.scope)).toEqual([]);

    await shop.arrive(at);
    const purge = () => purgeStorefront(shop.scope);
    await storeRollups(shop.scope, later, { sizes, pause: () => (left-- === 0 ? purge() : undefined) });
    await foldTallies(shop.scope);
    expect([await shop.blocks.count(), await shop.scope.db.tally.count()]).toEqual([0, 0]);
  });

  test("today's briefs cause no work, and what is deleted or outdated is put right", async () => {
    const shop = await storedShop();
    const all = () => shop.blocks.findMany({ orderBy: [{ definition: "asc" }, { days: "asc" }] });
    const before = await all();
    await shop.arrive(now.toISOString());
    await shop.arrive(now.toISOString());
    await shop.store({ pause: () => Promise.reject(new Error("A block was stored.")) });
    expect(await shop.briefs()).toBe("4");

    await shop.blocks.deleteMany({ where: { days: 1 } });
    await shop.store();
    expect(await all()).toEqual(before);

    await shop.blocks.create({ data: { ...before[0], definition: "of an older release" } });
    // Another scope has done no upkeep yet, like that of a process which has just started.
    await storeRollups({ ...shop.scope }, now, { sizes });
    expect(await all()).toEqual(before);

    await shop.scope.db.rfp.updateMany({ where: { id: shop.ids[0] }, data: { counted: false } });
    await shop.store();
    expect(await all()).toEqual([]);
  });
});

test("a group names its exchanges until there are too many", () => {
  const row = (ids) => ({ keys: [], labels: [], part: "", sums: {}, ids });
  const most = Array.from({ length: IDS_MAX }, (_, place) => `${place}`);
  expect(mergeSums([row(most.slice(1)), row(["0"])])[0].ids.sort()).toEqual(most.toSorted());
  expect(mergeSums([row(most), row(["more"])])[0].ids).toBeNull();
  expect(mergeSums([row(null), row(["one"])])[0].ids).toBeNull();
});

test("a span that divides the longest block, but not into whole days, is no block", () => {
  const fromEpoch = (days) => ({ start: new Date(0), end: new Date(days * DAY_MS) });
  expect([0.5, 1, 3, 64, 256 / 3, 256, 512].filter((days) => isBlock(fromEpoch(days)))).toEqual([1, 64, 256]);
});
