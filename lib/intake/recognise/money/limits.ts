import { cuesOf } from "../figures/cues";

/** The words that make an amount a ceiling or a floor. */
export const LIMITS = cuesOf({
  atMost: {
    en: "up to|upto|go till|the most (?:that )?(?:you|we|i|they) (?:can|could|would|will|want)|highest value|in no (?:case|event) (?:be )?(?:greater|more|higher) than|max\\.?|maximum|(?:no|not|cannot|can't|won't|mustn't) (?:[a-z]+ ){0,2}(?:more than|over|above|higher than|greater than)|(?:not|cannot|can'?t|never|won't)[ -](?:to[ -])?(?:exceed*|go (?:over|above|beyond|past))|nte|at most|cap|capped|ceiling|(?<!no |not )(?:under|below|less than)|limit|limited to|as (?:much|high|far) as|stretch to|right side of|south of|shy of|(?:tops|maxes) out at|≤|(?<!<)<(?![<-])",
    de: "bis(?: zu)?|maximal*|hochstens|hochst(?:budget|betrag|wert)|kostendach(?: liegt bei| betragt| von)?|deckel|*obergrenze|nicht mehr als|gedeckelt",
    fr: "jusqu'a|plafon*|au plus|pas (?:de)?passer|pas exceder|(?:depass|exced)[a-z]{1,6} pas|maxi",
    es: "hasta|como mucho|a lo sumo|maxim[oa]|tope|techo|limite|no (?:mas de|superior a|[a-z]+ superar|superara)",
    nl: "tot|plafond*|maximaal|maximum*|hooguit|hoogstens|ten hoogste|niet meer dan",
    it: "fino a|massimo|tetto|non (?:oltre|piu di|superiore a|(?:[a-z]+ )?superare)",
    pt: "(?<=^ *|(?:de|e|verba|orcamento|investir|gastar|temos) +)ate",
  },
  exact: { en: "firm|fixed|flat|exactly" },
  atMostAfter: {
    en: "(?:and|but) no(?:t a [a-z]+)? (?:more|over|higher)(?! than| $)|max|maximum|(?:at|as) (?:a )?maximum|tops|at (?:the )?(?:very )?most|at the outside|is as (?:far|high) as|or (?:less|under|below|lower)|cap|ceiling|is (?:the|our|my|a) (?:[a-z]+ )?(?:max*|cap|ceiling|limit)",
    de: "maximal|hochstens|mehr geht nicht|nicht uber(?:schreiten|steigen)",
    fr: "(?:au|grand) (?:maximum|plus)(?! tard)|maxi",
    es: "(?:como )?maximo|como mucho",
    nl: "maximaal",
  },
  atLeast: {
    en: "at least|lowest value|min\\.?|minimum|(?:no|not) less than|floor|upwards of|in excess of|start(?:s|ing)? (?:at|from)|(?:no|not|nothing|[a-z]+n't) (?:[a-z]+ ){0,3}(?:smaller|lower) than|more than|>=|≥|(?<![a-z] |[->=])>(?!>)",
    de: "mindest*|ab|wenigstens",
    fr: "au moins|au bas mot|a partir de|minimale?|plancher",
    es: "al menos|como poco|minim[oa]|a partir de|desde|por lo menos",
    nl: "minimaal|minstens|ten ?minste|vanaf",
    it: "almeno",
    pt: "pelo menos",
  },
  atLeastAfter: {
    en: "(?:is )?guaranteed(?=.{1,40} more\\b)|to (?:start|begin) with|min|minimum|(?:at|as) (?:a )?minimum|at (?:the )?(?:very )?(?:least|minimum)|or (?:more|above|higher|over)|plus(?=\\.?$)|and (?:up|above)|upwards",
    de: "oder mehr",
    fr: "au (?:minimum|moins)|ou plus",
    es: "(?:como )?minimo|o mas",
    nl: "of meer",
  },
  /** A limit of whatever it stands before, which is not always the amount: "up to three partners". */
  ofAnother: {
    en: `(?:up to|under|below|at least|more than|less than|max(?:imum)?(?: of)?|min(?:imum)?(?: of)?|cap of) (?=\\d|(?:two|three|four|five|six|one) )
      (?:up to|under|below|at least|more than|less than)(?= +(?!(?:a|an|the|of|total|about|around|approx*|roughly|circa|some|net|budget)\\b)[a-z])`,
    de: "(?:bis|ab)(?= +(?!(?:zu|max*|ca|rund|etwa|einem|netto)\\b)[a-z\\d])",
    fr: "(?:jusqu'a|a partir de|au moins)(?= +(?!environ|un )[a-z\\d])",
    es: "(?:hasta|desde|al menos)(?= +(?!(?:un|unos|los)\\b)[a-z\\d])",
    nl: "(?:tot|vanaf)(?= +(?!(?:max*|ongeveer|circa|een)\\b)[a-z\\d])",
  },
  /** Stands just before a ceiling or a floor, and means something else further off. */
  under: {
    en: "sub|within|south of|lower than",
    de: "unter",
    fr: "moins de",
    es: "menos de",
    nl: "onder(?: de)?|minder dan",
  },
  /** Makes a floor, or a ceiling where the sentence refuses it. */
  over: {
    en: "over|north of|above|beyond|top|pass|breach|exceed*|more than|in excess of|(?:higher|greater) than|past",
    de: "mehr als|(?<!(?:verfug|red|sprech|freigab|budget|auftrag|betrag)[a-z]{0,3} (?:wir )?)uber|oberhalb von",
    fr: "plus de|depass*|au-dela de|superieure?s? a|exced*",
    es: "mas de|pasar(?:nos)? de|(?:super[ae]*|exced*)(?: de| los)?|superior(?:es)? a|por encima de",
    nl: "meer dan|boven(?: de)?|hoger dan",
  },
  /** Tells the seller what to keep to. */
  instructs: {
    en: "please|stay|keep it|nothing",
    de: "bitte|es darf",
    fr: "merci de|veuillez",
    es: "por favor",
    nl: "graag|het mag",
  },
  /** Says so after the amount, even some way on. */
  ceiling: {
    en: "(?<!frequency )(?:cap|ceiling)|(?:upper|hard|absolute|our|the) limit|(?:a|the|our|absolute) max(?:imum)?|not[ -]to[ -]exceed|(?:not|cannot|can't) be exceeded|(?:the )?most (?:we|i|they|the client) (?:can|could|will)|not a (?:penny|cent|dollar|pound) more",
    de: "gedeckelt|begrenzt|obergrenze|das maximum|nicht uber(?:schritten|schreiten|steigen)(?: werden)?",
    fr: "plafond|(?:un|le) maximum|ne pas depasser",
    es: "tope|techo|(?:el|como|limite) maximo",
    nl: "plafond|het maximum|bovengrens|niet (?:worden )?overschr*",
  },
  /** Beside an amount that was read as exact, any of these means that a limit went unread. */
  unread: {
    en: "max|maxim(?:um|al*|o)|minim(?:um|al*|o)|limits?|limite(?:e| a)|ceiling|exceed*|nowhere near|(?<!rather )than|(?:the|at) (?:most|least)|(?:short|shy) of",
    de: "hochst*|mindest*|*grenze",
    fr: "plafon*|depass*",
    es: "tope",
    nl: "hooguit|minstens",
  },
  floor: {
    en: "floor|(?:a|the|our|absolute) minimum|starting point|(?:the )?least we",
    de: "untergrenze|das minimum|aufwarts",
    fr: "plancher|(?:un|le) minimum",
    es: "(?:el|como) minimo|en adelante",
    nl: "ondergrens|het minimum",
  },
});
