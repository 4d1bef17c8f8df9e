import { cuesOf } from "../figures/cues";

/** Small words that tip the reading of a date, once its subject is known. */
export const HINTS = cuesOf({
  campaign: { en: "campaign", de: "*kampagne", fr: "campagne", es: "campana" },
  advertising: {
    en: "campaigns?|flight*|advertis*|ads|media|live|air*|market",
    de: "*kampagne*|werbung|anzeigen",
    fr: "campagne*|annonces|publicites?",
    es: "campanas?|anuncios|publicidad",
    nl: "advertenties|reclame",
  },
  /** Ends whatever the date before it began. */
  closing: {
    en: "clos(?:es?|ing)|last(?: one)?|down|out|expir*|complet*|done|over|(?:quiet|silent|dark)(?: after)?",
    de: "schluss(?: [a-z]+)?|horen|aufhoren",
    fr: "clotur*|derniere?|fini*|conclu*",
    es: "conclu*|cierr*|cerra*|ultim[oa]",
    nl: "sluit*|laatste|klaar|uit|eraf",
  },
  therefore: { en: "so|i\\.e\\.|that is", de: "also", fr: "soit|donc", es: "es decir", nl: "dus" },
  firstBurst: {
    en: "(?:burst|wave|phase|flight) (?:one|1(?![\\d-]))|first (?:burst|wave|phase|flight)",
    de: "erste (?:welle|phase)",
    fr: "premiere (?:vague|phase)",
    es: "primera (?:oleada|fase)",
    nl: "eerste (?:golf|fase)",
  },
  /** Stands just before a month that is wanted from its first day to its last. */
  whole: {
    en: "all(?: of)?|whole of",
    de: "(?:ganzen?|gesamten?)",
    fr: "tout(?: le mois d[e'])?",
    es: "todo(?: el mes de)?",
    nl: "hee?le?(?: maand)?",
  },
  /** Opens what the writer could do, which may be the seller's own offer. */
  offering: { en: "(?:i|we) (?:could|can|might|should be able to) (?:have|get|send|do|turn)" },
  /** Stands just before a date that only names something, as in "our 3 March meeting". */
  owner: { en: "our|their|his|her|my" },
  conversation: {
    en: "call|meeting|briefing|notes",
    de: "*gesprach|telefonat",
    fr: "reunion|appel",
    es: "llamada",
    nl: "*gesprek",
  },
  wanted: {
    en: "(?:expect|want|need)s? it(?: back| on| by| this| next| (?:on|in) (?:my|our) (?:desk|inbox|hands)){0,3}",
  },
  /** Tells the seller's share of a campaign from the whole. */
  yours: {
    en: "this (?:brief|request|rfp) (?:only )?(?:covers|is (?:only |just )?for)|your (?:part|share|portion|slot|bit|window|leg|flight|dates)|(?:need|want) you|with you",
    de: "(?:ihr|euer) (?:teil|anteil)|bei (?:ihnen|euch)",
    fr: "votre (?:partie|part)|chez vous",
    es: "(?:su|vuestra) parte|con (?:vosotros|ustedes)",
    nl: "(?:jullie|uw) deel|bij jullie",
  },
  wider: { en: "as a whole|overall|wider|broader|global", de: "gesamtkampagne", fr: "globale", nl: "totale" },
  optional: {
    en: "if|(?<!\\d |\\d(?:st|nd|rd|th) |of |in )may(?! \\d)|might|option|possib*",
    de: "option*|eventuell|ggf|falls",
    fr: "option|eventuel*",
    es: "opcion|posib*",
    nl: "optie|eventue*|mogelijk*",
  },
  /** A later burst that is not settled. */
  perhapsMore: {
    en: "(?:possib*|may|might|potential*)(?: [a-z]+){0,3} (?:second|further|another|later) (?:burst|flight|phase|wave)",
  },
  /** Stands before a window, of which the flight takes only some part. */
  somewhere: {
    en: "any (?:[a-z\\d]+ )(?:weeks?|days|fortnight)|at some (?:point|stage|time)|some ?time",
    de: "irgendwann",
    es: "en algun momento",
    nl: "ergens",
  },
  exclusive: {
    en: "exclusive(?= ?[).]|$)|not inclu(?:ded|sive)",
    de: "exklusive?(?= ?[).]|$)",
    fr: "exclu",
    es: "excluido",
  },
  /** Says that a single day is all of the flight. */
  alone: { en: "only", fr: "uniquement", nl: "alleen" },
  /** Names a stretch within the flight. */
  weighted: {
    en: "heav(?:y|ier)[ -]up|(?:up)?weight*|skew*|peak*",
    de: "schwerpunkt*",
    fr: "renfor*|temps fort",
    es: "refuerzo|reforz*",
    nl: "zwaartepunt|piek*",
  },
  /** Says that the seller is given time. */
  allowed: {
    en: "you (?:can )?(?:have|get)|giv(?:e|ing) you",
    de: "sie (?:haben|bekommen)|ihr (?:habt|bekommt)",
    fr: "accord(?:e|ons)|laiss(?:e|ons)|vous avez",
    es: "teneis|tienen|damos",
    nl: "krijg(?:t|en)|jullie hebben",
  },
  /** Means the deadline as the whole of a label. */
  handIn: {
    en: "(?:wanted|needed|required|expected)(?: by)?|turnaround|hand[ -]in|lodge?ment",
    de: "benotigt bis",
    fr: "rendu|a rendre",
    es: "entrega",
    nl: "retour",
  },
  /** Stands just before the last day on which a proposal is not refused. */
  after: { en: "after", de: "nach dem", fr: "apres le", es: "despues del", nl: "na" },
  when: { en: "when", de: "wann", fr: "quand", es: "cuando", nl: "wanneer" },
  /** Stands just before a day that is the subject of a proposal, or the date of an old one. */
  about: { en: "for|of|from", de: "fur|vom", fr: "pour|du", es: "para|del", nl: "van" },
  /** Says nothing against a day being the deadline of the proposal beside it. */
  filler: {
    en: "and|for|in|on|at|back|your|our|the|an?|to (?:us|me)|is|are|we|i|must|have|wants?|please|pls|follows?|date|day|written|costed|final|full|first|initial|media|partner|vendor|this|next",
    de: "und|ihre?|eure?|das|die|am|an uns",
    fr: "et|vos|votre|le|la|les|des",
    es: "y|su|vuestra|el|de|las?",
    nl: "en|jullie|uw|je|op|binnen",
  },
  /** Follows a date with the other end, as in "on 1 March, off 31 March". */
  off: { en: "(?:and )?(?:off|down|out)(?: on)?(?= $)" },
  /** Stands before something that happens after the deadline. */
  ahead: { en: "before|ahead of|in time for", de: "vor|bevor", fr: "avant", es: "antes de" },
  live: { en: "live|air|market" },
  launch: { en: "launch*", fr: "lance*", es: "lanza*" },
  until: { en: "until|till?|through", es: "hasta el" },
  /** Stands just before the quarter or half that is wanted. */
  throughout: {
    en: "(?:for|throughout|during|whole|entire)(?: [a-z]+){0,2}",
    de: "(?:fur|gesamten?|ganzen?)(?: [a-z]+){0,2}",
    fr: "(?:pour|tout)(?: [a-z]+){0,2}",
    es: "(?:para|todo)(?: [a-z]+){0,2}",
    nl: "(?:voor|hee?le?)(?: [a-z]+){0,2}",
  },
  /** Stands just before a date that is only counted from. */
  countedFrom: {
    en: "(?:days?|weeks?|months?|hours|fortnight|[a-z]{3,6}day) (?:before|after|prior to|ahead of|following|leading up to|running up to)(?: [a-z]+){0,3}|(?:first|second|third|fourth|last|final)(?= $)|(?:run|lead)-up to|(?:before|ahead of|after) the week(?:end)? (?:of|commencing)|by the weekend of",
    de: "(?:tage?|wochen?|monate?) (?:vor|nach)(?: [a-z]+){0,3}|(?:ersten|letzten|ubernachsten)(?= $)|(?:vor|nach) (?:dem wochenende|der woche) (?:vom|des)",
    fr: "(?:jours?|semaines?|mois) (?:avant|apres|precedant)(?: [a-z]+){0,3}|veille du|(?:avant|apres) (?:le week-?end|la semaine) du",
    es: "(?:dias?|semanas?|mes(?:es)?) (?:antes|despues|previ[oa]s)(?: [a-z]+){0,3}|(?:antes|despues) (?:del fin de|de la) semana del",
    nl: "(?:dag(?:en)?|week|weken|maand(?:en)?) (?:voor|na)(?: [a-z]+){0,3}|(?:voor|na) (?:het weekend|de week) van",
  },
  /** Follows a weekday that is not simply the next of its name. */
  farther: {
    en: "after|before|following|fortnight|(?:the )?week (?:after|following)|not this|of (?!next|this)|in (?!the (?:morn|aftern))",
    de: "nach|in (?:einer|zwei|drei|acht|vierzehn|\\d+)",
    fr: "en (?:huit|quinze)|suivant",
    es: "en (?:ocho|quince|una)",
    nl: "over",
  },
  /** Names a period that is the flight only if no other is given. */
  indirect: {
    en: "competition|contest|sweepstakes|contract|agreement|framework|performance|travel|promotion(?:al)?|offer|sales?|booking (?:window|period)|stays?|departures?|departing|bookings|enrol*|trading|season|project|services|delivery",
    de: "vertrag*|aktion*|reise*|verkaufs*|buchungsfenster",
    fr: "contrat|marche|promotion|offre|vente",
    es: "contrato|promocion|venta",
    nl: "actie|overeenkomst|contract*",
  },
  contract: {
    en: "contract|agreement|framework",
    de: "vertrag*|rahmenvertrag*",
    fr: "contrat|accord-cadre",
    es: "contrato",
    nl: "*overeenkomst",
  },
  /** A response may be sent in this stretch, so its end is the deadline. */
  accepting: {
    en: "accepted|window|period|open",
    de: "*frist",
    fr: "depot",
    es: "plazo",
    nl: "*termijn",
  },
  /** Said of campaigns and of much else. */
  verb: {
    en: "runs?|starts|start(?= on)|(?<=s )start|ends|(?<=s )end|finishes|debuts|go(?:es)? up|begins?|commences?|go(?:es)? live|(?:is|are) due",
    de: "lauft|laufen|startet|beginnt|endet",
    fr: "commence|debute|demarre",
    es: "empieza|comienza",
    nl: "loopt|lopen|begint",
  },
  auxiliary: {
    en: "and|but|then|just|new|revised|the|will|would|should|must|needs?|can|could|also|now|only|still|all|both|our|which",
    de: "und|aber|die|der|das|wird|werden|jetzt|nun",
    nl: "het|maar",
  },
  /** Says that the campaign, or those who book it, is what starts. */
  ours: {
    en: "we|i|let's|it|they|th(?:is|at|ese)|ours|everything|one|work|effort|test|programme|program|pilot|lot|channels?|launch|comm(?:unication)?s?|initiative|publicity|marketing|package|target|slot|partnership|appeal|drive|client|like|want*|hop*|look*|plan*|aim*|ideal*|on|with",
    de: "wir|es|sie|alles|soll*|los",
    fr: "nous|on",
    es: "[a-z]+mos",
    nl: "wij|alles",
  },
  /** Stands just before the dates of something else: "the race is on". */
  predicate: {
    en: "(?<!(?:it|that|this|there|we|they|plan|idea|want|need|target|slot|dates|timing|thinking) )(?:is|are)(?: on| from| between)?",
    de: "findet(?: vom)?",
    fr: "a lieu(?: du)?",
    es: "se celebra(?: del)?",
  },
  /** Follows a month or a quarter of which only a part is meant. */
  partly: {
    en: "(?:excl*|except|but not|not|minus)(?= $)|(?:the )?(?:first|second|last|final) (?:[a-z\\d]+ )?(?:weeks?|half|fortnight|days)",
  },
  /** Says that a stretch is not for this seller. */
  elsewhere: {
    en: "already booked|(?:booked|bought|placed) elsewhere|not in scope|out of scope|not (?:part of )?this brief|(?:briefed|tendered|bought|booked) (?:separately|later)|competitor*|(?:with|by|through) (?:another|a different) [a-z]+|current campaign|(?:existing|current) (?:booking|deal|order|io)",
    de: "bereits gebucht",
    fr: "deja reserve*",
    es: "ya contratad*",
    nl: "al geboekt",
  },
  /** Says that the writer is not at work. */
  absent: {
    en: "(?:i(?:'m| am|'ll be| will be)|we(?:'re| are)) (?:away|off|out|busy|gone|travell?ing|unavailable|not (?:here|around|in|back)|on (?:leave|holiday|vacation))|offices? (?:is |are |will be )?(?:shut|clos)*",
    de: "(?:bin ich|ich bin|sind wir|wir sind) (?:[a-z]+ )?(?:weg|unterwegs|verreist|auser haus|nicht (?:da|im buro|erreichbar)|im urlaub|in elternzeit)|abwesend|betriebsferien",
    fr: "je pars|(?:suis|serai|sommes|serons) (?:absent*|en (?:conges?|vacances|deplacement))|ne (?:suis|serai) (?:pas|plus) la",
    es: "(?:estoy|estare|estamos|estaremos) (?:fuera|ausentes?|de (?:viaje|baja|vacaciones))|me voy|no estare",
    nl: "(?:ben ik|ik ben|zijn wij?|zijn we|we zijn|wij zijn) (?:[a-z]+ )?(?:weg|vrij|er niet|niet bereikbaar|op (?:reis|vakantie)|met (?:verlof|vakantie))|afwezig",
  },
  alternative: { en: "options?|scenarios?|alternativ*" },
  /** Labels a flight's length. */
  length: {
    en: "duration|length|how long|flight*|period*",
    de: "*dauer|*laufzeit",
    fr: "duree",
    es: "duracion",
    nl: "*looptijd|*duur",
  },
  /** Stands just before it. */
  lasts: {
    en: "\\+|(?:for|over|still|last(?:s|ing)|(?<=and |to |will |would |should )last|runs?|running|(?:run|keep|leave|let) (?:it|them|us)(?: go(?:ing)?| run(?:ning)?| up| on)?)(?: an?| the| about| exactly| just)?(?: (?:period|total) of)?",
    de: "fur|uber|endet nach|dauert|weiterhin|lauft(?: genau)?",
    fr: "pendant|durant|pour|sur|dure(?:ra|rait)?|duree de",
    es: "durante|por|dura(?:ra|ria|ndo)?|duracion de",
    nl: "gedurende|voor|(?:duurt|loopt)(?: precies)?",
  },
  /** Follows a length that is a distance from some day, as in "two weeks before". */
  offset: {
    en: "(?:' )?(?:before|prior|after|ahead|notice|later|ago|earlier|of(?! (?!free|the |our )[a-z -]{2,20} (?:from|starting))(?! (?:[a-z]+ )?(?:ads|advertising|radio|tv|activity|media|air*|spots|posters|audio|video|display))|in advance|cancel*|lead)",
    de: "vor(?:her)?",
    fr: "avant",
    es: "antes",
  },
});
