import { expect, test, vi } from "vitest";
import { budget, stockBundles, testStorefront } from "@/lib/testing/storefront";
import { readPass } from "./read-pass";

/** A pass that every kind of ingredient fed. */
async function aFedPass() {
  const shop = await testStorefront();
  const { db } = shop.scope;
  await stockBundles(shop, [{ id: "a" }]);
  await db.audience.create({
    data: {
      id: "runners",
      sourceId: "site",
      name: "Marathon runners",
      description: "",
      phrases: ["marathon runners"],
    },
  });
  await db.rateCardEntry.create({
    data: { id: "rate", label: "Display", currency: "USD", targetPrice: "20" },
  });
  await db.exchangeRate.create({ data: { id: "fx", fromCurrency: "USD", toCurrency: "CHF", rate: "0.9" } });
  await db.buyerTerms.create({ data: { id: "terms", brand: "x-brand.example", discountPercent: "10" } });
  const confirmed = { source: "A survey", evidence: "Page 2", confirmedBy: "Admin", confirmedAt: new Date() };
  const about = { ...confirmed, bundleIds: ["a"] };
  await db.marketingItem.createMany({
    data: [
      { ...about, id: "point", kind: "selling_point", title: "Loyal fans", statement: "Fans return daily." },
      { ...about, id: "study", kind: "case_study", title: "A shoe launch", statement: "Sales rose." },
    ],
  });
  await shop.call("admin", "save_playbook", { content: "Sell well." });
  await shop.getProducts({
    brief: "Sports display for marathon runners",
    account: { account_id: shop.buyers[0].accounts[0].id },
    filters: { ...budget(9000, 9000, "CHF"), pricing_currencies: ["CHF"] },
  });
  return shop;
}

const chipsOf = ({ products, fedBy }) => [...products.flatMap((line) => line.fedBy), ...fedBy];
const changedIn = (pass) => chipsOf(pass).flatMap((chip) => (chip.changedSince ? chip.ingredientType : []));
/** The pass's bytes, less what a read finds out about its ingredients. */
const frozen = (pass) =>
  JSON.stringify(pass, (key, value) => (/^(owner[A-Z]\w+|changedSince)$/.test(key) ? undefined : value));

const RECORDS = [
  ["inventory_bundle", "bundle", "a", "name"],
  ["signal", "audience", "runners", "name"],
  ["pricing_fact", "rateCardEntry", "rate", "label"],
  ["exchange_rate", "exchangeRate", "fx"],
  ["buyer_instructions", "buyerTerms", "terms", "notes"],
  ["selling_point", "marketingItem", "point", "title"],
  ["case_study", "marketingItem", "study", "title"],
];

test("an available chip names a tool call that reads that very record, and buyer terms name none", async () => {
  const shop = await aFedPass();
  const chips = chipsOf(await shop.pass());
  expect(chips).toHaveLength(RECORDS.length + 1);
  for (const {
    ingredientType,
    ingredientId,
    ownerState,
    ownerToolName,
    ownerArguments,
    changedSince,
  } of chips) {
    expect(changedSince).toBe(false);
    if (ingredientType === "buyer_instructions") {
      expect([ownerState, ownerToolName, ownerArguments]).toEqual(["no_owner_surface", undefined, undefined]);
      continue;
    }
    const { data, error } = await shop.call("viewer", ownerToolName, ownerArguments);
    expect([ownerState, error]).toEqual(["available", null]);
    const [record] = Object.values(data);
    expect(record.id ?? String(record.version)).toBe(ingredientId);
  }
});

test.each(RECORDS)("an edit or a removal of one %s marks that chip alone", async (type, model, id, name) => {
  const shop = await aFedPass();
  const before = await shop.pass();
  const table = shop.scope.db[model];
  await table.updateMany({
    where: { id },
    data: { revision: { increment: 1 }, ...(name && { [name]: "Renamed" }) },
  });
  const edited = await shop.pass();
  await table.deleteMany({ where: { id } });
  const removed = await shop.pass();

  for (const pass of [edited, removed]) {
    expect(changedIn(pass)).toEqual([type]);
    expect(frozen(pass)).toBe(frozen(before));
  }
  const states = [edited, removed].map((pass) => chipsOf(pass).find((chip) => chip.ingredientType === type));
  expect(states.map((chip) => chip.ownerState)).toEqual(
    type === "buyer_instructions"
      ? ["no_owner_surface", "no_owner_surface"]
      : ["available", "ingredient_removed"],
  );
  expect(states[1]).not.toHaveProperty("ownerToolName");
});

test("the Playbook has changed while another version is active, and its chip still opens its own", async () => {
  const shop = await aFedPass();
  const before = await shop.pass();
  await shop.call("admin", "save_playbook", { content: "Not yet.", activate: false });
  expect(changedIn(await shop.pass())).toEqual([]);
  await shop.call("admin", "save_playbook", { content: "Sell better." });
  const after = await shop.pass();
  expect(chipsOf(after).filter((chip) => chip.changedSince)).toMatchObject([
    { label: "Playbook v1", ownerState: "available", ownerArguments: { version: 1 } },
  ]);
  expect(frozen(after)).toBe(frozen(before));
  await shop.call("admin", "activate_playbook", { version: 1 });
  expect(await shop.pass()).toEqual(before);
});

test("a failed check claims nothing and leads nowhere", async () => {
  const shop = await aFedPass();
  const { id } = await shop.pass();
  await shop.scope.db.rateCardEntry.deleteMany();
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  const pass = await readPass({ ...shop.scope, query: () => Promise.reject(new Error("Lost")) }, id);
  log.mockRestore();
  const found = chipsOf(pass).map((chip) => `${chip.ownerState} ${chip.changedSince} ${chip.ownerToolName}`);
  expect(new Set(found)).toEqual(
    new Set(["owner_unavailable null undefined", "no_owner_surface null undefined"]),
  );
});
