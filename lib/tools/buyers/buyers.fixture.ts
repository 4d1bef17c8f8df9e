import { post, stockBundles, testServer, testStorefront, toolCall } from "@/lib/testing/storefront";

/** A storefront with one $10 sports bundle, edited on one app process and briefed on a second. */
export async function twoProcesses() {
  const shop = await testStorefront();
  await stockBundles(shop, [{ id: "a" }]);
  const other = await testServer();
  const otherUrl = shop.adcpUrl.replace(shop.app.url, other.url);
  const send = (args = {}, token = shop.buyers[0].token) =>
    post(
      otherUrl,
      token,
      toolCall("get_products", { buying_mode: "brief", brief: "Sports display", ...args }),
    );
  const brief = async (...given) => (await send(...given)).body.result.structuredContent;
  const onAccount = { account: { account_id: shop.buyers[0].accounts[0].id } };
  // So that the second process has a catalog and a token in memory that an edit must displace.
  await brief();
  let requests = 0;
  return {
    ...shop,
    send,
    brief,
    onAccount,
    price: async (args = onAccount, token) =>
      (await brief(args, token)).products[0].pricing_options[0].fixed_price,
    edit: async (tool, input) => {
      const { data, error } = await shop.call("admin", tool, input);
      if (error) throw new Error(`${tool}: ${error.message}`);
      return data;
    },
    refusal: async (tool, input, role = "admin") => (await shop.call(role, tool, input)).error,
    /** Sends every input at once, alternating between the two processes. */
    race: (tool, inputs, role = "admin") =>
      Promise.all(
        inputs.map((input, index) =>
          [shop.app, other][index % 2].callTool(shop.actors[role], tool, {
            clientRequestId: `race-${(requests += 1)}`,
            ...input,
          }),
        ),
      ),
  };
}

export const declaring = (brand, operator) => ({ account: { brand: { domain: brand }, operator } });
