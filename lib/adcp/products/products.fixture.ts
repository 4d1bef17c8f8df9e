import { expectValidAdcp } from "@/lib/testing/adcp-schemas";
import { stockBundles, testStorefront } from "@/lib/testing/storefront";

export const brief = "Sports display";
export const pair = { brand: { domain: "x-brand.example" }, operator: "x-agency.example" };

export const priceOf = (reply) => reply.products[0].pricing_options[0].fixed_price;

/** Two products at 10, which `pair` gets at 9. `ask` checks each reply against the protocol's schema. */
export async function sportsShop() {
  const shop = await testStorefront();
  await stockBundles(shop, [{ id: "a" }, { id: "b" }]);
  await shop.scope.db.buyerTerms.create({
    data: { id: "terms", brand: "x-brand.example", discountPercent: "10", notes: "Private" },
  });
  async function ask(args, buyer) {
    const reply = await shop.getProducts(args, buyer);
    expectValidAdcp("media-buy/get-products-response", reply);
    return reply;
  }
  return { shop, ask };
}
