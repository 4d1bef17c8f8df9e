import type { Span } from "@/lib/intake/documents/document";
import { exact, isCurrency } from "@/lib/money/money";
import { findCurrencies } from "@/lib/sheets/currencies";
import { doubtfulMark, otherMark, readNumeral } from "@/lib/sheets/numbers";
import { anyOf, cuesOf } from "../figures/cues";
import { NUMBER_IN_WORDS, readNumberWords } from "../figures/number-words";
import { SAYS } from "../figures/vocabulary";
import type { Language } from "../recognition";
import { LIMITS } from "./limits";
import { CURRENCY_NAMES, LOCAL_NAMES, LOCAL_SIGNS, SCALES } from "./units";
import { MONEY } from "./vocabulary";

/** An amount, or a range of two. Its span is within the passage. */
export interface Amount extends Span {
  low: string;
  high: string;
  /** What its sign could stand for. Empty when it has none. */
  currencies: readonly string[];
  /** Its digits are mixed with letters, or grouped in no known way. */
  garbled: boolean;
}

interface Figure extends Amount {
  /** The number before its scale. */
  digits: string;
  scale: number;
}

const SYMBOL = "[$€£¥₹₩₺₪₦₱฿]";
const DIGITS = [
  "(?<![qh]|(?:option|scenario|tier|phase|lot) )\\d{1,3}(?: \\d{3}(?![\\dx%])){1,3}(?:[.,]\\d{1,2}(?!\\d))?",
  // A letter among digits is how a scanner misreads 0, 1 or 5.
  "\\d(?:[.,']?(?:\\d|o(?![a-np-z])|[lis](?=[.,]?[\\do]{2})))*",
  `(?<=${SYMBOL})(?:[lis][\\do]{1,2}(?:[.,][\\do]{3})+|\\.\\d+)`,
].join("|");
const NUMBER = new RegExp(`(?<!\\d)(${DIGITS})|${NUMBER_IN_WORDS}`, "g");
/** As in "Budget (INR lakh)" or "millions of euros". */
const UNIT_ALONE = /^(?:lakhs?|crores?|thousand|mill?(?:ion|on|joen)[a-z]*)$/;
/** As in "12k5" and "1 million 200 thousand". */
const RUNS_ON = /^(?:\d| \d{3}(?: 000| ?k| thousand| mil)| (?:and a half|y medio|et demi))/;
/** A fraction, or a scale in another script. */
const UNREAD_PART = /^\d\/\d(?!\d)|\d ?[¼½¾万億亿千만]/;
/** All that stands between the amounts of "£25k, £50k or £100k". */
export const LIST_JOINT =
  /^(?:, (?:an? |at )?|,? ?(?:and|or|und|oder|et|ou|y|o|en|of) (?:an? |one |once |another |einmal |une fois |otr[oa] |een keer )?(?:at |for |mit |a |de |voor )?| ?\/ ?)$/;
/** Stands before a number in words that is only part of what is meant. */
const VAGUE =
  /(?:point|couple(?: of)?|few|several|paar|mehrere|einige|quelques|plusieurs|varios|enkele|(?:ty|teen|ten|five|twelve)(?:,| or)) $/;
const YEAR_DATE_OR_CODE = /^(?:19|20)\d\d$|^\d\d?\.\d\d?\.(?:20)?\d\d(?![\d.])|^0|^\d{9,}$/;
const SLANG: Record<string, string> = { bucks: "$", quid: "£" };
const MISREAD: Record<string, string> = { o: "0", l: "1", i: "1", s: "5" };

const SCALE_NAMES = Object.entries(SCALES).map(([power, words]) => ({
  power: Number(power),
  pattern: new RegExp(`^ ?${anyOf(words)}(?=eur|usd|chf|sek|nok|dkk|kr|[^a-z&']|$)`),
}));
const SIGN_BEFORE = new RegExp(
  `(?:(?:(?<![a-z])(?:(?:u\\.?s\\.?|nz|hk|au|ca|cdn|can|sg|mx) ?|a|c|s|r|nt|mex))?${SYMBOL}|(?<![a-z])(?:rs\\.?|(?:kshs?|[tu]sh|rp|s/)\\.?|rm|kr\\.?|fr\\.|euro)) ?$|(?<![a-z\\d-])[rnpk]$`,
);
const SIGN_AFTER = new RegExp(
  `^(?:[.,]-{1,2}|/-)? ?(?:de |d')?(?:${SYMBOL}(?! ?\\d{2})(?: ?(?:us|ca)(?![a-z]))?|${anyOf(CURRENCY_NAMES)}(?![a-z]))`,
);
/** The euro as it is typed in Finland. */
const EURO_LETTER = /^ ?e(?![a-z\d-]|\.[a-z]| \d)/;
const CODE_BEFORE = /(?:(?<![A-Za-z])|(?<=[a-z])(?=[A-Z]{3}))([A-Za-z]{3})\.? ?$/;
const CODE_AFTER = /^(?:[.,][-–]{1,2})? ?\(?([A-Za-z]{3})(?![A-Za-z]| ?\d{2})\)?/;
const TO = /^ ?(?:-|to|bis(?: zu)?|a|tot|hasta|~|and up to) ?$/;

/** In "the ceiling rises from 40k to 55k", the two are an old and a new amount. */
const MOVES =
  /\b(?:ris(?:es?|en|ing)|rose|(?:rais|increas|reduc|revis|lift|lower|trimm|bump|dropp|slash|doubl|halv|shrink|cutt)(?:e|es|s|ed|ing)?|grown|grew|fallen|fell|(?:gone|goes|went|going) (?:up|down)|steigt|sinkt|erhoh[a-z]+|reduzier[a-z]+|gekurzt|passe|ramenee?|portee?|sube|baja|pasa|aumenta|stijgt|daalt|verhoogd|verlaagd)(?: [a-z']+){0,3} (?:from|of|von|de|van) $/;

function isCode(written: string | undefined): written is string {
  if (written === undefined || /^(?:ALL|TOP|CUP|SOS|X..)$/.test(written)) return false;
  return (
    isCurrency(written) ||
    /^(?:usd|eur|gbp|chf|cad|aud|nzd|inr|sgd|mxn|sek|nok|dkk|aed|zar|hkd|pln|czk|huf|myr|ngn|brl|jpy|qar|ghs|clp)$/i.test(
      written,
    )
  );
}

/** A budget is whole, so three digits after a lone mark are thousands, unless a scale follows. */
function readDigits(numeral: string, scale: number, language: Language): string | null {
  const doubtful = doubtfulMark(numeral);
  if (!doubtful) return readNumeral(numeral, ".") ?? readNumeral(numeral, ",");
  return readNumeral(numeral, scale === 0 ? otherMark(doubtful) : language === "en" ? "." : ",");
}

/** A sign that is written where "mil" is a thousand, whatever the document's language was taken for. */
const REAIS = /r\$ ?$/;

function scaleAt(rest: string, language: Language): { power: number; length: number } {
  const mil = /^ ?mil(?![a-z])( millones)?/.exec(rest);
  if (mil)
    return {
      power: mil[1]
        ? 9
        : language === "en" && !/^ (?:euros|pesos|dolares|de )/.test(rest.slice(mil[0].length))
          ? 6
          : 3,
      length: mil[0].length,
    };
  // A Dutch "ton" is a hundred thousand.
  if ((language === "nl" ? /^ ton\b/ : /^ ton euro/).test(rest)) return { power: 5, length: 4 };
  for (const { power, pattern } of SCALE_NAMES) {
    const found = pattern.exec(rest);
    if (found) return { power, length: found[0].length };
  }
  return { power: 0, length: 0 };
}

const NAMED = Object.entries(LOCAL_NAMES).map(
  ([words, codes]) => [new RegExp(`(?:${words})$`), codes] as const,
);

function currenciesOf(written: string, words: string[]): readonly string[] {
  const [local] = words.flatMap(
    (word) =>
      LOCAL_SIGNS[word.replace(/^ ?de |[. ]/g, "")] ?? NAMED.find(([name]) => name.test(word))?.[1] ?? [],
  );
  return findCurrencies(written).signs[0]?.codes ?? local?.split(" ") ?? [];
}

const scaled = (digits: string, scale: number): string => exact(`${digits}e${scale}`).toFixed();

function figureAt(match: RegExpExecArray, raw: string, language: Language, floor: number): Figure {
  const { input: text, index } = match;
  let [start, end] = [index, index + match[0].length];
  // After whole thousands, "grand" begins a name, as in a grand prize, and "M.N." is the national currency.
  const rest = text.slice(end, end + 20);
  const scale = scaleAt(
    /\d{3}$/.test(match[0]) && match[0].length > 3 ? rest.replace(/grand|^ ?m\.? ?n\b/, "_") : rest,
    REAIS.test(text.slice(Math.max(0, start - 3), start)) ? "es" : language,
  );
  end += scale.length;

  const signs: string[] = [];
  const lead = (source: string): string => source.slice(Math.max(floor, start - 8), start);
  const sign = SIGN_BEFORE.exec(lead(text))?.[0] ?? "";
  // The rand's R and the naira's N are also how references and rooms begin.
  const symbol = /^[rnpk]$/.test(sign) && scale.power === 0 && !/\d[ ,]\d{3}/.test(match[0]) ? "" : sign;
  start -= symbol.length;
  const code = CODE_BEFORE.exec(lead(raw));
  if (isCode(code?.[1])) [start] = [start - code[0].length, signs.push(code[1])];
  const isRound = /\d00$/.test(text.slice(index, end));
  const name =
    (SIGN_AFTER.exec(text.slice(end, end + 40)) ??
      (isRound ? EURO_LETTER.exec(text.slice(end, end + 5)) : null))?.[0] ?? "";
  end += name.length;
  const lateCode = CODE_AFTER.exec(raw.slice(end, end + 12));
  if (isCode(lateCode?.[1])) [end] = [end + lateCode[0].length, signs.push(lateCode[1])];
  end += /^[.,/][-=]{1,2}(?! ?\d)/.exec(text.slice(end, end + 5))?.[0].length ?? 0;
  const written = [symbol, SLANG[name.trim()] ?? name, ...signs].join(" ").trim();

  const numeral = match[1]?.replace(/[olis]/g, (letter) => MISREAD[letter] ?? "");
  const words = match[0].replace(/(?<=(?: a|quarter|half) mil)$/, "lion");
  const read = numeral === undefined ? readNumberWords(words) : readDigits(numeral, scale.power, language);
  const digits = read ?? numeral?.replace(/\D/g, "") ?? "0";
  const value = scaled(digits, scale.power);
  const brokenOff = /^(?:[a-z]|[.,] \d{3}(?!\d)| [.,]\d{3}| ?\d{1,2}[.,]\d{3})/.test(
    text.slice(end, end + 8),
  );
  return {
    start,
    end,
    digits,
    scale: scale.power,
    low: value,
    high: value,
    currencies: written ? currenciesOf(written, [symbol, name]) : [],
    garbled:
      read === null ||
      // A footnote's mark may have joined the digits.
      (scale.power === 0 && /^[1-9]\d+\.\d{3}/.test(digits)) ||
      numeral !== match[1] ||
      (scale.power === 6 &&
        /mil$/.test(text.slice(index, index + match[0].length + scale.length)) &&
        exact(digits).gte(10)) ||
      /^0\d/.test(numeral ?? "") ||
      UNREAD_PART.test(text.slice(index, index + match[0].length + 3)) ||
      (numeral === undefined && VAGUE.test(text.slice(Math.max(0, start - 24), start))) ||
      (scale.power > 0 && RUNS_ON.test(text.slice(index + match[0].length + scale.length, end + 16))) ||
      (brokenOff && end === index + match[0].length),
  };
}

/** "50–75k" is fifty thousand and up, "800k–1.2m" needs no help, and "800–1.2m" is no range at all. */
function rangeOf(first: Figure, second: Figure, text: string): Figure | undefined {
  const gap = text.slice(first.end, second.start);
  const lead = text.slice(Math.max(0, first.start - 30), first.start);
  const between = SAYS.and.strip(gap).trim() === "" && SAYS.between.closes(lead.replace(/ of $/, " "));
  // "At least eighty and no more than a hundred thousand" writes its scale once, as any range may.
  const limited = LIMITS.atLeast.closes(lead) && LIMITS.atMost.closes(gap) && /^,? (?:and|but) /.test(gap);
  if (!TO.test(gap) && !between && !limited) return undefined;
  if (SAYS.from.closes(lead) && !/-/.test(gap) && SAYS.change.in(SAYS.present.strip(lead))) return undefined;
  if (!/-/.test(gap) && !between && MOVES.test(text.slice(Math.max(0, first.start - 50), first.start)))
    return undefined;
  const [a, b] = [first.currencies, second.currencies];
  if (a.length > 0 && b.length > 0 && !a.some((code) => b.includes(code))) return undefined;
  const short = first.scale === 0 && exact(first.low).lt(1000);
  const power =
    second.scale || (exact(second.high).gte(between || SAYS.from.closes(lead) ? 2000 : 10_000) ? 3 : 0);
  const low =
    short && exact(scaled(first.digits, power)).lt(second.high) ? scaled(first.digits, power) : first.low;
  // "Option 1 - $50,000" and "2027 - $50,000" are not ranges.
  if (
    a.length === 0 &&
    first.scale === 0 &&
    /^\D/.test(text.charAt(second.start)) &&
    /\d/.test(text.charAt(first.start))
  )
    return undefined;
  if (!exact(low).lt(second.high) || exact(low).times(20).lt(second.high)) return undefined;
  if (a.length === 0 && /^20[2-4]\d$/.test(first.low)) return undefined;
  const currencies = a.length === 0 || (b.length > 0 && b.length < a.length) ? b : a;
  return { ...second, start: first.start, low, currencies, garbled: first.garbled || second.garbled };
}

const { countsNothing } = cuesOf({
  countsNothing: {
    en: "when|without|as|tiers?|options?|versions?|scenarios?|packages?|levels?|maybe|though|because|until|till|sorry|typo|oops|rather|actually|instead|even|i (?:mean|meant)",
    de: "statt|ohne|mit|oder|insgesamt|gesamt|inkl|pardon|meinte",
    fr: "au|sur|ou|sans|tout|plutot|desolee?",
    es: "sin|con|por|como|o|perdon",
    nl: "ipv|zonder|met|totaal|bedoel",
  },
});

/** A number with no currency may be money only if it is large, and not a year, a date, a code or a count. */
function couldBeMoney({ start, end, high, scale }: Figure, text: string): boolean {
  if (exact(high).lt(500) || YEAR_DATE_OR_CODE.test(text.slice(start, end))) return false;
  if (/(?:[a-z#+/]|\d[-:.]|[a-z]-)$/.test(text.slice(Math.max(0, start - 2), start))) return false;
  const rest = text.slice(end, end + 20);
  if (/^(?: ?%|[-/:]\d|x)/.test(rest)) return false;
  if (scale === 0 && /^[a-z]+$/.test(text.slice(start, end)) && !/.{9}/.test(text.slice(start, end)))
    return false;
  return (
    !/^\+? ?[a-z]/.test(rest) || [MONEY.uncounted, MONEY.total, countsNothing].some((cue) => cue.opens(rest))
  );
}

/** "£25/50/75k" and "20.000, 35.000 und 50.000 Euro" write their scale and their currency once. */
function withSharedUnits(figures: readonly Figure[], text: string): Figure[] {
  const lists: Figure[][] = [];
  for (const figure of figures) {
    const last = lists.at(-1)?.at(-1);
    const joined = last && last.low === last.high && LIST_JOINT.test(text.slice(last.end, figure.start));
    if (joined) lists.at(-1)?.push(figure);
    else lists.push([figure]);
  }
  return lists.flatMap((list) => {
    const [first, last] = [list[0], list.at(-1)];
    // In "June 30, 50k" the two are no list.
    if (!first || !last || (list.length < 3 && !/\/| o(?:r|der|u)? /.test(text.slice(first.end, last.start))))
      return list;
    const currencies = first.currencies.length > 0 ? first.currencies : last.currencies;
    return list.map((figure) => {
      const short = figure.scale === 0 && exact(figure.low).lt(1000);
      const [low = "", high = ""] = [figure.low, figure.high].map((value) =>
        short ? scaled(value, last.scale) : value,
      );
      const fits = exact(high).lte(last.high) && exact(low).times(20).gte(last.high);
      return fits
        ? { ...figure, low, high, currencies: figure.currencies.length > 0 ? figure.currencies : currencies }
        : figure;
    });
  });
}

/** Every number of a passage, in order, whether or not it could be money. */
export function scanNumbers(text: string, raw: string, language: Language): Figure[] {
  const figures: Figure[] = [];
  for (const match of text.matchAll(NUMBER)) {
    const last = figures.at(-1);
    if (last && match.index < last.end) continue;
    if (UNIT_ALONE.test(match[0]) && !text.endsWith("a ", match.index)) continue;
    const figure = figureAt(match, raw, language, last?.end ?? 0);
    const range =
      last && figure.start - last.end < 24 && last.low === last.high && rangeOf(last, figure, text);
    if (range) figures.pop();
    figures.push(range || figure);
  }
  return withSharedUnits(figures, text);
}

/** Every amount of a passage, in order. `text` is `raw` folded. */
export function scanAmounts(text: string, raw: string, language: Language): Amount[] {
  return scanNumbers(text, raw, language).filter(
    (figure) => figure.currencies.length > 0 || couldBeMoney(figure, text),
  );
}
