import { describe, expect, test } from "vitest";
import writeExcelFile from "write-excel-file/node";
import { minSpendIn } from "./read-details";
import { readLines } from "./read-lines";

/** Each price as "basis currency price [floor]", then each problem as "?question" or "refused". */
async function read(file, choices = {}) {
  const { lines, problems } = await readLines(Buffer.from(file), choices, "USD");
  return [
    ...lines.flatMap(({ prices }) =>
      prices.map(({ basis, currency, price, floor }) => [basis, currency, price, floor].join(" ").trim()),
    ),
    ...problems.map(({ question }) => (question ? `?${question.id}` : "refused")),
  ].join("; ");
}
const workbook = (heading, value, format, title = []) =>
  writeExcelFile([...title, ["Product", heading], ["Gold", { value, format }]]).toBuffer();

describe("a scale", () => {
  test.each([
    ["Price (USD 000s)", "USD 25000.00"],
    ["Price ($000)", "USD 25000.00"],
    ["Rate £'000", "GBP 25000.00"],
    ["£000s", "GBP 25000.00"],
    ["Price in thousands of dollars", "USD 25000.00"],
    ["Tarif 2027 K€", "EUR 25000.00"],
    ["Preis in TEUR", "EUR 25000.00"],
    ["Preis (Tsd. €)", "EUR 25000.00"],
    ["Preis in 1.000 €", "EUR 25000.00"],
    ["Prijs (x € 1.000)", "EUR 25000.00"],
    ["Precio (miles de euros)", "EUR 25000.00"],
    ["Price kSEK", "SEK 25000.00"],
    ["price_usd_k", "USD 25000.00"],
    ["Fee ($M)", "USD 25000000.00"],
    ["Preis (Mio. €)", "EUR 25000000.00"],
    ["Rate (INR Lakhs)", "INR 2500000.00"],
    ["Rate (Rs. Cr)", "INR 250000000.00"],
    ["Price (万円)", "JPY 250000"],
    ["Price USD for 100k impressions", "USD 25.00"],
    ["Price (USD) p.a.", "USD 25.00"],
  ])("in the heading %s gives %s", async (heading, expected) => {
    expect(await read(`Package;${heading};Model\nGold;25;Flat fee`)).toBe(`flat_rate ${expected}`);
  });

  test.each([
    ["Product,CPC (pence)\nA,45", "cpc GBP 0.45"],
    ["Product,CPC (p),Floor (p)\nA,45,30", "cpc GBP 0.45 0.30"],
    ["Product,CPV (US cents),Currency\nA,4.5,USD", "cpv USD 0.045"],
    ["Product,CPC (pence)\nA,£0.45", "?scale"],
    ["Product,CPM (IDR 000)\nA,45", "cpm IDR 45000.00"],
    ["Product,CPM (000s)\nA,$45", "?scale"],
    ["Product,Flat fee (M)\nA,$4", "?scale"],
    ["Product,Price (USD 000s),Model\nA,12,CPM", "?scale"],
    ["Product,Flat fee (K€),Floor\nA,25,20", "?scale"],
    ["Product,Flat fee (K€),Floor\nA,25,20000", "flat_rate EUR 25000.00 20000.00"],
    ["Product,Flat fee (K€)\nA,25k", "flat_rate EUR 25000.00"],
    ["Product,Flat fee\nA,₹4.5 lakh\nB,25 TEUR", "flat_rate INR 450000.00; flat_rate EUR 25000.00"],
    ["Product,Flat fee,Currency\nA,25,kEUR", "flat_rate EUR 25000.00"],
    ["Product,Flat fee\n,£000\nA,25", "flat_rate GBP 25000.00"],
    ['Product,"Price per 1,000 (USD)"\nA,12', "cpm USD 12.00"],
    ["Product,Rate per 000\nA,£12", "cpm GBP 12.00"],
    ["Product,£/000s\nA,12", "cpm GBP 12.00"],
    ["Rates (in thousands)\nProduct,Flat fee\nA,$25", "?scale"],
    ["Product,Flat fee\nA,$25\n\n* All figures in $000s.", "?scale"],
    ["Product,Flat fee\nEvents ($K)\nA,$25", "?scale"],
    ["All prices in pence\nProduct,CPC (GBP)\nA,45", "?scale"],
    ["Rate card (impressions in thousands)\nProduct,CPM\nA,$25", "cpm USD 25.00"],
    ["Rates per thousand. 2 million readers. Minimum $5k or $1000\nProduct,CPM\nA,$25", "cpm USD 25.00"],
    ["Reach millions of readers (c) M&P Media\nProduct,CPM\nA,$25", "cpm USD 25.00"],
  ])("%j reads as %s", async (text, expected) => {
    expect(await read(text)).toBe(expected);
  });

  test("in a title is named and asked about, and a yes scales no CPM", async () => {
    const text = "Tarifs 2027 (en K€ HT)\nEmplacement;Tarif;Unité\nHabillage;12,5;par jour\nPavé;9;CPM";
    const { problems } = await readLines(Buffer.from(text), {}, "USD");
    expect(problems[0].message).toContain(
      "“Tarifs 2027 (en K€ HT)” says thousands, so 12.5 could mean 12500",
    );
    expect(await read(text, { scale: "apply" })).toBe("per_day EUR 12500.00; refused");
    expect(await read(text, { scale: "ignore" })).toBe("per_day EUR 12.50; cpm EUR 9.00");
  });

  test("covers a minimum spend by its own heading", async () => {
    const { lines } = await readLines(Buffer.from("Product,CPM,Minimum spend ($K)\nA,$12,2.5"), {}, "USD");
    expect([lines[0].prices[0].price, minSpendIn(lines[0], "USD")]).toEqual(["12.00", "2500"]);
  });
});

test.each([
  ["Flat fee", 150, '"$"0"K"', "flat_rate USD 150000.00"],
  ["Flat fee", 75000, '"$"#,##0,"K"', "flat_rate USD 75000.00"],
  ["Flat fee", 1500000, '[>=1000000]"$"0.0,,"M";"$"0,"K"', "flat_rate USD 1500000.00"],
  ["Flat fee ($000s)", 75000, "#,##0,", "flat_rate USD 75000.00"],
  ["Flat fee ($000s)", 75, '0"K"', "flat_rate USD 75000.00"],
  ["Flat fee ($000s)", 75, '0"M"', "refused"],
  ["CPC (GBP)", 45, '0"p"', "cpc GBP 0.45"],
  ["CPM", 22, "[$$-C09]#,##0.00", "cpm AUD 22.00"],
  ["CPM", 22, "[$$-en-CA]#,##0.00", "cpm CAD 22.00"],
  ["CPM", 22, "[$$-80A]#,##0.00", "cpm MXN 22.00"],
  ["CPM", 22, "#,##0.00 [$kr-41D]", "cpm SEK 22.00"],
  ["CPM", 25 / 0.85, "#,##0.00 [$€-407]", "cpm EUR 29.41"],
  ["CPM (EUR)", 25 / 0.85, "0.0", "cpm EUR 29.40"],
  ["CPM (EUR)", 25 / 0.85, undefined, "refused"],
  ["CPM", 2, '+"$"0.00', "refused"],
])("under %s, %d in the format %s reads as %s", async (heading, value, format, expected) => {
  expect(await read(await workbook(heading, value, format))).toBe(expected);
});

test("a format's dollar that belies the title is asked about", async () => {
  const file = await workbook("CPM", 22, "[$$-409]0.00", [["All prices in CAD"]]);
  expect([await read(file), await read(file, { currency: "CAD" })]).toEqual(["?currency", "cpm CAD 22.00"]);
});

test.each([
  ["Tarifario 2027 (pesos mexicanos)", "cpm MXN 180.00"],
  ["Rates in Colombian pesos", "cpm COP 180.00"],
  ["Tarifs en dollars canadiens", "cpm CAD 180.00"],
  ["Prices in Hong Kong dollars", "cpm HKD 180.00"],
  ["Prices in New Zealand dollars", "cpm NZD 180.00"],
  ["Tarifas en COP", "cpm COP 180.00"],
  ["Tarifas en pesos", "?currency"],
  ["Prices in MXN (USD on request)", "?currency"],
  ["Minimum order $500", "cpm USD 180.00"],
])("a dollar sign under the title %s reads as %s", async (title, expected) => {
  expect(await read(`${title}\nFormato,CPM\nBox,$180`)).toBe(expected);
});

test.each([
  ['Product,CPM\nHomepage takeover per day,"$5,000"', "refused"],
  ["Product,CPM\nNewsletter flat fee,$900\nText link CPC,$1", "refused; refused"],
  ["Product,CPM\nSponsorships per month\nWeather,$900", "refused"],
  [
    "Product,CPM,Notes\nA,$9,\nB,$8,Above the fold\nC,$7,Also sold per day\nD,$5000,Price is per day",
    "cpm USD 9.00; cpm USD 8.00; cpm USD 7.00; refused",
  ],
  ['All rates CPM\nProduct,"Rate per 10,000 impressions"\nA,$95', "refused"],
  ['Product,"Rate per 1,000,000"\nA,$95', "?model"],
  ["Product,CPM\nAgency discount,$2\nAd serving fee,$0.15", "refused; refused"],
  ["Product,Per week\nSkin per day,$900", "refused"],
  ["Product,Flat fee\nSkin per day,$900", "per_day USD 900.00"],
  ["All rates are CPM\nProduct,Rate\nSkin per day,$900", "per_day USD 900.00"],
  [
    "Product,CPM\nDaily Brief,$9\nDisplay/Video,$8\nPro Newsletter,$7",
    "cpm USD 9.00; cpm USD 8.00; cpm USD 7.00",
  ],
  ["Product,CPM\nMPU,$9 + VAT\nGeo,+$2\nCap,plus $1\nSkin,$20+", "cpm USD 9.00; refused; refused; refused"],
  ["Product,CPM\nGeo surcharge,$2\nAdd-ons\nDayparting,$1", "refused; refused"],
  ["Product,2026 CPM,2027 CPM\nMPU,$12,\nSkin,,$30", "?priceColumn; ?priceColumn"],
  ["Product,2026 video CPM,2027 video CPM (USD)\nA,$12,\nB,,30", "?priceColumn; ?priceColumn"],
  ["Product,2026 CPM,2027 CPM\nSkin,,$30", "cpm USD 30.00"],
  ["Product,UK CPM,US CPM\nSkin,£20,$30", "cpm GBP 20.00; cpm USD 30.00"],
  ["Product,Our cost,Rate,Model\nMPU,$4,$9,CPM\nSkin,$7,,CPM", "cpm USD 9.00; refused"],
  ["Product,Cost to us,Model\nMPU,$4,CPM", "refused"],
  ["Product,Our cost (CPM),CPM\nMPU,$4,$9", "cpm USD 9.00"],
])("%j reads as %s", async (text, expected) => {
  expect(await read(text)).toBe(expected);
});

test("a chosen price column is not filled in from its rival", async () => {
  const text = "Product,2026 CPM,2027 CPM\nMPU,$12,\nSkin,,$30";
  expect(await read(text, { priceColumn: "2027 CPM" })).toBe("cpm USD 30.00; refused");
});
