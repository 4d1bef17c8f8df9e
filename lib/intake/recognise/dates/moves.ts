import { anyOf, cuesOf } from "../figures/cues";

const GOES_ON = {
  en: "(?:carry|run|stay|take it) on(?= (?:to|through|until|till))|(?:keep|leave) (?:it |them )?(?:going|running|on|up)(?= (?:to|through|until|till))",
  de: "weiterlaufen",
  nl: "doorlopen",
};

/** The words that move, lengthen or withdraw a date. */
export const MOVES = cuesOf({
  /** Names an end of the flight, in a message that follows the brief. */
  edge: {
    en: "(?:the|our) (?:start|finish|end(?! of))|(?:start|end|live) date|go-live|(?:everything|it|we|campaign|flight|ads) (?:[a-z']+ ){0,2}(?:start|begin|finish|end(?! of)|stop)s?",
    de: "(?:kampagnen|der |den )start|kampagnenende",
    fr: "le (?:demarrage|debut)",
    es: "el (?:inicio|arranque)",
    nl: "de start|(?:start|eind)datum",
  },
  /** A stretch of time that has no dates. */
  stretch: {
    en: "the (?!next|last|same)[a-z]+ (?:week|fortnight)|the last (?:week|fortnight)(?! of)|after the weekend",
    de: "die (?:erste|letzte) woche|nach dem wochenende",
    fr: "la (?:premiere|derniere) semaine|apres le week-?end",
    es: "la (?:primera|ultima) semana",
    nl: "de (?:eerste|laatste) week|na het weekend",
  },
  /** Stands just before the length by which something moves. */
  byLength: { en: "by|back|forward|another", de: "um", fr: "de|d'", nl: "met" },
  /** Takes a date back without giving another. */
  withdrawn: {
    en: "scrap*|shelved|forget|hold (?:fire|off)|on (?:ice|hold)|stand down|new (?:dates?|timings?)|rethink*",
    de: "vergessen sie|vergiss|gestoppt|auf eis|neue[nr]? termine?",
    fr: "oubli*|suspendue?s?|nouvelles? dates?",
    es: "olvid*|en pausa|nuevas? fechas?",
    nl: "vergeet|nieuwe (?:data|datum)",
  },
  /** Stands just before a day that is put in the place of the one just named. */
  counter: {
    en: "(?:needs?|ha(?:s|ve)|got) to be|must be|make (?:it|that)(?: the)?|let's say|shall we say|(?:can|could) we (?:say|do)|^no,",
    de: "lieber|besser|sagen wir",
    fr: "plutot|disons",
    es: "mejor|tiene que ser",
    nl: "liever|maak er",
  },
  longer: { en: "longer|shorter", de: "langer|kurzer", fr: "plus longtemps", nl: "korter" },
  added: {
    en: "add|also|too|as well|second|another|additional",
    de: "zusatzlich*|auch",
    fr: "ajout*|aussi|egalement",
    es: "anad*|tambien",
    nl: "ook|extra",
  },
  accordingly: {
    en: "follows?|accordingly|with it|too",
    de: "entsprechend",
    fr: "en consequence",
    es: "tambien",
    nl: "mee",
  },
  extended: {
    en: `exten*|${anyOf(GOES_ON)}`,
    de: "verlanger*",
    fr: "prolong*",
    es: "ampli*|alarg*",
    nl: "verleng*",
  },
  /** Lengthens the flight, and could not be said of a deadline. */
  goesOn: GOES_ON,
  /** Turns down the day that was just named. */
  refusal: {
    en: "too late|no(?=[,.!]|$)|nope",
    de: "zu spat|nein",
    fr: "trop tard|non(?=[,.!]|$)",
    es: "demasiado tarde",
    nl: "te laat|nee",
  },
  /** Stands a few words before a date that has moved. */
  moved: {
    en: "(?:mov|push|shift|chang|extend|slip|slid|postpon|delay)*(?: [a-z']+){0,4}",
    de: "(?:verschob|verschieb|verlanger)*(?: [a-z']+){0,4}",
    fr: "(?:report|decal|repouss)*(?: [a-z']+){0,4}",
    es: "(?:aplaza|retrasa|adelanta)*(?: [a-z']+){0,4}",
    nl: "(?:verplaats|verschov|verschuif|vervroeg)*(?: [a-z']+){0,4}",
  },
  oneDay: {
    en: "*start*|launch*|live date|end",
    de: "*beginn*",
    fr: "debut|demarrage|lancement",
    es: "inicio|arranque|comienzo",
  },
  /** Changes a flight by a length or a month, with no new day. */
  reshaped: {
    en: "add|drop|lose|cut|shorten*|extend*|now|just do|only do",
    de: "verlanger*|verkurz*|streich*",
    fr: "prolong*|raccourci*",
    es: "ampli*|acort*",
    nl: "verleng*|inkort*",
  },
});
