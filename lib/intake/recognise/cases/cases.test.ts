import { join } from "node:path";
import { expect, test } from "vitest";
import { documentOfText } from "@/lib/intake/documents/document";
import { asBudget, asDays, budgetOf } from "../figures/figures.fixture";
import { propose } from "../propose";
import { read, readInBrief } from "../recognise.fixture";
import { withRequest } from "./letters";
import { readCases } from "./read-cases";

const casesIn = (name: string) =>
  readCases(join(import.meta.dirname, `${name}.tsv`)).map(
    ({ text, answers }) => [text, answers[0]!] as const,
  );

const listed = (codes: string[]) => codes.toSorted().join(" ") || "-";

test.each(casesIn("parties"))("%j has the advertiser and agency %s", (text, answer) => {
  const { advertiser, operator } = read(withRequest(text));
  expect(`${advertiser ?? "-"} | ${operator ?? "-"}`).toBe(answer);
});

test.each(casesIn("markets"))("%j runs in %s", (text, answer) => {
  expect(listed(readInBrief(text).countries)).toBe(answer);
});

test.each(casesIn("channels"))("%j asks for %s", (text, answer) => {
  expect(listed(readInBrief(text).channels)).toBe(answer);
});

// A slash parts answers that are equally safe.
test.each(casesIn("amounts"))("%j has the budget %s", (text, answer) => {
  expect(answer.split("/")).toContain(budgetOf(text));
});

test.each(casesIn("kinds"))("is %j a brief? %s", (text, answer) => {
  expect(read(text).isBrief).toBe(answer === "yes");
});

test.each(
  readCases(join(import.meta.dirname, "figures.tsv")).map(({ text, answers }) => [text, answers] as const),
)("%j has the budget, flight and deadline %j", (text, answers) => {
  const { ask, budget, flight, respondBy } = read(text);
  const figures = [
    asBudget(budget, ask.includes("budget")),
    asDays(flight, ask.includes("flight")),
    asDays(respondBy, ask.includes("respondBy")),
  ];
  for (const [at, figure] of figures.entries()) expect(answers[at]!.split("/")).toContain(figure);
});

test.each([
  ["No thanks.", "podcast"],
  ["Yes, good idea.", "ctv podcast"],
])("after the seller suggests CTV, the reply %j leaves %s", (reply, channels) => {
  const thread = [
    `From: Ana Roe\nTo: Tom Hale\n\n${reply}`,
    "From: Tom Hale\nTo: Ana Roe\n\nShall we add CTV?",
    "From: Ana Roe\nTo: Tom Hale\n\nWe want podcasts for Ovel Bikes. The budget is EUR 9,000. Please send your proposal.",
  ];
  expect(listed(read(thread.join("\n\n")).channels)).toBe(channels);
});

test("as a brief comes to read like an invoice, its figures are asked about before it is turned away", () => {
  const note = "Skarrow, radio in Ireland. Budget: €20,000. Flight: 3 to 30 May 2027.\n\n";
  const words = `Thank you, it is now complete and was as booked, and has been done. Here is a copy,
    attached for our records. Payment of the invoice is due to our bank account. Remittance advice to accounts.`.split(
    /\s+/,
  );
  const reads = words.map((_, count) => read(note + words.slice(0, count).join(" ")));
  expect(reads[0]).toMatchObject({ isBrief: true, budget: { max: "20000" }, ask: [] });
  expect(reads.at(-1)?.isBrief).toBe(false);
  const doubted = reads.find(({ questions }) => questions[0]?.text.includes("may not be a brief"));
  expect(doubted).toMatchObject({ isBrief: true, budget: null, flight: null, ask: ["budget", "flight"] });
  expect(doubted?.questions[0]?.readings[0]?.value).toEqual({ min: "20000", max: "20000", currency: "EUR" });
});

test("tomorrow, in a brief with no date, is offered as the day after today", () => {
  const { questions } = readInBrief("Flight: 1 to 30 March 2027\nProposals due: tomorrow");
  expect(questions).toMatchObject([{ field: "respondBy", readings: [{ value: "2027-01-05" }] }]);
});

test("a word in a party's name is no cue to a date", () => {
  const text =
    "Brief for our client Harn Live, 4 January 2027\n\nThe ads run for two weeks, ending 14 March.";
  expect(readInBrief(text).flight).toEqual({ start: "2027-03-01", end: "2027-03-14" });
});

test("a figure that does not pass the gate is offered beside its rival", () => {
  const { respondBy, questions } = read(
    "Request for proposal, 1 March 2027\nBudget: £40,000\nProposals due: 12 March\n\nThe day above is changed to 19 March.",
  );
  expect(respondBy).toBeNull();
  expect(questions[0]?.readings.map(({ value, quote }) => [value, quote]).toSorted()).toEqual([
    ["2027-03-12", "Proposals due: 12 March"],
    ["2027-03-19", "The day above is changed to 19 March."],
  ]);
});

const PLAIN = {
  budget: [
    "Budget: £40,000",
    "The budget is £40,000.",
    "Budget: £40,000 for adults under 35. More details follow.",
  ],
  flight: ["Flight: 1 March to 30 May 2027", "The campaign runs from 1 March to 30 May."],
  deadline: ["Proposals due: 26 February", "Please send your proposal by 26 February."],
};

test("a plain brief is never asked about", () => {
  for (const budget of PLAIN.budget)
    for (const flight of PLAIN.flight)
      for (const deadline of PLAIN.deadline) {
        const text = ["Request for proposal, 15 February 2027", budget, flight, deadline].join("\n\n");
        expect(read(text), text).toMatchObject({
          budget: { min: "40000", max: "40000" },
          flight: { start: "2027-03-01", end: "2027-05-30" },
          respondBy: "2027-02-26",
          ask: [],
        });
      }
});

test.each([
  ["budget", "[4/1/2027, 10:03] Ana: budget EUR 27,000\n[4/1/2027, 10:04] Ana: 72,000 sorry", "27000"],
  ["budget", "Two numbers:\n€90M\nour turnover\n€300k\nfor you to plan with", "90000000"],
  [
    "respondBy",
    "Proposals are due on 5 March 2027.\n\nDo note that proposals are due on 12 March 2027.",
    "2027-03",
  ],
  [
    "respondBy",
    "Item\t2026 (actual)\t2027\nSpend\t€10,000\t€12,000\nOffers by\t2026-04-10\t2027-04-09",
    "2026",
  ],
] as const)("the %s of %j is never stated as %s", (field, text, wrong) => {
  const found = read(`Request for proposal\n\nPlease quote for radio in Ireland for Ovel Bikes.\n\n${text}`);
  expect(found[field] !== null || found.ask.includes(field)).toBe(true);
  expect(JSON.stringify(found[field])).not.toContain(wrong);
});

test("a sum of some of a plan's cells is offered at most", () => {
  const weeks = ["4", "11", "18", "25"].map((day) => `${day} October 2027\t3000\t2000\t5000`);
  const text = ["w/c\tRadio £\tPrint £\tWeek £", ...weeks].join("\n");
  const { budget } = propose(documentOfText(text), "2027-01-04").options;
  const sums = budget.filter(({ parts }) => parts.some(([role]) => role === "sum"));
  // One is a cell, and the other a whole column.
  const whole = ["5000..5000", "20000..20000"];
  expect(sums.length).toBeGreaterThan(0);
  expect(sums.filter(({ key, doubt }) => !doubt && !whole.includes(key))).toEqual([]);
});

test("two amounts that the writer cannot choose between are both offered", () => {
  const { budget, questions } = read(
    "Hi Tom,\n\nOur client Skerry Ferries would like podcasts in Ireland. Their rival put €300k behind last summer. The owner told me €48,000 but finance has €40,000 down, so I need to check.",
  );
  expect(budget).toBeNull();
  expect(questions[0]?.readings.map(({ label }) => label)).toEqual(
    expect.arrayContaining(["EUR 48,000", "EUR 40,000"]),
  );
});
