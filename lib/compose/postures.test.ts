import { describe, expect, test } from "vitest";
import { aBundle, aCatalog, anEntry, aPlaybook, someTerms, usd } from "@/lib/catalog/catalog.fixture";
import { answer, asBase, budget, KNOWN_BUYER } from "./compose.fixture";
import { overrides, toDeclaration } from "./declaration";
import { POSTURES } from "./postures";

const catalog = aCatalog(
  [
    aBundle("cheap", { listPrice: usd(6) }),
    aBundle("cooking", { tags: ["food"], listPrice: usd(2) }),
    aBundle("dear", { listPrice: usd(30), monthlyImpressions: 9e9 }),
    aBundle("flagship", { listPrice: usd(25), premium: true, monthlyImpressions: 10 }),
    aBundle("middle", { listPrice: usd(12) }),
    aBundle("network", { tags: ["run of network"], listPrice: usd(4) }),
  ],
  {
    rateCard: [
      anEntry("rate", {
        target: usd(15),
        floor: usd(13),
        strength: "hard_floor",
        hints: { bundleIds: ["middle"] },
      }),
    ],
    terms: [someTerms("terms", { discountPercent: "10" })],
  },
);
const BRIEF = { brief: "Sports", filters: budget(10_000, 10_000) };
const declaring = (declaration, request = BRIEF, more = {}) =>
  answer(catalog, request, { buyer: KNOWN_BUYER, declaration, ...more });
const prices = ({ lines }) =>
  Object.fromEntries(lines.map(({ product, price }) => [product.product_id, Number(price.amount)]));
const meanPrice = (answered, plan = 0) =>
  answered.plans[plan].allocations.reduce(
    (sum, { productId, percent }) => sum + (prices(answered)[productId] * percent) / 100,
    0,
  );
const direct = declaring({});

describe("a posture", () => {
  test("gives its own answer, the same from the Playbook as from a declaration", () => {
    const answers = POSTURES.map((posture) => {
      const { ids, plans } = answer({ ...catalog, playbook: aPlaybook({ defaultPosture: posture }) }, BRIEF, {
        buyer: KNOWN_BUYER,
      });
      expect(declaring({ posture })).toMatchObject({ ids, plans, posture });
      return JSON.stringify([ids, plans]);
    });
    expect(new Set(answers).size).toBe(POSTURES.length);
  });

  test("hold_value leads with premium inventory and gives no discount", () => {
    const held = declaring({ posture: "hold_value" });
    expect([direct.ids[0], held.ids[0]]).toEqual(["dear", "flagship"]);
    expect([prices(direct).flagship, prices(held).flagship]).toEqual([22.5, 25]);
    expect(held.fedBy).toEqual([]);
  });

  test("a compromise keeps every unit price and lowers the mix's", () => {
    const compromise = declaring({ posture: "value_preserving_compromise" });
    expect(prices(compromise)).toMatchObject(prices(direct));
    expect(meanPrice(compromise)).toBeLessThan(meanPrice(direct));
  });

  test("price_first runs from the cheapest, and still leaves out the wrong section", () => {
    expect(declaring({ posture: "price_first" }).ids).toEqual([
      "network",
      "cheap",
      "middle",
      "flagship",
      "dear",
    ]);
  });

  test("wholesale_mirror lists all that is eligible at list price, held at a hard floor, with no plan", () => {
    const mirror = declaring({ posture: "wholesale_mirror" });
    expect(prices(mirror)).toEqual({ cheap: 6, cooking: 2, dear: 30, flagship: 25, middle: 13, network: 4 });
    expect(mirror.plans).toEqual([]);
  });

  test.each(POSTURES)("%s follows a refine's include, omit and more like this", (posture) => {
    const basePass = asBase(declaring({ posture, maxProducts: 2 }));
    const [dropped, kept] = basePass.lines.map((line) => line.productId);
    const refine = [
      { scope: "product", product_id: dropped, action: "omit" },
      { scope: "product", product_id: "cooking", action: "include" },
      { scope: "product", product_id: "middle", action: "more_like_this" },
    ];
    const refined = declaring({ posture }, { refine }, { basePass });
    expect(refined.refinements.map(({ status }) => status)).toEqual(["applied", "applied", "applied"]);
    expect(refined.ids).toEqual(expect.arrayContaining([kept, "cooking", "middle"]));
    expect(refined.ids).not.toContain(dropped);
  });
});

describe("a ladder", () => {
  const ladder = declaring({ posture: "tradeoff_ladder" });
  const refining = (...refine) =>
    declaring(
      { posture: "tradeoff_ladder" },
      { refine: refine.map((entry) => ({ scope: "proposal", ...entry })) },
      { basePass: asBase(ladder) },
    );

  test("has three plans that rise in price", () => {
    expect(ladder.plans.map(({ name }) => name.split(" ")[0])).toEqual(["Lean", "Balanced", "Premium"]);
    expect(meanPrice(ladder, 0)).toBeLessThan(meanPrice(ladder, 1));
    expect(meanPrice(ladder, 1)).toBeLessThan(meanPrice(ladder, 2));
  });

  test.each([0, 1, 2])("plan %i is finalized as it was offered", (place) => {
    const { plans, ids } = refining({ proposal_id: `plan_${place + 1}`, action: "finalize" });
    const shares = ({ allocations }) =>
      Object.fromEntries(allocations.map((each) => [each.productId, each.percent]));
    expect(plans.map(shares)).toEqual([shares(ladder.plans[place])]);
    expect(ids).toHaveLength(plans[0].allocations.length);
  });

  test("dropping one plan leaves the others, and a second plan is not refined beside the first", () => {
    const rest = refining({ proposal_id: "plan_1", action: "omit" });
    expect(rest.plans.map(({ name }) => name.split(" ")[0])).toEqual(["Balanced", "Premium"]);
    expect(rest.refinements).toEqual([{ status: "applied" }]);
    const both = refining({ proposal_id: "plan_1" }, { proposal_id: "plan_3" });
    expect(both.refinements.map(({ status }) => status)).toEqual(["applied", "unable"]);
  });
});

describe("a declaration", () => {
  test("changes each price, and names the line that a hard floor held", () => {
    const cut = declaring(toDeclaration(overrides.parse({ pricing: { priceAdjustmentBasisPoints: -5000 } })));
    expect(prices(cut)).toEqual({ cheap: 2.7, dear: 13.5, flagship: 11.25, middle: 13 });
    expect(cut.considered.heldAtFloor).toEqual([
      { bundleId: "middle", name: "Bundle MIDDLE0", asked: usd("6.75"), floor: usd(13) },
    ]);
  });

  test("on an earlier pass starts from that pass's prices", () => {
    const basePass = asBase(declaring({ priceAdjustmentBasisPoints: 1000 }));
    const refine = [{ scope: "proposal", proposal_id: "plan_1" }];
    const again = declaring({ priceAdjustmentBasisPoints: -5000 }, { refine }, { basePass });
    expect(prices(again)).toMatchObject({ dear: 14.85, middle: 13 });
  });

  test("sets a floor only in the floor's own currency", () => {
    expect(prices(declaring({ floorCpm: usd(20) }))).toMatchObject({ cheap: 20, dear: 27 });
    expect(prices(declaring({ floorCpm: { amount: "20.00", currency: "EUR" } }))).toEqual(prices(direct));
  });

  test("requires, excludes and caps", () => {
    const { ids, considered } = declaring({
      requiredBundleIds: ["cooking"],
      excludedBundleIds: ["dear"],
      maxProducts: 2,
    });
    expect(ids).toEqual(["cheap", "cooking"]);
    expect(considered.leftOut.withheld).toBe(1);
  });

  test("says why a required bundle is not offered", () => {
    const { considered } = declaring(
      { requiredBundleIds: ["cooking", "gone"] },
      { brief: "Sports", filters: { countries: ["GB"] } },
    );
    expect(considered.requiredLeftOut.map(({ bundleId, reason }) => [bundleId, reason])).toEqual([
      ["cooking", "market"],
      ["gone", "unknown"],
    ]);
  });

  test.each([
    { requiredBundleIds: ["a"], excludedBundleIds: ["a"] },
    { requiredBundleIds: ["a", "b"], maxProducts: 1 },
  ])("that contradicts itself is refused: %j", (rules) => {
    expect(overrides.safeParse({ rules }).success).toBe(false);
  });
});

test("lines that share the lead are not called supporting", () => {
  const bundles = [
    aBundle("a", { minSpend: usd(35) }),
    aBundle("b", { minSpend: usd(35) }),
    aBundle("c", { minSpend: usd(30) }),
  ];
  const [plan] = answer(aCatalog(bundles), { brief: "Sports", filters: budget(100, 100) }).plans;
  expect(plan.description).toContain("led by Bundle A0 and Bundle B0");
  expect(plan.allocations.map(({ rationale }) => rationale.split(",")[0])).toEqual([
    "A joint largest share",
    "A joint largest share",
    "A supporting share",
  ]);
});
