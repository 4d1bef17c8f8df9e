import { expect, test } from "vitest";
import { money } from "@/lib/money/money";
import { describeDiscount, describeFloor, describeTotal } from "./describe-change";

const usd = (amount) => money(amount, "USD");

test.each([
  [usd(12), usd(10), false, "USD 2.00 above (20%)", false],
  [usd("10.0001"), usd(10), false, "USD 0.0001 above", true],
  [usd(10), usd(10), false, "At the floor", true],
  [usd(9), usd(10), false, "USD 1.00 below (10%)", true],
  [usd(0), usd(10), true, "Waived for added value", true],
  [usd(9), money(10, "EUR"), false, "In another currency", false],
  [usd(9), null, false, "No floor", false],
])("measures %o from the floor %o", (price, floor, addedValue, words, tight) => {
  expect(describeFloor({ after: { price }, floor, addedValue })).toEqual({ words, tight });
});

test("never calls a rise or an unknown a discount", () => {
  expect([14.5, 0, -5, null].map((discountPercent) => describeDiscount({ discountPercent }))).toEqual([
    "14.5% off",
    "None",
    "None, 5% over",
    "No price to compare",
  ]);
});

test("says how far a total moves", () => {
  expect([30_000, 19_000, 18_999.5].map((after) => describeTotal(usd(19_000), usd(after)))).toEqual([
    "USD 11,000 more",
    "unchanged",
    "USD 0.50 less",
  ]);
});
