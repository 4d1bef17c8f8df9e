import { beforeEach, describe, expect, test } from "vitest";
import { budget, cells, stockBundles, testStorefront } from "@/lib/testing/storefront";

let shop;
beforeEach(async () => {
  shop = await testStorefront();
  await stockBundles(shop, [{ id: "a" }, { id: "b" }, { id: "c" }]);
});

const entry = (changes = {}) => ({
  action: "create",
  origin: { kind: "manual" },
  purpose: "live",
  request: { brief: "Sports display" },
  ...changes,
});
const create = async (changes) => {
  const { rfpId, turnId } = await shop.use("save_rfp", entry(changes));
  return { rfpId, turnId };
};
const refusal = async (input) => (await shop.call("seller", "save_rfp", input)).error;

describe("create", () => {
  test("answers the brief with the one engine, records who entered it, and contacts no buyer", async () => {
    const request = {
      brief: "Sports display",
      budget: { amount: "100.01", currency: "usd" },
      flight: { startDate: "2040-03-01", endDate: "2040-03-31" },
    };
    const origin = {
      kind: "uploaded",
      advertiser: "Boots.Example",
      buyer: "Acme Agency",
      category: "retail",
      market: "uk",
      channels: ["Display"],
    };
    const saved = await shop.use("save_rfp", entry({ origin, request }));
    expect(saved).toMatchObject({
      turnNumber: 1,
      responseState: "ready",
      idempotentReplay: false,
      next: { tool: "get", arguments: { kind: "rfp_turn", id: saved.turnId } },
    });
    expect(await shop.rows()).toMatchObject([
      {
        origin: "uploaded",
        state: "open",
        advertiser: "boots.example",
        operator: "Acme Agency",
        category: "retail",
        markets: ["GB"],
        enteredBy: "Test seller",
        responseKind: "proposal",
        result: "pending",
      },
    ]);
    const pass = await shop.pass(saved.turnId);
    expect(pass.delivery.status).toBe("not_delivered");
    expect(pass.products.map((product) => product.allocationValue.amount)).toEqual([
      "34.01",
      "33.00",
      "33.00",
    ]);
    expect(pass.briefArtifact.content.filters).toMatchObject({
      start_date: "2040-03-01",
      channels: ["display"],
    });
    expect((await shop.exchange(saved.rfpId)).adjustabilityReason).toBe("not_live_demand");
  });

  test("records no buyer, advertiser, sector or budget that was not given", async () => {
    await create({ request: { brief: "Acme's car launch: sports display for $50,000" } });
    expect(await shop.rows()).toMatchObject([
      {
        advertiser: null,
        operator: null,
        buyer: null,
        category: null,
        budget: null,
        responseKind: "product_offer",
      },
    ]);
  });

  test("counts live and uploaded demand, and lists the rest without counting it", async () => {
    await create({ origin: { kind: "uploaded" } });
    await create({ origin: { kind: "imported" } });
    await create({ purpose: "simulation" });
    expect((await shop.rows()).map((row) => row.counted)).toEqual([false, false, true]);
    expect(await cells(shop, ["rfp_count", "win_rate"])).toMatchObject({
      rfp_count: { value: 1 },
      win_rate: { status: "unavailable" },
    });
  });

  test("a person's pass reason declines, and the row is human-led", async () => {
    await create({ strategy: { passReason: "We are sold out." } });
    expect(await shop.rows()).toMatchObject([
      { responseState: "passed", responseKind: "none", ledBy: "human" },
    ]);
  });

  test("a required input that is missing is asked for, and a further pass that has it is answered", async () => {
    const constraints = {
      requiredInputs: ["flight", "audience"],
      requiredCreativeInputs: ["logo", "hero_image"],
    };
    const brief = "Sports display";
    const { rfpId, turnId } = await create({
      request: { brief, constraints, dimensions: { creativeInputs: ["Logo"] } },
    });
    expect(await shop.pass(turnId)).toMatchObject({
      responseState: "needs_clarification",
      products: [],
      reason:
        "To answer this brief we need the flight dates, the audience and the creative input “hero image”.",
    });
    expect(await shop.rows()).toMatchObject([{ resultLabel: "Needs clarification · not sent to a buyer" }]);

    const append = (parentTurnId, given) =>
      shop.use("save_rfp", {
        action: "append_turn",
        rfpId,
        parentTurnId,
        request: { brief, constraints, ...given },
      });
    const dated = await append(turnId, { flight: { startDate: "2040-03-01" } });
    expect((await shop.pass(dated.turnId)).reason).toMatch(/^To answer this brief we need the audience,/);
    const dimensions = { audience: "Sports fans", creativeInputs: ["logo", "Hero image"] };
    expect(await append(dated.turnId, { dimensions })).toMatchObject({ responseState: "ready" });
    expect((await cells(shop, ["needs_clarification_rate"])).needs_clarification_rate.value).toBeCloseTo(
      2 / 3,
    );
  });

  test("a decline asks for nothing more", async () => {
    const request = { brief: "Sports display", constraints: { requiredInputs: ["flight"] } };
    await create({ request, strategy: { passReason: "We are sold out." } });
    expect(await shop.rows()).toMatchObject([{ responseState: "passed" }]);
  });

  test("a pass lists its own feedback as it was given, newest first and 20 at a time", async () => {
    const ids = await create();
    const record = (given) => shop.use("save_rfp", { action: "record_feedback", ...ids, ...given });
    const read = async (id, feedbackOffset) =>
      (await shop.use("get", { kind: "rfp_turn", id, feedbackOffset })).object;
    const feedback = { text: "Too dear", lines: ["a"] };
    const { feedbackId } = await record({ grade: "C", feedback });
    for (let count = 0; count < 19; count += 1) await record({ ledBy: "human" });
    expect((await read(ids.turnId)).nextFeedbackOffset).toBeNull();
    await record({ grade: null });

    const first = await read(ids.turnId);
    expect([first.feedback.length, first.feedback[0].grade, first.feedback[1].grade]).toEqual([
      20,
      null,
      undefined,
    ]);
    expect(await read(ids.turnId, first.nextFeedbackOffset)).toMatchObject({
      feedback: [
        { id: feedbackId, grade: "C", commentary: "Too dear", details: feedback, recordedBy: "Test seller" },
      ],
      nextFeedbackOffset: null,
    });
    const next = {
      action: "append_turn",
      rfpId: ids.rfpId,
      parentTurnId: ids.turnId,
      request: { brief: "Again" },
    };
    expect((await read((await shop.use("save_rfp", next)).turnId)).feedback).toEqual([]);
  });

  test("help is found in the documentation and among the tools, and objects need a kind", async () => {
    const sources = ["objects", "docs", "specs"];
    const search = (query) => shop.use("search", { query, sources, limit: 3 });
    const found = await search("superseding a scenario's variant");
    expect(found).toMatchObject({ sources: ["docs", "specs"], objectsUnavailable: expect.any(String) });
    expect(found.docs.results).toContainEqual({
      id: "docs/simulator.md#saved-scenarios",
      title: "The simulator and the replay: Saved scenarios",
      text: expect.stringContaining("`supersedesVariantId`"),
    });
    expect((await search("supersedesVariantId")).specs.results[0]).toMatchObject({
      id: "save_scenario.add_variant",
      text: expect.stringContaining("supersedesVariantId?"),
    });
    expect(await search("zzyzx")).toMatchObject({ docs: { total: 0 }, specs: { total: 0 } });
  });

  test("get names each included field that it cannot give", async () => {
    const { rfpId: id } = await create();
    const lacking = async (include) =>
      (await shop.use("get", { kind: "rfp", id, include })).unavailableIncludes;
    expect(await lacking(["turns", "endorsed"])).toBeUndefined();
    expect(await lacking(["turns", "grade", "constructor"])).toEqual([
      { include: "grade", reason: "no_value" },
      { include: "constructor", reason: "unknown_field" },
    ]);
  });

  test("a search says which of the sources asked for it read, and finds no pass by a cache mode", async () => {
    await create();
    const search = (given) => shop.call("viewer", "search", { kind: "rfp_turn", ...given });
    expect((await search({ sources: ["docs", "objects"] })).data).toMatchObject({
      sources: ["objects", "docs"],
      objects: { total: 1 },
      docs: { results: { length: 10 } },
    });
    expect(Object.keys((await search({ sources: ["docs"] })).data)).toEqual(["sources", "docs"]);
    expect((await search({ filter: { cacheMode: ["hit_hydrated"] } })).data.objects.total).toBe(0);
  });

  test.each([
    [{ origin: { kind: "inbound" } }, "origin.kind"],
    [{ request: { brief: "  " } }, "request.brief"],
    [{ request: { brief: "x".repeat(100_001) } }, "request.brief"],
    [{ request: { brief: "x", budget: { amount: 5 } } }, "request.budget.currency"],
    [{ request: { brief: "x", budget: { min: 9, max: 5, currency: "USD" } } }, "request.budget.min"],
    [
      { request: { brief: "x", flight: { startDate: "2027-05-02", endDate: "2027-05-01" } } },
      "request.flight",
    ],
    [{ grade: "A" }, "grade"],
    [{ action: "delete" }, "action"],
    [{ clientRequestId: undefined }, "clientRequestId"],
  ])("refuses bad input %# by its field, and leaves nothing", async (changes, field) => {
    expect(await refusal(entry(changes))).toMatchObject({ code: "VALIDATION_ERROR", field });
    expect(await shop.rows()).toEqual([]);
  });
});

describe("idempotency", () => {
  test("ten simultaneous calls with one key record once", async () => {
    const results = await Promise.all(
      Array.from({ length: 10 }, () => shop.use("save_rfp", entry({ clientRequestId: "once" }))),
    );
    expect(new Set(results.map((result) => result.rfpId)).size).toBe(1);
    expect(results.filter((result) => !result.idempotentReplay)).toHaveLength(1);
    expect(await shop.rows()).toHaveLength(1);
    expect(await shop.scope.db.auditEntry.count()).toBe(1);
  });

  test("the same key with other arguments conflicts, but is another person's to use", async () => {
    await create({ clientRequestId: "once" });
    expect(await refusal(entry({ clientRequestId: "once", purpose: "draft" }))).toMatchObject({
      code: "CONFLICT",
    });
    expect(
      (await shop.call("admin", "save_rfp", entry({ clientRequestId: "once" }))).data.idempotentReplay,
    ).toBe(false);
  });

  test("a refused write does not use up its key", async () => {
    const ids = await create();
    const grade = { action: "record_feedback", clientRequestId: "once", ...ids, grade: "A" };
    expect(await refusal({ ...grade, turnId: "pass_0" })).toMatchObject({ code: "NOT_FOUND" });
    expect(await refusal(grade)).toBeNull();
  });

  test("a secret is shown once and kept in no record", async () => {
    const input = { clientRequestId: "once", name: "Key" };
    const { key } = await shop.use("create_api_key", input);
    expect(await shop.use("create_api_key", input)).toMatchObject({ key: null, idempotentReplay: true });
    expect(JSON.stringify(await shop.scope.db.idempotencyRecord.findMany())).not.toContain(key);
  });
});

test("append_turn adds a pass that keeps the budget, and a buyer's refine never builds on it", async () => {
  const first = await shop.getProducts({ brief: "Sports display", filters: budget(9000) });
  const [{ id: rfpId, latestTurnId }] = await shop.rows();
  const request = { brief: "Sports display, one line", constraints: { productCount: 1 } };
  const added = await shop.use("save_rfp", {
    action: "append_turn",
    rfpId,
    parentTurnId: latestTurnId,
    request,
  });
  const { turns, resultLabel } = await shop.exchange(rfpId);
  expect(turns[1]).toMatchObject({
    id: added.turnId,
    turnNumber: 2,
    author: "Test seller",
    products: [{ allocationValue: { amount: "9000.00" } }],
  });
  expect(resultLabel).toBe("Proposal sent · awaiting advertiser decision");
  const other = { ...request, budget: { amount: 5, currency: "EUR" } };
  await shop.use("save_rfp", { action: "append_turn", rfpId, parentTurnId: added.turnId, request: other });
  expect(await shop.rows()).toMatchObject([
    { budget: { max: "9000.00", currency: "USD" }, state: "released", turnCount: 3 },
  ]);

  const refine = (proposal_id) =>
    shop.getProducts({ buying_mode: "refine", refine: [{ scope: "proposal", proposal_id }] });
  expect((await refine(turns[1].proposalId)).adcp_error.code).toBe("PROPOSAL_NOT_FOUND");
  expect((await refine(first.proposals[0].proposal_id)).products).toHaveLength(3);
});

test("feedback is at most 2,000 characters, is kept as typed, and can be cleared", async () => {
  const ids = { action: "record_feedback", ...(await create()) };
  await shop.use("save_rfp", { ...ids, feedback: { text: "<b>'; --</b>", score: 4 }, grade: "C" });
  expect(await shop.rows()).toMatchObject([{ feedback: "<b>'; --</b>", grade: "C" }]);
  expect(await refusal({ ...ids, commentary: "x".repeat(2_001) })).toMatchObject({ field: "commentary" });
  expect(await refusal({ ...ids, commentary: "Mine", expectedCommentary: null })).toMatchObject({
    details: { reason: "stale_feedback" },
  });
  expect(await refusal(ids)).toMatchObject({ code: "VALIDATION_ERROR" });
  await shop.use("save_rfp", { ...ids, commentary: " ", grade: null });
  expect(await shop.rows()).toMatchObject([{ feedback: null, grade: null }]);
});

describe("record_outcome", () => {
  const report = (ids, result, details) => ({
    action: "record_outcome",
    ...ids,
    outcome: { result, details },
  });

  test("a win keeps its own currency, is labelled reported, and names the person", async () => {
    const ids = await create({ request: { brief: "Sports", budget: { amount: 9000, currency: "USD" } } });
    await shop.use("save_rfp", report(ids, "closed_won", { amount: "1200000", currency: "JPY" }));
    expect(await shop.exchange(ids.rfpId)).toMatchObject({
      result: "closed_won",
      resultLabel: "Won · reported by Test seller",
      wonValue: [{ amount: "1200000", currency: "JPY" }],
      wonBasis: ["reported"],
      budget: { max: "9000.00", currency: "USD" },
      lostDemand: null,
    });
  });

  test("a correction is a new record with a reason, and a loss shows the stated budget as lost demand", async () => {
    const ids = await create({ request: { brief: "Sports", budget: { max: 9000, currency: "USD" } } });
    await shop.use("save_rfp", report(ids, "closed_won", { amount: 5, currency: "USD" }));
    expect(await refusal(report(ids, "closed_won", { amount: 6, currency: "USD" }))).toMatchObject({
      details: { reason: "correction_needs_reason" },
    });
    await shop.use("save_rfp", report(ids, "closed_lost", { reason: "They withdrew" }));
    expect(await shop.exchange(ids.rfpId)).toMatchObject({
      wonValue: [],
      lossReason: "They withdrew",
      lostDemand: { min: null, max: "9000.00" },
      outcomes: [{ result: "closed_won" }, { result: "closed_lost" }],
    });
    expect((await cells(shop, ["booked_budget"])).booked_budget.status).toBe("unavailable");
  });

  test.each([
    ["closed_won", {}, "amount"],
    ["closed_won", { amount: "0.00", currency: "USD" }, "amount"],
    ["closed_won", { amount: 5 }, "currency"],
    ["closed_lost", {}, "reason"],
    ["closed_lost", { reason: "No", amount: 5, currency: "USD" }, "amount"],
  ])("%s with %j is refused for its %s", async (result, details, field) => {
    expect(await refusal(report(await create(), result, details))).toMatchObject({
      field: `outcome.details.${field}`,
    });
  });

  test("a pass of another exchange is not found", async () => {
    const [one, other] = [await create(), await create()];
    expect(
      await refusal(report({ ...one, turnId: other.turnId }, "closed_lost", { reason: "No" })),
    ).toMatchObject({ code: "NOT_FOUND" });
  });
});

test("a later pass keeps the end of the flight that it does not restate, unless that would invert it", async () => {
  const request = (flight) => ({ brief: "Sports display", flight });
  const { rfpId, turnId } = await create({
    request: request({ startDate: "2040-03-01", endDate: "2040-03-31", timeZone: "UTC" }),
  });
  for (const [flight, startDate, endDate] of [
    [{ endDate: "2040-04-30" }, "2040-03-01", "2040-04-30"],
    [{ startDate: "2040-06-01" }, "2040-06-01", null],
  ]) {
    const added = await shop.use("save_rfp", {
      action: "append_turn",
      rfpId,
      parentTurnId: turnId,
      request: request(flight),
    });
    const { briefFacts, briefArtifact } = await shop.pass(added.turnId);
    expect(briefFacts).toMatchObject({ startDate, endDate });
    expect(briefArtifact.content.filters).toEqual({
      start_date: startDate,
      ...(endDate && { end_date: endDate }),
    });
  }
  expect(await refusal(entry({ request: request({ from: "2040-03-01" }) }))).toMatchObject({
    field: "request.flight",
  });
});
