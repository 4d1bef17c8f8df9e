import { expect, test } from "vitest";
import { PRICING_MODELS } from "@/lib/brief/vocabulary";
import { aBundle, aCatalog, anAudience, anEntry, someTerms, usd } from "@/lib/catalog/catalog.fixture";
import { expectValidAdcp } from "@/lib/testing/adcp-schemas";
import { answer, asBase, budget, KNOWN_BUYER, responseTo } from "./compose.fixture";

const SCHEMA = "media-buy/get-products-response";
const catalog = aCatalog(
  [aBundle("a", { minSpend: usd(500) }), aBundle("b", { channels: ["ctv"], listPrice: null })],
  {
    audiences: [anAudience("fans/1", "Sports fans")],
    terms: [someTerms("all", { discountPercent: "10" })],
  },
);

function reply(...args: Parameters<typeof answer>) {
  const response = responseTo(answer(...args));
  expectValidAdcp(SCHEMA, response);
  return response as { products: Record<string, unknown>[]; proposals: object[]; [field: string]: unknown };
}

test("the schema check can fail", () => {
  expect(() =>
    expectValidAdcp(SCHEMA, { status: "completed", cache_scope: "public", products: [{ name: "x" }] }),
  ).toThrow("Not a valid");
});

test.each(PRICING_MODELS)("a %s price is valid, fixed or at auction", (pricingModel) => {
  const both = aCatalog([
    aBundle("fixed", { pricingModel }),
    aBundle("auction", { pricingModel, auction: true }),
  ]);
  expect(reply(both, {}).products).toHaveLength(2);
});

test("an auction line's floor_price is its quote, not the rate card's floor", () => {
  const auction = aCatalog([aBundle("a", { auction: true })], {
    rateCard: [anEntry("e", { floor: usd(14) })],
  });
  expect(reply(auction, {}).products[0]?.pricing_options).toEqual([
    { pricing_option_id: "quote_a", pricing_model: "cpm", currency: "USD", floor_price: 20 },
  ]);
});

test("a proposal points at its quotes, and has a status only once committed", () => {
  const request = { brief: "Sports fans", filters: budget(5_000, 5_000) };
  const { products, proposals } = reply(catalog, request);
  expect(products).toMatchObject([
    { expires_at: "2027-02-24T12:00:00.000Z", included_signals: [{ name: "Sports fans" }] },
  ]);
  expect(proposals).toMatchObject([
    { allocations: [{ product_id: "a", allocation_percentage: 100, pricing_option_id: "quote_a" }] },
  ]);
  expect(proposals[0]).not.toHaveProperty("proposal_status");

  const refine = [{ scope: "proposal", proposal_id: "plan_1", action: "finalize" }];
  expect(reply(catalog, { refine }, { basePass: asBase(answer(catalog, request)) })).toMatchObject({
    proposals: [{ proposal_status: "committed" }],
    refinement_applied: [{ scope: "proposal", proposal_id: "plan_1", status: "applied" }],
  });
});

test("wholesale products have no relevance and no expiry", () => {
  expect(Object.keys(reply(catalog, {}).products[0]!)).not.toEqual(
    expect.arrayContaining([expect.stringMatching(/relevance|expires/)]),
  );
});

test("only a discounted answer to a request with an account is cached for that account", () => {
  const account = { account_id: "one" };
  const scopes = [
    reply(catalog, { account }, { buyer: KNOWN_BUYER }),
    reply(catalog, { account }),
    reply(catalog, {}, { buyer: KNOWN_BUYER }),
  ];
  expect(scopes.map((response) => response.cache_scope)).toEqual(["account", "public", "public"]);
});

test("an empty answer gives its reason, and counts only what the buyer's own filters excluded", () => {
  const extras = {
    property_list: { agent_url: "https://lists.example", list_id: "x" },
    catalog: { type: "product" },
  };
  expect(
    reply(catalog, { brief: "Sports", filters: { channels: ["radio"], countries: ["US"] }, ...extras }),
  ).toEqual({
    status: "completed",
    products: [],
    message: expect.stringContaining("channels"),
    filter_diagnostics: { semantics: "any", excluded_by: { channels: { count: 1 } } },
    property_list_applied: false,
    catalog_applied: false,
    cache_scope: "public",
  });
});

test("fields drops only what is optional", () => {
  const [product] = reply(catalog, { brief: "Sports", fields: ["name", "channels"] }).products;
  expect(product).toHaveProperty("channels");
  expect(product).not.toHaveProperty("brief_relevance");
});
