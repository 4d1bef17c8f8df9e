import { anyOf, cuesOf } from "../figures/cues";

const GRANTED = {
  en: "(?:you(?:'ve|(?: [a-z]+)? have)(?: got| now)?|giv(?:e|ing) you|(?:gave|given|giving) us|every(?:one|body) (?:gets|has)|take) (?:until|till?)(?: this| next)?|(?:have|take) (?:(?:an?|one|two) (?:more|extra|further)|another) (?:week|day)s?",
  de: "(?:sie haben|haben sie|ihr habt|habt ihr|du hast)(?: [a-z]+){0,2} bis(?: zum)?",
  fr: "(?:vous avez|tu as)(?: [a-z]+)? jusqu'au?",
  es: "(?:teneis|tienen?|tienes)(?: [a-z]+)? hasta(?: el)?",
  nl: "(?:jullie hebben|je hebt|u heeft)(?: [a-z]+){0,2} tot",
};

/** A pitch that is made live is not the advertising. */
const LIVE = "(?<!(?:pitch|present|demo)* )live";
const OURS = "(?:advertising|campaign|flight|activity|ads|schedule|buy) (?:[a-z]+ ){0,3}";
const UNIT = "ads?|advert*|day|air*|insertion|spot|drop|send|episode|read|post|placement|impression";

export const DATES = cuesOf({
  /** Gives the seller time, so it is a deadline with no word for a response. */
  granted: GRANTED,
  /** Labels the day on which a form was filled in. */
  written: { en: "^(?:date )?(?:submitted|lodged|raised|filed|filled in|circulated|received)(?: on)?$" },
  weekOf: {
    en: "w/c|wc|w\\.c\\.?|w/o|week (?:commencing|beginning|starting|of)|(?<!(?:\\d|two|three|four|five|six|eight|ten|twelve) )weeks (?:commencing|beginning|starting|of)",
    de: "woche (?:vom|ab)",
    fr: "semaine du",
    es: "semana del",
    nl: "week van",
  },
  startOf: {
    en: "(?:the )?(?:start|beginning|first(?: day)?|top) of(?: the month of)?",
    de: "ersten tag (?:des|im)",
    fr: "premier jour (?:du mois )?d[eu']",
    es: "primer dia del?(?: mes de)?",
    nl: "eerste dag van",
  },
  weekEnding: { en: "w/e|weeks? ending" },
  weekendOf: {
    en: "weekend (?:of|commencing)",
    de: "wochenende (?:vom|des)",
    fr: "week-?end du",
    es: "fin de semana del",
    nl: "weekend van",
  },
  firstHalf: {
    en: "(?:first|1st) half (?:of|in)",
    de: "erste[nr]? halfte(?: des| im| von)?",
    fr: "(?:premiere|1e?re) (?:quinzaine|moitie) d[e']",
    es: "(?:primera|1a) (?:quincena|mitad) de",
    nl: "(?:eerste|1e) helft(?: van)?",
  },
  secondHalf: {
    en: "(?:second|2nd|last|latter|back) half of",
    de: "zweite[nr]? halfte(?: des| im| von)?",
    fr: "(?:deuxieme|seconde|derniere|2e) (?:quinzaine|moitie) d[e']",
    es: "(?:segunda|ultima|2a) (?:quincena|mitad) de",
    nl: "(?:tweede|2e) helft(?: van)?",
  },
  endOf: {
    en: "(?:the )?(?:end|last (?:business |working )?day)(?: of(?: the month of)?| in)?",
    de: "ende|letzten (?:werk|arbeits)?tag (?:des|im)",
    fr: "(?:la )?fin|(?:fin|dernier jour(?: ouvr*)?) (?:du mois )?d[eu']",
    es: "(?:fin(?:al|ales)?|ultimo dia(?: habil)?) del?(?: mes de)?",
    nl: "einde?(?: van)?|laatste (?:werk)?dag van",
  },
  roughly: {
    en: "early|mid|late|middle of|(?:week|half|weeks) (?:of|in)|sometime in|around",
    de: "anfang|mitte|halfte(?: des| im| von)?",
    fr: "debut|mi|(?:quinzaine|moitie) d[e']",
    es: "(?:principios|mediados|comienzos|quincena|mitad) de",
    nl: "begin|medio|half|helft(?: van)?",
  },
  fiscal: {
    en: "fiscal|(?:financial|accounting|reporting|company) year|own (?:year|calendar|quarters)|counts? (?:its|their|our) quarters|fy ?\\d{0,4}|broadcast (?:calendar|quarter|month)",
    de: "geschaftsjahr*",
    fr: "exercice",
    es: "ejercicio",
    nl: "boekjaar",
  },
  next: {
    en: "next",
    de: "nachste[nr]?|kommende[nr](?= woche)",
    fr: "prochaine?",
    es: "proxim[oa]|que viene",
    nl: "volgende",
  },
  nextWeek: {
    en: "(?:of )?next week|of the following week",
    de: "(?:der )?(?:nachste|kommende)[nr]? woche",
    fr: "(?:de la )?semaine prochaine",
    es: "(?:de )?la (?:proxima semana|semana (?:que viene|proxima))",
    nl: "(?:van )?volgende week",
  },
  thisYear: {
    en: "(?:of )?this year",
    de: "diese[sn] jahr*",
    fr: "(?:de )?cette annee",
    es: "(?:de )?este ano|del (?:presente ano|ano en curso)",
    nl: "(?:van )?dit jaar",
  },
  nextYear: {
    en: "(?:of )?next year",
    de: "(?:des )?(?:nachste|kommende)[sn] jahr*",
    fr: "(?:de )?l'an(?:nee)? prochaine?",
    es: "del (?:proximo ano|ano (?:que viene|proximo))",
    nl: "(?:van )?volgend jaar",
  },
  workingDays: { en: "business|working", de: "werk*|arbeits*", fr: "ouvr*", es: "habil(?:es)?|laborables?" },
  /** Stands just before a month's name that could be an ordinary word. */
  during: {
    en: "in|of|for|during|throughout|through|thru|from|to|until|till?|and|across|over|early|mid|late|end|all|this|next|-|/",
    de: "im|ab|bis|ende|anfang|mitte|ganzen?|gesamten?|monat|halfte",
    fr: "en|de|a|fin|debut|mi|tout|pour",
    nl: "tot(?: en met)?|t/m|eind|van(?:af)?|heel|maand|voor|helft",
  },

  flight: {
    en: `flight*|campaign|in[ -]market|${LIVE}|appearing|run|runs|running|on[ -]air|air|airing|airtime|advertis(?:e|ing|ements?)|promote|activity|activation|bursts?|wave|resumes?|come off|stay (?:on|up)(?= (?:until|till|to|through))|always[ -]on|visible|be (?:present|seen|heard)|whole thing|sponsorship|takeover
      in[ -]?charge|media (?:period|dates|window)|(?:contract|booking|display|posting|insertion) (?:term|period|dates)|period of performance`,
    de: "*laufzeit|*zeitraum|kampagne*|*kampagne|schaltung*|schalttag|geschaltet|schalten|laufen|lauft|ausstrahlung|belegung|(?:be|ge)?w[eo]rben",
    fr: "campagne|rouler|diffus*|vague|en ligne|en ondes?|a l'antenne|dispositif|prise de parole|communiquer",
    es: "campana|vigencia|emision|difusion|anunciar*|oleada|al aire|saldra|en antena|en el aire|pauta",
    nl: "*looptijd|campagne*|*campagne|loopt|lopen|inzet*|adverteren|zichtbaar|uitzend*",
    it: "campagna|pianifica*|in onda",
    pt: "campanha|veicula*",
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
    en: "ads?|adverts?|commercials?|creative|placements?|units|messages|content|series|posts|billboards?|outdoor|cinema|search|spots?|media|budget|spend|proposals?|plan|push|promo*|buy|avails?|availability|inventory|book*|sponsor*|rfp|brief|display|video|audio|radio|podcasts?|tv|ctv|d?ooh|social|print|posters?|space|screens?|newsletters?|banners?|issues|editions|looking at|thinking|whole of|all of|euros?|dollars|pounds|[$€£]",
    de: "werbung|plakate?|*spots?|anzeigen|angebot",
    fr: "publicite|affichage",
    es: "anuncios|publicidad|presupuesto",
    nl: "advertenties|reclame",
  },
  phase: {
    en: "bursts?|waves?|phases?|flights|flight (?:\\d|one|two|[ab])|teasers?|tease|sustain|again|resumes?|pre-?launch|post-?launch|always-on",
    de: "wellen?|phasen",
    fr: "vagues?|temps \\d",
    es: "oleadas?|fases?",
    nl: "golf",
  },
  start: {
    en: `(?:start|begin)*(?! to (?:plan|think|look|work|prepare|put))|(?<=${OURS})open(?:s|ing)?|(?:lights|switch) on|commenc*|launch*|kick(?:s|ing)?[ -]?off|^on$|let's open|first (?:[a-z]+ ){1,3}appear*|we(?:'d| would| will)? open(?! (?:the|our|an?) (?!campaign|flight))|go(?:es|ing)?[ -]live|go(?:es)? up|we(?: now| will|'ll)? go(?= (?:on|from) $)|post(?:ing)? date|get going|day one|flightstart|switch(?:es|ed)? on|no earlier than|not(?:hing)?(?: can [a-z]+)? before|^(?:in|up)$|(?<=(?:ads|spots|posters|banners) )up(?= (?:on )?$)|${LIVE}|on[ -]air|in[ -]market|(?<!hear )from(?! (?:you|us)\\b)|first (?:${UNIT}|appear*|run)|break(?:s|ing)? (?:on|from)|(?<=^|we |ads |spots )breaks?(?= $)|in[ -]?charge`,
    de: "*start|starte[nt]|los ?geh*|los(?= am| ?[.,:]|\\s*$)|*beginn*|erste[rn] (?:schalt|sende|einsatz|kampagnen)?tag|ab|vo[nm]",
    fr: "premier jour|premiere diffusion|commenc*|debut(?!s)*|demarr*|lancement|a partir d[eu]|des le|a compter du|mise en ligne|mise a l'antenne",
    es: "primer dia|inicio|inicia*|comi?en[zc]*|partir(?= el)|empie[zc]*|empez*|arran[cq]*|lanzamiento|sale(?= el)|salir|salimos|salida|desde|a partir del?",
    nl: "eerste (?:dag|uitzending)|vanaf|van start|ingang*|livegang|aanvang",
  },
  end: {
    en: `(?<!week)end(?:s|ing|ed)?(?! of (?:the )?(?:day|play|business))|finish(?:es|ing)?|finished(?= by| on|\\W*$)|wrap*|conclud*|cease*|(?<=(?:advertising|campaign|flight|activity|ads|and) (?:[a-z]+ )?)clos(?:es?|ing)(?= on|  ?$)|until|till?|through|thru|(?:right )?up to(?= (?:and including|that|the)| $)|(?<=be )down by|(?<!(?:kick|sign|one)(?:s|ing|ed)?[ -]|[\\d%] )off|stop*|last(?: one)?(?= on)|(?:last|final) (?:${UNIT})|(?:dark|nothing) after|^out$|^go[ _-]dark$|(?<=(?:ads|spots|posters|banners) )down(?= (?:on )?$)|pull the plug|take[ -]?down|(?:withdrawn|removed|taken down)(?= after| on)|flightend|over by|(?:continu(?:es?|ing)|carr(?:y|ies) on) to|comes? (?:down|off)|done by|no later than|out of market`,
    de: "letzte[rn] (?:schalt|sende|einsatz|kampagnen)?tag|ende[nt]?|kampagnenende|laufzeitende|schluss ist|enddatum",
    fr: "dernier jour|derniere diffusion|fin|termin(?:e|er|era|eront|ent|ant)|arret*|coup(?:e|ons)|jusqu'au?|s'achev*",
    es: "ultimo dia|paramos|acaba*|cierre(?! de (?:ofertas|propuestas))|finaliza*|termina*|hasta",
    nl: "laatste (?:dag|uitzending)|eind*|(?:door|loopt) tot|t/m|tot en met",
  },
  to: { en: "to", de: "bis", fr: "au", es: "al", nl: "tot" },
  /** What the seller sends back. */
  response: {
    en: `proposals?|answer|respon(?:ses?|d)|repl(?:y|ies)|submissions?|submit*|lodge?(?:ments?|d)?|(?<=your )commercials|^commercials(?= to be)|uploads?|quot(?:es?|ations?)|bid(?:s|ding)?|tender(?:s|ing)?|(?:(?:every|any)thing|whatever|all) (?:that )?(?:arrives|reaches us|received|we (?:receive|get))|offers|(?<=your (?:[a-z]+ )?|have the |have an )offer|(?<=an )offer(?= by)|what you(?:'ve got| can do| have)|^back|rf[pqi]s?|plans?(?! is to )|recommendations?|recos?|pitch(?:es)?|ideas|options|suggestions|prices|rates|pricing|costs|costings?
      numbers|(?<=a |a rough )number(?! of)|one-pager|(?<=your )figures|avails|availability|(?:some|any)thing(?! else)|smth|thoughts|(?<=your (?:[a-z]+ )?)thinking|revert|yours|ours(?= (?:needs?|has|must|is due))|(?:get|come|hear) back|back (?:to|with) (?:me|us)|heard? from (?:you|us)|(?:opportunity|portal|request|invitation)(?= (?:expires|closes|locks|shuts))|(?<=(?:need|want|like) to )hear|(?:it|this|them) back|return(?:ed)?|ballpark|slides|(?<=an? |^)(?:price|cost)(?! \\d)|entries to this|packages?|decks?|grids?|templates?|estimates?`,
    de: "angebot*|preise|zahlen(?= hin| schick| send|\\W*$)|ideen|empfehlung*|offert*|mediaplan*|konzept*|*abgabe*|ruckmeldung*|antwort|vorschlag*|(?<=ihre |eure )unterlagen|einreich*",
    fr: "propositions?|reponses?|offres?|recommandations?|retours?|devis|chiffrage|remise|depot|plis|candidatures?|dossiers?|reco|soumissions?|tarifs|idees|repondre",
    es: "propuestas?|proposicion(?:es)?|tarifas|precios|valores|ofertas?|respuestas?|cotizacion*|responder|fecha de presentacion|entrega de (?:propuestas|ofertas)",
    nl: "*voorstel*|tarieven|antwoord|offertes?|prijs(?:opgave)?|wat jullie kunnen|reacties?|reageren|inschrijv*|indien*|inlever*",
    it: "propost[ae]|offert[ae]|preventiv[oi]|risposta",
    pt: "propostas?|respostas?|cotacao",
  },
  send: {
    en: "(?:can|could|would|will) you|(?:re)?send|shoot (?:me|us|over)|write to|get in touch|show (?:me|us)|put (?:[a-z]+ )?together|sent to|get (?:me|us|it|this)|(?:may|can|could) (?:i|we) (?:have|get|see)|look(?:ing)? forward to|hop(?:e|ing) to (?:see|have|get)|(?:should|must) (?:land|arrive|reach)|doable|can u|in hand|need(?:ed|s)?(?! \\d| to (?!have|receive|see|hear|get))|let (?:me|us) (?:know|have)|share|email|(?:e-?)?mailed|receiv(?:ed?|ing)|invited|owe|wanted|required|collect(?:ing|ed)?|(?:must|should) be (?:in|with)|deliver|upload|shout|yours in|ideal|turn (?:it|this|something) a?round|(?:have|wants?|expects?) it|with (?:me|us)",
    de: "konn(?:t?en sie|t ihr|st du)|senden|schicken|erwarten|benotige*|brauch(?:e|en|te|ten)|bitten?|schaffen sie|schafft ihr|freuen uns|vorliegen|bei (?:uns|mir) (?:sein|eingehen|eintreffen)",
    fr: "pou(?:vez|rriez)-vous|peux-tu|revenir vers|envoi[ez]*|envoy*|adresser|parvenir|transmettre|deposer|rendre|attend(?:s|ons)|merci de|faudrait|me faut",
    es: "pod(?:eis|riais|rian?)|puede[ns]?|envi*|remit*|necesit*|recibir|manda*|presentar*|esperamos",
    nl: "kun(?:nen jullie| je|t u)|lukt het|stu(?:ur|ren)|ontvangen|graag|aanleveren|bezorg*|verwacht*|mag ik",
    it: "attendiamo|invia*",
    pt: "receber|precis(?:o|amos)",
  },
  due: {
    en: `due|deadlines?|last (?:date|day) (?:for|of|to)(?= (?:receipt|sub|off|bid|prop|quot|resp|repl|tend|send))|clos(?:es?|ing)|cut-?off|${anyOf(GRANTED)}|shuts?|stop (?:taking|accepting)|locks|pencils down|too late|(?:received?|submitted|arriv*|we get) (?:after|later than)|eo[dpb]|co[bp]|(?:close|end) of (?:the )?(?:play|business|day)|no later than|not later than|latest(?! (?:finish|end|start))`,
    de: "*frist|(?:eingabe|abgabe|angebots|einreiche?)termin|spatestens|[a-z]{2,20}schluss|stichtag|abgabe*",
    fr: "date (?:limite|butoir|de (?:remise|retour|reponse))|au plus tard|echeance|delai|cloture|fin d[eu] (?:depot|remise|reception)",
    es: "fecha (?:limite|tope|maxima|de entrega)|plazo|cerramos la recepcion|(?:fin|cierre) de (?:presentacion|recepcion)|a mas tardar|como (?:muy )?tarde",
    nl: "uiterlijk|ten laatste|uiterste|sluiting*|*termijn",
    it: "scadenza",
    pt: "prazo",
  },
  by: {
    en: "by|before|until|till|(?:accepted|open|invited|proposals|bids|quotes|offers|responses) (?:through|up to)|within|reach (?:us|me)|expected|(?:back|in|received|submitted) (?:on|for)|(?:together|up|over|ready) for(?= (?:this |next )?$)|first thing|eo[dpw]|cob|noon",
    de: "bis|vor|innerhalb|binnen",
    fr: "avant|attendue?s?|souhaitee?s?|d'ici|pour (?:le|lundi|mardi|mercredi|jeudi|vendredi)|jusqu'au|sous",
    es: "antes del?|hasta|para el",
    nl: "voor|tot|tegen",
    it: "entro(?: il)?",
    pt: "ate(?: o)?(?: dia)?",
  },
  /** Something else that has a date. */
  other: {
    en: `questions?|(?:ask|talk to) us|(?:tell|telling) us (?:if|whether)|early[ -]bird|sla|q ?& ?a|queries|clarifications?|[ei]nquiries|answers|(?:respons|repli)es to (?:[a-z]+ )?(?:questions|queries)|intent*|interest|nda|acknowledg*|rsvp|(?:let (?:us|me) know|tell (?:us|me)|confirm)(?: if| whether| that)? you(?:'re| are) (?:in|taking part|bidding)|confirm (?:orders|bookings|receipt|participation|whether|if)
      creatives?|assets?|artwork|copy|materials?|tags|scripts?|specs|shoot(?! (?:me|us|over))|production|decisions?|awards?|feedback|approvals?|sign[ -]?off|signed off(?= by)|contracts? (?:sign*|exec*|award*)|ios?|insertion orders?|booking (?:deadline|confirm*)|bookings? (?:by|due|closes?)|(?:booked|signed)(?= by)|(?:to|will|we) (?:book|sign|commit|confirm)(?= by| before)|(?:applications?|nominations|voting|registrations?|enrol*|polls|doors|competition) (?:clos*|ends?)|(?:i|we)(?:'ll| will| shall) (?:send|share|issue|circulate|forward|email)|(?:usually|normally|typically|aim to) (?:repl|respond|answer)*|owe the client|(?:goes?|going) to the (?:client|board)|our (?:recommendation|plan)(?= by)|(?:busy|peak|high) season|in shops|(?:application|enrol*|registration|admissions?|tax|filing|entry|order|print|space) deadline
      meetings?|meets?|(?:speak|talk|chat)(?= (?:on|to you|then)| $)|catch[ -]up|call(?! (?:me|us) back or)|calls|briefing|webinar|conference|lunch|workshop|invoic*|payments?|billing|report*|pca|results|review|wrap[ -](?:up|report)|post[ -]campaign|protests?|cancel*
      (?<!(?:calendar|schedule|timetable|sequence) of )events?|festival|exhibition|(?:the|our) season(?!$)|concerts?|tournament|expo|(?:trade|book|county|state|careers?) (?:fair|show)|open days?|(?:show|fair|tour|race|match|term|travel) dates|takes? place|held|(?:is|are) open|(?<!${OURS})open(?:s|ing)|unveil*|pitch (?:days?|meetings?|live|in person)|on[ -]sale|sale (?:runs|starts|ends|is|period|dates|weekend|week)|in[ -]stores?|shelves|premiere*(?! (?:vague|phase|diffusion|semaine|proposition))(?![a-z])|(?:product|store|retail|app) launch*|release[ds]?|embargo*|anniversary
      out of (?:the )?office|ooo|i'm (?:out|off|away)|away|travel(?:s|ling|ing)(?= from| until| on)|new (?:role|job)|my (?:first|last) day|on (?:leave|holiday|vacation)|closed|black-?out|(?<!^go[ _-])dark(?! after)|hiatus|paus*|avoid|except|issued?|dated|sent(?! to)|written(?= on| by|$)|prepared|publish(?:ed|es|ing)?|edited|added|circulated|posted|created|modified|last updated|expir*|valid*|entries(?! to this)|hold(?= (?:your|the|these))|(?<!(?:quarter|half|[qh]\\d) (?:[a-z']+ ){0,4})(?:fiscal|financial) year(?= (?:start|begin|end|run|close))|^(?:fiscal|financial) year$|(?:form|this) was submitted|maintenance|renew(?= through| until)|credentials`,
    de: "anmelde*|bewerbungs*|*fragen|werbemittel*|druckunterlagen*|*anlieferung|entscheid(?:ung*)?|*bericht|zuschlag*|vergabe|messe|veranstaltung*|eroffnung|rechnung*|urlaub|bindefrist|verkaufsstart|marktstart|stand|druckdaten|im (?:handel|regal)",
    fr: "inscriptions?|elements|materiel|creations?|visuels|attribution|salon|evenement|ouverture|factur*|bilan|conges|absente?|reunion|en (?:rayon|magasin)s?",
    es: "matricula*|inscripcion*|preguntas|dudas|consultas|aclaraciones|creatividad*|material(?:es)?|piezas|adjudicacion|evento|feria|apertura|inauguracion|vacaciones|informe|fallo|en tiendas?|a la venta",
    nl: "vragen*|nota van|materia*|uitingen|gunning|besluit*|beslissing|evenement|beurs|vakantie|factu*|rapportage|in (?:het schap|de winkels?|de schappen)",
  },
  /** What is done with proposals once they are in. */
  afterwards: {
    en: "evaluat*|discuss*|walk-?through|(?:i|we)(?:'ll| will) (?:read|look|go through)|reviewed|reviews?|notif*|announc(?:e[ds]?|ing|ement)|decid*|decisions?|select*|chosen|shortlist*|(?<!be )present(?:ations?|ed|ing)?|finalists?|interviews?|awarded|opened|valid*|irrevocable|binding|embargo*|(?<!dates are )firm|named|(?:usually|normally|typically|aim to) (?:repl|respond|answer)*|(?:remain|stay|held) (?:open|good)|issued?|released?|distributed|sent out|(?:i|we)(?:'ll| will) (?:(?:respond|reply) to (?:all|every|each)(?: [a-z]+)?|get back|get|come back|respond|reply|revert|let|confirm|send)|(?:have|get) (?:our|my) (?:answer|reply|response)|to (?:the|our|my) (?:client|board)(?= by)",
    de: "*prasentation*|entscheiden|gultig|(?<!neu |nun |jetzt )gilt|versand",
    fr: "soutenances?|choix|valables?",
    es: "decision|resolucion|daremos(?: una)? respuesta|defensa|valid[ao]s?|dura",
    nl: "presentatie*|beoordeling|geldig|geldt",
  },
  /** A change that names no new date. */
  shifted: {
    en: "(?:push|mov|slip|shift|delay|extend|postpon|brought|pull)*(?: [a-z']+){0,5} (?:a|one|two|three|four|\\d{1,2}) (?:days?|weeks?|months?|fortnight)|postponed|on hold|(?:days?|weeks?|months?) (?:earlier|later|sooner|longer|shorter)|(?:extra|another|more) (?:week|days?|fortnight)|(?:sooner|earlier|later) than (?:i|we|planned|briefed)",
    de: "verschoben|verschiebt|(?:tage?|wochen?|monate?) (?:spater|fruher|langer|kurzer|mehr)",
    fr: "reportee?|decalee?|(?:jours?|semaines?|mois) (?:plus t(?:ard|ot)|de plus|supplementaires?)",
    es: "aplazad[oa]|retrasa*|(?:dias?|semanas?|mes(?:es)?) mas",
    nl: "uitgesteld|verschoven|(?:dag(?:en)?|week|weken|maand(?:en)?) (?:eerder|langer|extra)",
  },
});
