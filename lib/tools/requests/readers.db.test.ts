import { simpleParser } from "mailparser";
import { beforeAll, describe, expect, test } from "vitest";
import { testServer } from "@/lib/testing/storefront";
import { testDesk, TEXTS } from "./requests.fixture";

const NOTE = "Tiresome, and I am at the osteopath at 16:20";
const APPOINTMENT = "Board offsite";
const OWNERS_TIMES = ["14:15", "10:45", "16:20", "12 Mar", "14 Mar", "2030-03-12", APPOINTMENT];
const SENDERS = {
  talk: ["Mirela Toft", "Harbour Summit"],
  vendor: ["Gus Pell", "Rankmill"],
  press: ["Noor Haddix", "Tidewater Courier"],
  job: ["Wim Okoro", ""],
  meeting: ["Sela Brandt", "Countwell"],
  demand: ["Tam Reyes", "Fernleaf Tea"],
  other: ["Pia Lunde", ""],
  ruledOut: ["Rolf Ekdal", "Quoinworks"],
  passedOn: ["Yara Senn", "Dovetail Maps"],
};

let server, shop, shown, secrets;
const json = JSON.stringify;
/** Every string in an answer, as a person would read it. */
const textOf = (value) =>
  value && typeof value === "object" ? Object.values(value).map(textOf).join("\n") : String(value);
const found = (text, needles) => needles.filter((needle) => text.includes(needle));
const reasonsOf = ({ reasons, scoreReasons, dissent }) =>
  [...reasons, ...Object.values(scoreReasons ?? {}), dissent].filter(Boolean);
const drafted = () => Object.values(shown).filter(({ draft }) => draft);

beforeAll(async () => {
  server = await testServer();
  shop = await testDesk(server);
  const event = `UID:1\nDTSTART;VALUE=DATE:20300514\nSTATUS:TENTATIVE\nSUMMARY:${APPOINTMENT}`;
  const calendar = `BEGIN:VCALENDAR\nVERSION:2.0\nBEGIN:VEVENT\n${event}\nEND:VEVENT\nEND:VCALENDAR\n`;
  await shop.as("seller", "save_desk_calendar", { file: btoa(calendar) });
  const ids = {};
  for (const [key, sender] of Object.entries(SENDERS)) {
    ids[key] = (await shop.add(TEXTS[key] ?? `Do you keep bees, ${key}?`, ...sender)).id;
  }
  const { rulingId } = await shop.act("rule", ids.ruledOut, { category: "decline", note: NOTE });
  await shop.as("seller", "save_request_rule", {
    action: "create",
    rulingId,
    match: { organization: "Quoinworks" },
  });
  await shop.act("rule", ids.passedOn, {
    category: "route",
    personId: shop.actors.colleague.personId,
    note: NOTE,
  });
  shown = {};
  for (const [key, id] of Object.entries(ids)) shown[key] = await shop.get(id);
  secrets = [
    ...Object.values(shown).flatMap(reasonsOf),
    NOTE,
    APPOINTMENT,
    "Search tricks",
    "Proof of results",
  ];
});

test("each request reaches its pile, with Unsure first", async () => {
  const { requests, counts, toDo } = await shop.as("seller", "list_requests");
  expect(requests.map(({ name, category }) => `${name}: ${category}`)).toEqual([
    "Pia Lunde: ask",
    "Tam Reyes: route",
    "Mirela Toft: engage",
    "Gus Pell: decline",
    "Sela Brandt: meet",
    "Rolf Ekdal: decline",
    "Noor Haddix: escalate",
    "Wim Okoro: route",
    "Yara Senn: route",
  ]);
  expect(counts).toEqual({ unsure: 1, demand: 1, drafts: 4, handed_off: 3, done: 0 });
  expect(toDo[0]).toBe("Rule on 1 unsure request");
});

describe("a draft", () => {
  test("has the sender's words and the signature, and no reason, by API and as a file", async () => {
    expect(drafted()).toHaveLength(4);
    for (const { id, draft, messages } of drafted()) {
      const file = await shop.file("seller", "draft", id);
      const mail = await simpleParser(file);
      expect(file).toContain("X-Unsent: 1");
      expect(mail.text.replaceAll("\r", "").trim()).toBe(draft.body);
      expect(messages[0].text).toContain(/^> (.+)$/m.exec(draft.body)[1]);
      expect(draft.body).toContain("Odile Marsh");
      expect(found(`${textOf(draft)}\n${mail.subject}\n${file}`, secrets)).toEqual([]);
    }
  });

  test("names the slots in a meeting offer, and no other time anywhere", () => {
    const times = drafted().map(({ draft }) => draft.body.match(/\d\d:\d\d/g));
    expect(times).toEqual([null, null, ["14:15", "10:45"], null]);
  });
});

test("the desk has every reason and ruling, and its file has no draft", async () => {
  const file = await shop.file("seller", "desk");
  expect(secrets.length).toBeGreaterThan(18);
  expect(found(file, secrets)).toEqual(secrets);
  expect(found(textOf(shown), secrets)).toEqual(secrets);
  expect(file).toMatch(/Unsure\n=+\n\nPia Lunde/);
  expect(file).toContain("It declines people.");
  expect(file).toMatch(/^- Pia Lunde.*: a stranger, 1 request \(ask\)$/m);
  const paragraphs = drafted().map(({ draft }) => draft.body.split("\n\n").at(-2));
  expect(found(file, [...paragraphs, "X-Unsent", "Best wishes"])).toEqual([]);
});

test.each([
  ["colleague", ["job", "passedOn"], ["route “Hiring”", "passed it to you"]],
  ["admin", ["press"], ["press contact"]],
  ["viewer", [], []],
])(
  "the %s's hand-offs have the words and the why, and nothing else of the desk",
  async (role, keys, whys) => {
    const theirs = keys.flatMap((key) => [shown[key].name, shown[key].messages[0].text]);
    const others = Object.keys(shown).flatMap((key) =>
      keys.includes(key) ? [] : [shown[key].name, shown[key].id],
    );
    for (const text of [textOf(await shop.as(role, "list_hand_offs")), await shop.file(role, "hand_off")]) {
      expect(found(text, [...theirs, ...whys])).toEqual([...theirs, ...whys]);
      expect(found(text, [...others, ...secrets, ...OWNERS_TIMES])).toEqual([]);
    }
  },
);

test("the register counts and scores everything, with no words and no reason", async () => {
  const register = await shop.as("viewer", "get_request_register");
  const file = await shop.file("viewer", "register");
  expect(register).toMatchObject({ total: 9, categories: { decline: 2, route: 3 }, decisions: { yes: 1 } });
  const { id, scores, total } = shown.talk;
  expect(register.requests).toContainEqual(expect.objectContaining({ id, scores, total }));
  expect(file).toContain(`talk,engage,${Object.values(scores).join()},${total},yes,open`);
  const ids = Object.values(shown).map((request) => request.id);
  const words = [...Object.values(SENDERS).flat(), "lighthouse", "bees", "link building"].filter(Boolean);
  for (const text of [textOf(register), file]) {
    expect(found(text, ids)).toEqual(ids);
    expect(found(text, [...words, ...secrets, ...OWNERS_TIMES])).toEqual([]);
  }
});

test("the audit log and the notices name no sender and give no reason", async () => {
  const { db } = shop.scope;
  const records = json([await db.auditEntry.findMany(), await db.notice.findMany()]);
  expect(records).toContain("ruled on a request");
  expect(found(records, [...Object.values(SENDERS).flat().filter(Boolean), ...secrets])).toEqual([]);
  const told = await db.noticeRecipient.findMany({ include: { notice: true }, orderBy: { noticeId: "asc" } });
  const { admin, colleague } = shop.actors;
  expect(told.map(({ personId, notice }) => [personId, notice.kind])).toEqual([
    [admin.personId, "press_enquiry"],
    [colleague.personId, "request_routed"],
    [colleague.personId, "request_routed"],
  ]);
});

test("a replay gives each caller only what they may read", async () => {
  const [name, organization] = SENDERS.talk;
  const input = {
    action: "create",
    text: TEXTS.talk,
    sender: { name, organization },
    clientRequestId: "same",
  };
  const own = await shop.as("seller", "save_request", input);
  expect(own.request.draft).toBe(shown.talk.draft.body);
  expect(found(textOf(own), reasonsOf(shown.talk))).toEqual(reasonsOf(shown.talk));
  for (const idempotentReplay of [false, true]) {
    const other = await shop.as("admin", "save_request", input);
    expect(other).toMatchObject({
      idempotentReplay,
      request: { id: shown.talk.id, reasons: [], draft: null },
    });
    expect(found(textOf(other), secrets)).toEqual([]);
  }
});

test.each(["admin", "colleague", "viewer"])("the %s can neither read nor work the desk", async (role) => {
  const { id, ruling } = shown.ruledOut;
  const proposal = { rulingId: ruling.id, match: { name: "Rolf Ekdal" } };
  const codes = async (calls) => {
    const answers = [];
    for (const [tool, input] of calls) answers.push((await shop.call(role, tool, input)).error?.code);
    return new Set(answers);
  };
  expect(
    await codes([
      ["list_requests", {}],
      ["get_request", { id }],
      ["list_request_rules", {}],
      ["preview_request_rule", proposal],
      ["save_request_rule", { action: "create", ...proposal }],
      ["save_request_rule", { action: "retire", id: ruling.ruleId }],
      ["save_request_rule", { action: "reaffirm", id: ruling.ruleId }],
      ["save_request", { action: "rule", id, category: "engage" }],
      ["save_request", { action: "mark_sent", id }],
      ["save_request", { action: "mark_no_reply", id }],
      ["download_requests", { reader: "desk" }],
      ["download_requests", { reader: "draft", id }],
    ]),
  ).toEqual(new Set(["FORBIDDEN"]));

  const notTheirs = role === "admin" ? shown.job.id : shown.press.id;
  expect(await codes([["download_requests", { reader: "hand_off", id: notTheirs }]])).toEqual(
    new Set(["NOT_FOUND"]),
  );
  expect(
    await codes([
      ["save_request", { action: "mark_handled", id: notTheirs }],
      ["save_request", { action: "mark_handled", id: shown.demand.id }],
      ["save_request", { action: "reopen", id }],
    ]),
  ).toEqual(new Set([role === "viewer" ? "FORBIDDEN" : "NOT_FOUND"]));
});

describe("on a desk of its own", () => {
  test("a hand-off says where to answer, and the register and the notices do not", async () => {
    const other = await testDesk(server);
    const address = "wim@okoro.example";
    await other.as("seller", "import_requests", {
      text: `From: Wim Okoro <${address}>\nSubject: Hello\n\n${TEXTS.job}`,
    });
    expect((await other.as("colleague", "list_hand_offs")).handOffs[0].messages[0].replyTo).toBe(address);
    expect(await other.file("colleague", "hand_off")).toContain(`Reply to: ${address}`);
    const forAnyone = [
      await other.as("viewer", "get_request_register"),
      await other.scope.db.notice.findMany(),
    ];
    expect(json(forAnyone)).not.toContain(address);
  });

  test("a former owner's replay has no reason, draft or rule", async () => {
    const other = await testDesk(server);
    const { id } = await other.add(TEXTS.other, "Pia Lunde");
    const ruling = { action: "rule", id, category: "decline", note: NOTE, clientRequestId: "ruling" };
    const { request } = await other.as("seller", "save_request", ruling);
    const { rulingId } = request;
    const rule = { action: "create", rulingId, match: { name: "Pia Lunde" }, clientRequestId: "rule" };
    await other.as("seller", "save_request_rule", rule);
    expect((await other.as("seller", "save_request", ruling)).request).toEqual(request);
    expect(json(await other.as("seller", "save_request_rule", rule))).toContain(NOTE);

    const desk = { ...other.desk, ownerId: other.actors.colleague.personId };
    await other.as("admin", "save_request_desk", { desk, expectedVersion: 1 });
    expect(await other.as("seller", "save_request", ruling)).toMatchObject({
      idempotentReplay: true,
      request: { id, reasons: [], draft: null, rulingId: null },
    });
    expect((await other.call("seller", "save_request_rule", rule)).error.code).toBe("FORBIDDEN");
  });

  test("an owner who is made a viewer cannot download the desk", async () => {
    const other = await testDesk(server);
    const where = { personId: other.actors.seller.personId };
    await other.scope.db.membership.updateMany({ where, data: { role: "viewer" } });
    other.actors.seller = { ...other.actors.seller, role: "viewer" };
    const { error } = await other.call("seller", "download_requests", { reader: "desk" });
    expect(error?.details.reason).toBe("not_desk_owner");
  });
});
