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
  ["feber", 2],
  ["febuary", 2],
  ["setiembre", 9],
]);
export const MONTHS = new Map([
  ...FULL_MONTHS,
  ...namesOf({ month: "short" }, month, 12),
  ["sept", 9],
  ["mrz", 3],
  ["fev", 2],
  ["febr", 2],
]);

/** Monday is 1. */
export const FULL_WEEKDAYS = new Map([...namesOf({ weekday: "long" }, weekday, 7), ["sonnabend", 6]]);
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

/** These are also words or say nothing alone, so they count only inside a range. */
export const SHORT_WEEKDAYS: Words = {
  de: "mo|di|mi|do|fr|sa|so",
  fr: "lun|mer|jeu|ven|sam|dim",
  es: "mie|jue|vie|sab|dom",
  nl: "ma|wo|vr|za|zo",
};

/** First to fourth. */
export const ORDINALS = [
  "first|1st|erste[nms]?|[1i]\\.|premiere?|1(?:er|re|\\.?[oº°])|primer[ao]?|eerste|1(?:st)?e",
  "second|2nd|zweite[nms]?|(?:2|ii)\\.|deuxieme|seconde|2(?:e(?:me)?|nde|d[eo]|\\.?[oº°])|segund[ao]|tweede",
  "third|3rd|dritte[nms]?|(?:3|iii)\\.|troisieme|3(?:e(?:me|r)?|de|\\.?[oº°])|tercer|derde",
  "fourth|4th|vierte[nms]?|(?:4|iv)\\.|quatrieme|4(?:e(?:me)?|de|to|\\.?[oº°])|cuarto|vierde",
];

/** The parts that dates are written with. */
export const PARTS = {
  quarter: {
    en: "(?:calendar |fiscal )?(?:quarters?|qtr)",
    de: "(?:kalender)?quartal[es]?",
    fr: "trimestres?(?: civil)?",
    es: "trimestre (?:calendario|natural)",
    nl: "(?:kalender)?kwartaal",
  },
  half: {
    en: "half(?= of (?:20|calendar|this|next|the year)| 20)",
    de: "halbjahr(?:es)?|hj\\.?|jahreshalfte",
    fr: "semestre|moitie(?= de (?:20|l'annee))",
    es: "mitad(?= del? (?:20|(?:este |proximo )?ano))",
    nl: "half ?jaar|jaarhelft|helft(?= (?:van )?(?:20|(?:dit|het|volgend) jaar))",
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
    de: "(?:nachste|kommende)[nr]? monats?|folgemonats?",
    fr: "(?:le )?mois prochain",
    es: "(?:el )?(?:proximo mes|mes (?:que viene|proximo|entrante))",
    nl: "(?:volgende|komende) maand",
  },
  thisMonth: {
    en: "(?:this|the current) month|the month(?! (?:of|following|after|before))|inst\\b",
    de: "d(?:ie)?s?es monats|diese[nm] monat",
    fr: "ce mois(?:-ci)?|(?<=du )mois(?! (?:d[e']|prochain|suivant))|courant",
    es: "(?:este|presente) mes|mes (?:en curso|actual)|(?<=del )(?:presente(?! ano)|corriente)|los corrientes",
    nl: "deze maand|de maand(?! [a-z])",
  },
  /** The month of the date before. */
  thatMonth: {
    en: "(?:that|the same) month",
    de: "de[sm]selben monats?",
    fr: "meme mois",
    es: "(?:ese(?: mismo)?|dicho|mismo) mes",
    nl: "(?:die|dezelfde|diezelfde) maand",
  },
  restOfMonth: {
    en: "(?:the )?(?:rest|remainder) of (?:the|this|that) month",
    de: "(?:den )?rest des monats",
    fr: "(?:le )?reste du mois",
    es: "(?:el )?resto del? mes",
    nl: "(?:de )?rest van de maand",
  },
  last: { en: "last|final", de: "letzte[nmrs]?", fr: "dernier", es: "ultimo", nl: "laatste" },
  /** Stands before a bare number that is a day of the month. */
  byDay: {
    en: "(?:by|until|till?|before|on|for) the",
    de: "bis zum|spatestens am|(?:am|zum|bis|der|den|dem)(?= \\d\\d?\\.)",
    fr: "le|jusqu'au",
    es: "(?:antes del|el)(?: dia)?",
    nl: "(?:voor|uiterlijk) de|de(?= \\d\\d?(?:st|d)?e)",
  },
  /** Follows a day of the month, where a noun would follow a count or a rank. */
  afterDay: {
    en: "at|and|or|so|then|please|pls|latest|if|is|as|but|would|will|works|instead|to|for|by|we|i|eod|cob|noon|thanks|ok",
    de: "um|und|oder|bitte|ware|reicht|bei|vorliegen|(?:vor|nach)?mittags?|abends?",
    fr: "au (?:plus|soir|matin)|svp|et|ou|a (?:midi|\\d\\d? ?h)|avant|si|dernier delai|merci",
    es: "a (?:las|mas tardar|mediodia|primera)|por|y|o|como|antes|si|para|sin falta",
    nl: "om|en|is|graag|binnen|aub|uiterlijk|kan|mag|lukt|hebben|ontvangen",
  },
  /** Stands before a feast on which something starts or ends, or is due. */
  edge: {
    en: "to|through|thru|until|till?|including|from|on|by|between|live|(?:start|begin|end|finish|launch)(?:s|es|n?ing)?|day(?: is|:)",
    de: "bis(?: zum| einschl*\\.?)?|ab|vo[nm]|am",
    fr: "(?:jusqu'a|des|partir de)(?: la)?|(?:jusqu')?au|du|le",
    es: "(?:hasta|desde)(?: el)?|al|del|el",
    nl: "t/m|tot(?: en met)?|vanaf|van|op",
  },
  /** Follows a length that is counted from the document's own day. */
  fromOwnDay: {
    en: `(?:from|after|of|following) (?:today(?:'s date)?|now|(?:the )?(?:date (?:hereof|(?:first )?(?:written |shown )?above)|above date|(?:(?:date|receipt) of )?(?:this (?:e-?mail|mail|letter|brief|note|notice|memo|memorandum|message|request|invitation|document|rf[pqt])|(?<=date of )this)|(?:its |date of )?(?:issue|issuance|publication|posting|release|receipt|notice)(?: date)?))`,
    de: "(?:ab|nach) (?:heute|erhalt|zugang|versand|veroffentlichung|(?:dem )?datum)(?: diese[sr] (?:schreibens|anfrage|e-mail|mail))?",
    fr: "(?:a compter|a partir|apres|suivant) (?:d'aujourd'hui|(?:de )?(?:ce jour|(?:la )?(?:date de )?(?:la presente|publication|reception)))",
    es: "(?:contados )?(?:a partir de|desde|despues de|tras) (?:hoy|(?:la fecha de )?(?:la presente|esta (?:carta|solicitud)|(?:la |su )?(?:publicacion|recepcion|emision)))",
    nl: "(?:na|vanaf) (?:vandaag|heden|dagtekening|publicatie|ontvangst|verzending)(?: van deze (?:brief|mail|aanvraag))?",
  },
  /** Stands between a count and its unit. */
  whole: {
    en: "full|whole|solid|straight|clear|complete|consecutive|calendar|business|working",
    de: "(?:voll|ganz)en?",
    nl: "volle(?:dige)?|hele|aaneengesloten",
  },
  one: { en: "an?", de: "einer?", fr: "une?", es: "una?", nl: "een" },
  /** Stands before a length that is counted from the day of writing. */
  todayIn: { de: "heute in", nl: "vandaag over", es: "de hoy en" },
  nearDay: {
    en: "(?:the )?day after tomorrow|tomorrow|tmrw?|tomoz|tomorow|today|tonight|this (?:afternoon|evening)",
    de: "ubermorgen|(?<!guten )morgen|heute",
    fr: "apres-demain|demain|aujourd'hui|ce soir",
    es: "pasado manana|(?<!la )manana|hoy|esta tarde",
    nl: "overmorgen|morgen(?:ochtend|middag|avond|vroeg)|vandaag|van(?:middag|avond)",
  },
  within: {
    en: "within(?: the next)?|in(?: the next)?",
    de: "innerhalb(?: von| der nachsten)?|binnen",
    fr: "sous|d'ici(?: a)?|dans(?: les| un delai de)?",
    es: "en(?: (?:un|el) plazo(?: maximo)? de| los proximos| las proximas)?|dentro de(?: los(?: proximos)?| las(?: proximas)?)?",
    nl: "over",
  },
  days: {
    en: "days?",
    de: "(?:werk|arbeits|kalender)?tag(?:en?|ig*)",
    fr: "jours?(?: ouvr[a-z]+| calendaires| francs)?",
    es: "dias?(?: habiles| laborables| naturales| corridos| calendario)?",
    nl: "(?:werk|kalender)?dagen|daagse?",
  },
  hours: { en: "hours|hrs|h", de: "stunden", fr: "heures", es: "horas", nl: "uur" },
  weeks: {
    en: "weeks?|wks?",
    de: "wochen?|wochig*|wo\\.",
    fr: "semaines?|sem\\.",
    es: "semanas?",
    nl: "weken|weekse?|wkn",
  },
  months: {
    en: "months?|mths?|mos",
    de: "monat(?:en?|ig*)?",
    fr: "mois",
    es: "mes(?:es)?",
    nl: "maand(?:en)?|mnd",
  },
  weekEnd: {
    en: "(?:end|last (?:business |working )?day) of (?:the |this |next (?=w))?(?:week(?! commencing| beginning| starting| ending| of)|month(?! of))|(?<=before )the (?:week|month) is out|this time next week|(?:month(?:'s)?|week's)[ -]end|eo[wm]|(?<=(?:plan|proposal|something|it|back|rates|ideas) )this week|(?<!day,? (?:of )?)(?:early |sometime )?next week",
    de: "ende (?:der|dieser|(?:der )?(?:nachste|kommende)[nr]) woche|monats(?:ende|letzten)|(?:ende|letzten (?:werk|arbeits)?tag) d(?:ie)?s?es monats",
    fr: "fin de (?:la |cette )?semaine(?: prochaine)?|(?:fin|dernier jour(?: ouvr*)?) d(?:u|e ce) mois(?! d[e'])",
    es: "(?:fin(?:al|ales)?|ultimo dia(?: habil| laborable)?) del? (?:esta semana|la (?:proxima semana|semana(?: que viene| proxima)?)|(?:este |presente )?mes(?! de ))",
    nl: "(?:einde?|laatste (?:werk)?dag) (?:van de|(?:van )?(?:deze|volgende(?= w))) (?:week|maand)",
  },
  to: {
    en: "-{1,2}>?|[→>]|to|(?:up )?(?:through|thru)(?: to| until| till)?|(?:until|up to|to) and including|until|till?|up ?to|(?:and )?(?:going|continuing|running|runs?|ending|ends?|finishing) (?:on|until|through|to)",
    de: "bis(?: einschl*\\.?)?(?: zum)?",
    fr: "au|a|(?:et )?jusqu'au?",
    es: "al|(?:y )?hasta(?: el)?",
    nl: "t/m|t\\.e\\.m\\.?|tem|tm|tot(?: en met)?",
  },
} satisfies Record<string, Words>;
