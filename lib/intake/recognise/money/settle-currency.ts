import { findCurrencies } from "@/lib/sheets/currencies";
import type { FigureContext } from "../dates/context";
import type { Passage } from "../figures/passages";
import { SAYS } from "../figures/vocabulary";
import { LOCAL_SIGNS } from "./units";
import { MONEY } from "./vocabulary";

/** Each of these codes opens with that of its country. */
const NATIONAL = `USD CAD AUD NZD SGD HKD MXN TWD ARS CLP COP UYU DOP JMD PHP SEK NOK DKK ISK JPY CNY GBP CHF INR ZAR
  AED SAR QAR MAD KES TZS UGX ZMW MWK BWP PGK NGN GHS PLN CZK HUF RON BRL PEN MYR THB IDR KRW`;
const SHARED = {
  USD: "PR",
  EUR: "AT BE CY DE EE ES FI FR GR HR IE IT LT LU LV MT NL PT SI SK",
  XOF: "BF BJ CI ML NE SN TG",
  XAF: "CF CG CM GA TD",
};
const CURRENCY_OF: Record<string, string> = Object.fromEntries([
  ...NATIONAL.split(/\s+/).map((code) => [code.slice(0, 2), code] as const),
  ...Object.entries(SHARED).flatMap(([code, countries]) =>
    countries.split(" ").map((country) => [country, code] as const),
  ),
]);
/** Where a brief's amounts are seldom in any money but the country's own. */
const QUOTED_AT_HOME = ["USD", "EUR", "GBP", "CAD", "AUD", "NZD", "CHF"];
const TAXES: [RegExp, string[]][] = [
  [/\b(?:hst|tps|tvq)\b/, ["CAD"]],
  [/\bgst\b/, ["AUD", "NZD", "CAD", "SGD"]],
];
const COMMON = ["USD", "EUR", "GBP", "CAD", "AUD"];
const NAMES_A_CURRENCY =
  /[$€£¥₹]|\b[A-Z]{3}\b|\bR[Ss]\b|dollar|d[oó]lar|euro|pound|sterling|peso|fran[ck]|rupee/;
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
  if (possible.length === 0) {
    const [home, another] = new Set([...markets, ...addresses].map((country) => CURRENCY_OF[country] ?? ""));
    if (markets.length > 0 && home && another === undefined && QUOTED_AT_HOME.includes(home)) return [home];
  }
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
  // In English, a $ for a country of pesos is as often the US dollar.
  const isAbroad =
    passage.structure.language === "en" &&
    possible[0] === "USD" &&
    /^(?:MXN|ARS|CLP|COP|UYU|DOP)$/.test(local.join());
  if (isAbroad) return [...local, "USD"];
  if (local.length > 1 || (sole && local.length === 1)) return local;
  return [...new Set([...local, ...(possible.length > 0 ? possible.slice(0, 4) : COMMON)])];
}
