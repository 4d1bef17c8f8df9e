import { cuesOf } from "../figures/cues";

/** The words that a request for a response is made of. */
export const REQUEST = cuesOf({
  /** Can only be what the seller sends, where "prices" and "plans" may be anyone's. */
  proposal: {
    en: "proposals?|submissions?|quot(?:es?|ations?)|bids?|tenders?|responses?|repl(?:y|ies)|pitch docs?|your",
    de: "angebote?|offerten?|ihre?|eue?re?",
    fr: "propositions?|devis|candidatures?|votre|vos",
    es: "propuestas?|cotizacion*|sus?|vuestr*",
    nl: "*voorstel*|offertes?|uw|jullie",
  },
  /** Makes the next word the buyer's own. */
  buyers: {
    en: "(?:our|my|their|its|new) [a-z]+",
    de: "(?:neuen?) [a-z]+",
    fr: "(?:nos|notre|nouve*) [a-z]+",
    es: "(?:nuestr|nuev)* [a-z]+",
    nl: "(?:onze|ons|nieuwe) [a-z]+",
  },
  /** Words that bring no subject of their own into a clause. */
  small: {
    en: "would|could|will|should|that|there|then|them|they|with|still|just|also|over|have|having|some|what|when|time|ideally|really|morning|afternoon|midday|last|take|week|either|which|makes|target|ready|portal|brief|window|request|pull|come|together|everything|know|rough|very|much|poss",
    de: "[a-z]{0,4}(?:hatte|ware|sollte|konnte)[nt]?|sind|noch|erst|also|dann|dafur|eingang|mittag",
    fr: "sont|serait|pour|nous|vous|donc|midi|reception",
    es: "para|seria|favor|quedo|recepcion",
    nl: "zien|zijn|kunnen|doen|hoor|horen|ontvangst",
  },
  /** Shows that something passes between the seller and the buyer. */
  personal: {
    en: "any chance|yours|what you|me|us|undersigned|it|this|them|hear|know|everything",
    de: "sie|ihr|du|mir|uns|bitte",
    fr: "vous|tu|me|merci|svp",
    es: "nos|me|[a-z]+(?:eis|ais)|favor",
    nl: "u|je|jullie|ons|het|graag",
    pt: "tudo|voces",
  },
  /** Asks for something that only a pronoun stands for. */
  bare: {
    en: "^(?:please |just |can you |could you )?[a-z]+ (?:it|them|something) (?:over|through|across|back|in)",
    de: "^(?:geht|klappt|schafft ihr|schaffen sie)(?: sich)? (?:das|es)",
  },
  limit: { en: "by", de: "bis(?: zum)?", fr: "d'ici(?: le)?", es: "antes del?", nl: "uiterlijk" },
  wish: {
    en: "please|pls|kindly|(?:'d|would) (?:like|love|appreciate|welcome)|hop(?:e|ing)|any chance|if you c[a-z]+|if poss*|lmk|tell (?:me|us)|can (?:i|we) get|need to know|let (?:me|us) see|thanks|(?:send|give|ping|flick|drop|shoot|fire|get) (?:me|us)|to (?:me|us)|from you|requested|required|i can take|be in",
    de: "gerne?|erbeten|erwunscht|brauch*|will (?:unser|ihr|eue?r)*|mochte*|schick*|(?:mir|uns) (?:bis|am)",
    fr: "svp|souhait*|aimer*|besoin|a (?:remettre|rendre|retourner)",
    es: "por favor|atent[oa]s?|agradec*|nos [a-z]+(?:ais|eis|an)",
    nl: "aub|graag|nodig|tegemoet|hoor graag|mogen wij?",
  },
  /** Speaks of the time that is left, or of what is wanted in it. */
  time: {
    en: "time|longer|rush|hurry|wait*|date|wants?|everything",
    de: "zeit|eile",
    fr: "temps",
    es: "tiempo|prisa",
    nl: "tijd|haast",
  },
  /** Puts off the response. */
  reprieve: {
    en: "(?:more|extra) time|asked for longer|(?:an|your|the) extension",
    de: "aufschub|fristverlangerung|mehr zeit",
    fr: "delai supplementaire|plus de temps",
    es: "prorroga|mas tiempo",
    nl: "uitstel|meer tijd",
  },
  /** Says that a day would do. */
  suits: {
    en: "works?(?= for| ?\\?|\\W*$)|suits?|(?:is|be|'s) (?:fine|ok|okay|good|great|grand|ideal|perfect|ace|brilliant|lovely|possible|helpful|enough)|(?:would|will) (?:help|do)(?! (?:the|an?|it|our))|possible(?= ?\\?)|doable|feasible",
    de: "passt|klappt|reicht|machbar|ware (?:gut|super|prima|toll)",
    fr: "convien*|jouable|faisable|(?:serait|est) (?:parfait|ideal)",
    es: "(?:va|viene|iria) bien|(?:es|seria) (?:posible|ideal|perfecto)",
    nl: "lukt|haalbaar|(?:is|zou) (?:prima|fijn|mooi)",
  },
  /** Opens a clause about what the buyer does. */
  actor: {
    en: "i|we|they|will be|(?:are|be|get) [a-z]+ed",
    de: "wir|ich|werden",
    fr: "nous|je|seront",
    es: "se [a-z]+ran?|[a-z]+emos",
    nl: "wij|ik|worden",
  },
});
