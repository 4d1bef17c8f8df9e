import fc from "fast-check";
import { expect, test } from "vitest";
import { loadCatalog } from "@/lib/catalog/load-catalog";
import { POSTURE_LABELS, POSTURES } from "@/lib/catalog/postures";
import { testStorefront } from "@/lib/testing/storefront";
import { answer, budget, STRANGER } from "../compose.fixture";
import { paragraphsOf } from "./ground";

const some = (...values) => fc.constantFrom(...values);
const requests = fc.record({
  words: fc.tuple(
    some(
      "An electric SUV",
      "Hotels and city breaks",
      "A savings account",
      "Running shoes",
      "Cloud software",
      "Dog food",
      "A campaign",
    ),
    some("", "for sports fans", "for IT decision makers", "to build awareness", "with no news"),
    some("", "in video", "in display and podcasts", "on CTV and in cinemas", "as an exclusive sponsorship"),
  ),
  money: some(
    {},
    budget(8_000, 8_000),
    budget(40_000, 90_000),
    budget(undefined, 300),
    budget(20_000, undefined, "GBP"),
    budget(9_000, 9_500, "CAD"),
  ),
  place: some({}, { countries: ["US"] }, { countries: ["GB", "DE"] }),
  flight: some({}, { start_date: "2027-03-05", end_date: "2027-04-17" }),
  sector: some(null, "automotive", "travel_hospitality", "finance.banking"),
  posture: some(...POSTURES),
  verified: fc.boolean(),
});

const numbersIn = (text: string) =>
  (text.match(/\d+(?:,\d{3})*(?:\.\d+)?/g) ?? []).map((each) => Number(each.replaceAll(",", "")));

/** What a source holds that a buyer may be told, or nothing if there is no such source. */
function contentOf({ kind, ref }, answered, catalog) {
  const { brief, lines, plans, fedBy, rateHolds, expiresAt } = answered;
  const line = lines.find(({ product }) => product.product_id === ref);
  const bundle = line && catalog.bundles.find(({ id }) => id === ref);
  const size = Number(bundle?.monthlyImpressions?.toPrecision(2));
  const shown = bundle && [bundle.name, bundle.description, size, size / 1e6];
  const isChip = fedBy.some(({ ingredientId }) => ingredientId === ref);
  return {
    brief: {
      words: brief.brief,
      ask: brief,
      filters: brief.filters,
      budget: brief.filters.budget_range,
      flight: brief.filters.start_date && [brief.filters.start_date, brief.filters.end_date],
      sector: brief.brand.industries,
    }[ref],
    inventory_bundle: shown,
    composed_product: line && [shown, line.price],
    composed_plan: {
      lines: [lines.map(({ product }) => product.name), plans.map((plan) => plan.budgetGuidance)],
      shares:
        plans[0] &&
        plans.map(({ allocations, budgetGuidance }) => [
          allocations.map(({ percent }) => percent),
          budgetGuidance,
        ]),
      expiry: expiresAt,
      rate: rateHolds[0] && rateHolds,
    }[ref],
    signal: lines.find(({ audience }) => audience?.id === ref)?.audience.name,
    corpus: isChip && catalog.marketing.find(({ id }) => id === ref)?.statement,
    operating_instructions: isChip && "a rule",
    affordance: "what the buyer can do next",
  }[kind];
}

test("every sentence has sources that exist and hold its figures, and none gives anything private away", async () => {
  const { scope } = await testStorefront({ catalog: true });
  const catalog = await loadCatalog(scope);
  const items = await scope.db.marketingItem.findMany();
  const unconfirmed = items.filter(({ confirmedAt }) => !confirmedAt);
  expect(unconfirmed).not.toEqual([]);
  const secrets = [
    ...unconfirmed.map(({ statement }) => statement),
    ...items.flatMap(({ id, source, evidence }) => [id, source, evidence]),
    ...catalog.rateCard.map(({ id }) => id),
    ...(await scope.db.buyerTerms.findMany()).flatMap(({ notes, brand, operator }) => [
      notes,
      brand,
      operator,
    ]),
    ...(await scope.db.playbookVersion.findFirst()).guidance.split(/\.\s*/),
    ...POSTURES,
    ...Object.values(POSTURE_LABELS),
  ].filter(Boolean);
  const seen = new Set();

  fc.assert(
    fc.property(requests, ({ words, money, place, flight, sector, posture, verified }) => {
      const brand = { domain: "veloce-motors.example", ...(sector && { industries: [sector] }) };
      const buyer = { ...STRANGER, brand: brand.domain, verified };
      const request = { brief: words.join(" "), brand, filters: { ...money, ...place, ...flight } };
      const answered = answer(catalog, request, { buyer, declaration: { posture } });
      const { pitch } = answered;
      expect(pitch === null).toBe(answered.disposition === "no_match");
      if (!pitch) return;
      expect(pitch.claimsDropped).toBe(0);
      expect(pitch.thesis.length > 0).toBe(answered.disposition === "offer");
      const names = answered.lines.map(({ product }) => product.name);
      const labels = catalog.rateCard
        .map(({ label }) => label)
        .filter((label) => !names.some((name) => name.includes(label)));
      for (const { text, sources, claimRef } of paragraphsOf(pitch).flat()) {
        seen.add(claimRef.split(".")[0]);
        const contents = sources.map((source) => contentOf(source, answered, catalog));
        expect(contents.length > 0 && contents.every(Boolean), text).toBe(true);
        const known = numbersIn(JSON.stringify(contents, null, 1));
        expect(
          numbersIn(text).filter((number) => !known.includes(number)),
          text,
        ).toEqual([]);
        expect(
          [...secrets, ...labels].filter((secret) => text.includes(secret)),
          text,
        ).toEqual([]);
        expect(text).toMatch(/^[A-Z].*\.$/);
        expect(text).not.toMatch(/floor|discount|playbook|undefined|null|false| {2}| [,.]|\.\./i);
      }
    }),
    { seed: 3, numRuns: 250 },
  );
  expect(seen.size).toBe(8);
});
