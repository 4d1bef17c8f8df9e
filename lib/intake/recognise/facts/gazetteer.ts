import { cityMapping } from "city-timezones";
import { allCountries } from "country-region-data";
import { NEEDS_CAPITAL } from "@/lib/compose/words/lexicon";
import { listed, PLACES, type Place } from "@/lib/compose/words/places";
import type { Span } from "@/lib/intake/documents/document";
import { LANGUAGES } from "../recognition";
import { EVERYDAY } from "../vocabulary/everyday";
import * as words from "../vocabulary/places";
import { MORE_TOWNS } from "../vocabulary/towns";
import { closing, fold } from "../wording";

export interface NamedPlace extends Span {
  /** The places of that name, the likeliest first. */
  places: [Place, ...Place[]];
  /** A lesser province, county or town, whose name is as often something else's. */
  minor?: boolean;
}

const NAME_WORDS_MAX = 5;
const WORD = /[a-zß]+/g;
const keyOf = (name: string): string => fold(name).match(WORD)?.join(" ") ?? "";

export const COUNTRY_CODES = new Set(PLACES.flatMap(({ countries }) => countries));

const BY_NAME = new Map<string, NamedPlace["places"]>();
const translated = LANGUAGES.flatMap((language) => {
  const names = new Intl.DisplayNames(language, { type: "region" });
  return [...COUNTRY_CODES].map((code): Place => ({ name: names.of(code) ?? code, countries: [code] }));
});
for (const place of [
  ...listed(words.MORE_ALIASES),
  ...PLACES,
  ...listed(words.MORE_CITIES_AND_STATES, { local: true }),
  // Iceland's German name is an everyday English word, and Malta's French one is a first name.
  ...translated.filter(({ name }) => name !== "Island" && name !== "Malte"),
  ...listed(words.NAMESAKES, { local: true }),
  ...listed(words.MORE_ADJECTIVES, { adjective: true }),
]) {
  const key = keyOf(place.name);
  BY_NAME.set(key, [...(BY_NAME.get(key) ?? []), place] as NamedPlace["places"]);
}

const MINOR = new Set<string>();
const NO_REGION = new RegExp(`^(?:(?:${words.COMPASS.split(/,\s+/).join("|")}) ?)+$`);
for (const [, code, regions] of allCountries) {
  for (const [name] of words.COUNTRIES_BY_REGION.includes(code) ? regions : []) {
    const key = keyOf(name.replace(/[,(].*/, ""));
    if (key.length < 4 || NO_REGION.test(key) || (BY_NAME.has(key) && !MINOR.has(key))) continue;
    MINOR.add(key);
    BY_NAME.set(key, [
      ...(BY_NAME.get(key) ?? []),
      { name, countries: [code], local: true },
    ] as NamedPlace["places"]);
  }
}

const TOWN_SIZE = { min: 25_000, major: 1_000_000 };
const TOWNS = new Set<string>();
for (const { city: name, iso2, pop } of cityMapping.toSorted((a, b) => b.pop - a.pop)) {
  const key = keyOf(name);
  if (pop < TOWN_SIZE.min || key.length < 4 || EVERYDAY.has(key) || !COUNTRY_CODES.has(iso2)) continue;
  if (BY_NAME.has(key) && !TOWNS.has(key)) continue;
  if (!TOWNS.has(key) && pop < TOWN_SIZE.major) MINOR.add(key);
  TOWNS.add(key);
  const town = { name, countries: [iso2], local: true };
  BY_NAME.set(key, [...(BY_NAME.get(key) ?? []), town] as NamedPlace["places"]);
}

for (const town of listed(MORE_TOWNS, { local: true })) {
  const key = keyOf(town.name);
  const known = BY_NAME.get(key) ?? [];
  if (known.length === 0) for (const set of [MINOR, TOWNS]) set.add(key);
  if (known.every(({ countries }) => countries[0] !== town.countries[0]))
    BY_NAME.set(key, [...known, town] as NamedPlace["places"]);
}

const LOCATING = closing(words.LOCATING);
const LOCATING_A_TOWN = closing(words.LOCATING_A_TOWN);
/** The earlier names in a list, which may be of places too small to know. */
const EARLIER_NAMES = /(?:\p{Lu}[\p{L}-]+(?: \p{Lu}\p{L}+)?(?:,|,? (?:and|or|und|et|y|en|&)) )+$/u;
const LEAD_LENGTH = 70;
/** German writes a part of a region in one word with it: "Nordhessen". */
const PART_OF = /^(?:nord|sud|ost|west|mittel|ober|unter|nieder)(?=[a-z]{6,}$)/;
const THEN_ONLY = /^(?:(?:,| and| &) \p{Lu}\p{L}+){0,4} only\b/u;

type Entry = NamedPlace & { key: string; last: number };

/** The longest name that starts at one of a text's words. */
function longestAt(plain: string, all: RegExpExecArray[], at: number): Entry | undefined {
  const start = all[at]?.index ?? 0;
  let [key, longest] = ["", undefined as Entry | undefined];
  for (const [step, { 0: word, index }] of all.slice(at, at + NAME_WORDS_MAX).entries()) {
    if (step > 0 && /[,;/(]/.test(plain.slice(start, index))) break;
    key += step > 0 ? ` ${word}` : word;
    const places = BY_NAME.get(key) ?? BY_NAME.get(key.replace(PART_OF, ""));
    if (places) longest = { start, end: index + word.length, places, key, last: at + step };
  }
  return longest;
}

/** Every run of words that spells a place's name, whatever its case and its neighbours. */
export function spelledPlaces(plain: string): NamedPlace[] {
  const all = [...plain.matchAll(WORD)];
  const found: NamedPlace[] = [];
  for (let at = 0; at < all.length; at += 1) {
    const longest = longestAt(plain, all, at);
    if (!longest) continue;
    found.push({ start: longest.start, end: longest.end, places: longest.places });
    at = longest.last;
  }
  return found;
}

/**
 * The longest names of places in a text. A short or everyday name needs its capital. A town is as often a person
 * or a company, so it needs a word such as "in", unless the text is known to be a list of places.
 */
export function namedPlaces(text: string, isList = false): NamedPlace[] {
  const plain = fold(text);
  const all = [...plain.matchAll(WORD)];
  const found: NamedPlace[] = [];
  for (let at = 0; at < all.length; at += 1) {
    const longest = longestAt(plain, all, at);
    if (!longest) continue;
    const { start } = longest;
    const written = text.slice(start, longest.end);
    const minor = MINOR.has(longest.key);
    const isTown = TOWNS.has(longest.key);
    const leadStart = Math.max(0, start - LEAD_LENGTH);
    const lead = plain.slice(leadStart, start);
    const isListed = (start === 0 && !isTown) || start - (found.at(-1)?.end ?? -9) < 7;
    const rest = text.slice(longest.end, longest.end + LEAD_LENGTH);
    const isPlaced = THEN_ONLY.test(rest) || (!isTown && lead.endsWith("(") && rest.startsWith(")"));
    if ((minor || isTown) && !isListed && !isList && !isPlaced) {
      const beforeList = fold(text.slice(leadStart, start).replace(EARLIER_NAMES, "").replace(/à $/, "in "));
      if (!(isTown ? LOCATING_A_TOWN : LOCATING).test(beforeList) && (isTown || !LOCATING.test(lead)))
        continue;
    }
    if (
      isTown &&
      /^(?:['’]s| (?!Metro|Area|Region|DMA)\p{Lu}\p{Ll})/u.test(text.slice(longest.end, longest.end + 8))
    )
      continue;
    const doubtful =
      minor ||
      isTown ||
      NEEDS_CAPITAL.has(longest.key) ||
      (longest.key.length < 6 &&
        !longest.places[0].adjective &&
        longest.key !== "uk" &&
        longest.key !== "usa");
    const meant =
      longest.key === "states"
        ? /\bthe States(?!\s+of)/.test(text.slice(Math.max(0, start - 5), longest.end + 8))
        : longest.key === "us"
          ? written === "US" ||
            plain.endsWith("the ", start) ||
            (found.length > 0 &&
              isListed &&
              /(?:[,/+&]|and) ?$/.test(lead) &&
              !/^ (?!and|only)[a-z]/.test(plain.slice(longest.end, longest.end + 5)))
          : !doubtful || /^\p{Lu}/u.test(written);
    if (
      !meant ||
      /[@.]$/.test(plain.slice(start - 1, start)) ||
      /^(?:[$@]|\.[a-z]{2})/.test(plain.slice(longest.end, longest.end + 3))
    )
      continue;
    found.push({ start, end: longest.end, places: longest.places, ...(minor && { minor }) });
    at = longest.last;
  }
  return found;
}
