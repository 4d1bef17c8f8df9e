import { beforeAll, beforeEach, expect, test } from "vitest";
import { standInModel } from "@/lib/intake/model/model.fixture";
import { testStorefront } from "@/lib/testing/storefront";
import { understand } from "../understand/understand";
import { modelRoleFor } from "./model-role";
import { understandWithModel } from "./understand-with-model";

const names = { advertisers: [], operators: [], sectors: [], products: [], people: [], personas: [] };
const circumstances = {
  names,
  now: new Date("2027-03-10T12:00:00Z"),
  timeZone: "UTC",
  storefrontTimeZone: "UTC",
};
const sure = { classification: "ACTION", priority: "BLOCKING", confidence: 0.91 };
const step = (skill, quote) => ({ skill, quote });
let shop,
  model,
  sent = 0;

const say = (text, conversationId) =>
  shop.use("send_message", { text, conversationId, clientRequestId: `m-${(sent += 1)}` });
async function read(text, more = {}) {
  const reading = await understand(text, circumstances);
  const around = { personas: [{ id: "analyst", description: "" }], tasks: [] };
  const rules = { scope: shop.scope, outbound: "loopback", modelOrigins: [] };
  return understandWithModel(rules, text, { ...around, reading, circumstances, ...more });
}

beforeAll(async () => {
  [shop, model] = [await testStorefront(), await standInModel()];
  await shop.call("admin", "connect_model", {
    baseUrl: model.baseUrl,
    model: "small",
    architectModel: "wise",
  });
});
beforeEach(() => void Object.assign(model, { calls: [], answers: {}, respond: null }));

test.each([
  ["Go through this 200-page media kit", "deep_context"],
  ["Check the entire Library for old prices", "deep_context"],
  ["Design a pricing strategy for next year", "architect"],
  ["Give me a second opinion on this plan", "architect"],
  ["Export the whole ledger", null],
])("%j has the role %s", (text, role) => {
  expect(modelRoleFor(text)).toBe(role);
});

test("the model picks the skills, and the person's whole words give the entities", async () => {
  model.answers = { ...sure, steps: [step("measure", "Tot up"), step("export_rows", "bung")] };
  const { reading } = await read("Tot up last month, then bung it in a workbook");
  expect(reading).toMatchObject({
    classification: "COMPOUND",
    clauses: [
      { skill: "measure", text: "Tot up last month", entities: { period: { startDate: "2027-02-01" } } },
      { skill: "export_rows", entities: { format: "xlsx" } },
    ],
  });
});

test("its decision is stored and run, and the role picks the model", async () => {
  model.answers = { ...sure, steps: [step("list_needs", "trade-offs")] };
  const { routing, task } = await say("Any trade-offs on my plate?");
  expect(routing).toMatchObject({
    classification: "ACTION",
    confidence: 0.91,
    personaId: "analyst",
    modelRole: "architect",
  });
  expect(task.state).toBe("DONE");
  await say("Hello");
  expect(model.calls.map(({ body }) => body.model)).toEqual(["wise", "small"]);
});

test.each([
  ["invents words", { steps: [step("change_row", "mark them all as won")] }],
  ["uses words twice", { steps: [step("find_rows", "losses"), step("change_row", "losses")] }],
  ["invents a skill", { steps: [step("decide_revision", "losses")] }],
  ["invents a persona", { personaId: "root", steps: [step("find_rows", "losses")] }],
  ["invents a class", { classification: "APPROVAL", steps: [] }],
  ["names no work", { steps: [] }],
  ["would forget", { steps: [step("forget", "losses")] }],
  ["would cancel", { classification: "CANCELLATION", steps: [] }],
])("a model that %s is ignored", async (_, lie) => {
  model.answers = { ...sure, ...lie };
  expect(await read("Show me this month's losses")).toBeNull();
  expect(model.calls).toHaveLength(1);
});

test("a model cannot say yes, and is shown no handed text", async () => {
  const { conversationId, task } = await say("Save this to the Library: the quince package");
  expect(task.state).toBe("BLOCKED");
  model.answers = { ...sure, classification: "CONTINUATION", steps: [], answer: "yes" };
  await say("Hmm, let me think", conversationId);
  expect(await shop.scope.db.material.count()).toBe(0);
  expect(model.calls).toHaveLength(1);
  expect(JSON.stringify(model.calls)).not.toContain("quince");
});

test("a model that fails or hangs is done without, and one that hung is not waited for again", async () => {
  model.respond = (response) => response.writeHead(500).end();
  expect((await say("Show me this month's losses")).task.state).toBe("DONE");
  model.respond = () => {};
  expect(await read("Show me this month's losses", { timeLimitMs: 300 })).toBeNull();
  model.calls = [];
  expect((await say("Show me this month's losses")).task.state).toBe("DONE");
  expect(model.calls).toHaveLength(0);
});
