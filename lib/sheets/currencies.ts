import { isCurrency } from "@/lib/money/money";
import { replaceCurrencyNames } from "./currency-words";
import { fold } from "./sheet";

/** What a text says of its currency: one code, or a sign that several share, the likeliest first. */
export interface CurrencySign {
  sign: string;
  codes: readonly string[];
}

const DOLLARS = "USD CAD AUD NZD SGD HKD MXN TWD ARS CLP COP UYU DOP JMD BZD TTD BND CUP";
const word = (pattern: string): string => `(?<![a-z])(?:${pattern})(?![a-z])`;

/** The more specific first. */
const SIGNS = Object.entries({
  USD: `\\bu\\.?s\\.? ?(?:\\$|dollars?)|\\$ ?us\\b|\\bus-dollar|dolares americanos`,
  CAD: `\\b(?:c|ca|can|cdn)\\$|\\$ ?ca\\b`,
  AUD: `\\b(?:a|au)\\$|aussie dollars?`,
  NZD: `\\bnz ?\\$|\\bnz dollars?`,
  SGD: `\\b(?:s|sg)\\$`,
  HKD: `\\bhk ?(?:\\$|dollars?)`,
  MXN: `\\bme?x ?\\$`,
  TWD: `\\bnt ?\\$|taiwan dollars?`,
  DOP: `\\brd ?\\$`,
  BRL: `\\br\\$|${word("reais")}`,
  EUR: `€|${word("euros?")}`,
  GBP: `£|${word("pounds?|sterling")}`,
  CHF: word("s?fr\\.|franken|swiss francs?"),
  INR: `₹|${word("rs\\.?|rupees?")}`,
  KRW: "₩",
  PLN: word("zł|z[lł]otys?"),
  TRY: "₺",
  ILS: "₪",
  NGN: "₦",
  PHP: "₱",
  THB: "฿",
  JPY: `円|${word("yen")}`,
  CNY: word("yuan|renminbi|rmb"),
  "JPY CNY": "¥",
  "SEK NOK DKK ISK": word("kr\\.?|kron(?:or|er|ur)"),
  "MXN ARS CLP COP PHP UYU DOP CUP": word("pesos|m\\.n\\.|moneda nacional"),
  [DOLLARS]: `\\$|${word("dollars?|dolar(?:es)?")}`,
}).map(([codes, pattern]) => ({ codes: codes.split(" "), pattern: new RegExp(pattern, "g") }));

/** Codes that are also words, and so count only in a currency column or beside an amount. */
const WORDS =
  /^(all|top|try|cup|pen|gel|mad|mop|sos|bob|bam|rub|ron|cop|yer|amd|std|cny|php|sar|kes|lak|x..)$/;

/** A scale that is written into a currency, as in TEUR, kSEK and T€. */
const PREFIXED = /(?<![a-z])([ktm])(eur|usd|gbp|chf|sek|nok|dkk|pln|czk|huf|cad|aud|kr|€)(?![a-z])/g;

/** Whether a bare $ could stand for this currency. */
export const isDollar = (code: string): boolean => DOLLARS.includes(code);

interface Found {
  /** Each currency that the text names. A shared sign is left out where a code settles it. */
  signs: CurrencySign[];
  /** The text without them, folded. */
  rest: string;
}

/** `prose` is for titles and headings, where "ALL PRICES" names no Albanian lek. `mark` takes each one's place. */
export function findCurrencies(text: string, { prose = false, mark = " " } = {}): Found {
  const signs: CurrencySign[] = [];
  const found = (code: string): string => {
    signs.push({ sign: code, codes: [code] });
    return mark;
  };
  const split = fold(text).replace(
    PREFIXED,
    (_, scale: string, code: string) => `${scale === "t" ? "tsd" : scale} ${code}`,
  );
  let rest = replaceCurrencyNames(split, found).replace(
    /(?<![a-z])[a-z]{3}(?![a-z])/g,
    (code, at: number, whole: string) => {
      if (!isCurrency(code.toUpperCase())) return code;
      const marked =
        /(\b[ie]n |\(|\$ ?|\bpesos )$/.test(whole.slice(0, at)) &&
        /^($|[).,]| \W| '?000)/.test(whole.slice(at + 3));
      return prose && WORDS.test(code) && (!marked || code === "all") ? code : found(code.toUpperCase());
    },
  );
  for (const { codes, pattern } of SIGNS) {
    rest = rest.replace(pattern, (sign) => {
      if (!signs.some((known) => known.codes.some((code) => codes.includes(code))))
        signs.push({ sign, codes });
      return mark;
    });
  }
  return { signs: [...new Map(signs.map((each) => [each.codes[0], each])).values()], rest };
}

/** The currency that a title or a heading names, if it names just one. */
export function soleCurrency(text: string): CurrencySign | undefined {
  const { signs } = findCurrencies(text, { prose: true });
  return signs.length === 1 ? signs[0] : undefined;
}
