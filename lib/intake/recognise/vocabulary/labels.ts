// What forms call their fields, in English, German, French, Spanish and Dutch. Entries are patterns for
// text without capitals or accents, with commas between them.

export const LABELS = {
  advertiser: `advertisers?, clients?, clt, adv, end client, client brand, advertiser brand, brand advertiser,
    client advertiser, advertiser client, brand client, on behalf of, customer, sponsor, dealership, distributor, kunde, kundin,
    werbekunde, endkunde, werbetreibender?, werbungtreibender?, auftraggeber(in)?, annonceur, anunciante,
    cliente, adverteerder, klant, opdrachtgever, who is the (client|advertiser), who is it for`,
  brand: "brands?, brand product, account, acct, marke, marque, marca, merk, enseigne",
  company: `company, business, organi[sz]ation, employer, issued by, issuer, issuing (body|organi[sz]ation|agency|
    office|entity|authority), contracting (authority|entity|body), purchaser, procuring entity, institution,
    charity, firma, unternehmen, vergabestelle, societe, entreprise, organisme, pouvoir adjudicateur, empresa,
    entidad, organo de contratacion, bedrijf, bedrijfsnaam, organisatie, aanbestedende dienst,
    acheteur( public)?, maitre d'ouvrage, collectivite, raison sociale, poder adjudicador, entidad (contratante|convocante),
    razon social, firmenname, aanbesteder, awarding (body|authority), buying organi[sz]ation, trading (name|as), authority,
    department`,
  operator: `agency, (media|buying|planning|ad|advertising|digital|lead|booking|requesting|media buying) agency,
    agency of record, aor, agy, agency partner, agency buyer, buyer agency, trading desk, planning (and|&) buying, operator, represented by,
    (media|schalt|online|digital|lead)?agentur, media agentur, werbeagentur, agence, agence medias?, agence conseil, mandataire, agencia,
    agencia de medios, central de medios, (media|reclame)?bureau,
    agency (account|company), (buying|media) (house|shop), buying company, agency (name )?if (any|applicable), betreuende agentur, agencia responsable,
    inkoopbureau`,
  author: `(prepared|submitted|sent|presented|written|briefed|requested|bought|planned) by, author, sender, caller, ingediend door,
    contact, (agency|media|buyer|primary) contact, contact person, buyer, media buyer, planner, requester,
    ansprechpartner(in)?, kontakt, absender, erstellt von, emetteur, contacto, contactpersoon`,
  recipient: `publisher, vendor, supplier, media owner, seller, station, (prepared|issued|sent) to, attention,
    attn, vermarkter, regie, soporte, exploitant, uitgever`,
  countries: `markets?, geos?, geography, geographies, geo targeting, geotargeting, geo targets?, geographic,
    geographic(al)? (focus|scope|area|targeting|coverage|reach), country, countries, regions?, territory,
    territories, locations?, where, coverage, coverage area, (based in[^a-z]+)?advertis(e|ing) in, footprint, dmas?, run in, cities, states, areas?,
    service area, catchment, where (we will advertise|it runs|should it run|do you want to advertise),
    markte?, (ziel|kern)markte?, land, lander, regionen, (ziel|werbe|streu|verbreitungs)?gebiete?, marches?,
    pays, zones?, zones? (geographiques?|de diffusion), perimetre, territoires?, couverture, geographie,
    mercados?, pais, paises, ambito, ambito geografico, cobertura, zonas?, geografia, markten, landen,
    regio'?s?, gebied, doelmarkt(en)?, plazas, ciudades, villes, stadte, steden, wo, ou, donde, waar, geografie,
    location of campaign, place of (performance|delivery), (delivery|campaign) (area|location), einzugsgebiet, sendegebiet,
    verspreidingsgebied, territorio, alcance geografico, lieu d'execution, provinces?, counties, postcodes?, zip codes?`,
  channels: `channels?, media, mediums?, media (types?|mix|channels?), channel mix, tactics?, formats?,
    ad (formats?|units?|types?|products?), vehicles, placements?, inventory, platforms?, environments?, on, what, in scope,
    (channels?|media) (and )?formats?, interested in, products? of interest, kanale?, medien, mediengattung(en)?,
    gattungen, werbe(mittel|formen|trager), formate, canal, canaux, medias, leviers?, supports?, dispositif,
    canales, medios?, formatos?, soportes, kanaal, kanalen, mediumtypen?, mediatypen?, middelen, inzet, womit, waarmee, media (sought|we want), what we (want|need|are looking for), services,
    en que, quoi, was, wat, leviers? media, media wanted, lines?, line items?, ad channels?, kanalmix, mediamix, mix de medios,
    mix media, type of (media|advertising), werbeart`,
  refused: `exclusions?, excluded?, excluding, out of scope, not in( scope)?, avoid, no go, no gos, do not (include|
    propose|pitch|want), don'ts, not (wanted|required|needed|included|considered|considering|interested in|buying|
    of interest|this time), off the table, what we (do not|don't) (want|need), (channels?|media|markets?|
    countries) (excluded|to avoid|to exclude|not wanted|not required), excluded (channels?|media|markets?|
    countries|geos?|regions?), nicht (gewunscht|erwunscht|benotigt|relevant), ausgeschlossen, ausschlusse?,
    exclus, a exclure, hors perimetre, non souhaites?, excluidos?, exclusiones, no incluir, uitgesloten,
    uitsluitingen, niet gewenst, niet`,
  objective: `objectives?, goals?, aims?, purpose, task, the task, the ask, why, challenge, the challenge,
    (business|marketing|communications?) (objectives?|goals?), ziele?, (kampagnen|kommunikations)ziele?,
    zielsetzung, aufgabe, objectifs?, enjeux?, objetivos?, doel, doelen, (campagne)?doelstelling(en)?,
    campagnedoel`,
  audience: `audiences?, target, targets, targeting, target group, tg, demos?, demographics?, who, personas?,
    who we want to reach, (kern)?zielgruppen?, cibles?, coeur de cible, public, public cible, publico,
    publico objetivo, audiencia, doelgroep(en)?`,
  requirements: `requirements?, must haves?, mandatories, mandatory, ground rules, guidelines, constraints,
    conditions, brand safety, brand suitability, frequency cap, frequency, viewability, measurement, reporting,
    kpis?, success metrics?, specs, specifications, deliverables, added value, must include, restrictions,
    anforderungen, vorgaben, exigences, contraintes, requisitos, condiciones, eisen, vereisten, voorwaarden,
    randvoorwaarden`,
  category: `category, sector, industry, vertical, (advertiser|product|business) category, branche, kategorie,
    secteur, secteur d'activite, categorie, industria, categoria`,
  written: `date, dated, date (issued|of issue|sent|received|of brief|prepared), (issue|release|brief|briefing|rfp|
    document|publication|request) date, issued, issued on, released?, published, written, received, submitted,
    submitted on, date raised, filed, filled in( on)?, circulated, created, opened, logged, distributed, notice date, prepared, updated, last updated, revised, sent, timestamp, datum, stand, erstellt( am)?,
    briefingdatum, date d'emission, date du brief, fecha, fecha de emision, opgesteld`,
  figures: `budgets?, spend, investment, money, funding, how much, amount, cost, budget range, (nett?|working) media, window, flight, flights,
    flight dates?, flighting, dates, timings?, timeline, period, duration, when, start, end, (start|end|launch|
    live|run|due) dates?, live, go live, in market, deadline, due, (responses?|proposals?|submissions?|pitch(es)?|plans?|quotes?|rfp|reply|questions)
    (due|by|deadline|date|due date), (respond|submit|reply|revert) by, (media|gesamt|netto)budget, etat, laufzeit,
    (kampagnen)?zeitraum, (abgabe|angebots)?frist, abgabe, enveloppe, periode, calendrier, date limite,
    presupuesto, inversion, periodo, fechas, plazo, fecha limite, looptijd, campagneperiode`,
  address: `address, (head|registered|billing|main) (office|address), offices?, hq, headquarters, based in,
    bill to, phone, tel, telephone, mobile, fax, e mail, email, email address, web, website, url, return to,
    send to, adresse, anschrift, sitz, siege, siege social, direccion, sede, adres, hoofdkantoor`,
  background: `background, context, who we are, about, about us, about the (brand|client|company|advertiser), history,
    competitors?, competition, competitive (set|landscape|context), last year, (previous|past|prior) (activity|
    campaigns?|spend|agency|results|media), creative agency, pr agency, incumbent, where we are, hintergrund,
    ausgangslage, wettbewerber?, contexte, concurrents?, concurrence, contexto, antecedentes, competidores,
    competencia, achtergrond, concurrenten`,
  other: `campaign, project, product, products, title, name, subject, sub, re, notes?, comments?, message, details?,
    description, summary, overview, scope, creative, next steps, process, schedule, reference, ref, status, item,
    field, value, question, answer, response, step, event, milestone, option, scenario, tier, level, share,
    wanted, included?, required, y n, yes no, priority, role, weight, weighting, split, allocation, rationale,
    impressions, cpm, insurance, evaluation, criterion, criteria, points, terms, payment, size, total, kampagne, produkt, betreff, campagne, produit, objet, campana, producto, asunto,
    onderwerp, betreft`,
};
export type LabelKind = keyof typeof LABELS;

/** The heading of a column whose cells are labels. */
export const COLUMNS_OF_LABELS =
  "item, field, question, label, attribute, parameter, key, feld, frage, champ, rubrique, campo, concepto, veld, vraag";

/** For a label that is worded too freely to list, such as a question: the first of these that it holds decides. */
export const LABEL_HINTS: [LabelKind, string][] = [
  [
    "other",
    "budget, spend, fee, commission, contact, email, phone, date, dates, size, type, number, creative, cost, website, owner, owners",
  ],
  [
    "background",
    "previous, previously, past, last, competitors?, current, currently, existing, before, heard?, for (reference|info(rmation)?|context)",
  ],
  ["refused", "excluded?, exclusions?, avoid, not, don't, won't, out of scope"],
  ["address", "office, offices, address, based, headquarters"],
  [
    "countries",
    "markets?(?<!in market), countries, geograph[a-z]+, geos?, regions?, territor[a-z]+, locations?, ^where, ^donde, ^wo, ^waar, ^ou",
  ],
  ["channels", "channels?, formats?, tactics, placements?, (which|what) (media|products)"],
  ["audience", "audiences?, ^who .*(reach|target|talking)"],
  ["objective", "objectives?, goals$, achieve"],
  ["operator", "(which|what|your|name of( the)?) agency, (?<=\\()(media )?agency(?=\\))"],
  ["advertiser", "(who|which|what|name of)( is)?( the| your)? (client|advertiser|brand)"],
  ["company", "(which|what is your|name of( your)?) (company|business|organi[sz]ation)"],
];

/** Words that leave a label's meaning as it is: "Primary target markets required". */
export const LABEL_PADDING = `the, your, our, campaign, target, primary, secondary, key, main, core, priority,
  preferred, requested, required, desired, wanted, needed, planned, proposed, approved, appointed, total, net, nett, netto, gross, media,
  advertising, name, names, of, legal, full, in scope, to consider, considered, of interest, mandatory, launch,
  gewunschte, geplante, name des, nom de l', nom du, souhaites?, envisages?, de la campagne, nombre del?,
  de la campana, solicitados, naam, gewenste, unsere?, ihre?, notre, votre, nuestr[oa], su, ons, onze, uw,
    from you, this time, for this campaign, for now`;
