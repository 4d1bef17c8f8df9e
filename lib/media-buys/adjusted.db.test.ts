import { ADCPMultiAgentClient } from "@adcp/sdk";
import { expect, test } from "vitest";
import { budget } from "@/lib/testing/storefront";
import { codeOf, market, usd } from "./buys.fixture";

test("an adjusted plan books only once it has reached the buyer, and its free line only with the rest", async () => {
  const shop = await market([{ id: "news" }, { id: "scores" }], { auto: true });
  await shop.setRules({});
  const { x } = shop;
  const first = await x.brief({ filters: budget(10_000) });
  const rfpId = (await shop.row()).id;
  const overrides = { lines: [{ productId: "scores", addedValue: true }] };
  const { revision } = await shop.use("save_rfp", { action: "draft_revision", rfpId, overrides });
  const naming = ({ id, submissionGeneration }) => ({
    rfpId,
    revisionId: id,
    expectedSubmissionGeneration: submissionGeneration,
  });
  const sent = await shop.use("save_rfp", { action: "submit_revision", ...naming(revision) });
  await shop.call("admin", "save_rfp", {
    action: "decide_revision",
    decision: "approve",
    ...naming(sent.revision),
  });

  const total_budget = { amount: 10_000, currency: "USD" };
  const unsent = await shop.pass();
  expect(unsent.origin).toBe("seller_adjusted");
  expect(codeOf(await x.create({ proposal_id: unsent.proposalId, total_budget }))).toBe("PROPOSAL_NOT_FOUND");
  const early = {
    product_id: unsent.products[0].productId,
    pricing_option_id: unsent.products[0].quoteId,
    budget: 10_000,
  };
  expect(codeOf(await x.create({ packages: [early] }))).toBe("PRODUCT_NOT_FOUND");

  const refine = [{ scope: "proposal", proposal_id: first.proposals[0].proposal_id }];
  const { products, proposals } = await x.brief({ buying_mode: "refine", brief: undefined, refine });
  const line = (id, amount) => {
    const [{ pricing_option_id }] = products.find((each) => each.product_id === id).pricing_options;
    return { product_id: id, pricing_option_id, budget: amount };
  };
  const [paid, free] = [line("news", 10_000), line("scores", 0)];
  for (const packages of [
    [free],
    [line("news", 100), free],
    [paid, free, free],
    [paid, line("scores", 500)],
  ]) {
    expect(codeOf(await x.create({ packages }))).toBe("REQUOTE_REQUIRED");
  }
  const buy = await x.create({ proposal_id: proposals[0].proposal_id, total_budget });
  expect(buy.packages).toMatchObject([paid, free]);
  const dropped = [{ package_id: buy.packages[0].package_id, canceled: true }];
  expect(codeOf(await x.update(buy, { packages: dropped }))).toBe("REQUOTE_REQUIRED");
  expect((await shop.row()).wonValue).toEqual([usd(10000)]);

  const pausing = (paused, ...places) =>
    x.update(buy, { packages: places.map((at) => ({ package_id: buy.packages[at].package_id, paused })) });
  expect((await pausing(true, 0)).affected_packages).toMatchObject([{ paused: true }, { paused: true }]);
  expect(codeOf(await pausing(false, 1))).toBe("REQUOTE_REQUIRED");
  expect((await pausing(false, 0, 1)).affected_packages).toMatchObject([
    { paused: false },
    { paused: false },
  ]);
  expect(codeOf(await x.create({ packages: [{ ...paid, paused: true }, free] }))).toBe("REQUOTE_REQUIRED");
});

test("the SDK's buyer client books, pauses, lists and asks for delivery", async () => {
  const shop = await market([{ id: "news" }], { auto: true });
  const { account, token, request, quoted } = shop.x;
  const agents = [
    { id: "seller", name: "Seller", agent_uri: shop.adcpUrl, protocol: "mcp", auth_token: token },
  ];
  const buyer = new ADCPMultiAgentClient(agents, { validation: { productPropertyPolicy: false } }).agent(
    "seller",
  );

  const made = await buyer.createMediaBuy(request({ packages: [await quoted("news", 1_000)] }));
  expect(made.error).toBeUndefined();
  const { media_buy_id } = made.data;
  const paused = await buyer.updateMediaBuy({ account, media_buy_id, paused: true });
  expect(paused.data.revision).toBe(2);
  const media_buy_ids = [media_buy_id];
  expect((await buyer.getMediaBuys({ media_buy_ids })).data.media_buys[0].status).toBe("paused");
  expect(
    (await buyer.getMediaBuyDelivery({ media_buy_ids })).data.media_buy_deliveries[0].by_package,
  ).toEqual([]);
});
