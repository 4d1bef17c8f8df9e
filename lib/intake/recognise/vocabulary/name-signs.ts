// The signs that a name is the advertiser's, the agency's or the writer's own company's, and what each weighs.
// Entries are patterns for text without capitals or accents.

/** What a sign adds, once per company: `name` is for being a company's name at all. */
export type Weights = Partial<Record<"advertiser" | "agency" | "writer" | "name", number>>;

export const WEIGHTS = {
  labelledAdvertiser: { advertiser: 30, agency: -20 },
  labelledBrand: { advertiser: 22, agency: -10 },
  labelledAgency: { agency: 30, advertiser: -20 },
  labelledCompany: { writer: 9, advertiser: 2, name: 2 },
  client: { advertiser: 12, agency: -8 },
  /** A sentence says outright who the client is, which overrules a label. */
  declared: { advertiser: 16 },
  clientNearby: { advertiser: 7, agency: -3 },
  briefFor: { advertiser: 4, agency: -2 },
  about: { advertiser: 1.5 },
  acts: { advertiser: 3 },
  asks: { advertiser: 2, writer: 1.5 },
  described: { advertiser: 3, name: 1 },
  owns: { advertiser: 2 },
  subject: { advertiser: 2 },
  /** A sentence is about it. */
  leads: { advertiser: 1 },
  namedFirst: { advertiser: 1 },
  title: { advertiser: 1.5 },
  calledAgency: { agency: 13, advertiser: -8 },
  through: { agency: 4 },
  ours: { writer: 6 },
  employer: { writer: 4 },
  author: { writer: 5 },
  domain: { writer: 8, name: 2 },
  signature: { writer: 3 },
  letterhead: { writer: 3 },
  agencyWord: { agency: 4, advertiser: -3, name: 1 },
  tradeWord: { advertiser: 2, agency: -7, name: 1.5 },
  /** It ends in a plural, as a seller of things does: "Acme Cabins". */
  goods: { advertiser: 1.5, agency: -1 },
  legalForm: { name: 2 },
  severalWords: { name: 1 },
  /** Three capitals in a row are seldom a person or a chance. */
  threeWords: { name: 0.5 },
  rareWord: { name: 1.5 },
  recurs: { name: 1 },
  recursOften: { name: 1 },
  /** Its capital proves nothing: it opens a sentence, or is a German noun. */
  anyWord: { name: -4, agency: -2 },
  /** It stands alone on the last line, as a person's name does. */
  closes: { name: -2 },
  /** It is two words that mean nothing, and only ever signs, as a person's name does. */
  personal: { name: -3 },
  /** It is one everyday word, and only ever opens a sentence. */
  opener: { name: -6 },
  acronym: { name: -2 },
  product: { name: -5 },
  past: { advertiser: -4 },
  venue: { name: -2.5 },
  bystander: { name: -9 },
  seller: { name: -9 },
} satisfies Record<string, Weights>;
export type Sign = keyof typeof WEIGHTS;

const CLIENT =
  "(clients?|clt|advertiser|account|acct|(werbe|neu|end)?kunden?|kundin|cliente?|clienta|annonceur|anunciante|klant|adverteerder|opdrachtgever|auftraggeber(in)?|werb(e|ung)treibender?)";
const AGENCY =
  "(agency|aor|agency of record|[a-z]*agentur|agence( medias?| conseil)?|agencia( de medios)?|central de medios|(media|reclame)?bureau|media shop|trading desk)";
const KIND_OF_AGENCY =
  "((media|buying|planning|and|&|digital|ad|advertising|marketing|independent|indie|full|service|performance|lead|appointed|new|small|boutique|local|regional|global|retained|(brand|client|advertiser|company)'s|betreuende|zustandige) )";
const IS =
  "(is|will be|would be|here is|in question is|this time( is)?|ist|est|es|is actually|is now|is called|=)";
const ARTICLE =
  "(the|an?|our|their|its|your|my|die|eine|als|ihre|unsere|l'|une|son|notre|la|una|su|nuestra|het|een|ons|hun)";

export const BEFORE = {
  client: `${CLIENT}( ${IS})?, brand ${IS}, ${CLIENT} of ours, ours, clients(?= [/>›] )[^a-z]{2}, (won|handles?|do|does) the (media|buying|planning)( account)? for,
    media (duties|account|business|buying) for, (placing|buying|planning|booking|places|buys|plans|handling|handles) (the |paid )?media for, buys for, (gere|achete) les (achats )?medias? (de|du|des|d'), (compra|gestiona|lleva) los medios del?, koopt in voor,
    on behalf of, obo, o/b/o, ${AGENCY}( partner)? (for|to|of|on|fur|von|der|des|de|du|d'|van|voor),
    (is|are) (handling|placing|buying|booking) ([a-z]+ ){1,3}for, acting for, acts? for, represents?, representing, (im|in) (auftrag|namen)( (von|der|des))?, pour le compte (de|du|des|d'), au nom (de|du|des|d'),
    en nombre del?, de parte del?, por (cuenta|encargo) del?, en representacion del?, namens, in opdracht van,
    (?<=[a-z] )here[^a-z]? for, (it's|it is|this is|this one's|this one is|c'est|es|het is) (for|pour|para|voor),
    (appointed|retained|engaged|hired) by, prepared for, mandatee?s? par, beauftragt von, (wir )?betreuen, betreuen wir(?!,), (nous )?accompagnons, representons, representamos( a)?, vertegenwoordigen,
    (we|i) (look after|handle|buy for|plan for|buy media for|do the media for), la cuenta del?, le budget (de|du|des|d'), etat (von|der|des)`,
  briefFor: `(brief|briefing|rfp|rfi|rfq|campaign|proposals?|plan|request|media|buy|buying|planning|push|launch|avails|opportunity|
    advertising|activity|flight|one|something|options|ideas|budget|burst|pricing|quote|rates|enquiry|inquiry|partners?|together|schedule|work) for,
    (new|next) (brief|rfp), one for you, working (with|on|for), work (with|on), (look|looks|looking) after, handles?, handling, won, picked up, landed, (just|come|came) in from,
    taken on, signed, helping, regarding, [a-z]*(kampagne|anfrage|briefing|angebot|planung) fur, (planen|suchen) wir fur, wir (planen|suchen) fur,
    [a-z]*(campagne|aanvraag|voorstel|brief|consultation|plan media) (pour|voor|van|de|d'), (campana|propuesta|pauta|plan de medios|campagne)( de [a-z]+| d'[a-z]+)? (para|de|pour), accompagne,
    llevamos, trabajamos (con|para), werken (voor|met), travaillons (pour|avec), brand, marque, marca, merk, marke`,
  author:
    "(brief|briefing|rfp|request|enquiry|inquiry|call|message|note|anfrage|anruf|demande|appel|solicitud|llamada|aanvraag) (from|von|de|van)",
  about: "for, about, re, promote, promoting, advertise, fur, pour, para, voor",
  calledAgency: `${AGENCY}( partner)?( ${IS})?, (bought|booked|placed|planned) (by|through|via), (behalf of|prepared for) ([a-z&]+ ){1,4}by, represented by, (media|buying) is (handled|managed) by,
    (has|have) (engaged|appointed|retained|hired), (handed|moved|given) (its|their|our) (media|buying) to, vertreten durch, representee? par, representad[oa] por, vertegenwoordigd door`,
  through: "via, through, c/o, (handled|managed) by, uber, a traves de",
  ours: `(issued|prepared|presented|submitted|sent|written|compiled|released|published) by, greetings from, here at, we at, us at, desde, vanuit,
    (wir|hier) (bei|von), (nous|ici) chez, wij (van|bij), nosotros en, (we(?= \\()|we are|we're|wir sind|wir|nous|wij|nous sommes|somos|wij zijn),
    (i|we) (run|own|manage|founded|started|operate|co own), (writing|calling|reaching out|in touch|emailing)( to you)? from, dirijo, je dirige, je gere, ich (leite|fuhre|betreibe), ik run,
    i work (at|for), i'm (with|at), i am (with|at), (escribo|escribimos) (de|desde), trabajo en, je travaille chez, ik werk bij, (media|advertising|brand|ads) at,
    (marketing|growth|partnerships|communications?|comms|acquisition|manager|director|directora|directrice|directeur|planner|buyer|lead|
    owner|founder|officer|team|coordinator|supervisor|strategist|executive|ceo|cmo|desk|president|chair|secretary|treasurer|inhaber(in)?|geschaftsfuhrer(in)?|
    gerante?|fondat(eur|rice)|gerente|propietari[oa]|duen[oa]|fundadora?|eigenaa?re?(sse)?|oprichter) (at|for|of|with|bei|von|der|des|chez|de|du|en|del|bij|van),
    (i'?m|i am|it'?s|this is|name is|ich bin|hier ist|je suis|c'est|ici|soy|ik ben) [a-z]+( [a-z]+)?[^a-z]? (from|(over )?at|with|von|bei|des?|du|van), (hi|hey|hello)[^a-z]? [a-z]+ (from|at),
    [a-z]+ (here|this side)[^a-z]? (from|at|with), (our|my) (company|business|shop|brand|charity|restaurant|firm|studio|store|bakery|practice|clinic|startup|school)( is)?, called,
    (unser|mein) (unternehmen|betrieb), (notre|ma|mon) (societe|entreprise|marque|maison|association), (nuestra|mi) (empresa|marca|tienda), (ons|mijn) bedrijf, under the (name|brand), trading as, dealership,
    erstellt von, herausgegeben von, emis par, elaborado por, (opgesteld|ingediend) door, ©( \\d{4})?, copyright( \\d{4})?`,
  product: `(campaign|range|line|product|app|series|collection|model|flavou?r|film|show|game|title|tagline|slogan|theme|platform)( is)?( (called|named|titled))?,
    (its|their|our|the) (new|latest|flagship|annual|upcoming), launch(ing|es)?( of)?, introducing, codename, project,
    neuen?, nouveau, nouvelle, nuev[oa], nieuwe, produkt, produit, producto, gamme, gama, modell`,
  venue: "in, across, around, near, throughout, on, im, dans, rond, rondom",
  bystander: `consultants?, competitors?( (is|are|like|such as|include))?, rivals?( (is|are))?, against, versus, vs, unlike, such as, compet(es?|ing) with, (share|customers) from,
    (creative|pr|previous|former|old|incumbent|design|production|last|outgoing|other) (agency|partner|client|shop|house)( (is|was))?,
    (measured|verified|tracked|served|supplied|produced|made|designed|shot|funded|owned|acquired|fronted|voiced|audited) (by|through|via|with),
    (creative|assets|artwork) (is |are |comes? |will come )?(by|from|with), (sold|sells?|stocked|available|listed) (at|in|through), (part|subsidiary|division|unit) of,
    parent( company)?( is)?, (formerly|previously)( (known as|with|at))?, parted( ways| company)? with, (took|won|taken) (it|them|the account) (off|from), used to (go through|use|be with|work with), not, (adjacency|adjacent|next|separation) (to|from), starring, featuring, ambassador,
    wettbewerber[ns]?, konkurrent(en)?, concurrente?s?, competidor(es)?, kreativagentur, agence (de )?(creation|creative), agencia creativa, creatief bureau,
    tochter (von|der), filiale (de|du), filial del?, onderdeel van`,
  seller: `(your|ihre[mnr]?|votre|vos|vuestr[oa]s?|jullie|uw), (advertise|advertising|ads|spots|space|run|sponsor) (on|in|with|across), (love|like|want) to (have|include|invite|see),
    (recommended|inviting|invite), (fans?|readers?|listeners?) of, listen to, dear, (to|at) the team at`,
} satisfies Partial<Record<Sign, string>>;

/** Just before a name, these say outright that it is the client now. */
export const DECLARING = `the (advertiser|client) (is|should be|should read)( actually| now)?,
  (handed|given|moved|switched) the (slot|budget|campaign) to`;

export const AFTER = {
  client: `(is |are )?(our|my|the|a|one of our) (new |newest |long standing |end )?(clients?|advertiser), (client|advertiser|kunde|annonceur|anunciante|klant)\\), as (an?|our|its|their) (new )?client,
    (has|have) (just )?(appointed|asked|briefed|engaged|retained|hired|tasked|instructed|commissioned), (is )?represented by,
    hat uns ([a-z]+ ){0,6}(beauftragt|gebeten|betraut|gebrieft|mandatiert|ubertragen), (has|have) (just )?(moved|given|handed) (us )?(their|its) (account|media|business), nous a (confie|mandate|charge)e?s?, nos ha (encargado|pedido|confiado), heeft ons, (unser|notre|nuestro|onze) (kunde|client|cliente|klant), c/o,
    (acting )?(through|via) (its|their) ${KIND_OF_AGENCY}{0,3}agency`,
  acts: `(is|are) (launching|opening|introducing|relaunching|back|running|rolling|going|coming|expanding|bringing|celebrating|moving|turning|about to|doing|releasing),
    (has|have) (just )?(given|sent|asked) us, (has|have) (up to|about|around|got|a budget|a new|approved|set aside|signed off|confirmed|[$£€]\\d*), will (launch|open|run|be),
    launches, opens, makes, sells, operates, runs, (wants?|needs?) to, startet, eroffnet, bringt, fuhrt, feiert, lance(nt)?, ouvre(nt)?, fete,
    lanzan?, abren?, celebra, lanceert, opent, introduceert, viert, brengt`,
  asks: `(is|are) (looking|planning|seeking|inviting|requesting|soliciting|preparing|keen|interested|ready|issuing|pleased|accepting|putting),
    wants?, would like, needs?, requires, aimerait, voudrait, souhaiterait, precisa, necesita, seeks?, (hereby )?(invites?|requests?), intends?, wishes, plans, plant, planen, sucht, suchen, mochten?, will(?! be), beabsichtigt, bittet, schreibt, ladt,
    souhaite(nt)?, recherche(nt)?, prepare(nt)?, consulte, veut, buscan?, quieren?, desean?, prepara, solicita, invita, convoca, called, phoned, rang, here, zoekt, wil, nodigt, vraagt`,
  ours: "([a-z]+ ){0,2}(team|desk) here",
  described: `(is|are|ist|est|es) (an?|the|one of|eine?|une?|una|een) [a-z-]+,
    (an?|the|eine?|der|die|une?|le|la|una|el|een|de) ([a-z0-9'-]+ ){0,4}(brand|company|chain|maker|manufacturer|retailer|business|startup|provider|charity|operator|app|
    [a-z]*hersteller|[a-z]*marke|[a-z]*anbieter|marque|enseigne|fabricant|marca|cadena|fabricante|[a-z]*merk|[a-z]*keten), account, team (is|are|wants?|has)`,
  calledAgency: `((here[^a-z]? )?(is|are|as|we're|we are|ist|est|es|en tant qu'|como) ?)?(${ARTICLE} ?)?${KIND_OF_AGENCY}{0,3}${AGENCY}(?! fee| commission),
    (is|are) an? ((?!public|state|federal|government|county|city|municipal|travel|estate|insurance|staffing|recruit)[a-z-]+ ){1,3}agency, agentur[a-z]+, media (planning|buying|planners|buyers|strategy)( (and|&) (buying|planning|buyers))?(?! [a-z]),
    (?<=[,(].?)(an?|the|eine|die|une|una|la|een|het) ([a-z'-]+ ){1,3}((media|buying) agency|media ?(agentur|bureau))(?=[,.)]|$),
    as ([a-z&]+ ){0,3}[a-z]+'s? (media )?agency, (has |have )?(just )?(picked up|won|(took|taken) (on|over)) (the )?(media|buying), (has|have) (just )?(taken on|signed|won) ([a-z&]+ ){1,4}as an? (new )?client, (is|are) (buying|acting) as (its|their) agent, has won the ([a-z&]+ ){1,4}(account|business), on behalf of, (is|are) (running|managing|handling|putting together) (an?|the) ([a-z]+ ){1,3}for, (is|are) (handling|placing|buying|booking) ([a-z]+ ){1,3}for(?! (its|their|the|an?|our) ), (is )?acting (for|on behalf), (acts|buys) for, (represents|representing), (has|have) been (appointed|retained|engaged|asked|hired), for (its|our|their) client,
    (is |are )?(planning|buying|placing|booking|handling|handles|buys|places|plans|(plans|planning) and (buys|buying)|looks after|manages|managing|leads) (the |all |its |their )?(paid )?media, im auftrag, betreut, pour le compte, accompagne, en nombre de, namens`,
  product: `(campaign|range|line|collection|series|sale|event|scheme|programme|program|initiative|tagline|slogan|promotion|offer|flavou?r|model|edition|week|weekend|day|season)(?! (brief|rfp|request)),
    (is|will be) (unveiled|released|priced|on sale), retails (at|for), goes on sale, kostet, coute, cuesta`,
  bystander: `(is |are |was |were )?(${ARTICLE} )?([a-z]+ )?((creative|pr|design|previous|former|outgoing) (agency|shop|partner)|competitors?|rivals?|parent),
    (is|are) (outspending|spending), (has|have) been spending, (does|do|did|is doing|handles?|is handling|makes|is making|will supply|supplies) (the |all )?(creative|pr|artwork|assets),
    (tags?|tracking|verification|pixels?)`,
  seller:
    "(ad )?sales( team)?(?! (are|were|is|have|grew|rose)), (readers|listeners|viewers|inventory|properties|titles|stations|sites|network|audiences?), on the plan, to (fill in|complete|quote)",
} satisfies Partial<Record<Sign, string>>;

/** Between two names, these make the first the second's agency. */
export const BUYS_FOR = `((the|de|les|los) (medias?|medios)|buying|media ?(inkoop|einkauf)|agents?|mandataire|achat d'espaces?) (for|of|to|fur|voor|van|pour|para|de|du|d')`;

/** A question, or a label worded too freely to list, that the next name answers. */
export const ASKED = {
  client: `who('s| is) (the client|the advertiser|the brand|(it|this|that) for), (which|what) (client|brand|advertiser), which of .{1,40} (clients|brands), for wh(o|om), fur wen, welcher kunde,
    pour qui, quel (client|annonceur), para quien, que (cliente|marca), voor wie, welke klant, whose (campaign|brief), ^principal$, ^brand owner$, (?<=\\()(advertiser|client)(?=\\))`,
  calledAgency:
    "(which|what) agency, who('s| is) the agency, welche agentur, quelle agence, que agencia, welk bureau, ^(media )?(planning (and|&) )?buying$, ^(planning|buying|media|booking) (house|agent|firm)$, ^intermediary$",
  ours: "(which|what) (company|business), who are you with, where are you (calling|writing) from, (company|business) name, (company|business|organi[sz]ation) called, who (we are|are (we|you))",
} satisfies Partial<Record<Sign, string>>;

/** Between "our client" and a name, these show that the name is something else's. */
export const NOT_DESCRIBING = `wir, to, in, on, at, with, by, from, wants?, needs?, has, have, was, will, sells, likes?, uses, and, but, about, its, their, launch[a-z]*`;

/** What a document says of itself, and how far each phrase speaks for an agency's being there. */
export const TALK = {
  direct: {
    weight: -14,
    words: `(buy|buying|book|booking|purchase|purchasing|deal|dealing|coming to you) ([a-z]+ ){0,2}direct(ly)?, no (media )?agency(?! fee| commission), without an agency, direct (buy|booking|advertiser),
      (do not|don't|does not|doesn't) (use|have|work with) an? (media )?agency, (book|buy|handle|do|plan|manage) ([a-z]+ ){1,2}(ourselves|in house), in house (media )?team,
      (achetons|achat) en direct, buchen (direkt|selbst), direktbuchung, (compramos|contratamos) (directamente|en directo), (kopen|koopt|boeken) (zelf|rechtstreeks),
      not (using|working with|going through) an agency, (our|its) own media, (ohne|keine) (media)?agentur, (sans|pas d') ?agence, (sin|no tenemos) agencia, (zonder|geen) (media)?bureau`,
  },
  client: {
    weight: 5,
    words: `(our|my|the|a|new) clients?(?! base| are), client('s| is| has| wants| just), on behalf of, im auftrag, en nombre de, (do|plan|buy|handle) their (media|buying|advertising), (media|buying) for them, their (marketing|brand|cmo), unser(e[nmr]?)? kund(en?|in), der kunde, (notre|son|le) client, pour le compte, (nuestro|el) cliente, (onze|de) klant, namens`,
  },
  agency: {
    weight: 2.5,
    words: `account (director|manager|executive|supervisor), agency, (media|digital|programmatic|investment) (planner|buyer|supervisor|director|strategist|manager|executive|trader), planner,
      [a-z]*agentur, media(planer|berater)(in)?, agence, agencia, planificadora?, mediabureau, mediaplanner`,
  },
  clientLabel: { weight: 2, words: "^(client|kunde|cliente|klant)$" },
  own: {
    weight: -3,
    words: `we (sell|make|brew|bake|manufacture|operate|are opening|open|ship), we('re| are) an? (family|small|local|charity|nonprofit|startup),
      our (new )?(stores?|shops?|products?|range|customers|members|showrooms?|branches|brand|app|restaurants?|clinics?|students|trustees|board|business),
      (?<!(their|client's|its) )(marketing|brand|growth|communications|fundraising) (manager|director|lead|officer|coordinator), head of (marketing|growth|brand), (?<!(their|client's|its) )((co )?founder|owner|cmo), procurement,
      marketingleit(er|erin|ung), inhaber(in)?, unsere[nr]? (filialen|produkte), responsable (marketing|communication), nos (magasins|produits|boutiques),
      (directora?|responsable|jef[ea]) de marketing, nuestr[oa]s (tiendas|productos), eigenaar, onze (winkels|producten)`,
  },
};

/** A sentence with one of these may name an earlier client. */
export const PAST =
  "last (year|time|season), previously, in the past, years ago, vorjahr, letztes jahr, l'an dernier, ano pasado, vorig jaar";

export const UNDISCLOSED = `(confidential|undisclosed|unnamed) ([a-z]+ ){0,3}(client|advertiser|brand), (client|advertiser|brand)('s name)? (is|remains|stays) (confidential|undisclosed|under wraps),
  under (an )?nda, (can't|cannot|can not|unable to|not able to|not allowed to|not at liberty to) (yet )?(name|disclose|reveal|(share|say|tell you) (who|the (client|name|brand))), name withheld,
  (noch )?nicht (nennen|genannt), (client|annonceur) confidentiel, (cliente|anunciante) confidencial, (nog )?niet noemen`;

/** Beside two names, these say that the writer has not chosen between them. */
export const UNDECIDED = `(advertise|promote|for) (just |only )?one of (them|the two), (which|whichever) (one )?of (them|the two),
  (decided|said|know|sure|chosen) which`;
