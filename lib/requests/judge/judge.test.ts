import { describe, expect, test } from "vitest";
import type { Interest } from "../desk";
import type { Cost } from "../facts";
import { judge } from "./judge";
import { caseOf, DESK, hoursOn, NOW, ruleOf, rulingOf, WHEN, type Changes } from "./judge.fixture";
import { ruleFlags } from "./rule-flags";
import { senderKey } from "./sender-key";

const verdictOf = (changes?: Changes) => judge(caseOf(changes));
const said = <Value>(value: Value, quote = "their words") => ({ value, quote });
const costing = (amount: string, currency: string | null, quote?: string) =>
  said<Cost>({ kind: "stated", amount, currency }, quote);
const interest = (wanted: boolean, covers: Partial<Interest>): Interest => ({
  ...{ id: wanted ? "liked" : "disliked", label: "Saved", wanted, becomes: "engage", types: [], terms: [] },
  ...covers,
});
const STRONG = { audience: "media buyers", reach: said(900), effortHours: said(1) };

describe("the owner's criteria", () => {
  const place = {
    label: "Place",
    favours: ["Leeds"],
    against: ["Las Vegas"],
    weight: 2,
    veto: true,
    question: "Where is it?",
  };
  const judged = (text: string, own = {}) =>
    verdictOf({
      message: { text },
      facts: { ask: text.split("\n")[0] },
      desk: { ownCriteria: [{ ...place, ...own }], yesFrom: 11 },
    });

  test.each([
    ["Would you speak in Leeds?", 2, 11, "yes"],
    ["Would you speak?", 1, 9, "maybe"],
    ["Would you speak? It is not in Las Vegas.", 1, 9, "maybe"],
    ["Would you speak?\nI liked your talk in Las Vegas.", 1, 9, "maybe"],
    ["Would you speak in Las Vegas?", 0, 7, "no"],
  ])("%j scores %i on one of their own", (text, score, total, decision) => {
    expect(judged(text).scoring).toMatchObject({ own: [{ label: "Place", score }], total, decision });
  });

  test("a 0 is a no only where they say so", () => {
    expect(judged("Would you speak in Las Vegas?").reasons).toEqual([
      expect.stringContaining("a 0 on “Place” is a no"),
    ]);
    expect(judged("Would you speak in Las Vegas?", { veto: false }).scoring?.decision).toBe("maybe");
    const decision = (changes: Changes) => verdictOf(changes).scoring?.decision;
    expect(decision({ facts: { ...STRONG, cost: costing("5000", "USD") }, desk: { vetoes: [] } })).toBe(
      "maybe",
    );
    expect(decision({ facts: { reach: said(1) }, desk: { vetoes: ["reach"] } })).toBe("no");
  });

  test("a cost that counts for nothing raises no question", () => {
    const desk = { vetoes: [], weights: { ...DESK.weights, cost: 0 } };
    expect(verdictOf({ facts: { ...STRONG, cost: costing("5", "EUR") }, desk }).category).toBe("engage");
  });

  test("their question is asked when its answer would do most", () => {
    expect(judged("Would you speak?")).toMatchObject({ askAbout: [], ownQuestion: "Where is it?" });
    expect(judged("Would you speak?", { question: null }).askAbout).toEqual(["reach"]);
  });
});

describe("scores", () => {
  test("a request that states nothing is a maybe, and is asked one thing", () => {
    expect(verdictOf()).toMatchObject({
      category: "engage",
      scoring: {
        scores: { fit: 1, reach: 1, cost: 2, effort: 1, strategy: 1, date: 1 },
        total: 7,
        decision: "maybe",
      },
      draftKind: "maybe",
      askAbout: ["reach"],
    });
  });

  test.each([
    ["fit", { audience: "senior buyers of media" }, 2, "senior buyers of media"],
    ["fit", { audience: "fashion buyers" }, 1, "fashion buyers"],
    ["fit", { audience: "about 300 attendees" }, 1, "300 attendees"],
    ["fit", { audience: "dentists, not media buyers" }, 0, "dentists"],
    ["reach", { reach: said(401) }, 2, "their words"],
    ["reach", { reach: said(400) }, 1, "their words"],
    ["reach", { reach: said(100) }, 1, "their words"],
    ["reach", { reach: said(99) }, 0, "their words"],
    ["cost", { cost: said<Cost>({ kind: "paid_to_us" }) }, 2, "their words"],
    ["cost", { cost: costing("1000", "USD") }, 1, "their words"],
    ["cost", { cost: costing("1000.01", "USD") }, 0, "their words"],
    ["cost", { cost: costing("5000", null, "It is $5,000") }, 0, "$5,000"],
    ["cost", { cost: said<Cost>({ kind: "unstated" }) }, 0, "their words"],
    ["effort", { effortHours: said(3.5) }, 2, "their words"],
    ["effort", { effortHours: said(16) }, 1, "their words"],
    ["effort", { effortHours: said(17) }, 0, "their words"],
    ["date", { when: WHEN }, 1, "on 4 May"],
  ] as const)("%s of %j is %i, and its reason quotes the request", (criterion, facts, score, quote) => {
    const { scores, reasons } = verdictOf({ facts }).scoring!;
    expect(scores[criterion]).toBe(score);
    expect(reasons[criterion]).toContain(quote);
  });

  test.each([
    ["The theme is growing audiences for newsletters.", 2],
    ["Our tobacco brands pay for the day.", 0],
    ["We take no tobacco money.", 1],
  ])("strategy of %j is %i", (text, score) => {
    expect(verdictOf({ message: { text } }).scoring?.scores.strategy).toBe(score);
  });

  test("a fixed conflict is a no at any total, and disagreeing is a separate note", () => {
    const dateCheck = { status: "fixed", detail: "Board meeting" } as const;
    const verdict = verdictOf({ facts: { ...STRONG, when: WHEN }, dateCheck });
    expect(verdict).toMatchObject({ category: "decline", scoring: { total: 9, decision: "no" } });
    expect(verdict.scoring?.reasons.date).toContain("Board meeting");
    expect(verdict.dissent).toContain("date alone");
  });

  test.each([
    { cost: costing("5", "EUR") },
    { cost: costing("5", null, "5 kr") },
    { unclear: [{ fact: "when" as const, quote: "3/4" }] },
    { typeSure: false, cost: costing("9000", "USD") },
    { typeSure: false, when: null, audience: null, reach: null, cost: null, effortHours: null },
    { contract: "sign here" },
    { deadline: said(hoursOn(48)) },
  ])("%j is put to the owner, with scores and no decision", (facts) => {
    expect(verdictOf({ facts })).toMatchObject({
      category: "ask",
      scoring: { decision: null },
      draftKind: null,
    });
  });

  test("a deadline stops a request once it is near, and an unclear fact only if it matters", () => {
    const facts = { deadline: said(hoursOn(49)) };
    expect(verdictOf({ facts }).stops).toEqual([]);
    expect(verdictOf({ facts, now: new Date(hoursOn(2)) }).stops).toEqual(["deadline_48h"]);
    expect(verdictOf({ facts: { unclear: [{ fact: "reach", quote: "5 or 500" }] } }).category).toBe("engage");
  });

  test("a maybe asks what could make it a yes, and a yes asks for what was left out", () => {
    const weights = { ...DESK.weights, effort: 2 };
    expect(verdictOf({ desk: { weights, yesFrom: 10 } }).askAbout).toEqual(["effort"]);
    expect(verdictOf({ facts: STRONG })).toMatchObject({ draftKind: "yes", askAbout: ["date", "cost"] });
  });
});

describe("triage", () => {
  const interests = [interest(false, { terms: ["casino", "betting", "link building"] })];

  test.each([
    ["We run online CASINOS.", "decline", "interest"],
    ["Our agency does link\nbuilding for publishers.", "decline", "interest"],
    ["Don't miss our casino launch.", "decline", "interest"],
    ["Betting is booming. Casino or betting, all pays.", "decline", "interest"],
    ["I enjoyed your article on casinos.", "ask", "interest"],
    ["I used to run a casino.", "ask", "interest"],
    ["The hotel is next to the casino.", "ask", "interest"],
    ["Our guess? I bet you are busy.", "ask", "interest"],
    ["We are not a casino.", "ask", "unknown_sender"],
    ["We don’t work with tobacco, alcohol, or betting firms.", "ask", "unknown_sender"],
    ["Our casino-free network is growing.", "ask", "unknown_sender"],
    ["We sell occasional link and building tools.", "ask", "unknown_sender"],
  ])("%j against a not-wanted interest is %s, by %s", (words, category, kind) => {
    const message = { text: `${words}\n\nCan we talk?` };
    const verdict = verdictOf({
      message,
      facts: { type: "other", ask: "Can we talk?" },
      desk: { interests },
    });
    expect([verdict.category, verdict.decidedBy.kind]).toEqual([category, kind]);
  });

  const vendor = { type: "vendor" } as const;
  const noVendors = ruleOf("decline", vendor);
  const route = { id: "route", label: "Tools", types: [vendor.type], terms: [], personId: "sam" };
  const meetings = [interest(true, { types: ["meeting"] })];
  const noTalks = interest(false, { types: ["talk"] });

  test.each<[string, Changes, string, string]>([
    ["a ruling, over a stop", { ruling: rulingOf("meet"), facts: { invoice: "due" } }, "meet", "ruling"],
    [
      "press, over a rule",
      { facts: { type: "press" }, rules: [ruleOf("decline", { name: "noor haddad" })] },
      "escalate",
      "press",
    ],
    ["demand, over a stop", { facts: { type: "advertising", contract: "sign" } }, "route", "demand"],
    ["a stop, over a rule", { facts: { ...vendor, invoice: "due" }, rules: [noVendors] }, "ask", "stop"],
    [
      "a rule, over a route",
      { facts: vendor, rules: [noVendors], desk: { routes: [route] } },
      "decline",
      "standing_rule",
    ],
    [
      "a rule on an unsure type",
      { facts: { ...vendor, typeSure: false }, rules: [noVendors] },
      "ask",
      "standing_rule",
    ],
    [
      "rules that disagree",
      { facts: vendor, rules: [noVendors, ruleOf("engage", { organization: "QUILLON" })] },
      "ask",
      "standing_rule",
    ],
    ["a rule that names nothing", { facts: vendor, rules: [ruleOf("decline", {})] }, "ask", "unknown_sender"],
    ["not wanted, over a maybe", { desk: { interests: [noTalks] } }, "decline", "interest"],
    ["not wanted, but a yes", { facts: STRONG, desk: { interests: [noTalks] } }, "ask", "interest"],
    [
      "wanted and not",
      { desk: { interests: [noTalks, interest(true, { terms: ["summit"] })] } },
      "ask",
      "interest",
    ],
    ["a route", { facts: vendor, desk: { routes: [route] } }, "route", "route"],
    [
      "two routes",
      { facts: vendor, desk: { routes: [route, { ...route, personId: "priya" }] } },
      "ask",
      "route",
    ],
    ["a wanted meeting", { facts: { type: "meeting" }, desk: { interests: meetings } }, "meet", "interest"],
    ["no slot", { facts: { type: "meeting" }, desk: { interests: meetings, slots: [] } }, "ask", "interest"],
    ["a stranger", { facts: vendor, desk: { unknownSenderBecomes: "decline" } }, "decline", "unknown_sender"],
    [
      "a listed sender",
      { facts: vendor, desk: { unknownSenderBecomes: "decline", knownSenders: ["quillon"] } },
      "ask",
      "nothing",
    ],
  ])("%s", (_name, changes, category, kind) => {
    const verdict = verdictOf(changes);
    expect([verdict.category, verdict.decidedBy.kind]).toEqual([category, kind]);
  });
});

test("a rule is as old as its ruling, and is flagged at the desk's figures", () => {
  const aged = (days: number) => ({
    ...ruleOf("decline", {}),
    ruling: rulingOf("decline", hoursOn(-24 * days)),
  });
  expect(ruleFlags(aged(119), 2, DESK, NOW)).toEqual({
    ageDays: 119,
    policy: false,
    reviewDue: false,
    declines: true,
  });
  expect(ruleFlags(aged(120), 3, DESK, NOW)).toMatchObject({ policy: true, reviewDue: true });
});

test("a sender is the same without case, accents or spacing", () => {
  expect(senderKey(" Zoë  O'Neil", "ACME Inc.")).toBe(senderKey("zoe oneil", "Acme, Inc"));
  expect(senderKey("Acme", null)).not.toBe(senderKey(null, "Acme"));
  expect(senderKey(null, " ")).toBe("");
});
