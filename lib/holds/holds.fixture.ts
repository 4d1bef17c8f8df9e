import { expectValidAdcp } from "@/lib/testing/adcp-schemas";
import { budget, stockBundles, testStorefront } from "@/lib/testing/storefront";

export const MINUTE_MS = 60_000;
export const BRIEF = { brief: "Sports display", filters: budget(20_000) };

/** A storefront on a stopped clock, which holds its first buyer's briefs for an hour. */
export async function holdingShop() {
  const shop = await testStorefront();
  await stockBundles(shop, [{ id: "a" }, { id: "b" }]);
  shop.clock.now = new Date();
  const addRule = async (rule) => (await shop.call("admin", "save_hold_rule", rule)).data.id;
  await addRule({ buyerId: shop.buyers[0].id, deadlineMinutes: 60 });
  return {
    ...shop,
    addRule,
    wait: (ms) => (shop.clock.now = new Date(shop.clock.now.getTime() + ms)),
    async hold(args = {}, buyer = shop.buyers[0]) {
      const reply = await shop.getProducts({ ...BRIEF, ...args }, buyer);
      expectValidAdcp("media-buy/get-products-async-response-submitted", reply);
      const [row] = await shop.rows();
      return { reply, row, rfpId: row.id, taskId: reply.task_id };
    },
    async poll(taskId, buyer = shop.buyers[0]) {
      const reply = await shop.task("get_task_status", { task_id: taskId, include_result: true }, buyer);
      expectValidAdcp("protocol/get-task-status-response", reply);
      if (reply.result) expectValidAdcp("media-buy/get-products-response", reply.result);
      return reply;
    },
  };
}
