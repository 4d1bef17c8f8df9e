import { budget, stockBundles, testStorefront } from "@/lib/testing/storefront";

export const cut = (basisPoints) => ({ pricing: { priceAdjustmentBasisPoints: basisPoints } });

export const reasonOf = ({ error }) => error?.details?.reason ?? error?.code ?? null;

/** Each product's price, from a reply to a buyer or from a pass. */
export const pricesIn = ({ products }) =>
  Object.fromEntries(
    products.map((product) =>
      product.pricing
        ? [product.productId, Number(product.pricing.amount)]
        : [
            product.product_id,
            product.pricing_options[0].fixed_price ?? product.pricing_options[0].floor_price,
          ],
    ),
  );

export const sharesIn = ({ proposals: [plan] }) =>
  Object.fromEntries(plan.allocations.map((share) => [share.product_id, share.allocation_percentage]));

/** A live exchange, with the steps of a revision on it. The seller drafts, and the admin decides. */
export async function liveExchange(shop, request = {}) {
  const reply = await shop.getProducts({ brief: "Sports", filters: budget(10_000), ...request });
  const [{ id: rfpId }] = await shop.rows({ limit: 1 });
  const deal = { rfpId, reply, revision: null };
  const step = async (role, action, input) => {
    const result = await shop.call(role, "save_rfp", { action, rfpId, ...input });
    deal.revision = result.data?.revision ?? deal.revision;
    return result;
  };
  const named = () => ({ revisionId: deal.revision.id });
  const seen = () => ({ ...named(), expectedSubmissionGeneration: deal.revision.submissionGeneration });
  const ok = ({ data, error }) => {
    if (error) throw new Error(error.message);
    return data;
  };
  return Object.assign(deal, {
    draft: (overrides, role = "seller", more = {}) => step(role, "draft_revision", { overrides, ...more }),
    amend: (overrides, role = "seller") => step(role, "amend_revision", { ...named(), overrides }),
    submit: (role = "seller", more = {}) => step(role, "submit_revision", { ...seen(), ...more }),
    decide: (decision, role = "admin", more = {}) =>
      step(role, "decide_revision", { ...seen(), decision, ...more }),
    withdraw: (role = "seller") => step(role, "withdraw_revision", named()),
    discard: (role = "seller") => step(role, "discard_revision", named()),
    preview: (overrides) => shop.use("preview_revision", { rfpId, overrides }),
    read: async (role = "seller") => ok(await shop.call(role, "get", { kind: "rfp", id: rfpId })).object,
    async queue(overrides, role = "seller") {
      ok(await deal.draft(overrides, role));
      ok(await deal.submit(role));
    },
    /** Drafts, submits and approves, and returns the pass that was sent. */
    async send(overrides) {
      await deal.queue(overrides);
      return shop.pass(ok(await deal.decide("approve")).turnId);
    },
    refine: (entry = {}, more = {}, buyer = undefined) =>
      shop.getProducts(
        {
          buying_mode: "refine",
          refine: [{ scope: "proposal", proposal_id: reply.proposals?.[0].proposal_id, ...entry }],
          ...more,
        },
        buyer,
      ),
  });
}

/** A brief about sports gets `banner` at 10, `video` at 20 and `takeover` at 40. It never gets `letter`, at 30. */
export async function adjustableShop() {
  const shop = await testStorefront();
  await stockBundles(shop, [
    { id: "banner" },
    { id: "video", listPrice: "20", channels: ["olv"] },
    { id: "takeover", listPrice: "40", minSpend: "2000" },
    {
      id: "letter",
      name: "Cookery letter",
      description: "Recipes.",
      tags: ["food"],
      channels: ["email"],
      listPrice: "30",
    },
  ]);
  await shop.call("admin", "save_playbook", { content: "Sell sport." });
  return shop;
}

/** Replaces the rate card with one hard floor under video, or with nothing. */
export async function floorVideoAt(shop, floorPrice) {
  const floor = { id: "video-floor", label: "Video floor", appliesWhen: "Video", strength: "hard_floor" };
  const facts = floorPrice ? [{ ...floor, hints: { channels: ["olv"] }, currency: "USD", floorPrice }] : [];
  const { error } = await shop.call("admin", "save_playbook", { pricing: { facts } });
  if (error) throw new Error(error.message);
}
