import { LISTED_CODES, LONG_CODES, STATE_CODES } from "../vocabulary/places";
import { EVERYDAY } from "../vocabulary/everyday";
import * as words from "../vocabulary/vague-places";
import { anywhere, choice, exactly, fold, matches } from "../wording";
import { spelledPlaces, type NamedPlace } from "./gazetteer";
import { placesIn } from "./places-in";
import type { Said } from "./said";

export interface PossiblePlace extends NamedPlace {
  /** How a place that the rules pass over was found. */
  guess?: "name" | "phrase" | "nationality" | "code";
}

const PATTERNS = [
  ...Object.entries(words.VAGUE_PLACES).map(([codes, list]) => ["phrase", codes, list] as const),
  ...Object.entries(words.NATIONALITIES).map(
    ([code, stems]) =>
      ["nationality", code, `${choice(stems)}${choice(words.NATIONALITY_ENDINGS)}?`] as const,
  ),
].map(([guess, codes, list]) => ({ guess, countries: codes.split(" "), pattern: anywhere(list, "g") }));

const BY_CODE = new Map<string, string[]>();
for (const [code, country] of [
  ...[...LISTED_CODES, ...words.MORE_COUNTRY_CODES.split(" ")].map((each) => [each, each] as const),
  ...Object.entries(LONG_CODES),
  ...[["US", STATE_CODES] as const, ...Object.entries(words.LOCAL_CODES)].flatMap(([owner, codes]) =>
    codes.split(/\s+/).map((each) => [each, owner] as const),
  ),
])
  BY_CODE.set(code, [...new Set([...(BY_CODE.get(code) ?? []), country])]);

const SELDOM = exactly(`us, states, ${words.SELDOM_PLACES}`);
const WORDY = new Set(words.WORDY_CODES.split(" "));
const CODE = /(?<![\p{L}\d$@.'’-])(?:[A-Z]{2,3}|[a-z]{2,3})(?![\p{L}\d$@'’]|-\d|\.\p{L})/gu;
const LIST_GAP = /^(?: ?[,/+&|] ?| (?:and|und|et|y|en) (?:the )?)$/;
const ITEM_START = /(?:^|[,:;(] ?|\b(?:geo|in|only|nur|alleen) )$/;
const ITEM_END = /^(?: ?[,.;)]|$| (?:only|wide)\b)/;

const placeOf = (name: string, countries: string[]): NamedPlace["places"][0] => ({ name, countries });

/** Two or three letters. Those in lower case, or that spell a word, need a list or another place beside them. */
function codesIn(text: string, named: NamedPlace[]): PossiblePlace[] {
  const codes = matches(CODE, text).flatMap(({ 0: name, index: start }): PossiblePlace[] => {
    const [first, ...others] = (BY_CODE.get(name.toUpperCase()) ?? []).map((code) => placeOf(name, [code]));
    return first ? [{ start, end: start + name.length, places: [first, ...others], guess: "code" }] : [];
  });
  const [starts, ends] = [new Set(named.map(({ start }) => start)), new Set(named.map(({ end }) => end))];
  return codes.filter(({ start, end, places: [{ name }] }, at) => {
    const [isCapital, isWordy] = [/[A-Z]/.test(name), WORDY.has(name.toUpperCase())];
    const [before, next] = [codes[at - 1], codes[at + 1]];
    const isListed =
      (before && LIST_GAP.test(text.slice(before.end, start))) ||
      (next && LIST_GAP.test(text.slice(end, next.start)));
    const isBeside = [1, 2, 3].some((gap) => ends.has(start - gap) || starts.has(end + gap));
    const isItem =
      ITEM_START.test(text.slice(Math.max(0, start - 8), start)) && ITEM_END.test(text.slice(end, end + 6));
    return isCapital ? !isWordy || isListed || isBeside || isItem : !isWordy && (isListed || isItem);
  });
}

/**
 * The places that the rules find in a statement, and then whatever else could be one: a town with no "in" before
 * it, a name in lower case, a nationality, or a code.
 */
export function possiblePlaces(said: Said, text: string): PossiblePlace[] {
  const plain = fold(text);
  const isHasty = !/\p{Lu}\p{Ll}/u.test(text.slice(1));
  const spelled = spelledPlaces(plain).flatMap((place): PossiblePlace[] => {
    const { start, end, places } = place;
    const name = plain.slice(start, end);
    if (SELDOM.test(name) || /[@.]$/.test(plain.slice(start - 1, start))) return [];
    if (/^(?:[$@]|\.[a-z])/.test(plain.slice(end, end + 2))) return [];
    const isItem =
      ITEM_START.test(plain.slice(Math.max(0, start - 8), start)) || /^ only/.test(plain.slice(end, end + 5));
    const isMeant = /\p{Lu}/u.test(text.charAt(start))
      ? start > 0 || !EVERYDAY.has(name) || ITEM_END.test(plain.slice(end, end + 6))
      : isHasty && (!EVERYDAY.has(name) || (isItem && start > 0));
    return isMeant ? [{ ...place, guess: places[0].adjective ? "nationality" : "name" }] : [];
  });
  const worded = PATTERNS.flatMap(({ guess, countries, pattern }) =>
    matches(pattern, plain).map(({ 0: name, index: start }): PossiblePlace => ({
      start,
      end: start + name.length,
      places: [placeOf(name, countries)],
      guess,
    })),
  );
  const sure = placesIn(said, text);
  const taken = new Uint8Array(text.length);
  return [...sure, ...spelled, ...worded, ...codesIn(text, [...sure, ...spelled])]
    .filter(({ start, end }) => !taken.subarray(start, end).includes(1) && taken.fill(1, start, end))
    .sort((a, b) => a.start - b.start);
}
