import { beforeAll, beforeEach, expect, test } from "vitest";
import { CREDENTIALS, payloadOf, sendCallbacks } from "@/lib/callbacks/callbacks.fixture";
import { codeOf, market, TODAY } from "@/lib/media-buys/buys.fixture";
import { expectValidAdcp } from "@/lib/testing/adcp-schemas";
import { startReceiver } from "@/lib/testing/receiver";
import { issueDueReports } from "./issue-reports";

let shop, x, receiver;
beforeAll(async () => {
  shop = await market([{ id: "news" }]);
  x = shop.x;
});
beforeEach(async () => {
  receiver = await startReceiver();
});

const secretsKept = async () =>
  (await shop.scope.db.callbackSecret.count()) + (await shop.scope.db.mediaBuySecret.count());

const reporting = (config) => ({
  reporting_webhook: {
    url: `${receiver.url}/reports`,
    reporting_frequency: "daily",
    authentication: { schemes: ["Bearer"], credentials: CREDENTIALS },
    ...config,
  },
});

/** What arrives when two processes look for due reports at this time. */
async function reportsAt(time) {
  await Promise.all([1, 2].map(() => issueDueReports(shop.scope, new Date(time))));
  await sendCallbacks(shop);
  const results = receiver.calls.splice(0).map((call) => ({ ...call, ...payloadOf(call).result }));
  for (const result of results) expectValidAdcp("media-buy/media-buy-delivery-webhook-result", result);
  return results;
}

test("delivery is reported once a day from the flight's start, until its last day is on record", async () => {
  const asked = await x.book("news", 1_000, reporting());
  expect(await reportsAt("2027-02-22T12:00:00Z")).toEqual([]);
  await shop.decide(asked);
  const buy = (await x.poll(asked)).result;
  expect(await reportsAt("2027-02-24T12:00:00Z")).toEqual([]);
  expect(await reportsAt("2027-03-02T12:00:00Z")).toMatchObject([
    {
      headers: { authorization: `Bearer ${CREDENTIALS}` },
      notification_type: "delayed",
      sequence_number: 1,
      partial_data: true,
    },
  ]);
  expect(await reportsAt("2027-03-02T13:00:00Z")).toEqual([]);

  await x.update(buy, reporting({ url: `${receiver.url}/moved`, requested_metrics: ["clicks"] }));
  const refused = await x.update(buy, { end_time: "2027-04-15T00:00:00Z", ...reporting() });
  await shop.decide(refused, "reject", "No");
  const record = async (day) => {
    shop.clock.now = new Date("2027-04-02T12:00:00Z");
    const packageId = buy.packages[0].package_id;
    await shop
      .use("record_delivery", {
        packageId,
        day,
        spend: { amount: "12.50", currency: "USD" },
        impressions: 1_000,
        clicks: 3,
      })
      .finally(() => (shop.clock.now = TODAY));
  };
  await record("2027-03-02");
  const [late] = await reportsAt("2027-04-02T12:00:00Z");
  expect(late).toMatchObject({ path: "/moved", notification_type: "scheduled", sequence_number: 2 });
  expect(late.media_buy_deliveries[0].totals).toEqual({ spend: 12.5, clicks: 3 });

  await record("2027-03-31");
  expect(await reportsAt("2027-04-03T12:00:00Z")).toMatchObject([
    { notification_type: "final", media_buy_deliveries: [{ status: "completed", totals: { spend: 25 } }] },
  ]);
  expect((await shop.use("list_callbacks", { mediaBuyId: buy.media_buy_id })).items[0]).toMatchObject({
    taskType: "media_buy_delivery",
    state: "sent",
  });
  expect([await reportsAt("2027-04-04T12:00:00Z"), await secretsKept()]).toEqual([[], 0]);
});

test("reports that cannot be sent are refused, and none outlives its buy", async () => {
  const book = (config) => x.book("news", 1_000, reporting(config));
  expect(codeOf(await book({ reporting_frequency: "hourly" }))).toBe("UNSUPPORTED_FEATURE");
  expect(codeOf(await book({ url: receiver.url.replace("http", "ftp") }))).toBe("INVALID_REQUEST");
  expect((await x.book("news", 1_000, { artifact_webhook: { url: receiver.url } })).adcp_error).toMatchObject(
    {
      code: "UNSUPPORTED_FEATURE",
      field: "artifact_webhook",
    },
  );
  await shop.decide(await book(), "reject", "No");
  expect(await secretsKept()).toBe(0);

  const [cancelled, unrecorded] = [await book(), await book()];
  for (const asked of [cancelled, unrecorded]) await shop.decide(asked);
  await x.update((await x.poll(cancelled)).result, { canceled: true });
  expect(await reportsAt("2027-05-02T12:00:00Z")).toMatchObject([
    { notification_type: "final", sequence_number: 1, partial_data: true },
  ]);
  expect(await secretsKept()).toBe(0);
});

test("an approved change can start them, and a buyer with no token left gets none", async () => {
  const asked = await x.book("news", 1_000);
  await shop.decide(asked);
  const change = { end_time: "2027-04-15T00:00:00Z", ...reporting() };
  await shop.decide(await x.update((await x.poll(asked)).result, change));
  expect(await reportsAt("2027-03-02T12:00:00Z")).toHaveLength(1);
  await shop.scope.db.buyerToken.updateMany({ data: { revokedAt: TODAY } });
  expect(await reportsAt("2027-03-03T12:00:00Z")).toEqual([]);
  expect([await reportsAt("2027-06-01T12:00:00Z"), await secretsKept()]).toEqual([[], 0]);
});
