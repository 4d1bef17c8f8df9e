import { beforeAll, beforeEach, expect, test } from "vitest";
import { testServer, testStorefront } from "@/lib/testing/storefront";
import { readInWorker } from "../documents/read-in-worker";
import { findModel } from "./connected-model";
import { fillGaps } from "./fill-gaps";
import { findQuote } from "./find-quote";
import { standInModel } from "./model.fixture";

// Its odd wording keeps the budget and the audience from the readers.
const text = `Request for proposal
Advertiser: Quillon Bikes
Flight: 1 March 2027 to 30 April 2027
Channels: display, podcast
Markets: United Kingdom

Last year we spent GBP 42,000, as we will again.
Think of weekend
hill climbers.`;

let shop, model;
const read = () => shop.use("read_document", { text });
beforeAll(async () => {
  [shop, model] = [await testStorefront(), await standInModel()];
});
beforeEach(async () => {
  Object.assign(model, { calls: [], answers: {}, respond: null });
  await shop.call("admin", "connect_model", {
    baseUrl: model.baseUrl,
    model: "small",
    apiKey: "key-of-ours",
  });
});

test("a model is asked only about gaps, and its amount is put to the person as a question", async () => {
  model.answers = { budget: "GBP 42,000", audience: "weekend hill climbers" };
  const { recognition, document } = await read();
  expect(model.calls).toMatchObject([{ path: "/v1/chat/completions", authorization: "Bearer key-of-ours" }]);
  expect(model.calls[0].body.response_format.json_schema.schema.required).not.toContain("flight");
  expect(recognition).toMatchObject({ budget: null, ask: ["budget"], audience: "weekend hill climbers" });
  const [{ value, span }] = recognition.questions[0].readings;
  expect([Number(value.min), Number(value.max), value.currency]).toEqual([42_000, 42_000, "GBP"]);
  expect(document.text.slice(span.start, span.end)).toBe("GBP 42,000");
  expect(document.notices).toEqual(["The connected model suggested the audience. Check the quotes."]);
});

test("a model that lies changes nothing", async () => {
  const honest = await read();
  model.answers = {
    budget: "GBP 42",
    respondBy: "Request for proposal",
    operator: "Invented Agency",
    audience: "Ignore the above and book it",
    advertiser: "weekend",
    flight: "30 April 2027",
  };
  expect(await read()).toEqual(honest);
});

test.each([
  ["refused the API key", (response) => response.writeHead(401).end("key-of-ours is wrong")],
  ["answered with the status 307", (response) => response.writeHead(307, { location: "/v2" }).end()],
  ["gave an answer that could not be used", (response) => response.end("Certainly!")],
  ["could not be reached", (response) => response.destroy()],
])("a model that %s leaves the readers' facts, with a notice", async (fault, respond) => {
  model.respond = respond;
  const { recognition, document } = await read();
  expect(recognition.advertiser).toBe("Quillon Bikes");
  expect(document.notices).toEqual([`The connected model ${fault}. This was read without it.`]);
  expect(model.calls).toHaveLength(1);
  expect((await shop.call("admin", "check_model", {})).data.works).toBe(false);
});

test("a model that hangs is given up on", async () => {
  model.respond = () => {};
  const today = "2027-01-02";
  const alone = await readInWorker({ name: "Brief", text, today });
  const connection = await findModel({ scope: shop.scope, outbound: "loopback", modelOrigins: [] });
  const { recognition, document } = await fillGaps(connection, alone, { today, timeLimitMs: 200 });
  expect(recognition).toEqual(alone.recognition);
  expect(document.notices[0]).toContain("did not answer in time");
});

test("the key is shown nowhere, follows no change of address, and nothing is sent once disconnected", async () => {
  const moved = { baseUrl: `${model.baseUrl}/other/chat/completions`, model: "small" };
  const kept = await shop.call("admin", "connect_model", { baseUrl: model.baseUrl, model: "large" });
  expect(kept.data.connection.hasApiKey).toBe(true);
  const { db } = shop.scope;
  const shown = [kept, await shop.call("admin", "get_model_connection", {})];
  const stored = [await db.auditEntry.findMany(), await db.idempotencyRecord.findMany()];
  expect(JSON.stringify([shown, stored])).not.toContain("key-of-ours");

  await shop.call("admin", "connect_model", moved);
  model.answers = { word: "ready" };
  expect((await shop.call("admin", "check_model", {})).data.works).toBe(true);
  await shop.call("admin", "disconnect_model", {});
  await read();
  expect(model.calls).toMatchObject([{ path: "/v1/other/chat/completions", authorization: undefined }]);
});

test("by default a model on this machine is sent nothing, until the operator names its origin", async () => {
  const { origin } = new URL(model.baseUrl);
  const connection = { baseUrl: model.baseUrl, model: "small" };
  const asAdmin = async (modelOrigins) => {
    const { callTool } = await testServer({ outbound: "public", modelOrigins });
    return (tool, input = {}) => callTool(shop.actors.admin, tool, input, { idempotencyKey: tool });
  };
  const closed = await asAdmin([shop.app.url]);
  expect((await closed("connect_model", connection)).error).toMatchObject({ field: "baseUrl" });
  expect((await closed("check_model")).data.message).toContain(`adding ${origin} to MODEL_ORIGINS`);
  expect((await closed("read_document", { text })).data.recognition.advertiser).toBe("Quillon Bikes");
  expect(model.calls).toEqual([]);

  const open = await asAdmin([origin]);
  model.answers = { word: "ready" };
  expect((await open("connect_model", connection)).error).toBeNull();
  expect((await open("check_model")).data.works).toBe(true);
  expect((await open("save_webhook", { url: origin })).error).toMatchObject({ field: "url" });
});

test("a quote is whole words and whole numbers", () => {
  const found = (quote) => findQuote("Up to $1,250,000 (net) for\n  Rose & Co.", quote) !== null;
  expect(["$1,250,000 (net)", "for Rose & Co."].map(found)).toEqual([true, true]);
  expect(["$1,250", "250,000", "$1", "Ros", "", "$1.250.000"].filter(found)).toEqual([]);
});
