import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseAmount } from "./parse-amount";

describe("parseAmount", () => {
  it.each([
    ["12500", "12500"],
    [" 12,500 ", "12500"],
    ["12 500.50", "12500.50"],
    ["12\u202f500,50", "12500.50"],
    ["12'500", "12500"],
    ["1,250,000.75", "1250000.75"],
    ["12,50,000", "1250000"],
    ["12.500,50", "12500.50"],
    ["1.250.000", "1250000"],
    ["12.5", "12.5"],
    ["0.500", "0.500"],
    ["1250.125", "1250.125"],
  ])("reads %j as %s", (typed, amount) => {
    expect(parseAmount(typed)).toEqual({ amount });
  });

  it.each([
    ["12.500", "could mean 12500 or 12.5."],
    ["12.000", "could mean 12000 or 12."],
    ["12.345", "could mean 12345 or 12.3450."],
    ["1,5", "could mark decimals or thousands"],
    ["0,500", "could mark decimals or thousands"],
    ["1250,500", "could mark decimals or thousands"],
    ["", "Enter an amount"],
    ["-5", "in digits"],
    ["12k", "in digits"],
    ["$12,500", "in digits"],
    ["1e6", "in digits"],
    ["12 50", "in digits"],
    ["1,2,3", "in digits"],
  ])("does not guess at %j", (typed, problem) => {
    expect(parseAmount(typed)).toEqual({ problem: expect.stringContaining(problem) });
  });

  it("reads back any amount with cents, however its locale groups it", () => {
    const locales = fc.constantFrom("en-US", "en-IN", "de-DE", "de-CH", "fr-FR");
    fc.assert(
      fc.property(fc.integer({ min: 100_000, max: 2e9 }), locales, (cents, locale) => {
        const typed = (cents / 100).toLocaleString(locale, { minimumFractionDigits: 2 });
        expect(parseAmount(typed)).toEqual({ amount: (cents / 100).toFixed(2) });
      }),
      { seed: 1 },
    );
  });
});
