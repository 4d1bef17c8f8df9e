// The words around the names of companies. Entries are patterns for text without capitals or accents.

const CLIENT =
  "(clients?|advertiser|brand|account|kunden?|kundin|cliente?|annonceur|anunciante|klant|opdrachtgever)";
const AGENCY =
  "(agency|aor|agency of record|(media)?agentur|agence( media)?|agencia( de medios)?|(media)?bureau)";
const KIND_OF_AGENCY =
  "((media|buying|planning|and|digital|ad|advertising|marketing|independent|full|service|performance|lead|appointed|new|small|boutique|local) )";
const IS = "(is|will be|here is|ist|est|es|is actually|is now)";

/** What stands before an advertiser's name, the surest first. */
export const BEFORE_ADVERTISER = {
  sure: `${CLIENT}( ${IS})?, ${CLIENT} of ours, on behalf of, ${AGENCY}( partner)? (for|to|of|fur|von|de|van|voor), acting for, acts? for, represents?, representing, im (auftrag|namen) (von|der|des), pour le compte d[eu'], au nom d[eu'], en nombre de,
    por cuenta de, en representacion de, namens, in opdracht van, (it's|it is|this is|this one's|this one is) for`,
  likely: `(brief|briefing|rfp|rfi|campaign|proposals?|plan|request|media|buy|buying|planning|push|launch|avails|opportunity|
    advertising|activity|flight|one|something|options|ideas|budget|burst|pricing|quote) (for|from), working (with|on|for),
    (look|looks|looking) after, handles?, appointed by, won, picked up, (just|come|came) in from, taken on, signed, re, regarding, retained by, engaged by, (kampagne|anfrage|briefing) fur,
    campagne (pour|voor|van|de), (campana|propuesta) (para|de), betreuen, accompagnons, accompagne`,
  possible: "for, about, promote, promoting, fur, pour, para, voor",
};

export const AFTER_ADVERTISER = {
  sure: `(is |are )?(our|my|the|a|one of our) (new |newest |long standing )?clients?, (has|have) (appointed|asked|briefed|engaged|retained|hired)`,
  likely: `(is|are) (launching|looking|planning|seeking|inviting|requesting|soliciting|opening|introducing|relaunching|back|
    preparing|running|rolling|going|coming|keen|interested|ready|issuing|expanding|bringing|celebrating), wants?, would like, needs?,
    seeks?, invites?, requests?, intends?, wishes, plans, (has|have) (up to|about|around|got|a budget|a new|[$£€]\\d*), will (launch|open|run),
    launches, opens, (is|are) an?, makes, sells, plant, planen, sucht, suchen, mochten?, startet, eroffnet, lance(nt)?, souhaite(nt)?, recherche(nt)?, prepare(nt)?,
    lanzan?, buscan?, quieren?, desean?, prepara, solicita, invita, called, phoned, rang,
    lanceert, zoekt, wil`,
};

export const BEFORE_AGENCY = `${AGENCY}( ${IS})?, (bought|booked|placed|planned|handled|managed) (by|through), represented by,
  (has|have) (engaged|appointed|retained|hired)`;

export const AFTER_AGENCY = `((here[^a-z]? )?(is|are|as|we're|we are|ist|est|es) )?((the|an?|our|their|its|your|die|eine|l'|une|la|una|het|een) ?)?${KIND_OF_AGENCY}{0,3}${AGENCY}(?! fee| commission),
  agentur[a-z]+, media (planning|buying|planners|buyers)( (and|&) (buying|planning|buyers))?(?! [a-z]),
  on behalf of, (is )?acting for, represents, (has|have) been (appointed|retained|engaged), im auftrag, pour le compte, en nombre de, namens`;

/** What stands before the name of the writer's own company, which may be either. */
export const BEFORE_SENDER = `(issued|prepared|presented|submitted|sent|written|compiled|released) by, greetings from, here at, we at, us at, desde, vanuit,
  (we are|we're|this is|wir sind|wir|nous|wij|nous sommes|somos|wij zijn), (i|we) (run|own|manage|founded), (writing|calling|reaching out|in touch) from, dirijo, je dirige, je gere, ich leite, ik run, i work (at|for),
  (media|advertising|brand) at,
  (marketing|growth|partnerships|communications|comms|acquisition|manager|director|planner|buyer|lead|
  owner|founder|officer|team|coordinator|supervisor|strategist|executive|ceo|cmo|desk) (at|for|of|with|bei|chez|en|bij),
  (i'm|i am|it's|this is|name is|ich bin|je suis|soy|ik ben) [a-z]+( [a-z]+)?[^a-z]? (from|at|with|von|bei|de|van), (hi|hey|hello)[^a-z]? [a-z]+ (from|at),
  [a-z]+ here (from|at), (our|my) (company|business|shop|brand|charity|restaurant|firm|studio|store|bakery)( is)?, called, erstellt von, ©( \\d{4})?, copyright( \\d{4})?`;

/** Before or after a name, these make it a rival's or a bystander's. */
export const BYSTANDER = `competitors?( (is|are|like|such as|include))?, rivals?, against, versus, vs, unlike, like, such as,
  (creative|pr|previous|former|old|incumbent|design|production|last) (agency|partner|client)( (is|was))?, (measured|verified|tracked|served) (by|through|via),
  (sold|stocked|available) (at|in|through), wettbewerber, concurrent`;

export const DIRECT = `(buy|buying|book|booking|purchase advertising) (this |it |media )?direct(ly)?, no agency, without an agency,
  (do not|don't|does not|doesn't) (use|have|work with) an agency, (book|buy|handle|do|plan) ([a-z]+ ){1,2}(ourselves|in house),
  (achetons|achat) en direct, buchen (direkt|selbst), compramos (directamente|en directo), (kopen|boeken) (zelf|rechtstreeks), not (using|working with) an agency, our own media, ohne agentur, sans agence,
  sin agencia, zonder bureau`;

/** What only an agency writes. */
export const AGENCY_TALK = `(our|my|the|a|new) clients?(?! base), account (director|manager|executive), on behalf of, agency, media (planner|buyer|supervisor|director),
  unseren? kunden?, (media)?agentur, (notre|son) client, agence, nuestro cliente, agencia, onze klant, mediabureau`;

export const UNDISCLOSED = `(confidential|undisclosed|unnamed) ([a-z]+ ){0,2}(client|advertiser|brand), under (an )?nda, (can't|cannot|can not|unable to|not able to|
  not allowed to) (yet )?(name|share|disclose|say|tell|reveal), name withheld`;

/** An answer that names nobody. */
export const NOBODY = `none, n/a, na, nil, no, not, tbd, tbc, tba, to be, unknown, confidential, undisclosed, withheld, direct, in house,
  internal, self, same, see, we, our, an? [a-z]+, keine?, direkt, aucune?, en direct, ninguna, directo, geen, nvt, n\\.v\\.t`;

export const LEGAL_FORMS = `inc, incorporated, llc, llp, lp, ltd, limited, plc, corp, corporation, co, pty, pvt, pte, gmbh, ag, kg, ug,
  se, sa, sas, sarl, sl, slu, bv, nv, ab, as, oy, spa, srl`;

/** A word of many an agency's name. */
export const AGENCY_WORDS =
  "media[a-z]*, medien, medios, agency, advertising, communications, marketing, digital$, ^bureau";

/** Capitalised words that are no part of a name at its start or its end. */
export const NOT_NAMES = `i, i'm, we, [a-z]+'(ll|ve|d|re), (there|here|that|what|who|let|he|she)'s, our, my, your, you, they, their, it, its, it's, he, she, this, that,
  these, there, here, a, an, and, or, but, so, if, as, at, in, on, of, to, for, from, by, with, re, fw, fwd, aw, wg, tr, rv, hi, hey,
  hello, dear, please, thanks, thank, kindly, also, just, what, when, where, who, why, how, which, all, any, each, both, either, no, not, yes, ok,
  sorry, unfortunately, however, ideally, hopefully, currently, basically, actually, apologies, otherwise, meanwhile,
  someone, everyone, nobody, attached, following, quick, urgent, updated?, revised, final, draft, confidential, external, rfps?, rfi, rfq, itt, brief, briefs, briefing,
  requests?, proposals?, invitation, tenders?, quotes?, quotations?, bids?, notice, [a-z]+n't, agencia, agence, agentur, enquiry, inquiry, campaigns?, launch, plan, planning, budgets?, flight, avails, overview,
  summary, background, objectives?, audience, timing, client, clients, advertiser, vendors?, offerors?, contractor, bidders?, partner, publishers?,
  sponsorship, opportunity, requirements?, form, page, sheet, template, version, v\\d+, q[1-4], h[12], fy\\d*, 20\\d\\d, kpis?, cpm, ctv, olv, ooh,
  dooh, ott, tv, usd, eur, gbp, cad, aud, nzd, inr, chf, vat, gst, cmo, ceo, cfo, eod, cob, tbd, tbc, nda, asap, fyi, ps, team, sir, madam, mr, mrs, ms,
  january, february, march, april, june, july, august, september, october, november, december, jan, feb, apr, aug, sept?, oct, nov, dec,
  (mon|tues|wednes|thurs|fri|satur|sun)day, wir, ich, sie, ihr, ihre?[nm]?, unsere?[nm]?, der, die, das, fur, kunden?, anfrage, angebot, [a-z]*anfrage,
  [a-z]*kampagne, mediabriefing, nous, notre, je, bonjour, consultation, campagne, demande, appel, nuestro, nuestra, hola, solicitud, campana,
  propuesta, wij, onze, beste, hoi, hallo, aanvraag, offerteaanvraag, [a-z]+campagne, voor, namens, pour, para, fetes, noel, navidad, weihnachten, kerst, section, solicitation, desde, vanuit, estimad[oa]s?, spoke, call, notes?, memo, memorandum`;

/** Alone or together they name nobody, though a name may have one: "Spring Valley", "Slate Media". */
export const GENERIC = `the, new, media, digital, paid, online, video, audio, display, podcasts?, radio, social, search, print, email, advertising,
  marketing, sales, agency, brand, company, group, authority, city, county, department, office, procurement, finance, legal, spring, summer,
  autumn, fall, winter, holiday, christmas, easter, may, black, back, school, awareness, push, promo, promotion, sale, buy, buying, owner, owners,
  services?, national, regional, global, local, international, independent, lead, full, annual, project, product, creative, details?, information, response, senior, junior, account, contact, total, net,
  everything, nothing, dates?, target, markets?, channels?, next, steps, good, morning, afternoon, best, regards, kind, many, cheers, one, programmatic,
  connected, streaming, retail, ads?, rates?, ideas?, question, questions, scope, work, key, general, introduction, purpose, goal, reach, pricing`;
