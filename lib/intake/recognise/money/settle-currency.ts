import { findCurrencies } from "@/lib/sheets/currencies";
import type { FigureContext } from "../dates/context";
import type { Passage } from "../figures/passages";
import { SAYS } from "../figures/vocabulary";
import { LOCAL_SIGNS } from "./scan-amounts";
import { MONEY } from "./vocabulary";

/** The countries whose currency shares its sign with others. */
const CURRENCY_OF: Record<string, string> = {
  US: "USD",
  PR: "USD",
  CA: "CAD",
  AU: "AUD",
  NZ: "NZD",
  SG: "SGD",
  HK: "HKD",
  MX: "MXN",
  TW: "TWD",
  AR: "ARS",
  CL: "CLP",
  CO: "COP",
  UY: "UYU",
  DO: "DOP",
  JM: "JMD",
  PH: "PHP",
  SE: "SEK",
  NO: "NOK",
  DK: "DKK",
  IS: "ISK",
  JP: "JPY",
  CN: "CNY",
};
const TAXES: [RegExp, string[]][] = [
  [/\b(?:hst|tps|tvq)\b/, ["CAD"]],
  [/\bgst\b/, ["AUD", "NZD", "CAD", "SGD"]],
];
const COMMON = ["USD", "EUR", "GBP", "CAD", "AUD"];
const NAMES_A_CURRENCY = /[$€£¥₹]|\b[A-Z]{3}\b|dollar|d[oó]lar|euro|pound|sterling|peso|fran[ck]|rupee/;
/** A passage that says what all the document's amounts are in. */
const DECLARES =
  /currenc|wahrung|devise|moneda|valuta|\b(?:all|alle|tous|todos|figures|amounts|budgets?|prices|pricing|rates|costs|quote)\b.{0,40}\b(?:in|en|are) /;

/** As in "(about USD 75,000)", which is what the amount is not in. */
const CONVERSION =
  /\((?:about|approx\w*|roughly|around|circa|ca?\.|etwa|rund|environ|soit|unos|ongeveer|[~≈=])[^()]*\d[^()]*\)/gi;

function named(texts: readonly string[]): (readonly string[])[] {
  return texts
    .filter((text) => NAMES_A_CURRENCY.test(text) || /Dollar|Euro/.test(text))
    .flatMap((text) =>
      findCurrencies(text.slice(0, 600).replace(CONVERSION, ""), { prose: true }).signs.map(
        ({ codes }) => codes,
      ),
    );
}

/** One code if the currency is certain, or else those that it could be, the likeliest first. */
export function settleCurrency(
  written: readonly string[],
  passage: Passage,
  passages: readonly Passage[],
  { markets, addresses }: FigureContext,
): readonly string[] {
  if (written.length === 1) return written;
  const headed = LOCAL_SIGNS[/\((rm|kshs?)\b/.exec(`${passage.label} ${passage.column}`)?.[1] ?? ""];
  if (headed && written.length === 0) return [headed];
  let possible = written;
  const next = passages[passages.indexOf(passage) + 1];
  const circles = [
    () => [
      ...[passage.label, passage.column].map((head) => head.toUpperCase().replaceAll("_", " ")),
      passage.raw,
      // As in "That's NZ dollars, not Australian".
      next && SAYS.anaphor.opens(next.text) && !/\d/.test(next.text) ? next.raw.replace(/\bnot\b.*/, "") : "",
    ],
    () =>
      passages
        .filter(({ label, column, text }) => DECLARES.test(`${label} ${column} ${text}`))
        .map(({ raw }) => raw),
    () =>
      passages.flatMap(({ raw, column }) =>
        MONEY.budget.in(column.replaceAll("_", " ")) ? [raw, column.toUpperCase().replaceAll("_", " ")] : raw,
      ),
  ];
  for (const [index, circle] of circles.entries()) {
    const signs = named(circle()).filter(
      (codes) => possible.length === 0 || codes.some((code) => possible.includes(code)),
    );
    const codes = [...new Set(signs.flatMap((each) => (each.length === 1 ? each : [])))];
    const local = [...markets, ...addresses].flatMap((country) => CURRENCY_OF[country] ?? []);
    // A code that is only named in passing does not overrule the market's own currency.
    const rivals = index === 2 ? local.filter((code) => possible.includes(code)) : [];
    if (codes.length > 0) return [...new Set([...codes, ...rivals])];
    possible = possible.length === 0 ? (signs[0] ?? []) : possible;
  }

  // Other countries count in lakhs too, so the market has to be India.
  if (
    possible.length === 0 &&
    markets.join() === "IN" &&
    /\b(?:lakh|lac|crore)s?\b/.test(`${passage.column} ${passage.text}`)
  )
    return ["INR"];
  const own = (countries: readonly string[]): string[] =>
    countries.flatMap((country) => CURRENCY_OF[country] ?? []).filter((code) => possible.includes(code));
  const local = [...new Set(own([...markets, ...addresses]))];
  // A tax that the dollar's country does not levy casts doubt on the country.
  const taxed = TAXES.find(([tax]) => tax.test(`${passage.label} ${passage.column} ${passage.text}`))?.[1];
  const levied = taxed?.filter((code) => possible.includes(code)) ?? [];
  if (levied.length > 0 && !local.some((code) => levied.includes(code))) return [...levied, ...local];
  const sole = [markets, addresses].some(
    (countries) => countries.length === 1 && own(countries).length === 1,
  );
  if (local.length > 1 || (sole && local.length === 1)) return local;
  return [...new Set([...local, ...(possible.length > 0 ? possible.slice(0, 4) : COMMON)])];
}
