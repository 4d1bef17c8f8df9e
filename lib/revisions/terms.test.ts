import fc from "fast-check";
import { expect, test } from "vitest";
import { factsOf } from "@/lib/brief/facts";
import { answer, asBase, KNOWN_BUYER, NOW, responseTo } from "@/lib/compose/compose.fixture";
import { firstPass, scenario } from "@/lib/compose/scenario.fixture";
import { adjusted, exact, rounded, totals } from "@/lib/money/money";
import { expectValidAdcp } from "@/lib/testing/adcp-schemas";
import { checkTerms } from "./check-terms";
import { summariseRevision } from "./summarise-revision";
import { composeAdjustment, fingerprint, termsOf } from "./terms";

const override = fc.oneof(
  fc.record({ addedValue: fc.constant(true) }),
  fc.record({
    price: fc.integer({ min: 1, max: 9_000 }).map((cents) => exact(cents).dividedBy(100).toFixed()),
  }),
  fc.record({ sharePercent: fc.integer({ min: 1, max: 70 }) }),
);
const overrides = fc.uniqueArray(fc.tuple(fc.nat(2), override), {
  selector: ([place]) => place,
  maxLength: 3,
});

/** A first answer, and an adjustment of it with overrides on some of its own lines. */
function adjust([given, chosen]) {
  const { catalog } = given;
  const first = firstPass({ ...given, declaration: undefined }, catalog);
  const lines = chosen.flatMap(([place, fields]) =>
    first.ids[place] ? { productId: first.ids[place], ...fields } : [],
  );
  const declaration = { ...given.declaration, draft: undefined, lines };
  const basePass = { ...asBase(first), posture: first.posture };
  const base = { brief: first.brief, basePass, pass: { turnNumber: 1, facts: factsOf(first.brief) } };
  const exchange = { ...KNOWN_BUYER, advertiser: KNOWN_BUYER.brand, category: null };
  const occasion = { exchange, base, catalog, now: NOW };
  const result = composeAdjustment(occasion, declaration);
  return {
    first,
    declaration,
    occasion,
    result,
    reason: checkTerms(result, occasion, lines)?.options.reason,
  };
}

const all = fc.sample(fc.tuple(scenario, overrides), { seed: 4, numRuns: 1500 }).map(adjust);
const offered = all.filter(({ reason }) => !reason);
const lineFor = ({ lines }, productId) => lines.find(({ product }) => product.product_id === productId);

test("the cases reach free lines, set shares, ladders, held rates and refusals", () => {
  const count = (check) => offered.filter(check).length;
  expect(count(({ result }) => result.lines.some(({ price }) => price.addedValue))).toBeGreaterThan(20);
  expect(count(({ declaration }) => declaration.lines.some((line) => line.sharePercent))).toBeGreaterThan(20);
  expect(count(({ result }) => result.plans.length > 1)).toBeGreaterThan(3);
  expect(count(({ result }) => result.rateHolds.length > 0)).toBeGreaterThan(20);
  expect(all.map(({ reason }) => reason)).toEqual(expect.arrayContaining(["below_floor", "invalid_shares"]));
});

test("shares total 100 in one currency, are the ones that were set, and are 0 only for a free line", () => {
  for (const { result, declaration } of offered) {
    for (const { allocations } of result.plans) {
      expect(allocations.reduce((sum, { percent }) => sum + percent, 0)).toBe(100);
      expect(new Set(result.lines.map(({ price }) => price.currency)).size).toBe(1);
      for (const { productId, percent } of allocations) {
        expect(percent === 0).toBe(lineFor(result, productId).price.addedValue === true);
        const set = declaration.lines.find((line) => line.productId === productId)?.sharePercent;
        if (set) expect(percent).toBe(set);
      }
    }
  }
});

test("no paid line is under a hard floor, and no rate is held that was not held before", () => {
  const allows = (hint, value) => !hint?.length || hint.includes(value);
  for (const { result, first, occasion } of offered) {
    expect(first.rateHolds).toEqual(expect.arrayContaining(result.rateHolds));
    for (const { product, price, fedBy } of result.lines.filter((line) => !line.price.addedValue)) {
      const bundle = occasion.catalog.bundles.find(({ id }) => id === product.product_id);
      const hold = result.rateHolds.find(({ rateId }) => fedBy.some((chip) => chip.ingredientId === rateId));
      for (const { strength, pricingModel, hints, currency, floor } of occasion.catalog.rateCard) {
        const matches = allows(hints.bundleIds, bundle.id) && allows(hints.channels, bundle.channels[0]);
        const factor = currency === price.currency ? 1 : currency === hold?.fromCurrency ? hold.rate : 0;
        if (strength === "hard_floor" && pricingModel === price.model && matches)
          expect(exact(price.amount).gte(exact(floor.amount).times(factor))).toBe(true);
      }
    }
  }
});

test("each price is exactly what was declared, and the allocations are exactly the budget", () => {
  for (const { result, first, declaration, occasion } of offered) {
    for (const { product, price } of result.lines) {
      const before = lineFor(first, product.product_id)?.price;
      const own = declaration.lines.find((line) => line.productId === product.product_id);
      if (before?.currency !== price.currency || declaration.floorCpm) continue;
      const changed = adjusted(before, declaration.priceAdjustmentBasisPoints ?? 0).amount;
      const amount = own?.addedValue ? 0 : (own?.price ?? changed);
      const isNewFee = price.model === "flat_rate" && !exact(amount).eq(before.amount);
      expect(exact(price.amount).eq(isNewFee ? rounded(amount, price.currency).amount : amount)).toBe(true);
    }
    const budgets = summariseRevision(occasion, declaration, result).lines.flatMap(
      (line) => line.after?.budget ?? [],
    );
    const { budget } = occasion.base.pass.facts;
    if (budgets.length > 0)
      expect(totals(budgets)).toEqual([{ amount: budget.max, currency: budget.currency }]);
  }
});

test("a send repeats the drafted terms, as a valid reply that names no rate-card entry", () => {
  for (const { result, occasion, first } of offered) {
    const terms = JSON.parse(JSON.stringify(termsOf(result)));
    const sent = composeAdjustment(
      occasion,
      { requiredBundleIds: terms.lines.map((line) => line.productId) },
      terms,
    );
    expect(checkTerms(sent, occasion)).toBeNull();
    expect(fingerprint(termsOf(sent))).toBe(fingerprint(terms));
    const reply = responseTo({ ...sent, brief: first.brief, ids: terms.lines.map((line) => line.productId) });
    expectValidAdcp("media-buy/get-products-response", reply);
    expect(JSON.stringify([reply, sent.lines.map((line) => line.fedBy)])).not.toMatch(/secret|benchmark/);
  }
});

test("a plain refine or a finalize gets every adjusted price and share", () => {
  for (const { result, occasion, first } of offered.filter((each) => each.result.plans.length === 1)) {
    const { lines, rateHolds } = termsOf(result);
    const basePass = { ...asBase(first), lines, rateHolds, plans: [], hasPlan: true, adjusted: true };
    for (const action of ["include", "finalize"]) {
      const refine = [{ scope: "proposal", proposal_id: "plan_1", action }];
      const got = answer(occasion.catalog, { refine }, { buyer: KNOWN_BUYER, basePass });
      const termsIn = (each) =>
        Object.fromEntries(each.map(({ productId, price, percent }) => [productId, [price, percent]]));
      expect(termsIn(termsOf(got).lines)).toEqual(termsIn(lines));
    }
  }
});
