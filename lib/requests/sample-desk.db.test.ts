import { simpleParser } from "mailparser";
import { beforeAll, expect, test } from "vitest";
import { DAY_MS } from "@/lib/core/days";
import { formatDate, formatTime } from "@/lib/core/format-time";
import { seedRequests } from "@/lib/sample/requests/seed-requests";
import { testStorefront } from "@/lib/testing/storefront";
import type { DeskRequest } from "./shapes";

const ZONE = "America/New_York";
// No clock change falls between this and any ruling's hour of the day.
const NOW = new Date("2027-06-09T16:00:00Z");
const daysAgo = (days: number) => new Date(NOW.getTime() - days * DAY_MS).toISOString();

let store, open: DeskRequest[];
const as = async (role, tool, input = {}) => {
  const { data, error } = await store.call(role, tool, input);
  expect(error).toBeFalsy();
  return data;
};
const from = (organization: string) => open.find((request) => request.organization === organization)!;
const file = async (role, reader, id?) =>
  Buffer.from((await as(role, "download_requests", { reader, id })).file, "base64");
const reasonsOf = ({ reasons, scoreReasons }: DeskRequest) => [
  ...reasons,
  ...Object.values(scoreReasons ?? {}),
];

beforeAll(async () => {
  store = await testStorefront({ timeZone: ZONE });
  store.clock.now = NOW;
  const { admin, seller } = store.actors;
  const team = { owner: admin, pressContact: seller, operations: seller };
  await store.scope.transaction((scope) => seedRequests(scope, team, store.app.url, NOW));
  open = [];
  for (const { id } of (await as("admin", "list_requests")).requests)
    open.push((await as("admin", "get_request", { id })).request);
});

test("each of the week's requests is settled by what the owner saved, or is left to them", () => {
  const told = open.map(({ organization, type, category, decidedBy, decision }) => [
    organization,
    [type, category, decidedBy.kind, decision].filter(Boolean).join(" "),
  ]);
  expect(Object.fromEntries(told)).toEqual({
    "Stakehouse Live": "talk ask interest yes",
    "Medientage Nordufer": "sponsorship ask score",
    "Northlight Letters": "partnership ask stop",
    "Marlow Street Library": "other ask unknown_sender",
    "Fernway Bikes": "advertising route demand",
    "Open Inventory Forum": "talk engage score yes",
    "The Long Margin": "podcast engage score maybe",
    "Summit Ridge Expo": "sponsorship decline score no",
    "Planners' Table": "talk decline score no",
    Prospectory: "vendor decline standing_rule",
    "Copperleaf Media": "meeting meet interest",
    "Lakemont University": "other route standing_rule",
    "Quillon Metrics": "vendor route route",
    "The Trade Courier": "press escalate press",
  });
});

test("Unsure comes first, led by a yes that cites an interest saved as not wanted", () => {
  expect(open.slice(0, 4).map(({ pile }) => pile)).toEqual(Array(4).fill("unsure"));
  expect(open[0]).toMatchObject({
    decidedBy: { label: "Gambling" },
    draft: null,
    waitingDays: 7,
    overdue: true,
  });
});

test("the old rule has become policy, is due for review and declines people; the new one is as old as its ruling", async () => {
  const { rules, singleRulings } = await as("admin", "list_request_rules");
  expect(rules).toMatchObject([
    { ageDays: 164, decidedCount: 3, policy: true, reviewDue: true, declines: true },
    {
      ageDays: 24,
      createdAt: daysAgo(22),
      decidedCount: 1,
      policy: false,
      reviewDue: false,
      declines: false,
    },
  ]);
  expect(singleRulings).toMatchObject([{ request: { name: "Dele Akande" }, ruleId: null }]);
});

test("a second decline names the day of the first, and a first names none", () => {
  expect(from("Prospectory").draft?.body).toContain(`I replied on ${formatDate(daysAgo(102), ZONE)}`);
  expect(from("Summit Ridge Expo").draft?.body).not.toContain("I replied on");
});

test("press is with its named person at once, and most senders are strangers", async () => {
  const { handOffs } = await as("seller", "list_hand_offs");
  expect(handOffs[0]).toMatchObject({ organization: "The Trade Courier", press: true });
  expect(open.filter(({ known }) => known).map(({ organization }) => organization)).toEqual([
    "Copperleaf Media",
  ]);
});

test("the platform note is stale, and the slots last for months", async () => {
  const { notes, desk } = (await as("admin", "get_request_desk")).setUp;
  expect(notes).toMatchObject([{ ageDays: 190, stale: true }]);
  expect(desk.slots[0].start > NOW.toISOString() && desk.slots.at(-1).start > daysAgo(-150)).toBe(true);
  const offered = desk.slots
    .slice(0, 3)
    .map(({ start }) => `${formatDate(start, ZONE)} at ${formatTime(start, ZONE)}`);
  expect(from("Copperleaf Media").draft?.body.match(/\d+ \w+ \d+ at [\d:]+/g)).toEqual(offered);
});

test("as downloaded, every reason is on the desk and none is in a draft, a hand-off or the register", async () => {
  const desk = String(await file("admin", "desk"));
  const [handOffs, register] = [
    String(await file("seller", "hand_off")),
    String(await file("viewer", "register")),
  ];
  const drafts: string[] = [];
  for (const { id, ask } of open.filter(({ draft }) => draft)) {
    const { text = "" } = await simpleParser(await file("admin", "draft", id));
    expect(text).toContain(`> ${ask}`);
    drafts.push(text);
  }
  expect(drafts).toHaveLength(6);
  for (const reason of open.flatMap(reasonsOf)) {
    expect(desk).toContain(reason);
    expect([...drafts, handOffs, register].join("\n")).not.toContain(reason);
  }
  expect(desk).toContain("Board meeting");
  expect(handOffs).toContain(from("Quillon Metrics").ask);
  expect(handOffs).not.toMatch(/\d:\d\d|Board meeting/);
  for (const { ask, name } of open) for (const words of [ask, name]) expect(register).not.toContain(words);
});
