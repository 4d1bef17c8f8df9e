import { plain, type Words } from "../figures/cues";
import { LANGUAGES } from "../recognition";

function namesOf(
  options: Intl.DateTimeFormatOptions,
  dateOf: (index: number) => number,
  count: number,
  languages: readonly string[] = LANGUAGES,
): [string, number][] {
  return languages.flatMap((language) => {
    const format = new Intl.DateTimeFormat(language, { ...options, timeZone: "UTC" });
    return Array.from({ length: count }, (_, index): [string, number] => [
      plain(format.format(dateOf(index))).replace(".", ""),
      index + 1,
    ]);
  });
}

const month = (index: number): number => Date.UTC(2001, index, 1);
const weekday = (index: number): number => Date.UTC(2001, 0, index + 1);

export const FULL_MONTHS = new Map([
  ...namesOf({ month: "long" }, month, 12),
  // Without its cedilla, the Portuguese for March is a first name.
  ...namesOf({ month: "long" }, month, 12, ["it", "pt"]).filter(([name]) => name !== "marco"),
  ["maerz", 3],
  ["janner", 1],
  ["setiembre", 9],
]);
export const MONTHS = new Map([
  ...FULL_MONTHS,
  ...namesOf({ month: "short" }, month, 12),
  ["sept", 9],
  ["mrz", 3],
  ["fev", 2],
]);

/** Monday is 1. */
export const FULL_WEEKDAYS = new Map(namesOf({ weekday: "long" }, weekday, 7));
export const WEEKDAYS = new Map([
  ...FULL_WEEKDAYS,
  ...Object.entries({
    mon: 1,
    tue: 2,
    tues: 2,
    wed: 3,
    weds: 3,
    thu: 4,
    thur: 4,
    thurs: 4,
    fri: 5,
    sat: 6,
    sun: 7,
  }),
]);

/** First to fourth. */
export const ORDINALS = [
  "first|1st|erste[nms]?|[1i]\\.|premier|1er|primer|eerste|1e",
  "second|2nd|zweite[nms]?|(?:2|ii)\\.|deuxieme|2e(?:me)?|segundo|tweede",
  "third|3rd|dritte[nms]?|(?:3|iii)\\.|troisieme|3e(?:me)?|tercer|derde",
  "fourth|4th|vierte[nms]?|(?:4|iv)\\.|quatrieme|4e(?:me)?|cuarto|vierde",
];

const FIRST_NINE = "first second third fourth fifth sixth seventh eighth ninth".split(" ");
/** The days of a month in words, as dictation leaves them. */
export const DAYS_IN_WORDS = [
  ...FIRST_NINE,
  ..."tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth".split(
    " ",
  ),
  ...FIRST_NINE.map((day) => `twenty-${day}`),
  "thirtieth",
  "thirty-first",
];

/** Days that are known by name. */
export const NAMED_DAYS: [words: Words, month: number, day: number][] = [
  [
    {
      en: "(?:the )?(?:end|rest|remainder) of (?:the |this )?year|(?<!(?:our|their|its|financial|fiscal) )year[ -]end|new year's eve",
      de: "(?:zum )?jahresende|ende des jahres|silvester",
      fr: "(?:la )?fin de l'annee",
      es: "fin(?:al|ales)? de ano|nochevieja",
      nl: "(?:het )?einde? van het jaar|oudejaarsdag",
    },
    12,
    31,
  ],
  [
    {
      en: "christmas eve",
      de: "heiligabend",
      fr: "(?:la )?veille de noel|(?:le )?reveillon de noel",
      es: "nochebuena",
      nl: "kerstavond",
    },
    12,
    24,
  ],
  [{ en: "christmas day" }, 12, 25],
  [{ en: "boxing day" }, 12, 26],
  [{ en: "new year's day" }, 1, 1],
  // These name a season, except where they end a range.
  [{ en: "(?<=(?:to|through|thru|until|till|bis|(?:end|finish)(?:s|es|ing)? on) )hallowe'?en" }, 10, 31],
  [
    {
      en: "(?<=(?:to|through|thru|until|till) )valentine's(?: day)?",
      de: "(?<=bis (?:zum )?)valentinstag",
      fr: "(?<=jusqu'a )la saint-valentin",
      es: "(?<=hasta )san valentin",
      nl: "(?<=(?:t/m|tot en met) )valentijnsdag",
    },
    2,
    14,
  ],
];

/** The parts that dates are written with. */
export const PARTS = {
  quarter: { en: "(?:calendar |fiscal )?quarter", de: "quartals?", fr: "trimestre", nl: "kwartaal" },
  half: {
    en: "half(?= of (?:20|calendar|this|next|the year)| 20)",
    de: "halbjahr",
    fr: "semestre",
    nl: "halfjaar|helft(?= van 20)",
  },
  week: {
    en: "(?:iso |calendar )?weeks?|wks?\\.?|cw|w",
    de: "kw|kalenderwochen?",
    fr: "semaines?|sem\\.?|s(?=\\d\\d(?: ?- ?| au? )s\\d)|(?<=s\\d\\d(?: ?- ?| au? ))s",
    es: "semanas?",
    nl: "weken",
  },
  wholeYear: {
    en: "(?:calendar|full)[ -]year|calendar|(?:all|whole) of|throughout",
    de: "(?:gesamt|kalender|ganze )jahr|ganzjahrig",
    fr: "toute l'annee|annee civile",
    es: "todo(?: el ano)?",
    nl: "heel|kalenderjaar",
  },
  years: { en: "years?", de: "jahre?", fr: "ans?", es: "anos?", nl: "jaar" },
  season: {
    en: "spring|summer|autumn|fall|winter|easter|christmas|holidays?|back[ -]to[ -]school|black friday|next quarter|(?:memorial|labou?r|mother's|father's|valentine's) day|thanksgiving|halloween|ramadan|diwali|asap",
    de: "fruhjahr|fruhling|sommer|herbst|ostern|weihnachten",
    fr: "printemps|l'ete|automne|hiver|rentree|noel",
    es: "primavera|verano|otono|invierno|navidad",
    nl: "voorjaar|lente|zomer|najaar|herfst|kerst",
  },
  nextMonth: {
    en: "next month",
    de: "(?:nachste|kommende)[nr]? monats?",
    fr: "(?:le )?mois prochain",
    es: "(?:el )?(?:proximo mes|mes que viene)",
    nl: "(?:volgende|komende) maand",
  },
  restOfMonth: {
    en: "(?:the )?(?:rest|remainder) of (?:the|this|that) month",
    de: "(?:den )?rest des monats",
    fr: "(?:le )?reste du mois",
    es: "(?:el )?resto del? mes",
    nl: "(?:de )?rest van de maand",
  },
  last: { en: "last|final", de: "letzte[nr]?", fr: "dernier", es: "ultimo", nl: "laatste" },
  /** Stands before a bare number that is a day of the month. */
  byDay: {
    de: "bis zum|spatestens am",
    fr: "(?:avant|pour|ici|tard) le",
    es: "(?:antes del|para el|hasta el)(?: dia)?",
    nl: "(?:voor|uiterlijk) de",
  },
  one: { en: "an?", de: "einer?", fr: "une?", es: "una?", nl: "een" },
  /** Stands before a length that is counted from the day of writing. */
  todayIn: { de: "heute in", nl: "vandaag over", es: "de hoy en" },
  nearDay: {
    en: "(?:the )?day after tomorrow|tomorrow|tmrw|today|tonight|this (?:afternoon|evening)",
    de: "ubermorgen|(?<!guten )morgen|heute",
    fr: "apres-demain|demain|aujourd'hui",
    es: "pasado manana|(?<!la )manana|hoy",
    nl: "overmorgen|vandaag",
  },
  within: {
    en: "within(?: the next)?|in(?: the next)?",
    de: "innerhalb(?: von)?|binnen",
    fr: "sous|d'ici|dans",
    es: "en(?: un plazo de)?|dentro de",
    nl: "over",
  },
  days: {
    en: "days?",
    de: "(?:werk|arbeits)?tagen?",
    fr: "jours?(?: ouvr[a-z]+)?",
    es: "dias?(?: habiles| laborables)?",
    nl: "(?:werk)?dagen",
  },
  weeks: { en: "weeks?|wks?", de: "wochen?|wochig*", fr: "semaines?", es: "semanas?", nl: "weken" },
  months: { en: "months?", de: "monat(?:en?|ig*)?", fr: "mois", es: "mes(?:es)?", nl: "maand(?:en)?" },
  weekEnd: {
    en: "(?:end|last day) of (?:the |this |next (?=w))?(?:week(?! commencing| beginning| starting| of)|month)|(?<=before )the (?:week|month) is out|this time next week|month[ -]end|eo[wm]|(?<=(?:plan|proposal|something|it|back|rates|ideas) )this week|(?<!day,? (?:of )?)(?:early |sometime )?next week",
    de: "ende (?:der|dieser|nachster) woche|monatsende|ende d(?:ie)?s?es monats",
    fr: "fin de (?:la )?semaine|(?:fin|dernier jour) d(?:u|e ce) mois",
    es: "(?:fin(?:al|ales)?|ultimo dia) del? (?:esta semana|(?:este )?mes)",
    nl: "eind (?:van de|deze|volgende) (?:week|maand)",
  },
  to: {
    en: "-{1,2}>?|[→>]|to|(?:up )?(?:through|thru)(?: to| until| till)?|(?:until|up to|to) and including|until|till?|up ?to|(?:and )?(?:going|continuing|running|runs?|ending|ends?|finishing) (?:on|until|through|to)",
    de: "bis(?: einschl*\\.?)?(?: zum)?",
    fr: "au|a|(?:et )?jusqu'au?",
    es: "al|(?:y )?hasta(?: el)?",
    nl: "t/m|t\\.e\\.m\\.?|tem|tm|tot(?: en met)?",
  },
} satisfies Record<string, Words>;
