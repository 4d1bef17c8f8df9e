import { describe, expect, test } from "vitest";
import type { Bundle } from "@/lib/catalog/catalog";
import { aBundle, aCatalog, aPlaybook, usd } from "@/lib/catalog/catalog.fixture";
import { money } from "@/lib/money/money";
import { answer, budget, KNOWN_BUYER } from "./compose.fixture";

const vendor = { domain: "meter.example" };
const promise = (metric: "viewability" | "ivt", threshold: number, by = vendor.domain): Partial<Bundle> => ({
  performanceStandards: [{ metric, threshold, vendor: by, standard: "mrc" }],
});
const measured = (metricId: string) => ({ vendorMetrics: [{ vendor: vendor.domain, metricId }] });
const standard = (metric: string, threshold: number) => ({
  required_performance_standards: [{ metric, threshold, vendor }],
});

describe("hard filters", () => {
  test.each<[Record<string, unknown>, string, Partial<Bundle>, Partial<Bundle>]>([
    [{ channels: ["ctv", "olv"] }, "channel", { channels: ["ctv"] }, {}],
    [{ countries: ["GB", "FR"] }, "market", { countries: ["GB"] }, {}],
    [{ countries: ["GB"] }, "market", { countries: [] }, {}],
    [{ regions: ["US-NY"] }, "market", {}, { regions: ["US-CA"] }],
    [{ regions: ["US-NY"] }, "market", { regions: ["US-NY"] }, { countries: ["GB"] }],
    [
      { metros: [{ system: "nielsen_dma", code: "501" }] },
      "market",
      { metros: ["nielsen_dma:501"] },
      { metros: ["nielsen_dma:803"] },
    ],
    [
      { format_ids: [{ agent_url: "https://creative.adcontextprotocol.org", id: "native_standard" }] },
      "format",
      { formats: ["native_standard"] },
      {},
    ],
    [
      { video_placement_types: ["instream"] },
      "placement",
      { placementTypes: ["instream"] },
      { placementTypes: ["instream", "standalone"] },
    ],
    [{ audio_distribution_types: ["podcast"] }, "placement", { placementTypes: ["podcast"] }, {}],
    [{ delivery_type: "non_guaranteed" }, "delivery_type", { deliveryType: "non_guaranteed" }, {}],
    [{ is_fixed_price: true }, "price_type", {}, { auction: true }],
    [{ is_fixed_price: false }, "price_type", { auction: true }, {}],
    [{ exclusivity: "exclusive" }, "exclusivity", { exclusivity: "exclusive" }, { exclusivity: "category" }],
    [
      { start_date: "2027-04-01" },
      "flight",
      { availableFrom: "2027-04-01" },
      { availableFrom: "2027-04-02" },
    ],
    [
      { end_date: "2027-04-30" },
      "flight",
      { availableUntil: "2027-04-30" },
      { availableUntil: "2027-04-29" },
    ],
    [{}, "flight", { availableUntil: "2027-02-10" }, { availableUntil: "2027-02-09" }],
    [{ min_exposures: 1_000_000 }, "scale", {}, { monthlyImpressions: 999_999 }],
    [
      { min_exposures: 2e6, start_date: "2027-04-01", end_date: "2027-05-30" },
      "scale",
      {},
      { monthlyImpressions: null },
    ],
    [
      { required_metrics: ["impressions", "clicks", "reach"] },
      "metrics",
      { metrics: ["clicks", "reach"] },
      { metrics: ["clicks"] },
    ],
    [{ required_vendor_metrics: [{ vendor }] }, "metrics", measured("gaze"), {}],
    [
      { required_vendor_metrics: [{ vendor, metric_id: "gaze" }] },
      "metrics",
      measured("gaze"),
      measured("carbon"),
    ],
    [standard("viewability", 0.7), "standards", promise("viewability", 0.7), promise("viewability", 0.6)],
    [
      standard("viewability", 0.7),
      "standards",
      promise("viewability", 0.8),
      promise("viewability", 0.8, "other.example"),
    ],
    [standard("ivt", 0.05), "standards", promise("ivt", 0.02), promise("ivt", 0.1)],
    [{ pricing_currencies: ["GBP"] }, "currency", { currency: "GBP", listPrice: money(8, "GBP") }, {}],
    [{}, "paused", {}, { active: false }],
  ])("%j leaves a bundle out for %s", (filters, reason, passing, failing) => {
    const catalog = aCatalog([aBundle("in", passing), aBundle("out", failing)]);
    for (const request of [{ brief: "Sports", filters }, { filters }]) {
      const { ids, considered } = answer(catalog, request);
      expect(ids).toEqual(["in"]);
      expect(considered.leftOut).toEqual({ [reason]: 1 });
      expect(considered.nearestMisses).toMatchObject([{ bundleId: "out", reason }]);
    }
  });

  test("every required policy must be enforced", () => {
    const catalog = aCatalog([aBundle("in", { policies: ["a", "b"] }), aBundle("out", { policies: ["a"] })]);
    expect(answer(catalog, { brief: "Sports", required_policies: ["a", "b"] }).ids).toEqual(["in"]);
  });

  const catalog = aCatalog([aBundle("a")]);

  test("another agent's format is not ours, whatever its id", () => {
    const format_ids = [{ agent_url: "https://formats.example", id: "display_300x250_image" }];
    expect(answer(catalog, { filters: { format_ids } }).ids).toEqual([]);
  });

  test.each(
    Object.entries({
      signal_targeting: [{ signal_ref: { scope: "product", signal_id: "x" } }],
      trusted_match: {},
      required_axe_integrations: ["https://axe.example"],
      required_features: { catalog_management: true },
      required_geo_targeting: [{ level: "postal_area" }],
      postal_areas: [{ country: "US", system: "zip", values: ["10001"] }],
      geo_proximity: [{ lat: 0, lng: 0 }],
      keywords: [{ keyword: "boots" }],
    }),
  )("%s is never treated as met", (name, value) => {
    const { disposition, considered, filterEffects } = answer(catalog, {
      brief: "Sports",
      filters: { [name]: value },
    });
    expect([disposition, considered.leftOut]).toEqual(["no_match", { unsupported: 1 }]);
    expect(filterEffects).toMatchObject({ [name]: { count: 1 } });
  });

  test("a filter that demands nothing excludes nothing, and an unknown one is reported", () => {
    const filters = {
      required_features: { catalog_management: false },
      standard_formats_only: true,
      moon_phase: "full",
    };
    const { ids, filterEffects } = answer(catalog, { brief: "Sports", filters });
    expect(ids).toEqual(["a"]);
    expect(filterEffects).toEqual({
      moon_phase: { count: 0, notes: expect.stringContaining("did not apply") },
    });
  });

  test("a bundle's last day ends in the storefront's time zone", () => {
    const ending = aCatalog([aBundle("a", { availableUntil: "2027-02-10" })]);
    const inNewYork = { ...ending, storefront: { ...ending.storefront, timeZone: "America/New_York" } };
    const now = new Date("2027-02-11T02:00:00Z");
    expect([answer(ending, {}, { now }).ids, answer(inNewYork, {}, { now }).ids]).toEqual([[], ["a"]]);
  });
});

describe("money", () => {
  const catalog = aCatalog([aBundle("a", { minSpend: usd(1_000) }), aBundle("b", { minSpend: usd(10_000) })]);

  test("F4: a product whose minimum spend is above the budget is not offered", () => {
    const { shares, considered } = answer(catalog, { brief: "Sports", filters: budget(2_000, 4_000) });
    expect(shares).toEqual({ a: 100 });
    expect(considered.nearestMisses).toMatchObject([
      { bundleId: "b", reason: "min_spend", detail: "Minimum spend USD 10,000" },
    ]);
  });

  test("a budget is not compared with a minimum spend in another currency", () => {
    expect(answer(catalog, { brief: "Sports", filters: budget(500, 500, "KWD") }).ids).toEqual(["a", "b"]);
  });

  test("F15: a product with no price is left out, and the seller sees why", () => {
    const { ids, considered } = answer(
      aCatalog([aBundle("a"), aBundle("b", { listPrice: null }), aBundle("c")]),
      { brief: "Sports" },
    );
    expect(ids).toEqual(["a", "c"]);
    expect(considered).toMatchObject({
      total: 3,
      leftOut: { no_price: 1 },
      nearestMisses: [{ bundleId: "b", reason: "no_price" }],
    });
  });
});

describe("declines", () => {
  const playbook = aPlaybook({
    minimumBudgets: [usd(5_000)],
    blockedCategories: ["Gambling"],
    blockedAdvertisers: ["bad.example"],
  });
  const catalog = aCatalog([aBundle("a")], { playbook });

  test("F16: a small budget is declined without the figure, and audio from a display seller is an empty success", () => {
    const small = answer(catalog, { brief: "Sports", filters: budget(500, 500) });
    expect(small).toMatchObject({ disposition: "declined", lines: [], fedBy: [{ label: "Playbook v3" }] });
    expect(small.reason).toMatch(/^\D+minimum\D+$/);
    expect(small.considered).toMatchObject({
      leftOut: { declined: 1 },
      declinedBecause: expect.stringContaining("USD 5,000"),
    });
    expect(answer(catalog, { brief: "Audio for sports fans" })).toMatchObject({
      disposition: "no_match",
      reason: "Nothing that we sell is in the channels that you asked for. We sell display.",
    });
  });

  test.each([budget(500, 5_000), budget(500, undefined), budget(500, 500, "GBP")])(
    "%j is not under the minimum",
    (filters) => {
      expect(answer(catalog, { brief: "Sports", filters }).disposition).toBe("offer");
    },
  );

  test.each([
    [{ domain: "bad.example" }, "declined"],
    [{ domain: "shop.bad.example" }, "declined"],
    [{ domain: "notbad.example" }, "offer"],
    [{ domain: "a.example", industries: ["retail", "gambling_betting.casino"] }, "declined"],
  ])("the brand %j gets %s", (brand, disposition) => {
    expect(answer(catalog, { brief: "Sports, and nowhere near gambling", brand }).disposition).toBe(
      disposition,
    );
  });

  test("a sector that a person set is blocked even when the brief states another", () => {
    const brand = { domain: "brand.example", industries: ["games"] };
    const known = { ...catalog, sectors: new Map([["brand.example", "Online gambling"]]) };
    expect(answer(known, { brand }, { buyer: KNOWN_BUYER }).disposition).toBe("declined");
  });

  test("a person's pass is given in their words", () => {
    const passed = answer(catalog, { brief: "Sports" }, { declaration: { passReason: "Sold out." } });
    expect(passed).toMatchObject({ disposition: "declined", reason: "Sold out.", fedBy: [] });
  });
});

test("the 20 nearest misses are the most relevant ones", () => {
  const others = Array.from({ length: 30 }, (_, index) => aBundle(`food_${index}`, { tags: ["food"] }));
  const { considered } = answer(aCatalog([...others, aBundle("near", { listPrice: null }), aBundle("on")]), {
    brief: "Sports",
  });
  expect(considered.leftOut).toEqual({ no_price: 1, not_relevant: 30 });
  expect(considered.nearestMisses).toHaveLength(20);
  expect(considered.nearestMisses[0]?.bundleId).toBe("near");
});
