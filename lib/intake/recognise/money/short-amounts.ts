import { exact } from "@/lib/money/money";
import { scanDates } from "../dates/scan-dates";
import { cuesOf, plain } from "../figures/cues";
import type { Passage } from "../figures/passages";
import type { Structure } from "../structure/statement";
import { scanAmounts, scanNumbers, type Amount } from "./scan-amounts";

/** A short amount is of the size of one that is written out, give or take this factor. */
const FACTOR_MAX = 8;
const SIZES_MAX = 30;

const { leads, follows } = cuesOf({
  leads: {
    en: `make (?:it|that)|call it|say|(?:is|it'?s|are) now|now it'?s|(?:slice|share|part|cut|budget|figure|ceiling|cap) is|which is
      (?:up|down|go|stretch|cut|cut it|raised?|bump(?:ed)?(?: it| us)?|dropped|get|trimmed) to|(?:can|could|they'll|we'll) do
      settled? (?:on|at|for)|meet (?:you )?at|approved|signed off|(?:one|another|version) at|^no|^nope|^more like|^so`,
    de: "sagen wir|machen wir|(?:sind|jetzt) (?:es )?(?:nur )?noch|(?:erhoht|gekurzt|runter|hoch) auf|^nein",
    fr: "disons|partons sur|(?:passe|monte|descend|ramene)[a-z]{0,3} a|^non",
    es: "(?:aprobaron|autorizaron)|(?:dejamos|dejemoslo|queda|quedamos) en|(?:sub|baj|lleg)[a-z]{1,5} a|pongamos",
    nl: "doe maar|maak er|(?:het )?wordt|(?:verhoogd|verlaagd|omhoog|omlaag) naar|^nee",
  },
  follows: {
    en: "instead|not|then|net|flat|tops|max|total|all in|and|but|so|now|if|for|please|they're|ex|plus",
    de: "statt|netto|und",
    fr: "au lieu|ht|et",
    es: "en vez|netos|mas|con|y",
    nl: "van|ipv|netto|en",
  },
});

const known = new WeakMap<Structure, Amount[]>();

function writtenOut(structure: Structure): Amount[] {
  const amounts =
    known.get(structure) ??
    structure.statements
      .map(({ value }) => structure.text.slice(value.start, value.end))
      .flatMap((raw) => scanAmounts(plain(raw), raw, structure.language))
      .filter(({ high, garbled }) => !garbled && exact(high).gte(3000))
      .slice(0, SIZES_MAX);
  known.set(structure, amounts);
  return amounts;
}

/** Beside "£20,000" or "60k", the number in "make it 25" is in thousands. */
export function shortAmounts({ text, raw, structure }: Passage): Amount[] {
  if (!leads.in(text)) return [];
  const dates = scanDates(text);
  return scanNumbers(text, raw, structure.language).flatMap((number) => {
    const { start, end, high } = number;
    const rest = text.slice(end, end + 20);
    const isBare =
      high === number.low &&
      number.currencies.length === 0 &&
      exact(high).gte(2) &&
      exact(high).lt(1000) &&
      leads.closes(text.slice(Math.max(0, start - 30), start)) &&
      (/^(?:[.,;!?](?!\d)|$| [(-] ?[a-z])/.test(rest) || follows.opens(rest));
    if (!isBare || dates.some((other) => other.start < end && other.end > start)) return [];
    const fitting = [1e3, 1e6].flatMap((unit) => {
      const size = exact(high).times(unit);
      const like = writtenOut(structure).find(
        (other) => size.times(FACTOR_MAX).gte(other.high) && size.div(FACTOR_MAX).lte(other.high),
      );
      return like
        ? {
            start,
            end,
            low: size.toFixed(),
            high: size.toFixed(),
            currencies: like.currencies,
            garbled: false,
          }
        : [];
    });
    return fitting.slice(0, 1);
  });
}
