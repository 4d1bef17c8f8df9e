import { expect, test } from "vitest";
import { converted } from "./convert";
import { adjusted, money } from "./money";

const to = (toCurrency, rate) => ({ fromCurrency: "USD", toCurrency, rate });

test.each([
  ["8.50", to("CHF", "0.88"), "unit price", "7.48"],
  ["0.035", to("CHF", "0.8831"), "unit price", "0.031"],
  ["17.85", to("JPY", "150.6587"), "unit price", "2690"],
  ["8.50", to("CHF", "0.8831"), "unit price", "7.51"],
  ["0.035", to("JPY", "150.37"), "unit price", "5.27"],
  ["1000.01", to("CHF", "0.8831"), "sum", "883.11"],
  ["10.01", to("JPY", "150.5"), "sum", "1507"],
  ["10.01", to("KWD", "0.307"), "sum", "3.074"],
])("USD %s at %j, as a %s, is %s", (amount, rate, kind, expected) => {
  expect(converted(money(amount, "USD"), rate, kind)).toEqual({
    amount: expected,
    currency: rate.toCurrency,
  });
});

test("a rate is never used on another currency", () => {
  expect(() => converted(money(1, "CHF"), to("CHF", "0.88"), "sum")).toThrow("not from CHF");
});

test("a change in basis points is exact to four decimals", () => {
  const after = (points) => adjusted(money("8.50", "USD"), points).amount;
  expect([-10_000, -333, 0, 1_000].map(after)).toEqual(["0.00", "8.217", "8.50", "9.35"]);
});
