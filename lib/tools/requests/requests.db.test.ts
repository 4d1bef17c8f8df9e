import { beforeAll, describe, expect, test } from "vitest";
import { daysOn, testDesk, TEXTS } from "./requests.fixture";
import { testServer } from "@/lib/testing/storefront";

let server;
beforeAll(async () => {
  server = await testServer();
});

const pasted = (from, text) => `From: ${from}\nSubject: Hello\n\n${text}\n`;
const refusal = async (shop, tool, input) => (await shop.call("seller", tool, input)).error.details.reason;

describe("the natural key", () => {
  test("concurrent repeats, however spelled and sent, make one request that keeps every message", async () => {
    const shop = await testDesk(server);
    const spellings = ["Zoë Brändt", "ZOE BRANDT", "zoe  brandt", "Zoe Brandt"];
    const csv = (count) => `Name,Organization,Message\nZoe Brandt,Harbour,"${TEXTS.talk} Note ${count}."\n`;
    const answers = await Promise.all([
      ...[8, 9, 9].map(async (count) => {
        const file = { file: btoa(csv(count)), name: "messages.csv" };
        return (await shop.as("colleague", "import_requests", file)).requests[0];
      }),
      ...[...spellings, ...spellings].map((name, at) =>
        shop.add(`${TEXTS.talk} Note ${at % 3}.`, name, "harbour"),
      ),
    ]);
    expect(new Set(answers.map(({ id }) => id)).size).toBe(1);
    const { messages, messageCount } = await shop.get(answers[0].id);
    expect(messages.map(({ text }) => text.at(-2)).sort()).toEqual(["0", "1", "2", "8", "9"]);
    expect(messageCount).toBe(5);

    const row = await shop.scope.db.inboundRequest.findFirst();
    const copy = shop.scope.db.inboundRequest.create({ data: { ...row, id: "another" } });
    await expect(copy).rejects.toMatchObject({ code: "P2002" });
  });

  test("another date is another request, and strangers with no name never merge", async () => {
    const shop = await testDesk(server);
    await shop.add(TEXTS.talk, "Ada");
    await shop.add(TEXTS.talk.replace("14 May", "15 May"), "Ada");
    await shop.add(TEXTS.talk);
    await shop.add(`${TEXTS.talk} Thanks.`);
    await shop.add(TEXTS.talk);
    expect((await shop.as("viewer", "get_request_register")).total).toBe(4);
  });

  test("the same undated paste changes nothing, even on another day", async () => {
    const shop = await testDesk(server);
    const text = [pasted("Ada <ada@a.example>", TEXTS.talk), pasted("Bo <bo@b.example>", TEXTS.vendor)].join(
      "\n---\n",
    );
    const first = await shop.as("seller", "import_requests", { text });
    expect(first.summary).toBe("2 requests: 1 yes, 0 maybe, 0 no, 1 with no scored decision");
    await shop.act("mark_sent", first.requests[1].id);
    const before = await shop.scope.db.inboundRequest.findMany({ orderBy: { id: "asc" } });
    shop.clock.now = daysOn(1);
    const second = await shop.as("seller", "import_requests", { text });
    expect(second.counts).toEqual({ new: 0, updated: 0, unchanged: 2, skipped: 0 });
    expect(await shop.scope.db.inboundRequest.findMany({ orderBy: { id: "asc" } })).toEqual(before);
  });

  test("a new message opens an answered request, keeps earlier facts, and outdates a ruling by new terms", async () => {
    const shop = await testDesk(server);
    const { id, scores } = await shop.add(TEXTS.talk, "Ada");
    await shop.act("rule", id, { category: "engage" });
    await shop.act("mark_sent", id);
    shop.clock.now = daysOn(9);
    await shop.add("About your talk on 14 May 2030: please sign the attached contract.", "Ada");
    expect(await shop.get(id)).toMatchObject({
      ...{
        replyState: "open",
        pile: "unsure",
        stops: ["contract"],
        ruling: null,
        draft: null,
        waitingDays: 0,
      },
      scores: { reach: scores.reach, fit: scores.fit },
    });
  });
});

test("a ruling settles one request until it is made a rule, which is as old as the ruling", async () => {
  const shop = await testDesk(server, { rulePolicyFrom: 2, ruleReviewAfterDays: 90 });
  const add = (name, organization = "Quoinworks") => shop.add(TEXTS.other, name, organization);
  const [ruled, second, third, elsewhere] = [
    await add("Ada"),
    await add("Bo"),
    await add("Cy"),
    await add("Di", "Else"),
  ];
  const { rulingId } = await shop.act("rule", ruled.id, { category: "decline" });
  expect((await shop.get(second.id)).category).toBe("ask");
  expect((await shop.as("seller", "list_request_rules")).singleRulings).toMatchObject([{ id: rulingId }]);

  const proposal = { rulingId, match: { organization: "quoinworks" } };
  const preview = await shop.as("seller", "preview_request_rule", proposal);
  expect(preview.decides.map(({ id }) => id)).toEqual([second.id, third.id]);
  const astray = { action: "create", rulingId, match: { organization: "Else" } };
  expect(await refusal(shop, "save_request_rule", astray)).toBe("rule_misses_ruling");
  shop.clock.now = daysOn(1);
  const { rule } = await shop.as("seller", "save_request_rule", { action: "create", ...proposal });
  expect(await refusal(shop, "save_request_rule", { action: "create", ...proposal })).toBe("already_general");
  expect((await shop.get(elsewhere.id)).category).toBe("ask");

  shop.clock.now = daysOn(100);
  expect(await shop.as("seller", "list_request_rules")).toMatchObject({
    rules: [{ ageDays: 100, policy: true, reviewDue: true, declines: true, decidedCount: 2 }],
    singleRulings: [],
  });
  const again = await shop.as("seller", "save_request_rule", { action: "reaffirm", id: rule.id });
  expect(again.rule).toMatchObject({ ageDays: 0, reviewDue: false, ruling: { request: { id: ruled.id } } });

  await shop.act("mark_sent", second.id);
  await shop.as("seller", "save_request_rule", { action: "retire", id: rule.id });
  expect([(await shop.get(second.id)).category, (await shop.get(third.id)).category]).toEqual([
    "decline",
    "ask",
  ]);
  await expect(shop.scope.db.requestRuling.updateMany({ data: { note: "x" } })).rejects.toThrow(
    "append-only",
  );
});

test("a second decline names the first, unless that mark is taken back", async () => {
  const shop = await testDesk(server);
  const first = await shop.add(TEXTS.vendor, "Gus Pell");
  expect(await refusal(shop, "save_request", { action: "mark_sent", id: first.id, draftKind: "yes" })).toBe(
    "draft_changed",
  );
  await shop.act("mark_sent", first.id);
  expect(await refusal(shop, "save_request", { action: "mark_sent", id: first.id })).toBe("already_answered");
  shop.clock.now = daysOn(40);
  const second = await shop.add(TEXTS.vendor, "Gus Pell");
  expect(second.draft).toContain("4 Mar 2030");
  expect(await shop.get(first.id)).toMatchObject({ declinedBefore: null, draft: { body: first.draft } });
  await shop.act("reopen", first.id);
  expect((await shop.get(second.id)).draft.body).not.toContain("4 Mar");
});

test("a new desk judges open requests again, and leaves answered ones as they were", async () => {
  const shop = await testDesk(server);
  const [sent, open] = [await shop.add(TEXTS.vendor, "Ada"), await shop.add(TEXTS.vendor, "Bo")];
  await shop.act("mark_sent", sent.id);
  const desk = { ...shop.desk, signature: "O. M.", interests: shop.desk.interests.slice(1) };
  await shop.as("seller", "save_request_desk", { desk, expectedVersion: 1 });
  expect(await shop.get(sent.id)).toMatchObject({
    category: "decline",
    deskVersion: 1,
    draft: { body: sent.draft },
  });
  expect(await shop.get(open.id)).toMatchObject({ category: "ask", deskVersion: 2, draft: null });
});

test("somebody who has been engaged is no longer declined as a stranger", async () => {
  const shop = await testDesk(server, { unknownSenderBecomes: "decline" });
  const [talk, other] = [await shop.add(TEXTS.talk, "Ada"), await shop.add(TEXTS.other, "Ada")];
  expect(other.category).toBe("decline");
  await shop.act("mark_sent", talk.id);
  expect(await shop.get(other.id)).toMatchObject({ category: "ask", known: true });
});

test("time alone drops a slot, brings a deadline near and makes people overdue", async () => {
  const shop = await testDesk(server, { replyWithinDays: 7 });
  const meeting = await shop.add(TEXTS.meeting, "Ada");
  const talk = await shop.add(`${TEXTS.talk} Please reply by 14 March 2030.`, "Bo");
  expect([meeting.category, talk.category]).toEqual(["meet", "engage"]);
  shop.clock.now = daysOn(9.5);
  expect((await shop.get(meeting.id)).draft.body.match(/\d\d:\d\d/g)).toEqual(["10:45"]);
  expect(await shop.get(talk.id)).toMatchObject({ category: "ask", stops: ["deadline_48h"], decision: null });
  shop.clock.now = daysOn(11);
  await shop.add(TEXTS.other, "Cy");
  const late = await shop.as("seller", "list_requests", { overdue: true, limit: 1, offset: 1 });
  expect(late).toMatchObject({
    total: 2,
    overdue: 2,
    longestWaitDays: 11,
    counts: { unsure: 3 },
    requests: [{ name: "Bo" }],
  });
  expect((await shop.as("seller", "list_requests", { query: "CY" })).requests).toMatchObject([
    { waitingDays: 0 },
  ]);
});

test("a colleague closes their own hand-off, and one who leaves strands nothing", async () => {
  const shop = await testDesk(server);
  const { personId } = shop.actors.colleague;
  const [job, other] = [await shop.add(TEXTS.job, "Ada"), await shop.add(TEXTS.other, "Bo")];
  await shop.act("rule", other.id, { category: "route", personId });
  expect(await shop.act("mark_handled", job.id, {}, "colleague")).toMatchObject({
    handled: true,
    reasons: [],
  });
  expect(await shop.as("colleague", "list_hand_offs", { handled: true })).toMatchObject({
    open: 1,
    handOffs: [{ id: job.id }],
  });
  await shop.act("reopen", job.id, {}, "colleague");

  await shop.scope.db.membership.updateMany({ where: { personId }, data: { role: "viewer" } });
  expect((await shop.as("colleague", "list_hand_offs")).handOffs).toEqual([]);
  expect(await shop.get(job.id)).toMatchObject({ handedTo: { id: shop.actors.seller.personId } });
  expect(await shop.get(other.id)).toMatchObject({ pile: "unsure", handedTo: null });
});

test("a new criterion judges open requests again, asks its question, and shows the register no words", async () => {
  const shop = await testDesk(server);
  const { id, total } = await shop.add(TEXTS.talk, "Ada");
  const place = { label: "Place", favours: ["Leeds"], weight: 3, question: "Which city is it in?" };
  const save = (ownCriteria, yesFrom) =>
    shop.call("admin", "save_request_desk", {
      desk: { ...shop.desk, ownCriteria, yesFrom },
      expectedVersion: 1,
    });
  const { error } = await save([place, { label: "place", weight: 0 }], 19);
  expect(error.details.gaps.map(({ field }) => field).sort()).toEqual([
    "ownCriteria[1].favours",
    "ownCriteria[1].label",
    "yesFrom",
  ]);

  await save([place], total + 6);
  const request = await shop.get(id);
  expect(request).toMatchObject({
    total: total + 3,
    decision: "maybe",
    ownScoreReasons: ["It uses none of your terms."],
  });
  expect(request.draft.body).toContain("Which city is it in?");
  expect((await shop.as("viewer", "get_request_register")).requests[0].ownScores).toEqual([
    { label: "Place", score: 1 },
  ]);
  expect(await shop.file("viewer", "register")).toContain("Place: 1");
  await shop.add("The talk on 14 May 2030 is in Leeds.", "Ada");
  expect(await shop.get(id)).toMatchObject({ decision: "yes", ownScores: [{ score: 2 }] });
});
