import { beforeAll, describe, expect, test } from "vitest";
import { addPerson } from "@/lib/auth/accounts";
import { issueApiKey } from "@/lib/auth/api-keys";
import { DAY_MS } from "@/lib/core/days";
import { newId } from "@/lib/core/ids";
import { budget, cells, post, stockBundles, testServer, testStorefront } from "@/lib/testing/storefront";

let shop, other, colleagues;

const keyOf = async ({ personId }) => (await issueApiKey(shop.scope, personId, "Key", new Date())).key;

beforeAll(async () => {
  shop = await testStorefront();
  other = await testServer();
  await stockBundles(shop, [{ id: "a" }]);
  await shop.call("admin", "save_playbook", { content: "Sell well." });
  colleagues = [shop.keys.admin];
  for (const name of ["Bea", "Cal"]) {
    const { storefrontId } = shop.scope;
    const person = {
      storefrontId,
      name,
      email: `${name}@${storefrontId.replace("_", "-")}.example`,
      role: "seller",
      passwordHash: "unused",
    };
    colleagues.push(await keyOf(await addPerson(shop.scope.db, person, new Date())));
  }
});

const account = () => ({ account_id: shop.buyers[0].accounts[0].id });

/** The seller answers a new brief with a changed price, and sends it. */
async function sendRevision(priceAdjustmentBasisPoints) {
  const reply = await shop.getProducts({
    brief: "Sports display",
    account: account(),
    filters: budget(25_000),
  });
  const [{ id: rfpId }] = await shop.rows();
  const { revision } = await shop.use("save_rfp", {
    action: "draft_revision",
    rfpId,
    overrides: { pricing: { priceAdjustmentBasisPoints } },
  });
  const target = { rfpId, revisionId: revision.id };
  const submit = async (expectedSubmissionGeneration) => {
    await shop.use("save_rfp", { action: "submit_revision", ...target, expectedSubmissionGeneration });
    return (await shop.use("list_approvals", {})).items.find(({ subjectId }) => subjectId === revision.id);
  };
  return { reply, target, submit, approval: await submit(revision.submissionGeneration) };
}

const send = async (server, key, tool, input) =>
  (await post(`${server.url}/api/v3/tools/${tool}`, key, { clientRequestId: newId("request"), ...input }))
    .body;

const ROUTES = {
  decide_approval: (server, key, { id }, verdict) =>
    send(server, key, "decide_approval", { approvalId: id, ...verdict }),
  decide_revision: (server, key, { rfpId, subjectId, generation }, verdict) =>
    send(server, key, "save_rfp", {
      action: "decide_revision",
      rfpId,
      revisionId: subjectId,
      expectedSubmissionGeneration: generation,
      ...verdict,
    }),
};
const APPROVE = { decision: "approve" };
const passCount = async ({ rfpId }) => (await shop.exchange(rfpId)).turns.length;
const history = async (subjectId) =>
  (await shop.call("admin", "search_audit_log", { subjectId })).data.items.map(
    ({ personName, sentence }) => `${personName} ${sentence}`,
  );

test("on manual, an untrusted buyer's order and a discount both wait, are audited, and book nothing", async () => {
  const { reply, approval } = await sendRevision(-1000);
  const [{ product_id, pricing_options }] = reply.products;
  const order = await shop.task("create_media_buy", {
    idempotency_key: newId("order"),
    account: account(),
    brand: { domain: "x-brand.example" },
    start_time: "asap",
    end_time: new Date(Date.now() + 30 * DAY_MS).toISOString(),
    packages: [{ product_id, pricing_option_id: pricing_options[0].pricing_option_id, budget: 25_000 }],
  });
  expect(order.status).toBe("submitted");

  const { items } = await shop.use("list_approvals", {});
  expect(items).toMatchObject([
    {
      kind: "revision",
      askedBy: "Test seller",
      canApprove: false,
      summary: { lines: [{ after: { price: { amount: "9.00" } }, discountPercent: 10 }] },
    },
    {
      kind: "media_buy",
      askedBy: "Agent X",
      canApprove: true,
      summary: { money: { after: [{ amount: "25000.00", currency: "USD" }] } },
    },
  ]);
  expect(await shop.use("count_approvals", {})).toEqual({ waiting: 2 });
  expect(await history(approval.rfpId)).toContain("Test seller submitted the adjustment for x-brand.example");
  const booked = async () => (await cells(shop, ["booked_budget"])).booked_budget.amounts ?? [];
  expect([await booked(), await passCount(approval)]).toEqual([[], 1]);

  await shop.use("decide_approval", { approvalId: items[1].id, ...APPROVE });
  expect(await booked()).toEqual([{ amount: "25000.00", currency: "USD" }]);
  expect(await history(items[1].mediaBuyId)).toEqual([
    "Test seller approved the media buy for x-brand.example",
    "Agent X submitted a media buy for x-brand.example, at USD 25,000",
  ]);
});

describe.each(Object.entries(ROUTES))("through %s", (_, decide) => {
  test("the drafter cannot approve with any key, nor a viewer decide, and neither leaves a trace", async () => {
    const { approval } = await sendRevision(-1000);
    const before = await history(approval.rfpId);
    for (const key of [shop.keys.seller, await keyOf(shop.actors.seller)]) {
      expect((await decide(shop.app, key, approval, APPROVE)).error.details.reason).toBe("self_approval");
    }
    expect((await decide(shop.app, shop.keys.viewer, approval, { decision: "reject" })).error.code).toBe(
      "FORBIDDEN",
    );
    expect((await shop.use("list_approvals", { ids: [approval.id] })).items).toEqual([approval]);
    expect([await history(approval.rfpId), await passCount(approval)]).toEqual([before, 1]);
  });

  test("a rejection returns the draft with its note, and the old item cannot send the next submission", async () => {
    const { approval, submit } = await sendRevision(-1000);
    const rejection = { decision: "reject", notes: "Stop at 5%." };
    expect((await decide(shop.app, colleagues[0], approval, rejection)).error).toBeNull();
    const { openRevision } = await shop.exchange(approval.rfpId);
    expect(openRevision).toMatchObject({
      state: "draft",
      approval: { gate: "rejected", notes: "Stop at 5%." },
    });

    const again = await submit(openRevision.submissionGeneration);
    expect((await decide(shop.app, colleagues[1], approval, APPROVE)).error.code).toBe("CONFLICT");
    expect([again.state, await passCount(approval)]).toEqual(["waiting", 1]);
  });
});

test.each([
  ["decide_approval", "decide_approval", "decide_approval"],
  ["decide_revision", "decide_revision", "decide_revision"],
  ["decide_approval", "decide_revision", "decide_approval"],
  ["decide_revision", "decide_approval", "decide_revision"],
])(
  "approving at once by %s and %s, then rejecting by %s, makes one decision and one pass",
  async (...routes) => {
    const { approval } = await sendRevision(-500);
    const [first, second, third] = routes.map((route) => ROUTES[route]);
    const replies = await Promise.all([
      first(shop.app, colleagues[0], approval, APPROVE),
      second(other, colleagues[1], approval, APPROVE),
    ]);
    replies.push(await third(other, colleagues[2], approval, { decision: "reject", notes: "Too late" }));

    expect(replies.flatMap(({ error }) => (error ? [error.details?.reason] : []))).toEqual([
      "already_decided",
      "already_decided",
    ]);
    expect(await passCount(approval)).toBe(2);
    expect((await history(approval.rfpId)).filter((entry) => /approved|rejected/.test(entry))).toEqual([
      `${replies[0].error ? "Bea" : "Test admin"} approved the adjustment for x-brand.example`,
    ]);
  },
);

test("the queue offers no approval of a superseded revision, and every route calls it stale", async () => {
  const [{ approval }, current] = [await sendRevision(-500), await sendRevision(-500)];
  const [{ proposalId }] = (await shop.exchange(approval.rfpId)).turns;
  await shop.getProducts({ buying_mode: "refine", refine: [{ scope: "proposal", proposal_id: proposalId }] });
  const queue = await shop.call("admin", "list_approvals", { ids: [approval.id, current.approval.id] });
  expect(queue.data.items).toMatchObject([
    { superseded: true, canApprove: false, canReject: true },
    { superseded: false, canApprove: true },
  ]);

  const { rfpId, subjectId: revisionId } = current.approval;
  await shop.use("save_rfp", { action: "withdraw_revision", rfpId, revisionId });
  for (const route of Object.values(ROUTES)) {
    for (const stale of [approval, current.approval]) {
      const { error } = await route(shop.app, colleagues[0], stale, APPROVE);
      expect(error.details.reason).toBe("stale_submission");
    }
  }
});
