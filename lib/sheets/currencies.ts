import { isCurrency } from "@/lib/money/money";
import { fold } from "./sheet";

/** What a text says of its currency: one code, or a sign that several share, the likeliest first. */
export interface CurrencySign {
  sign: string;
  codes: readonly string[];
}

const DOLLARS = "USD CAD AUD NZD SGD HKD MXN TWD ARS CLP COP";
const word = (pattern: string): string => `(?<![a-z])(?:${pattern})(?![a-z])`;

/** The more specific first. */
const SIGNS = Object.entries({
  USD: `\\bu\\.?s\\.? ?(?:\\$|dollars?)|\\$ ?us\\b|\\bus-dollar`,
  CAD: `\\b(?:c|ca|can|cdn)\\$|\\$ ?ca\\b|canadian dollars?`,
  AUD: `\\b(?:a|au)\\$|australian dollars?`,
  NZD: `\\bnz ?\\$|new zealand dollars?`,
  SGD: `\\b(?:s|sg)\\$|singapore dollars?`,
  HKD: `\\bhk ?\\$`,
  MXN: `\\bmx ?\\$`,
  TWD: `\\bnt ?\\$`,
  BRL: `\\br\\$`,
  EUR: `€|${word("euros?")}`,
  GBP: `£|${word("pounds?|sterling")}`,
  CHF: word("s?fr\\.|franken|swiss francs?"),
  INR: `₹|${word("rs\\.?|rupees?")}`,
  KRW: "₩",
  PLN: word("zł"),
  TRY: "₺",
  ILS: "₪",
  NGN: "₦",
  PHP: "₱",
  THB: "฿",
  JPY: `円|${word("yen")}`,
  "JPY CNY": "¥",
  "SEK NOK DKK ISK": word("kr\\.?"),
  [DOLLARS]: `\\$|${word("dollars?")}`,
}).map(([codes, pattern]) => ({ codes: codes.split(" "), pattern: new RegExp(pattern, "g") }));

/** Codes that are also words, and so count only in a currency column or beside an amount. */
const WORDS =
  /^(all|top|try|cup|pen|gel|mad|mop|sos|bob|bam|rub|ron|cop|yer|amd|std|cny|php|sar|kes|lak|x..)$/;

interface Found {
  /** Each currency that the text names. A shared sign is left out where a code settles it. */
  signs: CurrencySign[];
  /** The text without them, folded. */
  rest: string;
}

/** `prose` is for titles and headings, where "ALL PRICES" names no Albanian lek. */
export function findCurrencies(text: string, { prose = false } = {}): Found {
  const signs: CurrencySign[] = [];
  let rest = fold(text).replace(/(?<![a-z])[a-z]{3}(?![a-z])/g, (code, at: number, whole: string) => {
    if (!isCurrency(code.toUpperCase())) return code;
    const marked = /(\bin |\()$/.test(whole.slice(0, at)) && /^($|[).,])/.test(whole.slice(at + 3));
    if (prose && WORDS.test(code) && (!marked || code === "all")) return code;
    signs.push({ sign: code.toUpperCase(), codes: [code.toUpperCase()] });
    return " ";
  });
  for (const { codes, pattern } of SIGNS) {
    rest = rest.replace(pattern, (sign) => {
      if (!signs.some((known) => known.codes.some((code) => codes.includes(code))))
        signs.push({ sign, codes });
      return " ";
    });
  }
  return { signs: [...new Map(signs.map((each) => [each.codes[0], each])).values()], rest };
}

/** The currency that a title or a heading names, if it names just one. */
export function soleCurrency(text: string): CurrencySign | undefined {
  const { signs } = findCurrencies(text, { prose: true });
  return signs.length === 1 ? signs[0] : undefined;
}
