import { expect, test } from "vitest";
import { confirmedFields } from "@/lib/intake/confirm/shapes";
import type { Question, Recognition } from "@/lib/intake/recognise/recognition";
import { draftOf, openQuestions, readDraft, withAnswer, withTyped } from "./draft";

const TODAY = "2027-01-10";
const FACTS = {
  advertiser: "Kestrel Kites",
  operator: null,
  budget: { min: "40000", max: "60000.5", currency: "EUR" },
  flight: { start: "2027-04-03", end: null },
  respondBy: "2027-02-01",
  countries: ["DE"],
  channels: ["podcast"],
  objective: "Awareness",
  audience: null,
  requirements: ["No news", "Weekly reports"],
  category: "food_beverage",
};
const draftWith = (facts = {}) => draftOf({ ...FACTS, ...facts } as unknown as Recognition);
const asking = (field, ...values): Question => ({
  field,
  text: "Which?",
  readings: values.map((value) => ({ label: "", value, quote: "", span: { start: 0, end: 0 } })),
});

test("an untouched form confirms exactly what was recognised", () => {
  const { fields, problems } = readDraft(draftWith(), TODAY);
  expect(problems).toEqual({});
  expect(confirmedFields.parse(fields)).toEqual(FACTS);
});

test("a question stays open until a reading is chosen, it is left blank, or its box is typed in", () => {
  const question = asking("respondBy", "2027-02-03", "2027-03-02");
  const draft = withTyped(draftWith({ respondBy: null }), { advertiser: "Kestrel" });
  expect(openQuestions(draft, [question])).toEqual([question]);

  const chosen = withAnswer(draft, question, 1);
  const answered = [chosen, withAnswer(chosen, question, "blank"), withTyped(draft, { respondBy: "5 Feb" })];
  expect(answered.flatMap((each) => openQuestions(each, [question]))).toEqual([]);
  expect(answered.map((each) => readDraft(each, TODAY).fields.respondBy)).toEqual([
    "2027-03-02",
    null,
    "2027-02-05",
  ]);
});

test("an amount never takes a currency that nobody chose", () => {
  const question = asking("currency", "USD", "CAD");
  const draft = draftWith({ budget: { min: null, max: "9000", currency: null } });
  const budgetOf = (each) => readDraft(each, TODAY).fields.budget;
  expect(readDraft(draft, TODAY).problems.budget).toMatch("currency");
  expect(budgetOf(withAnswer(draft, question, 1))).toEqual({ min: null, max: "9000", currency: "CAD" });
  expect(budgetOf(withTyped(draft, { budget: "£8k" }))).toEqual({
    min: "8000",
    max: "8000",
    currency: "GBP",
  });
  expect(readDraft(withAnswer(draft, question, "blank"), TODAY)).toMatchObject({
    fields: { budget: null },
    problems: {},
  });
  expect(openQuestions(withTyped(draft, { budget: "8k" }), [question])).toEqual([question]);
  expect(openQuestions(withTyped(draft, { budget: "" }), [question])).toEqual([]);
});

test("a flight's end follows its start", () => {
  const read = (end) => readDraft(withTyped(draftWith(), { start: "1 Nov 2027", end }), TODAY);
  expect(read("31 Jan").fields.flight.end).toBe("2028-01-31");
  expect(read("31 Jan 2027").problems).toEqual({ end: "The flight ends before it starts." });
});
