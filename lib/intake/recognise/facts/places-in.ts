import { MARKET_NOUNS } from "@/lib/compose/words/vocabulary";
import * as words from "../vocabulary/places";
import { choice, closing, fold, WORD_END } from "../wording";
import { COUNTRY_CODES, namedPlaces, type NamedPlace } from "./gazetteer";
import type { Said } from "./said";

const STATE_CODES = new Set(words.STATE_CODES.split(/\s+/));
const OF_A_MARKET = new RegExp(
  `^ (?:[a-z-]+ )?${choice(`${MARKET_NOUNS}, ${words.MORE_MARKET_NOUNS}`)}${WORD_END}`,
);
const A_MARKET_THAT_IS = closing(words.MORE_MARKET_NOUNS);
const REACHING = closing("reach(ing)?, target(ing)?, aimed at, attract, among");
const A_PERSON = closing(words.BEFORE_A_PERSON);
/** Under a label too, a long sentence is no list, and its capitals are not all places. */
const RUNS_ON = /^(?:Die|Der|Das|Wir) (?:\S+ ){8}/;
const NAME_LABEL = /^(?:(?:your|full|first) )?name$|^(?:naam|nom|nombre)$/i;

/** Codes such as "DE, AT" in a list of markets, and a state's code after a town anywhere. */
function namedCodes(text: string, isList: boolean, named: NamedPlace[]): NamedPlace[] {
  const codes = [...text.matchAll(/(?<![\p{L}\d$-])[A-Z]{2}(?![\p{L}\d$])/gu)].filter(
    ({ index }) => !named.some(({ start, end }) => index >= start && index < end),
  );
  const areStates =
    codes.every(([code]) => STATE_CODES.has(code)) && codes.some(([code]) => !COUNTRY_CODES.has(code));
  const isLocal = named.some(({ places }) => places[0].local);
  return codes.flatMap(({ 0: code, index: start }): NamedPlace[] => {
    const before = named.find(({ end }) => start - end === 2 || start - end === 1);
    const afterTown =
      /\p{Lu}\p{Ll}+, $/u.test(text.slice(Math.max(0, start - 24), start)) &&
      (!before || before.places.some(({ local, countries }) => local && countries[0] === "US"));
    const isState = STATE_CODES.has(code) && (afterTown || (isList && areStates && !isLocal));
    const inList =
      isList ||
      (codes.length > 1 &&
        codes.some(
          ({ index }) =>
            index !== start &&
            /^[A-Z]{2}(?: ?[/+] ?|, | (?:and|und|et|y|en|&) )[A-Z]{2}$/.test(
              text.slice(Math.min(index, start), Math.max(index, start) + 2),
            ),
        ) &&
        codes.every(([other]) => words.LISTED_CODES.includes(other) || other === "TV"));
    if (!isState && !(inList && !isLocal && COUNTRY_CODES.has(code) && code !== "TV")) return [];
    const place = { name: code, countries: [isState ? "US" : code], local: isState };
    // Washington and Western Australia share their letters.
    return [
      { start, end: start + 2, places: code === "WA" ? [place, { ...place, countries: ["AU"] }] : [place] },
    ];
  });
}

/** The places that a statement names, by name or by code, less those that are people or parts of a reference. */
export function placesIn(said: Said, text: string): NamedPlace[] {
  const isList = said.field === "countries" && said.origin !== "prose";
  const named = namedPlaces(text, isList && !RUNS_ON.test(text)).filter(
    ({ places: [place], start, end }, at, all) => {
      const lead = fold(text.slice(Math.max(0, start - 30), start));
      // Part of a reference, such as "RFP-APAC-12".
      if (/[a-z\d][-/]$/.test(lead) && /^[-/]\d/.test(text.slice(end, end + 2))) return false;
      if (place.adjective)
        return (
          OF_A_MARKET.test(fold(text.slice(end, end + 40))) ||
          A_MARKET_THAT_IS.test(lead) ||
          (REACHING.test(lead) && /^ [a-z-]+s\b/.test(text.slice(end, end + 30)))
        );
      // Many a town has a first name: "ask Charlotte or Georgia", "Victoria Lane will call".
      const hasSurname =
        /^ (?!Metro|City|County|Area|Region|State|Valley|Bay|Coast)\p{Lu}\p{Ll}/u.test(
          text.slice(end, end + 9),
        ) && all[at + 1]?.start !== end + 1;
      if (NAME_LABEL.test(said.labelText)) return false;
      return (
        said.topic === "countries" ||
        !(A_PERSON.test(lead.replace(/\w+ (?:or|and) $/, "")) || (place.local && hasSurname && start === 0))
      );
    },
  );
  for (const { 0: name, index: start } of isList ? text.matchAll(/\b[A-Z]{3}\b/g) : []) {
    const code = words.LONG_CODES[name];
    if (code && !named.some((other) => start >= other.start && start < other.end))
      named.push({ start, end: start + 3, places: [{ name, countries: [code] }] });
  }
  const all = [...named, ...namedCodes(text, isList, named)];
  return all.sort((a, b) => a.start - b.start);
}
