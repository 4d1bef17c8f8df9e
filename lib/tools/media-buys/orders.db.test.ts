import { beforeAll, expect, test } from "vitest";
import { DAY_MS } from "@/lib/core/days";
import { readSheets } from "@/lib/sheets/read-sheets";
import { testStorefront } from "@/lib/testing/storefront";
import { storeBuy } from "./orders.fixture";

let shop;
beforeAll(async () => {
  shop = await testStorefront({ catalog: true, timeZone: "America/New_York" });
});

const listed = async (filter) => (await shop.use("list_media_buys", filter)).items.map(({ id }) => id);
const refusal = async (tool, input) => (await shop.call("seller", tool, input)).error?.message;
async function newExchange(domain) {
  await shop.getProducts({ brief: "Sports video", brand: { domain } });
  return (await shop.rows())[0].id;
}

test("lists by status, words and id, a page at a time", async () => {
  const advertiser = "tide-way.example";
  const states = {
    awaiting_approval: { state: "waiting", acceptedAt: null },
    pending_start: { startAt: new Date(Date.now() + 60_000) },
    active: { details: { po_number: "PO-7731" } },
    paused: { paused: true },
    completed: { endAt: new Date(Date.now() - 60_000) },
    canceled: { state: "canceled" },
  };
  const buys = [];
  for (const given of Object.values(states)) buys.push(await storeBuy(shop, { advertiser, ...given }));
  for (const [index, status] of Object.keys(states).entries()) {
    expect((await shop.use("list_media_buys", { advertiser, status })).items).toMatchObject([
      { id: buys[index].mediaBuyId, status },
    ]);
  }
  for (const query of ["TIDE po-77", buys[2].packageId, buys[2].mediaBuyId])
    expect(await listed({ query })).toEqual([buys[2].mediaBuyId]);
  expect(await listed({ query: "':* | !" })).toEqual([]);

  const first = await shop.use("list_media_buys", { advertiser, limit: 4 });
  const rest = await listed({ advertiser, cursor: first.nextCursor });
  expect([...first.items.map(({ id }) => id), ...rest]).toEqual(
    buys.map(({ mediaBuyId }) => mediaBuyId).reverse(),
  );
});

test("a person links a buy, and a correction with a reason moves the win", async () => {
  const [right, wrong] = [await newExchange("kelp.example"), await newExchange("other.example")];
  const { mediaBuyId } = await storeBuy(shop, { advertiser: "kelp.example" });
  const results = async () => [(await shop.exchange(right)).result, (await shop.exchange(wrong)).result];
  expect((await shop.use("suggest_media_buy_links", { mediaBuyId })).items).toMatchObject([
    { rfpId: right, same: "advertiser" },
    { rfpId: wrong, same: "buyer" },
  ]);
  expect(await listed({ unattributed: true })).toContain(mediaBuyId);

  await shop.use("link_media_buy", { mediaBuyId, rfpId: wrong });
  expect(await results()).toEqual(["pending", "closed_won"]);
  expect(await listed({ unattributed: true })).not.toContain(mediaBuyId);
  expect(await refusal("link_media_buy", { mediaBuyId, rfpId: right })).toContain("Say why");
  await shop.use("link_media_buy", { mediaBuyId, rfpId: right, reason: "Wrong brand" });
  expect(await results()).toEqual(["closed_won", "pending"]);
  await shop.use("link_media_buy", { mediaBuyId, rfpId: null, reason: "It came by phone" });
  expect(await results()).toEqual(["pending", "pending"]);
  expect((await shop.use("get_media_buy", { mediaBuyId })).history.map(({ note }) => note)).toEqual([
    null,
    null,
    "Wrong brand",
    "It came by phone",
  ]);

  for (const [given, message] of [
    [{ sandbox: true }, "sandbox"],
    [{ packages: [{ quoteId: "quote_1" }] }, "from a quote"],
  ]) {
    expect(
      await refusal("link_media_buy", { mediaBuyId: (await storeBuy(shop, given)).mediaBuyId, rfpId: right }),
    ).toContain(message);
  }
});

test("a seller's cancellation loses the row, until delivery from before it is recorded", async () => {
  const rfpId = await newExchange("reef.example");
  const { mediaBuyId, packageId } = await storeBuy(shop);
  await shop.use("link_media_buy", { mediaBuyId, rfpId });
  await shop.use("cancel_media_buy", { mediaBuyId, reason: "The section has closed." });
  expect(await shop.exchange(rfpId)).toMatchObject({
    result: "closed_lost",
    lossReason: "The section has closed.",
  });
  expect(await refusal("cancel_media_buy", { mediaBuyId, reason: "Again" })).toContain("is cancelled");

  const day = new Date(Date.now() - 3 * DAY_MS).toISOString().slice(0, 10);
  await shop.use("record_delivery", { packageId, day, impressions: 5000 });
  expect(await shop.exchange(rfpId)).toMatchObject({ result: "closed_won", wonValue: [{ amount: "50.00" }] });
});

test.each(["csv", "xlsx"])("a %s order sheet holds only orders, in the storefront's zone", async (format) => {
  const advertiser = `${format}.example`;
  const { packageIds } = await storeBuy(shop, {
    advertiser,
    startAt: new Date("2099-03-01T05:00:00Z"),
    endAt: new Date("2099-04-01T04:00:00Z"),
    details: { po_number: "=1+1" },
    packages: [
      { price: "12.5", details: { targeting_overlay: { geo_countries: ["US", "CA"] } } },
      { canceledAt: new Date() },
    ],
  });
  for (const given of [
    { state: "waiting", acceptedAt: null },
    { state: "rejected", acceptedAt: null },
    { sandbox: true },
  ]) {
    const { mediaBuyId } = await storeBuy(shop, { advertiser, ...given });
    expect(await refusal("export_order_sheet", { mediaBuyId, format })).toContain("no order to export");
  }

  const bytes = Buffer.from((await shop.use("export_order_sheet", { advertiser, format })).file, "base64");
  const [
    {
      rows: [header, ...rows],
    },
  ] = await readSheets(bytes, (sheet) => Number(sheet.separator === ","));
  const lines = rows.map(({ cells }) =>
    Object.fromEntries(header.cells.map(({ text }, index) => [text, cells[index]?.text])),
  );
  expect(lines).toMatchObject([
    {
      "Package ID": packageIds[0],
      Status: "Not started",
      Start: "2099-03-01 00:00",
      End: "2099-04-01 00:00",
      "Time zone": "America/New_York",
      "PO number": "=1+1",
      Units: "100000",
      Currency: "USD",
      Targeting: "geo_countries: US, CA",
    },
    { "Package ID": packageIds[1], Status: "Cancelled: do not run" },
  ]);
  expect(Number(lines[0].Price)).toBe(12.5);
  expect(bytes.toString()).not.toContain(",=1+1");
});
