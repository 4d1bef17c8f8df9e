import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { findInSlices } from "../../search/find-in-slices";
import { METRIC_NAMES } from "../definitions";
import { ATTRIBUTE_NAMES, DIMENSION_NAMES, filterNameOf, isPeriod } from "../dimension-list";
import { spanOf } from "../measure";
import { rollUp } from "../rollups";
import { STANDARD_QUESTIONS } from "../standard-questions";
import { storeRollups } from "../store-rollups";
import { standardFor } from "../stored-sums";
import { foldTallies } from "../tallies";
import { randomStories } from "./random-stories.fixture";
import { readStory } from "./read-story.fixture";
import { recount, RECOUNTED, valuesOf } from "./recount.fixture";
import { linesOf, problemsIn, summedAfresh } from "./stored.fixture";
import { open, storyShop } from "./tell.fixture";

const ZONE = "America/Los_Angeles";
const ZONES = [ZONE, "UTC", "Asia/Kathmandu", "Pacific/Kiritimati"];
const DAYS = ["2026-06-30", "2026-12-30", "2026-12-31", "2027-01-01", "2027-01-02", "2027-01-31"];
const ALL = { range: { startDate: DAYS[0], endDate: DAYS.at(-1) }, timeZone: ZONE, dateBasis: "received" };
const TOTALS = { ...ALL, dimensions: [], filters: {} };
const SIXES = METRIC_NAMES.flatMap((_, at) => (at % 6 === 0 ? [METRIC_NAMES.slice(at, at + 6)] : []));

const SMALL = { block: 4 };
const LATER = new Date("2028-01-01");

const stories = randomStories(6, 40);
let shop, rows;

const named = (filters) =>
  Object.fromEntries(Object.entries(filters).map(([name, values]) => [filterNameOf(name), values]));

async function ask(metrics, query) {
  const asked = { ...query, metrics, filters: named(query.filters), limit: 500 };
  const found = [];
  let cursor;
  do {
    const answer = await shop.use("get_rfp_performance", { ...asked, cursor });
    found.push(...answer.rows);
    cursor = answer.page.nextCursor;
  } while (cursor);
  return found;
}

beforeAll(async () => {
  shop = await storyShop(ZONE);
  const people = { seller: shop.actors.seller.personId, admin: shop.actors.admin.personId };
  rows = stories.map((story, index) => readStory(story, index, people));
  const endings = [];
  for (const story of stories) endings.push(await open(shop, story));
  // Whatever is kept for speed is filled halfway, and has to notice the rest.
  for (const [index, end] of endings.entries()) {
    await end();
    if (index !== stories.length / 2) continue;
    await foldTallies(shop.scope);
    for (const metrics of SIXES) await ask(metrics, TOTALS);
    await storeRollups(shop.scope, LATER, { sizes: SMALL });
  }
});

function expectCell(cell, expected, where) {
  expect(cell.status, where).toBe(expected ? "available" : "unavailable");
  if (!expected) return expect(cell.value, where).toBeNull();
  expect(cell.population.observed, where).toBe(expected.observed);
  if (!expected.amounts) return expect(cell.value, where).toBeCloseTo(expected.value, 6);

  expect(cell.amounts.map(({ currency }) => currency).sort(), where).toEqual(
    Object.keys(expected.amounts).sort(),
  );
  expect(cell.value, where).toBe(cell.amounts.length === 1 ? Number(cell.amounts[0].amount) : null);
  for (const { amount, currency } of cell.amounts) {
    const { units, slack } = expected.amounts[currency];
    const distance = Math.abs(Number(amount.replace(".", "")) - units);
    expect(distance, `${where} ${currency}`).toBeLessThanOrEqual(slack + 1e-6);
  }
}

/** Compares every cell, and resolves to those that are available. */
async function compare(metrics, query) {
  const answer = await ask(metrics, query);
  const keys = answer.map((row) => JSON.stringify(query.dimensions.map((name) => row.dimensions[name])));
  expect(new Set(keys).size).toBe(keys.length);
  const briefs = recount(rows, "rfp_count", query);
  // A group may be listed for its briefs or for a later win, but not for nothing.
  expect(keys.filter((key) => !(key in briefs))).toEqual([]);

  return metrics.flatMap((metric) => {
    const expected = recount(rows, metric, query);
    const missing = Object.keys(expected).filter((key) => expected[key]?.observed > 0 && !keys.includes(key));
    expect(missing, metric).toEqual([]);
    return answer.flatMap((row, at) => {
      expectCell(row.metrics[metric], expected[keys[at]], `${metric} of ${keys[at]}`);
      return expected[keys[at]] ? { metric, group: row.dimensions, behind: expected[keys[at]].behind } : [];
    });
  });
}

async function expectRowsBehind({ metric, group, behind }, { dimensions, filters, ...dating }) {
  const own = Object.fromEntries(Object.entries(group).map(([name, value]) => [name, [value]]));
  const listed = await shop.rows({
    filter: { behind: { ...dating, metric, filters: named({ ...filters, ...own }) } },
  });
  expect(
    listed.map(({ id }) => shop.ids.indexOf(id)).sort(),
    `${metric} of ${JSON.stringify(group)}`,
  ).toEqual(behind.toSorted());
}

test("the recount knows every metric, and the stories give each recorded one a value", () => {
  expect(RECOUNTED.toSorted()).toEqual(METRIC_NAMES.toSorted());
  expect(RECOUNTED.filter((metric) => !recount(rows, metric, TOTALS)["[]"]?.behind.length)).toEqual([
    "feedback_agreement_rate",
    "average_generation_cost",
    "full_compose_rate",
    "cache_hit_rate",
    "retry_rate",
  ]);
});

test("every metric's total equals the recount, and lists the rows that it counted", async () => {
  for (const metrics of SIXES) {
    for (const cell of await compare(metrics, TOTALS)) await expectRowsBehind(cell, TOTALS);
  }
});

test("each side of New Year equals the recount, in each zone and by either date", async () => {
  const sides = [
    { startDate: "2026-01-01", endDate: "2026-12-31" },
    { startDate: "2027-01-01", endDate: "2027-12-31" },
  ];
  const tallied = [
    "rfp_count",
    "answered_rate",
    "win_rate",
    "average_grade",
    "human_led_count",
    "booked_budget",
  ];
  for (const timeZone of ZONES) {
    for (const dateBasis of ["received", "decided"]) {
      for (const range of sides) await compare(tallied, { ...TOTALS, range, timeZone, dateBasis });
    }
  }
});

test.each(DIMENSION_NAMES)("by %s, the groups equal the recount", async (dimension) => {
  const metrics = [
    "rfp_count",
    "win_rate",
    "turn_win_rate",
    "failure_rate",
    "booked_budget",
    "stated_demand",
  ];
  const cells = await compare(metrics, { ...TOTALS, dimensions: [dimension] });
  const { metric, group, behind } = cells[0];
  expect(metric).toBe("rfp_count");
  if (isPeriod(dimension)) return;
  await expectRowsBehind(cells[0], TOTALS);
  // The plain filter of the same name lists that group too, but `buyer` also finds any agent of that name.
  if (dimension === "buyer") return;
  const filter = { counted: true, [filterNameOf(dimension)]: [group[dimension]] };
  const listed = (await shop.rows({ filter })).map(({ id }) => shop.ids.indexOf(id));
  expect(listed.sort()).toEqual(behind.toSorted());
});

const valuesIn = (name) => [
  ...new Set(
    rows
      .flatMap((row) => [row, ...row.passes])
      .flatMap((each) => (name in each.keys ? valuesOf(each, name) : [])),
  ),
];

const filterOn = (name) => {
  const values = [
    ...valuesIn(name),
    ...({ ingredient: ["inventory_bundle"], unmet_ask: ["channel"] }[name] ?? []),
  ];
  return fc.tuple(
    fc.constant(name),
    fc.shuffledSubarray(values, { minLength: 1, maxLength: Math.min(3, values.length) }),
  );
};

const anyRange = fc
  .tuple(fc.constantFrom(...DAYS.slice(0, 4)), fc.constantFrom(...DAYS.slice(2)))
  .map((days) => ({ startDate: days.toSorted()[0], endDate: days.toSorted()[1] }));

test("any query equals the recount, and its cells list their own rows", async () => {
  const filter = fc
    .constantFrom(...ATTRIBUTE_NAMES.filter((name) => valuesIn(name).length > 0))
    .chain(filterOn);
  const query = fc.record({
    range: anyRange,
    timeZone: fc.constantFrom(...ZONES),
    dateBasis: fc.constantFrom("received", "decided"),
    dimensions: fc.shuffledSubarray([...DIMENSION_NAMES], { maxLength: 3 }),
    filters: fc.array(filter, { maxLength: 2 }).map(Object.fromEntries),
  });
  const metrics = fc.shuffledSubarray([...METRIC_NAMES], { minLength: 6, maxLength: 6 });
  let compared = 0;
  await fc.assert(
    fc.asyncProperty(fc.noBias(metrics), fc.noBias(query), fc.nat(), async (names, asked, pick) => {
      const cells = await compare(names, asked);
      compared += cells.length;
      if (cells.length > 0 && !asked.dimensions.some(isPeriod))
        await expectRowsBehind(cells[pick % cells.length], asked);
    }),
    { seed: 6, numRuns: 60 },
  );
  expect(compared).toBeGreaterThan(1_000);
});

test("money spread over flight months adds up to exactly the whole", async () => {
  const metrics = ["booked_budget", "stated_demand", "open_pipeline"];
  const added = (found, metric) => {
    const units = {};
    for (const { amount, currency } of found.flatMap((row) => row.metrics[metric].amounts)) {
      units[currency] = (units[currency] ?? 0) + Number(amount.replace(".", ""));
    }
    return units;
  };
  const [whole, parts] = [
    await ask(metrics, TOTALS),
    await ask(metrics, { ...TOTALS, dimensions: ["flight_month"] }),
  ];
  expect(parts.length).toBeGreaterThan(4);
  for (const metric of metrics) expect(added(parts, metric)).toEqual(added(whole, metric));
});

/** A question that a standard one may answer: some of its facts and dimensions, and filters on those. */
const narrowerQuery = () =>
  fc.constantFrom(...STANDARD_QUESTIONS).chain(({ facts, dimensions, filters, dateBasis }) =>
    fc.record({
      facts: fc
        .subarray(facts)
        .map((some) => [...new Set([facts.includes("briefs") ? "briefs" : "passes", ...some])]),
      dimensions: fc.oneof(fc.constant(dimensions.slice(-3)), fc.shuffledSubarray(dimensions)),
      filters: fc
        .subarray(dimensions.filter((name) => !isPeriod(name) && valuesIn(name).length > 0))
        .chain((names) => fc.tuple(...names.map(filterOn)))
        .map((own) => ({ ...filters, ...named(Object.fromEntries(own)) })),
      dateBasis: fc.constant(dateBasis),
      timeZone: fc.constantFrom(ZONE, ...ZONES),
      range: fc.oneof(fc.constant(ALL.range), anyRange),
    }),
  );

test.each(["stale", "current"])(
  "with %s blocks stored, sums equal one statement's and the recount",
  async (state) => {
    if (state === "current") await storeRollups(shop.scope, LATER, { sizes: SMALL });
    const dimensionOf = (filter) => ATTRIBUTE_NAMES.find((name) => filterNameOf(name) === filter);
    let answerable = 0;
    await fc.assert(
      fc.asyncProperty(fc.noBias(narrowerQuery()), async ({ range, ...question }) => {
        const span = spanOf({ range, timeZone: question.timeZone });
        const sums = await rollUp(shop.scope, question, span, SMALL);
        expect(linesOf(sums)).toEqual(await summedAfresh(shop.scope, question, span));

        const filters = Object.entries(question.filters).map(([name, values]) => [dimensionOf(name), values]);
        const [fact, metric] =
          question.facts[0] === "briefs" ? ["briefs", "rfp_count"] : ["passes", "turn_count"];
        const expected = recount(rows, metric, {
          ...question,
          range,
          filters: Object.fromEntries(filters),
        });
        const counts = sums.flatMap(({ keys, sums: { [fact]: count } }) =>
          count ? [[JSON.stringify(keys), Number(count)]] : [],
        );
        expect(counts.sort()).toEqual(
          Object.entries(expected)
            .flatMap(([key, cell]) => (cell?.value ? [[key, cell.value]] : []))
            .sort(),
        );
        answerable += Number(sums.length > 0 && standardFor(question, ZONE) !== null);
      }),
      { seed: state.length, numRuns: state === "current" ? 80 : 25 },
    );
    expect(answerable).toBeGreaterThan(state === "current" ? 40 : 10);
  },
);

test("the stored blocks lead to the rows of any ingredient, product or unmet ask, counted or not", async () => {
  await storeRollups(shop.scope, LATER, { sizes: SMALL });
  const today = { now: LATER, timeZone: ZONE, actor: shop.actors.seller };
  const filters = fc.constantFrom("ingredient", "product", "unmet_ask", "unmet_reason").chain(filterOn);
  let found = 0;
  await fc.assert(
    fc.asyncProperty(fc.noBias(filters), anyRange, fc.boolean(), async ([name, values], range, isMark) => {
      const own = named({ [name]: values });
      const behind = { metric: "rfp_count", filters: own, range, dateBasis: "received" };
      const filter = isMark ? { behind } : own;
      const ids = await findInSlices(shop.scope, { filter }, today, 100, { ...SMALL, slice: 2 });
      expect(ids.sort()).toEqual((await shop.rows({ filter })).map(({ id }) => id).sort());
      found += ids.length;
    }),
    { seed: 3, numRuns: 15 },
  );
  expect(found).toBeGreaterThan(50);
});

test("every stored block is what its rows add up to", async () => {
  await storeRollups(shop.scope, LATER, { sizes: SMALL });
  expect(await shop.scope.db.rollup.count()).toBeGreaterThan(100);
  expect(await problemsIn(shop.scope)).toEqual([]);
});
