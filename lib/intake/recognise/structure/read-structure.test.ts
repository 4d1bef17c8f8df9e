import { expect, test } from "vitest";
import { documentOfText } from "@/lib/intake/documents/document";
import { readStructure } from "./read-structure";
import { textOf } from "./statement";

function read(text: string) {
  const structure = readStructure(documentOfText(text));
  return structure.statements.map((said) => ({
    ...said,
    label: textOf(structure, said.label),
    column: textOf(structure, said.column),
    value: textOf(structure, said.value).replace(/\s+/g, " "),
  }));
}

test.each([
  "Budget: 5k",
  "Budget......: 5k",
  "**Budget:** 5k",
  "- Budget – 5k",
  "Budget\t5k",
  "Budget\n5k",
  "Budget:\n\n5k",
  "# Budget\n5k",
])("%j is a label with its value", (text) => {
  expect(read(text).at(-1)).toMatchObject({ label: "Budget", value: "5k" });
});

test("gives a cell its row's label and its column's heading", () => {
  expect(read("Market\tBudget\nSpain\t5k")).toContainEqual(
    expect.objectContaining({ label: "Spain", column: "Budget", value: "5k" }),
  );
});

test("takes a wide first row for headings, though they could be labels with their values", () => {
  const text =
    "Company\tPlease quote\tCountry\tWhich months\tBudget\tOld figure\tDeadline\tRemark\nOvel\tRadio\tSpain\tJune\t5k\t4k\t2 May\tNone";
  expect(read(text)).toContainEqual(expect.objectContaining({ column: "Budget", value: "5k" }));
});

test("joins wrapped lines, and ends no sentence at an abbreviation", () => {
  const text =
    "> We would like to run in the U.S. from Jan. 5 and we have approx. ten\n> thousand to spend. Is that enough?";
  expect(read(text).map(({ value }) => value)).toEqual([
    "We would like to run in the U.S. from Jan. 5 and we have approx. ten thousand to spend.",
    "Is that enough?",
  ]);
});

test.each([
  ["a pasted thread", "From: Ana\nSent: 9 March 2027\n\nNew.\n\nVon: Ana\nGesendet: 2. März 2027\n\nOld."],
  [
    "a quoted reply",
    "Date: 9 March 2027\n\nNew.\n\nOn Tue, Mar 2, 2027 at 9:00 AM Ana <ana@a.example>\nwrote:\n> Old.",
  ],
  ["a printed thread", "From: Ana\nDate: 2 March 2027\n\nOld.\n\nFrom: Ana\nDate: 9 March 2027\n\nNew."],
  ["a chat", "[02.03.27, 09:00] Ana: Old.\n[09.03.27, 09:00] Ana: New."],
])("numbers the messages of %s from the newest, each with its day", (_, text) => {
  const said = (words: string) => read(text).find(({ value }) => value === words);
  expect(said("New.")).toMatchObject({ message: 0, writtenOn: "2027-03-09" });
  expect(said("Old.")).toMatchObject({ message: 1, writtenOn: "2027-03-02" });
});

test.each([
  "Date: 03/04/2027",
  "Start date: 3 April 2027",
  "Proposals due 3 April 2027",
  "Launch\t3 April 2027",
  "From: 1 May 2027\nTo: 9 May 2027",
])("%j does not date the document", (text) => {
  expect(readStructure(documentOfText(text)).writtenOn).toBeNull();
});

test("tells a signature and small print from a postscript", () => {
  const text = "Hello.\n\nBest,\nAna Roe\n\nPS we have more\n\nThis email is confidential.";
  expect(read(text).map(({ role }) => role)).toEqual(["body", "signature", "signature", "body", "legal"]);
});
