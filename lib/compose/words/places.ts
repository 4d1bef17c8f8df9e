import { phrases } from "./tokens";

export interface Place {
  name: string;
  countries: string[];
  /** A city or a state, whose name may also pick out local inventory. */
  local?: boolean;
  /** "Swiss" names a market only before a word such as "campaign". */
  adjective?: boolean;
}

const NAMES = new Intl.DisplayNames("en", { type: "region", fallback: "none" });
const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
/** Not countries, or more often a person, a garment or a US state. */
const SKIPPED = new Set("EU EZ UN QO XA XB ZZ GE JO JE TD".split(" "));

const EUROPE = "AT BE BG CH CY CZ DE DK EE ES FI FR GB GR HR HU IE IT LT LU LV MT NL NO PL PT RO SE SI SK";

/** Names that people use and the platform's list lacks, by the countries that they stand for. */
const ALIASES = {
  US: "US, USA, America, Stateside, Americans",
  GB: "UK, GB, Britain, Great Britain, England, Scotland, Wales, Northern Ireland, Brits, Britons",
  DE: "Deutschland, Germans",
  NL: "Holland",
  AE: "UAE",
  KR: "Korea",
  HK: "Hong Kong",
  "US CA": "North America",
  "DE AT CH": "DACH",
  "BE NL LU": "Benelux",
  "SE NO DK FI": "Nordics, Scandinavia",
  "AU NZ": "ANZ",
  "BR MX AR CL CO PE": "Latin America, South America, LATAM",
  "AU NZ JP KR SG IN ID TH MY PH VN CN HK": "Asia, APAC",
  [EUROPE]: "Europe, EMEA",
  [EUROPE.replace(/ (CH|GB|NO)/g, "")]: "EU",
};

const CITIES_AND_STATES = {
  US: `New York, NYC, Los Angeles, Chicago, San Francisco, Bay Area, Boston, Seattle, Denver, Dallas, Houston,
    Atlanta, Miami, Philadelphia, California, Texas, Florida, Colorado, Ohio, Illinois, Michigan, Arizona,
    Oregon, New Jersey, New Mexico, New England, Midwest`,
  GB: "London, Manchester, Leeds, Glasgow, Edinburgh, Bristol",
  DE: "Berlin, Munich, München, Hamburg, Frankfurt, Cologne, Köln, Bavaria",
  FR: "Paris, Lyon",
  NL: "Amsterdam, Rotterdam",
  ES: "Madrid, Barcelona",
  IT: "Rome, Milan",
  CH: "Zurich, Geneva",
  IE: "Dublin",
  CA: "Toronto, Vancouver, Montreal, Ontario, Quebec",
  AU: "Sydney, Melbourne",
  JP: "Tokyo",
  AE: "Dubai",
};

const ADJECTIVES = {
  US: "American",
  GB: "British, Scottish",
  DE: "German, Deutsche",
  FR: "French",
  ES: "Spanish",
  IT: "Italian",
  NL: "Dutch",
  CH: "Swiss",
  AT: "Austrian",
  IE: "Irish",
  SE: "Swedish",
  CA: "Canadian",
  MX: "Mexican",
  BR: "Brazilian",
  AU: "Australian",
  JP: "Japanese",
  [EUROPE]: "European",
};

export function listed(table: Record<string, string>, traits: Partial<Place> = {}): Place[] {
  return Object.entries(table).flatMap(([codes, names]) =>
    phrases(names).map((name) => ({ name, countries: codes.split(" "), ...traits })),
  );
}

/** The platform also names retired codes, such as DD, after their successors. */
function isCurrent(code: string): boolean {
  return new Intl.Locale(`und-${code}`).region === code;
}

export const PLACES: Place[] = [
  ...LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).flatMap((code) => {
    const name = NAMES.of(code);
    return name && !SKIPPED.has(code) && isCurrent(code) ? [{ name, countries: [code] }] : [];
  }),
  ...listed(ALIASES),
  ...listed(CITIES_AND_STATES, { local: true }),
  ...listed(ADJECTIVES, { adjective: true }),
];

const SPOKEN = new Map([
  ["US", "the US"],
  ["GB", "the UK"],
]);

/** A country as it reads in a sentence. */
export function countryName(code: string): string {
  if (!SPOKEN.has(code)) SPOKEN.set(code, (/^[A-Z]{2}$/.test(code) && NAMES.of(code)) || code);
  return SPOKEN.get(code) ?? code;
}
