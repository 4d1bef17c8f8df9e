import { expect, test } from "vitest";
import { testStorefront } from "@/lib/testing/storefront";

const sheet = (price) => ({
  file: Buffer.from(`Product,CPM\nSports banners,$${price}\n`).toString("base64"),
});

async function open() {
  const shop = await testStorefront();
  const call = async (tool, price) => (await shop.call("admin", tool, sheet(price))).data;
  return {
    ...shop,
    preview: (price) => call("preview_import", price),
    commit: (price) => call("commit_import", price),
    addEntry: (label, fields) =>
      shop.scope.db.rateCardEntry.create({ data: { id: label, label, currency: "USD", ...fields } }),
    quote: async () =>
      (await shop.getProducts({ brief: "Sports banners" })).products[0].pricing_options[0].fixed_price,
  };
}

async function expectSettled(shop, price) {
  expect(await shop.quote()).toBe(price);
  const { added, changed, refused } = await shop.preview(price);
  expect([added, changed, refused]).toEqual([[], [], []]);
}

test("an import moves the product's own entry to a list price that was edited by hand", async () => {
  const shop = await open();
  await shop.addEntry("All", { targetPrice: "5" });
  await shop.commit(12);
  await shop.scope.db.bundle.updateMany({ data: { listPrice: "18" } });
  expect(await shop.commit(18)).toMatchObject({ products: { unchanged: 1 }, entries: { changed: 1 } });
  await expectSettled(shop, 18);
});

test("an import gets ahead of a later general entry, and names what it outranks", async () => {
  const shop = await open();
  await shop.commit(12);
  await shop.addEntry("All", { targetPrice: "40", floorPrice: "30" });
  await shop.addEntry("Peak", { targetPrice: "50", hints: { seasonality: ["Q4"] } });
  const notes = (await shop.preview(12)).added[0].notes.join(" ");
  expect(notes).toContain("outranks “All”, “Peak”");
  expect(notes).toContain("hides the floor of “All”");
  await shop.commit(12);
  await expectSettled(shop, 12);
});

test("a general floor under the price is left in charge", async () => {
  const shop = await open();
  await shop.addEntry("Least", { floorPrice: "8" });
  expect(await shop.commit(12)).toMatchObject({ entries: { added: 0 } });
  await expectSettled(shop, 12);
});

test.each([
  ["a hard floor", () => ({ floorPrice: "20", strength: "hard_floor" })],
  ["a narrower entry", (id) => ({ targetPrice: "20", hints: { bundleIds: [id], channels: ["display"] } })],
])("a price that %s would replace is refused", async (_, fields) => {
  const shop = await open();
  await shop.commit(12);
  await shop.addEntry("Firm", fields((await shop.scope.db.bundle.findFirstOrThrow()).id));
  expect((await shop.preview(12)).refused).toMatchObject([{ message: expect.stringContaining("“Firm”") }]);
});
