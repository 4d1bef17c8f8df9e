import fc from "fast-check";
import { expect, test } from "vitest";
import { parseBudget, typedBudget, typedCurrency } from "./parse-budget";

test.each([
  ["50,000", "50000", "50000"],
  ["€50k", "50000", "50000"],
  ["1,5 Mio EUR", "1500000", "1500000"],
  ["40-60k", "40000", "60000"],
  ["40,000 to 60k", "40000", "60000"],
  ["between 800k and 1.2m", "800000", "1200000"],
  ["Up to 1.2m", null, "1200000"],
  ["max 9 500", null, "9500"],
  ["at least 20k", "20000", null],
  ["20k+", "20000", null],
])("reads %s", (typed, min, max) => {
  expect(parseBudget(typed, "EUR")).toEqual({ budget: { min, max, currency: "EUR" } });
});

test.each([
  ["50.000", /could mean/],
  ["1,250m", /dot/],
  ["60-40k", /lower amount first/],
  ["800-1.2m", /lower amount first/],
  ["$50k", /not written in EUR/],
  ["GBP 50k", /not written in EUR/],
  ["10k per month", /such as/],
  ["-500", /such as/],
  ["1-2-3", /such as/],
  ["0", /more than 0/],
  ["10.1234", /decimals/],
])("refuses %s", (typed, problem) => {
  expect(parseBudget(typed, "EUR").problem).toMatch(problem);
});

test("finds a currency only where the text names one", () => {
  expect(["£5k", "5k chf", "$5k", "max 5 mio"].map(typedCurrency)).toEqual(["GBP", "CHF", null, null]);
});

test("reads back whatever it wrote, with three decimals too", () => {
  const end = fc.option(fc.integer({ min: 1, max: 2_000_000 }));
  fc.assert(
    fc.property(end, end, (a, b) => {
      fc.pre((a ?? b) !== null && (a ?? 0) <= (b ?? Infinity));
      const [min, max] = [a, b].map((fils) => fils && String(fils / 1000));
      const { budget } = parseBudget(typedBudget({ min, max }), "KWD");
      expect([budget.min, budget.max].map(Number)).toEqual([min, max].map(Number));
    }),
    { seed: 5 },
  );
});
