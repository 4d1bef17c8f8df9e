import { expect, test } from "vitest";
import { aBundle, aCatalog, usd } from "@/lib/catalog/catalog.fixture";
import { money } from "@/lib/money/money";
import { answer, budget } from "./compose.fixture";

const catalog = aCatalog([aBundle("a", { minSpend: usd(1_000) }), aBundle("b", { minSpend: usd(7_000) })]);
const plan = (filters: object) => answer(catalog, { brief: "Sports", filters });

test.each([
  ["Sports", 0],
  ["Sports, for a meal plan that we plan to launch, with $50K", 0],
  ["Send us a media plan for sports", 1],
  ["Sports. Please include a proposal.", 1],
])("%j gets %i plans", (brief, count) => {
  expect(answer(catalog, { brief }).plans).toHaveLength(count);
});

test("wholesale has no plan and no cap, and keeps the catalog's order", () => {
  const bundles = Array.from({ length: 9 }, (_, index) =>
    aBundle(`b${index}`, { tags: [], monthlyImpressions: index }),
  );
  const { ids, plans } = answer(aCatalog(bundles), {
    filters: budget(1, 9_000),
    pagination: { max_results: 2 },
  });
  expect([ids, plans]).toEqual([bundles.map((bundle) => bundle.id), []]);
});

test("equal lines share equally, and guidance gives the least total that meets every minimum", () => {
  const { shares, plans } = plan(budget(100_000, 100_000));
  expect(shares).toEqual({ a: 50, b: 50 });
  expect(plans[0]?.budgetGuidance).toEqual({ min: "14000.00", recommended: "100000.00", currency: "USD" });
});

test("a share grows to meet its minimum spend, at the low end of a range where it can", () => {
  expect(plan(budget(10_000, 10_000)).shares).toEqual({ a: 30, b: 70 });
  expect(plan(budget(10_000, 100_000)).shares).toEqual({ a: 30, b: 70 });
  expect(plan(budget(2_000, 10_000)).shares).toEqual({ a: 30, b: 70 });
});

test("a line that no longer fits in the budget is left out", () => {
  expect(plan(budget(7_500, 7_500))).toMatchObject({
    shares: { a: 100 },
    considered: { leftOut: { budget_spent: 1 } },
  });
});

test("a budget with no ceiling stretches to the first line", () => {
  const { plans } = plan(budget(400, undefined));
  expect(plans[0]?.budgetGuidance).toEqual({ min: "1000.00", recommended: "1000.00", currency: "USD" });
});

test("a plan takes the budget's currency, and leaves out what has no price in it", () => {
  const mixed = aCatalog([
    aBundle("dollars", { name: "Sports" }),
    aBundle("pounds", { currency: "GBP", listPrice: money(8, "GBP") }),
  ]);
  const { ids, considered } = answer(mixed, { brief: "Sports", filters: budget(9_000, 9_000, "GBP") });
  expect([ids, considered.leftOut]).toEqual([["pounds"], { currency: 1 }]);
});

test("a plan says what it covers, what it lacks, and that nothing was converted", () => {
  const [made] = plan({
    ...budget(9_000, 9_000, "CAD"),
    countries: ["US", "CA"],
    channels: ["display", "ctv"],
  }).plans;
  expect(made?.name).toBe("Sports: display in the US");
  expect(made?.briefAlignment).toContain(
    "It has nothing for CTV or Canada. Priced in USD; your budget (CAD 9,000) has not been converted.",
  );
  expect(made?.budgetGuidance).toEqual({ min: "14000.00", currency: "USD" });
});

test("a budget's floor is not its total", () => {
  const several = aCatalog(["a", "b", "c"].map((id) => aBundle(id, { minSpend: usd(1_000) })));
  const { shares, plans } = answer(several, { brief: "Sports", filters: budget(100, undefined) });
  expect(shares).toEqual({ a: 34, b: 33, c: 33 });
  expect(plans[0]?.budgetGuidance?.recommended).toBe("3030.31");
});
