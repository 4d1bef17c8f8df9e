import fc from "fast-check";
import { expect, test } from "vitest";
import { DOCTRINE_VARIANTS } from "@/lib/catalog/doctrine";
import { exact, money } from "@/lib/money/money";
import { expectValidAdcp } from "@/lib/testing/adcp-schemas";
import { responseTo } from "./compose.fixture";
import { POSTURES } from "./postures";
import { firstPass, FLOOR_DIGITS, play, scenario } from "./scenario.fixture";

const always = (check, numRuns = 400) => fc.assert(fc.property(scenario, check), { seed: 3, numRuns });
const chipped = (chips, { id }) => chips.some((chip) => chip.ingredientId === id);
const allows = (hint, value) => !hint?.length || hint.includes(value);

test("the scenarios reach every posture, conversions, ladders, floors and passes", () => {
  const answers = fc.sample(scenario, { seed: 3, numRuns: 400 }).flatMap(play);
  const count = (test) => answers.filter(test).length;
  for (const posture of POSTURES)
    expect(count((each) => each.posture === posture && each.lines.length > 0)).toBeGreaterThan(20);
  expect(count((each) => each.rateHolds.length > 0)).toBeGreaterThan(40);
  expect(count((each) => each.plans.length === 3)).toBeGreaterThan(10);
  expect(count((each) => each.considered.heldAtFloor)).toBeGreaterThan(10);
  expect(count((each) => each.disposition === "declined")).toBeGreaterThan(5);
});

test("no price is under a hard floor, in its own currency or the one it was converted from", () => {
  always((given) => {
    const { bundles, rateCard, exchangeRates } = given.catalog;
    for (const { product, price, fedBy } of play(given).flatMap(({ lines }) => lines)) {
      const bundle = bundles.find(({ id }) => id === product.product_id);
      const rate = exchangeRates.find((each) => chipped(fedBy, each));
      for (const { strength, pricingModel, hints, currency, floor } of rateCard) {
        const matches =
          pricingModel === price.model &&
          allows(hints.bundleIds, bundle.id) &&
          allows(hints.channels, bundle.channels[0]);
        const factor = currency === price.currency ? 1 : currency === rate?.fromCurrency ? rate.rate : 0;
        if (strength === "hard_floor" && matches)
          expect(
            exact(price.amount).minus(exact(floor.amount).times(factor)).toNumber(),
          ).toBeGreaterThanOrEqual(0);
      }
    }
  }, 1000);
});

test("the same inputs give the same answer, whatever has been composed or cached before", () => {
  always((given) => {
    const first = play(given);
    expect(play(given)).toEqual(first);
    expect(play(structuredClone(given))).toEqual(first);
  }, 150);
});

test("every plan adds up, in one currency, and every hold bounds its quotes", () => {
  always((given) => {
    play(given).forEach(({ plans, lines, ids, rateHolds, expiresAt }, pass) => {
      const {
        draft,
        maxProducts = 100,
        excludedBundleIds = [],
      } = (pass === 0 ? given : given.then).declaration ?? {};
      for (const { allocations } of plans) {
        expect(allocations.reduce((sum, { percent }) => sum + percent, 0)).toBe(100);
        expect(ids).toEqual(expect.arrayContaining(allocations.map(({ productId }) => productId)));
        expect(new Set(lines.map(({ price }) => price.currency)).size).toBe(1);
      }
      for (const hold of rateHolds)
        expect(Date.parse(hold.expiresAt)).toBeGreaterThanOrEqual(expiresAt.getTime());
      if (draft) expect(rateHolds).toEqual([]);
      if (!plans[0]?.committed) expect(ids.length).toBeLessThanOrEqual(maxProducts);
      expect(ids.filter((id) => excludedBundleIds.includes(id))).toEqual([]);
    });
  });
});

/** Each list of ingredients, with a change to a record that stays within what the record matched. */
const CHANGES = {
  // Raising a hard floor would make it bind, and so earn it a chip.
  rateCard: (entry) => ({
    ...entry,
    floor: money(1, entry.currency),
    target: entry.target && money(exact(entry.target.amount).plus(7), entry.currency),
  }),
  exchangeRates: (rate) => ({ ...rate, rate: "3" }),
  terms: (terms) => ({ ...terms, discountPercent: "0.5" }),
};

test("an ingredient with no chip can be changed or removed, and the line's price stands", () => {
  always((given) => {
    const { lines, fedBy } = firstPass(given, given.catalog);
    for (const [list, change] of Object.entries(CHANGES)) {
      for (const record of given.catalog[list]) {
        const edits = [[], [change(record)]].map((instead) =>
          given.catalog[list].flatMap((each) => (each === record ? instead : each)),
        );
        for (const after of edits.flatMap(
          (records) => firstPass(given, { ...given.catalog, [list]: records }).lines,
        )) {
          // Another line's change can move the plan to another currency.
          const line = lines.find(
            ({ product, price }) => product === after.product && price.currency === after.price.currency,
          );
          if (line && !chipped([...fedBy, ...line.fedBy], record)) expect(after.price).toEqual(line.price);
        }
      }
    }
  }, 200);
});

test("every chip on a line names a record that matches it", () => {
  always((given) => {
    for (const { product, price, fedBy } of firstPass(given, given.catalog).lines) {
      const [rate, ...others] = given.catalog.exchangeRates.filter((each) => chipped(fedBy, each));
      const entries = given.catalog.rateCard.filter((each) => chipped(fedBy, each));
      expect([others, rate?.toCurrency ?? price.currency]).toEqual([[], price.currency]);
      expect(fedBy).toHaveLength(1 + entries.length + Number(!!rate));
      for (const { hints, currency, pricingModel } of entries) {
        expect([price.currency, rate?.fromCurrency]).toContain(currency);
        expect([
          pricingModel,
          allows(hints.bundleIds, product.product_id),
          allows(hints.channels, product.channels[0]),
        ]).toEqual([price.model, true, true]);
      }
    }
  });
});

test("a reply is valid AdCP, and holds nothing private", () => {
  const names = [...POSTURES, ...DOCTRINE_VARIANTS].map((name) => name.replaceAll("_", ".?"));
  const forbidden = new RegExp(
    [...names, "secret", "posture", "doctrine", "playbook", "hard.floor"].join("|"),
    "i",
  );
  always((given) => {
    for (const answered of play(given)) {
      const reply = responseTo(answered);
      expectValidAdcp("media-buy/get-products-response", reply);
      const text = JSON.stringify(reply);
      expect(text).not.toMatch(forbidden);
      // A floor's figure shows only where it is the quote.
      const quoted = answered.lines.map(({ price }) => price.amount);
      for (const { floor } of given.catalog.rateCard)
        if (!quoted.some((amount) => amount.includes(FLOOR_DIGITS) && amount.endsWith(floor.amount)))
          expect(text).not.toContain(floor.amount);
    }
  });
});
