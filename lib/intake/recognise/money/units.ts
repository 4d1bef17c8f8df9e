import type { Words } from "../figures/cues";

/** By power of ten. "Mil" is a thousand in Spanish and a million in English, so the scanner settles it. */
export const SCALES: Record<number, Words> = {
  3: {
    en: "k|thousands?|thou|grand|large(?=[,.;]|$)",
    de: "tsd\\.?|tausend|t(?=€|eur|chf|kr)",
    fr: "mille",
    nl: "duizend",
    it: "mila",
  },
  5: { en: "lakhs?|lacs?|l" },
  6: {
    en: "millions?|mill|mm|mn|m(?!\\.n\\.)",
    de: "millionen|mio\\.?",
    es: "millon(?:es)?",
    nl: "miljoen|mln\\.?",
    it: "milion[ei]",
    pt: "milh(?:ao|oes)",
  },
  7: { en: "crores?|cr" },
  9: { en: "billion|bn|b", de: "milliarden?|mrd\\.?", fr: "milliards?|mds?", nl: "miljard" },
};

/** Names and signs that only a brief's amounts are read with, and the currencies that each could stand for. */
export const LOCAL_NAMES: Record<string, string> = {
  "(?:[a-z]+ )?shillings": "KES TZS UGX",
  "(?:saudi |qatari )?riyals?": "SAR QAR",
  "dirhams?|dhs": "AED MAD",
  "(?:south african )?rands?": "ZAR",
  "(?:nuevos )?soles": "PEN",
  kwacha: "ZMW MWK",
  naira: "NGN",
  "cedis?": "GHS",
  ringgit: "MYR",
  baht: "THB",
  rupiah: "IDR",
  taka: "BDT",
  pula: "BWP",
  lari: "GEL",
  lei: "RON",
  "forints?": "HUF",
  "korun[ay]?|kc": "CZK",
  "shekels?": "ILS",
  balles: "EUR CHF",
};

export const LOCAL_SIGNS: Record<string, string> = {
  fr: "CHF",
  r: "ZAR",
  n: "NGN",
  p: "PHP BWP",
  k: "ZMW MWK PGK",
  rm: "MYR",
  rp: "IDR",
  ksh: "KES",
  kshs: "KES",
  tsh: "TZS",
  ush: "UGX",
  "s/": "PEN",
  fcfa: "XOF XAF",
  francs: "CHF XOF XAF",
  e: "EUR",
};

export const CURRENCY_NAMES: Words = {
  en: `(?:(?:u\\.?s\\.?|canadian|rwandan|kenyan|philippine|chilean|colombian|pakistani|australian|aussie|new zealand|nz|singapore|hong kong|mexican|swiss|indian|swedish|danish|norwegian|british|japanese)[ -])?(?:dollars?|pounds?(?: sterling)?|sterling|euros?|francs?|rupees?|yen|yuan|kronor|kroner|zloty|reais|pesos|bucks|quid)(?: (?:canadiens|americains|suisses|mexicanos|colombianos|argentinos|chilenos))?
    kr\\.?|zł|m\\.n\\.|f ?cfa|${Object.keys(LOCAL_NAMES).join("|")}`,
  de: "(?:schweizer )?franken|britische pfund|(?:kanadische|australische) dollar",
  fr: "livres sterling",
  nl: "britse pond|zwitserse frank",
  es: "libras esterlinas|francos suizos|dolares(?: (?:estadounidenses|americanos|canadienses))?",
};
