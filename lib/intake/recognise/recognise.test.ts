import fc from "fast-check";
import { expect, test } from "vitest";
import { documentOfText } from "@/lib/intake/documents/document";
import { read, readInBrief } from "./recognise.fixture";
import { FACT_FIELDS, recognitionSchema } from "./recognition";

const BRIEF = `Media brief
Client: Ovel Bikes
Agency: Wren Tusk
Industry: Sports and fitness
Objective: Sell the spring range
Audience: Commuters aged 25-44
Markets: Spain
Channels: Display
Budget: EUR 10,000
Flight: 1 May 2027 to 31 May 2027
Proposals due: 15 March 2027
Frequency cap: 3 a week

Ads must not run beside crash reports.`;

test("gives every fact with a quote that stands at its span", () => {
  const found = read(BRIEF);
  expect(found).toMatchObject({
    objective: "Sell the spring range",
    audience: "Commuters aged 25-44",
    category: "sports_fitness",
    requirements: ["Frequency cap: 3 a week", "Ads must not run beside crash reports."],
  });
  for (const field of FACT_FIELDS) {
    const [span] = found.spans[field]!;
    expect(documentOfText(BRIEF).text.slice(span!.start, span!.end)).toBe(found.evidence[field]);
  }
});

test("reads the objective and the audience from prose, and guesses no sector", () => {
  expect(
    readInBrief("We sell dog food. The goal is to drive trial. It is aimed at new puppy owners."),
  ).toMatchObject({
    objective: "The goal is to drive trial.",
    audience: "new puppy owners",
    category: null,
  });
});

test.each([
  ["media_kit", "Tarn Press media kit 2027\n\nOur readers: 2M monthly visitors in the UK.\nDisplay: £12 CPM"],
  [
    "other",
    "Insertion order 4471\nAdvertiser: Ovel Bikes\nBudget: EUR 10,000\nChannels: Display\nAuthorised signature:",
  ],
  [
    "other",
    "Campaign report\nAdvertiser: Ovel Bikes\nThe campaign delivered 2M display impressions in Spain.",
  ],
  [
    "other",
    "From: Ana\nSubject: RE: Ovel RFP\n\nThanks for your proposal. Unfortunately we have decided to go with another partner for CTV.",
  ],
  [
    "other",
    "From: Ana\nSubject: Automatic reply: Ovel RFP Q2 2027, EUR 10,000\n\nI am in Spain. For display, ask Bo.",
  ],
  [
    "media_kit",
    "Tarn prices, effective 1 March 2027\nDisplay in Spain: EUR 9 CPM, minimum booking EUR 2,000\nSend us your brief.",
  ],
  ["other", "Lunch in Paris on Friday?"],
  ["other", ""],
])("knows %s from a brief, and gives it no facts: %j", (kind, text) => {
  expect(read(text)).toMatchObject({
    kind,
    isBrief: false,
    advertiser: null,
    budget: null,
    channels: [],
    evidence: {},
  });
});

test("takes a meeting's notes for a brief only if a proposal was asked for", () => {
  const notes = "Meeting notes\n\nBudget: EUR 10,000\nMarkets: Spain\nChannels: Display\n\nAction items\n";
  expect(read(`${notes}Ana asked us for a quote.`).isBrief).toBe(true);
  expect(read(`${notes}Ana will book a room.`).isBrief).toBe(false);
});

test("gives a valid answer for any shuffle of a brief's pieces", () => {
  const piece = fc.oneof(
    fc.constantFrom(...BRIEF.split(/(?<=[:\n])/), "\t", "\n\n", "> ", "From: ", "(", "İ"),
    fc.string({ unit: "binary" }),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40 }), (pieces) => {
      expect(recognitionSchema.safeParse(read(pieces.join(""))).error).toBeUndefined();
    }),
    { seed: 5, numRuns: 150 },
  );
});
