import { findCurrencies } from "@/lib/sheets/currencies";
import { findBases } from "./pricing-words";

/** A statement that amounts are written in thousands, pence or the like. */
export interface Scale {
  /** The power of ten. */
  power: number;
  /** "thousands", for messages. */
  unit: string;
  /** Where it was said. */
  text: string;
  /** It stands beside a currency, as in K€. */
  tied: boolean;
  /** It has a second reading. */
  doubtful: boolean;
}

/** Each unit with its power, its words, and the short forms that have other meanings too. */
const UNITS: [unit: string, power: number, words: string, short: string][] = [
  [
    "millions",
    6,
    "million(?:s|en|es)?|millon(?:es)?|miljoen(?:en)?|milhoes|milioni|mio|mln|000[,.' ]?000s?|百万",
    "m|mm|mn|mill",
  ],
  [
    "thousands",
    3,
    "k|000'?s?|1[,.' ]?000'?s|thousands?|thous|tsd|tausend(?:en?)?|milliers?|duizend(?:en|tallen)?|milhares|migliaia|tusen|tys|千",
    "miles|mil|1[,.' ]?000",
  ],
  ["hundreds", 2, "00'?s|hundreds", ""],
  ["tens of thousands", 4, "万", ""],
  ["lakhs", 5, "lakhs?|lacs", "l|lac"],
  ["crores", 7, "crores?", "cr"],
  ["billions", 9, "billions?|bn|mrd|milliard(?:s|en)?", ""],
  ["pence", -2, "pence|pennies|gbx", "p"],
  ["cents", -2, "(?:euro)?cents?|¢|centimes?|centavos?|centimos?|centen|rappen|paise", "c|cts?|ore"],
];
const PATTERNS = UNITS.map(([unit, power, words, short]) => ({
  unit,
  power,
  // After a number, as in "2 million readers", the word is part of that number.
  pattern: new RegExp(
    `(?<![a-wyz\\d]|[a-z]x|\\d[,.' ]|\\d-)(?:(${words})|${short || words})(?![a-z\\d]|[,.]\\d)`,
    "g",
  ),
}));

/** Stands for any currency. */
const SIGN = "¤";
const COUNTED =
  /impres|\bimps\b|views|reach|users|uniques|visit|readers|subscri|downloads|listen|audience|circulation|kontakte|reichweite|volume|traffic/;
const PRICED =
  /¤|pric|\brates?\b|cost|\bfees?\b|amount|figures|values|preis|betrag|prix|tarif|montant|precio|prij[sz]|tarie[fv]/;

/** `own` text speaks of one price, as a heading does. Other text may speak of anything. */
function scalesIn(part: string, text: string, own: boolean): Scale[] {
  return PATTERNS.flatMap(({ unit, power, pattern }) =>
    [...part.matchAll(pattern)].flatMap(({ 0: word, 1: full, index }) => {
      const [before, after] = [part.slice(0, index), part.slice(index + word.length)];
      if (/(\b(per|pro|je|par|por|pour)|\/)[ ']*$/.test(before) || /^\.?[-&]\p{L}|^\.\p{L}/u.test(after))
        return [];
      const tied = /¤[ ('’x×]*$/.test(before) || /^\.? ?((of|de|d['’]) ?)?¤/.test(after);
      const led = /(\b(in|en|em|x)|×)[ '¤]*$/.test(before);
      const bracketed = /[([][ '¤]*$/.test(before) && /^[ .¤]*[)\]]/.test(after);
      const last = /^[ .]*($|[)\],])/.test(after);
      const counted = COUNTED.test(part);
      const lone = word.length === 1 && /[a-z]/.test(word);
      const stated = /^1\D?000$/.test(word)
        ? led || (own && bracketed)
        : full && !lone
          ? own || tied || led || bracketed || (PRICED.test(part) && !/^ of\b/.test(after))
          : (tied && (last || after.includes(SIGN) || !/^ ?\d/.test(after))) ||
            (last && (led || (own && (bracketed || /[kp]/.test(word)))));
      if (!stated || (!own && counted && !PRICED.test(part))) return [];
      // "Mil" is a thousand in Spanish and a million in English.
      const doubtful = word === "mil" || (!tied && (counted || (!full && word !== "p" && !led)));
      return { power, unit, text, tied, doubtful };
    }),
  );
}

/** Without "per 1,000", which is a pricing model, and without years, which count nothing. */
function plainly(text: string): string {
  const { rest } = findCurrencies(text.replaceAll("’", "'"), { prose: true, mark: SIGN });
  return findBases(rest.replace(/\b(fy ?)?20[2-4]\d\b/g, " ")).rest.replace(/\s+/g, " ");
}

function oneOf(scales: Scale[]): Scale | undefined {
  const [first] = scales;
  return (
    first && { ...first, doubtful: scales.some(({ power, doubtful }) => doubtful || power !== first.power) }
  );
}

/** From a column's heading, or from a cell that gives a row's currency or unit. */
export function scaleHeaded(text: string): Scale | undefined {
  return oneOf(scalesIn(plainly(text), text, true));
}

/** From a number format, where `0"K"` is a scale and `"K"0` is a currency. */
export function scaleShown(shown: string): Scale | undefined {
  const scale = oneOf(scalesIn(plainly(shown.replace(/[#0?][#0?,.]*/g, ` () ${SIGN} `)), shown, true));
  return scale && { ...scale, doubtful: scale.doubtful || !scale.tied };
}

/** From a title or a note, which is never sure to mean the prices. */
export function scaleRemarked(text: string): Scale | undefined {
  const parts = plainly(text).split(/(?<=[a-z]{4})\. |[;|]| [-–—] |(?=\((?![ ¤]*\S{1,4}\)))/);
  const scale = oneOf(parts.flatMap((part) => scalesIn(part, text, false)));
  return scale && { ...scale, doubtful: true };
}

/** The power of a word after an amount, as in "4.5 lakh". Undefined for any other word. */
export function suffixPower(word: string): number | undefined {
  const scale = /^[a-z]+$/.test(word) ? scalesIn(`${SIGN} ${word}`, word, true)[0] : undefined;
  return scale && !scale.doubtful && scale.power > 0 && word !== "l" ? scale.power : undefined;
}
