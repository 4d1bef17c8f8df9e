// The words in the names of companies, and those that are no part of one. Entries are patterns for text without
// capitals or accents.

/** An answer that names nobody. */
export const NOBODY = `none, \\(?blank, empty, n/a, na, nil, no, not, tbd, tbc, tba, to be, unknown, confidential, undisclosed, withheld, direct, in house,
  internal, self, same, see, we, our, an? [a-z]+, keine?, direkt, aucune?, en direct, ninguna, directo, geen, nvt, n\\.v\\.t`;

export const IN_HOUSE =
  "direct(ly)?, [iI]n house, internal(ly)?, direkt, intern, interne, directo, rechtstreeks";

export const LEGAL_FORMS = `inc, incorporated, llc, llp, lp, ltd, limited, plc, corp, corporation, co, pty, pvt, pte, gmbh, ag, kg, ug,
  se, sa, sas, sarl, sl, slu, bv, nv, ab, as, oy, spa, srl, mbh, ggmbh, ohg, ev, eg, vof, cic, sasu, sau, aps, aor, wll, sae, sdn, bhd, fz, fze, kft, sro, lda, ltda`;

/** A word of many an agency's name. */
export const AGENCY_WORDS =
  "media[a-z]*, [a-z]+media, medien[a-z]*, medios, agency, agentur, agence, agencia, advertising, communications?, comunicacion, kommunikation, publicidad, marketing, digital$, ^bureau, collective, partners, worldwide, planning, performance";

/** A word for a trade or a public body, which an agency's name seldom has. */
export const TRADE_WORDS = `bank, banking, credit, union, insurance, assurance, mutual, financial, capital, savings, mortgages?, pensions?, realty, homes, properties, estates,
  foods?, farms?, dairy, bakery, bakeries, bakehouse, kitchens?, coffee, roasters, tea, brewing, brewery, brewers, cider, wines?, winery, vineyards?, spirits, distillery, drinks, beverages, snacks,
  restaurants?, cafe, pizza, burgers?, grills?, grocers?, grocery, supermarkets?, stores?, outfitters, apparel, clothing, footwear, shoes, boots, jewell?ers, jewels, watches, eyewear,
  beauty, cosmetics, skincare, furniture, interiors, mattress(es)?, appliances, paints?, tools, hardware, toys, games, books, publishing, pictures, records, pets?, baby, gardens?,
  motors?, auto, automotive, cars, tyres, tires, bikes?, cycles, airways, airlines?, air, airport, rail, railways?, ferries, cruises, travel, tours, holidays, hotels?, resorts?, tourism, transit,
  energy, power, solar, electric, gas, water, utilities, telecom, mobile, wireless, broadband, fib(re|er), software, systems, technologies, robotics, logistics, plumbing, roofing,
  health, healthcare, hospitals?, hospice, clinics?, dental, medical, pharmacy, pharma, pharmaceuticals, opticians, fitness, gyms?, sports, nutrition, law, legal, solicitors,
  university, college, academy, schools?, institute, museum, gallery, theat(re|er), opera, orchestra, symphony, festival, zoo, aquarium, library, lottery,
  council, partnership, polytechnic, authority, district, department, ministry, commission, board, county, borough, trust, foundation, charity, society, association, federation, cooperative, club, cent(re|er)s?,
  [a-z]+(bank|kasse|werke|verband|verein|versicherung(en)?|brauerei|molkerei|backerei|verlag|reisen|technik|mobel|kosmetik|museum|schule|klinik|ministerium|amt), stiftung, brauerei, molkerei, backerei, verlag, sparkasse,
  versicherung(en)?, mobel, autohaus, stadt, landkreis, hochschule, universitat, banque, mutuelle, assurances, editions, laboratoires?, brasserie, fromagerie, domaine, thermes, musee, fondation, ville, mairie,
  office, ecole, universite, banco, caja, seguros, bodegas?, cervezas?, cerveceria, aceites, lacteos, hoteles, viajes, clinicas?, muebles, supermercados, editorial, fundacion, ayuntamiento, universidad,
  academia, museo, instituto, ministerio, stichting, gemeente, provincie, vereniging, hogeschool, universiteit, verzekeringen, brouwerij, bakkerij, uitgeverij, fietsen, reizen, energie, zuivel,
    barn, warehouse, emporium, bookshops?, timepieces, camps?, creamery, nurser(y|ies), orchards?, mills?, chocolates?, cheese, soups?, sauces?, candles?, flooring, windows,
    kitchens, rentals?, storage, vets?, veterinary, casino, parks?, aquatics, rosterei, kaserei, weingut, helados, lacteos,
    [a-z]{4,}(erie|airie|eria|erei|erij), [a-z]+(haus|works)(?<!networks|frameworks|artworks), rescue, boulangeries, care, consortium, consorcio, conservancy, growers, verbund, [a-z]+verbund`;

/** What stands before a person's name. */
export const HONORIFICS =
  "mr, mrs, ms, mx, miss, prof, herrn?, frau, monsieur, madame, mme, sra?, senora?, dona?, dhr, mevr, mevrouw, meneer, heer";

export const BEFORE_PERSON = `${HONORIFICS}, i'm, i am, my name is, name's, contact, ask, ring, cc, cc'ing, cc'd, copying, attn, colleague, boss, signed, (completed|taken|approved) by,
  (questions|proposals|responses|replies|queries) to, ich bin, mein name ist, kollegin, kollege, je suis, je m'appelle, collegue, soy, me llamo, ik ben, mijn naam is, collega`;

/** Tools and platforms that briefs mention, and that are neither their advertiser nor their agency. */
export const PLATFORMS = `linkedin, slack, (microsoft )?teams, whatsapp, zoom, outlook, gmail, excel, powerpoint, google( [a-z]+)?, meta, facebook, instagram, tiktok, youtube, snapchat, pinterest,
  spotify, twitch, doubleverify, ias, moat, nielsen, comscore, kantar, barb, rajar, dv360, cm360, (the )?trade desk, prisma, mediaocean, salesforce, hubspot, iphone, android, iab`;

/** Capitalised words that are no part of a name at its start or its end. */
export const NOT_NAMES = `i, i'm, we, [a-z]+'(ll|ve|d|re), (there|here|that|what|who|let|he|she)'s, our, my, your, you, they, their, it, its, it's, he, she, this, that,
  these, there, here, a, an, and, or, but, so, if, as, at, in, on, of, to, for, from, by, with, re, fw, fwd, aw, wg, tr, hi, hey,
  hello, dear, please, thanks, thank, kindly, also, just, what, when, where, who, why, how, which, all, any, each, both, either, no, not, yes, ok,
  sorry, unfortunately, however, ideally, hopefully, currently, basically, actually, apologies, otherwise, meanwhile,
  sent, issued, prepared, submitted, written, someone, everyone, nobody, attached, following, quick, urgent, updated?, revised, final, draft, confidential, external, rfps?, rfi, rfq, itt, brief, briefs, briefing,
  requests?, proposals?, invitation, tenders?, quotes?, quotations?, bids?, notice, [a-z]+n't, enquiry, inquiry, campaigns?, launch, plan, planning, budgets?, flight, avails, overview,
  summary, background, objectives?, audience, timing, client, clients, advertiser, vendors?, offerors?, contractor, bidders?, partner, publishers?,
  sponsorship, opportunity, requirements?, form, page, sheet\\d*, template, version, v\\d+, q[1-4], h[12], fy\\d*, (aw|ss|fw)\\d\\d, 20\\d\\d, kpis?, cpm, ctv, olv, ooh,
  dooh, ott, tv, usd, eur, gbp, cad, aud, nzd, inr, chf, vat, gst, pr, cmo, ceo, cfo, eod, cob, tbd, tbc, nda, asap, fyi, ps, team, sir, madam, mr, mrs, ms,
  january, february, march, april, june, july, august, september, october, november, december, jan, feb, apr, jun, jul, aug, sept?, oct, nov, dec,
  (mon|tues|wednes|thurs|fri|satur|sun)day('s)?, (auto )?transcript, timestamp, tenderers?, proposers?, etat, janner, vergabe[a-z]*, [a-z]+(leitung|abteilung), werb(e|ung)treibender?, [a-z]+ (vous|nous|tu), tues?, weds?, thu(rs?)?, fri, c'est, requisition, worksheet, addendum, inviting, wir, ich, sie, ihr, ihre?[nm]?, unsere?[nm]?, der, die, das, fur, kunden?, anfrage, angebot, [a-z]*anfrage,
  [a-z]*kampagne, mediabriefing, nous, notre, je, bonjour, consultation, campagne, demande, appel, nuestro, nuestra, hola, solicitud, campana,
  propuesta, wij, onze, beste, hoi, hallo, aanvraag, offerteaanvraag, [a-z]+campagne, voor, namens, pour, para, fetes, noel, navidad, weihnachten, kerst, section, solicitation, desde, vanuit, estimad[oa]s?, spoke, call, notes?, memo, memorandum,
  neither, nor, since, because, after, before, while, although, though, whether, once, until, unless, about, regarding, via, per, is, are, was, do, does, can, could, would, should, hiya, looks?, got, need, meet, introducing,
  anruf, telefonat, [a-z]*notiz, ausschreibung, aufforderung, abgabe, angebots, [a-z]*briefing, kundin, werbekunde, auftraggeber, auftrag, [a-z]+(hersteller|anbieter|marke|kette|handler|unternehmen|kunden?|agentur|budget|planung), marke, firma, unternehmen,
  bei, mit, im, vom, zum, zur, als, eine?[nmrs]?, den, dem, liebe[rs]?, guten, sehr, bitte, leider, anbei, servus, gruezi, moin, fruhjahr, fruhling, sommer, herbst, ostern,
  chez, avec, dans, suite, chere?, merci, voici, lancement, objet, printemps, automne, hiver, rentree, cahier, annonceur, con, somos, soy, buen[oa]s, lanzamiento, licitacion, pliego, cliente, anunciante,
  primavera, verano, otono, invierno, bij, met, graag, geachte, klant, offerte[a-z]*, lancering, voorjaar, najaar, zomer, ${HONORIFICS},
    [\\d.]+(k|m|mm|bn|x|s|am|pm), teur, mxn, iva, ht, ttc, btw, mwst, roas, cpa, cpc, ctr, dma, sov, io,
    remember, pitch, slide, trustees, [a-z]*(hersteller|anbieter), thema, leitung, abteilung, direction, departamento, afdeling,
    [a-z]*gru(ß|ss)e, goede(morgen|middag),
    heel, ganz, toute?, tod[ao], bonsoir, salut, hon,
    alleen, nur, uniquement, another, other, some, every, most, such, whose`;

/** Alone or together they name nobody, though a name may have one: "Spring Valley", "Slate Media". */
export const GENERIC = `the, new, website, agencia, agence, agentur, bureau, medios, media, digital, paid, online, video, audio, display, podcasts?, radio, social, search, print, email, advertising,
  marketing, sales, agency, brand, company, group, authority, city, county, department, office, procurement, purchasing, finance, legal, spring, summer,
  autumn, fall, winter, holiday, christmas, easter, diwali, ramadan, eid, halloween, thanksgiving, eve, last, may, black, back, school, awareness, push, promo, promotion, sale, buy, buying, owner, owners,
  services?, national, regional, global, local, international, independent, lead, full, annual, project, product, creative, details?, information, response, senior, junior, account, contact, total, net,
  everything, nothing, dates?, target, markets?, channels?, next, steps, good, morning, afternoon, best, regards, kind, many, cheers, one, programmatic,
  connected, streaming, retail, ads?, rates?, ideas?, question, questions, scope, work, key, general, introduction, purpose, goal, reach, pricing,
  year, principal, committee, division, unit, recruitment, enroll?ment, admissions, dealer, corporate, consumer, public, relations, affairs, outreach, engagement, theatrical, release, empanell?ed, appointed`;

/** Without capitals to go by, these too end a name. */
export const BETWEEN_NAMES = `the, have, has, had, wants?, wanted, needs?, seeks?, looking, again, now, btw, be, been, being, am, were, will, may, might, must, did, get, gets, go, goes, going, send, said, says,
  us, me, him, her, his, them, u, ur, im, ive, ours, yours, theyre, thats, dont, cant, wont, w, x, n, pls, plz, thx, ta, lol, soz, only, still, too, then, than, out, up, off, over, into, till, thru, across, around,
  plus, due, same, less, very, really, maybe, like, called, wrote, rang, asked, keen, doing, booking, buying, running, ads?, adverts?, pricing, prices?, costs?, rates?, dates?, ask, push, renewal, today, tomorrow, agence, agencia, agentur,
  ist, sind, hat, haben, braucht, brauchen, will, wollen, mochten?, sucht, suchen, plant, planen, hier, von, aus, auf, bis, ab, nur, nicht, keine?, oder, aber, auch, noch, uns, euch, es, zu, nach,
  est, sont, ont, veut, veulent, cherche, souhaite, faut, il, elle, ils, ici, ou, mais, pas, sur, en, au, aux, qui, que, ce, cette, mon, ma, mes, votre, vos, nos, svp, devis, propale, une, l'asso(ciation)?,
  son, quieren?, buscan?, necesitan?, necesito, aqui, por, sin, pero, una, su, sus, mi, se,
  zijn, heeft, hebben, wil, willen, zoekt, ik, jullie, een, het, op, naar, tot, niet, geen, maar, ook, nog, voorstel`;

/** What a name in lower case often follows. */
export const BEFORE_A_NAME = `(client|customer|advertiser|brand|agency|shop|company|kunde|kundin|klant|cliente|annonceur|agentur|agence|agencia|(media)?bureau|l'asso(ciation)?)( is| ist| est| es)?,
  brief, for, from, at, with, w, behalf of, this is, it'?s, we'?re, we are, called, fur, von, bei, pour, chez, para, somos, voor, namens, van, bij`;

/** What a name in lower case often precedes. */
export const AFTER_A_NAME =
  "here, wants?, needs?, would, is, are, has, rfp, brief, hier, braucht, mochte, sucht, will, veut, cherche, souhaite, quiere, busca, necesita, wil, zoekt";
