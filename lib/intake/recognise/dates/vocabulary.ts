import { cuesOf, plain, type Words } from "../figures/cues";
import { LANGUAGES } from "../recognition";

function namesOf(
  options: Intl.DateTimeFormatOptions,
  dateOf: (index: number) => number,
  count: number,
): [string, number][] {
  return LANGUAGES.flatMap((language) => {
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
  "first|1st|erste[nms]?|1\\.|premier|1er|primer|eerste|1e",
  "second|2nd|zweite[nms]?|2\\.|deuxieme|2e(?:me)?|segundo|tweede",
  "third|3rd|dritte[nms]?|3\\.|troisieme|3e(?:me)?|tercer|derde",
  "fourth|4th|vierte[nms]?|4\\.|quatrieme|4e(?:me)?|cuarto|vierde",
];

/** The parts that dates are written with. */
export const PARTS = {
  quarter: { en: "(?:calendar |fiscal )?quarter", de: "quartals?", fr: "trimestre", nl: "kwartaal" },
  half: {
    en: "half(?= of (?:20|this|next|the year)| 20)",
    de: "halbjahr",
    fr: "semestre",
    nl: "halfjaar|helft(?= van 20)",
  },
  week: {
    en: "(?:iso |calendar )?weeks?|wks?\\.?|cw|w",
    de: "kw|kalenderwochen?",
    fr: "semaines?",
    es: "semanas?",
    nl: "weken",
  },
  season: {
    en: "spring|summer|autumn|fall|winter|easter|christmas|holidays?|back[ -]to[ -]school|black friday|asap",
    de: "fruhjahr|fruhling|sommer|herbst|ostern|weihnachten",
    fr: "printemps|l'ete|automne|hiver|rentree|noel",
    es: "primavera|verano|otono|invierno|navidad",
    nl: "voorjaar|lente|zomer|najaar|herfst|kerst",
  },
  nearDay: {
    en: "(?:the )?day after tomorrow|tomorrow|today|tonight",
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
    en: "end of (?:the |this |next )?(?:week|month)|eo[wm]|(?:early |sometime )?next week",
    de: "ende (?:der|dieser|nachster) woche|monatsende",
    fr: "fin de (?:la )?semaine|fin du mois",
    es: "fin(?:al|ales)? de (?:esta semana|mes)",
    nl: "eind (?:van de|deze|volgende) (?:week|maand)",
  },
  to: {
    en: "-{1,2}>?|→|to|through(?: to)?|thru|until|till?|up to|(?:and )?(?:running|runs?|ending|ends?|finishing) (?:on|until|through|to)",
    de: "bis(?: zum| einschl*\\.?)?",
    fr: "au|a|jusqu'au?",
    es: "al|hasta(?: el)?",
    nl: "t/m|tm|tot(?: en met)?",
  },
} satisfies Record<string, Words>;

export const DATES = cuesOf({
  weekOf: {
    en: "w/c|wc|w\\.c\\.?|w/o|weeks? (?:commencing|beginning|starting|of)",
    de: "woche (?:vom|ab)",
    fr: "semaine du",
    es: "semana del",
    nl: "week van",
  },
  startOf: { en: "(?:the )?(?:start|beginning|first|top) of" },
  endOf: {
    en: "(?:the )?(?:end|last day)(?: of)?",
    de: "ende",
    fr: "(?:la )?fin",
    es: "fin(?:al|ales)? de",
    nl: "eind",
  },
  roughly: {
    en: "early|mid|late|middle of|(?:week|half|weeks) (?:of|in)|sometime in|around",
    de: "anfang|mitte",
    fr: "debut|mi",
    es: "(?:principios|mediados|comienzos) de|quincena de",
    nl: "begin|medio|half",
  },
  fiscal: {
    en: "fiscal|financial year|fy ?\\d{0,4}|broadcast (?:calendar|quarter|month)",
    de: "geschaftsjahr*",
    fr: "exercice",
    es: "ejercicio",
    nl: "boekjaar",
  },
  next: { en: "next", de: "nachste[nr]?", fr: "prochaine?", es: "proxim[oa]|que viene", nl: "volgende" },
  nextWeek: {
    en: "(?:of )?next week",
    de: "(?:nachste|kommende)r? woche",
    fr: "(?:de la )?semaine prochaine",
    es: "de la (?:proxima semana|semana que viene)",
    nl: "volgende week",
  },
  thisYear: {
    en: "(?:of )?this year",
    de: "diese[sn] jahr*",
    fr: "(?:de )?cette annee",
    es: "(?:de )?este ano",
    nl: "(?:van )?dit jaar",
  },
  nextYear: {
    en: "(?:of )?next year",
    de: "nachste[sn] jahr*",
    fr: "(?:de )?l'an(?:nee)? prochaine?",
    es: "del (?:proximo ano|ano que viene)",
    nl: "(?:van )?volgend jaar",
  },
  workingDays: { en: "business|working", de: "werk*|arbeits*", fr: "ouvr*", es: "habiles|laborables" },
  /** Stands just before a month's name that could be an ordinary word. */
  during: {
    en: "in|of|for|during|throughout|through|from|to|until|and|across|over|early|mid|late|end|all|this|next|-|/",
  },

  flight: {
    en: `flight*|campaign|in[ -]market|live|run|runs|running|on[ -]air|air|airing|airtime|advertis(?:e|ing)|activity|activation|burst|wave|sponsorship|takeover
      in[ -]?charge|media (?:period|dates|window)|(?:contract|booking|display|posting|insertion) (?:term|period|dates)|period of performance`,
    de: "*laufzeit|*zeitraum|kampagne*|*kampagne|schaltung*|laufen|lauft|ausstrahlung|belegung|(?:be)?werben",
    fr: "campagne|diffus*|vague|en ligne|a l'antenne|dispositif|communiquer",
    es: "campana|vigencia|emision|difusion|oleada|al aire|en el aire|pauta",
    nl: "*looptijd|campagne*|*campagne|loopt|lopen|inzet*|adverteren|uitzend*",
  },
  /** Means the flight as a label, and only hints at it in a sentence. */
  period: {
    en: "timings?|dates|period|when|duration|timeframe|time frame|window|term|schedule|timeline|phase|months?|quarter|weeks",
    de: "zeitpunkt|wann|dauer|termine|phase",
    fr: "periodes?|calendrier|quand|duree",
    es: "periodo|fechas|duracion|cuando|calendario|fase",
    nl: "*periode|wanneer|planning",
  },
  media: {
    en: "ads?|adverts?|spots?|media|budget|spend|proposals?|plan|push|promo*|buy|avails?|availability|inventory|book*|sponsor*|rfp|brief|display|video|audio|radio|podcasts?|tv|ctv|d?ooh|social|print|posters?|screens?|newsletters?|banners?|looking at|thinking|whole of|all of|euros?|dollars|pounds|[$€£]",
    de: "werbung|anzeigen|angebot",
    fr: "publicite|affichage",
    es: "anuncios|publicidad|presupuesto",
    nl: "advertenties|reclame",
  },
  phase: {
    en: "bursts?|waves?|phases?|flights|flight (?:\\d|one|two|[ab])|teaser|sustain|again",
    de: "wellen?|phasen",
    fr: "vagues?|temps \\d",
    es: "oleadas?|fases?",
    nl: "golf",
  },
  start: {
    en: "start*|begin*|commenc*|launch*|kick(?:s|ing)?[ -]?off|go(?:es|ing)?[ -]live|live|on[ -]air|in[ -]market|from|first (?:day|air*|insertion|spot|appear*|run)|break(?:s|ing)? (?:on|from)|in[ -]?charge",
    de: "*start|*beginn*|ab|vo[nm]",
    fr: "debut*|demarr*|lancement|a partir d[eu]|des le|a compter du|mise en ligne",
    es: "inicio|inicia*|comienz*|empie[zc]*|empez*|arran[cq]*|lanzamiento|desde|a partir del?",
    nl: "vanaf|ingang*|livegang|aanvang",
  },
  end: {
    en: "(?<!week)end(?:s|ing|ed)?(?! of (?:the )?(?:day|play|business))|finish*|wrap*|conclud*|cease*|until|till?|through|thru|(?<!(?:kick|sign|one)(?:s|ing|ed)?[ -])off|stop*|last (?:day|air*|insertion|spot)|comes? down|out of market",
    de: "ende[nt]?|kampagnenende|laufzeitende|enddatum",
    fr: "fin|termin(?:e|era|ant)|jusqu'au?|s'achev*",
    es: "cierre(?! de (?:ofertas|propuestas))|finaliza*|termina*|hasta",
    nl: "eind*|t/m|tot en met",
  },
  to: { en: "to", de: "bis", fr: "au", es: "al", nl: "tot" },
  /** What the seller sends back. */
  response: {
    en: `proposals?|answer|respon(?:ses?|d)|repl(?:y|ies)|submissions?|submit*|quot(?:es?|ations?)|bids?|tenders?|offers|rf[pqi]s?|plans?|recommendations?|recos?|pitch(?:es)?|ideas|options|rates|pricing|costs|costings?
      numbers|avails|availability|something|anything|thoughts|revert|(?:get|come|hear) back|back (?:to|with) (?:me|us)|hear from you|(?:it|this|them) back|return|packages?|decks?|grid|template|estimates?`,
    de: "angebot*|offerte*|*abgabe*|ruckmeldung*|antwort|vorschlag*|einreich*",
    fr: "propositions?|reponses?|offres?|recommandations?|retours?|devis|remise|repondre",
    es: "propuestas?|ofertas?|respuestas?|cotizacion*|responder",
    nl: "*voorstel*|offertes?|reacties?|reageren|inschrijving*|indien*|inlever*",
  },
  send: {
    en: "(?:can|could|would|will) you|(?:re)?send|sent to|get (?:me|us|it|this)|need(?:ed)?|let (?:me|us) (?:know|have)|share|email|receive[d]?|deliver|upload|have it|with (?:me|us)",
    de: "konn(?:t?en sie|t ihr|st du)|senden|schicken|erwarten|benotigen|brauchen|bitten?",
    fr: "pou(?:vez|rriez)-vous|peux-tu|revenir vers|envoy*|adresser|parvenir|transmettre|attendons|merci de",
    es: "pod(?:eis|riais|rian?)|puede[ns]?|envi*|remit*|necesit*|recibir|mandar*",
    nl: "kun(?:nen jullie| je|t u)|lukt het|stu(?:ur|ren)|ontvangen|graag|aanleveren",
  },
  due: {
    en: "due|deadlines?|clos(?:es?|ing)|cut-?off|you(?:'ve|(?: [a-z]+)? have)(?: got| now)? (?:until|till?)|eo[dpb]|co[bp]|(?:close|end) of (?:the )?(?:play|business|day)|no later than|not later than|latest",
    de: "*frist|spatestens|*schluss|stichtag|abgabe*",
    fr: "date (?:limite|butoir|de (?:remise|retour|reponse))|au plus tard|echeance|delai|cloture",
    es: "fecha (?:limite|tope|maxima|de entrega)|plazo|a mas tardar|como (?:muy )?tarde",
    nl: "uiterlijk|uiterste|sluiting*|*termijn",
  },
  by: {
    en: "by|before|until|till|within|reach (?:us|me)|expected|(?:back|in|received|submitted) (?:on|for)|first thing|eo[dpw]|cob|noon",
    de: "bis|vor|innerhalb|binnen",
    fr: "avant|attendue?s?|souhaitee?s?|d'ici|pour le|jusqu'au|sous",
    es: "antes del?|hasta|para el",
    nl: "voor|tot",
  },
  /** Something else that has a date. */
  other: {
    en: `questions?|q ?& ?a|queries|clarifications?|[ei]nquiries|answers|(?:respons|repli)es to (?:[a-z]+ )?(?:questions|queries)|intent*|interest|nda|acknowledg*|rsvp|confirm (?:receipt|participation|whether|if)
      creatives?|assets?|artwork|copy|materials?|tags|scripts?|specs|shoot|production|decisions?|awards?|feedback|approvals?|sign[ -]?off|contracts? (?:sign*|exec*|award*)|ios?|insertion orders?|booking (?:deadline|confirm*)|bookings? (?:by|due)
      meetings?|meets?|call|calls|briefing|webinar|conference|lunch|workshop|invoic*|payments?|billing|report*|pca|results|review|wrap[ -](?:up|report)|post[ -]campaign|protest|cancel*
      events?|festival|exhibition|(?:the|our) season|concerts?|tournament|expo|(?:trade|book|county|state|careers?) (?:fair|show)|open days?|takes? place|held|opens|opening|on[ -]sale|sale (?:runs|starts|ends|is|period|dates|weekend|week)|in[ -]stores?|shelves|premiere*|(?:product|store|retail|app) launch*|release[ds]?|embargo*|anniversary
      out of (?:the )?office|ooo|i'm (?:out|off|away)|away|on (?:leave|holiday|vacation)|closed|black-?out|dark|hiatus|paus*|avoid|except|issued?|dated|sent(?! to)|written|prepared|published|expir*|valid*|entries|fiscal year|financial year`,
    de: "*fragen|werbemittel*|druckunterlagen*|*anlieferung|entscheidung*|zuschlag|vergabe|messe|veranstaltung*|eroffnung|rechnung*|urlaub|bindefrist|verkaufsstart|marktstart|stand",
    fr: "elements|creations?|visuels|attribution|salon|evenement|ouverture|factur*|bilan|conges|absente?|reunion",
    es: "preguntas|dudas|consultas|aclaraciones|creatividad*|material(?:es)?|piezas|adjudicacion|evento|feria|apertura|inauguracion|vacaciones|informe",
    nl: "vragen|nota van|materia*|uitingen|gunning|besluit*|beslissing|evenement|beurs|vakantie|factu*|rapportage",
  },
  /** What is done with proposals once they are in. */
  afterwards: {
    en: "evaluat*|reviewed|reviews?|notif*|announc*|decid*|decisions?|select*|shortlist*|present(?:ations?|ed)|interviews?|awarded|opened|valid*|firm|issued?|released?|distributed|sent out|we(?:'ll| will) (?:get|come|respond|reply|let|confirm|send)",
    de: "*prasentation*|entscheiden|gultig|versand",
    fr: "soutenances?|choix|valables?",
    es: "decision|resolucion|defensa",
    nl: "presentatie*|beoordeling|geldig",
  },
  /** A change that names no new date. */
  shifted: {
    en: "(?:push|mov|slip|shift|delay|extend|postpon|brought|pull)*(?: [a-z']+){0,5} (?:a|one|two|three|four|\\d{1,2}) (?:days?|weeks?|months?|fortnight)|postponed|on hold|(?:extra|another|more) (?:week|days?|fortnight)",
    de: "verschoben|verschiebt",
    fr: "reportee?|decalee?",
    es: "aplazad[oa]|retrasa*",
    nl: "uitgesteld|verschoven",
  },
});
