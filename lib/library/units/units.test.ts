import { expect, test } from "vitest";
import { UNIT_LENGTH_MAX, UNITS_MAX } from "../vocabulary";
import { findCandidates } from "./find-candidates";
import { splitUnits } from "./split-units";
import { statesPrice } from "./states-price";

const texts = (text, places = []) => splitUnits(text, places).map((unit) => [unit.label, unit.text]);

test("a unit is a paragraph with its heading, as sentences", () => {
  const text = `Our audience\n\n- Sailors in the U.S. and Canada\n- Their crews\n\nThey read us on the way to the harbour, and again when they are back at\nCowes. They stay.\n\nTitle\tReaders\nTack\t9,000`;
  expect(texts(text)).toEqual([
    ["Passage 1", "Our audience. Sailors in the U.S. and Canada. Their crews."],
    [
      "Passage 2",
      "They read us on the way to the harbour, and again when they are back at Cowes. They stay.",
    ],
    ["Passage 3", "Title, Readers. Tack, 9,000."],
  ]);
});

test("no unit crosses a slide, and a repeated one is listed once", () => {
  const places = [0, 7, 14].map((start, index) => ({ start, label: `Slide ${index + 1}` }));
  expect(texts("Hello\n\nSails\n\nHello", places)).toEqual([
    ["Slide 1", "Hello."],
    ["Slide 2", "Sails."],
  ]);
});

test.each([
  ["one word", "x".repeat(5_000)],
  ["one sentence", Array.from({ length: 2_000 }, (_, index) => `w${index}`).join(" ")],
  ["many paragraphs", Array.from({ length: 2_000 }, (_, index) => `Line ${index}.`).join("\n\n")],
])("%s stays within the limits", (_, text) => {
  const units = splitUnits(text, []);
  expect(units.length).toBeLessThanOrEqual(UNITS_MAX);
  expect(Math.max(...units.map((unit) => unit.text.length))).toBeLessThanOrEqual(UNIT_LENGTH_MAX);
  expect(text.startsWith(units[0].text.slice(0, 7))).toBe(true);
});

test.each([
  ["Takeovers start at $9,000.", true],
  ["A takeover is 9,000 GBP a day.", true],
  ["Takeover, EUR, 9000.", true],
  ["Our CPM is 12.", true],
  ["We have 40 NFL writers and 12 CTV apps.", false],
])("%s states a price: %s", (text, expected) => expect(statesPrice(text)).toBe(expected));

test("candidates are the sentences with a figure or a distinction, and no price", () => {
  const text = `Welcome aboard. Six in ten of our readers own a boat. A campaign for an insurer lifted recall by 14%.
We are the largest sailing title in Europe. Reach 2 million readers for $9,000. Call 555 0100 to hear more.`;
  const found = findCandidates({ id: "deck", documentPurpose: null }, splitUnits(text, []));
  expect(found.map(({ kind, statement }) => [kind, statement])).toEqual([
    ["selling_point", "Six in ten of our readers own a boat."],
    ["case_study", "A campaign for an insurer lifted recall by 14%."],
    ["selling_point", "We are the largest sailing title in Europe."],
  ]);
});
