import { ADCPMultiAgentClient } from "@adcp/sdk";
import { expect, test } from "vitest";
import { DAY_MS } from "@/lib/core/days";
import { BRIEF, holdingShop, MINUTE_MS } from "@/lib/holds/holds.fixture";
import { expectValidAdcp } from "@/lib/testing/adcp-schemas";
import { post } from "@/lib/testing/storefront";

async function list(shop, args = {}, buyer = shop.buyers[0]) {
  const reply = await shop.task("list_tasks", args, buyer);
  expectValidAdcp("protocol/list-tasks-response", reply);
  return { ids: reply.tasks.map((task) => task.task_id), ...reply.pagination };
}

test("tasks are filtered, sorted and paged, and a list never shows a hold past its deadline", async () => {
  const shop = await holdingShop();
  const ids = [(await shop.hold()).taskId];
  const between = shop.wait(20 * MINUTE_MS).toISOString();
  shop.wait(20 * MINUTE_MS);
  ids.push((await shop.hold()).taskId, (await shop.hold()).taskId);
  shop.wait(20 * MINUTE_MS);

  expect((await list(shop, { filters: { status: "completed" } })).ids).toEqual([ids[0]]);
  expect((await list(shop, { filters: { created_after: between } })).ids).toEqual([ids[2], ids[1]]);
  expect((await list(shop, { filters: { task_types: ["create_media_buy"] } })).ids).toEqual([]);
  expect((await list(shop, { filters: { has_webhook: true } })).ids).toEqual([]);
  const always = { created_after: "0001-01-01T00:00:00+01:00", updated_before: "9999-12-31T23:59:59-01:00" };
  expect((await list(shop, { filters: always })).total_count).toBe(3);
  for (const field of ["created_at", "status"]) {
    const sort = { field, direction: "asc" };
    const first = await list(shop, { sort, pagination: { max_results: 2 } });
    const rest = await list(shop, { sort, pagination: { cursor: first.cursor } });
    expect([first.total_count, first.ids, rest.ids, rest.has_more]).toEqual([
      3,
      ids.slice(0, 2),
      [ids[2]],
      false,
    ]);
  }
  expect((await shop.task("list_tasks", { pagination: { cursor: "invented" } })).adcp_error.code).toBe(
    "INVALID_REQUEST",
  );
  expect(await shop.task("get_task_status", { task_id: ids[0] })).not.toHaveProperty("result");
});

test("the SDK's buyer client waits for a held brief, and gets its answer on release", async () => {
  const shop = await holdingShop();
  const seller = {
    id: "seller",
    name: "Seller",
    agent_uri: shop.adcpUrl,
    protocol: "mcp",
    auth_token: shop.buyers[0].token,
  };
  const buyer = new ADCPMultiAgentClient([seller], { validation: { productPropertyPolicy: false } }).agent(
    "seller",
  );

  const { status, submitted, error } = await buyer.getProducts({ buying_mode: "brief", ...BRIEF });
  expect(error).toBeUndefined();
  expect([status, (await submitted.track()).status]).toEqual(["submitted", "submitted"]);
  const waiting = submitted.waitForCompletion(20);
  await shop.use("release_hold", { rfpId: (await shop.rows())[0].id });
  const answer = await waiting;
  expect(answer.error).toBeUndefined();
  expect(answer.data.proposals[0].proposal_id).toBe((await shop.pass()).proposalId);
});

test("F10: another buyer cannot list, read or cancel a pending task", async () => {
  const shop = await holdingShop();
  const [x, y] = shop.buyers;
  const offer = await shop.getProducts({
    ...BRIEF,
    account: { account_id: x.accounts[0].id },
    time_budget: { interval: 10, unit: "seconds" },
  });
  const buy = await shop.task("create_media_buy", {
    idempotency_key: "a-key-for-the-pending-buy",
    account: { account_id: x.accounts[0].id },
    brand: { domain: "x-brand.example" },
    start_time: "asap",
    end_time: new Date(Date.now() + 30 * DAY_MS).toISOString(),
    proposal_id: offer.proposals[0].proposal_id,
    total_budget: { amount: 30_000, currency: "USD" },
  });
  shop.wait(MINUTE_MS);
  const pending = [(await shop.hold()).taskId, buy.task_id];
  const before = await shop.scope.db.task.findMany({ orderBy: { id: "asc" } });
  expect(before.map(({ status }) => status)).toEqual(["submitted", "submitted"]);

  const attempts = async (id) => [
    await shop.task("get_task_status", { task_id: id, include_result: true }, y),
    await shop.task("tasks_get", { task_id: id }, y),
    await shop.task(
      "update_media_buy",
      {
        idempotency_key: "a-key-for-the-cancel",
        account: { account_id: y.accounts[0].id },
        media_buy_id: id,
        canceled: true,
      },
      y,
    ),
    (
      await post(shop.adcpUrl, y.token, {
        jsonrpc: "2.0",
        id: 1,
        method: "tasks/cancel",
        params: { taskId: id },
      })
    ).body,
    await list(shop, { filters: { task_ids: [id] } }, y),
  ];
  const invented = await attempts("task_invented");
  expect(invented.slice(0, 3).map((reply) => reply.adcp_error.code)).toEqual([
    "REFERENCE_NOT_FOUND",
    "REFERENCE_NOT_FOUND",
    "MEDIA_BUY_NOT_FOUND",
  ]);
  for (const id of [...pending, ...before.map((task) => task.subjectId)])
    expect(await attempts(id)).toEqual(invented);

  expect([(await list(shop, {}, y)).ids, (await list(shop)).ids]).toEqual([[], pending]);
  expect(await shop.scope.db.task.findMany({ orderBy: { id: "asc" } })).toEqual(before);
  expect(await shop.poll(buy.task_id)).toMatchObject({ status: "submitted", task_type: "create_media_buy" });
});
