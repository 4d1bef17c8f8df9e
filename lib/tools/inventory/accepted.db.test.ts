import fc from "fast-check";
import { expect, test } from "vitest";
import { CHANNELS, EXCLUSIVITIES, PERFORMANCE_METRICS, PRICING_MODELS } from "@/lib/brief/vocabulary";
import * as choices from "@/lib/catalog/edit/choices";
import { FORMAT_IDS } from "@/lib/catalog/formats";
import { expectValidAdcp } from "@/lib/testing/adcp-schemas";
import { editableShop } from "./inventory.fixture";

/** Mostly what a seller would send, and now and then what nobody should. */
const mostly = (good, ...odd) => fc.oneof({ arbitrary: good, weight: 20 }, fc.constantFrom(...odd));
const oneOf = (values, ...odd) => mostly(fc.constantFrom(...values), "nonsense", ...odd);
const some = (item) => fc.array(item, { maxLength: 3 });
const record = (fields, ...requiredKeys) => fc.record(fields, { requiredKeys, noNullPrototype: true });

const text = mostly(
  fc.string({ unit: "grapheme", minLength: 1, maxLength: 12 }),
  "",
  " ",
  "__proto__",
  "a\nb",
);
const amount = oneOf(["0.0001", "1", "12.5", "999999999999", 18.25, null], "0", "-1", "1e3", "0.00001", 1e13);
const currency = oneOf(["USD", "eur", "JPY", "KWD"]);
const domain = oneOf(["paper.example", "https://News.Example/a?b", "bücher.example"], "a_b.example", "");
const day = oneOf(["2001-01-01", "2099-12-31", null], "0000-01-01", "2027-02-30");
const countries = some(oneOf(["US", "uk", "DE"], "ZZ"));

const bundle = record(
  {
    name: text,
    description: text,
    tags: some(text),
    channels: some(oneOf(CHANNELS)),
    formats: some(oneOf(FORMAT_IDS)),
    countries,
    regions: mostly(fc.constant([]), ["us-ny"]),
    metros: some(oneOf(["nielsen_dma:501"])),
    publisherDomain: domain,
    exclusivity: oneOf(EXCLUSIVITIES),
    auction: fc.boolean(),
    pricingModel: oneOf(PRICING_MODELS, "revenue_share"),
    pricingParameters: record({
      viewSeconds: oneOf([1, 30], 0, 1.5),
      demographic: text,
      eventType: oneOf(choices.EVENT_TYPES, "custom"),
      timeUnit: oneOf(choices.TIME_UNITS),
    }),
    currency,
    listPrice: amount,
    minSpend: oneOf(["0", "500", null], "0.001"),
    availableFrom: oneOf(["2001-01-01", null]),
    availableUntil: day,
    monthlyImpressions: oneOf([0, 1e12, null], -1, 2 ** 60),
    metrics: some(oneOf([...choices.METRICS, "spend"])),
    vendorMetrics: some(
      record({ vendor: domain, metricId: oneOf(["attention"], "Bad id") }, "vendor", "metricId"),
    ),
    performanceStandards: some(
      fc.record({
        metric: oneOf(PERFORMANCE_METRICS),
        threshold: oneOf([0, 0.7, 1], 70),
        vendor: domain,
        standard: fc.constantFrom("mrc", "groupm"),
      }),
    ),
    placementTypes: some(oneOf(choices.PLACEMENTS)),
    policies: some(text),
  },
  "name",
  "pricingModel",
  "listPrice",
);

const entry = record(
  {
    label: text,
    pricingModel: oneOf(PRICING_MODELS),
    currency,
    targetPrice: amount,
    floorPrice: oneOf(["0", "1", null]),
    ceilingPrice: amount,
    minSpend: amount,
    strength: oneOf(choices.STRENGTHS),
    hints: record({
      channels: some(oneOf(CHANNELS)),
      creativeTerms: some(oneOf(choices.CREATIVE_TERMS)),
      formatDimensions: some(oneOf(["300 × 250", { width: 728, height: 90 }])),
      countries,
      seasonality: some(oneOf(["q1", "dec", "May"])),
      placementTags: some(text),
    }),
  },
  "label",
  "targetPrice",
);
const audience = record({ name: text, phrases: some(text), countries }, "name");

test("whatever the inputs accept loads, and gives a valid wholesale reply", async () => {
  const accepted = new Set();
  const quoted = new Set();
  const batch = (arbitrary, count) => fc.array(arbitrary, { minLength: count, maxLength: count });
  await fc.assert(
    fc.asyncProperty(
      batch(bundle, 25),
      batch(entry, 6),
      batch(audience, 2),
      async (bundles, entries, audiences) => {
        const shop = await editableShop();
        const saves = { save_bundle: bundles, save_rate_card_entry: entries, save_audience: audiences };
        for (const [tool, inputs] of Object.entries(saves)) {
          for (const input of inputs) {
            const { error } = await shop.call("admin", tool, input);
            if (error) expect(error.code).toBe("VALIDATION_ERROR");
            else accepted.add(tool);
          }
        }
        const reply = await shop.getProducts({ buying_mode: "wholesale" });
        expectValidAdcp("media-buy/get-products-response", reply);
        for (const product of reply.products) quoted.add(product.pricing_options[0].pricing_model);
        expect((await shop.admin("list_bundles")).total).toBe(await shop.scope.db.bundle.count());
      },
    ),
    { seed: 20270102, numRuns: 12, endOnFailure: true },
  );
  expect(accepted.size).toBe(3);
  expect([...quoted].sort()).toEqual(PRICING_MODELS.toSorted());
});
