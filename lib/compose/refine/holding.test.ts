import { describe, expect, test } from "vitest";
import { aBundle, aCatalog, anAudience, anEntry, someTerms, usd } from "@/lib/catalog/catalog.fixture";
import { answer, asBase, budget, KNOWN_BUYER, type Answered } from "../compose.fixture";

const rateCard = [
  anEntry("base", { target: usd(17) }),
  anEntry("b2b", { target: usd(26), hints: { signalTags: ["b2b"] } }),
  anEntry("q4", { target: usd(48), hints: { seasonality: ["Q4"] } }),
];
const catalog = aCatalog([aBundle("a", { minSpend: usd(5_000), countries: ["US", "CA"] })], {
  rateCard,
  audiences: [anAudience("bosses", "Executives", { tags: ["b2b"] })],
});
const flight = (from: string, to?: string) => ({ start_date: `2027-${from}`, end_date: to && `2027-${to}` });
const filters = { ...budget(50_000, 50_000), ...flight("03-01", "03-31"), countries: ["US"] };
const basePass = asBase(answer(catalog, { brief: "Sports", filters }));
const plan = (more = {}) => ({ scope: "proposal", proposal_id: "plan_1", ...more });
const amountOf = ({ lines }: Answered) => lines[0]?.price.amount;

describe("a refine", () => {
  test.each([
    [{ refine: [plan({ ask: "Target executives" })] }, "26.00"],
    [{ refine: [plan()], filters: flight("11-01", "11-30") }, "48.00"],
  ])("%j is requoted at %s, and says so", (request, amount) => {
    const answered = answer(catalog, request, { basePass });
    expect(amountOf(answered)).toBe(amount);
    expect(answered.refinements[0]?.notes).toContain("Requoted");
    expect(answered.lines[0]?.fedBy.map((chip) => chip.ingredientId)).not.toContain("base");
  });

  test("holds its price through new figures and a move within the season", () => {
    const edited = { ...catalog, rateCard: [anEntry("base", { target: usd(30), floor: usd(25) })] };
    const answered = answer(edited, { refine: [plan()], filters: flight("04-01", "04-30") }, { basePass });
    expect([amountOf(answered), answered.refinements]).toEqual(["17.00", [{ status: "applied" }]]);
  });

  test("does not take one market's discount to another", () => {
    const withTerms = { ...catalog, terms: [someTerms("t", { discountPercent: "10", countries: ["US"] })] };
    const first = answer(withTerms, { brief: "Sports", filters }, { buyer: KNOWN_BUYER });
    const request = { refine: [plan()], filters: { countries: ["CA"] } };
    const moved = answer(withTerms, request, { buyer: KNOWN_BUYER, basePass: asBase(first) });
    expect([first, moved].map(amountOf)).toEqual(["15.30", "17.00"]);
  });

  test("forgets old words, and keeps the filters and the audience that came with them", () => {
    let base = basePass;
    let last = answer(
      catalog,
      { refine: [plan({ ask: "Executives, no podcasts" })], filters: budget(9_000, 9_000) },
      { basePass },
    );
    for (let turn = 0; turn < 12; turn += 1) {
      base = asBase(last, base);
      last = answer(catalog, { refine: [plan({ ask: "More sports" })] }, { basePass: base });
    }
    expect([amountOf(last), last.plans[0]?.budgetGuidance?.recommended]).toEqual(["26.00", "9000.00"]);
    const wider = { ...catalog, bundles: [...catalog.bundles, aBundle("show", { channels: ["podcast"] })] };
    expect(answer(wider, { refine: [plan({ ask: "More sports" })] }, { basePass: base }).ids).toContain(
      "show",
    );
  });

  test("answers for a proposal of another exchange", () => {
    const refine = [plan(), plan({ proposal_id: "other" }), plan({ proposal_id: "third", action: "omit" })];
    expect(answer(catalog, { refine }, { basePass }).refinements.slice(1)).toEqual([
      { status: "unable", notes: expect.stringContaining("One request refines one proposal") },
      { status: "applied" },
    ]);
  });
});

test.each([
  ["09-30", "12-15", "48.00"],
  ["09-30", undefined, "48.00"],
  ["08-01", "10-02", "17.00"],
])("a flight from %s to %s costs %s", (from, to, amount) => {
  expect(amountOf(answer(catalog, { brief: "Sports", filters: flight(from, to) }))).toBe(amount);
});

describe("finalize", () => {
  const refine = [plan({ action: "finalize" })];

  test.each([
    budget(2_000, 2_000),
    budget(undefined, 2_000),
    budget(10_000, 10_000),
    budget(50_000, 50_000, "EUR"),
    { countries: ["GB"] },
    { channels: ["ctv"] },
    { pricing_currencies: ["EUR"] },
    flight("11-01", "11-30"),
  ])("commits nothing against %j", (against) => {
    expect(answer(catalog, { refine, filters: against }, { basePass })).toMatchObject({
      lines: [],
      plans: [],
      refinements: [{ status: "unable" }],
    });
  });

  test("commits under the filters that it was planned for", () => {
    expect(answer(catalog, { refine, filters }, { basePass }).plans).toMatchObject([{ committed: true }]);
  });

  test("adds no audience that its ask names", () => {
    const { lines } = answer(
      catalog,
      { refine: [plan({ action: "finalize", ask: "Executives" })] },
      { basePass },
    );
    expect(lines.map((line) => line.audience)).toEqual([undefined]);
  });

  test("of a replaced proposal commits the latest plan, and says so", () => {
    const later = { ...basePass, proposalIds: ["plan_1", "plan_2"], latestProposalIds: ["plan_2"] };
    expect(answer(catalog, { refine }, { basePass: later })).toMatchObject({
      plans: [{ committed: true }],
      refinements: [{ status: "partial", notes: expect.stringContaining("latest plan was committed") }],
    });
  });
});
