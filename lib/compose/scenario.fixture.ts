import fc from "fast-check";
import { aBundle, aCatalog, anEntry, aPlaybook, aRate, someTerms } from "@/lib/catalog/catalog.fixture";
import { DOCTRINE_VARIANTS } from "@/lib/catalog/doctrine";
import type { Catalog } from "@/lib/catalog/catalog";
import { money } from "@/lib/money/money";
import { answer, asBase, budget, KNOWN_BUYER, type Answered } from "./compose.fixture";
import { POSTURES } from "./postures";
import type { Declaration } from "./types";

// Random storefronts, briefs and declarations for the property tests.

const IDS = ["a", "b", "c", "d", "e", "f", "g", "h"];
const maybe = <T>(value: fc.Arbitrary<T>) => fc.option(value, { freq: 2, nil: undefined });
const currency = fc.constantFrom("USD", "USD", "EUR");
const channel = fc.constantFrom("display" as const, "ctv" as const);
const dollars = fc.integer({ min: 2, max: 60 });
const someIds = fc.subarray(IDS, { maxLength: 2 });

const bundle = fc.record({
  tag: fc.constantFrom("sports", "golf", "food", "run of network"),
  channel,
  currency,
  price: fc.option(dollars),
  minSpend: fc.constantFrom(null, 500, 4000),
  premium: fc.boolean(),
  auction: fc.boolean(),
  pricingModel: fc.constantFrom("cpm" as const, "cpm" as const, "cpm" as const, "flat_rate" as const),
});

/** Every floor ends in these digits, and no other figure does, so that one can be recognised in a reply. */
export const FLOOR_DIGITS = ".7319";

const entry = fc.record({
  currency: fc.constantFrom("USD", "USD", "EUR", "CHF"),
  floor: dollars,
  margin: fc.option(dollars),
  strength: fc.constantFrom(
    "hard_floor" as const,
    "hard_floor" as const,
    "default" as const,
    "guidance" as const,
  ),
  pricingModel: fc.constantFrom("cpm" as const, "cpm" as const, "flat_rate" as const),
  hints: fc.record(
    { bundleIds: someIds, channels: fc.array(channel, { maxLength: 1 }) },
    { requiredKeys: [] },
  ),
});

const catalog = fc
  .record({
    bundles: fc.array(bundle, { minLength: 3, maxLength: IDS.length }),
    entries: fc.array(entry, { maxLength: 6 }),
    discounts: fc.array(fc.integer({ min: 1, max: 100 }), { maxLength: 2 }),
    rates: fc.subarray(
      [
        aRate("CHF", "0.8831"),
        aRate("JPY", "150.37", { holdDays: 30 }),
        aRate("EUR", "0.92"),
        aRate("CHF", "0.96", { id: "euros", fromCurrency: "EUR" }),
      ],
      { minLength: 1 },
    ),
    defaultPosture: fc.constantFrom(...POSTURES),
    variant: maybe(fc.constantFrom(...DOCTRINE_VARIANTS)),
  })
  .map(({ bundles, entries, discounts, rates, defaultPosture, variant }) =>
    aCatalog(
      bundles.map(({ tag, channel, price, minSpend, ...fields }, at) =>
        aBundle(IDS[at] ?? "", {
          ...fields,
          tags: [tag],
          channels: [channel],
          listPrice: price === null ? null : money(price, fields.currency),
          minSpend: minSpend === null ? null : money(minSpend, fields.currency),
        }),
      ),
      {
        rateCard: entries.map(({ floor, margin, ...fields }, at) =>
          anEntry(`secret_entry_${at}`, {
            ...fields,
            floor: money(`${floor}${FLOOR_DIGITS}`, fields.currency),
            target: margin === null ? null : money(floor + margin, fields.currency),
          }),
        ),
        terms: discounts.map((percent, at) =>
          someTerms(`secret_terms_${at}`, { discountPercent: String(percent), hasNote: at === 1 }),
        ),
        exchangeRates: rates,
        playbook: aPlaybook({
          defaultPosture,
          doctrine: variant ? { variant } : null,
          priorities: ["secret priority"],
          blockedCategories: ["secret category"],
        }),
      },
    ),
  );

const wanted = fc.constantFrom("USD", "EUR", "CHF", "CHF", "JPY");
const filters = fc.oneof(
  fc.constant({}),
  fc
    .tuple(fc.constantFrom(3000, 40_000, 2_000_000), wanted)
    .map(([amount, code]) => budget(amount, amount, code)),
  fc.uniqueArray(wanted, { minLength: 1, maxLength: 2 }).map((codes) => ({ pricing_currencies: codes })),
);

const declaration: fc.Arbitrary<Declaration> = fc.record({
  posture: maybe(fc.constantFrom(...POSTURES)),
  priceAdjustmentBasisPoints: maybe(fc.integer({ min: -10_000, max: 3000 })),
  floorCpm: maybe(fc.tuple(dollars, currency).map(([amount, code]) => money(amount, code))),
  maxProducts: maybe(fc.integer({ min: 1, max: 8 })),
  requiredBundleIds: maybe(someIds),
  excludedBundleIds: maybe(someIds),
  draft: fc.constantFrom(undefined, undefined, undefined, true as const),
});

const refine = fc.oneof(
  fc.record({
    scope: fc.constant("proposal"),
    proposal_id: fc.constantFrom("plan_1", "plan_3"),
    action: fc.constantFrom("include", "omit", "finalize"),
  }),
  fc.record({
    scope: fc.constant("product"),
    product_id: fc.constantFrom(...IDS),
    action: fc.constantFrom("include", "omit", "more_like_this"),
  }),
  fc.record({
    scope: fc.constant("request"),
    ask: fc.constantFrom("More CTV", "No display", "A discount, please"),
  }),
);

export const scenario = fc.record({
  catalog,
  brief: fc.constantFrom(
    "Sports",
    "Golf on CTV and radio",
    "A food brand wants a media plan",
    "Brand awareness",
  ),
  filters,
  declaration: fc.option(declaration, { freq: 3, nil: undefined }),
  then: fc.record({ refine, filters, declaration: maybe(declaration) }),
});
export type Scenario = typeof scenario extends fc.Arbitrary<infer Value> ? Value : never;

export function firstPass({ brief, filters, declaration }: Scenario, from: Catalog): Answered {
  return answer(from, { brief, filters }, { buyer: KNOWN_BUYER, declaration });
}

/** The answer to the brief and, when that offers something, the answer to a refine of it. */
export function play(given: Scenario): Answered[] {
  const first = firstPass(given, given.catalog);
  if (first.lines.length === 0) return [first];
  const { refine, filters, declaration } = given.then;
  return [
    first,
    answer(
      given.catalog,
      { refine: [refine], filters },
      { buyer: KNOWN_BUYER, declaration, basePass: asBase(first) },
    ),
  ];
}
