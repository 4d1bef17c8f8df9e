import fc from "fast-check";
import { stockBundles, testStorefront } from "@/lib/testing/storefront";

const HOUR_MS = 3_600_000;
const NEW_YEAR = Date.UTC(2027, 0, 1);
const maybe = (value) => fc.option(value, { nil: undefined, freq: 3 });
const currency = fc.constantFrom("USD", "EUR", "JPY");

const report = fc.record({
  hoursLater: fc.integer({ min: 0, max: 40 }),
  result: fc.constantFrom("closed_won", "closed_won", "closed_lost", "pending"),
  amount: fc.integer({ min: 1, max: 90_000 }),
  currency,
});

const story = fc.record({
  quarterHours: fc.integer({ min: -300, max: 300 }),
  kind: fc.constantFrom("manual", "manual", "uploaded", "uploaded", "imported"),
  purpose: fc.constantFrom("live", "live", "live", "live", "draft"),
  advertiser: maybe(fc.constantFrom("a.example", "b.example", "Café Ü")),
  buyer: maybe(fc.constantFrom("one.example", "two.example")),
  category: maybe(fc.constantFrom("automotive", "finance")),
  budget: maybe(fc.record({ amount: fc.constantFrom(900, 5000, 20_000), currency })),
  grades: fc.array(fc.constantFrom("A", "B", "C", "D", "F", null), { maxLength: 2 }),
  ledBy: maybe(fc.constantFrom("human", "agent")),
  reports: fc.array(report, { maxLength: 2 }),
});

/** A storefront with seeded random exchanges in the days around New Year 2027, made through the tools. */
export async function randomLedger({ seed, size, timeZone, halfway = async () => {} }) {
  const shop = await testStorefront({ timeZone });
  await stockBundles(shop, [{ id: "a" }]);
  for (const [index, told] of fc.sample(story, { seed, numRuns: size }).entries()) {
    const { kind, purpose, advertiser, buyer, category, budget } = told;
    shop.clock.now = new Date(NEW_YEAR + (told.quarterHours * HOUR_MS) / 4);
    const { rfpId, turnId } = await shop.use("save_rfp", {
      action: "create",
      origin: { kind, advertiser, buyer, category },
      purpose,
      request: { brief: "Sports display", budget },
    });
    for (const grade of told.grades)
      await shop.use("save_rfp", { action: "record_feedback", rfpId, turnId, grade, ledBy: told.ledBy });
    for (const { hoursLater, result, ...won } of told.reports) {
      shop.clock.now = new Date(shop.clock.now.getTime() + hoursLater * HOUR_MS);
      const details = { reason: "As told", ...(result === "closed_won" && won) };
      await shop.use("save_rfp", { action: "record_outcome", rfpId, turnId, outcome: { result, details } });
    }
    if (index === Math.floor(size / 2)) await halfway(shop);
  }
  return shop;
}
