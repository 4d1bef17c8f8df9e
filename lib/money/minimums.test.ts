import { expect, test } from "vitest";
import { leastTotal, percentToCover } from "./minimums";
import { money } from "./money";

test.each([
  ["700", "10000", 7],
  ["700.01", "10000", 8],
  ["10000.0001", "10000", 101],
  ["0", "0", 0],
  ["1", "0", Infinity],
])("covering %s of %s takes %d%%", (minimum, total, percent) => {
  expect(percentToCover(money(minimum, "USD"), money(total, "USD"))).toBe(percent);
});

test.each([
  ["USD", "3333.34"],
  ["JPY", "3334"],
  ["KWD", "3333.334"],
])("the least total in %s is rounded up to %s", (currency, amount) => {
  const lines = [
    { minimum: money(1_000, currency), percent: 30 },
    { minimum: money(2_000, currency), percent: 70 },
  ];
  expect(leastTotal(lines, currency)).toEqual({ amount, currency });
});

test("currencies never mix", () => {
  expect(() => percentToCover(money(1, "USD"), money(1, "GBP"))).toThrow(RangeError);
  expect(() => leastTotal([{ minimum: money(1, "USD"), percent: 100 }], "GBP")).toThrow(RangeError);
});
