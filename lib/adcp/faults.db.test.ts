import { expect, test, vi } from "vitest";
import { expectValidAdcp } from "@/lib/testing/adcp-schemas";
import {
  budget,
  cells,
  post,
  stockBundles,
  testServer,
  testStorefront,
  toolCall,
} from "@/lib/testing/storefront";

// Faults that other ad-selling products have shipped.

const productIds = (reply) => reply.products.map((product) => product.product_id);

test("F4: a product whose minimum is above the budget range is not offered, and a range gives shares only", async () => {
  const shop = await testStorefront();
  await stockBundles(shop, [
    { id: "a", minSpend: "1000" },
    { id: "b", minSpend: "10000" },
  ]);
  expect(
    productIds(await shop.getProducts({ brief: "Sports display", filters: budget(2000, 4000) })),
  ).toEqual(["a"]);
  expect(await shop.rows()).toMatchObject([{ budget: { min: "2000.00", max: "4000.00", currency: "USD" } }]);
  expect(await shop.pass()).toMatchObject({
    products: [{ allocationPercent: 100, allocationValue: null }],
    considered: { leftOut: { min_spend: 1 } },
  });
});

test("F9: a token works at its own storefront only, with no fallback to a default seller", async () => {
  const server = await testServer();
  const [a, b] = [await testStorefront({ server }), await testStorefront({ server })];
  await stockBundles(
    a,
    [..."123"].map((id) => ({ id })),
  );
  await stockBundles(
    b,
    [..."1234567"].map((id) => ({ id })),
  );
  const brief = toolCall("get_products", { buying_mode: "brief", brief: "Sports display" });

  const atOther = await post(b.adcpUrl, a.buyers[0].token, brief);
  const atUnknown = await post(`${server.url}/api/adcp/nobody`, a.buyers[0].token, brief);
  expect(atOther).toMatchObject({
    status: 401,
    body: { error: { data: { adcp_error: { code: "AUTH_INVALID" } } } },
  });
  expect([atUnknown.status, atUnknown.body]).toEqual([401, atOther.body]);
  expect((await post(`${server.url}/api/adcp/`, a.buyers[0].token, brief)).status).toBe(404);
  expect([await a.rows(), await b.rows()]).toEqual([[], []]);
  expect((await a.getProducts({ buying_mode: "wholesale" })).products).toHaveLength(3);
});

test("F15: a product with no price is left out with its reason, and the others have quotes to book", async () => {
  const shop = await testStorefront();
  await stockBundles(shop, [{ id: "a" }, { id: "b", listPrice: "7.5" }, { id: "c", listPrice: null }]);
  const reply = await shop.getProducts({ brief: "Sports display" });
  const options = reply.products.flatMap((product) => product.pricing_options);
  expect(productIds(reply).sort()).toEqual(["a", "b"]);
  expect(options.map((option) => option.fixed_price).sort((x, y) => x - y)).toEqual([7.5, 10]);

  const quotes = await shop.scope.db.quote.findMany({ orderBy: { position: "asc" } });
  expect(quotes.map((quote) => [quote.id, Number(quote.amount), quote.buyerId])).toEqual(
    options.map((option) => [option.pricing_option_id, option.fixed_price, shop.buyers[0].id]),
  );
  expect((await shop.pass()).considered.nearestMisses).toMatchObject([
    { name: "Sports c", reason: "no_price" },
  ]);
});

test("F16: a decline, an empty answer and a failure are three outcomes, and the failure is not answered or lost", async () => {
  const shop = await testStorefront();
  await stockBundles(shop, [{ id: "a" }]);
  const rules = { minimumBudgets: [{ amount: "5000", currency: "USD" }] };
  await shop.scope.db.playbookVersion.create({
    data: { version: 1, guidance: "", rules, createdAt: new Date() },
  });
  await shop.scope.db.storefront.updateMany({ data: { playbookVersion: 1 } });

  const declined = await shop.getProducts({ brief: "Sports display", filters: budget(500) });
  const empty = await shop.getProducts({ brief: "Audio spots", filters: { channels: ["streaming_audio"] } });
  await shop.scope.db.bundle.updateMany({ data: { performanceStandards: "unreadable" } });
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  const retry = { brief: "Sports display", idempotency_key: "a-key-for-the-retry" };
  const failure = await shop.getProducts(retry);
  log.mockRestore();

  for (const reply of [declined, empty, failure]) expectValidAdcp("media-buy/get-products-response", reply);
  expect(declined).toMatchObject({
    status: "completed",
    products: [],
    message: expect.stringMatching(/budget/i),
  });
  expect(empty).toMatchObject({ status: "completed", products: [] });
  expect(empty.message).not.toBe(declined.message);
  expect(failure).toMatchObject({
    status: "failed",
    adcp_error: { code: "SERVICE_UNAVAILABLE", recovery: "transient" },
  });
  expect(
    (await shop.rows()).map((row) => [row.responseState, row.result, row.resultLabel.split(" · ")[0]]),
  ).toEqual([
    ["failed", "pending", "Response failed"],
    ["ready", "pending", "No matching products"],
    ["passed", "pending", "Declined"],
  ]);
  expect(await cells(shop, ["answered_rate", "win_rate"])).toMatchObject({
    answered_rate: { value: 2 / 3 },
    win_rate: { status: "unavailable" },
  });

  await shop.scope.db.bundle.updateMany({ data: { performanceStandards: [] } });
  expect(productIds(await shop.getProducts(retry))).toEqual(["a"]);
});
