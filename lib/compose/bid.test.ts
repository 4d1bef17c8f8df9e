import { expect, test } from "vitest";
import {
  aBundle,
  aCatalog,
  anAudience,
  anEntry,
  aPlaybook,
  someTerms,
  usd,
} from "@/lib/catalog/catalog.fixture";
import { answer, asBase, budget, KNOWN_BUYER } from "./compose.fixture";

const catalog = aCatalog(
  [
    aBundle("golf", { tags: ["golf"], minSpend: usd(5000), availableUntil: "2027-06-30" }),
    aBundle("network", { tags: ["run of network"] }),
  ],
  { audiences: [anAudience("owners", "Homeowners", { channels: ["ctv"] })] },
);
const under = (doctrine, fields = {}) => ({ ...catalog, playbook: aPlaybook({ doctrine }), ...fields });
const thresholds = (given) => ({
  thresholds: { minimumCategoryFit: 0, counterAppetite: 1, floorPosture: "hold_floor", ...given },
});

test.each([
  ["Golf on display in the US", budget(9000, 9000), []],
  ["Golf on display and radio", {}, ["channel radio"]],
  ["Golf", { countries: ["US", "FR"] }, ["market France"]],
  ["Golf, native", {}, ["format native"]],
  ["Golf", budget(9000, 9000, "JPY"), ["currency JPY"]],
  ["Golf for homeowners", {}, ["audience Homeowners"]],
  ["Display for a perfume", {}, ["subject beauty"]],
  ["Golf", { start_date: "2027-08-01" }, ["subject sports", "flight 2027-08-01"]],
  ["Golf", budget(2000, 2000), ["subject sports", "budget USD 2,000"]],
  ["Golf", budget(2000, undefined), ["budget USD 2,000"]],
])("%j with %j has the gaps %j", (brief, filters, gaps) => {
  const { bidDecision } = answer(catalog, { brief, filters });
  expect(bidDecision.gaps.map(({ kind, asked }) => `${kind} ${asked}`)).toEqual(gaps);
  expect(bidDecision.disposition).toBe(gaps.length > 0 ? "counter_pitch" : "pitch");
});

test("an empty answer has only the gap that caused it", () => {
  const { bidDecision } = answer(catalog, { brief: "Golf on radio in the US", filters: budget(9000, 9000) });
  expect(bidDecision).toMatchObject({ disposition: "pass", gaps: [{ kind: "channel", asked: "radio" }] });
});

test.each([
  [null, "counter_pitch", "counter_pitch"],
  [{ variant: "volume_partner" }, "counter_pitch", "counter_pitch"],
  [{ variant: "consultative" }, "counter_pitch", "counter_pitch"],
  [{ variant: "premium_scarcity_house" }, "pass", "pass"],
  [thresholds({ minimumCategoryFit: 0.5 }), "pass", "counter_pitch"],
  [thresholds({ counterAppetite: 0.4 }), "counter_pitch", "pass"],
])("under %j a poor fit is a %s, and a half-met brief a %s", (doctrine, poorFit, halfMet) => {
  const decide = (brief) => answer(under(doctrine), { brief }).bidDecision.disposition;
  expect(["Display for a perfume", "Golf on display and radio", "Golf"].map(decide)).toEqual([
    poorFit,
    halfMet,
    "pitch",
  ]);
});

test("a pass tells the seller the rule and the buyer only the gap, and never ends a refine", () => {
  const strict = under({ variant: "premium_scarcity_house" });
  const passed = answer(strict, { brief: "Golf on display and radio" });
  expect(passed).toMatchObject({ disposition: "declined", lines: [] });
  expect(passed.considered.declinedBecause).toContain("1 of the brief’s 2 asks");
  expect(passed.reason).toBe(
    "We are not the right fit for this brief. We have not been able to include radio.",
  );
  const basePass = asBase(answer(strict, { brief: "Golf on display" }));
  expect(answer(strict, { refine: [{ scope: "request", ask: "Add radio" }] }, { basePass }).ids).toEqual([
    "golf",
  ]);
});

test.each([
  ["hold_floor", "default", "18.00"],
  ["flex_floor", "default", "10.00"],
  ["flex_floor", "hard_floor", "18.00"],
])("with %s, half off a %s entry is %s", (floorPosture, strength, amount) => {
  const fields = {
    rateCard: [anEntry("rate", { floor: usd(18), strength })],
    terms: [someTerms("half", { discountPercent: "50" })],
  };
  const { lines } = answer(
    under(thresholds({ floorPosture }), fields),
    { brief: "Golf" },
    { buyer: KNOWN_BUYER },
  );
  expect(lines[0].price.amount).toBe(amount);
});
