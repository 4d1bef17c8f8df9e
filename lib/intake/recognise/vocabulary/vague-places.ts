// What sometimes names a market, and more often does not. The rules pass over it. A key lists countries, the
// likeliest first.

/** Patterns for text without capitals or accents. */
export const VAGUE_PLACES = {
  US: `(all )?(50|48) states, statewide, dmas?, (east|west) coast, (pacific |upper )?(north|south) ?(east|west)ern states, great (lakes|plains), rockies, (?!the )[a-z]+ county,
    (?<=(^|[,:;/+&(] ?|national |in |across ))us(?= ?([,.;/+&)]|$)), us(?= (only|national|wide|market|and canada|[+&] ))`,
  GB: "[a-z]{3,}shire, m25, highlands, the (dales|fens|valleys)",
  IE: "(the )?republic(?! of), roi(?= only| wide| national| and ni| ?[+&/] ?(ni|uk|gb)), (?<=(in|across|uk and|uk ?[+&/,]) ?)roi, co\\. (?!kg|ltd)[a-z]{4,}(?<=[,:] co\\. [a-z]+|in co\\. [a-z]+)",
  AU: "aus(?= (wide|only|and nz)|[,/+&] ?nz), oz, straya, across the ditch",
  DE: "landkreis [a-z]+, bundeslander(n)?",
  CH: "[ck]antons? (de |du )?[a-z]+",
  FR: "departements? (de la |de l'|du |des |de |d')[a-z]+, (?<=en )metropole, idf",
  LU: "lux, grand duche",
  JO: "jordan, jordanien?, jordania",
  JE: "jersey",
  TD: "t?chad",
  "AE SA QA KW BH OM": "the gulf(?! coast), mena, middle east",
  "KE UG TZ RW": "east africa",
};

/** Places whose names are common words in German, French, Spanish or Dutch, or common first names. */
export const SELDOM_PLACES =
  "mayo, ende, como, campana, marches?, azul, daan, asha, brent, brandon, nancy, vic, goes, leer, hoorn, bienne, valence, gers, var, halle, zug, aken, wenen, rom, palma, victoria";

/** The stems of the words for a country's people and things, in each language. */
export const NATIONALITIES = {
  US: "american, americain, amerikanisch, amerikaans, estadounidens",
  GB: "british, english, scottish, welsh, britannique, britisch, britanic, britse",
  IE: "irish, irlandais, irisch, irlandes, ierse",
  CA: "canadian, canadien, kanadisch, canadiens, canadese",
  AU: "australian, australien, australisch",
  DE: "german, deutsch, allemand, aleman, duits",
  AT: "austrian, osterreichisch, osterreicher, autrichien, austriac, oostenrijks",
  CH: "swiss, schweizerisch, suisse, suiz, zwitsers, romand",
  FR: "french, francais, franzosisch, frances, franse, breton, normand, alsacien, parisien",
  BE: "belgian, flemish, belge, belga, belgisch, vlaams, flamand, wallon, waals",
  NL: "dutch, nederlands, hollands, niederlandisch, hollandisch, neerlandais, neerlandes, holandes, brabants, friese",
  LU: "luxembourgeois, luxemburgisch, luxemburgs",
  ES: "spanish, spaniard, espanol, espagnol, spanisch, spaans, catalan, andaluz, andaluces, galleg, vasc, valencian",
  PT: "portuguese, portugais, portugues, portugiesisch",
  IT: "italian, italien, italienisch, italiaans",
  SE: "swedish, swede, suedois, schwedisch, suec, zweeds",
  NO: "norwegian, norvegien, norwegisch, norueg, noors",
  DK: "danish, danes, danois, danisch, deens",
  FI: "finnish, finns, finlandais, finnisch",
  PL: "polish, polonais, polnisch, polac",
  CZ: "czech, tschechisch",
  RO: "romanian",
  GR: "greek",
  TR: "turkish",
  MX: "mexican, mexicain",
  BR: "brazilian, brasilen, bresilien",
  AR: "argentin, argentinian",
  CL: "chilean, chilen",
  CO: "colombian",
  PE: "peruvian, peruan",
  IN: "indian",
  JP: "japanese",
  KR: "korean",
  CN: "chinese",
  MY: "malaysian",
  ID: "indonesian",
  PH: "filipin",
  TH: "thai",
  AE: "emirati",
  EG: "egyptian",
  MA: "moroccan, marocain",
  SN: "senegalais",
  GH: "ghanaian",
  UG: "ugandan",
};
export const NATIONALITY_ENDINGS = "e[mnrs]?, s, [ao]s?, nes?";

/** The letters for a state, a province or a city. */
export const LOCAL_CODES = {
  US: "LA SF DC ATL DMV",
  CA: "BC AB SK MB ON QC NB NS",
  AU: "WA SA NT ACT TAS",
  GB: "NI",
  ZA: "SA JHB CPT",
  MY: "KL",
  HK: "HK",
};

/** Countries' codes that a brief uses, beyond those that the rules read in prose. */
export const MORE_COUNTRY_CODES =
  "RO HU SK GR BG HR EE LV LT TR AE SA ZA NG KE IN ID TH PH VN TW CN AR CL CO PE";

/** Codes that are also words or abbreviations, and count only beside another code or a place. */
export const WORDY_CODES =
  "AB ACT AL AR CAN CO CT DEN EE FIN HI HR ID IN IT KE LA MD ME MS MT MY NE NO NOR OH OK ON OR PE POR PT ROI SE TH AT BE";
