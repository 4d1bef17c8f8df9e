import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { budgetOf } from "../figures/figures.fixture";
import { read, readInBrief } from "../recognise.fixture";

/** Each line is an answer, a tab and an invented text, with its line breaks and tabs escaped. A dash is no answer. */
function casesIn(name: string) {
  return readFileSync(join(import.meta.dirname, `${name}.tsv`), "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split("\t"))
    .map(([answer, text]) => [text!.replaceAll("\\n", "\n").replaceAll("\\t", "\t"), answer!] as const);
}

const listed = (codes: string[]) => codes.toSorted().join(" ") || "-";

// A tilde marks where the request goes, so that a letter's opening and signature keep their places.
test.each(casesIn("parties"))("%j has the advertiser and agency %s", (text, answer) => {
  const { advertiser, operator } = read(
    text.replace("~", "\n\nBudget: EUR 9,000\nPlease send your proposal.\n\n"),
  );
  expect(`${advertiser ?? "-"} | ${operator ?? "-"}`).toBe(answer);
});

test.each(casesIn("markets"))("%j runs in %s", (text, answer) => {
  expect(listed(readInBrief(text).countries)).toBe(answer);
});

test.each(casesIn("channels"))("%j asks for %s", (text, answer) => {
  expect(listed(readInBrief(text).channels)).toBe(answer);
});

test.each(casesIn("amounts"))("%j has the budget %s", (text, answer) => {
  expect(budgetOf(text)).toBe(answer);
});

test.each(casesIn("kinds"))("is %j a brief? %s", (text, answer) => {
  expect(read(text).isBrief).toBe(answer === "yes");
});

test.each(casesIn("figures"))("%j has the budget, flight and deadline %s", (text, answer) => {
  const { isBrief, ask, budget, flight, respondBy } = read(text);
  const day = (date: string | null) => date?.slice(5) ?? "";
  const figures = [
    ask.includes("budget") ? "?" : budget && `${budget.min ?? ""}-${budget.max ?? ""}`,
    ask.includes("flight") ? "?" : flight && `${day(flight.start)}/${day(flight.end)}`,
    ask.includes("respondBy") ? "?" : day(respondBy),
  ];
  expect(isBrief ? figures.map((figure) => figure || "-").join(" ") : "no").toBe(answer);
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

test("figures are asked about until something shows that the document is a brief", () => {
  const note = "Skarrow, radio in Ireland. Budget: €20,000. Flight: 3 to 30 May 2027.";
  const doubted = read(note);
  expect(doubted).toMatchObject({ isBrief: true, budget: null, flight: null, ask: ["budget", "flight"] });
  expect(doubted.questions[0]?.readings[0]?.value).toEqual({ min: "20000", max: "20000", currency: "EUR" });
  expect(read(`${note} Please send a proposal.`)).toMatchObject({ budget: { max: "20000" }, ask: [] });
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
  expect(questions[0]?.readings.map(({ value, quote }) => [value, quote])).toEqual([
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
