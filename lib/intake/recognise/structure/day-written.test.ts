import { expect, test } from "vitest";
import { documentOfText } from "@/lib/intake/documents/document";
import { flightOf, deadlineOf } from "../figures/figures.fixture";
import { readStructure } from "./read-structure";

const read = (text: string) => readStructure(documentOfText(text));
const BODY = "We would like radio from 3 May to 30 June, with your prices by 19 March.";

test.each([
  `Spring brief (9 March 2027)\n${BODY}`,
  `Spring brief\nIssued by Tarn Media on Tuesday 9 March 2027. ${BODY}`,
  `Spring brief\n9 March 2027. ${BODY}`,
  `3/9/27 - ${BODY.replace("3 May to 30 June", "5/3 to 6/30").replace("19 March", "3/19")}`,
  `TARN MEDIA\tMarch 9, 2027\n${BODY}`,
  `Kunde\tOvel\nLand\tÖsterreich\nAnfrage vom\t09.03.2027\nStart\t03.05.2027`,
  `Demande de prix\n_créé le 9 mars 2027 par Tarn_\nRadio du 3 mai au 30 juin.`,
  `Nota de voz (martes, 9 de marzo de 2027)\nRadio del 3 de mayo al 30 de junio.`,
  `Aanvraag\nKlant: Ovel\nIngevuld op: 9 maart 2027\nStart: 3 mei`,
  `Dear Tom,\n${BODY}\nYours,\nAna Roe\nLeeds, 9 March 2027`,
])("%j was written on 9 March", (text) => {
  expect(read(text).writtenOn).toBe("2027-03-09");
});

test.each([
  "Spring brief\nResponses: 9 March 2027\nRadio from 3 May",
  "Please reply by noon, 9 March 2027. Radio from 3 May.",
  "Radio for our fair, 9 May 2027, from 12 April. Prices by 26 March.",
  "Release date: 9 May 2027\nFlight: 12 April to 8 May\nProposals: 26 March",
])("%j does not give its own date", (text) => {
  expect(read(text).writtenOn).toBeNull();
});

test.each([
  "10:02 Ana: Old.\n10:05 Tom: Between.\n10:09 Ana: New.",
  "ana.roe 9:02 Old.\ntom 9:05 Between.\nana.roe 9:09 New.",
  "Ana (Tarn): Old.\nTom: Between.\nAna: New.",
  "2 March 2027, Ana: Old.\n3 March, Tom: Between.\n4 March, Ana: New.",
  "From: Ana | 2 Mar 2027\nOld.\n\nFrom: Tom | 2 Mar 2027\nBetween.\n\nFrom: Ana | 2 Mar 2027\nNew.",
  "--- 4 March 2027, Ana ---\nNew.\n--- 3 March 2027, Tom ---\nBetween.\n--- 2 March 2027, Ana ---\nOld.",
  "2 mars 2027, 15h10 – ana\nNew.\n2 mars 2027, 11h40 – tom\nBetween.\n2 mars 2027, 9h12 – ana\nOld.",
])("puts the messages of %j in order", (text) => {
  const { statements } = read(text);
  const messageOf = (words: string) =>
    statements.find(({ value }) => text.slice(value.start, value.end) === words)?.message;
  expect(["New.", "Between.", "Old."].map(messageOf)).toEqual([0, 1, 2]);
});

test("takes a form's questions and answers for no chat", () => {
  expect(read("Question: Who?\nAnswer: Ovel\nQuestion: Where?\nAnswer: Kent").messages).toHaveLength(1);
});

test("takes a missing year from the other dates of an undated document", () => {
  const undated = { undated: true };
  expect(deadlineOf("Flight: 7 February to 5 March 2028\nProposals due: 10 December", undated)).toBe("12-10");
  expect(flightOf("Proposals due: 5 October 2027\nFlight: 10 January to 6 February", undated)).toBe(
    "2028-01-10..2028-02-06",
  );
});
