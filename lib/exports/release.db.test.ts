import { beforeAll, expect, test } from "vitest";
import { addBuyer } from "@/lib/catalog/add-buyer";
import { Refusal } from "@/lib/core/errors";
import {
  adjustableShop,
  cut,
  floorVideoAt,
  liveExchange,
  pricesIn,
  reasonOf,
} from "@/lib/revisions/revisions.fixture";
import { exporting } from "./exports.fixture";

const STEERED = { strategy: { posture: "wholesale_mirror" } };
const ALLOWED = [null, null];
const both = (reason) => [reason, reason];

let shop, exports;
beforeAll(async () => {
  shop = await adjustableShop();
  exports = exporting(shop);
});

const decide = (approvalId, decision, role = "admin", from = shop) =>
  from.call(role, "decide_approval", { approvalId, decision, notes: "Seen" });

test("an agent's answer is released at once, and is not thereby delivered", async () => {
  const pass = await exports.enter();
  expect((await exports.release(pass)).data).toMatchObject({
    ...pass,
    released: true,
    approvalId: null,
    next: { tool: "get", arguments: { kind: "rfp", id: pass.rfpId } },
  });
  expect((await shop.pass(pass.turnId)).delivery.status).toBe("not_delivered");
  expect((await shop.exchange(pass.rfpId)).state).toBe("open");
});

test.each([
  ...["draft", "evaluation", "practice", "setup_test", "simulation", "probe"].map((purpose) => ({ purpose })),
  { origin: { kind: "imported" } },
])("%o gives only a seller's preview", async (kind) => {
  const pass = await exports.enter(kind);
  expect(await exports.refusals(pass)).toEqual(both("not_live_demand"));
  expect(reasonOf(await exports.release(pass))).toBe("not_live_demand");
  expect((await exports.ask(pass, { audience: "seller_preview" })).error).toBeNull();
});

test("a sandbox brief gives no buyer's copy", async () => {
  const { token } = await addBuyer(
    shop.scope,
    { name: "Test agent", sandbox: true, accounts: [] },
    new Date(),
  );
  expect(await exports.refusals((await exports.receive({ token })).pass)).toEqual(both("not_live_demand"));
});

test("a pass cannot borrow another exchange's clearance", async () => {
  const [live, draft] = [await exports.enter(), await exports.enter({ purpose: "draft" })];
  expect(await exports.refusals({ rfpId: live.rfpId, turnId: draft.turnId })).toEqual(both("NOT_FOUND"));
});

test("a failed pass gives no buyer's copy", async () => {
  const own = await adjustableShop();
  const { catalog } = own.app.catalogs;
  own.app.catalogs.catalog = () => Promise.reject(new Refusal("SERVICE_UNAVAILABLE", "Down"));
  const { pass } = await exporting(own).receive();
  own.app.catalogs.catalog = catalog;
  expect(await exporting(own).refusals(pass)).toEqual(both("pass_failed"));
});

test("a revision has nothing to export until it is approved", async () => {
  const deal = await liveExchange(shop);
  await deal.queue(cut(-500));
  expect(await exports.refusals({ rfpId: deal.rfpId, turnId: deal.revision.id })).toEqual(both("NOT_FOUND"));
  expect((await deal.read()).turns).toHaveLength(1);
  const pass = { rfpId: deal.rfpId, turnId: (await deal.decide("approve")).data.turnId };
  expect((await exports.release(pass)).data).toMatchObject({ released: true, approvalId: null });
  expect(await exports.refusals(pass)).toEqual(ALLOWED);
});

test("a held brief gives nothing, even when run again, and a replaced answer never does", async () => {
  const own = await adjustableShop();
  const { append, refusals, release } = exporting(own);
  await own.call("admin", "save_hold_rule", { buyerId: own.buyers[0].id, deadlineMinutes: 60 });
  const deal = await liveExchange(own);
  const held = { rfpId: deal.rfpId, turnId: (await deal.read()).latestTurnId };
  expect(await refusals(held)).toEqual(both("held_for_review"));
  expect(reasonOf(await release(held))).toBe("held_for_review");
  expect(await refusals(await append(held))).toEqual(both("held_for_review"));
  const sent = await deal.send(cut(500));
  expect(await refusals(held)).toEqual(both("pass_replaced"));
  expect(await refusals({ ...held, turnId: sent.id })).toEqual(ALLOWED);
});

test("a steered pass waits for a colleague, once, and may be asked for again after a rejection", async () => {
  const pass = await exports.enter(STEERED);
  expect(await exports.refusals(pass)).toEqual(both("approval_required"));
  const [first, repeat] = await Promise.all([exports.release(pass), exports.release(pass)]);
  const { approvalId } = first.data;
  expect([first.data, repeat.data]).toMatchObject(both({ released: false, approvalId }));
  expect(await exports.refusals(pass)).toEqual(both("awaiting_approval"));

  const [{ kind, summary }] = (await shop.use("list_approvals", { ids: [approvalId] })).items;
  const offered = summary.lines.filter(({ after }) => after);
  expect(kind).toBe("release");
  expect(summary.changes).toContain("The posture changes from direct fit to wholesale mirror.");
  expect(
    Object.fromEntries(offered.map(({ productId, after }) => [productId, Number(after.price.amount)])),
  ).toEqual(pricesIn(await shop.pass(pass.turnId)));

  expect(reasonOf(await decide(approvalId, "approve", "seller"))).toBe("self_approval");
  await decide(approvalId, "reject");
  expect(await exports.refusals(pass)).toEqual(both("approval_required"));
  expect((await shop.pass(pass.turnId)).release.rejection).toEqual({ by: "Test admin", notes: "Seen" });
  await decide((await exports.release(pass)).data.approvalId, "approve");
  expect((await exports.release(pass)).data.released).toBe(true);
  expect(await exports.refusals(pass)).toEqual(ALLOWED);
});

test.each(["price_first", "tradeoff_ladder", "value_preserving_compromise"])(
  "the approver sees the shares that a %s pass has",
  async (posture) => {
    const pass = await exports.enter({ strategy: { posture } });
    const { approvalId } = (await exports.release(pass)).data;
    const [{ summary }] = (await shop.use("list_approvals", { ids: [approvalId] })).items;
    const shown = summary.lines.flatMap(({ productId, after }) =>
      after ? [[productId, after.sharePercent]] : [],
    );
    const { plans } = await shop.pass(pass.turnId);
    const [allocations] = plans.map((plan) => plan.allocations).sort((a, b) => b.length - a.length);
    expect(Object.fromEntries(shown)).toMatchObject(
      Object.fromEntries(allocations.map(({ productId, percent }) => [productId, percent])),
    );
  },
);

test("whoever steered cannot approve by having a colleague ask", async () => {
  const first = await exports.enter(STEERED);
  for (const pass of [first, await exports.append(first, { strategy: { passReason: "Not for us" } })]) {
    const { approvalId } = (await exports.release(pass, "admin")).data;
    expect(reasonOf(await decide(approvalId, "approve", "seller"))).toBe("self_approval");
    expect(reasonOf(await decide(approvalId, "approve", "admin"))).toBe("self_approval");
  }
});

test("nor by having a colleague adjust the steered pass", async () => {
  const { rfpId } = await exports.enter(STEERED);
  const step = (role, action, input = {}) => shop.call(role, "save_rfp", { action, rfpId, ...input });
  await step("admin", "pursue");
  const { id: revisionId } = (await step("admin", "draft_revision", { overrides: cut(100) })).data.revision;
  await step("admin", "submit_revision", { revisionId, expectedSubmissionGeneration: 0 });
  const verdict = { revisionId, expectedSubmissionGeneration: 1, decision: "approve" };
  expect(reasonOf(await step("seller", "decide_revision", verdict))).toBe("self_approval");
});

test("a plain pass after a steered one inherits nothing, and clears nothing", async () => {
  const steered = await exports.enter({ strategy: { posture: "price_first" } });
  const [plain, fresh] = [await exports.append(steered), await exports.enter()];
  const offer = async ({ turnId }) =>
    (await shop.pass(turnId)).products.map(({ productId, pricing, allocationPercent }) => [
      productId,
      pricing,
      allocationPercent,
    ]);
  expect(await offer(plain)).toEqual(await offer(fresh));
  expect(await offer(plain)).not.toEqual(await offer(steered));
  expect(await exports.refusals(plain)).toEqual(ALLOWED);
  expect(await exports.refusals(steered)).toEqual(both("approval_required"));
});

test("a hard floor stops a steered pass when it is asked for, and again when it is approved", async () => {
  const own = await adjustableShop();
  const { enter, release, refusals } = exporting(own);
  const [waiting, late] = [await enter(STEERED), await enter(STEERED)];
  const { approvalId } = (await release(waiting)).data;
  await floorVideoAt(own, 25);
  expect(reasonOf(await release(late))).toBe("below_floor");
  expect(reasonOf(await decide(approvalId, "approve", "admin", own))).toBe("below_floor");
  expect(await refusals(waiting)).toEqual(both("awaiting_approval"));
});

test("auto approval releases a steered pass at once, but only when asked", async () => {
  const own = await adjustableShop();
  const { enter, release, refusals } = exporting(own);
  await own.scope.db.storefront.updateMany({ data: { autoApprove: true } });
  const pass = await enter(STEERED);
  expect(await refusals(pass)).toEqual(both("approval_required"));
  expect((await release(pass)).data).toMatchObject({ released: true, approvalId: expect.any(String) });
  expect(await refusals(pass)).toEqual(ALLOWED);
});
