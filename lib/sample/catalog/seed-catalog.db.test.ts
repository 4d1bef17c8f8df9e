import { beforeAll, expect, test } from "vitest";
import type { Catalog } from "@/lib/catalog/catalog";
import { loadCatalog } from "@/lib/catalog/load-catalog";
import { answer, budget, KNOWN_BUYER, NOW, responseTo } from "@/lib/compose/compose.fixture";
import { scopeTo } from "@/lib/db/scope";
import { expectValidAdcp } from "@/lib/testing/adcp-schemas";
import { testDatabase } from "@/lib/testing/database";
import { seedCatalog } from "./seed-catalog";

let catalog: Catalog;

beforeAll(async () => {
  const { prisma } = await testDatabase();
  await prisma.storefront.create({
    data: { id: "sample", slug: "sample", name: "Larkfield Media", createdAt: NOW },
  });
  await seedCatalog(scopeTo(prisma, "sample"), NOW);
  catalog = await loadCatalog(scopeTo(prisma, "sample"));
});

test("every bundle but one has a price, and all are valid AdCP products", () => {
  const everything = answer(catalog, {});
  expect(everything.considered.leftOut).toEqual({ no_price: 1 });
  expectValidAdcp("media-buy/get-products-response", responseTo(everything));
});

test.each([
  ["Live sports on connected TV for a truck brand's basketball push", "sports_ctv"],
  ["Podcasts that reach startup founders", "business_podcast"],
  ["Football video in the UK", "uk_football_video"],
  ["An electric car for German drivers", "de_autos_video"],
  ["Native ads for a savings account", "finance_native"],
  ["A newsletter sponsorship for our cybersecurity software", "business_email"],
  ["Display for a plumber", "home_display"],
  ["Brand awareness campaign, US, display", "display_network"],
  ["A homepage takeover for a film release", "homepage_takeover"],
])("%j leads with %s", (brief, id) => {
  expect(answer(catalog, { brief }).ids[0]).toBe(id);
});

test.each([
  ["US", "USD"],
  ["GB", "GBP"],
  ["DE", "EUR"],
])("2,000 buys a plan in every channel in %s, in %s", (country, currency) => {
  for (const channel of ["display", "olv", "ctv", "podcast", "email"]) {
    const filters = { ...budget(2_000, 2_000, currency), countries: [country], channels: [channel] };
    expect(answer(catalog, { brief: "A brand campaign", filters }).plans[0]?.budgetGuidance?.currency).toBe(
      currency,
    );
  }
});

test("the two buyers with terms pay less", () => {
  const price = (pair: object) =>
    answer(catalog, { brief: "Outdoors CTV" }, { buyer: { ...KNOWN_BUYER, ...pair } }).lines[0]?.price.amount;
  const prices = [{}, { operator: "harbourline-media.example" }, { brand: "veloce-motors.example" }].map(
    price,
  );
  expect(prices).toEqual(["33.00", "30.36", "29.04"]);
});

test("every hard floor leaves room for a cut of 10%", () => {
  const hard = catalog.rateCard.filter(({ strength }) => strength === "hard_floor");
  const room = hard.map(({ target, floor }) => Number(floor?.amount) / Number(target?.amount));
  expect(room.length).toBeGreaterThan(0);
  expect(Math.max(...room)).toBeLessThanOrEqual(0.9);
});
