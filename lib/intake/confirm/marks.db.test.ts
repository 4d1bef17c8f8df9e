import { beforeAll, describe, expect, test } from "vitest";
import { DAY_MS } from "@/lib/core/days";
import { adjustableShop, cut, pricesIn, reasonOf } from "@/lib/revisions/revisions.fixture";
import { budget, cells } from "@/lib/testing/storefront";
import { confirm } from "./confirm.fixture";

let shop;
beforeAll(async () => {
  shop = await adjustableShop();
  await shop.scope.db.buyerTerms.create({
    data: { id: "x", brand: "x-brand.example", discountPercent: "10" },
  });
});

const act = (action, input, role = "seller") => shop.call(role, "save_rfp", { action, ...input });
const duplicate = ({ rfpId }, kept) => act("mark_duplicate", { rfpId, duplicateOf: kept?.rfpId ?? null });
const enter = (more) =>
  shop.use("save_rfp", {
    action: "create",
    origin: { kind: "uploaded" },
    purpose: "live",
    request: { brief: "Sports" },
    ...more,
  });
const win = ({ rfpId, turnId }) =>
  act("record_outcome", {
    rfpId,
    turnId,
    outcome: { result: "closed_won", details: { amount: 500, currency: "USD" } },
  });

async function live() {
  const reply = await shop.getProducts({ brief: "Sports", filters: budget(10_000) });
  const [{ id: rfpId, latestTurnId: turnId }] = await shop.rows({ limit: 1 });
  return { rfpId, turnId, reply };
}

test("an upload is pursued, adjusted on its buyer's terms, approved, and marked as sent", async () => {
  const { rfpId } = await confirm(shop, { buyer: { brand: "x-brand.example" } });
  const draft = () => act("draft_revision", { rfpId, overrides: cut(-1_000) });
  expect(reasonOf(await draft())).toBe("not_live_demand");
  expect((await act("pursue", { rfpId })).data.changed).toBe(true);
  expect((await act("pursue", { rfpId })).data.changed).toBe(false);

  const seen = ({ data: { revision } }) => ({
    rfpId,
    revisionId: revision.id,
    expectedSubmissionGeneration: revision.submissionGeneration,
  });
  const submitted = seen(await act("submit_revision", seen(await draft())));
  expect((await shop.use("list_approvals", {})).items).toMatchObject([{ rfpId, superseded: false }]);
  expect(reasonOf(await act("decide_revision", { ...submitted, decision: "approve" }))).toBe("self_approval");
  const { turnId } = (await act("decide_revision", { ...submitted, decision: "approve" }, "admin")).data;
  const pass = await shop.pass(turnId);
  expect([pass.origin, pricesIn(pass).banner]).toEqual(["seller_adjusted", 8.1]);
  expect(await shop.exchange(rfpId)).toMatchObject({
    origin: "uploaded",
    pursued: true,
    resultLabel: "Adjustment approved · not sent to the client",
  });

  await act("mark_sent", { rfpId, turnId });
  expect((await act("mark_sent", { rfpId, turnId }, "admin")).data.changed).toBe(false);
  expect(await shop.exchange(rfpId)).toMatchObject({
    resultLabel: "Proposal sent · awaiting advertiser decision",
    turns: [
      { delivery: { status: "not_delivered" } },
      { delivery: { status: "delivered", lane: "marked_sent", by: "Test seller" } },
    ],
  });
  await win({ rfpId, turnId });
  expect((await shop.exchange(rfpId)).resultLabel).toBe("Won · reported by Test seller");
});

test.each([
  ["a live brief", live, "not_uploaded", "delivered_by_protocol"],
  ["a draft", () => enter({ purpose: "draft" }), "not_uploaded", "not_live_demand"],
  ["an import", () => enter({ origin: { kind: "imported" } }), "not_uploaded", "not_live_demand"],
  ["a steered pass", () => enter({ strategy: { posture: "price_first" } }), null, "approval_required"],
])("pursuing and marking %s as sent", async (_, make, pursuing, sending) => {
  const { rfpId, turnId } = await make();
  expect(reasonOf(await act("pursue", { rfpId }))).toBe(pursuing);
  expect(reasonOf(await act("mark_sent", { rfpId, turnId }))).toBe(sending);
});

describe("a duplicate", () => {
  const figures = async () =>
    Object.values(await cells(shop, ["rfp_count", "booked_budget"])).map(({ value }) => value);

  test("leaves every figure, and comes back when that is undone, with both steps on record", async () => {
    const [kept, repeat] = [await enter(), await enter()];
    await win(kept);
    await win(repeat);
    const counted = await figures();
    await duplicate(repeat, kept);
    expect(await figures()).toEqual([counted[0] - 1, counted[1] - 500]);
    expect(await shop.exchange(repeat.rfpId)).toMatchObject({ counted: false, duplicateOf: kept.rfpId });
    expect(reasonOf(await act("pursue", { rfpId: repeat.rfpId }))).toBe("is_duplicate");

    await duplicate(repeat, null);
    expect(await figures()).toEqual(counted);
    const { marks } = await shop.exchange(repeat.rfpId);
    expect(marks.map(({ kind }) => kind)).toEqual(["duplicate", "not_duplicate"]);
    await expect(shop.scope.db.mark.deleteMany()).rejects.toThrow(/append-only/);
  });

  test("always leaves a counted row, and a win, in its place", async () => {
    const [a, b, won, draft] = [
      await enter(),
      await enter(),
      await enter(),
      await enter({ purpose: "draft" }),
    ];
    await win(won);
    expect(reasonOf(await duplicate(a, a))).toBe("own_duplicate");
    expect(reasonOf(await duplicate(a, draft))).toBe("original_not_counted");
    expect(reasonOf(await duplicate(won, a))).toBe("win_would_vanish");
    const race = await Promise.all([duplicate(a, b), duplicate(b, a)]);
    expect(race.map(reasonOf).sort()).toEqual(["is_duplicate", null]);
  });

  test("never hides a live media buy, whichever comes first", async () => {
    const [deal, kept] = [await live(), await enter()];
    await duplicate(deal, kept);
    const day = (days) => new Date(Date.now() + days * DAY_MS).toISOString();
    const buy = await shop.task("create_media_buy", {
      idempotency_key: "a-buy-on-a-duplicate",
      account: { brand: { domain: "x-brand.example" }, operator: "x-agency.example" },
      brand: { domain: "x-brand.example" },
      proposal_id: deal.reply.proposals[0].proposal_id,
      total_budget: { amount: 10_000, currency: "USD" },
      start_time: day(5),
      end_time: day(35),
    });
    expect(buy.status).toBe("submitted");
    expect(await shop.exchange(deal.rfpId)).toMatchObject({ counted: true, duplicateOf: kept.rfpId });
    await duplicate(deal, null);
    expect(reasonOf(await duplicate(deal, kept))).toBe("media_buy_linked");
  });
});
