import { cuesOf } from "../figures/cues";

/** The words that say what an amount is for. */
export const MONEY = cuesOf({
  /** Can mean nothing but a budget, where the words below are used of other money too. */
  named: {
    en: "budget*|working media|net media|media (?:spend|investment)|to (?:spend|invest)",
    de: "*budget*|*etat|*volumen(?! anual| de )",
    fr: "enveloppe",
    es: "presupuest*|inversion",
    pt: "verba|orcamento",
  },
  /** Marks the part that is the seller's to plan. */
  yours: {
    en: "(?:^|you (?:can |should |may )?)expect to (?:receive|get)|partners? (?:can|will|should) (?:count on|expect|receive|get)|(?:you're|you are|(?:have|got|put|pencill?ed) you) (?:down|in) for|yours to (?:plan|spend|use|[a-z]+ with)|your (?:share|part|portion|slice|allocation|piece|number|figure)|(?:cost|build|price) your [a-z]+ (?:at|to)|(?<!(?:live|running|booked|air) )(?:with|for|to) (?:you|yourselves)|(?:for|on|with|to) your (?:network|platforms?|propert*|sites?|titles?|stations?|inventory)|(?:for|in scope for|covered by|open to) this (?:rfp|request|tender)|available for this brief|net to (?:the )?(?:media owner|publisher|vendor|station|partner)|this rfp covers|of (?:that|this|it) (?:is )?for this|leaving|which leaves|remain(?:ing|der)(?= ?$| +budget| +is| {2})",
    de: "(?:fur|auf) (?:sie|euch|ihr haus)|bei (?:ihnen|euch)|ihr anteil|verbleiben*",
    fr: "(?:pour|chez|avec) vous|votre (?:part|regie)|vos supports|vous (?:sont|est|revien*)",
    es: "(?:para|con) (?:vosotros|ustedes)|vuestra parte|a (?:vuestro|su) (?:grupo|medio)",
    nl: "(?:voor|bij) jullie|jullie deel",
  },
  budget: {
    en: `budget*|spend|spending|invest|investment|investing|outlay|kitty|purse|ballpark|[$£€]{2,3}|on the table|spare|afford|funding|funds|allocat*|allott*|earmarked|(?:maximum|total|available) amount|(?:amount|sum) (?:available|payable)|available for (?:your )?(?:media|advertising|this)|(?:set|put) (?:aside|by|away)|saved (?:up )?for (?:it|this)|ring-?fenced|expenditure|commit|commitment
      (?:campaign|buy|brief|contract|this one)(?: is|'s) worth|(?:must|should|may) (?:not )?cost(?! them| us)|(?:anticipates?|expects?|intends?|prepared|willing) (?:to pay|paying)|(?:will|can) pay for (?:the )?(?:advertising|media|campaign)|to (?:play|work) with|net cost|cost of (?:the )?media|upset (?:limit|price)|working media|net media|(?:campaign|booking|project) value|media (?:value|dollars|money|cost)|media [$£€](?! ?\\d)|(?:contract|buy|deal|order|io) (?:sum|value|size|amount|ceiling)
      (?:estimated|maximum|total) value|not[ -](?:to[ -])?exceed|nte|(?<!agency )compensation|maximum payable|quoted (?:amount|price|total) (?:should|must|shall)|total (?:charges|payments)|(?:amount|sum|total) to be (?:placed|booked)|estimated cost of (?:the )?(?:work|contract|campaign)|(?:number|figure) in mind(?=\\?)|(?:expects?|intends?) to award|anticipates? awarding|(?:has|have) been sanctioned|pot|ceiling|envelope|how much|(?<!earnest )money|signed off|approved|sanctioned|okayed|green-?lit|(?:has|have) (?:released|authori[sz]ed|cleared|voted|committed|granted)|authori[sz]ed|appropriat(?:ed|ion)|value of (?:the )?(?:contract|buy|order)|for (?:paid media|advertising)`,
    de: "*budget*|(?:kunden|agentur|media)netto|[a-z]{4,12}etat|etat(?= von| betragt|:|$)|*volumen(?! anual| de )|hochst(?:wert|betrag)|investition*|investieren|invest|spendings?|(?:kosten|finanz)rahmen|finanzielle[nr]? rahmen|kostendach|bewilligt|genehmigt|bereit(?:gestellt)?|auftragswert|zur verfugung|eingeplant|vorgesehen|veranschlagt|einsetzen|ausgeben|freigegeben|mediamittel|reserviert|in die hand|wie ?viel",
    fr: "enveloppe|investi(?:r|ssement*)|dispos(?:ons|e)|montant (?:maxim*|minim*|total|alloue|net|estime|du marche)|allou*|somme (?:reservee|prevue|disponible)|depenser|consacr*|tabl(?:ons|e) sur|debloqu*|combien|moyens",
    es: "base imponible|presupuest*|inversion|invertir|gastar|dispone(?:mos)?|contamos con|nos movemos|importe (?:maximo|total|neto)|partida|destina*|valor estimado|cuanto|asignad*|reservad*|aprobad*|dotacion|techo",
    nl: "*investering|investeren|uit(?: te )?geven|goedgekeurd|besteden|besteding*|beschikbaar|uitgetrokken|gereserveerd|opdrachtwaarde|plafondbedrag|middelen|vrijgemaakt|raming|hoeveel",
    it: "investir[ae]|investiment[oi]|stanzia*|a disposizione",
    pt: "verba|orcamento",
  },
  /** Stands just before an amount that may be the budget. */
  hintBefore: {
    en: `have|has|got|'ve|there's|there is|(?:can|could) (?:do|go(?: to| till| from)?|find|offer|put in|afford|manage|stretch to)|looking at|thinking|work(?:ing)? with|green light (?:to|for)|been given|(?:has|have) given us|given us|call it|sum of|assume|(?:number|figure|sum)(?: we have| involved)?(?: in mind)? is|aim (?:for|at)|on the basis of|base (?:it|your [a-z]+) on|(?:plan|proposal) should (?:come|add up) to|agreed(?: to| on)?|settled on|gave us|scraped together|to pay|gives? us|gets|found|secured|anything(?: from| (?:at or )?(?:under|below))?|(?:left|remains) is|(?:floor|ceiling) of|think|(?:we're|we are) at|left with
      (?:plan|build|work|price|quote)(?: it| this)? (?:to|at|for|against|on|around)|(?:proposals?|plans?|packages?|options?) (?:at|for)|cost (?:up|out)|get for|do (?:for|with)|put|amount|total`,
    de: "haben|hat|hatten|schweben|(?:planen|rechnen|kalkulieren)(?: sie| wir| bitte)* mit|stehen|media sind|betrag|summe|ubrig sind|rahmen (?:liegt bei|betragt|ist)|auf basis von|(?:dachten|denken) (?:wir )?an|vorgestellt haben wir uns",
    fr: "avons|prevoyons|met|mettons|comptez|partez sur|fourchette(?: de)?|montant|il (?:nous )?reste|plancher de|sur (?:une|la) base de|pensons a",
    es: "tenemos|tiene|hay|medios es de|importe|monto|nos quedan|cuenta con|cifra es de|sobre (?:una|la) base de|pensamos en|propuesta (?:por|de)",
    nl: "hebben|heeft|er is|er ligt|reken(?:en)? op|bedrag|denken aan|(?:ga|gaan) uit van|ruimte voor|resteert",
  },
  hintAfter: {
    en: "aside|(?:is |has been )?(?:confirmed|guaranteed|secured|slated)|for (?:you|this|it|the (?:campaign|lot|whole|flight))|(?:for|on|across|into|behind) (?:[a-z-]+ ){0,3}(?:campaign|ads|advertising|sponsorship|media|slots?|spots|test|burst|takeover)|either way|is (?:all|what) we have|altogether|would work|(?:would |will |could )?(?:gets?|buys?) (?:us|me)|buys|job|(?:flat|firm|fixed)(?! [a-z])|left|all[ -](?:in|up)|net|(?:in )?total|available|to (?:put|place|use)|campaign|brief|opportunity|programme|program|plan|has been set|buy|test|max|tops|ex\\.? (?:vat|gst)|(?:plus|\\+) ?(?:vat|gst)",
    de: "*netto|pauschal|(?:sind )?(?:nicht )?drin|insgesamt|bereit",
    fr: "ht|htva|au total|pour (?:cette|la|l')(?: ?operation| campagne)",
    es: "netos?|en total|para (?:la|esta) campana",
    nl: "in totaal|excl|voor (?:media|de(?:ze)? campagne)",
  },
  filler: {
    en: "about|around|roughly|approx*\\.?|circa|c\\.|ca\\.|~|some|just|only|a|an|maybe|like|up to|at least|between|(?:some|any)where(?: from)?|(?:something )?in the (?:region|order|range|neighbou?rhood) of|now",
    de: "rund|etwa|ungefahr|zwischen|bis zu",
    fr: "environ|entre|autour de|de l'ordre de",
    es: "unos|hasta|alrededor de|en torno a",
    nl: "ongeveer|rond de|tussen(?: de)?|zo'n|maximaal",
  },
  /** Money of another kind. */
  other: {
    en: `e?cp[a-z]{1,2}|cost[ -]per|(?<!run )rates?|(?<!(?:plan|proposal|tender|bid|offer|response|submission)s? |please |you |what to )price[sd]?(?! (?:up|out|it|this))|pricing|retails? (?:at|for|from)|(?:homes|prices|packages|fares|rooms|[a-z]+s) start (?:at|from)|quoted|(?<!to )award(?! of)|costing (?:them|us)|sells? (?:at|for|from)|(?:seed|funding|investment) round|seed|rrp|msrp|costs?(?! up| out| your| it\\b| this\\b| an? [a-z])|fees?(?! proposals?)|commission|(?<!monthly )retainer|prizes?|raffle|sweepstakes?|giveaway|giv(?:e|ing) away|win|winners?|vouchers?|gift cards?
      box office|revenues?|br(?:ings?|ought) in|turnover|sales|profit|rais(?:e|ed|ing)(?! (?:the|our|it))|jackpot|cashback|under management|valuation|worth|valued?|income|hhi|earn*|salar(?:y|ies)|(?:tender|bid|performance) security|relocation|insurance|liability|indemnity|cover (?:of|for)|coverage of|(?:to|for) charity|bond|credit limit|deposit|up ?front(?=[.,]|$)|lists? at|earnest money|penalt*|damages
      loans?|rebate|discount|savings?|save|(?<!signed )off|bursar*|scholarships?|donat*|fundrais*|tickets?|basket|aov|subcontract*|invoices?|owe|assets|net worth|series [a-e]|market size
      kpis?|goal|benchmark|impressions?|reach|audience|phone|tel|fax|bonus|makegoods?|capital|vat|gst|tax|threshold|purchase order|grants? of|coupons?|premiums?|allowance|tuition|fines?(?= of| {2})|instal?lments?|(?<!total )charges|normally|usually`,
    de: "tkp|*preis|*preise|uvp|*umsatz*|*honorar*|gebuhr*|agenturprovision|provision (?:von|betragt)|gewinn*|*einkommen|hhne|*kapital|*haftpflicht*|busgeld|vertragsstrafe|gutschein*|rabatt|mwst|reichweite",
    fr: "prix|tarifs?|chiffre d'affaires|honoraires|frais|(?:de|en|des) lots|dote|dotation|revenus?|penalite*|panier|assurance|amende|subvention|remise|tva|cout par",
    es: "(?:volumen|cifra)(?: anual)? de negocios?|solvencia|creditos?|prestamos?|precios?|pvp|tarifas?|factura*|ventas|ingresos|premios?|honorarios|comision|sorteo|fianza|seguro de|multa|subvencion|garantia|descuento|iva|coste por",
    nl: "ter waarde van|*prijs|prijzen*|tarief|*omzet|*inkomen|*vergoeding|korting|boete|subsidie|*verzekering van|btw|bereik",
    it: "fatturato|prezz[oi]",
    pt: "faturamento|precos?",
  },
  /** A budget, but not the one for this buy. */
  otherBudget: {
    en: `not approved|unapproved|actuals|actual(?= spend| ?\\(|$)|reference only|production|creative (?:budget|development|costs?|fees?|spend)|for creative|talent|research|measurement|(?:lift|brand) study|ad[ -]?serving|contingency|(?:in|a|as) reserve|reserve(?= of| fund|$)|expired|operating|trade (?:funds?|spend|budget)|e\\.g|for example|(?:with|control(?:ling)?|manag(?:e|ing)|hold(?:ing)?|oversee) (?:[a-z]+ )?budgets
      competit(?:ors?|ive)|rivals?|category (?:spend*|leader)|industry|(?:annual|yearly|global|company|overall|entire|whole) marketing|across all (?:partners|vendors|media owners|suppliers)
      (?:visitors|tourists) [a-z ]{0,40}spend|(?:customers?|members?|shoppers?|households?|people|who|they each|visitors?|guests?|families|users?) (?:typically |usually |can |who )?spends?|average|avg|typical(?! (?:campaign |media )?(?:budget|spend))|(?:most|many|other|some) (?:of our )?(?:clients|advertisers|brands)
      (?:aim(?:ing|ed)? at|target(?:s|ing)?|reach(?:ing)?|looking for|audience is)(?: [a-z-]+){0,3} (?!partners|proposals|ideas|options|plans|publishers|packages|ads|spots)(?:[a-z]+s|people) (?:with an? [a-z]+ budget|who|planning|looking to|about to|ready to|spending)|(?:someone|somebody) (?:told|said|mentioned)|rumou?r*|added[ -]value|minimum (?:order|purchase)|interest[ -]free|had an? (?:[a-z]+ )?budget|(?:handled|managed) budgets|your minimum|your (?:media kit|rate ?card|website|site) (?:lists|says|shows|mentions|has)|(?:needs|requires) (?:[a-z]+ )?(?:approval|sign-?off|a po)|prize (?:pot|fund|budget|money|pool)|(?:fee|pr|events?) budget`,
    de: "kundenbudgets|investitionsvolumen|baukosten|*produktion*|*kreation*|wettbewerb*|konkurren*|(?:ihr|euer) mindest*|durchschnittlich*",
    fr: "creation|concurren*|votre (?:budget )?minimum|moyen",
    es: "produccion|creatividad*|competencia|competidor*|vuestr[oa] (?:[a-z]+ )?minim[oa]|promedio",
    nl: "*productie*|creatie*|jullie minim*|gemiddeld*",
  },
  /** A budget that someone else plans. */
  elsewhere: {
    en: "(?<!as )separate(?:ly)?(?! (?:options?|plans?|proposals?))|(?:its|their) own(?= budget| {0,3}$)|in-house|already (?:booked|committed|placed)|(?:current|existing|present) (?:[a-z]+ )?(?:deal|contract|booking|order|io|agreement)|(?:is|are) (?:already |currently )?(?:live|running|booked) with you|elsewhere|outside (?:of )?(?:the|this) (?:media )?budget|not counting|(?:apart|aside) from|not part of|nothing to do with|unrelated to|(?:another|different) (?:budget|pot|line|agency)|out of scope",
    de: "separat*|gesondert*|andere[nms]? (?:konto|topf|budget|etat)|bereits gebucht",
    fr: "a part|en interne|separe*|deja reserve*",
    es: "por separado|ya contratad*",
    nl: "apart|al geboekt|ander(?:e)? (?:pot*|budget)",
  },
  /** A budget that this buy is likely only a part of. */
  wider: {
    en: "annual|yearly|full-year|over (?:two|three|four|five|[2-5]) years|next year|second term|first refusal|option years?|for the (?:full |whole )?year|marketing budget|global|group-wide|(?:across|between|among) (?:two|three|four|five|several|\\d) (?:partners|publishers|vendors|media owners|suppliers)",
    de: "nachste[sn] jahr|jahres(?:budget|etat)|marketing(?:budget|etat)|(?:alle|mehrere|zwei|drei) (?:vermarkter|partner)",
    fr: "annuel*|an(?:nee)? prochaine?|(?:deux|trois|plusieurs) (?:regies|partenaires)",
    es: "anual|proximo ano|entre (?:dos|tres|varios) (?:soportes|proveedores)",
    nl: "jaarbudget|volgend jaar|marketingbudget|(?:twee|drie|meerdere) (?:exploitanten|partners)",
  },
  allMedia: {
    en: "across all (?:channels|media)",
    de: "uber alle (?:kanale|medien)",
    fr: "tous (?:medias|canaux|leviers)",
    es: "todos los (?:medios|canales)",
    nl: "alle (?:kanalen|media)",
  },
  /** A label for who or what is advertised, whose money is never the buyer's. */
  describes: {
    en: "audiences?|target(?:ing| group| market)?|who|persona|product|offer|message|about us",
    de: "zielgruppe|produkt",
    fr: "cible|produit",
    es: "publico(?: objetivo)?|producto",
    nl: "doelgroep",
  },
  total: {
    en: "total*|overall|all told|altogether|all [a-z]+ together|all[ -]in|combined|in all|all (?:phases|markets|channels|lines)|whole|entire",
    de: "gesamt*|insgesamt|summe",
    fr: "globale?|ensemble|en tout",
    nl: "totaal*|in totaal",
  },
  /** Follows an amount that is paid again and again. */
  recurring: {
    en: `(?:an?|per|each|every|/) ?(?:calendar )?(?:month|mo|mth|fortnight|week|wk|day|quarter|market|country|city|region|store|location|channel|burst|flight|wave|phase|state|brand|product|site|territory|episode|issue|edition)
      for the first (?:month|week)|monthly|weekly|daily|quarterly|pcm|p[/.]?[mw]|(?:for |in |on )?each|apiece|per(?=[,.;!]|$)|a (?:time|go|pop)|(?:a|per) (?:year|annum) (?:for|over) (?:two|three|four|five|[2-5])`,
    de: "(?:pro|je|im|/) ?(?:monat|woche|tag|quartal|markt|land)|monatlich*|mtl|jeweils|monats(?:budget|etat|betrag)|wochentlich*",
    fr: "(?:par|/) ?(?:mois|semaine|jour|trimestre|pays|marche)|mensuel*|chacune?",
    es: "(?:al|por|cada|/) ?(?:mes|semana|dia|trimestre|pais|mercado)|mensual*|semanal*|cada un[oa]",
    nl: "(?:per|/) ?(?:maand|dag|kwartaal|land|markt)|maandelijks*|maandbudget",
    it: "al mese|mensil[ei]",
    pt: "mensa(?:l|is)",
  },
  /** Follows money that is spent on, or is the size of, whatever comes next. */
  spentOn: {
    en: "(?:into|towards?) (?:an?|our|the)|(?:for|on) (?:an?|our|the) new|(?:worth )?of(?! (?:it|that|this|which|the $))|comes? from",
    de: "in (?:den|die|das|eine?n?|unsere?n?)",
    fr: "dans (?:une?|notre|nos|les?|la)",
    es: "en (?:una?|nuestr[oa]s?|el|la) nuev[oa]s?",
    nl: "in (?:de|een|onze|het)",
  },
  /** The seller named the amount, in an offer that is already made. */
  sellers: {
    en: "you (?:sent|submitted|proposed|pitched|offered)|thanks?(?: you)? for (?:your|the) (?:proposal|bid|quote|offer)",
    de: "dank(?:e)? fur (?:ihr|euer) angebot",
    fr: "merci (?:pour|de) votre (?:offre|proposition)",
    es: "gracias por (?:su|vuestra|tu) (?:oferta|propuesta)",
    nl: "dank voor (?:uw|jullie|je) (?:offerte|voorstel)",
  },
  /** Follows money that the advertisement offers to its audience. */
  givenAway: {
    en: "(?:is |are )?(?:available|open|on offer) to (?!the |all |our )(?:[a-z]+ )?(?!us|partners|publishers|vendors|suppliers|bidders)[a-z]+s",
  },
  /** Opens a clause about what each of several has. */
  each: {
    en: "(?:each|every)(?! (?:year|option|scenario|tier|penny|pound|dollar))",
    de: "jede[rs]?(?! jahr)",
    fr: "chaque(?! annee)",
    es: "cada(?! ano)",
    nl: "elke?(?! jaar)|iedere?(?! jaar)",
  },
  repeated: {
    en: "same again",
    de: "noch einmal so viel",
    fr: "autant en",
    es: "otro tanto",
    nl: "nog eens zoveel",
  },
  /** Leaves a label for the budget that of the whole. */
  plain: {
    en: "campaign|media|advertising|available|estimated|indicative|requested|payable|amount|sum|the|our|your|is|what",
    fr: "campagne|disponible|de|la",
    es: "campana",
  },
  /** One medium among several. */
  medium: {
    en: "radio|audio|podcasts?|c?tv|video|display|social|search|print|press|outdoor|d?ooh|cinema|digital|online",
    de: "horfunk|plakat*|kino",
    fr: "affichage|presse|television",
    es: "exterior|prensa|cine",
    nl: "buitenreclame|bioscoop",
  },
  /** What one result may cost, however it is then limited. */
  unitCost: {
    en: "(?:costs?|price|spend)[ -]per (?!month|week|day|year|quarter|market|partner|vendor|publisher|campaign|option)[a-z]+|e?cp[acilmv]|cpcv|(?:acquisition|unit) costs?",
    de: "(?:kosten|preis) (?:pro|je) (?!monat|woche|tag|jahr)[a-z]+|tkp",
    fr: "(?:cout|prix) par (?!mois|semaine|jour|an)[a-z]+",
    es: "(?:coste?o?|precio) por (?!mes|semana|dia|ano)[a-z]+",
    nl: "(?:kosten|prijs) per (?!maand|week|dag|jaar)[a-z]+",
  },
  /** Follows a price. */
  perUnit: {
    en: "(?:per|/) ?(?!year|annum|partner|vendor|publisher|campaign|the|our|your|my|below|option|scenario)[a-z]+|off|an? (?:post|spot|slot|read|send|page|trip|visit|head|person|night|ticket|lead|click|unit)",
    de: "(?:pro|je) (?!jahr)[a-z]+",
    fr: "par (?!an)[a-z]+",
  },
  option: {
    en: "options?|tiers?|scenarios?|levels?|packages?|plan [a-d]|(?<!short |long )versions?|(?:two|three) routes|price points|(?:two|three) ways",
    de: "*variante*|szenari*|paket*|*stufe*|optionen",
    fr: "hypotheses?|niveaux?|formules?|paliers?",
    es: "opcion*|escenarios?|nivel*",
    nl: "opties?|scenario's|pakket*|variant*",
  },
  /** Heads a column whose rows are alternatives, where packages or levels could be a plan's lines. */
  choice: {
    en: "options?|scenarios?|tiers?",
    de: "variante|szenario",
    fr: "hypothese",
    es: "opcion|escenario",
    nl: "optie",
  },
  /** Names an option only as its label, or just before its amount. */
  level: {
    en: "(?:(?:at|on) the )?(?:low|high|top|bottom) end|budget (?:from|to)|good(?! news| morning| to)|better|best|bronze|silver|gold|platinum|base(?! imponible)|core|stretch|low|mid|medium|high|small|large|lite|light|full(?= ?$)|premium|lean|conservative|recommended|ambitious|aggressive|entry|standard|enhanced",
    de: "basis|klein|mittel|gros",
    fr: "socle|essentiel|ambitieux",
    es: "basico|medio|ambicioso",
    nl: "laag|midden|hoog|ambiti(?:e|eus)|uitgebreid",
  },
  /** The buyer is the subject. */
  speaker: { en: "we|i", de: "wir|ich", fr: "nous|on a|je", es: "[a-z]{2,12}mos", nl: "wij|ik" },
  functionWords: {
    en: "no|not|please|will|would|can|put|it|this|that|the|to|at|for|on|in|of|and|but|so|you|be|is|are|have|really|probably|realistically|also|still",
    de: "dafur|uns|es|mit|aber|und|also",
    fr: "avons|y|sur|mais|donc",
    es: "con|de|pero",
    nl: "er|op|maar|dus",
  },
  /** Tells of something done, or of trade. */
  reports: {
    en: "[a-z]{2,12}ed|sold|sells?|made|makes?|took|takes?|gave|gives?|giving|celebrat*|won|lost|paid|pay|turn over|manage|lend|lent|charge|owe|hold|process|handle|generate|offer*|launch*|promot(?:e|ing)|introduc*|selling|insure|fund|award",
    de: "verkauf*|erziel*|verwalt*|biet*|spend*",
    fr: "vend*|realis*|ger*|offr*",
    es: "vend*|gestion*|ofrec*|lanz*",
    nl: "verko*|beheren|bieden",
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
    en: "of (?:which|that|this)|split|includ(?:ing|es)|breakdown|breaks down|broken down|with|equivalent|about|approx*|roughly",
    de: "davon|aufgeteilt|verteilt",
    fr: "dont|reparti*",
    es: "de los (?:cuales|que)|repartid*",
    nl: "waarvan|verdeeld",
  },
  /** Opens a sentence that names a whole only to take a part of it. */
  outOf: {
    en: "(?:out )?of (?:the|our|an?)",
    de: "vo[mn]|aus dem",
    fr: "sur (?:un|le|notre)",
    es: "del|de un",
    nl: "van (?:het|ons)",
  },
  /** Introduces what comes out of the amount before. */
  within: {
    en: "of (?:which|that|this)|includ(?:ing|e[sd])|incl?|out of (?:that|this|which)",
    de: "davon|darin|inkl*",
    fr: "dont|y compris",
    es: "de los (?:cuales|que)|inclu(?:ye|idos?)",
    nl: "waarvan|inclusief",
  },
  unset: {
    en: "no (?:set |fixed |firm )?budget|budget:? +(?:is )?(?:undisclosed|confidential)|(?:do|does|have|has)(?:n't| not) (?:[a-z]+ ){1,2}(?:(?:a |the )?budget|what (?:we|they) can spend)|(?:won't|will not|can't|not) (?:disclos|shar|giv|sett?|reveal)(?:e|ing)? (?:a|the|our) budget|budget (?:is |has )?(?:still |yet )?(?:tb[cd]|open|not|to be|being)",
    de: "kein (?:festes )?budget|budget (?:ist|steht) noch",
    fr: "pas (?:encore )?de budget",
    es: "sin presupuesto|no (?:tenemos|hay) presupuesto",
    nl: "geen (?:vast )?budget",
  },
  /** A label that is the budget only because it stands alone. */
  bareLabel: {
    en: "(?:indicative |estimated |est\\.? |total |lowest |highest )?(?:net )?(?:value|cost|amount|dollars)(?: available)?|this (?:campaign|brief|buy|rfp)|net|commercials|financials|what we can pay",
    de: "wert|netto|(?:netto)?(?:betrag|kosten)",
    fr: "(?:montant|valeur|cout)(?: net| ht)?",
    es: "(?:importe|valor|monto|coste)(?: neto)?|base imponible",
    nl: "bedrag|waarde",
  },
  /** What may follow an amount that has no currency. Any other word is the thing that it counts. */
  uncounted: {
    en: "only|flat|firm|fixed|bracket|range|mark|ballpark|then|roughly|guaranteed|net|gross|total|exclusive|ish|before|after|back|off|more|less|extra|in|for|to|and|or|but|ex|excl*|inc*|plus|max*|min*|all|per|a|across|over|on|at|is|now|instead|not|budget|either|tops|if|with|so|this|available|please|of|between|from|behind|that|which|the|by|including|left|ready|set|here|overall|between|spread|split|each",
    de: "netto|brutto|auf|im|fur|zzgl|pro|zur|bis|und",
    fr: "ht|ttc|nets?|bruts?|hors|pour|par|et",
    es: "netos?|para|al|en|mas|y",
    nl: "voor|tot|te|exclusief|klaar|beschikbaar",
  },
});
