import { expect, test } from "vitest";
import { recognise } from "../recognise/recognise";
import { askAboutUnclear } from "./ask-about-unclear";
import { documentOfText } from "./document";

test("an amount beside a figure that OCR doubts is asked about, and the rest stands", () => {
  const text = "Advertiser: Ash Teas\nBudget: £45,000\nFlight: 1 March 2027 to 30 April 2027";
  const document = { ...documentOfText(text), unclear: ["£45,000", "2027"] };
  expect(askAboutUnclear(document, recognise(document, { today: "2027-01-04" }))).toMatchObject({
    budget: null,
    flight: { start: "2027-03-01", end: "2027-04-30" },
    ask: ["budget"],
    questions: [{ field: "budget", readings: [{ value: { min: "45000", max: "45000", currency: "GBP" } }] }],
  });
});
