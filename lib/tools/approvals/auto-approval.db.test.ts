import { describe, expect, test } from "vitest";
import { requestApproval } from "@/lib/approvals/request-approval";
import { addPerson } from "@/lib/auth/accounts";
import { twoProcesses } from "@/lib/tools/buyers/buyers.fixture";

const summary = {
  title: "A buy",
  advertiser: null,
  lines: [],
  changes: [],
  money: { before: [], after: [] },
};

const submit = (shop, more = {}) =>
  requestApproval(
    shop.scope,
    {
      kind: "media_buy",
      subjectId: "buy",
      generation: 1,
      askedBy: "Agent",
      barredIds: [],
      summary,
      buyerId: shop.buyers[0].id,
      ...more,
    },
    new Date(),
  );

const decide = (shop, approvalId, decision = "approve", role = "seller") =>
  shop.call(role, "decide_approval", { approvalId, decision });

describe.each([
  [
    "trusting a buyer",
    "buyer_auto_approve",
    (shop, autoApprove) => shop.edit("set_auto_approve", { buyerId: shop.buyers[0].id, autoApprove }),
  ],
  [
    "switching to auto",
    "storefront_auto_approve",
    (shop, on) => shop.edit("set_approval_mode", { mode: on ? "auto" : "manual" }),
  ],
])("%s", (_, reason, turn) => {
  const clearance = async (shop, more?) => (await submit(shop, more)).clearedBy;

  test("waits for a colleague, who decides once", async () => {
    const shop = await twoProcesses();
    const { waitingRequestId: approvalId, autoApprove } = await turn(shop, true);
    expect([autoApprove, (await turn(shop, true)).waitingRequestId]).toEqual([false, approvalId]);
    expect((await decide(shop, approvalId, "approve", "admin")).error.details.reason).toBe("self_approval");
    expect((await decide(shop, approvalId, "approve", "viewer")).error.code).toBe("FORBIDDEN");
    expect(await clearance(shop)).toBeNull();

    const decisions = ["approve", "reject"].map((decision) => ({ approvalId, decision }));
    const [approval, rejection] = await shop.race("decide_approval", decisions, "seller");
    expect([approval, rejection].flatMap(({ error }) => error?.details.reason ?? [])).toEqual([
      "already_decided",
    ]);
    expect(await clearance(shop)).toBe(approval.error ? null : reason);
    expect(await shop.scope.db.auditEntry.count({ where: { action: "decide_approval" } })).toBe(1);
  });

  test("clears nothing that waits, never clears added value, and turns off at once", async () => {
    const shop = await twoProcesses();
    const earlier = await submit(shop);
    const withdrawn = (await turn(shop, true)).waitingRequestId;
    await turn(shop, false);
    const waiting = (await turn(shop, true)).waitingRequestId;
    expect((await decide(shop, withdrawn)).error.details.reason).toBe("already_decided");
    await decide(shop, waiting);

    expect(await clearance(shop)).toBe(reason);
    expect((await shop.use("list_approvals", {})).items.map(({ id }) => id)).toEqual([earlier.approvalId]);
    expect(await clearance(shop, { needsSecondPerson: true })).toBeNull();
    expect(await clearance(shop, { buyerId: shop.buyers[1].id })).toBe(
      reason === "buyer_auto_approve" ? null : reason,
    );
    await turn(shop, false);
    expect(await clearance(shop)).toBeNull();
  });

  test("needs nobody else where nobody else could decide", async () => {
    const shop = await twoProcesses();
    const { waitingRequestId } = await turn(shop, true);
    await shop.edit("remove_person", { personId: shop.actors.seller.personId });
    expect((await decide(shop, waitingRequestId, "approve", "admin")).error.details.reason).toBe(
      "self_approval",
    );
    expect(await turn(shop, true)).toMatchObject({ autoApprove: true, waitingRequestId: null });
    expect((await shop.call("admin", "count_approvals", {})).data).toEqual({ waiting: 0 });
    expect(await clearance(shop)).toBe(reason);
  });
});

test("someone removed and added again still cannot approve their own work", async () => {
  const shop = await twoProcesses();
  const { personId, ...seller } = shop.actors.seller;
  const { approvalId } = await submit(shop, { kind: "auto_approval", barredIds: [personId] });
  await shop.edit("remove_person", { personId });
  shop.actors.seller = await addPerson(shop.scope.db, { ...seller, passwordHash: "unused" }, new Date());

  expect(shop.actors.seller.personId).not.toBe(personId);
  expect((await shop.use("list_approvals", {})).items).toMatchObject([{ own: true, canApprove: false }]);
  expect((await decide(shop, approvalId)).error.details.reason).toBe("self_approval");
});

test("pages through what waits, oldest first, and what was decided, latest first", async () => {
  const shop = await twoProcesses();
  const ids = [];
  for (let count = 0; count < 5; count += 1)
    ids.push((await submit(shop, { kind: "auto_approval" })).approvalId);
  const walk = async (state, cursor?) => {
    const { items, nextCursor } = await shop.use("list_approvals", { state, cursor, limit: 2 });
    return [...items.map(({ id }) => id), ...(nextCursor ? await walk(state, nextCursor) : [])];
  };
  expect(await walk("waiting")).toEqual(ids);

  // Decisions of one instant must neither repeat nor go missing between pages.
  shop.clock.now = new Date();
  for (const id of ids.slice(1)) await decide(shop, id, "reject");
  shop.clock.now = new Date(Date.now() + 1000);
  await decide(shop, ids[0], "reject");
  expect(await walk("decided")).toEqual([ids[0], ...ids.slice(1).reverse()]);
});

test("the database refuses to rewrite a request or a decision", async () => {
  const shop = await twoProcesses();
  const { db } = shop.scope;
  const { approvalId } = await submit(shop, { kind: "auto_approval" });
  await expect(db.approval.updateMany({ data: { barredIds: [] } })).rejects.toThrow("append-only");
  await decide(shop, approvalId, "reject");
  await expect(db.approval.updateMany({ data: { state: "waiting" } })).rejects.toThrow("append-only");
  await expect(db.decision.deleteMany()).rejects.toThrow("append-only");
});
