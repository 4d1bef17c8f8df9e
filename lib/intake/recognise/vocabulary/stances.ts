// How a writer turns something down, or mentions it without asking for it. Entries are patterns for text
// without capitals or accents.

/** They refuse what follows within a word or two. */
export const REFUSING_NEXT = `no, non, zero, minus, ex, without, neither, nor, sans, ni, sin, ohne, kein, keine[nmrs]?,
  weder, geen, zonder, drop, dropping, dropped, cut, cutting, pull, pulling, pulled, kill, killing, killed, scrap,
  scrapped, scratch, skip, skipping, lose, ditch, remove, removing, removed, forget, ignore, cancel, cancell?ed, axed?, abandonne, abandonnons,
  retire, retirons, supprime, supprimons, oublie, streichen, quitamos, eliminamos, quita, elimina, schrappen, schrap,
    prescindimos( de)?, hold(?= the), nothing, veto(ed)?, prohibits?, forbids?, bans, rien, nichts, niets`;

/** They refuse the rest of their clause. */
export const REFUSING_REST = `not, never, (do|does|wo|ca|is|are|would|should|must)n'?t, cannot, nothing (in|on), no (need|interest|
  appetite|plans?|budget|requirement|spend|activity|delivery) (for|in|to|on), no longer, there('s| is| are) no, rather than, instead of,
  in place of, nicht, statt, anstatt, pas, plutot que, au lieu d[eu], no (queremos|nos interesan?|incluir|incluyan?|
  necesitamos|buscamos|contemplamos|haremos|habra), nada de, en (lugar|vez) de, niet, in plaats van,
    spare (me|us)`;

/** They refuse a whole list, commas and all. */
export const REFUSING_LIST = `exclude, excludes, excluding, excl, exclusions?, except, apart from, other than, outside( of)?,
  avoid, avoiding, omit, (leave|leaving|take|taking|rule|ruled|ruling) out, steer clear of, (stay|stays|staying|keep|keeping|steering) (away from|off|out of|clear of), (done|finished) with, (giving|gave|give) up on,
  pass on, hold off on, geo ?block, suppress, ausser, außer, ausgenommen, exklusive, verzichten, hors, sauf, exclure,
  excluons, a l'exception, excepto, salvo, excluir, excluyendo, descartamos, behalve, uitgezonderd, exclusief,
    anything but, everything but, (don't|do not) bother with, inutile de, hormis, mis a part, a excepcion de, afgezien van,
    abgesehen von`;

/** They look like refusals and are none. */
export const NOT_REFUSING = `not (only|just|limited|sure|exceed|to exceed|later|more|less|yet|fussed|opposed),
  no (later|more|less|earlier|fewer|preference|idea|doubt|problem|rush|fixed|set|changes?), why not, if not,
  (have|has)(n'?t| not| never) (yet )?(done|tried|used|run|advertised|bought), never (done|tried|used|run|advertised),
  (do not|don'?t) (mind|forget|know|hesitate|have a budget), can'?t wait, non (skip|skippable|guaranteed|stop|profit|linear),
  (ex|excl|excluding|exclusief|exklusive|hors|sin|sans|ohne|zonder|without|not including)\\.? (agency |sales )?(vat|gst|hst|tax|taxes|fees?|btw|
  mwst|tva|iva|production|commission), nicht nur, pas seulement,
  no solo, niet alleen, cut through,
    no (objection|issue|restriction)s?, not (averse|against), (would|do)( not|n'?t) (say no|rule out)`;

/** Said after something, they refuse it. */
export const VERDICTS = `nao entra, (e|sono) esclus[aeio], (is|are|'s|was|were|been|be|being|got|now|stays?|remains?) (now |also |both |all |definitely |
  strictly |explicitly )?(out(?! of home)|off|cut|dropped|gone|dead|removed|cancell?ed|scrapped|pulled|paused|parked|shelved|
  axed|killed|withdrawn|postponed|on hold|ruled out|illegal|covered|sorted|done already|already done|taken care of|a no),
  (is|are|will|would|should|must|does|do|shall)( (therefore|thus|also|now|[a-z]+ly))?( not|n'?t)( to)?( be)? (purchased|booked|required|needed|wanted|included|part|in|of interest|
  considered|relevant|suitable|an option|on the|for us|being|accepted|bought|used|run|running|targeted|eligible|
  repeat(ing|ed)?|a (fit|market|priority|target)|work|proposed|envisaged|sought|offered|funded|evaluated|receive|feature|happening|available),
  won'?t (be|work|run|fly), not (required|needed|wanted|included|running|this (time|year|round|season|phase)|for this|in scope|now|yet|of interest),
  excluded, out of scope, outside (the |this |of )?(scope|brief|rfp), off the (table|plan), no longer, no thanks, no go,
  (comes?|came|falls?|drops?|dropped|fell) (out|off|away), (has|have) (to go|gone), already (booked|bought|covered|
  contracted|planned|placed|committed|handled|sorted|in place), (handled|managed|bought|booked|placed|tied up|run|covered|planned|briefed|tendered|
  done|procured|purchased|supplied|locked in|sits?|stays?) (in house|internally|elsewhere|separately|on (its|their) own|directly|centrally|locally|by (?!the end)(us|an?|the|our|their|its|another|head)|
  with another|under an? (separate|standing|existing)), (is|are) (already )?with (an)?other, (is|are) already (?!(a |an |in the |on the )?(part|priority|approved|agreed|included))([a-z]+ed|paid|sold),
  (?<=^ )(is|are|will)( not|n'?t)(?! (essential|mandatory|a must|the only|compulsory|enough|fixed|confirmed|ruled|excluded|out|off|a problem|necessarily)),
  (knocked|taken|struck|crossed) (off|out), (pushed|moved|deferred|put back) (back )?(to|until) next (year|spring|summer|autumn|fall|winter), separate (brief|rfp|budget|agency|contract|team|plan|tender), (another|different) (team|agency|partner|vendor),
  (do|does|gets?|has|have) (their|its) own, (can|will|must|has to|have to) wait, attendr(a|ont), (stays?|sits?|remains?) with, (may|might|could) (follow|come), au(ss|ß)en vor, nichts zu tun, buiten beschouwing, doet niet mee, (comes?|follows?|will follow) (later|in 20\\d\\d),
  nicht (mit(?=[.,!]|$)|gegenstand|belegt|gewunscht|vorgesehen|geplant|relevant|benotigt|teil|erwunscht|in frage|dabei|berucksichtigt),
  ausgeschlossen, ausgenommen, entfallt, entfallen, gestrichen, (fallt|fallen) (weg|raus), exclue?s?, hors perimetre,
  (n'est|ne sont|ne sera|ne seront|ne fait|ne font) (pas|plus), (est|sont) (supprim|abandonn|retir|annul)ee?s?,
  (queda|quedan) fuera, excluid[oa]s?, descartad[oa]s?, no (entra|entran|interesa|se incluye|se contempla|forma parte),
  uitgesloten, vervalt, vervallen, (valt|vallen) (af|buiten), niet (nodig|gewenst|de bedoeling|mee|aan de orde),
    (did|does|do|has|have)( not|n'?t) (work|worked|perform|deliver|interest|suit|fit|appeal|count), (flopped|underperformed),
    (must|should|to) be (blocked|avoided|left out|suppressed),
    (sold|licensed|belongs?|given|assigned) to (another|a different|a separate), (is|are) (somebody|someone) else's,
    (leave|keep) (it|them|that|those) out, (?<=^ (ads |spots )?)out(?= of (it|this|the plan)|[.!]?$), (is|are) (not|no) (ours|use|good), (kein|keine) (thema|option|interesse|rolle),
    (lauft|laufen) (separat|uber|intern), (bereits|schon) (gebucht|vergeben|belegt), brauchen wir nicht, wollen wir nicht,
    (kommt|kommen|folgt|folgen) (erst|spater), ne (nous )?(interesse|concerne|convient)(nt)? pas,
    (est|sont) (deja )?(geree?s?|traitee?s?|reservee?s?) (par|en|a|separement), deja (reserve|achete|couvert)e?s?,
    (fera|feront) l'objet, (suivra|suivront|viendra), no (nos )?(interesan?|aplican?|van?|se (incluyen|contemplan|necesitan?)),
    ya (esta|estan) (contratad|cubiert|cerrad)[oa]s?, (va|van) (aparte|por separado), se (gestiona|lleva)n? (aparte|internamente),
    (volgt|volgen) (later|volgend|pas), (is|zijn) al (ingekocht|geboekt|geregeld), doen we (zelf|niet), (hoeft|hoeven) niet,
    (possibly|maybe|perhaps) (in 20\\d\\d|later|next), not for us, too (expensive|dear|pricey|rich|costly), (we|they) (do|run|handle|buy) (ourselves|themselves), (falls?|comes?|continues?) under (an?other|a separate|(the|an) existing), marked down, hatten wir, hebben we al, otro proveedor, nicht leisten, zu teuer,
    trop cher, demasiado car[oa], te duur,
    not repeating, not part of, (and|but|then) (ruled out|dropped|rejected|dismissed|discarded), beyond (our|their|the) (means|budget),
    verworfen, abgelehnt, ecartee?s?, se (descarto|descarta|cae|caen), afgevallen, afgewezen,
    (stays?|is|are|bleibt|bleiben|lauft|reste|restent|se queda|blijft|blijven) (in ?house|intern|en interne|en interno|en casa),
    (eine )?andere agentur, une autre agence, otra agencia, een ander bureau, (queda|quedan|se deja|l[oa]s? dejamos) (para|fuera), sort(ent)? du (perimetre|plan|dispositif), (?<=^ )(maar )?(vallen|zitten|achterwege), (?<=(is|are) )on the roadmap, (komt|komen) (later|pas),
    (?<=^ )(themselves|ourselves|in house)(?=[.!]?$),
    (be|been|is|are|was) (vetoed|rejected|disregarded|ignored|disqualified|banned|forbidden|prohibited), decided against, (?<=^(?!(it|that|this|they|all|both) )[a-z]+ )(passed|declined|said no)(?=[.!]?$), (is|are)n't any ?more,
    there (will be|is) no (advertising|activity|spend|media|campaign), no (habra|hay) (pauta|anuncios|campana|publicidad),
    (nicht|niet)(?=[.!]?$), verzichten wir, (ist|sind) (raus|vom tisch), (macht|machen|bucht|buchen) ([a-z]+ ){1,2}selbst,
    (gaat|gaan) niet door, slaan we over, laten we ([a-z]+ ){0,2}(zitten|vallen),
    (?<=^ )(no|nein|non|nee)(?=[.!]?$), (is|are|be|been|gets?) (replaced|swapped), (est|sont|sera) remplacee?s?,
    (wird|werden) (ersetzt|durch), se (sustituye|cambia|reemplaza)n?, (wordt|worden) vervangen, (gives?|makes?) way,
    (cede|laisse) (la|sa) place`;

/** Later in a sentence, they refuse the last thing that it named. */
export const TURNING_IT_DOWN = `((do|does|wo|ca|could|would)(n'?t| not)|cannot|no need to)( (?!mind|forget|miss|drop|lose|cut|overlook|rule|skip|have|know|let)[a-z]+){1,2} (it|them|those|that|these|any)( (again|here|please|now|this time))?(?= ?([.,;)!]|$)),
  (?<=^,.)not interested(?=[.!]?$), (has|have) (since |now )?been (withdrawn|dropped|removed)(?= ?([.,;)!]|$)), (omit|skip|skipping|ignore|drop|dropped|dropping|exclude|forget|remove|banned|vetoed|cut|scrap) (it|them|those|that|these),
  (leave|keep|take|count) (it|them|those|that|these) (out|off), (it|that|those|they)( (one|market|channel|line))? (comes?|is|are|drops?|goes|go) (out|off)(?= ?([.,;)!]|$)),
  (it|they)( is| are|'s|'re)( not|n'?t) (right|for us|a fit|suitable), und (entfallt|entfallen), dort ([a-z]+ ){1,2}(nicht|keine),
  (she|he|they|client) (said no|declined|passed)(?= ?([.,;)!]|$))`;

/** The whole of an answer that turns down the thing in its label. */
export const DECLINED =
  "no, n, none, n/a, nil, 0, 0%, false, no thanks, nah, nope, we (will|do|would) not, we (won|don)'t, (the )?answer is no, nein, non, nee, out, excluded, cancell?ed, dropped, on hold, paused, postponed, later, [$£€] ?0, 0 ?€, gestrichen, annulee?, cancelad[oa], geschrapt";

/** After a market or a channel that opens its sentence, these make the sentence a remark on it, and no request. */
export const REMARKING =
  "is, are, was, were, has, have, had, did, ist, sind, war, hat, haben, est, sont, es, son, esta, estan, zijn, heeft, belongs?, [a-z]+en (we|wir)";

/** These make a remark of a clause wherever the thing stands in it. An underscore is the thing. */
export const REMARKING_ANYWHERE = `already, schon, bereits, deja, (?<!(client|who|that|which) )(does|handles|manages|looks after) (the|all|our|their) _,
  _( [a-z]+)? (was|were)(?! (hoping|thinking|wondering|suggested|mentioned|chosen|picked))`;

/** Unless the remark has one of these. */
export const APPROVING = `welcome, priority, must, preferred, preference, fine, ok, okay, good, great, key, lead, main, core, essential, important,
  required, requested, wanted, needed, added, back, option, optional, possible, possibility, in scope, in(?=[.!]?$), where, what, needs?, wants?, fits?, natural, best, strong, focus, interesting, attractive, appealing, favou?rite, backbone, on the table, approved, too(?! [a-z]), also, as well, bonus,
  nice, ideal, acceptable, considered, included, should, willkommen, gesetzt, pflicht, denkbar, bienvenue?s?, prioritaires?, bienvenid[oa]s?, prioridad, welkom`;

/** How a reply takes up a suggestion. */
export const ASSENT =
  "yes, yep, yeah, sure, ok, okay, go on, good idea, sounds good, please do, agreed, ja, gerne?, oui, d'accord, si, vale, prima, akkoord";

/** How a reply turns one down. */
export const DISSENT = `(a\\d*[.:] |[\\d:]+ [a-z]+: )?(no|nein|non|nee)(?= ?([,.!]|no|$)), nah, nope, no (thanks|thank you|gracias), non merci, nein danke,
  we (will|do|would) not(?=[.!]?$), not (this time|for us)`;

/** The heading of a column that replaces those to its left. */
export const LATEST =
  "(v|version|rev|revision|round) ?[2-9], (up)?coming, latest, revised, this (year|time|campaign)";

/** A later message with one of these adds to a list, and does not replace it. */
export const ADDING = `add, adds, adding, added, on top, zusatzlich, dazu, hinzu[a-z]*, erganz[a-z]+, r?ajout[a-z]*, en plus, anad[a-z]+,
  agreg[a-z]+, sumar, sumamos, toevoegen, toegevoegd, erbij`;

/** The heading of a column whose values no longer hold. */
export const SUPERSEDED = `previous(ly)?, actuals?, prior, old, original(ly)?, former, ^was$, ^before$, withdrawn, superseded, last (year|time), bisher[a-z]*,
  alt, vorher, vorjahr, ancien(ne)?, precedente?, ^avant$, initiale?, anterior, ^antes$, oude?, vorige?, eerder`;

/** "Swap A for B" refuses A and wants B. */
export const SWAPPING = `swap, swapping, swapped, replace, replacing, replaced, switch(ing|ed)? from, (move|moving|shift|shifting|
  reallocate|put) (the|all the|from|out of), ersetzen, remplacer, remplacons, sustituir, vervangen`;

/** A clause with one of these is about the past, the future or somebody else. */
export const ASIDES = `last (year|time|season|spring|summer|autumn|fall|winter|quarter|campaign|round), previous, previously,
  in the past, historically, used to, (we|they|have|[a-z]+'ve) (tried|tested|ran|relied|spent|did|sold|used), so far, to date, loved, enjoyed, (big |a )fan of, mas adelante, plus tard, spater, at a later, (sells?|sold|selling|known|popular|big|strong|established) (well |best |year |start )?(in|across), already (sell|run|trade|operate|advertise),
  trade (show|fair), messe[a-z]*, competitors?,
  rivals?, competition, (?<!(q[1-4]|h[12]|of|early|in|from|throughout|[a-z]+(uary|ber)|march|april|may|june|spring) )next year, (was|were) (also )?considered, (phase|wave) (2|two|ii), (later|future|second) (phase|brief|wave|date), in (the )?future,
  down the (line|road), to follow (if|later|next|in 20\\d\\d), eventually, our own (social|email|channels|newsletter|podcast), organic, owned channels, case stud(y|ies),
  vorjahr, (letztes|letzten|vergangenen) jahr, bisher, wettbewerber?, l'an(nee)? dernier(e)?, pour memoire, concurrents?,
  ano pasado, competidor(es)?, vorig jaar, concurrenten,
    ^(because|since) .*already, copied from, follow us, join (us at|our), find us on, (saw|found|met|messaged) you on,
    (existing|current|same) (tv|television|radio|print) (ad|commercial|spot|creative), cut ?down (for|from),
    (cut|adapted|repurposed) from, (were|was) tested, already (has|have) an?, segunda fase, deuxieme (phase|temps), volgend jaar,
    nachstes jahr, l'an(nee)? prochaine?, proximo ano,
    our (tv|television) (ad|commercial),
    (that|which) (is|are) already (running|live|on air), heard (about|of) you, (?<!(investable|liquid|net|in) )assets, owns? (its|our|their), you (also )?(sell|offer), (in|on) our (newsletter|instagram|facebook|social), (have|has) (shops|stores|branches|outlets) in, grown by, i (could|can) (also )?(add|throw in|offer), cutdowns?,
    (drives?|links?|clicks?) (through )?to our, opens in cinemas, in (cinemas|theat(er|re)s) (on |from )?(\\d+|[a-z]+day|[a-z]{3,9} \\d+),
    last (buy|booking|flight|burst|plan|order), exports? to, exporta a, exporte (en|vers|au), exportier(t|en) (nach|in),
    exporteert naar,
    (another|other|sister|separate|tv|pr|creative|in house|internal|own) ([a-z]+ )?(agency|team|partner|supplier|staff) ((is|are|will) )?(look|handl|run|buy|do|has|cover|manag)[a-z]*,
    (our|their) (?!client|campaign|budget)[a-z]+ (do|does|handles?|manages?|looks? after) (the|all|our), ^[^a-z]*tried, relied on, ^home(?= [|·]),
    (runs?|do|does|handles?|manages?|sends?|buys?) (its|their|our) own, (we|they|client) already (runs?|do|does|buys?|have|has|uses?), (has|have) ([a-z]+ ){1,6}already(?=[.!]?$),
    (has|have) (already )?(bought|booked), results (from|of), (timed around|alongside) (our|their), already knows?, (with|through) another, (heard|saw|seen) (your|an?|one of), (published|announced) (in|on), (also|currently) (trade|operate|sell) in`;

/** After these a sentence starts afresh. */
export const TURNS = `(?<=,.)(following|after|as), (?<=,.)(the client|we|they) (now )?(wants?|would like|needs?), (?<=,.)with(?= .{3,40} to follow),
  (?<!(any|every)thing )but, however, although, though, whereas, while, because, since, so, this (time|year) (we|it), now we,
  using our, (timed around|alongside) (our|their), to (support|complement|extend) (the|our|their), and (we|i|they|now|wondered|add|put|take|keep|move|go|use|focus|want|would|need|are looking), aber, sondern, jedoch, dafur, mais,
  en revanche, pero, sino, maar(?! (vallen|zitten|achterwege))`;
