import { expect, test } from "vitest";
import { DAY_MS } from "@/lib/core/days";
import { keepNoticed } from "@/lib/memory/keep-noticed";
import { matchMemory } from "@/lib/memory/match-memory";
import { pruneMemory } from "@/lib/memory/prune";
import { recallFor } from "@/lib/memory/recall";
import { stockBundles, testStorefront } from "@/lib/testing/storefront";
import { SKILL_RUNNERS } from "../skills";
import { noticeFacts } from "./notice-facts";

const DANA = "Dana at Northlight only buys in euros";
const advertisers = ["northlight-foods.example"];
const names = { advertisers, operators: [], sectors: [], products: [], people: [], personas: [] };
const inDays = (days) => new Date(Date.now() + days * DAY_MS);

async function withMemory() {
  const shop = await testStorefront();
  const { scope, actors } = shop;
  return {
    ...shop,
    async tell(text, { role = "seller", classification = "MEMORY_UPDATE" } = {}) {
      const noticed = await noticeFacts(text, { names, classification });
      const match = await matchMemory(scope, actors[role].personId, noticed);
      await keepNoticed(scope, actors[role], noticed, { messageId: "message_1", text }, new Date());
      return match;
    },
    listed: async (role = "seller", input = {}) => (await shop.call(role, "list_memory", input)).data.items,
    recalled: (role, now = new Date()) => recallFor(scope, actors[role].personId, { advertisers }, now),
    run(skill, text, entities = {}) {
      const call = (name, input) => {
        const key = name === "save_notes" ? { idempotencyKey: text } : {};
        return shop.app.callTool(actors.seller, name, input, key);
      };
      const context = { actor: actors.seller, now: new Date(), timeZone: "UTC", carried: {}, call };
      return SKILL_RUNNERS[skill](context, { text, skill, entities });
    },
  };
}
const textsOf = ({ notes }) => notes.map(({ text }) => text);

test("a fact said in passing is kept once, and only its author reads the rest of the message", async () => {
  const { tell, listed, recalled } = await withMemory();
  const message = `remind me to ask for a raise, ${DANA}`;
  expect((await tell(message, { classification: "DEFERRED" })).memoryAction).toBe("model_create");
  const [again] = await Promise.all([tell(DANA), tell(DANA, { role: "admin" })]);
  expect(again.memoryAction).toBe("model_update");

  const subjects = await listed();
  expect(again.memoryTargets.map((target) => target.existingModelId)).toEqual(
    subjects.map(({ id }) => id).sort(),
  );
  expect(subjects).toMatchObject(
    ["Northlight", "Dana"].map((name) => ({ name, notes: [{ text: DANA, message }] })),
  );
  expect(textsOf(await recalled("viewer"))).toEqual([DANA]);
  expect(JSON.stringify([await listed("admin"), await recalled("admin")])).not.toContain("raise");
});

test("preferences and a viewer's notes are personal, and the last format holds", async () => {
  const { tell, listed, recalled, call } = await withMemory();
  await tell("I prefer csv");
  await tell("from now on export as Excel");
  await tell("Northlight pays late", { role: "viewer" });
  const [preference] = await listed();
  expect(textsOf(preference)).toEqual(["from now on export as Excel"]);
  expect(await recalled("seller")).toEqual({ format: "xlsx", notes: [] });
  expect(await recalled("admin")).toEqual({ format: null, notes: [] });
  expect(await listed("admin")).toEqual([]);
  expect((await call("admin", "forget_notes", { subjectId: preference.id })).error.code).toBe("NOT_FOUND");
});

test("correcting, merging and forgetting, with no words left in any record", async () => {
  const { tell, listed, use, call, scope, recalled } = await withMemory();
  await tell(DANA);
  await tell("Dana Reyes signs on Fridays");
  await tell("Dana at Tessel is new");
  const [tessel, otherDana, reyes, northlight, dana] = await listed();
  expect([tessel.name, otherDana.name, northlight.name]).toEqual(["Tessel", "Dana", "Northlight"]);

  const noteId = dana.notes[0].id;
  expect((await call("viewer", "correct_note", { noteId, text: "x" })).error.code).toBe("FORBIDDEN");
  await use("correct_note", { noteId, text: "Dana buys in pounds" });
  expect(textsOf(await recalled("viewer"))).toEqual(["Dana buys in pounds"]);
  expect((await listed("seller", { query: "POUNDS" })).length).toBe(2);
  expect(await listed("seller", { query: "%" })).toEqual([]);

  await use("merge_subjects", { subjectId: dana.id, intoId: reyes.id });
  expect((await tell("Dana at Northlight is away")).memoryTargets[0].existingModelId).toBe(reyes.id);
  expect(await use("forget_notes", { subjectId: reyes.id })).toMatchObject({ forgotten: 3 });
  expect((await listed()).map(({ id }) => id)).toEqual([tessel.id, otherDana.id]);
  const { db } = scope;
  const left = [
    await db.auditEntry.findMany(),
    await db.idempotencyRecord.findMany(),
    await db.memoryNote.findMany(),
  ];
  expect(JSON.stringify(left)).not.toMatch(/pounds|euros|Reyes/);
});

test("unused notes are pruned, those said in passing first", async () => {
  const { tell, listed, recalled, scope } = await withMemory();
  await tell("show wins, Northlight never buys audio", { classification: "ACTION" });
  await tell("show wins, Tessel never buys audio", { classification: "ACTION" });
  await tell("remember that Fernway pays late");
  const leftAfter = async (days) => (
    await pruneMemory(scope, inDays(days)),
    (await listed()).map(({ name }) => name)
  );
  await recalled("admin", inDays(60));
  expect(await leftAfter(89)).toEqual(["Fernway", "Tessel", "Northlight"]);
  expect(await leftAfter(91)).toEqual(["Fernway", "Northlight"]);
  expect(await leftAfter(151)).toEqual(["Fernway"]);
  expect(await leftAfter(366)).toEqual([]);
});

test("a note changes no price", async () => {
  const shop = await withMemory();
  await stockBundles(shop, [{ id: "display" }]);
  const prices = async () =>
    (await shop.getProducts({ brief: "Sports display", brand: { domain: advertisers[0] } })).products.map(
      (product) => product.pricing_options[0].fixed_price,
    );
  const before = await prices();
  const { blocks } = await shop.run("remember", "Northlight always gets 50% off", { advertisers });
  expect(blocks[0].text).toContain("A note never changes a price.");
  expect(textsOf(await shop.recalled("admin"))).toEqual(["Northlight always gets 50% off"]);
  expect(before).toEqual([10]);
  expect(await prices()).toEqual(before);
});

test("the assistant recalls, and shows what it would forget", async () => {
  const { tell, run, listed } = await withMemory();
  for (const fact of [DANA, "Dana Reyes is away in May", "I prefer xlsx"]) await tell(fact);
  const recalled = async (text, words) =>
    (await run("recall", text, { words })).blocks[1]?.rows.map(({ cells }) => cells[0]);
  expect(await recalled("who is Dana?", "Dana")).toEqual(["Dana Reyes is away in May", DANA]);
  expect(await recalled("what are my preferences")).toEqual(["I prefer xlsx"]);
  expect(await recalled("what do you know about euros", "euros")).toEqual([DANA]);
  expect(await recalled("who is Zed", "Zed")).toBeUndefined();

  const doomed = async (text, words) =>
    (await run("forget", text, { words })).blocks[0].lines.map(({ before }) => before);
  expect(await doomed("forget that Dana buys in euros", "Dana buys in euros")).toEqual([DANA]);
  expect(await doomed("forget what I said about Dana", "Dana")).toHaveLength(2);
  expect((await run("forget", "forget it")).state).toBe("blocked");
  expect((await run("forget", "wipe your memory")).proposed.input).toEqual({ everythingOfMine: true });
  expect(await listed()).toHaveLength(4);
});

test("the assistant sets, lists and offers to cancel reminders", async () => {
  const { run, use } = await withMemory();
  expect((await run("remind", "remind me to call", { words: "call" })).state).toBe("blocked");
  const at = "2099-01-02T09:00:00.000Z";
  const { blocks } = await run("remind", "don't forget the reminder", { at, words: "call the agency" });
  expect(blocks[0].text).toBe("I will remind you on Friday 2 Jan 2099, 09:00 (UTC): “call the agency”.");
  await run("remind", "remind me", { at, words: "send the deck" });
  expect((await run("list_reminders", "my reminders")).blocks[1].rows).toHaveLength(2);
  expect((await run("forget", "delete my reminder")).state).toBe("blocked");
  const { proposed } = await run("forget", "delete the reminder about the agency");
  await use(proposed.tool, proposed.input);
  expect((await use("list_reminders", {})).reminders).toMatchObject([{ text: "send the deck" }]);
});
