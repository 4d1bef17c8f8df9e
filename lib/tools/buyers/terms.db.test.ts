import { expect, test } from "vitest";
import { expectValidAdcp } from "@/lib/testing/adcp-schemas";
import { budget } from "@/lib/testing/storefront";
import { twoProcesses } from "./buyers.fixture";

const SAVE = "save_advertiser_instructions";
const brandDomain = "x-brand.example";

test("terms price the next brief on another process, and their note stays private", async () => {
  const shop = await twoProcesses();
  const notes = "Zanzibar owes us a favour";
  const first = await shop.edit(SAVE, {
    brandDomain: "https://X-Brand.example/",
    discountPercent: 12.5,
    notes,
  });
  const reply = await shop.brief(shop.onAccount);
  expect(reply.products[0].pricing_options[0].fixed_price).toBe(8.75);
  expect(JSON.stringify([reply, await shop.scope.db.auditEntry.findMany()])).not.toContain("Zanzibar");
  expect(await shop.price({})).toBe(10);

  const { id } = first.instructions;
  expect(await shop.edit(SAVE, { brandDomain, operatorDomain: null, discountPercent: "20" })).toMatchObject({
    created: false,
    instructions: { id, revision: 2, notes },
  });
  expect(await shop.price()).toBe(8);
  expect((await shop.edit(SAVE, { brandDomain, discountPercent: "20.0" })).instructions.revision).toBe(2);
  await shop.edit(SAVE, { brandDomain, countries: ["de"] });
  expect(await shop.price({ ...shop.onAccount, filters: { countries: ["US"] } })).toBe(10);
  expect(await shop.price({ ...shop.onAccount, filters: { countries: ["DE"] } })).toBe(8);
  await shop.edit("delete_advertiser_instructions", { id });
  expect(await shop.price({ ...shop.onAccount, filters: { countries: ["DE"] } })).toBe(10);
});

test("a discount of 100% still gives a valid reply", async () => {
  const shop = await twoProcesses();
  await shop.edit(SAVE, { brandDomain, discountPercent: 100 });
  const reply = await shop.brief({ ...shop.onAccount, filters: budget(5_000) });
  expect(reply.products).toHaveLength(1);
  expectValidAdcp("media-buy/get-products-response", reply);
});

test("null matches any, and each pair is its own record", async () => {
  const shop = await twoProcesses();
  await shop.edit(SAVE, { brandDomain: null, operatorDomain: null, discountPercent: 5 });
  expect(await shop.price()).toBe(9.5);
  await shop.edit(SAVE, { operatorDomain: "x-agency.example", discountPercent: 10 });
  await shop.edit(SAVE, { brandDomain, operatorDomain: "y-agency.example", discountPercent: 50 });
  expect(await shop.price()).toBe(9);
  const { items } = await shop.use("list_advertiser_instructions", {});
  expect(items.map((terms) => [terms.discountPercent, terms.hasAccount])).toEqual([
    [5, true],
    [10, true],
    [50, false],
  ]);
});

test("simultaneous saves make one record, and a stale one changes nothing", async () => {
  const shop = await twoProcesses();
  const saves = (more) => [1, 2, 3, 4].map((discountPercent) => ({ brandDomain, discountPercent, ...more }));
  const made = await shop.race(SAVE, saves({}));
  expect(made.map(({ data }) => data.instructions.revision).sort()).toEqual([1, 2, 3, 4]);
  const changed = await shop.race(SAVE, saves({ expectedRevision: 4, notes: "New" }));
  expect(changed.flatMap(({ error }) => error?.details.reason ?? [])).toEqual(
    Array(3).fill("stale_revision"),
  );
  expect(await shop.refusal(SAVE, { brandDomain, expectedRevision: 0 })).toMatchObject({ code: "CONFLICT" });
});

test("terms that were deleted and made again are not the ones that an editor had open", async () => {
  const shop = await twoProcesses();
  const { id } = (await shop.edit(SAVE, { brandDomain, discountPercent: 1 })).instructions;
  await shop.edit("delete_advertiser_instructions", { id });
  expect((await shop.refusal(SAVE, { brandDomain, expectedRevision: 1 })).code).toBe("NOT_FOUND");
  await shop.edit(SAVE, { brandDomain, discountPercent: 2 });
  expect((await shop.refusal(SAVE, { id, brandDomain, expectedRevision: 1 })).code).toBe("NOT_FOUND");
});

test("bad terms are refused by field", async () => {
  const shop = await twoProcesses();
  for (const [field, input] of [
    ["brandDomain", { discountPercent: 5 }],
    ["operatorDomain", { operatorDomain: "" }],
    ["discountPercent", { brandDomain, discountPercent: 100.5 }],
    ["discountPercent", { brandDomain, discountPercent: -1 }],
    ["discountPercent", { brandDomain, discountPercent: "ten" }],
    ["notes", { brandDomain, notes: "x".repeat(2_001) }],
    ["countries[0]", { brandDomain, countries: ["Germany"] }],
  ]) {
    expect(await shop.refusal(SAVE, input)).toMatchObject({ code: "VALIDATION_ERROR", field });
  }
  expect(await shop.scope.db.buyerTerms.count()).toBe(0);
});
