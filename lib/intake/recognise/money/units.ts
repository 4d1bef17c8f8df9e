import type { Words } from "../figures/cues";

/** By power of ten. "Mil" is a thousand in Spanish and a million in English, so the scanner settles it. */
export const SCALES: Record<number, Words> = {
  3: {
    en: "k|thousand|grand",
    de: "tsd\\.?|tausend|t(?=€|eur|chf|kr)",
    fr: "mille",
    nl: "duizend",
    it: "mila",
  },
  5: { en: "lakhs?|lacs?|l" },
  6: {
    en: "millions?|mill|mm|mn|m",
    de: "millionen|mio\\.?",
    es: "millon(?:es)?",
    nl: "miljoen|mln\\.?",
    it: "milion[ei]",
    pt: "milh(?:ao|oes)",
  },
  7: { en: "crores?|cr" },
  9: { en: "billion|bn|b", de: "milliarden?|mrd\\.?", fr: "milliards?|mds?", nl: "miljard" },
};

export const CURRENCY_NAMES: Words = {
  en: `(?:(?:u\\.?s\\.?|canadian|australian|aussie|new zealand|nz|singapore|hong kong|mexican|swiss|indian|swedish|danish|norwegian|british|japanese)[ -])?(?:dollars?|pounds?(?: sterling)?|sterling|euros?|francs?|rupees?|yen|yuan|kronor|kroner|zloty|reais|pesos|bucks|quid)(?: (?:canadiens|americains|suisses|mexicanos|colombianos|argentinos|chilenos))?
    kr\\.?|zł`,
  de: "(?:schweizer )?franken|britische pfund|(?:kanadische|australische) dollar",
  fr: "livres sterling",
  nl: "britse pond|zwitserse frank",
  es: "libras esterlinas|francos suizos|dolares(?: (?:estadounidenses|americanos|canadienses))?",
};
