import type { Span } from "@/lib/intake/documents/document";
import { spelledPlaces } from "../facts/gazetteer";
import { namedChannels } from "../facts/read-channels";
import { EVERYDAY } from "../vocabulary/everyday";
import { AFTER_A_NAME, BEFORE_A_NAME, BETWEEN_NAMES, NOT_NAMES } from "../vocabulary/names";
import { choice, closing, exactly, fold, matches, WORD_END } from "../wording";
import type { Correspondents } from "./correspondents";
import { AGENCY_NAME, isRare, LEGAL_FORM, nameKey, TRADE_NAME } from "./proper-names";

/** A spelling of a name that `properNames` does not give, and how it was found. */
export interface PossibleName extends Span {
  source: "domain" | "trade" | "cued" | "apart" | "joined" | "word";
}

const WORDS_MAX = 5;
const NAMES_MAX = 12;
const TEXT_MAX = 2000;
/** A longer word before a name is often a German or Dutch compound that says what the company is. */
const COMPOUND_LENGTH = 10;
const WORD = /(?<![\p{L}\d@.'’-])(?:\p{L}[\p{L}\d'’-]*|[&+])(?![\p{L}\d'’-]|@\S|\.\p{L})/gu;
const LINK = /^(?:[&+]|and|of|und|fur|et|de|du|des|la|pour|y|del|van|'t)$/;
const ENDS_A_NAME = exactly(`${NOT_NAMES}, ${BETWEEN_NAMES}`);
const CUE_BEFORE = closing(`${BEFORE_A_NAME}, (${choice(BEFORE_A_NAME)}) (the|das|die|den|le|la|el|de|het)`);
const CUE_AFTER = new RegExp(`^ ${choice(AFTER_A_NAME)}${WORD_END}`);
const OPENS = /(?:^|[,:(|/=@\]–—-] ?)(?:the )?$/;
const CLOSES = /^(?:$| ?[,.:()|/–—-])/;

const CAPITAL = String.raw`\p{Lu}[\p{L}\d'’-]*`;
const CAPITALS = `${CAPITAL}(?: ${CAPITAL}){0,3}`;
/** "Roe, Doe & Poe", "J. Roe & Sons", "Clou d'Or", "Café 't Hoekje", "Studio 54", "Roe.io", "3 Oaks". */
const JOINED = [
  `${CAPITAL}, (?:${CAPITAL},? ){1,2}(?:&|and) ${CAPITALS}`,
  String.raw`(?:\p{Lu}\. ?){1,3}${CAPITALS}(?: & ${CAPITALS})?`,
  `(?:${CAPITALS} (?:[dl]['’]|de l['’]|['’][tns] |[+x] )|['’]t )${CAPITALS}`,
  String.raw`${CAPITALS}(?: \p{Ll}{2} ${CAPITALS})? (?!20\d\d)\d{1,4}(?:\.\d)?(?![\d%]|[.,:/-]\d| ?[-–]| (?:to|\p{Lu}\p{Ll}{2,8})\b)`,
  String.raw`${CAPITAL}(?:\.(?:com|io|ai|co|de|fr|es|nl)\b|! ${CAPITALS}(?=[,.]| \p{Ll}))`,
].map((form) => new RegExp(String.raw`(?<![\p{L}\d@.'’-])${form}(?![\p{L}\d])`, "gu"));
const RUN = new RegExp(
  String.raw`(?<![\p{L}\d@.'’-])${CAPITAL}(?: (?:(?:[&+]|\p{Ll}{1,3}) )?${CAPITAL}){0,6}`,
  "gu",
);
const AGENCY =
  /^(?:(?:media|werbe)?agentur|agence|agencia|(?:media|reclame)?bureau|agency|client|kunde|klant)$/;

/** Other spellings of the names that have capitals: with odd links, without "'s", or one word of several. */
function respelled(text: string): PossibleName[] {
  const joined = JOINED.flatMap((pattern) => matches(pattern, text))
    .filter(([name]) => !ENDS_A_NAME.test(fold(name).replace(/ \d.*/, "").split(" ").at(-1) ?? ""))
    .map(({ 0: name, index }): PossibleName => {
      // A sentence's first word has a capital too: "For Clou d'Or".
      const first = /^(\S+) (?=\p{Lu})/u.exec(name);
      const skipped = first && ENDS_A_NAME.test(fold(first[1] ?? "")) ? first[0].length : 0;
      return { start: index + skipped, end: index + name.length, source: "joined" };
    });
  const parts = matches(RUN, text).flatMap(({ 0: run, index }): PossibleName[] => {
    const owner = run.search(/['’]s(?: |$)/);
    const words = [...run.matchAll(/\S+/g)];
    const alone = words.filter(({ 0: word }, at) => {
      const [before = "", next = ""] = [words[at - 1]?.[0], words[at + 1]?.[0]].map((each) =>
        fold(each ?? ""),
      );
      const stops = (other: string): boolean => other === "" || ENDS_A_NAME.test(other) || /\d/.test(other);
      const isAcronym = at === 0 && /^[A-Z]{2,}$/.test(words[1]?.[0] ?? "");
      const isName =
        /^\p{Lu}/u.test(word) &&
        !ENDS_A_NAME.test(fold(word)) &&
        (words.length > 1 || TRADE_NAME.test(fold(word)));
      const isIntroduced = AGENCY.test(before) || (before.length > COMPOUND_LENGTH && !EVERYDAY.has(before));
      return (
        isName && (stops(next) || isAcronym) && (isIntroduced || (stops(before) && !EVERYDAY.has(fold(word))))
      );
    });
    return [
      ...(owner > 0 ? [{ start: index, end: index + owner, source: "joined" as const }] : []),
      ...alone.map(({ 0: word, index: at }) => ({
        start: index + at,
        end: index + at + word.length,
        source: "word" as const,
      })),
    ];
  });
  return [...joined, ...parts];
}

/** In lower case, a name shows by its sender's domain, its trade, the words beside it, or by standing apart. */
function uncapitalised(text: string, who: Correspondents): PossibleName[] {
  const plain = fold(text);
  const isHasty = !/(?:^|[.!?] )\p{Lu}\p{Ll}/u.test(text);
  const known = new Set(
    [...namedChannels(plain), ...spelledPlaces(plain)].map(({ start, end }) => plain.slice(start, end)),
  );
  const words = matches(WORD, plain);
  return words.flatMap(({ 0: first, index: start }, at) => {
    if (LINK.test(first) || (!isHasty && !who.spellsDomain(first) && /\p{Lu}/u.test(text.charAt(start))))
      return [];
    const lead = plain.slice(Math.max(0, start - 24), start);
    const [isCued, opens] = [CUE_BEFORE.test(lead), OPENS.test(lead)];
    const previous = words[at - 1];
    const begins =
      isCued ||
      opens ||
      !previous ||
      ENDS_A_NAME.test(previous[0]) ||
      previous[0] === "de" ||
      !lead.endsWith(`${previous[0]} `);
    const found: PossibleName[] = [];
    let [end, isBroken] = [start - 1, !isHasty || !begins];
    for (const [step, { 0: word, index }] of words.slice(at, at + WORDS_MAX).entries()) {
      if (index !== end + 1 || (step > 0 && plain[end] !== " ")) break;
      end = index + word.length;
      if (LINK.test(word)) continue;
      isBroken ||= ENDS_A_NAME.test(word);
      const span = { start, end: end - (word.endsWith("'s") && step === 0 ? 2 : 0) };
      const name = plain.slice(start, span.end);
      const rest = plain.slice(end, end + 12);
      const isTrade = step > 0 && (TRADE_NAME.test(word) || AGENCY_NAME.test(word) || LEGAL_FORM.test(word));
      const next = words[at + step + 1]?.[0] ?? "";
      const stops = CLOSES.test(rest) || !rest.startsWith(` ${next}`.slice(0, 12)) || ENDS_A_NAME.test(next);
      const isOdd = name.split(" ").some(isRare) || / [&+] /.test(name);
      if (who.spellsDomain(nameKey(name)) || who.spellsDomain(name.replace(/[&+]/, "and")))
        found.push({ ...span, source: "domain" });
      else if (isHasty && isCued && step < 3 && isTrade && word === "media" && !known.has(name))
        found.push({ ...span, source: "trade" });
      else if (isBroken || known.has(name)) continue;
      else if (who.ownsDomain(nameKey(name)) && (stops || isTrade)) found.push({ ...span, source: "domain" });
      else if (isTrade) found.push({ ...span, source: "trade" });
      else if (stops && (isOdd || step > 0) && (isCued || CUE_AFTER.test(rest)))
        found.push({ ...span, source: "cued" });
      else if (
        (isOdd && opens && CLOSES.test(rest)) ||
        (stops && / [&+] /.test(name)) ||
        (start === 0 && (step === 0 ? isOdd : stops && (isOdd || rest === "")))
      )
        found.push({ ...span, source: "apart" });
    }
    return found;
  });
}

/** What could be a company's name, beyond the runs of capitalised words. */
export function possibleNames(text: string, who: Correspondents): PossibleName[] {
  const opening = text.slice(0, TEXT_MAX);
  return [...respelled(opening).slice(0, NAMES_MAX), ...uncapitalised(opening, who).slice(0, NAMES_MAX)];
}
