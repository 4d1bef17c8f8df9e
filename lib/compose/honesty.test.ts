import { describe, expect, test } from "vitest";
import { enteredBrief, toBrief } from "@/lib/brief/entered-brief";
import { aBundle, aCatalog, anAudience, anEntry, aPlaybook, aRate, usd } from "@/lib/catalog/catalog.fixture";
import { answer, asBase, budget } from "./compose.fixture";
import { anItem } from "./pitch/pitch.fixture";
import { pitchText } from "./pitch/stored";

const audiences = [
  anAudience("fans", "Sports fans", { phrases: ["football fans"] }),
  anAudience("parents", "Parents"),
  anAudience("young", "Adults 18-34"),
];
const catalog = aCatalog(
  [aBundle("business", { tags: ["business"] }), aBundle("sports", { metrics: ["viewability"] })],
  { audiences, exchangeRates: [aRate("EUR", "0.9")] },
);
const targeted = ({ lines }) => [...new Set(lines.flatMap((line) => line.audience?.id ?? []))];
const gaps = ({ bidDecision }) => bidDecision.gaps.map(({ words }) => words);
const flight = (start_date, end_date) => ({ start_date, end_date });
const refine = (from, first, ask, filters = {}) =>
  answer(from, { refine: [{ scope: "request", ask }], filters }, { basePass: asBase(first) });

describe("a refusal", () => {
  test.each([
    "Do not target sports fans.",
    "Don't target sports fans.",
    "Never target sports fans.",
    "We do not want to reach sports fans.",
    "Do not target parents, sports fans or adults 18-34.",
    "Avoid targeting young parents and sports fans.",
    "No adults 18-34.",
    "Sports fans should not be targeted.",
    "Sports must be excluded.",
    "Sports, news and politics are to be avoided.",
    "Sports content is not suitable.",
    "Sports isn't appropriate.",
    "Excluded: sports.",
  ])("%j is neither offered nor targeted", (words) => {
    const answered = answer(catalog, { brief: `Business news display in the US. ${words}` });
    expect([answered.ids, targeted(answered)]).toEqual([["business"], []]);
  });

  test.each([
    "Don't forget sports fans.",
    "We cannot reach sports fans elsewhere.",
    "Do not target parents, target sports fans.",
    "Sports fans must not be excluded.",
  ])("%j is none", (words) => {
    expect(targeted(answer(catalog, { brief: `Business display. ${words}` }))).toEqual(["fans"]);
  });

  test("of people leaves the content that the brief asks for, and is played back", () => {
    const answered = answer(catalog, { brief: "Sports display, no outdoor. Do not target sports fans." });
    expect([answered.ids, targeted(answered)]).toEqual([["sports"], []]);
    expect(pitchText(answered.pitch)).toContain(
      "You asked us to leave out outdoor content, and not to target our “Sports fans” audience.",
    );
  });

  test.each([
    "Remove the sports fans audience targeting",
    "Please stop targeting football fans",
    "Drop the audience targeting",
  ])("%j takes the audience off and keeps the line", (ask) => {
    const first = answer(catalog, { brief: "Display for sports fans" });
    const refined = refine(catalog, first, ask);
    expect([targeted(first), targeted(refined), refined.ids]).toEqual([["fans"], [], ["sports"]]);
    expect(refined.refinements[0].status).toBe("applied");
  });
});

describe("a refine", () => {
  const first = answer(catalog, { brief: "Sports display", filters: budget(50_000, 50_000) });

  test.each([
    ["USD", "14.00"],
    ["EUR", "12.60"],
  ])("requotes a line in %s that a raised hard floor has overtaken", (currency, amount) => {
    const basePass = asBase(answer(catalog, { brief: "Sports", filters: budget(900, 900, currency) }));
    const rateCard = [anEntry("hard", { target: usd(14), floor: usd(12), strength: "hard_floor" })];
    const send = (action) =>
      answer(
        { ...catalog, rateCard },
        { refine: [{ scope: "proposal", proposal_id: "plan_1", action }] },
        { basePass },
      );
    expect(send("include").lines[0].price).toMatchObject({ amount, currency });
    expect(send("include").refinements[0].notes).toMatch(/^Requoted .* no longer offer the earlier price/);
    expect(send("finalize")).toMatchObject({ plans: [], refinements: [{ status: "unable" }] });
  });

  test("says that a deleted product has gone", () => {
    const { refinements } = refine(aCatalog([aBundle("golf")]), first, "More sports");
    expect(refinements[0].notes).toContain(
      "Bundle SPORTS0 is no longer on sale. New in this answer: Bundle GOLF0.",
    );
  });

  test.each([
    ["Cut the budget to $20,000", budget(20_000, 20_000), "applied"],
    ["Move the flight to June", flight("2027-06-01", "2027-06-30"), "applied"],
    ["in euros please", budget(50_000, 50_000, "EUR"), "applied"],
    ["Switch to euros", { pricing_currencies: ["EUR"] }, "applied"],
    ["Cut the budget to $20,000 and the CPM to $5", budget(20_000, 20_000), "partial"],
    ["Jazz it up", budget(20_000, 20_000), "partial"],
    ["in yen please", budget(50_000, 50_000, "JPY"), "unable"],
    ["Cut the budget to $20,000", {}, "unable"],
  ])("%j with %j is %s", (ask, filters, status) => {
    expect(refine(catalog, first, ask, filters).refinements[0].status).toBe(status);
  });

  test.each([null, usd(20_000)])("for more video cuts no video line, with minimums of %j", (minSpend) => {
    const lines = [
      aBundle("tv", { channels: ["ctv"] }),
      aBundle("web", { channels: ["olv"] }),
      aBundle("ban"),
    ];
    const brief = { brief: "Sports CTV, online video and display", filters: budget(90_000, 90_000) };
    const before = answer(aCatalog(lines), brief);
    const more = ["tv2", "tv3"].map((id) => aBundle(id, { channels: ["ctv"], minSpend }));
    const { shares, refinements } = refine(aCatalog([...lines, ...more]), before, "More video");
    expect(shares.web).toBeGreaterThanOrEqual(before.shares.web);
    expect(shares.tv).toBeGreaterThanOrEqual(before.shares.tv);
    expect(shares.ban).toBeLessThan(before.shares.ban);
    expect(refinements[0].status).toBe("applied");
  });
});

describe("delivery", () => {
  const strict = { ...catalog, playbook: aPlaybook({ doctrine: { variant: "premium_scarcity_house" } }) };
  const planned = (amount, dates) =>
    answer(strict, { brief: "Sports", filters: { ...budget(amount, amount), ...dates } });
  const week = flight("2027-03-01", "2027-03-07");

  test("is not guaranteed past what the flight holds", () => {
    const answered = planned(5_000_000, week);
    expect(gaps(answered)).toEqual([expect.stringMatching(/230,000 impressions .* about USD 2,200,/)]);
    expect(answered.plans[0].budgetGuidance.recommended).toBe("1900.00");
    expect(pitchText(answered.pitch)).toContain("Delivery is not guaranteed at this budget.");
  });

  test("is guaranteed up to it", () => {
    expect(gaps(planned(2_200, week))).toEqual([]);
    expect(pitchText(planned(2_200, week).pitch)).toContain("Delivery is guaranteed.");
  });

  test("is not promised for a flight that is over", () => {
    const answered = planned(2_000, flight("2025-03-01", "2025-03-31"));
    expect([answered.ids, gaps(answered)]).toEqual([["sports"], [expect.stringContaining("new dates")]]);
    expect(pitchText(answered.pitch)).not.toMatch(/guaranteed|confirm/);
  });
});

describe("the counter", () => {
  const above = ["Our price is above the USD 8.00 CPM that you asked for."];
  const lift = "Brand lift is not among what this line reports.";

  test.each([
    ["Our maximum CPM is $8 and we require a brand lift study.", [...above, lift]],
    ["CPM must not exceed USD 8.", above],
    ["We aim for a $6-8 CPM.", above],
    ["Target CPM: 8", above],
    ["Max CPM €8,50", ["Our prices are in USD, so we have not compared them with your EUR 8.50 CPM."]],
    ["Our maximum CPM is $15, with viewability reporting.", []],
    ["Last year we paid a $5 CPM. No brand lift study.", []],
    ["Priced by CPM, 3 months. Brand lift is not required.", []],
  ])("to %j is %j, at the same price", (words, expected) => {
    const answered = answer(catalog, { brief: `Sports display. ${words}` });
    expect([gaps(answered), answered.lines[0].price.amount]).toEqual([expected, "10.00"]);
  });

  test.each([
    [{ measurementRequirements: ["brand_lift"] }, [lift]],
    [{ measurement_requirements: ["viewability", "brand_lift"] }, [lift]],
    [{ formatKinds: ["image"], mustInclude: ["Sports display", "Sports fans"] }, []],
    [{ format_kinds: ["video_vast"] }, ["We have not been able to include a VAST video placement."]],
    [{ mustInclude: ["free makegoods"] }, ["We cannot confirm that this includes “free makegoods”."]],
  ])("to the constraints %j is %j", (constraints, expected) => {
    const brief = toBrief(enteredBrief.parse({ brief: "Sports display", constraints }), {});
    expect(gaps(answer(catalog, brief))).toEqual(expected);
  });

  test("is not needed when a line has the kind of format", () => {
    const both = aCatalog([aBundle("a"), aBundle("b", { formats: ["display_html"] })]);
    const constraints = { formatKinds: ["html5"], productCount: 1 };
    expect(answer(both, toBrief(enteredBrief.parse({ brief: "Sports", constraints }), {})).ids).toEqual([
      "b",
    ]);
  });
});

describe("the pitch", () => {
  test("uses the buyer's word for their subject", () => {
    const general = aCatalog([aBundle("a", { tags: ["run of network"] })]);
    const text = pitchText(answer(general, { brief: "Display for a sailing club" }).pitch);
    expect(text).toContain("about sailing");
    expect(text).not.toContain("boating");
  });

  test("names the pricing model once", () => {
    const mixed = aCatalog([aBundle("a"), aBundle("b"), aBundle("c", { pricingModel: "cpc" })]);
    const { pitch } = answer(mixed, { brief: "Sports", filters: budget(900, 900) });
    expect(pitch.valueCase[0].text).toBe("Bundle A0 and Bundle B0 are priced at USD 10.00 CPM.");
    expect(pitch.valueCase[1].text).toMatch(/^Bundle C0 is USD 10.00 /);
  });

  test("takes the subject of the inventory asked for as no passing mention", () => {
    const marketing = [anItem("point", { subjects: ["sports"] })];
    const { pitch } = answer({ ...catalog, marketing }, { brief: "Sports display for marathon runners" });
    expect(pitchText(pitch)).toContain("Words of point.");
  });
});
