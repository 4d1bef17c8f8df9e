import fc from "fast-check";
import { expect, test } from "vitest";
import { compareAnswers } from "./compare-answers";
import { measureEffect, sumEffects } from "./measure-effect";

const line = (productId, amount, allocationPercent = null, pricing = {}) => ({
  productId,
  name: productId,
  pricing: { amount, currency: "USD", model: "cpm", kind: "fixed", ...pricing },
  allocationPercent,
  allocationValue: null,
});
const planOf = (lines) => ({
  name: "Plan",
  allocations: lines.map(({ productId, allocationPercent: percent }) => ({ productId, percent })),
});
const answer = (products, disposition = products.length ? "offer" : "no_match") => ({
  disposition,
  reason: null,
  posture: null,
  products,
  plans: products.some((each) => each.allocationPercent) ? [planOf(products)] : [],
});
const ids = (lines) => lines.map(({ productId }) => productId);

test("marks what was added, dropped, repriced and reshared", () => {
  const difference = compareAnswers(
    answer([line("a", "10.00", 50), line("b", "20.00", 30), line("c", "5.00", 20)]),
    answer([line("b", "17.50", 30), line("a", "10.00", 60), line("d", "8.00", 10)]),
  );
  expect([ids(difference.added), ids(difference.dropped)]).toEqual([["d"], ["c"]]);
  expect(difference.repriced).toMatchObject([{ productId: "b", percent: -12.5 }]);
  expect(difference.reshared).toEqual([{ productId: "a", before: 50, after: 60 }]);
});

test("order, names and trailing zeros are no difference", () => {
  const before = answer([line("a", "10.00", 50), line("b", "2.5", 50)]);
  const after = answer([line("b", "2.5000", 50), { ...line("a", "10", 50), name: "Renamed" }]);
  expect(compareAnswers(before, after).changed).toBe(false);
});

test.each([
  ["another currency", "10.00", { currency: "EUR" }],
  ["another pricing model", "10.00", { model: "cpc" }],
  ["a price of nothing", "0.00", {}],
])("gives no percentage against %s", (_, amount, pricing) => {
  const { repriced } = compareAnswers(
    answer([line("a", amount, null, pricing)]),
    answer([line("a", "10.00")]),
  );
  expect(repriced).toMatchObject([{ percent: null }]);
});

test("an empty answer that becomes a decline, and a change in a later plan, are differences", () => {
  expect(compareAnswers(answer([]), answer([], "declined"))).toMatchObject({
    changed: true,
    disposition: true,
  });
  const one = answer([line("a", "1", 50), line("b", "1", 50)]);
  const ladder = (percent) => ({ ...one, plans: [...one.plans, planOf([line("a", "1", percent)])] });
  expect(compareAnswers(ladder(40), ladder(60))).toMatchObject({ changed: true, plans: true, reshared: [] });
});

test("the marks are enough to turn one answer's prices into the other's", () => {
  const prices = fc.dictionary(fc.constantFrom(..."abcde"), fc.constantFrom("1.00", "2.00", "3.50"));
  const of = (amounts) => answer(Object.entries(amounts).map(([id, amount]) => line(id, amount)));
  fc.assert(
    fc.property(prices, prices, (before, after) => {
      const { added, dropped, repriced } = compareAnswers(of(before), of(after));
      const rebuilt = { ...before };
      for (const { productId } of dropped) rebuilt[productId] = undefined;
      for (const { productId, pricing } of added) rebuilt[productId] = pricing.amount;
      for (const { productId, after } of repriced) rebuilt[productId] = after.amount;
      expect(rebuilt).toEqual({ ...after });
    }),
    { seed: 7 },
  );
});

test("measures a change on the top of the budget, and sums each currency apart", () => {
  const effect = (budget, before, after) =>
    measureEffect(budget, before, after, compareAnswers(before, after));
  const before = answer([line("a", "10", 60), line("b", "30", 30), line("c", "5", 10)]);
  const after = answer([line("a", "11", 70), line("b", "20", 30)]);
  const usd = { min: "500.00", max: "1000.00", currency: "USD" };
  const yen = { min: "1001", max: null, currency: "JPY" };
  // 600 costs a tenth more, and 300 a third less.
  const changed = effect(usd, before, after);
  expect(changed).toEqual({
    currency: "USD",
    repriced: "-40.00",
    moved: "100.00",
    lost: "0.00",
    gained: "0.00",
  });
  expect(effect(null, before, after)).toBeNull();
  expect(
    sumEffects([changed, effect(yen, before, answer([])), effect(usd, answer([]), after), changed]),
  ).toEqual([
    { currency: "JPY", repriced: "0", moved: "0", lost: "1001", gained: "0" },
    { currency: "USD", repriced: "-80.00", moved: "200.00", lost: "0.00", gained: "1000.00" },
  ]);
});

test("counts as moved whatever leaves a line, dropped or not", () => {
  const budget = { min: "9000.00", max: "9000.00", currency: "USD" };
  const moved = (before, after) => measureEffect(budget, before, after, compareAnswers(before, after)).moved;
  const six = answer([line("a", "10", 25), ...[..."bcdef"].map((id) => line(id, "10", 15))]);
  // 9,000 on one line becomes 2,250. The other way, five lines give up 1,350 each.
  expect(moved(answer([line("a", "10", 100)]), six)).toBe("6750.00");
  expect(moved(six, answer([line("a", "10", 100)]))).toBe("6750.00");
  // 2,250 falls to 900 and three lines of 1,350 go. The two that grow take nothing off that.
  expect(moved(six, answer([line("a", "10", 10), line("b", "10", 50), line("c", "10", 40)]))).toBe("5400.00");
});
