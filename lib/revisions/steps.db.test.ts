import { beforeAll, describe, expect, test } from "vitest";
import { stockBundles, testStorefront } from "@/lib/testing/storefront";
import { UNADJUSTABLE } from "./refusals";
import { adjustableShop, cut, liveExchange, pricesIn, reasonOf } from "./revisions.fixture";

let shop;
beforeAll(async () => {
  shop = await adjustableShop();
});

test("a draft waits for a colleague, whose approval makes it a seller-adjusted pass", async () => {
  const deal = await liveExchange(shop);
  expect(await deal.read()).toMatchObject({ adjustable: true, adjustmentsLeft: 10, openRevision: null });
  expect((await deal.draft(cut(-1000))).data.revision).toMatchObject({
    state: "draft",
    submissionGeneration: 0,
  });
  expect((await deal.submit()).data.revision).toMatchObject({
    state: "awaiting_approval",
    submissionGeneration: 1,
  });
  expect(await deal.read()).toMatchObject({
    turnCount: 1,
    adjustmentsLeft: 9,
    openRevision: {
      overrides: cut(-1000),
      approval: { gate: "pending" },
      canApprove: false,
      canReject: true,
    },
  });
  expect((await deal.read("admin")).openRevision).toMatchObject({ canApprove: true, canSubmit: false });
  expect((await deal.read("viewer")).openRevision).toMatchObject({ canApprove: false, canReject: false });

  const { data } = await deal.decide("approve");
  const pass = await shop.pass(data.turnId);
  expect(pass).toMatchObject({
    origin: "seller_adjusted",
    author: "Test seller",
    delivery: { status: "not_delivered" },
  });
  expect(pricesIn(pass)).toEqual({ banner: 9, video: 18, takeover: 36 });
  expect(await deal.read()).toMatchObject({
    ledBy: "human",
    openRevision: null,
    revisions: [
      { state: "sent", sentTurnId: pass.id, send: { mode: "manual" }, approval: { decidedBy: "Test admin" } },
    ],
  });
});

describe("an exchange that cannot be adjusted says why, on the page and from the API alike", () => {
  const expectRefused = async (store, rfpId, reason) => {
    expect(await store.exchange(rfpId)).toMatchObject({ adjustable: false, adjustabilityReason: reason });
    const { error } = await store.call("seller", "save_rfp", {
      action: "draft_revision",
      rfpId,
      overrides: {},
    });
    expect(error).toMatchObject({ message: UNADJUSTABLE[reason], details: { reason } });
  };

  test("a brief that a person entered", async () => {
    const entered = {
      action: "create",
      origin: { kind: "manual" },
      purpose: "draft",
      request: { brief: "Sports" },
    };
    await expectRefused(shop, (await shop.use("save_rfp", entered)).rfpId, "not_live_demand");
  });

  test("an erased brief", async () => {
    const deal = await liveExchange(shop);
    await shop.scope.db.turnBody.deleteMany({ where: { turnId: (await deal.read()).latestTurnId } });
    await expectRefused(shop, deal.rfpId, "brief_not_retained");
  });

  test("no Playbook", async () => {
    const bare = await testStorefront({ server: shop.app });
    await stockBundles(bare, [{ id: "banner" }]);
    await expectRefused(bare, (await liveExchange(bare)).rfpId, "no_operating_instructions");
  });

  test("an open revision, even when two are drafted at once", async () => {
    const deal = await liveExchange(shop);
    const results = await Promise.all([deal.draft(cut(-100)), deal.draft(cut(-200), "admin")]);
    expect(new Set(results.map(reasonOf))).toEqual(new Set([null, "open_revision_exists"]));
    await expectRefused(shop, deal.rfpId, "open_revision_exists");
  });

  test("the limit, which amendments and discards use up, and previews, retries and refusals do not", async () => {
    const deal = await liveExchange(shop);
    await deal.preview(cut(-100));
    await deal.draft(cut(-10_000));
    await deal.draft(cut(-100), "seller", { clientRequestId: "once" });
    await deal.draft(cut(-100), "seller", { clientRequestId: "once" });
    await deal.discard();
    expect((await deal.read()).adjustmentsLeft).toBe(9);
    await deal.draft(cut(-100));
    for (let more = 0; more < 8; more += 1) await deal.amend(cut(-200));
    expect(reasonOf(await deal.amend(cut(-300)))).toBe("adjustment_limit_reached");
    expect((await deal.read()).openRevision).toMatchObject({
      canAmend: false,
      canSubmit: true,
      amendCount: 8,
    });
    await deal.discard();
    await expectRefused(shop, deal.rfpId, "adjustment_limit_reached");

    const limitTo = async (adjustmentLimit) => {
      const { revision } = (await shop.use("get_storefront", {})).storefront;
      await shop.call("admin", "save_storefront", { expectedRevision: revision, adjustmentLimit });
    };
    await limitTo(12);
    expect(await deal.read()).toMatchObject({ adjustable: true, adjustmentsLeft: 2 });
    await limitTo(10);
  });
});

test("an author cannot approve their own, even as an admin, but can reject it", async () => {
  const deal = await liveExchange(shop);
  await deal.queue(cut(-500), "admin");
  expect(reasonOf(await deal.decide("approve"))).toBe("self_approval");
  await deal.decide("reject", "admin", { notes: "Too deep" });
  expect((await deal.read()).openRevision).toMatchObject({
    state: "draft",
    approval: { gate: "rejected", notes: "Too deep" },
  });
  expect(reasonOf(await deal.decide("approve", "seller"))).toBe("already_decided");
  await deal.submit("admin");
  expect((await deal.read()).openRevision.approval).toMatchObject({
    gate: "pending",
    notes: null,
    decidedBy: null,
  });
});

test("a decision or a submission names the generation that the person saw", async () => {
  const deal = await liveExchange(shop);
  await deal.draft(cut(-100));
  expect(reasonOf(await deal.decide("approve"))).toBe("not_submitted");
  await deal.submit();
  expect(reasonOf(await deal.amend(cut(-900)))).toBe("not_a_draft");
  await deal.withdraw();
  expect(reasonOf(await deal.decide("approve"))).toBe("stale_submission");
  await deal.amend(cut(-900));
  const old = { expectedSubmissionGeneration: 1 };
  expect(reasonOf(await deal.submit("seller", old))).toBe("stale_submission");
  await deal.submit();
  expect(reasonOf(await deal.decide("approve", "admin", old))).toBe("stale_submission");
  expect((await deal.read()).turnCount).toBe(1);
});

test("simultaneous approvals send once", async () => {
  const deal = await liveExchange(shop);
  await deal.queue(cut(-500));
  const results = await Promise.all([deal.decide("approve"), deal.decide("approve")]);
  expect(new Set(results.map(reasonOf))).toEqual(new Set([null, "already_decided"]));
  expect(reasonOf(await deal.decide("reject"))).toBe("already_decided");
  expect(reasonOf(await deal.discard())).toBe("revision_closed");
  expect((await deal.read()).turnCount).toBe(2);
});

test("a buyer's refine supersedes a waiting revision, and an amendment builds on the new answer", async () => {
  const deal = await liveExchange(shop);
  await deal.queue(cut(-1000));
  const refined = await deal.refine({ ask: "No video" });
  expect(pricesIn(refined)).toEqual({ banner: 10, takeover: 40 });
  expect(reasonOf(await deal.decide("approve"))).toBe("stale_submission");
  expect((await deal.read("admin")).openRevision).toMatchObject({
    superseded: true,
    canApprove: false,
    approval: { gate: "pending" },
  });
  await deal.withdraw();
  expect(reasonOf(await deal.submit())).toBe("stale_submission");
  await deal.amend(cut(-1000));
  await deal.submit();
  expect(pricesIn(await shop.pass((await deal.decide("approve")).data.turnId))).toEqual({
    banner: 9,
    takeover: 36,
  });
});

test("only the author changes a draft, and an admin can clear away one that was left", async () => {
  const theirs = await liveExchange(shop);
  await theirs.draft(cut(-100), "admin");
  for (const result of [await theirs.amend({}), await theirs.submit(), await theirs.discard()])
    expect(reasonOf(result)).toBe("not_author");

  const left = await liveExchange(shop);
  await left.queue(cut(-100));
  await left.withdraw("admin");
  expect(reasonOf(await left.submit("admin"))).toBe("not_author");
  await left.discard("admin");
  expect(await left.read()).toMatchObject({ adjustable: true, revisions: [{ closedBy: "Test admin" }] });
  expect(await shop.scope.db.approval.count({ where: { rfpId: left.rfpId, state: "waiting" } })).toBe(0);
});

test("auto-approval sends at once, except added value", async () => {
  const auto = await adjustableShop();
  await auto.scope.db.storefront.updateMany({ data: { autoApprove: true } });
  const deal = await liveExchange(auto);
  await deal.queue(cut(-500));
  expect((await deal.read()).revisions[0]).toMatchObject({
    state: "sent",
    send: { mode: "auto", autoApproveReason: "storefront_auto_approve" },
  });
  await deal.queue({ lines: [{ productId: "letter", addedValue: true }] });
  expect(deal.revision.state).toBe("awaiting_approval");
});
