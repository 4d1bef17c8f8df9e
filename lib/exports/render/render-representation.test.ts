import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { readSheets } from "@/lib/sheets/read-sheets";
import { claims, INTERNAL, line, makeDocument } from "../document/document.fixture";
import { PHRASES } from "../document/phrases";
import * as TERMS from "../document/terms";
import { FORMATS } from "../document/vocabulary";
import { readBack, readPdf, readSlides, spaced, unzip } from "./read-back.fixture";
import { renderRepresentation } from "./render-representation";
import { SLIDE } from "./slide-layout";

const bytesOf = async (format, options) => (await renderRepresentation(makeDocument(options), format)).bytes;
const textOf = async (format, options) => readBack(await bytesOf(format, options), format);
const PREVIEW = { audience: "seller_preview" };
const MARK = PHRASES.mark[0];

describe.each(FORMATS)("%s", (format) => {
  test("has nothing private in a buyer's copy, and marks the preview that has", async () => {
    const [copy, preview] = [await textOf(format), await textOf(format, PREVIEW)];
    for (const said of ["Lark & Field", "Northpeak", "Trail video", "We cover every race."])
      expect(copy).toContain(said);
    for (const secret of [...INTERNAL, "SECRET", "direct_fit", MARK]) expect(copy).not.toContain(secret);
    expect(preview).toContain(MARK);
    expect(INTERNAL.filter((secret) => preview.includes(secret))).toEqual(
      format === "buyer_proposal_json" ? [] : INTERNAL,
    );
  });

  test("gives the reason for a decline", async () => {
    const pass = { products: [], pitch: null, responseState: "passed", reason: "Not this category." };
    expect(await textOf(format, { pass })).toContain("Not this category.");
  });
});

test.each(["html", "pdf", "pptx", "semantic_document_json"])(
  "%s has the plan's figures, in French",
  async (format) => {
    const text = await textOf(format, { locale: "fr" });
    for (const figure of [
      "Plan média",
      "24,50 €",
      "70 %",
      "35 000 €",
      "1 428 571",
      "dès 6,25 €",
      "50 000 €",
      "23 mars 2031",
    ])
      expect(text).toContain(figure);
  },
);

test.each(["html", "pdf", "pptx", "xlsx"])(
  "%s keeps markup and accents as text, and carries the logo",
  async (format) => {
    const name = 'Łódź <b>"Straße"</b> & œuvre ¿sí?';
    const image = await sharp({ create: { width: 40, height: 10, channels: 3, background: "red" } })
      .jpeg()
      .toBuffer();
    const logo = { mediaType: "image/jpeg", base64: image.toString("base64"), width: 40, height: 10 };
    const bytes = await bytesOf(format, { storefront: { name: `${name}\u0007`, logo } });
    const text = await readBack(bytes, format);
    expect(text).toContain(name);
    if (format === "html") expect(bytes.includes(logo.base64)).toBe(true);
    else if (format === "pdf") expect(bytes.includes(image)).toBe(true);
    else {
      const parts = Object.entries(await unzip(bytes));
      expect(parts.map(([, part]) => part)).toContain(image.toString());
      expect(parts.filter(([path, part]) => path.endsWith(".xml") && part.includes("\u0007"))).toEqual([]);
    }
  },
);

test("a file is named for its parties and day, and a preview says what it is", async () => {
  const named = async (options) => (await renderRepresentation(makeDocument(options), "html")).fileName;
  expect(await named({ locale: "de", row: { advertiser: '../Größe"' } })).toBe(
    "Lark-Field-Angebot-fur-Grosse-2031-03-10.html",
  );
  expect(await named(PREVIEW)).toMatch(/^INTERNAL-/);
});

test("the page loads nothing and runs nothing", async () => {
  const attack = '"><script>alert(1)</script><img src=x onerror=alert(1)>';
  const page = String(
    await bytesOf("html", {
      row: { advertiser: attack },
      pass: { products: [line(attack, "1.00", 100, "10.00")], description: attack },
    }),
  );
  expect(page).not.toMatch(/<(script|img|link|a|iframe)\b|url\(|https?:/);
  expect(page).toContain("default-src 'none'");
});

test("the JSON has exact amounts", async () => {
  const { proposal } = JSON.parse(await bytesOf("buyer_proposal_json"));
  expect(proposal.products[1].price).toMatchObject({ amount: "6.25", currency: "EUR", kind: "auction" });
  expect(proposal.plans[0].total).toMatchObject({
    percent: 100,
    budget: { amount: "50000.00", currency: "EUR" },
  });
});

test("the media plan has numbers and dates, currencies apart, and no formula but its totals", async () => {
  const products = [line("=SUM(A1)", "24.5025", 70, "35000.00"), line("007", "10.00", 30, "15000.00")];
  const bytes = await bytesOf("xlsx", { pass: { products } });
  const parts = await unzip(bytes);
  const strings = [...parts["xl/sharedStrings.xml"].matchAll(/<t[^>]*>([^<]*)<\/t>|<t\/>/g)].map(
    ([, text]) => text,
  );
  const sheet = parts["xl/worksheets/sheet1.xml"];
  const rows = sheet
    .split("<row")
    .map((row) =>
      [...row.matchAll(/<c ([^>]*)>(?:<f>[^<]*<\/f>)?<v>([^<]*)</g)].map(([, cell, value]) =>
        cell.includes('t="s"') ? strings[value] : Number(value),
      ),
    );
  const [april1, may31] = [47939, 47999];
  expect(rows).toEqual(
    expect.arrayContaining([
      ["Start", april1],
      ["End", may31],
    ]),
  );
  const described = ["=SUM(A1)", "Online video", "Video 30\u00a0s", "CPM", "EUR"];
  expect(rows).toContainEqual([...described, 24.5025, 0.7, 35000, 1428425, "impressions"]);
  expect(rows.map(([first]) => first)).toContain("007");
  expect(rows).toContainEqual(["Total", "EUR", 1, 50000, 2928425, "impressions"]);
  const head = rows.findIndex(([first]) => first === "Product");
  expect(parts["xl/workbook.xml"]).toContain(`localSheetId="0">'Media plan'!$${head}:$${head}<`);
  const total = rows.findIndex(([first]) => first === "Total");
  expect([...sheet.matchAll(/<c r="(\w+)"[^>]*><f>([^<]*)/g)].map(([, at, sum]) => `${at}=${sum}`)).toEqual(
    [..."HIJ"].map((column) => `${column}${total}=SUM(${column}${total - 2}:${column}${total - 1})`),
  );
  expect(JSON.stringify(await readSheets(bytes))).toContain("2031-04-01");
});

test("a budget in another currency than the prices names its own", async () => {
  const usd = line("Banner", "10.00", 100, "50000.00");
  const products = [{ ...usd, pricing: { ...usd.pricing, currency: "USD" } }];
  expect(await textOf("xlsx", { pass: { products } })).toContain("Budget currency");
  expect(await textOf("xlsx")).not.toContain("Budget currency");
});

test.each([
  ["agent", "Entered by"],
  ["seller_adjusted", "Adjusted by"],
])("a preview of an %s pass reads %s", async (origin, label) => {
  expect(await textOf("html", { ...PREVIEW, pass: { origin } })).toContain(`${label}: SECRET-AUTHOR`);
});

describe("the PDF's font", () => {
  test("draws every character of the five languages", async () => {
    const ours = JSON.stringify([PHRASES, { ...TERMS }]).match(/[^\0-\x7f]/g);
    const letters = [...new Set([...ours, ..."ÄÖÜẞßÀÂÆÇÉÈÊËÎÏÔŒœÙÛŸÿÁÍÑñÓÚ¿¡ĲĳŁłź€£«»„“”–—✓"])].join(" ");
    const text = await textOf("pdf", {
      pass: { pitch: { thesis: claims(`${letters} 1\u202f000\u00a0€ a\u2009b\u200bc`) } },
    });
    expect(text).toContain(`${letters} 1 000 € a bc`);
  });

  test.each(["東京の動画", "Launch 🚀", "إعلان"])(
    "refuses %s by name, which the page can show",
    async (name) => {
      const options = { pass: { products: [line(name, "1.00", 100, "10.00")] } };
      await expect(bytesOf("pdf", options)).rejects.toMatchObject({
        message: expect.stringContaining(name),
        options: { reason: "missing_glyphs" },
      });
      expect(await textOf("html", options)).toContain(name);
    },
  );
});

describe("a long preview", () => {
  const products = Array.from({ length: 100 }, (_, index) =>
    line(
      `Line${index}x ${index % 25 ? "" : `${"W".repeat(60)} ${"long name ".repeat(12)}`}`,
      "10.00",
      1,
      "500.00",
    ),
  );
  const sentences = Array.from({ length: 300 }, (_, index) => `This is point${index}x of many.`);
  const options = {
    ...PREVIEW,
    pass: { products, responseArtifact: null, pitch: { thesis: claims(...sentences) } },
  };

  function expectWhole(pages) {
    const text = spaced(pages.map((page) => page.text).join(" "));
    expect(pages.filter((page) => !page.text.includes(MARK))).toEqual([]);
    expect(new Set(text.match(/point\d+x/g)).size).toBe(300);
    expect(new Set(text.match(/Line\d+x/g)).size).toBe(100);
    const tabled = pages.filter((page) => page.text.includes("50,000 impressions"));
    expect(tabled.length).toBeGreaterThan(3);
    expect(tabled.filter((page) => !page.text.includes("Estimated delivery"))).toEqual([]);
  }

  test("stays inside a PDF's pages, each marked and each with its table's header", async () => {
    const { pages } = await readPdf(await bytesOf("pdf", options));
    expectWhole(pages);
    const outside = pages.flatMap(({ items, width }) =>
      items.filter(
        ({ str, transform: [, , , , x, y], width: length }) =>
          str.trim() && (x + length > width - 48 || y < 28),
      ),
    );
    expect(outside).toEqual([]);
  });

  test("stays inside its slides, each marked and each with its table's header", async () => {
    const slides = await readSlides(await bytesOf("pptx", options));
    expectWhole(slides);
    const bottoms = slides
      .slice(1)
      .flatMap(({ xml }) =>
        [...xml.matchAll(/<a:off x="\d+" y="(\d+)"\/>\s*<a:ext cx="\d+" cy="(\d+)"/g)].map(
          ([, y, height]) => [y / 12700, (+y + +height) / 12700],
        ),
      );
    const content = bottoms.filter(([top]) => top !== 500).map(([, bottom]) => bottom);
    expect(Math.max(...content)).toBeGreaterThan(SLIDE.bottom - 40);
    expect(Math.max(...content)).toBeLessThan(SLIDE.bottom + 1);
  });
});
