import { cuesOf } from "./cues";

/** What is said of amounts and dates alike. */
export const SAYS = cuesOf({
  past: {
    en: `last[ -](?:year|time|season|quarter|month|spring|summer|autumn|fall|winter|christmas|campaign|flight|burst|fy|round|cycle|go|one|push|wave|buy|edition|term|january|february|march|april|may|june|july|august|september|october|november|december)
      last [a-z]+,? (?:we|they|it|you) (?:[a-z]+ed|did|had|put|took)|the last was|previous*|for reference|their last|prior[ -](?:year|campaign|flight|period|spend|budget)|py|historic*|(?<!be )(?:spent|invested)|ran|paid out|in the past|ago|ly|to date|so far|used to|(?:were|was) going to|had (?:planned|hoped)|we (?:had )?(?:hoped|asked) for|we paid|a year earlier`,
    de: "vorjahr*|(?:letzte|vergangene|vorige)[nmrs]? (?:jahr*|kampagne|mal|fruhjahr|sommer|herbst|winter)|bisher*|damals|ausgegeben|lief|zuletzt",
    fr: "(?:an|annee|printemps|ete|automne|hiver) (?:dernier|derniere|passee?)|precedent*|pour memoire|avait|avions|coute|derniere campagne",
    es: "(?:ano|primavera|verano|otono|invierno) (?:pasad[oa]|anterior)|(?:campana|edicion) (?:anterior|pasada)|pasado ano|gastamos|invirtio|ultima campana",
    nl: "vorige? (?:campagne|keer)|(?:vorige?|afgelopen) (?:jaar|voorjaar|zomer|najaar|winter)|uitgegeven|besteedden|liep",
    it: "(?:anno scorso|scorso anno)",
    pt: "ano passado",
  },
  present: {
    en: "this (?:year|time|one|campaign|brief|round)|now|will|is|are|we'd|we'll|want|would",
    de: "dieses (?:jahr|mal)|diesmal|jetzt|nun|betragt|stehen|soll",
    fr: "cette (?:annee|fois)|desormais|maintenant|est|sera",
    es: "este ano|esta vez|ahora|(?<!waren |war |gab )es|sera",
    nl: "dit jaar|deze keer|nu|bedraagt",
  },
  comparison: {
    en: "(?:same as|than|up on|down on|unlike|like|as with|double|twice|matching|versus|vs\\.?|up from|down from) last [a-z]+",
    de: "(?:wie|als) (?:im )?(?:vorjahr|letztes jahr)",
    fr: "(?:comme|que) l'an(?:nee)? derniere?",
    es: "(?:como|que) el ano pasado",
    nl: "(?:als|dan) vorig jaar",
  },
  change: {
    en: `(?<!why )now|actually|correct(?:ion|ed)|revis*|updated?|amend*|chang(?:ed|es?|ing)|make (?:it|that)|increased|raised|reduced
      cut|trim*|shaved|slashed|apologies(?=,)|bump*|upped|lowered|dropped|gone (?:up|down)|mov(?:ed|es?|ing)|push(?:ed|ing)|push(?: [a-z]+){0,3} (?:back|out|forward)|extend*|extension|postpon*|slip*|slid(?:es?|ing)
      shift*|delayed|resched*|(?:brought|pulled) (?:forward|in)|bring (?:[a-z]+ ){1,3}forward|rebuild|re-?plan|rework|should (?:be|read|have)|meant|sorry(?! about| for| to| it)|typo|scratch that|ignore that|on reflection|sooner|(?:'re|are|'s|is) down to|is gone|(?:brings?|takes?|bringing|taking) (?:us|it|the [a-z]+) (?:up |down )?(?:to|from)|just (?:heard|learned|been told)|turns out|came back|edit
      new (?:budget|total|figure|number|deadline|due date|dates?|flight|start|end)|instead`,
    de: "jetzt|nun|neue[rs]? (?:budget|frist|termin|zeitraum|laufzeit)|korrektur|korrigiert|geandert|erhoht|gekurzt|reduziert|aufgestockt|verschoben|verschiebt|verschieben|gesenkt|angehoben|doch|stattdessen|drauf|nachtrag|verlanger*|vorgezogen",
    fr: "desormais|finalement|rectificatif|revue?|revise*|modifie*|ramene*|porte a|passe (?:a|de)|reduite?|augmente*|reporte*|erratum|changements?|(?:amene|porte)(?: [a-z]+){0,2} a|en fait|plutot|maintenant|avancee?|abaisse*|releve*|repouss*|decal*|prolong*|nouve(?:au|lle) (?:budget|date)",
    es: "ahora|finalmente|correccion|corregid*|ampli(?:a|ado|amos)|reducid*|se reduce|sube|baja a|pasa (?:a|de)|aplaza*|al final|rectific*|recort*|aumenta*|prorrog*|retrasa*|adelanta*|nuev[oa] (?:presupuesto|fecha|plazo)",
    nl: "nu|correctie|gewijzigd|aangepast|verhoogd|verlaagd|verschoven|verschuift|toch|inmiddels|vervroegd|teruggebracht|bijgesteld|verlengd|uitgesteld|verplaatst|nieuwe? (?:budget|deadline|datum)",
  },
  /** Stands just before a figure that no longer holds. */
  replaced: {
    en: `(?:not|instead of|rather than|in place of|was|were|originally|previously|formerly|no longer|scratch|ignore|disregard|forget|replac(?:es|ing)|supersedes|(?:up|down) from|(?<!(?:client|c[efm]o|boss|finance|he|they|to) )(?:says|said)|(?<=(?:[a-z]s|they|not) )say|shows|lists)(?: (?:the|that|our|my|on|by|due|original|earlier|old|previous|figure|budget|date|deadline|of)){0,4}
      (?:original|earlier|old|initial)(?: (?:figure|budget|date|deadline|of|was)){0,3}`,
    de: "(?:nicht|statt|anstatt|anstelle|ursprunglich|vorher|bisher)(?: (?:der|des|dem|am|von|bis|zum|mehr|ursprunglich*|geplanten|genannten)){0,4}",
    fr: "(?:au lieu d[eu]s?|et non|non pas|initialement)(?: (?:le|du|de|plus)){0,2}",
    es: "(?:en (?:lugar|vez) del?|y no|no el|inicialmente)(?: (?:el|los|de)){0,2}",
    nl: "in plaats van|i\\.?p\\.?v\\.?|niet|oorspronkelijk",
  },
  /** Says that what went before no longer holds, whatever it was. */
  voided: {
    en: "ignore|disregard|(?:has|have) changed|(?:is|are|was|were) (?:wrong|incorrect|out of date|changing)|no longer (?:valid|holds?|stands?|appl*)|to follow|no longer a|no deadline|in flux|up in the air",
    de: "ignorieren|hinfallig|uberholt|(?:hat|haben) sich geandert|andert sich",
    fr: "ignorer|caduc*|(?:a|ont) change|plus valables?",
    es: "ignor[ae]*|han? cambiado|sin efecto",
    nl: "negeer|verval*|(?:is|zijn) (?:gewijzigd|veranderd)",
  },
  unchanged: {
    en: "unchanged|untouched|unaffected|as it was|where it was|same|keep (?:the|to)|(?:on|by|to) the original|unaltered|stays?|stands?|remains?|(?<!on )holds?(?! fire| off)|as (?:before|below|is|briefed|(?:first|originally) [a-z]+ed)|no changes?|nothing changes|nothing else|(?:not|[a-z]+n't) (?:chang|mov)*",
    de: "unverandert|andert sich nichts|wie gehabt|bleib*|gleich*",
    fr: "inchange*|rien ne change|reste*|memes?|maintenue?s?|ne (?:change|bouge)*",
    es: "sin cambios|mantiene*|mism[oa]s?|igual*|no cambia*",
    nl: "ongewijzigd|blij[fv]*|(?:het|de)zelfde",
  },
  /** Speaks to the seller. */
  addressed: {
    en: "(?<!thank )you|yours?",
    de: "ihnen|ihre?[nmrs]?|euch|eure?[nmrs]?",
    fr: "vous|votre|vos",
    es: "vosotros|ustedes|vuestr[oa]s?",
    nl: "jullie|uw",
  },
  /** Tells of something that changes nothing in the brief. */
  aside: {
    en: "in case (?:that|it|this)(?:'s| is)? (?:helps?|useful|helpful|matters)|no (?:impact|effect|bearing) on|(?:does|should|will|wo)(?:n't| not) affect|for (?:context|background)",
  },
  assent: {
    en: "yes|yep|ok|okay|agreed?|go (?:ahead|for it|on then)|deal|fine|sure|works|let's",
    de: "ja|einverstanden|passt",
    fr: "oui|d'accord",
    es: "si|vale|de acuerdo",
    nl: "akkoord|prima",
  },
  negation: {
    en: "no|not|never|cannot|[a-z]+n't|(?:ca|wo|do|must)nt|nothing|reject*|disqualif*|excluded|non-compliant|refused",
    de: "nicht|kein*|ausgeschlossen",
    fr: "ne|pas|rejet*|ecarte*",
    es: "excluid*|rechaz*|descart*",
    nl: "niet|geen|uitgesloten|terzijde|ongeldig",
  },
  /** Opens a sentence that goes on about the figure in the one before. */
  anaphor: {
    en: "(?:please )?(?:(?:treat|consider|take|note|note that) )?(?:that|this|it|the (?:figure|amount|sum|number))(?:'s)?",
    de: "das(?= ist| sind)|dies*|darin|der betrag",
    fr: "c'est|ce (?:montant|budget|chiffre)|cette (?:somme|enveloppe)|il s'agit",
    es: "es[et][aeo]?|es (?:el|un)|dich[oa]",
    nl: "dat|dit",
  },
  from: {
    en: "from(?: the)?",
    de: "vo[nm]",
    fr: "d[eu]",
    es: "del?|desde(?: el)?",
    nl: "van",
  },
  between: {
    en: "between(?: the| this| next)?",
    de: "zwischen(?: dem)?",
    fr: "entre(?: le)?",
    es: "entre (?:el|los)",
    nl: "tussen(?: de)?",
  },
  and: { en: "and|&", de: "und", fr: "et", es: "y", nl: "en" },
  or: { en: "or|either|alternatively", de: "oder|alternativ", fr: "ou|soit", es: "o", nl: "ofwel" },
  unsettled: {
    en: "tb[cd]|to be (?:confirmed|decided)|undecided|not sure|maybe|possibly|perhaps|might|could (?:go|rise|stretch)",
    de: "eventuell|vielleicht|noch offen",
    fr: "peut-etre|a confirmer",
    es: "quizas?|por confirmar",
    nl: "misschien|n\\.?t\\.?b",
  },
  /** Where one clause ends and the next begins. */
  boundary: {
    en: "[;()|•·]|, |\\. | - |and|but|while|whereas|so|because|plus|of which|then|although|though",
    de: "und|aber|davon|sowie",
    fr: "et|mais|dont|puis",
    es: "y|pero|de los cuales",
    nl: "maar|waarvan",
  },
});
