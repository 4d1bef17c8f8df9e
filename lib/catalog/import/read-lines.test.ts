import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import writeExcelFile from "write-excel-file/node";
import { channelIn } from "../edit/channel-names";
import { PRICE_LISTS } from "./price-lists.fixture";
import { modelOf } from "./pricing-words";
import { formatsIn } from "./read-kinds";
import { readLines } from "./read-lines";

async function read(file, choices = {}, home = "USD") {
  const { lines, problems } = await readLines(Buffer.from(file), choices, home);
  return [
    ...lines.flatMap(({ name, prices }) =>
      prices.map(({ basis, currency, price, floor }) =>
        [name, modelOf(basis), currency, price, ...(floor ? [floor] : [])].join(" | "),
      ),
    ),
    ...problems.map(({ row }) => `row ${row}`),
  ];
}

test.each(Object.entries(PRICE_LISTS))("reads %s", async (_, [text, expected]) => {
  expect(await read(text)).toEqual(expected);
});

describe("questions", () => {
  test.each([
    ["Name,CPM €\nA,1.250", "decimalMark", { decimalMark: "." }, "A | cpm | EUR | 1.25"],
    ['Name,CPM €\nA,"1,250"', "decimalMark", { decimalMark: "." }, "A | cpm | EUR | 1250.00"],
    ["Name,CPM\nA,12", "currency", { currency: "SEK" }, "A | cpm | SEK | 12.00"],
    ["Name,CPM\nA,$12", "currency", { currency: "CAD" }, "A | cpm | CAD | 12.00"],
    ["Daily Herald rates\nName,Price\nA,£12", "model", { model: "cpc" }, "A | cpc | GBP | 12.00"],
    ["Name,Gross CPM,Net CPM\nA,£12,£10", "priceColumn", { priceColumn: "Net CPM" }, "A | cpm | GBP | 10.00"],
  ])("%j waits for %s", async (text, id, answer, expected) => {
    const { lines, problems } = await readLines(Buffer.from(text), {}, "EUR");
    expect([lines, problems[0].question.id]).toEqual([[], id]);
    expect(await read(text, answer, "EUR")).toEqual([expected]);
  });

  test("an answer overrules no cell, and a mapping overrules a heading", async () => {
    const choices = { currency: "EUR", model: "cpc", mapping: { CPM: "ignore", Other: "price" } };
    expect(await read("Name,CPM,Other\nA,1,£2 per week", choices)).toEqual(["A | time | GBP | 2.00"]);
  });
});

test("a workbook gives its price sheet, its number formats and its merged cells", async () => {
  const data = [
    ["Product", "Model", "Rate"],
    ["MPU", { value: "CPM", rowSpan: 2 }, { value: 1.125, format: '"£"#,##0.00' }],
    ["Pre-roll", null, { value: 0.1 + 0.2, format: "#,##0.00\\ [$€-407]" }],
    ["Skin", "CPM", { value: 0.2, format: "0%" }],
  ];
  const file = await writeExcelFile([
    { sheet: "Cover", data: [["About us"], ["Readers", 120000]] },
    { sheet: "2027", data },
    {
      sheet: "Video",
      data: [
        ["Product", "CPCV (USD)"],
        ["Outstream", 0.04],
      ],
    },
  ]).toBuffer();
  expect(await read(file)).toEqual(["MPU | cpm | GBP | 1.125", "Pre-roll | cpm | EUR | 0.30", "row 4"]);
  expect(await read(file, { sheet: "Video" })).toEqual(["Outstream | cpcv | USD | 0.04"]);
});

test("every way of saving one price list reads the same", async () => {
  const SIGNS = { USD: "$", EUR: "€", GBP: "£" };
  const style = fc.record({
    delimiter: fc.constantFrom(",", ";", "\t", "|"),
    newline: fc.constantFrom("\n", "\r\n", "\r"),
    locale: fc.constantFrom("en-US", "de-DE", "fr-FR", "de-CH", "en-IN"),
    useGrouping: fc.boolean(),
    currency: fc.constantFrom("USD", "EUR", "GBP"),
    where: fc.constantFrom("before", "after", "code", "heading", "title"),
    headings: fc.constantFrom(
      ["Product", "CPM"],
      ["Werbeform", "TKP"],
      ["Emplacement", "Prix pour mille"],
      ["ad_unit", "Cost per 1,000"],
    ),
    recase: fc.constantFrom("toUpperCase", "toLowerCase", "toString"),
    encoding: fc.constantFrom("utf8", "utf16le"),
    padded: fc.boolean(),
    cluttered: fc.boolean(),
  });
  const cents = fc.array(fc.integer({ min: 1, max: 999_999_999 }), { minLength: 1, maxLength: 6 });
  const property = fc.asyncProperty(style, cents, async (s, amounts) => {
    const sign = SIGNS[s.currency];
    const cell = (amount) => {
      const text = (amount / 100).toLocaleString(s.locale, {
        minimumFractionDigits: 2,
        useGrouping: s.useGrouping,
      });
      return (
        { before: sign + text, after: `${text} ${sign}`, code: `${s.currency} ${text}` }[s.where] ?? text
      );
    };
    const header = [s.headings[0], s.headings[1] + (s.where === "heading" ? ` (${s.currency})` : "")].map(
      (text) => text[s.recase](),
    );
    const rows = [
      ...(s.cluttered ? [["Harbour Press, rate card 2027"], []] : []),
      ...(s.where === "title" ? [[`All prices in ${s.currency}`]] : []),
      header,
      ...amounts.flatMap((amount, index) => [
        ...(s.cluttered ? [[], ["Sport"], header] : []),
        [`Café ${index}`, cell(amount)],
      ]),
      ...(s.cluttered ? [["Total", cell(100)], ["* Subject to availability."]] : []),
    ].map((row) => (s.padded ? ["", ...row, ""] : row));
    const file = Buffer.from(
      `\ufeff${Papa.unparse(rows, { delimiter: s.delimiter, newline: s.newline })}`,
      s.encoding,
    );
    expect(await read(file)).toEqual(
      amounts.map((amount, index) => `Café ${index} | cpm | ${s.currency} | ${(amount / 100).toFixed(2)}`),
    );
  });
  await fc.assert(property, { seed: 20270102, numRuns: 400 });
});

test.each([
  ["Podcast mid-roll (60s)", "podcast", ["audio_standard_60s"]],
  ["Pre-roll :15/:30", "olv", ["video_standard_15s", "video_standard_30s"]],
  ["Newsletter MPU", "email", ["display_300x250_image"]],
  ["HTML5 728 × 90", "display", ["display_728x90_html"]],
  ["Outdoor living banners", "display", []],
])("infers the channel and formats of %s", (name, channel, formats) => {
  expect([channelIn(name), formatsIn(name, channel)]).toEqual([channel, formats]);
});
