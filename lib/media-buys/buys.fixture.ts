import { newId } from "@/lib/core/ids";
import { expectValidAdcp } from "@/lib/testing/adcp-schemas";
import { stockBundles, testStorefront } from "@/lib/testing/storefront";

export const TODAY = new Date("2027-02-20T12:00:00Z");
export const MARCH = { start_time: "2027-03-01T00:00:00Z", end_time: "2027-04-01T00:00:00Z" };
export const APRIL = { start_time: "2027-04-01T00:00:00Z", end_time: "2027-05-01T00:00:00Z" };

/** A storefront with these bundles on `TODAY`, and a buyer's calls, each checked against its official schema. */
export async function market(bundles, { auto = false } = {}) {
  const shop = await testStorefront();
  shop.clock.now = TODAY;
  await stockBundles(shop, bundles);
  await shop.scope.db.storefront.updateMany({ data: { autoApprove: auto } });
  const [x, y] = ["x", "y"].map((letter, index) => {
    const buyer = shop.buyers[index];
    const brand = { domain: `${letter}-brand.example` };
    const account = { brand, operator: `${letter}-agency.example` };
    const task = async (name, args) => {
      const reply = await shop.task(name, args, buyer);
      if (reply.status !== "failed" || !name.startsWith("get_")) {
        expectValidAdcp(`media-buy/${name.replaceAll("_", "-")}-response`, reply);
      }
      return reply;
    };
    const request = (args) => ({ idempotency_key: newId("key"), account, brand, ...MARCH, ...args });
    const brief = (args) => shop.getProducts({ brief: "Sports display", account, ...args }, buyer);
    const create = (args) => task("create_media_buy", request(args));
    /** A package of a fresh quote. */
    const quoted = async (productId, budget, args) => {
      const { products } = await brief({ brief: `Sports ${productId}`, ...args });
      const [{ pricing_option_id }] = products.find((each) => each.product_id === productId).pricing_options;
      return { product_id: productId, pricing_option_id, budget };
    };
    const update = (buy, args) =>
      task("update_media_buy", {
        idempotency_key: newId("key"),
        account,
        media_buy_id: buy.media_buy_id,
        ...args,
      });
    return {
      ...buyer,
      account,
      task,
      request,
      brief,
      create,
      quoted,
      update,
      book: async (productId, budget, args) =>
        create({ packages: [await quoted(productId, budget)], ...args }),
      rebudget: (buy, budget) =>
        update(buy, { packages: [{ package_id: buy.packages[0].package_id, budget }] }),
      read: async (buy) =>
        (await task("get_media_buys", { media_buy_ids: [buy.media_buy_id] })).media_buys[0],
      poll: ({ task_id }) => shop.task("get_task_status", { task_id, include_result: true }, buyer),
    };
  });
  const approvalOf = async ({ task_id }) => {
    const { subjectId } = await shop.scope.db.task.findFirst({ where: { id: task_id } });
    return shop.scope.db.approval.findFirst({ where: { subjectId } });
  };
  const decide = async (submitted, decision = "approve", notes = undefined) =>
    shop.call("seller", "decide_approval", { approvalId: (await approvalOf(submitted)).id, decision, notes });
  const setRules = async (rules) => {
    const version = (await shop.scope.db.playbookVersion.count()) + 1;
    await shop.scope.db.playbookVersion.create({ data: { version, guidance: "", rules, createdAt: TODAY } });
    await shop.scope.db.storefront.updateMany({ data: { playbookVersion: version } });
  };
  return { ...shop, x, y, approvalOf, decide, setRules, row: async () => (await shop.rows())[0] };
}

export const codeOf = (reply) => reply.adcp_error?.code ?? reply.status;
export const usd = (amount) => ({ amount: `${amount}.00`, currency: "USD" });
