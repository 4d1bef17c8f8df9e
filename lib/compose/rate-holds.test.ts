import { expect, test } from "vitest";
import { aBundle, aCatalog, anEntry, aRate, usd } from "@/lib/catalog/catalog.fixture";
import { DAY_MS } from "@/lib/core/days";
import { money } from "@/lib/money/money";
import { answer, asBase, budget, NOW } from "./compose.fixture";

const catalog = aCatalog([aBundle("golf", { minSpend: usd(1000) })], {
  exchangeRates: [aRate("CHF", "0.88")],
});
const BRIEF = { brief: "Sports", filters: budget(5000, 5000, "CHF") };
const after = (days) => new Date(NOW.getTime() + days * DAY_MS);
const priceOf = ({ lines: [{ price }] }) => `${price.currency} ${price.amount}`;

test.each([BRIEF.filters, { pricing_currencies: ["CHF"] }])(
  "%j is quoted at the rate, which is held",
  (filters) => {
    const { lines, rateHolds, expiresAt } = answer(catalog, { brief: "Sports", filters });
    expect(lines[0].price).toMatchObject({ amount: "8.80", currency: "CHF", minSpend: "880.00" });
    expect(lines[0].fedBy.at(-1)).toMatchObject({
      ingredientType: "exchange_rate",
      label: "USD to CHF at 0.88",
    });
    expect(rateHolds).toMatchObject([{ rate: "0.88", expiresAt: after(7).toISOString() }]);
    expect(expiresAt).toEqual(after(7));
  },
);

test.each([
  ["a draft", BRIEF, { declaration: { draft: true } }],
  ["wholesale", { filters: BRIEF.filters }, {}],
  ["a currency with no rate", { brief: "Sports", filters: budget(5000, 5000, "JPY") }, {}],
  ["a buyer who also takes ours", { brief: "Sports", filters: { pricing_currencies: ["CHF", "USD"] } }, {}],
])("nothing is converted for %s", (_, request, more) => {
  const answered = answer(catalog, request, more);
  expect([priceOf(answered), answered.rateHolds]).toEqual(["USD 10.00", []]);
});

test("the rate card's own price in the currency wins, and its floor alone binds a converted one", () => {
  const francs = (fields) =>
    priceOf(answer({ ...catalog, rateCard: [anEntry("francs", { currency: "CHF", ...fields })] }, BRIEF));
  expect(francs({ target: money(7, "CHF") })).toBe("CHF 7.00");
  expect(francs({ target: null, floor: money(5, "CHF"), strength: "hard_floor" })).toBe("CHF 8.80");
  expect(francs({ target: null, floor: money(9, "CHF"), strength: "hard_floor" })).toBe("CHF 9.00");
});

test("a refine keeps the held rate and its expiry, and takes today's once that has passed", () => {
  const first = answer(catalog, BRIEF);
  const moved = { ...catalog, exchangeRates: [aRate("CHF", "0.95", { revision: 2 })] };
  const refine = (from, days, action) =>
    answer(
      from,
      { refine: [{ scope: "proposal", proposal_id: "plan_1", action }] },
      { basePass: asBase(first), now: after(days) },
    );
  for (const kept of [
    refine(moved, 3, "include"),
    refine(moved, 3, "finalize"),
    refine({ ...catalog, exchangeRates: [] }, 3, "finalize"),
  ]) {
    expect(kept).toMatchObject({ rateHolds: first.rateHolds, expiresAt: after(7) });
    expect([priceOf(kept), kept.lines[0].fedBy]).toEqual(["CHF 8.80", first.lines[0].fedBy]);
  }
  expect(priceOf(refine(moved, 8, "include"))).toBe("CHF 9.50");
  expect(refine(moved, 8, "finalize").refinements[0].status).toBe("unable");
  expect(priceOf(refine({ ...catalog, exchangeRates: [] }, 8, "include"))).toBe("USD 10.00");
});

test("a line that a refine adds gets the held rate, even when the seller has withdrawn it", () => {
  const basePass = asBase(answer(catalog, { brief: "Sports", filters: { pricing_currencies: ["CHF"] } }));
  const later = aCatalog([...catalog.bundles, aBundle("tennis")]);
  const refined = answer(
    later,
    { refine: [{ scope: "product", product_id: "tennis" }] },
    { basePass, now: after(3) },
  );
  expect(refined.lines.map(({ price }) => price.amount)).toEqual(["8.80", "8.80"]);
  expect(refined.rateHolds).toEqual(basePass.rateHolds);
});

test("a new budget in another currency requotes, and says so", () => {
  const basePass = asBase(answer(catalog, { brief: "Sports", filters: budget(5000, 5000) }));
  const refined = answer(
    catalog,
    { refine: [{ scope: "proposal", proposal_id: "plan_1" }], filters: BRIEF.filters },
    { basePass },
  );
  expect(refined.refinements[0].notes).toContain("at CHF 8.80");
  expect(refined.rateHolds).toHaveLength(1);
});
