import { beforeAll, describe, expect, it } from "vitest";
import { adjustableShop, liveExchange } from "@/lib/revisions/revisions.fixture";
import { startReceiver } from "@/lib/testing/receiver";
import { talk } from "../talk.fixture";
import { handsOf } from "./hands.fixture";

let shop, run;

beforeAll(async () => {
  shop = await adjustableShop();
  ({ run } = handsOf(shop));
});

async function briefFrom(name) {
  const { rfpId } = await liveExchange(shop, { brand: { domain: `${name}.example` } });
  return { rfpId, named: { advertisers: [`${name}.example`] }, read: () => shop.exchange(rfpId) };
}

describe("choosing a row", () => {
  it("asks when a name has several, and takes the answer", async () => {
    const [older, newer] = [await briefFrom("twice"), await briefFrom("twice")];
    const asked = await run("explain_pass", "explain twice", older.named);
    expect(asked.state).toBe("blocked");
    expect(asked.one("choices").choices).toEqual(["The first one", "The second one"]);
    const second = await run("explain_pass", "explain twice", { ...older.named, refersBack: 2 }, asked);
    expect(second.carried.rfpId).toBe(older.rfpId);
    const latest = await run("explain_pass", "explain twice's latest", { ...older.named, order: "newest" });
    expect(latest.carried.rfpId).toBe(newer.rfpId);
  });

  it.each([[{}], [{ refersBack: true }], [{ refersBack: 3 }], [{ advertisers: ["never.example"] }]])(
    "never guesses from %j",
    async (entities) => {
      expect((await run("explain_pass", "explain", entities)).state).toBe("blocked");
    },
  );
});

describe("answers", () => {
  it("explains what was offered, and a product that was not", async () => {
    const { named } = await briefFrom("why");
    const told = await run("explain_pass", "why no cookery letter for why", {
      ...named,
      productIds: ["letter"],
    });
    expect(told.said).toMatch(/Cookery letter was (left out|not offered)/);
    expect(told.one("table").rows.map(({ cells }) => cells[1])).toContain("USD 20.00 CPM");
  });

  it("simulates a past brief with a change, and a typed one, and saves nothing", async () => {
    const { named } = await briefFrom("sim");
    const before = await shop.rows();
    const past = await run("simulate", "simulate sim at 10% off", { ...named, percent: -10 });
    const video = past.one("table").rows.find(({ cells }) => cells[0] === "Sports video").cells;
    expect([video[1], video[3]]).toEqual(["USD 20.00 CPM", "USD 18.00 CPM"]);
    const typed = await run("simulate", "simulate: recipes", {
      words: "food recipes",
      amount: "5000",
      currency: "USD",
    });
    expect(typed.one("table").rows.map(({ cells }) => cells[0])).toEqual(["Cookery letter"]);
    const again = await run("simulate", "and at 10% off", { percent: -10 }, typed);
    expect(again.one("table").rows[0].cells[3]).toBe("USD 27.00 CPM");
    expect(await shop.rows()).toEqual(before);
  });

  it("drafts only after a yes, and never submits", async () => {
    const { named, read } = await briefFrom("cut");
    const draft = await run("draft_adjustment", "5% off for cut", { ...named, percent: -5 });
    expect(draft.one("change").lines.find(({ label }) => label === "Sports video").after).toContain(
      "USD 19.00",
    );
    expect((await read()).revisions).toEqual([]);
    await draft.yes();
    expect((await read()).revisions.map(({ state }) => state)).toEqual(["draft"]);
    expect((await run("draft_adjustment", "again", { ...named, percent: -5 })).reason).toContain(
      "open revision",
    );
  });

  it("changes or drops only the product that is named", async () => {
    const { named } = await briefFrom("line");
    const after = async (text, entities) => {
      const { lines } = (
        await run("draft_adjustment", text, { ...named, productIds: ["video"], ...entities })
      ).one("change");
      return ["Sports video", "Sports banner"].map(
        (name) => lines.find(({ label }) => label === name).after.split(",")[0],
      );
    };
    expect(await after("10% off video", { percent: -10 })).toEqual(["USD 18.00", "USD 10.00"]);
    expect(await after("video at 17", { amount: "17" })).toEqual(["USD 17.00", "USD 10.00"]);
    expect(await after("drop video", {})).toEqual(["Dropped", "USD 10.00"]);
  });

  it("looks up prices", async () => {
    const cells = async (entities) =>
      (await run("look_up_catalog", "prices", entities)).one("table").rows.map(({ cells }) => cells[2]);
    expect(await cells({ productIds: ["letter"] })).toEqual(["USD 30.00 CPM"]);
    expect(await cells({ channels: ["olv"] })).toEqual(["USD 20.00 CPM"]);
  });
});

describe("changing rows", () => {
  it.each([
    ["assign it to me", { self: true }, { owner: "Test seller" }],
    ["grade it B", { grade: "B" }, { grade: "B" }],
    ["it is due on the 9th", { at: "2040-03-09T09:00:00Z" }, { respondBy: "2040-03-09T23:59:59.000Z" }],
    [
      "comment on it: we lost them all",
      { words: "we lost them all", outcome: "closed_lost" },
      { commentCount: 1, result: "pending" },
    ],
    ["we lost it due to price", { outcome: "closed_lost" }, { result: "closed_lost", lossReason: "price" }],
    [
      "we won it",
      { outcome: "closed_won", amount: "900", currency: "EUR" },
      { wonValue: [{ amount: "900.00", currency: "EUR" }] },
    ],
  ])("shows “%s”, and does it after a yes", async (text, entities, expected) => {
    const { rfpId, read } = await briefFrom("change");
    const change = await run("change_row", text, { refersBack: true, ...entities }, { carried: { rfpId } });
    expect(await read()).not.toMatchObject(expected);
    await change.yes();
    expect(await read()).toMatchObject(expected);
  });

  it("changes every row of “them”, and asks about “it”", async () => {
    const [one, two] = [await briefFrom("bulk"), await briefFrom("bulk")];
    const found = await run("find_rows", "bulk's briefs", one.named);
    const entities = { refersBack: true, personIds: [shop.actors.admin.personId] };
    expect((await run("change_row", "assign it to the admin", entities, found)).state).toBe("blocked");
    const { results } = await (await run("change_row", "assign them to the admin", entities, found)).yes();
    expect(results.map(({ rfpId }) => rfpId)).toEqual([two.rfpId, one.rfpId]);
  });

  it("does not take a name in a comment for the row", async () => {
    const [{ rfpId }, { named }] = [await briefFrom("ours"), await briefFrom("rival")];
    const entities = { ...named, refersBack: true, words: "rival got there first" };
    const change = await run("change_row", "comment on it: rival got there first", entities, {
      carried: { rfpId },
    });
    expect(change.proposed.input.rfpId).toBe(rfpId);
  });

  it("asks for a reason, an amount or a currency", async () => {
    const { named } = await briefFrom("vague");
    const reason = async (entities) =>
      (await run("change_row", "mark vague", { ...named, ...entities })).reason;
    expect(await reason({ outcome: "closed_lost" })).toContain("Why");
    expect(await reason({ at: "2020-01-03T09:00:00Z" })).toContain("has passed");
    expect(await reason({ outcome: "closed_won" })).toContain("How much");
    expect(await reason({ outcome: "closed_won", amount: "5" })).toContain("which currency");
  });

  it.each([
    "change_row",
    "draft_adjustment",
    "save_to_library",
    "add_marketing",
    "add_request",
    "read_brief",
  ])("refuses a viewer %s", async (skill) => {
    expect(await run(skill, "do it", {}, { role: "viewer" })).toMatchObject({
      state: "failed",
      reason: expect.stringContaining("viewer"),
    });
  });
});

describe("the Library and marketing", () => {
  it("saves text after a yes, and finds it", async () => {
    const search = () => run("search_library", "find regatta", { words: "regatta" });
    const save = await run("save_to_library", "save this: Our regatta coverage runs all summer.");
    expect((await search()).said).toContain("nothing");
    const { materialId } = await save.yes();
    expect((await search()).one("table").rows[0].href).toContain(materialId);
  });

  it("fetches an address for an admin alone, and only after a yes", async () => {
    const site = await startReceiver();
    const text = `Save ${site.url}/media-kit to the Library.`;
    expect((await talk(shop)(text)).task.state).toBe("FAILED");
    const say = talk(shop, "admin");
    expect((await say(text)).task.awaitsAnswer).toBe(true);
    expect(site.connections).toBe(0);
    expect((await say("yes")).task.state).toBe("DONE");
    expect(site.calls).toMatchObject([{ path: "/media-kit" }]);
  });

  it("adds a selling point unconfirmed, with its source, and asks what a case study is like", async () => {
    const add = (text) => run("add_marketing", text, {}, { role: "admin" });
    const { item } = await (
      await add("add a selling point: Readers stay long, according to our survey")
    ).yes();
    expect(item).toMatchObject({ statement: "Readers stay long", source: "our survey", confirmedAt: null });
    expect((await add("add a case study: Sales rose")).reason).toContain("Name a sector");
  });
});

it.each([
  ["approve the adjustment", "/approvals"],
  ["email this to the buyer", "/"],
  ["make Ana an admin", "/settings/people"],
  ["raise the list price", "/catalog"],
])("leaves “%s” to a person", async (text, href) => {
  const refused = await run("refuse", text);
  expect(refused.said).toContain("I never");
  expect(refused.one("link").href).toBe(href);
});
