import { beforeAll, describe, expect, test } from "vitest";
import { confirm } from "@/lib/intake/confirm/confirm.fixture";
import { storeRollups } from "@/lib/ledger/metrics/store-rollups";
import { cut, reasonOf } from "@/lib/revisions/revisions.fixture";
import { budget, cells } from "@/lib/testing/storefront";
import { tablesHolding } from "@/lib/testing/tables-holding";
import { problemsIn } from "@/lib/verify/verify.fixture";
import { bookedExchange, busyShop, MARKER, pasteBrief, uploadedExchange } from "./erasure.fixture";
import { hasDocuments } from "./shapes";

const RANGE = { range: { startDate: "2027-01-01", endDate: "2027-12-31" } };
const erasing = (rfpId) => ({ rfpId, reason: "The client asked" });

let shop, live, upload, say, bystander, before;
const money = async () => ({
  rows: (await shop.rows()).map(({ id, budget, result, wonValue, turnCount }) => [
    id,
    budget,
    result,
    wonValue,
    turnCount,
  ]),
  quotes: await shop.scope.db.quote.findMany({ orderBy: { id: "asc" } }),
  totals: await cells(shop, ["rfp_count", "booked_budget", "win_rate"], RANGE),
});

beforeAll(async () => {
  shop = await busyShop();
  await shop.getProducts({ brief: "Sports display for a bystander" });
  bystander = await shop.pass();
  await shop.use("save_notes", {
    facts: [{ entity: "Lee", type: "person", fact: "Lee likes sports display" }],
  });
  shop.clock.now = new Date(shop.clock.now.getTime() + 1_000);
  live = await bookedExchange(shop);
  upload = await uploadedExchange(shop);
  say = await pasteBrief(shop);
  await storeRollups(shop.scope, new Date("2027-02-22"), { sizes: { block: 1 } });
  before = {
    money: await money(),
    tables: await tablesHolding(shop.app, MARKER),
    previews: [
      await shop.as("admin", "preview_erasure", { rfpId: live.rfpId }),
      await shop.as("admin", "preview_erasure", { rfpId: upload.rfpId }),
    ],
  };
  for (const { rfpId } of [live, upload]) await shop.as("admin", "erase_documents", erasing(rfpId));
});

test("no column of any table holds the brief's words any more", async () => {
  expect.soft(before.tables).toEqual(
    expect.arrayContaining(
      `assistant_task chat_message chat_thread comment_body library_request marketing_item material_text memory_note pair reminder
      request_message reusable_unit rfp_text rfp_turn rollup stored_file turn_body pinned_catalog
      scenario_revision scenario_execution`.split(/\s+/),
    ),
  );
  expect(await tablesHolding(shop.app, MARKER)).toEqual([]);
});

test("the preview counts what goes, and then nothing", async () => {
  expect(before.previews).toMatchObject([
    {
      passes: 3,
      comments: 1,
      files: 1,
      shareLinks: 1,
      requests: 0,
      materials: [],
      chats: 1,
      scenarioRevisions: 2,
      notes: 1,
      reminders: 1,
    },
    { passes: 2, files: 1, requests: 1, materials: [{ name: "What we sent" }] },
  ]);
  for (const { rfpId } of [live, upload]) {
    const left = await shop.as("admin", "preview_erasure", { rfpId });
    expect([hasDocuments(left), left.chats, left.notes, left.reminders]).toEqual([false, 0, 0, 0]);
  }
});

test("the rows, their quotes and their money stay, and so does everything of other exchanges", async () => {
  expect(await money()).toEqual(before.money);
  expect(before.money.totals.booked_budget.amounts).toEqual([{ amount: "14000.00", currency: "USD" }]);
  expect((await shop.pass(bystander.id)).briefArtifact).toEqual(bystander.briefArtifact);
  expect(await shop.scope.db.memoryNote.findMany()).toMatchObject([{ text: "Lee likes sports display" }]);
  expect(await shop.rows({ query: "brand" })).toMatchObject([{ brief: null }, { brief: null }]);
  expect((await shop.rows()).map(({ erased }) => erased)).toEqual([true, true, false]);
});

test("it is on record, history is append-only again, and verify passes", async () => {
  expect((await shop.exchange(live.rfpId)).erasures).toMatchObject([
    { by: "Test admin", reason: "The client asked" },
  ]);
  expect(await shop.scope.db.auditEntry.count({ where: { action: "erase_documents" } })).toBe(2);
  await expect(shop.scope.db.rfpTurn.updateMany({ data: { reason: "" } })).rejects.toThrow("append-only");
  expect(await problemsIn(shop.app)).toEqual([]);
});

test.each([
  ["rfp_turn", "claims_dropped = claims_dropped + 1"],
  ["approval", "state = 'withdrawn'"],
])("what lets an erasure reword %s lets it change nothing else there", async (table, change) => {
  const rewriting = shop.scope.transaction(async ({ db }) => {
    await db.$executeRaw`SELECT set_config('demand_inbox.erasing', ${table}, true)`;
    await db.$executeRawUnsafe(`UPDATE ${table} SET ${change}`);
  });
  await expect(rewriting).rejects.toThrow("append-only, but for its wording");
});

describe("afterwards", () => {
  test("every read of the seller's answers", async () => {
    for (const { rfpId, turnId } of [live, upload]) {
      const pass = await shop.pass(turnId);
      expect(pass).toMatchObject({ briefArtifact: null, responseArtifact: null, pitchStatus: "unavailable" });
      expect(pass.products).not.toEqual([]);
      await shop.use("get_thread", { rfpId });
      expect(
        (await shop.use("get_exports", { turnId })).shareLinks.filter(({ revokedAt }) => !revokedAt),
      ).toEqual([]);
      expect(reasonOf(await shop.call("seller", "simulate_brief", { turnId }))).toBe("brief_not_retained");
    }
    const reads = [
      ["search", { kind: "rfp_turn" }],
      ["search", { kind: "material" }],
      ["get", { kind: "material", id: upload.materialId }],
      ["get_pair", { id: upload.pairId }],
      ["list_pairs", {}],
      ["list_approvals", {}],
      ["list_media_buys", {}],
      ["list_requests", {}],
      ["get_request", { id: upload.requestId }],
      ["get_conversation", { conversationId: say.conversationId }],
      ["list_memory", {}],
      ["read_ledger_export", {}],
      ["replay_briefs", { changes: { playbookRules: { blockedCategories: ["gambling"] } } }],
      ["get_rfp_performance", { ...RANGE, metrics: ["rfp_count"], dimensions: ["unmet_ask"] }],
    ];
    for (const [tool, input] of reads)
      expect(JSON.stringify(await shop.use(tool, input))).not.toContain(MARKER);
    expect(await shop.scope.db.assistantTask.findMany()).toMatchObject([{ state: "DONE" }]);
    expect((await say("Show me the latest briefs")).task.state).toBe("DONE");
  });

  test("what needs the words is refused by name, and a retry makes nothing again", async () => {
    expect(reasonOf(await shop.call("seller", "confirm_brief", upload.document))).toBe("result_erased");
    expect(reasonOf(await live.deal.decide("approve"))).toBe("brief_not_retained");
    expect((await live.deal.decide("reject")).error).toBeNull();
    const endorsed = await shop.call("seller", "save_rfp", { action: "endorse", rfpId: live.rfpId });
    expect(reasonOf(endorsed)).toBe("brief_not_retained");
    expect((await shop.scope.db.pair.findMany()).map(({ subjects }) => subjects)).toEqual([{}, {}]);
    await shop.use("save_rfp", { action: "pursue", rfpId: upload.rfpId });
    const preview = await shop.call("seller", "preview_revision", {
      rfpId: upload.rfpId,
      overrides: cut(-100),
    });
    expect(reasonOf(preview)).toBe("brief_not_retained");
    const restored = await shop.call("seller", "save_material", {
      action: "restore",
      materialId: upload.materialId,
    });
    expect(reasonOf(restored)).toBe("material_erased");
    await shop.use("save_request", { action: "reopen", id: upload.requestId });
    expect(await shop.rows()).toHaveLength(3);
  });

  test("an export is made from the quotes alone", async () => {
    const { rfpId, turnId } = live;
    const representation = { format: "buyer_proposal_json" };
    await shop.use("save_rfp", { action: "request_representation", rfpId, turnId, representation });
    await shop.app.jobs.drain();
    expect(await shop.scope.db.representation.findMany()).toMatchObject([{ state: "ready" }]);
  });

  test("the buyer's order replays and can be changed, and their proposal can be refined", async () => {
    const again = await shop.getProducts({ ...live.request, filters: budget(10_000) });
    expect(again.adcp_error.code).toBe("IDEMPOTENCY_EXPIRED");
    expect(await shop.x.task("create_media_buy", live.order)).toMatchObject({ replayed: true });
    const { result: buy } = await shop.x.poll(live.booked);
    expect((await shop.x.rebudget(buy, 6_000)).status).toBe("submitted");
    const refined = await live.deal.refine({}, { account: shop.x.account });
    expect(refined.products).not.toEqual([]);
    expect(await tablesHolding(shop.app, MARKER)).toEqual([]);
  });

  test("the same document makes a new row, and a second erasure takes what was added since", async () => {
    expect(await confirm(shop, { ...upload.document, clientRequestId: "anew" })).toMatchObject({
      created: true,
    });
    expect(await shop.as("admin", "erase_documents", erasing(live.rfpId))).toMatchObject({
      passes: 1,
      files: 1,
    });
    expect(await problemsIn(shop.app)).toEqual([]);
  });
});

test("a held brief is released first, and then its task says that the answer is gone", async () => {
  const [, buyer] = shop.buyers;
  await shop.as("admin", "save_hold_rule", { buyerId: buyer.id, deadlineMinutes: 60 });
  shop.clock.now = new Date(shop.clock.now.getTime() + 1_000);
  const held = await shop.y.brief({ brief: "Sports display for quillfeather" });
  const [{ id: rfpId }] = await shop.rows();
  expect(reasonOf(await shop.call("admin", "erase_documents", erasing(rfpId)))).toBe("held_for_review");
  await shop.use("release_hold", { rfpId });
  await shop.as("admin", "erase_documents", erasing(rfpId));
  expect(await shop.y.poll(held)).toMatchObject({
    status: "completed",
    message: expect.stringContaining("no longer kept"),
  });
  expect(await tablesHolding(shop.app, "quillfeather")).toEqual([]);
});

test("a declined answer's words go from the request to release it", async () => {
  const request = { brief: "Sports display" };
  const strategy = { passReason: "We cannot take marrowgate" };
  const { rfpId, turnId } = await shop.use("save_rfp", {
    action: "create",
    origin: { kind: "manual" },
    purpose: "live",
    request,
    strategy,
  });
  await shop.use("save_rfp", { action: "release_turn", rfpId, turnId });
  expect(await tablesHolding(shop.app, "marrowgate")).toEqual(
    expect.arrayContaining(["approval", "rfp_turn"]),
  );
  await shop.as("admin", "erase_documents", erasing(rfpId));
  expect(await tablesHolding(shop.app, "marrowgate")).toEqual([]);
});
