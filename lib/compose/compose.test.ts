import fc from "fast-check";
import { expect, test } from "vitest";
import { PRICING_MODELS } from "@/lib/brief/vocabulary";
import { aBundle, aCatalog, anAudience, anEntry, aPlaybook, someTerms } from "@/lib/catalog/catalog.fixture";
import { exact, money } from "@/lib/money/money";
import { expectValidAdcp } from "@/lib/testing/adcp-schemas";
import { answer, asBase, budget, KNOWN_BUYER, responseTo, type Answered } from "./compose.fixture";
import { LEFT_OUT_LABELS } from "./reasons";

const maybe = <T>(arbitrary: fc.Arbitrary<T>) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const currency = fc.constantFrom("USD", "USD", "USD", "GBP", "JPY");
const channel = fc.constantFrom("display" as const, "olv" as const, "podcast" as const);
const model = fc.oneof(fc.constant("cpm" as const), fc.constantFrom(...PRICING_MODELS));
const subject = fc.constantFrom("sports", "food", "run of network");

const bundles = fc
  .array(
    fc.record({
      currency,
      channel,
      subject,
      pricingModel: model,
      auction: fc.boolean(),
      countries: fc.subarray(["US", "GB"]),
      list: fc.option(fc.integer({ min: 1, max: 90 })),
      least: fc.option(fc.integer({ min: 0, max: 9_000 })),
    }),
    { minLength: 3, maxLength: 40, size: "max" },
  )
  .map((all) =>
    all.map(({ channel, subject, list, least, ...fields }, index) =>
      aBundle(`b${index}`, {
        ...fields,
        channels: [channel],
        tags: [subject],
        listPrice: list === null ? null : money(list, fields.currency),
        minSpend: least === null ? null : money(least, fields.currency),
      }),
    ),
  );

const rateCard = fc
  .array(
    fc.record({
      currency,
      pricingModel: model,
      channel: maybe(channel),
      floor: fc.integer({ min: 1, max: 40 }),
      margin: fc.integer({ min: 0, max: 10 }),
      strength: fc.constantFrom("hard_floor" as const, "default" as const),
    }),
    { maxLength: 8 },
  )
  .map((all) =>
    all.map(({ channel, floor, margin, ...fields }, index) =>
      anEntry(`PRIVATE_${index}`, {
        ...fields,
        target: money(floor + margin, fields.currency),
        floor: money(floor, fields.currency),
        hints: channel ? { channels: [channel] } : {},
      }),
    ),
  );

const catalogs = fc
  .tuple(bundles, rateCard, fc.integer({ min: 1, max: 90 }))
  .map(([bundles, rateCard, percent]) =>
    aCatalog(bundles, {
      rateCard,
      audiences: [anAudience("parents", "Parents")],
      terms: [someTerms("PRIVATE_terms", { discountPercent: String(percent), hasNote: true })],
      playbook: aPlaybook({
        blockedCategories: ["PRIVATE"],
        priorities: ["podcast"],
        minimumBudgets: [money(987, "USD")],
      }),
    }),
  );

const words = fc
  .array(
    fc.oneof(
      {
        weight: 8,
        arbitrary: fc.constantFrom(
          ..."sports|food|parents|video|display|podcasts|UK|more|less|no|only|add|,|.|a plan".split("|"),
        ),
      },
      { weight: 1, arbitrary: fc.string({ unit: "grapheme", maxLength: 5 }) },
    ),
    { maxLength: 6 },
  )
  .map((all) => `Campaign ${all.join(" ")}`);
const filters = fc
  .tuple(
    maybe(fc.tuple(fc.nat(20_000), fc.nat(20_000), currency, fc.nat(3))),
    fc.option(currency, { freq: 2 }),
    fc.nat(3),
  )
  .map(([range, accepted, chance]) => ({
    ...(range &&
      budget(
        range[3] === 0 ? undefined : range[0],
        range[3] === 1 ? undefined : range[0] + range[1],
        range[2],
      )),
    ...(accepted && chance === 0 && { pricing_currencies: [accepted] }),
  }));
const entry = fc.oneof(
  fc.record({ scope: fc.constant("request"), ask: words }),
  fc.record({ scope: fc.constant("proposal"), proposal_id: fc.constant("plan_1"), ask: maybe(words) }),
  fc.record({
    scope: fc.constant("product"),
    product_id: fc.nat(12).map((index) => `b${index}`),
    action: fc.constantFrom("include", "omit", "more_like_this"),
    ask: maybe(words),
  }),
);
const exchanges = fc.record({
  catalog: catalogs,
  brief: words,
  filters,
  refine: fc.array(entry, { minLength: 1, maxLength: 4 }),
  later: filters,
});
type Exchange = typeof exchanges extends fc.Arbitrary<infer T> ? T : never;

/** A brief, a refine of it, that refine's finalize, and a wholesale pull. */
function passesOf({ catalog, brief, filters, refine, later }: Exchange): Answered[] {
  const buyer = KNOWN_BUYER;
  const first = answer(catalog, { brief, filters }, { buyer });
  const second = answer(catalog, { refine, filters: later }, { buyer, basePass: asBase(first) });
  const finalize = [{ scope: "proposal", proposal_id: "plan_1", action: "finalize" }];
  const third = answer(catalog, { refine: finalize }, { buyer, basePass: asBase(second, asBase(first)) });
  return [first, second, third, answer(catalog, { filters }, { buyer })];
}

const EXCHANGES = fc.sample(exchanges, { seed: 20270102, numRuns: 300 });
const PASSES = EXCHANGES.flatMap((exchange) => {
  const [before, after] = [exchange.filters, { ...exchange.filters, ...exchange.later }];
  return passesOf(exchange).map((pass) => ({
    ...pass,
    catalog: exchange.catalog,
    filters: pass.brief.refine ? after : before,
  }));
});
const PLANNED = PASSES.filter((pass) => pass.plans.length > 0);

test("the generated exchanges reach every kind of answer", () => {
  expect(new Set(PASSES.map((pass) => pass.disposition)).size).toBe(3);
  expect(new Set(PASSES.flatMap((pass) => pass.lines.map((line) => line.price.model))).size).toBe(
    PRICING_MODELS.length,
  );
  expect(PLANNED.filter((pass) => pass.lines.length > 2).length).toBeGreaterThan(50);
  expect(PLANNED.some((pass) => pass.plans[0]?.committed)).toBe(true);
});

test("the same input gives the same answer, from a fresh copy of the catalog too", () => {
  for (const exchange of EXCHANGES.slice(0, 60))
    expect(passesOf(structuredClone(exchange))).toEqual(passesOf(exchange));
});

test("every bundle is offered once or left out for one known reason", () => {
  for (const { ids, considered, catalog } of PASSES) {
    const left = Object.values(considered.leftOut).reduce((sum, count) => sum + count, 0);
    expect([new Set(ids).size + left, ids.length + left]).toEqual([catalog.bundles.length, considered.total]);
    expect(Object.keys(LEFT_OUT_LABELS)).toEqual(expect.arrayContaining(Object.keys(considered.leftOut)));
  }
});

test("shares are whole and add up to 100, in one currency that the buyer accepts", () => {
  for (const { shares, lines, ids, filters } of PLANNED) {
    expect(Object.keys(shares)).toEqual(ids);
    expect(Object.values(shares).every((share) => Number.isInteger(share) && share > 0)).toBe(true);
    expect(Object.values(shares).reduce((sum, share) => sum + share)).toBe(100);
    expect([...new Set(lines.map((line) => line.price.currency))]).toEqual(
      filters.pricing_currencies ?? [lines[0]?.price.currency],
    );
  }
});

test("every line meets its minimum spend at the budget, and at the guidance's total but no less", () => {
  for (const { shares, lines, plans, filters } of PLANNED) {
    const meetsAll = (total: string | number) =>
      lines.every(({ product, price }) =>
        exact(total)
          .times(shares[product.product_id]!)
          .dividedBy(100)
          .gte(price.minSpend ?? 0),
      );
    const { currency } = lines[0]!.price;
    const { budget_range: range } = filters;
    if (range?.max !== undefined && range.currency === currency) expect(meetsAll(range.max)).toBe(true);
    const least = plans[0]?.budgetGuidance?.min ?? 0;
    expect(meetsAll(least)).toBe(true);
    expect(
      meetsAll(
        exact(least)
          .minus(currency === "JPY" ? 1 : "0.01")
          .toFixed(),
      ),
    ).toBe(false);
  }
});

test("no price is under its own entry's floor, or under any hard floor that matches", () => {
  for (const { lines, catalog } of PASSES) {
    for (const { product, price, fedBy } of lines) {
      const floors = catalog.rateCard.filter(
        (entry) =>
          entry.currency === price.currency &&
          entry.pricingModel === price.model &&
          String(entry.hints.channels ?? product.channels) === String(product.channels) &&
          (entry.strength === "hard_floor" || fedBy.some((chip) => chip.ingredientId === entry.id)),
      );
      expect(Number(price.amount)).toBeGreaterThanOrEqual(
        Math.max(0.0001, ...floors.map((entry) => Number(entry.floor?.amount))),
      );
    }
  }
});

test("a line's chips are all that it was made from: the catalog cut down to them gives the same line", () => {
  for (const { lines, catalog, brief } of PASSES.filter((pass) => pass.brief.brief)) {
    for (const { price, fedBy, audience } of lines) {
      const named = <T extends { id: string }>(all: readonly T[]) =>
        all.filter(({ id }) => fedBy.some((chip) => chip.ingredientId === id));
      const cut = {
        ...catalog,
        bundles: named(catalog.bundles),
        rateCard: named(catalog.rateCard),
        audiences: named(catalog.audiences),
      };
      const request = { brief: brief.brief, filters: { pricing_currencies: [price.currency] } };
      const refine = [{ scope: "product", product_id: fedBy[0]?.ingredientId }];
      const basePass = { ...asBase(answer(cut, request)), lines: [], hasPlan: false };
      const again = answer(cut, { refine }, { buyer: KNOWN_BUYER, basePass }).lines[0];
      expect([again?.price, again?.audience]).toEqual([price, audience]);
      expect(again?.fedBy.map((chip) => chip.ingredientId).sort()).toEqual(
        fedBy.map((chip) => chip.ingredientId).sort(),
      );
    }
  }
});

test("every response is valid AdCP, plain JSON, and free of anything private", () => {
  for (const pass of PASSES) {
    const response = responseTo(pass);
    expectValidAdcp("media-buy/get-products-response", response);
    const text = JSON.stringify(response);
    expect(JSON.parse(text)).toStrictEqual(response);
    expect(text).not.toMatch(/PRIVATE|Playbook|direct_fit|hard_floor|"floor"|discount/);
    expect(pass.reason ?? "").not.toContain("987");
  }
});
