import { expect, test } from "vitest";
import { readCorrespondents } from "./correspondents";
import { possibleNames } from "./possible-names";

const who = { ...readCorrespondents([], []), spellsDomain: (key: string) => key === "plain sailing" };
const namesIn = (text: string): string[] =>
  possibleNames(text, who).map(({ start, end }) => text.slice(start, end));

test.each([
  ["need a plan for copper kettle hotels in may", "copper kettle hotels"],
  ["hi, brisko wants radio", "brisko"],
  ["ana (wren & tusk)", "wren & tusk"],
  ["Sorry, plain sailing can't do June.", "plain sailing"],
  ["We act for Roe, Tarn & Wick this year.", "Roe, Tarn & Wick"],
  ["It is for J. Tarn & Sons.", "J. Tarn & Sons"],
  ["Le client est Plume d'Argent.", "Plume d'Argent"],
  ["Voor Café 't Anker zoeken we radio.", "Café 't Anker"],
  ["Our client Pier 61 wants posters.", "Pier 61"],
  ["Ana Roe, Agentur Seeblick", "Seeblick"],
  ["It is for Wren & Tusk's autumn range.", "Wren & Tusk"],
])("%j may name %j", (text, name) => {
  expect(namesIn(text)).toContain(name);
});

test.each(["can you send it by friday", "We would like a plan for the spring.", "podcasts, spain"])(
  "%j names nobody",
  (text) => {
    expect(namesIn(text)).toEqual([]);
  },
);
