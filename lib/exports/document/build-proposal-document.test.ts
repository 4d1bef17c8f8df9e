import { describe, expect, test } from "vitest";
import { FORMAT_IDS } from "@/lib/catalog/formats";
import { METRICS as METRIC_CODES } from "@/lib/catalog/edit/choices";
import { euros, line, LINES, makeDocument, planOf } from "./document.fixture";
import { localeInput } from "./locale";
import { PHRASES } from "./phrases";
import { FORMAT_PARTS, METRICS } from "./terms";

const plain = (text) => text.replace(/\s/g, " ");
const tablesOf = (document) =>
  document.sections.flatMap(({ blocks }) => blocks.filter(({ kind }) => kind === "table"));
const rowsOf = ({ rows, total }) =>
  [...rows, ...(total ? [total] : [])].map((row) =>
    row.map(({ text, note }) => plain([text, note].join(" ").trim())),
  );
const blocksOf = (document, id) => document.sections.find((section) => section.id === id)?.blocks;
const factsOf = ({ facts }) => Object.fromEntries(facts.map(({ label, value }) => [label, plain(value)]));

describe("the plan", () => {
  test("gives each line its price, share, budget and estimate, and adds them up", () => {
    expect(rowsOf(tablesOf(makeDocument())[0])).toEqual([
      ["Trail video Online video", "EUR 24.50 CPM", "70%", "EUR 35,000", "1,428,571 impressions"],
      [
        "Gear banners Online video",
        "from EUR 6.25 CPM, auction",
        "30%",
        "EUR 15,000",
        "up to 2,400,000 impressions",
      ],
      ["Race newsletter Online video", "Free Added value", "–", "–", "–"],
      ["Total", "", "100%", "EUR 50,000", "up to 3,828,571 impressions"],
    ]);
  });

  test("has no money or estimate without an exact budget", () => {
    const [table] = tablesOf(
      makeDocument({ pass: { products: LINES.map((each) => ({ ...each, allocationValue: null })) } }),
    );
    expect(table.columns.map(({ label }) => label)).toEqual(["Product", "Price", "Minimum spend", "Share"]);
  });

  test("estimates nothing across currencies or beyond supply, and totals no unlike units", () => {
    const products = [
      line("Dollars", "10.00", 25, "1000.00", { pricing: { currency: "USD" } }),
      line("Scarce", "10.00", 25, "1000.00"),
      line("Takeover", "400.00", 25, "1000.00", { pricing: { model: "time" } }),
      line("Clicks", "0.8125", 25, "1000.00", { pricing: { model: "cpc" } }),
    ];
    const bidDecision = { gaps: [{ kind: "capacity", asked: "Scarce" }] };
    const rows = rowsOf(tablesOf(makeDocument({ pass: { products, bidDecision } }))[0]);
    expect(rows.map((row) => row[4])).toEqual(["–", "– Limited availability", "2 weeks", "1,230 clicks", ""]);
    expect(rows.map((row) => row[1]).slice(2, 4)).toEqual(["EUR 400 per week", "EUR 0.8125 CPC"]);
  });

  test("shows every plan of a ladder, and then what is in none", () => {
    const plans = [
      planOf([{ ...LINES[0], allocationPercent: 100, allocationValue: euros("50000.00") }], "Lean"),
      planOf(LINES.slice(0, 2), "Full"),
    ];
    const blocks = blocksOf(makeDocument({ pass: { plans } }), "plans").filter(({ kind }) => kind !== "note");
    expect(blocks.map((block) => block.text ?? block.rows.length)).toEqual([
      "Lean",
      1,
      "Full",
      2,
      "Also available",
      1,
    ]);
    expect(rowsOf(blocks[1])[0].slice(2)).toEqual(["100%", "EUR 50,000", "2,040,816 impressions"]);
  });
});

test("a pass whose bodies are erased keeps its quotes and their terms", () => {
  const rateHolds = [{ fromCurrency: "USD", toCurrency: "EUR", rate: "0.9215" }];
  const document = makeDocument({ pass: { pitch: null, responseArtifact: null, rateHolds }, locale: "de" });
  expect(document.sections.map(({ id }) => id)).toEqual(["mediaPlan", "terms", "nextStep", "details"]);
  expect(blocksOf(document, "terms")[0].items).toEqual([
    "Wir haben USD zum Kurs von 0,9215 in EUR umgerechnet.",
    "Diese Preise gelten bis zum 23. März 2031.",
  ]);
});

test("a decline and an empty answer are replies with their reason, and a failure keeps its own", () => {
  const reply = (responseState, reason) =>
    makeDocument({
      pass: {
        products: [],
        pitch: null,
        responseState,
        reason,
        considered: { nearestMisses: [], declinedBecause: "SECRET" },
      },
    });
  const declined = reply("passed", "Not this category.");
  expect(declined.title).toBe("Our reply to Northpeak");
  expect(declined.sections.flatMap(({ blocks }) => blocks.map(({ text }) => text))).toEqual([
    PHRASES.declined[0],
    "Not this category.",
  ]);
  expect(factsOf(declined)).not.toHaveProperty("Valid until");
  expect(blocksOf(reply("ready", "Nothing fits."), "answer").map(({ text }) => text)).toEqual([
    PHRASES.noOffer[0],
    "Nothing fits.",
  ]);
  expect(JSON.stringify([declined, reply("failed", "SECRET")])).not.toContain("SECRET");
});

describe("a locale", () => {
  test.each([
    ["en", "Proposal for Northpeak", ["EUR 50,000", "Germany", "10 March 2031"]],
    ["en-US", "Proposal for Northpeak", ["EUR 50,000", "March 10, 2031"]],
    ["de", "Angebot für Northpeak", ["50.000 €", "Deutschland", "10. März 2031"]],
    ["fr", "Proposition pour Northpeak", ["50 000 €", "Allemagne", "10 mars 2031"]],
    ["es", "Propuesta para Northpeak", ["50.000 €", "Alemania", "10 de marzo de 2031"]],
    ["nl_be", "Voorstel voor Northpeak", ["Duitsland", "10 maart 2031"]],
  ])("%s sets the words, figures and dates, in the storefront's day", (locale, title, facts) => {
    const document = makeDocument({ locale });
    expect(document.title).toBe(title);
    expect(Object.values(factsOf(document))).toEqual(expect.arrayContaining(facts));
    expect(blocksOf(document, "why")[0].text).toBe("We cover every race.");
  });

  test.each(["ja", "english", "de-", "de-DE-u-nu-arab", ""])("%j is refused", (locale) => {
    expect(localeInput.safeParse(locale).success).toBe(false);
  });

  test("has every value in each translation, and words for all that a catalog can hold", () => {
    for (const translations of Object.values(PHRASES))
      expect(new Set(translations.map((text) => text.match(/\{\d}/g)?.sort().join())).size).toBe(1);
    const parts = FORMAT_IDS.flatMap((id) => id.split("_")).filter((part) => !/^\d/.test(part));
    expect([
      ...parts.filter((part) => !FORMAT_PARTS[part]),
      ...METRIC_CODES.filter((code) => !METRICS[code]),
    ]).toEqual([]);
  });
});
