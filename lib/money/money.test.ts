import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { allocate, shares } from "./allocate";
import { formatBudget, formatMoney } from "./format";
import { compare, discounted, minorDigits, money, totals } from "./money";
import { amountInput, checkMoney, currencyInput } from "./schema";

const seeded = { seed: 11, numRuns: 500 };
const units = ({ amount }) => BigInt(amount.replace(".", ""));
const fromUnits = (count, currency) => money(`${count}e-${minorDigits(currency)}`, currency);
const anyMoney = fc
  .tuple(fc.bigInt({ min: 0n, max: 10n ** 15n }), fc.constantFrom("USD", "EUR", "JPY", "KWD"))
  .map(([count, currency]) => fromUnits(count, currency));
const weights = fc.array(fc.double({ min: 0.001, max: 1000, noNaN: true }), { minLength: 1, maxLength: 30 });

describe("splitting", () => {
  test("shares add up to exactly 100, each within one point of its weight", () => {
    fc.assert(
      fc.property(weights, (given) => {
        const total = given.reduce((sum, weight) => sum + weight);
        const split = shares(given);
        expect(split.reduce((sum, share) => sum + share)).toBe(100);
        split.forEach((share, index) =>
          expect(Math.abs(share - (100 * given[index]) / total)).toBeLessThan(1.001),
        );
      }),
      seeded,
    );
  });

  test("allocations add up to exactly the budget, in whole minor units of its currency", () => {
    fc.assert(
      fc.property(anyMoney, weights, (budget, given) => {
        const percents = shares(given);
        const parts = allocate(budget, percents);
        expect(parts.reduce((sum, part) => sum + units(part), 0n)).toBe(units(budget));
        parts.forEach((part, index) => {
          expect(part.currency).toBe(budget.currency);
          expect([0n, 1n]).toContain(units(part) - (units(budget) * BigInt(percents[index])) / 100n);
        });
      }),
      seeded,
    );
  });

  test.each([
    ["100.01", "USD", [34, 33, 33], ["34.01", "33.00", "33.00"]],
    ["101", "JPY", [50, 50], ["51", "50"]],
    ["0.010", "KWD", [15, 85], ["0.002", "0.008"]],
  ])("%s %s by %j", (amount, currency, percents, parts) => {
    expect(allocate(money(amount, currency), percents).map((part) => part.amount)).toEqual(parts);
  });
});

describe("currencies", () => {
  test("never mix: each total is the sum of its own currency's amounts alone", () => {
    fc.assert(
      fc.property(fc.array(anyMoney), (amounts) => {
        const currencies = [...new Set(amounts.map((entry) => entry.currency))].sort();
        const sumOf = (currency) =>
          amounts
            .filter((entry) => entry.currency === currency)
            .reduce((sum, entry) => sum + units(entry), 0n);
        expect(totals(amounts)).toEqual(currencies.map((currency) => fromUnits(sumOf(currency), currency)));
      }),
      seeded,
    );
  });

  test("cannot be compared", () => {
    expect(() => compare(money(1, "USD"), money(1, "EUR"))).toThrow("cannot be compared");
  });

  test("have ISO's decimals, and a unit price may have four", () => {
    expect(["JPY", "USD", "KWD", "HUF", "XCG"].map((code) => money(5, code).amount)).toEqual([
      "5",
      "5.00",
      "5.000",
      "5.00",
      "5.00",
    ]);
    expect(totals([money(0.1, "USD"), money(0.2, "USD")])[0].amount).toBe("0.30");
    expect(discounted(money("0.035", "USD"), "12.5").amount).toBe("0.0306");
  });
});

describe("money coming in", () => {
  const input = z.object({ amount: amountInput, currency: currencyInput.optional() }).superRefine(checkMoney);

  test("is a number or a plain decimal string", () => {
    expect(input.parse({ amount: 12500.5, currency: " usd" })).toEqual({
      amount: "12500.5",
      currency: "USD",
    });
    expect(input.parse({ amount: "999999999999.99", currency: "EUR" }).amount).toBe("999999999999.99");
  });

  test.each([
    ["12,500", "USD", "amount"],
    ["1e3", "USD", "amount"],
    [-1, "USD", "amount"],
    [1e13, "USD", "amount"],
    ["10.5", "JPY", "amount"],
    ["12.505", "USD", "amount"],
    ["10", "XYZ", "currency"],
    ["10", undefined, "currency"],
  ])("%s %s is refused for its %s", (amount, currency, field) => {
    expect(input.safeParse({ amount, currency }).error.issues[0].path).toEqual([field]);
  });
});

test("money is written with its code and every digit", () => {
  expect(formatMoney(money("999999999999.01", "USD"))).toBe("USD 999,999,999,999.01");
  expect(formatMoney(money(18, "GBP"), { unitPrice: true })).toBe("GBP 18.00");
  const range = (min, max) => formatBudget({ min, max, currency: "EUR" });
  expect([
    range("2000.00", "4000.00"),
    range("5.00", "5.00"),
    range(null, "9.00"),
    range("9.00", null),
  ]).toEqual(["EUR 2,000–4,000", "EUR 5", "Up to EUR 9", "From EUR 9"]);
});
