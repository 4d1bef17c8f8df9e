import { expect, test, vi } from "vitest";
import { expectValidAdcp } from "@/lib/testing/adcp-schemas";
import { cells, stockBundles, testStorefront } from "@/lib/testing/storefront";

test("F12: when the catalog is too slow, the answer comes within the time budget and says what is missing", async () => {
  const shop = await testStorefront();
  await stockBundles(shop, [{ id: "a" }]);
  const stalled = vi.spyOn(shop.app.catalogs, "catalog").mockReturnValue(new Promise(() => {}));
  const time_budget = { interval: 5, unit: "seconds" };
  const brief = { brief: "Sports display", time_budget };

  const replies = await Promise.all([
    shop.getProducts(brief),
    shop.getProducts({ buying_mode: "wholesale", time_budget }),
  ]);
  stalled.mockRestore();
  for (const reply of replies) expectValidAdcp("media-buy/get-products-response", reply);
  expect(replies).toMatchObject([
    { status: "completed", products: [], incomplete: [{ scope: "products" }] },
    { status: "completed", products: [], incomplete: [{ scope: "wholesale_feed" }] },
  ]);

  const [row] = await shop.rows();
  expect(row.resultLabel).toMatch(/^Out of time/);
  expect(Date.parse(row.respondBy) - Date.parse(row.receivedAt)).toBe(5_000);
  expect(Date.parse(row.respondedAt) - Date.parse(row.receivedAt)).toBe(row.elapsedMs);
  expect(row.elapsedMs).toBeLessThan(5_000);
  expect(await cells(shop, ["answered_rate"])).toMatchObject({ answered_rate: { value: 0 } });

  const whole = await shop.getProducts(brief);
  expect([whole.products.length, whole.incomplete]).toEqual([1, undefined]);
});
