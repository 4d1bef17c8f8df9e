import { beforeAll, expect, test } from "vitest";
import { testStorefront } from "@/lib/testing/storefront";
import { matchRows } from "./match-rows";
import { sortNewWords } from "./text-match";

const NEWEST = { field: "receivedAt", direction: "desc" };
const SORTS = [NEWEST, { ...NEWEST, direction: "asc" }, { field: "budget", direction: "desc" }];

/** Each way to read a word, at sizes that 24 rows are past. */
const WAYS = {
  "the index, a period at a time": { listed: 2, commonShare: 1, lookups: 3 },
  "a walk through the words": { listed: 2, commonShare: 0, lookups: 3 },
  "a lookup for each of the filter's rows": { listed: 2, commonShare: 1, lookups: 100 },
};

let shop, rows, today;
beforeAll(async () => {
  shop = await testStorefront();
  const other = await testStorefront({ server: shop.app });
  const create = (desk, brief, advertiser, budget) =>
    desk.use("save_rfp", {
      action: "create",
      origin: { kind: "manual", advertiser },
      purpose: "live",
      request: { brief, budget },
    });
  for (let place = 0; place < 24; place += 1) {
    // Two or three rows in each period of the index, and two periods with no match.
    shop.clock.now = new Date(Date.UTC(2025, 0, 1 + place * 20));
    const brief =
      place % 4 === 3 || (place > 12 && place < 19) ? "Tents" : `Walking boot${place % 2 ? "s" : ""}`;
    const budget = place % 5 ? { amount: 1000 + (place % 3), currency: "USD" } : undefined;
    await create(shop, brief, `${"aab"[place % 3]}.example`, budget);
    if (place === 12) await sortNewWords(shop.app.prisma);
  }
  await create(other, "Walking boots", "a.example");
  rows = Object.fromEntries(
    await Promise.all(SORTS.map(async (sort, at) => [at, await shop.rows({ sort })])),
  );
  today = { now: new Date(), timeZone: "UTC", actor: shop.actors.seller };
});

test.each(Object.keys(WAYS))("%s pages both ways through the same rows, and counts them", async (way) => {
  for (const advertiser of [undefined, ["a.example"], ["b.example", "c.example"]]) {
    const matches = await matchRows(
      shop.scope,
      { query: "walk boots", filter: { advertiser } },
      today,
      WAYS[way],
    );
    const isMatch = (row) => row.brief !== "Tents" && (advertiser?.includes(row.advertiser) ?? true);
    for (const [at, sort] of SORTS.entries()) {
      const expected = rows[at].filter(isMatch).map(({ id }) => id);
      const places = [];
      for (let page; page?.length !== 0 && places.length < 24; places.push(...page))
        page = await matches.walk(sort, places.length > 0 ? { ...places.at(-1), back: false } : null, 4);
      expect(places.map(({ id }) => id)).toEqual(expected);

      const before = await matches.walk(sort, { ...places.at(-1), back: true }, 24);
      expect(before.map(({ id }) => id)).toEqual(expected.slice(0, -1).reverse());
    }
    expect(await matches.count(0)).toEqual({ total: rows[0].filter(isMatch).length });
  }
});

test("a list of ids from every period holds only this storefront's rows", async () => {
  const sizes = { listed: 100, commonShare: 1, lookups: 3 };
  const matches = await matchRows(shop.scope, { query: "boot", filter: {} }, today, sizes);
  const expected = rows[0].filter(({ brief }) => brief !== "Tents").map(({ id }) => id);
  expect((await matches.walk(NEWEST, null, 50)).map(({ id }) => id)).toEqual(expected);
});
