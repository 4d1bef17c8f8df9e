import { LANGUAGES } from "@/lib/sheets/dates";
import { fold } from "@/lib/sheets/sheet";
import { COUNTRY_CODES } from "../edit/choices";

const key = (text: string): string => fold(text).replace(/^the |[^a-z]/g, "");

/** Names that sellers use and the platform's lists lack, by the countries that they stand for. */
const ALIASES = {
  "": "worldwide global all international any ww row weltweit monde mundial wereldwijd allmarkets",
  US: "usa unitedstatesofamerica america eeuu",
  GB: "uk gbr britain greatbritain england scotland wales grossbritannien",
  DE: "ger deu",
  FR: "fra",
  ES: "esp",
  CA: "can",
  AU: "aus",
  NL: "holland nld",
  AE: "uae",
  "US CA": "northamerica",
  "DE AT CH": "dach",
  "BE NL LU": "benelux",
  "GB IE": "uki",
  "SE NO DK FI": "nordics scandinavia",
  "AU NZ": "anz",
  "AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IT LT LU LV MT NL PL PT RO SE SI SK": "eu europeanunion",
};

const PLACES = new Map<string, string[]>([
  ...LANGUAGES.flatMap((language) => {
    const names = new Intl.DisplayNames(language, { type: "region" });
    return COUNTRY_CODES.map((code): [string, string[]] => [key(names.of(code) ?? code), [code]]);
  }),
  ...COUNTRY_CODES.map((code): [string, string[]] => [key(code), [code]]),
  ...Object.entries(ALIASES).flatMap(([codes, names]) =>
    names.split(" ").map((name): [string, string[]] => [name, codes.split(" ").filter(Boolean)]),
  ),
]);

/** The countries that a name stands for: none for "Worldwide", and undefined for one that we do not know. */
export function countriesNamed(text: string): string[] | undefined {
  const whole = PLACES.get(key(text.replace(/\bonly\b|\(.*\)/gi, "")));
  if (whole) return whole;
  const parts = text.split(/\s*[&+/]\s*| (?:and|und|et|y|en) /i).map((part) => PLACES.get(key(part)));
  return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
}
