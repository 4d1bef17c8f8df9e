import { expect, test } from "vitest";
import { payloadOf, sendCallbacks, TOKEN } from "@/lib/callbacks/callbacks.fixture";
import { startReceiver } from "@/lib/testing/receiver";
import { budget, cells, testServer } from "@/lib/testing/storefront";
import { BRIEF, holdingShop, MINUTE_MS } from "./holds.fixture";
import { releaseDueHolds } from "./release-agent-answer";

const refine = (shop, proposalId) =>
  shop.getProducts({ buying_mode: "refine", refine: [{ scope: "proposal", proposal_id: proposalId }] });

test("a held brief is a row at once, and is answered only when a person releases it", async () => {
  const shop = await holdingShop();
  const keyed = { idempotency_key: "a-key-for-a-held-brief" };
  const { reply, row, rfpId, taskId } = await shop.hold(keyed);
  expect(reply).not.toHaveProperty("products");
  expect(row).toMatchObject({
    state: "open",
    resultLabel: expect.stringMatching(/^Held for review/),
    elapsedMs: null,
  });
  expect(await cells(shop, ["answered_rate"])).toMatchObject({ answered_rate: { value: 0 } });
  expect(await shop.rows({ filter: { held: true } })).toHaveLength(1);
  expect(await shop.use("list_held_briefs", {})).toMatchObject({
    total: 1,
    items: [{ id: rfpId, hold: { dueAt: reply.estimated_completion } }],
  });

  const waiting = await shop.poll(taskId);
  expect([waiting.status, waiting.result]).toEqual(["submitted", undefined]);
  expect(await shop.getProducts({ ...BRIEF, ...keyed })).toEqual({ ...reply, replayed: true });
  const { proposalId, delivery, products } = await shop.pass();
  expect(delivery.status).toBe("not_delivered");
  expect((await refine(shop, proposalId)).adcp_error.code).toBe("PROPOSAL_NOT_FOUND");

  const at = shop.wait(10 * MINUTE_MS).toISOString();
  await shop.use("release_hold", { rfpId });
  const { result } = await shop.poll(taskId);
  expect(result.proposals[0].proposal_id).toBe(proposalId);
  expect(result.products.map((one) => one.pricing_options[0].pricing_option_id)).toEqual(
    products.map((one) => one.quoteId),
  );
  expect(await shop.exchange(rfpId)).toMatchObject({
    state: "released",
    resultLabel: "Proposal sent · awaiting advertiser decision",
    elapsedMs: 10 * MINUTE_MS,
    hold: { state: "released", endedBy: "Test seller", endedAt: at },
    turns: [{ delivery: { status: "delivered", lane: "hold", at } }],
  });
  expect((await shop.pass()).delivery).toEqual({ status: "delivered", lane: "hold", at });
  expect(await cells(shop, ["answered_rate"])).toMatchObject({ answered_rate: { value: 1 } });
  expect(await shop.rows({ filter: { held: true } })).toEqual([]);
  expect((await shop.call("seller", "release_hold", { rfpId })).error.details.reason).toBe("not_held");
  expect((await refine(shop, proposalId)).status).toBe("completed");
  expect(await shop.rows()).toHaveLength(1);
});

test("at the deadline the agent's answer goes out once, whoever gets there first", async () => {
  const shop = await holdingShop();
  const [polled, unpolled] = [
    await shop.hold({ time_budget: { interval: 10, unit: "minutes" } }),
    await shop.hold(),
  ];
  shop.wait(9.5 * MINUTE_MS - 1);
  expect((await shop.poll(polled.taskId)).status).toBe("submitted");
  shop.wait(1);
  expect((await shop.poll(polled.taskId)).result.products).toHaveLength(2);

  // Two fresh processes, which know nothing but the database.
  const now = shop.wait(60 * MINUTE_MS);
  const jobs = [await testServer(), await testServer()].map(({ scopes, catalogs }) =>
    releaseDueHolds({ scope: scopes(shop.scope.storefrontId), catalogs, now }),
  );
  const [answer] = await Promise.all([shop.poll(unpolled.taskId), ...jobs]);
  expect(answer.status).toBe("completed");
  expect((await shop.exchange(unpolled.rfpId)).hold).toMatchObject({ state: "timed_out", endedBy: null });
  expect(await shop.scope.db.passDelivery.count()).toBe(2);
  const audited = await shop.scope.db.auditEntry.findMany({
    where: { subjectId: unpolled.rfpId },
    orderBy: { at: "asc" },
  });
  expect(audited.map(({ action, personName }) => [action, personName])).toEqual([
    ["hold_brief", "Agent X"],
    ["release_hold", "Demand Inbox"],
  ]);
});

test("after an outage that outlasts the quotes, the buyer gets fresh ones", async () => {
  const shop = await holdingShop();
  const { rfpId, taskId } = await shop.hold();
  const now = shop.wait(30 * 24 * 60 * MINUTE_MS);
  const { result } = await shop.poll(taskId);
  expect(Date.parse(result.proposals[0].expires_at)).toBeGreaterThan(now.getTime());
  expect((await shop.exchange(rfpId)).turns.map((turn) => turn.delivery.status)).toEqual([
    "not_delivered",
    "delivered",
  ]);
  expect((await refine(shop, result.proposals[0].proposal_id)).products).toHaveLength(2);
});

test("only live calls that start a row are held, and a rule applies from the next call", async () => {
  const shop = await holdingShop();
  const [x, y] = shop.buyers;
  const statusOf = async (args, buyer = x) => (await shop.getProducts(args, buyer)).status;
  const sandbox = { brand: { domain: "x-brand.example" }, operator: "x-agency.example", sandbox: true };
  expect([
    await statusOf(BRIEF, y),
    await statusOf({ ...BRIEF, account: sandbox }),
    await statusOf({ buying_mode: "wholesale" }),
    await statusOf({ ...BRIEF, time_budget: { interval: 30, unit: "seconds" } }),
  ]).toEqual(Array(4).fill("completed"));
  expect(
    await statusOf({ buying_mode: "refine", refine: [{ scope: "request", ask: "Sports display" }] }),
  ).toBe("submitted");

  const id = await shop.addRule({ minBudget: { amount: 20_000, currency: "usd" }, deadlineMinutes: 5 });
  expect([
    await statusOf(BRIEF, y),
    await statusOf({ ...BRIEF, filters: budget(90_000, 90_000, "EUR") }, y),
  ]).toEqual(["submitted", "completed"]);
  await shop.call("admin", "delete_hold_rule", { id });
  expect(await statusOf(BRIEF, y)).toBe("completed");
  expect(await shop.rows()).toHaveLength(7);
  expect(await shop.rows({ filter: { held: true } })).toHaveLength(2);
});

test("a held brief calls back with its answer, and its secret is then kept nowhere", async () => {
  const [shop, receiver] = await Promise.all([holdingShop(), startReceiver()]);
  const { taskId } = await shop.hold({ push_notification_config: { url: receiver.url, token: TOKEN } });
  shop.wait(61 * MINUTE_MS);
  const { result } = await shop.poll(taskId);
  await sendCallbacks(shop);
  expect(receiver.calls.map(payloadOf)).toMatchObject([{ task_id: taskId, token: TOKEN, result }]);
  expect((await shop.pass()).briefArtifact.content.push_notification_config.token).toBe("[redacted]");
  expect(await shop.scope.db.callbackSecret.count()).toBe(0);

  const uncallable = await shop.getProducts({
    ...BRIEF,
    push_notification_config: { url: "ftp://127.0.0.1" },
  });
  expect([uncallable.status, await shop.scope.db.task.count()]).toEqual(["completed", 1]);
});

test("a rule needs a buyer or a budget, and a deadline within three days", async () => {
  const shop = await holdingShop();
  const refused = async (rule) =>
    (await shop.call("admin", "save_hold_rule", { deadlineMinutes: 60, ...rule })).error.message;
  expect(await refused({})).toMatch(/Choose a buyer/);
  expect(await refused({ buyerId: shop.buyers[0].id, deadlineMinutes: 4321 })).toMatch(/3 days/);
  expect(await refused({ minBudget: { amount: "10.5", currency: "JPY" } })).toMatch(/no decimals/);
  expect((await shop.use("list_hold_rules", {})).rules).toMatchObject([
    { description: "Briefs from Agent X" },
  ]);
});

test("a rule on budget reads the brief's words, unless a filter states the budget", async () => {
  const shop = await holdingShop();
  await shop.addRule({ minBudget: { amount: "50000", currency: "USD" }, deadlineMinutes: 60 });
  const statusOf = async (words, filters = undefined) =>
    (await shop.getProducts({ brief: `Sports display. ${words}`, filters }, shop.buyers[1])).status;
  expect(await statusOf("Our budget is $40,000 to $50,000.")).toBe("submitted");
  expect(await statusOf("Our budget is $49,000.")).toBe("completed");
  expect(await statusOf("Our budget is €90,000.")).toBe("completed");
  expect(await statusOf("Our budget is $90,000.", budget(10_000))).toBe("completed");
});
