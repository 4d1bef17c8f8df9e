import type { Span } from "@/lib/intake/documents/document";
import { namedPlaces } from "../facts/gazetteer";
import { AGENCY_WORDS, GENERIC, LEGAL_FORMS, NOT_NAMES } from "../vocabulary/names";
import { anywhere, exactly, fold, matches } from "../wording";

const NAME_WORDS_MAX = 8;
const WORD = String.raw`(?:\p{Lu}|\d+\p{Lu}|\p{Ll}{1,2}\p{Lu})(?:[\p{L}\d'’&+-]|\.(?=\p{Lu}))*`;
const LINK = "(?:&|\\+|and|of|of the|de|del|de la|du|des|van|van de[nr]?|von|und|et|y|en|for)";
const RUN = new RegExp(
  String.raw`(?<![\p{L}\d@./_-])(?:(?:St|Dr|Mt)\. )?${WORD}(?: {1,4}(?:${LINK} {1,4})?${WORD})*`,
  "gu",
);
const IS_LINK = new RegExp(`^${LINK}$|^the$|^de[nr]$|^la$`);
export const AGENCY_NAME = anywhere(AGENCY_WORDS);
const NOT_NAME = exactly(NOT_NAMES);
const IS_GENERIC = exactly(GENERIC);
const LEGAL_FORM = exactly(LEGAL_FORMS);
/** A title's words for the time of year end the name before them. */
const SEASON =
  /^(?:spring|summer|autumn|fall|winter|holiday|christmas|easter|may|paid|awareness|promo|podcast|display|programmatic)$/;
/** In an institution's name, "for" is a link too, and any word may follow one: "Centre for Planning". */
const INSTITUTION =
  /^(?:cent(?:re|er)|department|institute|society|council|office|foundation|association|agency|trust|museum|school|college|academy|board|ministry)$/;

/** The same for two spellings of a name that differ in case, accents, punctuation or legal form. */
export function nameKey(name: string): string {
  const words =
    fold(name)
      .replace(/\b([a-z])\.(?=[a-z]\b)/g, "$1")
      .replaceAll("'", "")
      .match(/[\p{L}\d]+/gu) ?? [];
  while (words.length > 1 && LEGAL_FORM.test(words.at(-1) ?? "")) words.pop();
  return words.filter((word, at) => word !== "and" && (at > 0 || word !== "the")).join(" ");
}

/** Whether one name is the other, or the other's first words. */
export function sameCompany(a: string, b: string): boolean {
  return `${a} `.startsWith(`${b} `) || `${b} `.startsWith(`${a} `);
}

function isName(text: string): boolean {
  const words = fold(text).split(/ +/);
  if (text.length < 2 || words.length > NAME_WORDS_MAX) return false;
  if (words.every((word) => IS_GENERIC.test(word) || IS_LINK.test(word) || LEGAL_FORM.test(word)))
    return false;
  const rest = namedPlaces(text).reduceRight(
    (left, { start, end }) => left.slice(0, start) + left.slice(end),
    text,
  );
  return /\p{Lu}/u.test(rest);
}

/** Runs of capitalised words that could be a company's name. */
export function properNames(text: string): Span[] {
  const names: Span[] = [];
  for (const run of matches(RUN, text)) {
    let words: (Span & { link: boolean })[] = [];
    const close = (): void => {
      const [first, last] = [words.find(({ link }) => !link), words.findLast(({ link }) => !link)];
      if (first && last && isName(text.slice(first.start, last.end)))
        names.push({ start: first.start, end: last.end });
      words = [];
    };
    let [before, earlier] = ["", ""];
    for (const { 0: word, index } of run[0].matchAll(/\S+/g)) {
      const [plain, link, start] = [fold(word), IS_LINK.test(word), run.index + index];
      const ends = link
        ? word === "for" && !INSTITUTION.test(before)
        : NOT_NAME.test(plain) || (words.length > 0 && SEASON.test(plain));
      const completes = /^(?:of|for)$/.test(before) && INSTITUTION.test(earlier);
      if ((ends && !completes) || (start === 0 && /^(?:The|Les|Die|Het)$/.test(word))) close();
      else words.push({ start, end: start + word.replace(/[-'’]$/, "").length, link });
      [earlier, before] = [before, plain];
    }
    close();
  }
  return names;
}
