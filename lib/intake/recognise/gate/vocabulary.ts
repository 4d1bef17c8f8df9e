import { cuesOf } from "../figures/cues";

/** Closed classes of words. One that no rule has accounted for is a reason to ask, whatever it is said of. */
export const GATE = cuesOf({
  /** Makes an amount a limit, or says that there is room beside it. */
  bounding: {
    en: "(?:max|maxim(?:um|al)|min|minim(?:um|al)|most|least|more|less|higher|lower|above|(?<!number |figure |as |per |see )below|beyond|under(?! (?:this|that) [a-z]{3}))(?! (?!than|if|for|is|we|i|they|that|this|it|there|available|money|budget|spend)[a-z\\d])|(?<!frequency )cap|caps|capped|ceiling|floor|limits?|limited to|exceed*|stretch*|flex*|upwards?|tops|headroom|(?:go|goes|going|come|comes|be|is|penny|anything|nothing) over",
    de: "hochst*|mindest*|wenigstens|mehr|weniger|daruber|darunter|*grenze|*deckel*|uberschr*|ubersteig*|spielraum|oben",
    fr: "plafon*|plancher|moins|davantage|depass*|au-dela|de plus",
    es: "tope|techo|suelo|mucho|poco|menos|super[ae]*|encima|debajo|ampliable*",
    nl: "hoog*|minstens|meer|minder|*grens|boven|overschr*",
  },
  /** Says that there could be more. */
  room: {
    en: "more|above|higher|upwards?|minimum|floor|least",
    de: "mehr|daruber|oben",
    fr: "davantage|au-dela",
    es: "encima|ampliable*",
    nl: "meer|hoger",
  },
  /** Says what could be, and not what is. */
  modal: {
    en: "could|might|may|maybe|perhaps",
    de: "konnten?|vielleicht",
    fr: "pourrai*",
    es: "podria*",
    nl: "zou(?:den)?|misschien",
  },
  /** Says that a figure holds. */
  holding: {
    en: "solid|firm|fixed|keep the (?:sum|budget|money)|no (?:extra|more|extension)|(?:is|are) (?:fine|good|ok|right)(?=\\W*$)",
    de: "passt|in ordnung",
    fr: "convien(?:t|nent)",
    es: "estan? bien",
    nl: "(?:is|zijn) (?:goed|prima)",
  },
  /** Takes a part of an amount, or multiplies it. */
  scaling: {
    en: "half(?![ -](?:term|page|year|hour|a mil))|halve[ds]?|thirds?(?![ -](?:party|calendar|fiscal|quarter|week))|twice|doubl*|(?<!under |\\d )each|apiece|evenly|equally|(?:per ?cent|\\d ?%)(?= (?:of|is|goes|for|more|less|off)\\b)",
    de: "halfte|drittel|doppelt*|jeweils|je|prozent",
    fr: "moitie|tiers|chacun*|chaque",
    es: "mitad|tercio|doble|cada",
    nl: "helft|dubbel*|elke?|procent",
  },
  /** Leaves a figure open, or hangs it on something. */
  hedging: {
    en: "unless|otherwise|provisional*|tentative*|placeholder|depend*|pending|tb[cd]|undecided|unconfirmed|not (?:yet|sure)|(?:wo|has|have|is)n't (?:[a-z]+ )?(?:set|decided|fixed|final)",
    de: "entweder|sonst|vorlaufig*|je nach|noch offen",
    fr: "sinon|provisoire*|a confirmer",
    es: "si no|provisional*|segun|por confirmar",
    nl: "anders|voorlopig*|afhankelijk",
  },
  /** Undoes or alters something, in a message that follows the brief. */
  undoing: {
    en: "ignore|disregard|forget|scrap*|cancel*|withdraw*|stop|drop*|remov*|pull*|on hold|paus*|only(?= ?[,.]|$)|just the|without|wrong|mistake|error|later|earlier|longer|shorter|smaller|bigger|back to|original",
    de: "ignorier*|vergess*|streich*|gestrichen|entfall*|abgesagt|nur|ohne|falsch|spater|fruher|langer|kurzer",
    fr: "oubli*|annul*|retir*|supprim*|seule*|uniquement|sans|erreur|plus (?:tard|tot)",
    es: "olvid*|anul*|quit*|elimin*|solo|sin|error|mas (?:tarde|corta|larga)",
    nl: "vergeet|geschrapt|verval*|alleen|zonder|fout*|eerder|langer|korter",
  },
  /** Those of them that could be said of a date. */
  retiming: {
    en: "later|earlier|longer|shorter|on hold|paus*|back to|scrap*|forget",
    de: "spater|fruher|langer|kurzer|vergess*",
    fr: "plus (?:tard|tot)|oubli*",
    es: "mas (?:tarde|corta|larga)|olvid*",
    nl: "eerder|langer|korter|vergeet",
  },
  /** Lets the seller off a day that follows it. */
  releasing: {
    en: "scratch|scrap|forget|ignore|disregard|never mind|no need|no rush|(?:don't|do not) worry|(?:hold|holding|keep|keeping) you to",
    de: "vergessen sie|vergiss|vergesst",
    fr: "oubliez?",
    es: "olvid(?:a|ad|en)",
    nl: "vergeet",
  },
  /** Stands before the currency that the buy is made in. */
  paidIn: {
    en: "(?:pay|paying|paid|bill|billed|invoiced?|quote|contract)(?: [a-z]+){0,2} in",
    de: "(?:zahlen|abrechnung|rechnung)(?: [a-z]+){0,2} in",
    fr: "(?:payons|paiement|factur*)(?: [a-z]+){0,2} en",
    es: "(?:pagamos|pago)(?: [a-z]+){0,2} en",
    nl: "(?:betalen|factuur)(?: [a-z]+){0,2} in",
  },
  /** Asks the buyer for a day, as a seller does. */
  proposing: {
    en: "(?:shall|should) (?:i|we)(?! say)|(?:can|could|may) (?:i|we) have (?:until|till)",
    de: "soll(?:en)? (?:ich|wir)",
    nl: "zal ik",
  },
  /** Speaks of the money. */
  budget: {
    en: "budget*|money|spend|funds|funding|figure|(?:first|original|old|new|that|the) number|amount|sum|total|pot|cash|net|gross|vat|gst|fees?|commission|currency",
    de: "*budget*|*etat|betrag|summe|geld|netto|brutto|mwst",
    fr: "enveloppe|montant|somme|ht|ttc|honoraires",
    es: "presupuesto|importe|cifra|inversion|dinero|iva",
    nl: "bedrag|btw",
  },
  /** Speaks of when the campaign runs. */
  flight: {
    en: "dates|timings?|timeline|flight|start(?:s|ing)?(?! at | (?:think|plan|work|look)[a-z]*ing)|launch*|go[ -]live|ends?|finish*|bursts?|phases?|waves?|period",
    de: "*start*|*beginn*|*zeitraum|*laufzeit|ende|enddatum|wellen?",
    fr: "debut|demarr*|fin|periode|calendrier|vagues?",
    es: "fechas|inicio|arranque|periodo|oleadas?|fases?",
    nl: "looptijd|*periode|data|eind*",
  },
  /** Speaks of when the response is due. */
  respondBy: {
    en: "deadlines?|due|extension|cut-?off|closing|(?:more|extra|less) time|sooner",
    de: "*frist|*termin|abgabe*",
    fr: "delai|date (?:limite|de (?:remise|retour))|echeance",
    es: "plazo|fecha (?:limite|de entrega)|prorroga",
    nl: "*termijn|uitstel|inleverdatum",
  },
  /** Sets what follows against what went before. */
  contrast: { en: "but", de: "aber|doch", fr: "mais", es: "pero", nl: "maar" },
  /** Stands for whatever a message does not name. */
  theRest: {
    en: "else|rest|otherwise|other|remainder",
    de: "rest|sonst|andere*|ubrige*",
    fr: "le reste",
    es: "demas|resto",
    nl: "verder|overige",
  },
  /** One of the two sides, or the sum that they are talking about. */
  party: {
    en: "we|i|let's|they|client|us|you|your|it's|it is|that's|that is|which",
    de: "wir|ich|kund(?:e|in)|uns|sie|ihnen|euch|es sind",
    fr: "nous|on a|je|annonceur|vous|c'est",
    es: "[a-z]{2,12}mos|cliente|vosotros|ustedes",
    nl: "wij|ik|klant|jullie",
  },
});
