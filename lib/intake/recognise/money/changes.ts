import { cuesOf } from "../figures/cues";
import { SAYS } from "../figures/vocabulary";

/** The words that change an amount, or take a part of one. */
export const CHANGES = cuesOf({
  /** Stands just before a difference, which is not the new amount. */
  difference: {
    en: "(?<!put |set )by|another|extra|additional|further|add|adding|added|incremental|(?:increase|cut|reduction) of|lost|(?:is|are|'s|went|gone|going|come) (?:up|down)",
    de: "um|zusatzlich*|weitere",
    fr: "(?:augmente*|reduite?|hausse|baisse|rallonge) de|r?ajout*",
    es: "otros|anad*|(?:aumenta*|reduc*) en",
    nl: "(?:verhoogd|verlaagd) met|nog eens",
  },
  differenceAfter: {
    en: "more|less|extra|on top|off|back|top-?up",
    de: "mehr|weniger|(?:oben)?drauf|dazu|hinzu|zusatzlich",
    fr: "(?:de|en) (?:plus|moins)|supplementaires?",
    es: "adicionales|mas(?=[.,]|$)|menos(?=[.,]|$)",
    nl: "(?:er)?bij(?=\\.?$)|(?:er ?)?bovenop|eraf|minder",
  },
  /** A change that names no new amount. */
  rescaled: {
    en: "halved|doubled|(?:cut|reduced|increased|up|down|raised|trimmed)(?: [a-z]+){0,2} (?:by|in) (?:\\d+ ?%|half|a third|a quarter)|half the|(?:been|was|got) (?:cut|reduced|increased|trimmed|slashed)|on hold|frozen|withdrawn|under review",
    de: "gekurzt|erhoht|eingefroren|halbiert|verdoppelt|um \\d+ ?%",
    fr: "a la (?:baisse|hausse)|gele|divise par|(?:reduit|augmente) de \\d+ ?%",
    es: "recort*|congelado|a la mitad|duplicado",
    nl: "verlaagd|verhoogd|bevroren|gehalveerd|verdubbeld",
  },
  /** Stands just before an amount that the buyer turns down. */
  declined: {
    en: "(?:not|cannot|[a-z]+n't) (?:(?:stretch|go|get|run)(?: up)? to|do|afford|manage|find)",
    de: "keine",
    fr: "(?:pas|impossible d')(?: aller| monter)+ (?:a|jusqu'a)",
    es: "no (?:podemos llegar|llegamos) a(?: los)?",
    nl: "geen",
  },
  struck: { en: "(?:forget(?: about)?|ignore|disregard|scrap|drop|lose|skip) the" },
  /** Follows one. */
  refused: {
    en: "(?:is|was|would be|will be)(?:n't| not| no longer|(?: just| simply| well| way| far)? (?:too|out of|beyond|more than|over|above))|(?:wo|ca|does|would)n't|(?:will|does) not",
    de: "(?:ist|sind|waren?|geht|gehen) (?:leider |uns )?(?:nicht|zu (?:viel|hoch|teuer))",
    fr: "(?:n'est|ne sont|ne sera|ne passe) (?:[a-z]+ )?pas|(?:c')?est trop",
    es: "no (?:es|son|sera) (?:posible|viable)s?|es demasiado",
    nl: "(?:is|lukt|kan) (?:helaas )?(?:niet|te (?:veel|hoog|duur|krap|weinig|laag))",
  },
  /** Promises more for another time, if this campaign does well. */
  later: { en: "^if .{5,80}\\b(?:scale|renew|roll (?:it )?out|follow (?:it |up )+with)" },
  /** Stands just before an amount of which only a part is meant. */
  fraction: {
    en: "(?:\\d ?%|per ?cent|half|third|quarter|fifth|part|portion|share|slice|some|most|out) of(?: [a-z']+){0,3}",
    de: "(?:halfte|drittel|viertel|teil|\\d ?%) (?:von|der|des|unseres)(?: [a-z]+){0,2}",
    fr: "(?:moitie|tiers|quart|partie|\\d ?%) d(?:es?|u)(?: [a-z']+){0,3}",
    es: "(?:mitad|tercio|parte|\\d ?%) del?(?: [a-z]+){0,3}",
    nl: "(?:helft|derde|kwart|deel|\\d ?%) van(?: [a-z]+){0,2}",
  },
  /** Changes a size, whatever is said to change. */
  resized: {
    en: `(?:\\d ?%|per ?cent|half|thirds?|quarters?|fifths?|tenth) (?:off|of (?:it|that)|more|less|extra)|(?:doubl|halv|tripl|slash)(?:e|es|ed|ing)? (?:it|that)|(?:cut|trim|reduc|increas|lower|rais)[a-z]{0,4} (?:it|that)(?=[.,!]|$| a (?:bit|little)| back| down)|(?:keep|hold|tak|sav|los|mov)[a-z]* (?:back )?(?:half|a (?:third|quarter|fifth|tenth)|\\d+ ?%)(?! (?:an?|page|hour|term))
      (?:some|part|most|all) of it back|(?:with|spend|have|be) (?:a (?:lot|bit|little) |much |rather )?less(?! [a-z]{5})|(?:twice|half) as much|top(?:s|ped|ping)? (?:it|us) up|savings? of|(?:knock|shave|take)[a-z]{0,3} (?:a bit|a little|some) off|(?:add|take off|lose) [a-z\\d]+ ?(?:%|per ?cent)(?=\\.?$)|(?:take|knock) off|(?:down|up) to [a-z]+ty(?:-[a-z]+)?(?=\\.?$)|same (?:amount |budget |sum )?again
      (?:lower|higher|smaller|larger|bigger|cheaper|middle|top|first|second|third) (?:option|scenario|tier|figure|amount)`,
    de: "(?:\\d ?%|prozent|drittel|viertel) (?:mehr|weniger)|(?:kleinere|grosere|mittlere)n? (?:variante|option)",
    fr: "(?:\\d ?%|tiers|quart) (?:de|en) (?:plus|moins)|(?:option|hypothese) (?:basse|haute)",
    es: "(?:\\d ?%|tercio) (?:mas|menos)|opcion mas (?:baja|alta)",
    nl: "(?:\\d ?%|procent|derde|kwart) (?:meer|minder|eraf|erbij)|(?:kleinste|grootste|laagste|hoogste) (?:optie|variant)",
  },
  /** Speaks of the budget and leaves its size alone. */
  harmless: {
    en: `keep the (?:sum|budget|money)|confirmed|approved|signed off|fine|ok|firm|fixed|final|agreed|within|(?:(?:keep|stick) to(?: the)?|in|of the|its|their|same) budget|looks (?:decent|good|healthy)|by (?:channel|market|week|month|line)|break*|split|weight*|allocat*|template|grid|pacing|spend the
      (?:decent|good|nice|healthy|big|small|tidy|real|proper) (?:[a-z]+ )?budget`,
    de: "bestatigt|freigegeben|steht|im rahmen|aufteil*",
    fr: "confirmee?|validee?|reparti*",
    es: "confirmado|aprobado|dentro|desglos*|repart*",
    nl: "bevestigd|akkoord|binnen|verde*",
  },
  /** Goes back to the budget as it was first given. */
  original: {
    en: "(?:stick (?:with|to)|back (?:to|at)|revert to|go with) (?:my|the|our) (?:original|first|initial) (?:figure|amount|number|budget|sum)|(?:spend|budget|money)(?: and [a-z]+)?(?: is| are)? as (?:first|originally) briefed",
    de: "(?:bleibt|bleiben) (?:es |wir )?(?:beim|bei dem) ursprunglichen (?:budget|betrag)|zuruck zum ursprunglichen (?:budget|betrag)",
    fr: "(?:reste|restons|revient|revenons) (?:sur le|au) (?:budget|montant) (?:initial|d'origine)",
    es: "(?:volvemos al|mantenemos el) (?:presupuesto|importe) (?:inicial|original)",
    nl: "(?:terug naar|blijven bij|blijft bij) het oorspronkelijke (?:budget|bedrag)",
  },
  /** Leaves the budget as it last was. */
  kept: {
    en: "same (?:money|budget|spend)(?! again)",
    de: "(?:gleiches|selbes|dasselbe) budget",
    fr: "meme (?:budget|enveloppe)",
    es: "mismo presupuesto",
    nl: "(?:het)?zelfde budget",
  },
  /** Points to where the budget is given. */
  points: {
    en: "attach*|enclosed|below|see|pfa|in the (?:brief|deck|sheet|rfp)",
    de: "anbei|anhang|unten|siehe",
    fr: "ci-joint*|piece jointe|ci-dessous|voir",
    es: "adjunt*|abajo",
    nl: "bijlage|bijgevoegd|hieronder|zie",
  },
  /** Tells the seller which amount to go by. */
  redirects: { en: "(?:work|plan|build|go)(?: it)? (?:with|to|on|against)" },
  /** Stands just before the amount that the writer ends up with. */
  settles: {
    en: "(?:land(?:ed)?|settled?) (?:on|at)|lock (?:it |that )?(?:in )?at|lock in|let'?s (?:say|do|go with|call it)|(?:made|making|makes?) (?:it|that)|(?:got|talked) (?:them|it|her|him) (?:up |down )?to|substitute|(?:and|but) (?:only )?got",
    de: "sagen wir|geeinigt auf|machen wir|(?:gehen|runter|hoch|rauf) auf",
    fr: "disons|(?:re)?(?:descend|mont)(?:e|ons)? a|(?:on part|partons) sur|arrete a",
    es: "digamos|(?:dej|qued)[a-z]{1,7} en|(?:bajamos|subimos) a",
    nl: "maak er|maken er|wordt het|het wordt|zeg maar|uitgekomen op",
  },
  /** Sets an amount beside an earlier one, and not in its place. */
  besides: {
    en: "also|too|as well|second|other|separate*|additional*|found(?! [a-z]+ (?:[a-z]+ )?more)|spare|plus",
    de: "auch|auserdem|zudem",
    fr: "aussi|egalement",
    es: "tambien|ademas",
    nl: "ook|daarnaast",
  },
  /** Puts one amount in the place of another. */
  instead: {
    en: "instead of|in place of",
    de: "statt|anstatt|anstelle",
    fr: "au lieu de",
    es: "en (?:lugar|vez) de",
    nl: "in plaats van",
  },
  /** Takes the budget from one amount to another, which is then no range. */
  rises: {
    en: "(?:go(?:es|ne|ing)?|went|mov*|increas*|rais*|ris*|bump*|jump*|grow*|grew|upp*)(?: up)?(?: [a-z]+){0,2} from",
    de: "(?:steigt|erhoh*|aufgestockt)",
    fr: "passe*|augment*",
    es: "sub(?:e|ir|imos)|aument*|pasa",
    nl: "verho*|stijgt|gaat van",
  },
  up: {
    en: "add(?:ed|ing)?|increased?|raised?|up by|on top|top(?:ped)?[ -]up",
    de: "erhoh*|aufgestockt|(?:oben)?drauf",
    fr: "augmente*|r?ajout*|rallonge",
    es: "aument*|anad*|ampli(?:a|ado|amos)",
    nl: "verho(?:ogd|gen)|erbij|bovenop",
  },
  down: {
    en: "cut|reduced?|lowered|trim*|down by|off",
    de: "gekurzt|kurzen|reduzier*|gesenkt",
    fr: "redui*|baisse*|diminu*",
    es: "reduc*|recort*",
    nl: "verla(?:agd|gen)|eraf",
  },
  /** Halves the budget, and nothing else that the sentence names. */
  halved: {
    en: "halved the (?:budget|amount|figure)|(?:budget|amount|figure)(?: below)? (?:has been|is|was) (?:halved|cut in half)|cut the budget in half",
    de: "(?:budget|etat) (?:wurde |ist )?halbiert",
    fr: "(?:budget|enveloppe) (?:est|a ete) divisee? par deux",
    es: "presupuesto se (?:reduce|ha reducido) a la mitad",
    nl: "budget is gehalveerd",
  },
  /** Adds to the budget without naming it. */
  toppedUp: {
    en: "(?:client|finance|board|we|they)(?:'ve| have| has)?(?: just)? (?:added|released|found|approved|given us) (?:another|an? (?:further|extra|additional)) \\S+ on top",
    de: "(?:kunde legt|(?:dafur|es) kommen) (?:noch )?\\S+ (?:\\S+ )?(?:oben)?drauf",
    fr: "(?:client|annonceur) (?:a )?rajoute",
    es: "cliente (?:ha )?anad[a-z]+ otros",
    nl: "klant doet er (?:nog )?\\S+ (?:\\S+ )?bovenop",
  },
  /** The budget, as a later message refers to it. */
  earlier: {
    en: "(?:the|our) (?:(?:media|total|original|existing|current) )?(?:(?:budget|money)(?! of| for)|(?:figure|number|amount)(?= below| above| in my| i (?:gave|sent)))",
    de: "(?:das|unser) (?:media)?budget(?! fur)|der etat",
    fr: "(?:le|au|notre) budget(?! d[eu] [a-z]| pour)|l'enveloppe",
    es: "[ae]l presupuesto(?! de [a-z]| para)",
    nl: "het (?:media)?budget(?! voor)",
  },
  /** A change that is not settled, or is for a part only. */
  conditional: {
    en: "if|unless|before|already|could|can|may|would|for|to cover|either|or|each|per|up to|about|around|roughly|at least",
    de: "wenn|falls|konn*|fur|oder|pro|bis|etwa|rund",
    fr: "si|pourr*|pour|ou|par|jusqu'a|environ",
    es: "podr*|para|o|hasta|unos",
    nl: "als|kunnen|kan|voor|tot|ongeveer",
  },
  /** Makes two amounts of a sentence the ends of a range. */
  stretch: {
    en: "(?:low|high|top|bottom) end|(?:could|can|room to|able to) (?:be )?(?:stretch(?:ed)?|go|rise|flex)(?: up)? (?:to|as (?:high|far) as)|stretchable|at a (?:push|stretch)",
    de: "notfalls|im besten fall|spielraum bis",
    fr: "extensible|(?:pouvant|pouvons) (?:aller|monter)|fourchette (?:basse|haute)",
    es: "ampliables?|podriamos llegar",
    nl: "uitloop (?:naar|tot)|op te rekken",
  },
});

/** Whether a sentence plainly goes back to the first budget. */
export function returnsToFirst(text: string): boolean {
  const at = CHANGES.original.first(text);
  const lead = text.slice(0, at).replace(/.*[,;]/, "");
  return (
    at >= 0 &&
    !text.endsWith("?") &&
    ![SAYS.negation, CHANGES.conditional].some((cue) => cue.in(lead)) &&
    !/\bif\b/.test(text)
  );
}
