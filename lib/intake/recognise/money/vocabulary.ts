import { cuesOf, type Words } from "../figures/cues";

/** By power of ten. "Mil" is a thousand in Spanish and a million in English, so the scanner settles it. */
export const SCALES: Record<number, Words> = {
  3: { en: "k|thousand|grand", de: "tsd\\.?|tausend|t(?=€|eur|chf)", fr: "mille", nl: "duizend" },
  5: { en: "lakhs?|lacs?|l" },
  6: { en: "millions?|mill|mm|mn|m", de: "millionen|mio\\.?", es: "millon(?:es)?", nl: "miljoen|mln\\.?" },
  7: { en: "crores?|cr" },
  9: { en: "billion|bn|b", de: "milliarden?|mrd\\.?", fr: "milliards?|mds?", nl: "miljard" },
};

export const CURRENCY_NAMES: Words = {
  en: `(?:(?:u\\.?s\\.?|canadian|australian|aussie|new zealand|nz|singapore|hong kong|mexican|swiss|indian|swedish|danish|norwegian|british|japanese)[ -])?(?:dollars?|pounds?(?: sterling)?|sterling|euros?|francs?|rupees?|yen|yuan|kronor|kroner|zloty|reais|pesos)(?: (?:canadiens|americains|suisses|mexicanos|colombianos|argentinos|chilenos))?
    kr\\.?|zł`,
  de: "(?:schweizer )?franken|britische pfund|(?:kanadische|australische) dollar",
  fr: "livres sterling",
  nl: "britse pond|zwitserse frank",
  es: "libras esterlinas|francos suizos|dolares(?: (?:estadounidenses|americanos|canadienses))?",
};

const TAXES_AND_FEES =
  "vat|gst|hst|tax(?:es)?|fees?|commission|mwst|ust|mehrwertsteuer|umsatzsteuer|agentur*|provision|tva|honoraires|frais|iva|impuestos|comision|honorarios|btw|bureau*";

export const MONEY = cuesOf({
  budget: {
    en: `budget*|spend|spending|invest|investment|investing|outlay|funding|funds|allocat*|earmarked|(?:maximum|total|available) amount|amount (?:available|payable)|available for (?:media|advertising|this)|(?:set|put) aside|ring-?fenced|expenditure|commit|commitment
      to (?:play|work) with|working media|net media|media (?:value|dollars|money|cost)|(?:contract|buy|deal|order) (?:value|size|amount|ceiling)
      (?:estimated|maximum|total) value|not[ -](?:to[ -])?exceed|nte|compensation|pot|ceiling|envelope|how much|money|signed off|approved`,
    de: "*budget*|[a-z]{4,12}etat|etat(?= von| betragt|:|$)|*volumen|investition*|investieren|invest|spendings?|kostenrahmen|auftragswert|zur verfugung|eingeplant|vorgesehen|veranschlagt|einsetzen|ausgeben|freigegeben|mediamittel",
    fr: "enveloppe|investi(?:r|ssement*)|dispos(?:ons|e)|montant (?:maxim*|total|alloue|net|estime|du marche)|allou*|consacr*",
    es: "presupuest*|inversion|invertir|dispone(?:mos)?|contamos con|importe (?:maximo|total|neto)|partida|destina*|valor estimado",
    nl: "*investering|investeren|besteden|besteding*|beschikbaar|uitgetrokken|gereserveerd|opdrachtwaarde",
  },
  /** Stands just before an amount that may be the budget. */
  hintBefore: {
    en: `have|has|got|'ve|there's|there is|(?:can|could) (?:do|go to|offer|put in|afford|manage|stretch to)|looking at|thinking|working with
      (?:plan|build|work|price|quote)(?: it| this)? (?:to|at|for|against|on|around)|(?:proposals?|plans?|packages?|options?) (?:at|for)|get for|do (?:for|with)|put|amount|total`,
    de: "haben|hat|planen mit|rechnen mit|betrag|summe",
    fr: "avons|prevoyons|montant",
    es: "tenemos|tiene|importe|monto",
    nl: "hebben|heeft|bedrag",
  },
  hintAfter: {
    en: "for (?:you|this|it|the (?:campaign|lot|whole|flight))|(?:for|on|across|into|behind) (?:[a-z-]+ ){0,3}(?:campaign|ads|advertising|sponsorship|media|slots?|spots|test|burst|takeover)|either way|all[ -]in|net|(?:in )?total|available|to (?:put|place|use)|campaign|buy|test|max|tops|ex\\.? (?:vat|gst)|(?:plus|\\+) ?(?:vat|gst)",
    de: "netto|insgesamt",
    fr: "ht|htva|au total",
    es: "netos?|en total",
    nl: "in totaal|excl",
  },
  filler: {
    en: "about|around|roughly|approx*\\.?|circa|c\\.|ca\\.|~|some|just|only|a|an|maybe|like|up to|at least|between|somewhere|now",
    de: "rund|etwa|bis zu",
    fr: "environ",
    es: "unos|hasta",
    nl: "ongeveer|zo'n|maximaal",
  },
  /** Money of another kind. */
  other: {
    en: `e?cp[a-z]{1,2}|cost[ -]per|rates?|price[sd]?|pricing|retails?|rrp|msrp|costs?|fees?|commission|retainer|prizes?|giveaway|giv(?:e|ing) away|win|winners?|vouchers?|gift cards?
      revenues?|turnover|sales|profit|raised|valuation|worth|valued?|income|hhi|earn*|salary|insurance|liability|indemnity|cover (?:of|for)|coverage of|charity|bond|deposit|penalt*|damages
      loans?|rebate|discount|savings?|save|off|bursar*|scholarships?|donat*|fundrais*|tickets?|basket|aov|subcontract*|invoices?|owe|assets|net worth|series [a-e]|market size
      kpis?|goal|benchmark|impressions?|reach|audience|phone|tel|fax|bonus|makegoods?|capital|vat|gst|tax|threshold|purchase order|grant`,
    de: "tkp|*preis|*preise|uvp|*umsatz*|*honorar*|gebuhr*|provision|gewinn*|*einkommen|hhne|*kapital|haftpflicht*|vertragsstrafe|gutschein*|rabatt|mwst|reichweite",
    fr: "prix|tarifs?|chiffre d'affaires|honoraires|frais|lots|dote|dotation|revenus?|penalite*|panier|remise|tva|cout par",
    es: "precios?|pvp|tarifas?|factura*|ventas|ingresos|premios?|honorarios|comision|sorteo|fianza|garantia|descuento|iva|coste por",
    nl: "*prijs|prijzen*|tarief|*omzet|*inkomen|*vergoeding|korting|boete|btw|bereik",
  },
  /** A budget, but not the one for this buy. */
  otherBudget: {
    en: `production|creative (?:budget|development|costs?|fees?|spend)|for creative|talent|research|measurement|(?:lift|brand) study|ad[ -]?serving|contingency|reserve|operating
      competit(?:ors?|ive)|rivals?|category (?:spend*|leader)|industry|(?:annual|yearly|global|company|overall|entire|whole) marketing|across all (?:partners|vendors|media owners|suppliers)
      (?:customers?|shoppers?|households?|people|who|they each|visitors?|guests?|families|users?) (?:typically |usually )?spends?|average|added[ -]value|minimum (?:order|purchase)|prize (?:pot|fund|budget|money|pool)|(?:fee|pr|events?) budget`,
    de: "produktion*|kreation*|wettbewerb*|konkurren*|durchschnittlich*",
    fr: "creation|concurren*|moyen",
    es: "produccion|creatividad*|competencia|competidor*|promedio",
    nl: "productie*|creatie*|gemiddeld*",
  },
  /** Says what an amount leaves out or takes in, which is no cue to what the amount is. */
  aside: {
    en: `(?:ex|exc|excl|excluding|excludes|exclusive of|net of|before|after|without|less|plus|\\+|not including|inc|incl|including|includes|inclusive of|zzgl|zuzuglich|exklusive|inklusive|ohne|exkl|inkl|hors|sin|mas|exclusief|inclusief)\\.? ?(?:(?:any|all|the|our|of|agency|sales|de|\\d{1,2} ?%) ){0,3}(?:${TAXES_AND_FEES}|production*|produktion*|produccion|productie*|creative|ad[ -]?serving)(?:(?:,| and| or| &|/| und| et| y| en) ?(?:agency )?(?:${TAXES_AND_FEES}|production|creative)){0,3}
      (?:vat|gst|tax|iva|fees?) (?:extra|excluded|exclusive|no incluido|aparte)`,
  },
  gross: {
    en: `(?<!not )(?:inc|incl|including|includes|inclusive of|inkl|inklusive|inclusief|incluye|con|y compris)\\.? (?:(?:all|the|our|a|of|agency|sales|el|\\d{1,2} ?%) ){0,3}(?:${TAXES_AND_FEES})|(?:vat|gst|tax)[ -]inclu*`,
    fr: "ttc|tvac",
    es: "iva incluido",
  },
  grossByName: { en: "gross", de: "brutto*", fr: "brut", es: "brutos?", nl: "bruto" },
  net: {
    en: "your (?:share|part|portion|slice)|for (?:you|this (?:rfp|brief|buy|request))|net|working|media (?:budget|spend|investment|only)|(?:for|is|to|on|in) (?:paid |working )?media|ex|excl|excluding",
    de: "netto*|mediabudget|mediaetat|mediavolumen|zzgl",
    fr: "ht|htva|achat d'espaces?|budget medias?",
    es: "net[oa]s?|(?:de|en|para) medios|sin iva",
  },
  total: {
    en: "total*|overall|altogether|all[ -]in|combined|in all|whole|entire",
    de: "gesamt*|insgesamt|summe",
    fr: "globale?",
    nl: "totaal*",
  },
  /** Follows an amount that is paid again and again. */
  recurring: {
    en: `(?:a|per|each|every|/) ?(?:calendar )?(?:month|mo|mth|week|wk|day|quarter|market|country|city|region|store|location|channel|burst|flight|wave|phase|state)
      monthly|weekly|daily|quarterly|pcm|p/?m|each|apiece`,
    de: "(?:pro|je|im|/) ?(?:monat|woche|tag|quartal|markt|land)|monatlich*|monats(?:budget|etat)|wochentlich*",
    fr: "(?:par|/) ?(?:mois|semaine|jour|trimestre|pays|marche)|mensuel*",
    es: "(?:al|por|cada|/) ?(?:mes|semana|dia|trimestre|pais|mercado)|mensual*|semanal*",
    nl: "(?:per|/) ?(?:maand|dag|kwartaal|land|markt)|maandelijks*|maandbudget",
  },
  /** Follows a price. */
  perUnit: {
    en: "(?:per|/) ?(?!year|annum|partner|vendor|publisher|campaign|the|our|your|my|below|option|scenario)[a-z]+|off",
    de: "(?:pro|je) (?!jahr)[a-z]+",
    fr: "par (?!an)[a-z]+",
  },
  option: {
    en: "options?|tiers?|scenarios?|levels?|packages?|plan [a-d]|versions?|price points",
    de: "*variante*|szenari*|paket*|*stufe*|optionen",
    fr: "hypotheses?|niveaux?|formules?|paliers?",
    es: "opcion*|escenarios?|nivel*",
    nl: "opties?|scenario's|pakket*|variant*",
  },
  /** Names an option only as its label, or just before its amount. */
  level: {
    en: "good|better|best|bronze|silver|gold|platinum|base|core|stretch|low|mid|medium|high|small|large|lite|premium",
    de: "basis",
    es: "basico",
    nl: "laag|hoog",
  },
  /** The buyer says what it is able or means to do. */
  offers: {
    en: "(?:we|i|they|client|team)(?: (?:can|could|will|would|shall|may|want to|plan to|hope to|intend to|expect to)|'ll|'d|(?: are|'re| is) (?:[a-z]+ing|able|prepared|willing|happy|good for))",
    de: "wir (?:setzen|konnen|wollen|mochten|planen|stellen)|(?:setzen|konnen|wollen|mochten|planen|stellen) wir",
    fr: "nous (?:pouvons|souhaitons|comptons|mettons|prevoyons)",
    es: "podemos|queremos|prevemos|manejamos",
    nl: "(?:we|wij) (?:kunnen|willen|denken)",
  },
  /** Introduces a share of an amount. */
  share: {
    en: "of (?:which|that|this)|split|includ(?:ing|es)|breakdown|broken down|with|equivalent|about|approx*|roughly",
    de: "davon|aufgeteilt|verteilt",
    fr: "dont|reparti*",
    es: "de los (?:cuales|que)|repartid*",
    nl: "waarvan|verdeeld",
  },
  /** Stands just before a difference, which is not the new amount. */
  difference: {
    en: "(?:up|down|increased?|reduced?|cut|raised?|trim*|lowered|grown|it|budget) by|another|extra|additional|further|add|adding|added|incremental|(?:increase|cut|reduction) of|lost",
    de: "um|zusatzlich*|weitere",
    fr: "(?:augmente*|reduite?|hausse|baisse|rallonge) de",
    es: "otros|(?:aumenta*|reduc*) en",
    nl: "(?:verhoogd|verlaagd) met|nog eens",
  },
  differenceAfter: {
    en: "more|less|extra|on top",
    de: "mehr|weniger",
    fr: "de (?:plus|moins)|supplementaires?",
    es: "adicionales",
    nl: "erbij|minder",
  },
  unset: {
    en: "no (?:set |fixed |firm )?budget|(?:don't|do not|haven't|have not) (?:[a-z]+ ){1,2}(?:a |the )?budget|budget (?:is |has )?(?:still |yet )?(?:tb[cd]|open|not|to be|being)",
    de: "kein (?:festes )?budget|budget (?:ist|steht) noch",
    fr: "pas (?:encore )?de budget",
    es: "sin presupuesto|no (?:tenemos|hay) presupuesto",
    nl: "geen (?:vast )?budget",
  },
  /** A change that names no new amount. */
  rescaled: {
    en: "halved|doubled|(?:cut|reduced|increased|up|down|raised|trimmed) (?:by|in) (?:\\d+ ?%|half|a third|a quarter)|on hold|frozen|withdrawn|under review",
    de: "halbiert|verdoppelt|um \\d+ ?%",
    fr: "divise par|(?:reduit|augmente) de \\d+ ?%",
    es: "a la mitad|duplicado",
    nl: "gehalveerd|verdubbeld",
  },
  atMost: {
    en: "up to|upto|max\\.?|maximum|(?:no|not|cannot|can't|won't|mustn't) (?:[a-z]+ ){0,2}(?:more than|over|above|higher than)|(?:not|cannot|can't|never|won't)[ -](?:to[ -])?(?:exceed*|go (?:over|above|beyond|past))|nte|at most|cap|capped|ceiling|(?<!no |not )(?:under|below|less than)|limit|limited to|as (?:much|high|far) as|stretch to|[<≤]",
    de: "bis(?: zu)?|maximal*|hochstens|hochst(?:budget|betrag|wert)|*obergrenze|nicht mehr als|gedeckelt",
    fr: "jusqu'a|plafon*|au plus|pas (?:de)?passer|pas exceder|maxi",
    es: "hasta|maxim[oa]|tope|no (?:mas de|superior a|[a-z]+ superar|superara)",
    nl: "tot|maximaal|maximum*|hooguit|hoogstens|ten hoogste|niet meer dan",
  },
  atMostAfter: {
    en: "(?:and|but) no(?:t a [a-z]+)? (?:more|over|higher)(?! than| $)|max|maximum|tops|at (?:the )?(?:very )?most|or (?:less|under|below)|cap|ceiling|is (?:the|our|my|a) (?:[a-z]+ )?(?:max*|cap|ceiling|limit)",
    de: "maximal|nicht uber(?:schreiten|steigen)",
    fr: "au (?:maximum|plus)(?! tard)|maxi",
    es: "(?:como )?maximo",
    nl: "maximaal",
  },
  atLeast: {
    en: "at least|min\\.?|minimum|(?:no|not) less than|floor|upwards of|north of|in excess of|start(?:s|ing)? (?:at|from)|more than|[>≥]",
    de: "mindest*|ab|wenigstens",
    fr: "au moins|a partir de|minimale?|plancher",
    es: "al menos|minim[oa]|a partir de|desde|por lo menos",
    nl: "minimaal|minstens|ten ?minste|vanaf",
  },
  atLeastAfter: {
    en: "min|minimum|at (?:the )?(?:very )?least|or (?:more|above)|and (?:up|above)|upwards",
    de: "oder mehr",
    fr: "au (?:minimum|moins)|ou plus",
    es: "(?:como )?minimo|o mas",
    nl: "of meer",
  },
  /** What may follow an amount that has no currency. Any other word is the thing that it counts. */
  uncounted: {
    en: "net|gross|total|in|for|to|and|or|but|ex|excl*|inc*|plus|max*|min*|all|per|a|across|over|on|at|is|now|instead|not|budget|either|tops|if|with|so|this|available|please",
    de: "netto|brutto|fur|zzgl|pro|zur|bis|und",
    fr: "ht|ttc|pour|par|et",
    es: "netos?|para|al|en|mas|y",
    nl: "voor|tot",
  },
});
