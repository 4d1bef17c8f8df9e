import { expect, test } from "vitest";
import { DAY_MS } from "@/lib/core/days";
import { holdingShop, MINUTE_MS } from "./holds.fixture";

async function heldAndDrafted() {
  const shop = await holdingShop();
  await shop.call("admin", "save_playbook", { content: "Lead with sports." });
  const account = { account_id: shop.buyers[0].accounts[0].id };
  const { rfpId, taskId } = await shop.hold({ account });
  const agents = await shop.pass();
  let { revision } = await shop.use("save_rfp", {
    action: "draft_revision",
    rfpId,
    overrides: { pricing: { priceAdjustmentBasisPoints: -1000 } },
  });
  const step = async (role, action, extra = {}) => {
    const target = {
      rfpId,
      revisionId: revision.id,
      expectedSubmissionGeneration: revision.submissionGeneration,
    };
    const { data, error } = await shop.call(role, "save_rfp", { action, ...target, ...extra });
    expect(error).toBeNull();
    revision = data.revision;
  };
  const book = (proposalId) =>
    shop.task("create_media_buy", {
      idempotency_key: `a-key-to-book-${proposalId}`,
      account,
      brand: { domain: "x-brand.example" },
      start_time: "asap",
      end_time: new Date(Date.now() + 30 * DAY_MS).toISOString(),
      proposal_id: proposalId,
      total_budget: { amount: 20_000, currency: "USD" },
    });
  return { shop, rfpId, taskId, agents, step, book };
}

const prices = ({ products }) => products.map((product) => product.pricing_options[0].fixed_price);

test("a cleared adjustment answers the held brief, and the agent's own answer is never the buyer's", async () => {
  const { shop, rfpId, taskId, agents, step, book } = await heldAndDrafted();
  await step("seller", "submit_revision");
  expect((await shop.poll(taskId)).status).toBe("submitted");
  expect((await book(agents.proposalId)).adcp_error.code).toBe("PROPOSAL_NOT_FOUND");

  shop.wait(5 * MINUTE_MS);
  await step("admin", "decide_revision", { decision: "approve" });
  shop.wait(120 * MINUTE_MS);
  const { result } = await shop.poll(taskId);
  expect(prices(result)).toEqual([9, 9]);
  expect(await shop.exchange(rfpId)).toMatchObject({
    elapsedMs: 5 * MINUTE_MS,
    hold: { state: "adjusted", endedBy: "Test seller" },
    turns: [{ delivery: { status: "not_delivered" } }, { delivery: { status: "delivered", lane: "hold" } }],
  });
  expect((await book(agents.proposalId)).adcp_error.code).toBe("PROPOSAL_NOT_FOUND");
  expect((await book(result.proposals[0].proposal_id)).status).toBe("submitted");
});

test("a draft that is open at the deadline stays a draft, and once cleared goes out with the next refine", async () => {
  const { shop, rfpId, taskId, agents, step } = await heldAndDrafted();
  shop.wait(60 * MINUTE_MS);
  expect(prices((await shop.poll(taskId)).result)).toEqual([10, 10]);
  expect((await shop.exchange(rfpId)).openRevision.state).toBe("draft");

  await step("seller", "submit_revision");
  await step("admin", "decide_revision", { decision: "approve" });
  expect(prices((await shop.poll(taskId)).result)).toEqual([10, 10]);
  const refine = [{ scope: "proposal", proposal_id: agents.proposalId }];
  expect(prices(await shop.getProducts({ buying_mode: "refine", refine }))).toEqual([9, 9]);
});

test("an approval that comes after the deadline does not replace the agent's answer", async () => {
  const { shop, taskId, step } = await heldAndDrafted();
  await step("seller", "submit_revision");
  shop.wait(60 * MINUTE_MS);
  await step("admin", "decide_revision", { decision: "approve" });
  expect(prices((await shop.poll(taskId)).result)).toEqual([10, 10]);
});
