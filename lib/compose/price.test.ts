import { describe, expect, test } from "vitest";
import type { Catalog } from "@/lib/catalog/catalog";
import {
  aBundle,
  aCatalog,
  anAudience,
  anEntry,
  aPlaybook,
  someTerms,
  usd,
} from "@/lib/catalog/catalog.fixture";
import type { RateHints } from "@/lib/catalog/records";
import { money } from "@/lib/money/money";
import { answer, budget, KNOWN_BUYER } from "./compose.fixture";

function quote(fields: Partial<Catalog>, request: Record<string, unknown> = {}, buyer = KNOWN_BUYER) {
  const answered = answer(aCatalog([aBundle("a")], fields), { brief: "Sports", ...request }, { buyer });
  const { price, fedBy } = answered.lines[0]!;
  const chips = [...fedBy, ...answered.fedBy].map((chip) => chip.ingredientId);
  return { ...price, chips, accountPriced: answered.accountPriced };
}

describe("the rate card", () => {
  test("with no entry for its model and currency, a bundle keeps its list price", () => {
    const rateCard = [
      anEntry("clicks", { pricingModel: "cpc" }),
      anEntry("pounds", { target: money(7, "GBP") }),
    ];
    expect(quote({ rateCard })).toMatchObject({ amount: "10.00", currency: "USD", chips: ["a"] });
  });

  test("the entry with the most hints wins, and one that names the bundle beats them all", () => {
    const rateCard = [
      anEntry("any"),
      anEntry("two", { target: usd(22), hints: { channels: ["display"], placementTags: ["Sports"] } }),
      anEntry("one", { target: usd(21), hints: { channels: ["display"] } }),
    ];
    expect(quote({ rateCard: rateCard.slice(0, 1) })).toMatchObject({ amount: "20.00", chips: ["a", "any"] });
    expect(quote({ rateCard })).toMatchObject({ amount: "22.00", chips: ["a", "two"] });
    const named = anEntry("named", { target: usd(15), hints: { bundleIds: ["a"] } });
    expect(quote({ rateCard: [...rateCard, named] }).amount).toBe("15.00");
  });

  test.each<[RateHints, RateHints]>([
    [{ channels: ["ctv", "display"] }, { channels: ["ctv"] }],
    [{ creativeTerms: ["300x250"] }, { creativeTerms: ["native"] }],
    [{ publisherDomains: ["paper.example"] }, { publisherDomains: ["other.example"] }],
    [{ placementTags: ["guaranteed"] }, { placementTags: ["premium"] }],
    [{ countries: ["US", "CA"] }, { countries: ["GB"] }],
    [{ advertiserVerticals: ["Automotive"] }, { advertiserVerticals: ["retail"] }],
    [{ seasonality: ["Q4"] }, { seasonality: ["February"] }],
    [{ signalTags: ["b2b"] }, { signalTags: ["in-market"] }],
  ])("%j matches where %j does not", (hit, miss) => {
    const audiences = [anAudience("bosses", "Business leaders", { tags: ["b2b"] })];
    const request = { brief: "Sports for business leaders", filters: { start_date: "2027-11-01" } };
    const amountWith = (hints: RateHints) =>
      quote({ audiences, rateCard: [anEntry("e", { hints })] }, request, {
        ...KNOWN_BUYER,
        sector: "automotive",
      }).amount;
    expect([amountWith(hit), amountWith(miss)]).toEqual(["20.00", "10.00"]);
  });

  test("a country's rate applies to a wider bundle only when the brief keeps to that country", () => {
    const fields = {
      bundles: [aBundle("a", { countries: ["US", "GB"] })],
      rateCard: [anEntry("uk", { hints: { countries: ["GB"] } })],
    };
    expect([quote(fields).amount, quote(fields, { filters: { countries: ["GB"] } }).amount]).toEqual([
      "10.00",
      "20.00",
    ]);
  });

  test("an entry with only a floor keeps the list price, within its bounds", () => {
    const bounded = (floor: number, ceiling: number) =>
      quote({ rateCard: [anEntry("e", { target: null, floor: usd(floor), ceiling: usd(ceiling) })] }).amount;
    expect([bounded(5, 50), bounded(12, 50), bounded(5, 8)]).toEqual(["10.00", "12.00", "8.00"]);
  });

  test("a hard floor binds a line that a more specific entry prices", () => {
    const rateCard = [
      anEntry("floor", { floor: usd(16), strength: "hard_floor" }),
      anEntry("named", { target: usd(12), hints: { bundleIds: ["a"] } }),
    ];
    expect(quote({ rateCard })).toMatchObject({ amount: "16.00", chips: ["a", "named", "floor"] });
  });

  test("a price in the buyer's words changes nothing", () => {
    expect(quote({}, { brief: "Sports at a $4 CPM" }).amount).toBe("10.00");
  });

  test("a flat fee is its own minimum spend", () => {
    const bundles = [aBundle("a", { pricingModel: "flat_rate", listPrice: usd(9_000), minSpend: usd(100) })];
    expect(quote({ bundles }).minSpend).toBe("9000.00");
    expect(
      answer(aCatalog(bundles), { brief: "Sports", filters: budget(5_000, 5_000) }).considered.leftOut,
    ).toEqual({ min_spend: 1 });
  });
});

describe("buyer terms", () => {
  const terms = [
    someTerms("agency", { operator: "agency.example", discountPercent: "8" }),
    someTerms("brand", { brand: "brand.example", discountPercent: "12.5" }),
    someTerms("other_pair", { brand: "brand.example", operator: "other.example", discountPercent: "50" }),
    someTerms("elsewhere", { discountPercent: "40", countries: ["DE"] }),
    someTerms("empty"),
  ];

  test("the largest matching discount applies, and only it is noted", () => {
    expect(quote({ terms, playbook: aPlaybook() })).toMatchObject({
      amount: "8.75",
      chips: ["a", "3", "brand"],
      accountPriced: true,
    });
  });

  test("a discount is held at the floor", () => {
    expect(quote({ terms, rateCard: [anEntry("e", { floor: usd(19) })] }).amount).toBe("19.00");
  });

  test("a buyer who is only declared gets public prices", () => {
    expect(quote({ terms }, {}, { ...KNOWN_BUYER, verified: false })).toMatchObject({
      amount: "10.00",
      chips: ["a"],
      accountPriced: false,
    });
  });

  test("a note alone applies, and leaves the price public", () => {
    expect(quote({ terms: [someTerms("note", { hasNote: true })] })).toMatchObject({
      chips: ["a", "note"],
      accountPriced: false,
    });
  });
});

describe("currency", () => {
  const fields = {
    bundles: [aBundle("a", { minSpend: usd(1_000) })],
    rateCard: [anEntry("pounds", { target: money(7, "GBP"), minSpend: money(600, "GBP") })],
  };
  const dollars = { amount: "10.00", currency: "USD", minSpend: "1000.00" };
  const pounds = { amount: "7.00", currency: "GBP", minSpend: "600.00" };

  test.each([
    [{}, dollars],
    [budget(9_000, 9_000, "GBP"), pounds],
    [budget(9_000, 9_000, "EUR"), dollars],
    [{ pricing_currencies: ["EUR", "GBP"] }, pounds],
    [{ pricing_currencies: ["GBP", "USD"] }, dollars],
    [{ ...budget(9_000, 9_000, "GBP"), pricing_currencies: ["USD"] }, dollars],
  ])("%j is quoted %j", (filters, price) => {
    expect(quote(fields, { filters })).toMatchObject(price);
  });
});
