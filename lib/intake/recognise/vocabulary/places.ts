// Places beyond those that the engine knows, by the countries that they stand for. A name under two
// countries is the first one's, unless the document points to the other.

export const MORE_ALIASES = {
  US: `U.S., U.S.A., United States of America, CONUS, Stateside, States, EE. UU., EEUU, Vereinigte Staaten, Vereinigten Staaten,
    fifty states, Estados Unidos de América, Verenigde Staten, Amerika`,
  GB: `U.K., Großbritannien, Grossbritannien, Grande-Bretagne, Angleterre, Inglaterra, Gran Bretaña, Engeland,
    Groot-Brittannië, Blighty, Schottland, Écosse, Escocia, Schotland, Pays de Galles, Nordirland`,
  DE: "bundesweit, deutschlandweit, BRD, Bundesgebiet, Bundesrepublik",
  AT: "österreichweit, Oesterreich, Austrians",
  NL: "Nederlanders, Niederlanden, Hollande, Holanda",
  CH: `schweizweit, Westschweiz, Deutschschweiz, Ostschweiz, Zentralschweiz, Nordwestschweiz, Innerschweiz, Romandie,
    Suisse romande, Suisse alémanique`,
  NZ: "NZ, Aotearoa, Kiwis, New Zealanders",
  IE: "Republic of Ireland, Eire, 26 counties",
  CZ: "Czech Republic, Tschechische Republik, République tchèque, República Checa",
  TR: "Turkey",
  SA: "KSA, Saudi",
  AE: "Emirates, U.A.E., VAE, Emiratos, Émirats",
  CI: "Ivory Coast",
  "DE AT CH": "D-A-CH, GSA, deutschsprachigen Raum, deutschsprachiger Raum",
  "GB IE":
    "Republic and Northern Ireland, ROI and NI, island of Ireland, all-island, UKI, UK&I, UK&ROI, UK and ROI, GB and ROI, British Isles",
  "ES PT": "Iberia, Iberian Peninsula, Península Ibérica, péninsule ibérique",
  "SE NO DK FI":
    "Nordic countries, Nordic markets, Nordic region, pays nordiques, países nórdicos, nordischen Ländern",
  "SE NO DK": "Scandinavia, Skandinavien, Scandinavie, Escandinavia",
  "EE LV LT":
    "Baltics, Baltic states, Baltic countries, Baltikum, pays baltes, países bálticos, Baltische staten",
  "AE SA QA KW BH OM": "GCC, Gulf states, Gulf countries, Golfstaaten",
  "AU NZ": "Australasia, AUNZ, Aus NZ, Aus and NZ, Oz and NZ, trans-Tasman, both sides of the Tasman",
  "SG MY ID TH PH VN": "Southeast Asia, South East Asia",
  FR: "Hexagone, frankreichweit",
  "US CA": "Nordamerika, Amérique du Nord, Norteamérica, Noord-Amerika",
  "BE LU": "Belux",
  "NL BE": "Low Countries, Lage Landen",
  "MA DZ TN": "Maghreb, Magreb",
  "AR CL UY": "Cono Sur, Southern Cone",
  "GT SV HN NI CR PA": "Central America, Centroamérica",
  "BR MX AR CL CO PE": "Latinoamérica, América Latina, Lateinamerika, Amérique latine",
};

export const MORE_CITIES_AND_STATES = {
  US: `Alabama, Alaska, Arkansas, Connecticut, Delaware, Georgia, Hawaii, Idaho, Indiana, Iowa, Kansas, Kentucky, Louisiana,
    Maine, Maryland, Massachusetts, Minnesota, Mississippi, Missouri, Montana, Nebraska, Nevada, New Hampshire,
    North Carolina, South Carolina, Carolinas, North Dakota, South Dakota, Dakotas, Oklahoma, Pennsylvania, Rhode Island,
    Tennessee, Utah, Vermont, Virginia, Washington, Wisconsin, Wyoming, Pacific Northwest, Twin Cities, Tri-State, SoCal,
    Silicon Valley, Albany, Albuquerque, Anchorage, Ann Arbor, Asheville, Austin, Baltimore, Baton Rouge, Boise, Boulder,
    Brooklyn, Buffalo, Charleston, Charlotte, Chattanooga, Cincinnati, Cleveland, Columbus, Dayton, Des Moines, Detroit,
    Duluth, El Paso, Fort Worth, Fresno, Grand Rapids, Green Bay, Hartford, Honolulu, Indianapolis, Jacksonville, Knoxville,
    Las Vegas, Little Rock, Long Island, Louisville, Madison, Manhattan, Memphis, Milwaukee, Minneapolis, Nashville,
    New Orleans, Oakland, Omaha, Orlando, Phoenix, Pittsburgh, Portland, Raleigh, Reno, Richmond, Rochester, Sacramento,
    Salt Lake City, San Antonio, San Diego, San Jose, Santa Fe, Savannah, Scottsdale, Spokane, St. Louis, St. Paul,
    Tacoma, Tampa, Toledo, Tucson, Tulsa, Wichita,
    Sioux Falls, Fargo, Bakersfield, Colorado Springs, Fort Collins, Fort Lauderdale, Greensboro, Akron, Syracuse, Lubbock,
    Amarillo, Shreveport, Tallahassee, Sarasota, Peoria, Cedar Rapids, Bozeman, Missoula, Huntsville, DFW, Chicagoland,
    Puget Sound, Gulf Coast, Lower 48, Texans, Californians, New Yorkers,
    Philly, Vegas, NorCal, PNW, Big Apple, Inland Empire, Orange County, Central Valley, Front Range, Wasatch Front, Research Triangle, Metroplex,
    Hudson Valley, Lehigh Valley, Rio Grande Valley, Quad Cities, Hampton Roads, Cape Cod, Ozarks, Appalachia, Mid-Atlantic, Sun Belt, Corn Belt, Rust Belt,
    Deep South, Mountain West, Upper Peninsula, Floridians, Ohioans, Midwesterners, Nueva York, Kalifornien, Californie`,
  GB: `Birmingham, Liverpool, Sheffield, Newcastle, Nottingham, Leicester, Cardiff, Swansea, Belfast, Aberdeen, Dundee,
    Inverness, Brighton, Southampton, Portsmouth, Plymouth, Exeter, Oxford, Cambridge, Norwich, York, Coventry, Bradford,
    Derby, Bournemouth, Milton Keynes, Harrogate, Chester, Yorkshire, Lancashire, Cornwall, Devon, Dorset, Somerset, Kent,
    Surrey, Sussex, Essex, Norfolk, Suffolk, Hampshire, Cheshire, Cumbria, Merseyside, Midlands, East Anglia, Home Counties,
    Cotswolds, Lake District, Londoners,
    Teesside, Tyneside, Wearside, Humberside, Tayside, Tyne and Wear, Tees Valley, Thames Valley, Black Country, West Country, Peak District, Chilterns, Lanarkshire,
    Ayrshire, Scottish Highlands, Hebrides, Snowdonia, Central Belt, Brum, Mancunians, Glaswegians, Scots, Londres, Londen, Édimbourg, Edimburgo`,
  CA: `British Columbia, Alberta, Saskatchewan, Manitoba, Nova Scotia, New Brunswick, Newfoundland, Prince Edward Island,
    Yukon, Maritimes, GTA, Calgary, Edmonton, Ottawa, Winnipeg, Halifax, Saskatoon, Mississauga, Kelowna, Canadians,
    QC,
    GTHA, Golden Horseshoe, Lower Mainland, Metro Van, Fraser Valley, Prairie provinces, PEI, Colombie-Britannique, Ontarians, Albertans, Quebecers, Québécois, Montréalais`,
  AU: `New South Wales, NSW, Victoria, VIC, Queensland, QLD, Tasmania, Northern Territory, Brisbane, Perth, Adelaide, Hobart,
    Canberra, Darwin, Gold Coast, Sunshine Coast, Geelong, Cairns, Wollongong, Newcastle, Australians, Aussies,
    Tassie, Brissie, Sydneysiders, Melburnians, Queenslanders`,
  NZ: `Auckland, Wellington, Christchurch, Dunedin, Tauranga, Queenstown, Waikato, Otago, North Island, South Island,
    Aucklanders, Tāmaki Makaurau`,
  IE: `Cork, Galway, Limerick, Waterford, Kilkenny, Leinster, Munster, Connacht,
    Donegal, Sligo, Wexford, Tipperary, Dubliners`,
  IN: `Maharashtra, Gujarat, Karnataka, Kerala, Tamil Nadu, Telangana, Andhra Pradesh, Uttar Pradesh, Madhya Pradesh,
    Rajasthan, Punjab, Haryana, West Bengal, Bihar, Odisha, Goa, Mumbai, Delhi, Bengaluru, Bangalore, Chennai, Kolkata,
    Hyderabad, Pune, Ahmedabad, Jaipur, Lucknow, Kochi, Gurugram, Gurgaon, Noida, Chandigarh, Indore,
    Delhi NCR`,
  DE: `Bayern, Baden-Württemberg, Nordrhein-Westfalen, North Rhine-Westphalia, NRW, Hessen, Niedersachsen, Sachsen, Saxony,
    Thüringen, Brandenburg, Rheinland-Pfalz, Saarland, Schleswig-Holstein, Mecklenburg-Vorpommern, Ruhrgebiet, Stuttgart,
    Düsseldorf, Dortmund, Leipzig, Dresden, Bremen, Hannover, Nürnberg, Nuremberg, Bonn, Freiburg, Süddeutschland,
    Norddeutschland,
    Karlsruhe, Mannheim, Münster, Augsburg, Kiel, Lübeck, Rostock, Erfurt, Kassel, Mainz, Wiesbaden, Bielefeld, Aachen,
    Regensburg, Würzburg, Heidelberg, Potsdam, Magdeburg, Rhein-Main, Allgäu, Ostdeutschland, Westdeutschland,
    Westfalen, Ostwestfalen, Rheinland, Münsterland, Sauerland, Ostfriesland, Schwarzwald, Black Forest, Pfalz, Württemberg, Mecklenburg, Holstein, Ruhr, Ruhrpott,
    Rhein-Neckar, BaWü, Oberfranken, Mittelfranken, Unterfranken, Thuringia, Bavière, Baviera, Beieren, Noordrijn-Westfalen`,
  AT: `Wien, Vienna, Graz, Linz, Salzburg, Innsbruck, Tirol, Tyrol, Steiermark, Kärnten, Oberösterreich, Niederösterreich,
    Styria, Carinthia, Nordtirol, Osttirol`,
  CH: `Genève, Genf, Basel, Bern, Lausanne, Luzern, Ticino,
    Tessin, Wallis, Waadt, Grisons, Berner Oberland, Romands, Genevois`,
  FR: `Marseille, Toulouse, Bordeaux, Lille, Nantes, Strasbourg, Rennes, Montpellier, Grenoble, Île-de-France, Bretagne,
    Brittany, Normandie, Normandy, Provence, Occitanie, Alsace, Nouvelle-Aquitaine, Auvergne, Rhône-Alpes,
    Dijon, Reims, Rouen, Toulon, Annecy, Clermont-Ferrand, Le Havre, Caen, Metz, PACA, Savoie, Gironde, Vendée,
    Bourgogne, Burgundy, Aquitaine, Picardie, Languedoc, Limousin, Poitou, Franche-Comté, Côte d'Azur, Grand Ouest, Corsica, Elsass, région parisienne,
    Parisiens, Parisians, Franciliens, Lyonnais, Marseillais, Bordelais, Toulousains, Nantais, Lillois, Bretons`,
  BE: `Brussels, Bruxelles, Brussel, Antwerp, Antwerpen, Anvers, Ghent, Gent, Liège, Leuven, Flanders, Vlaanderen, Flandre, Wallonia, Wallonie,
    Flandern, Flandes, Wallonië, Bruxellois, Wallons, Vlamingen`,
  NL: `Utrecht, Den Haag, The Hague, Eindhoven, Groningen, Tilburg, Breda, Nijmegen, Randstad, Noord-Brabant, Gelderland, Friesland,
    Haarlem, Arnhem, Zwolle, Maastricht, Leiden, Almere, Amersfoort, Enschede, Apeldoorn, Leeuwarden, Delft, Twente,
    Amsterdammers, Rotterdammers, Brabanders`,
  ES: `Valencia, Sevilla, Seville, Bilbao, Málaga, Zaragoza, Alicante, Murcia, Cataluña, Catalonia, Andalucía, Andalusia,
    Galicia, País Vasco, Canarias, Canary Islands, Baleares, Mallorca, Toledo,
    Catalunya, Euskadi, Comunidad Valenciana, Castilla y León, Castilla-La Mancha, Extremadura, Aragón, Tenerife, Vigo, Gijón,
    Pamplona,
    Catalogne, Katalonien, Andalousie, Andalusien, Balearics, Balearic Islands, Balearen, Kanaren, Majorca, Costa del Sol, Costa Brava, madrileños`,
  PT: "Lisbon, Lisboa, Porto, Algarve",
  IT: `Roma, Milano, Turin, Torino, Naples, Napoli, Bologna, Lombardy, Tuscany, Sicily,
    Südtirol, South Tyrol, Alto Adige, Lombardei, Lombardie, Toskana, Sardinia`,
  SE: "Stockholm, Gothenburg, Malmö",
  NO: "Oslo, Bergen",
  DK: "Copenhagen, Aarhus",
  FI: "Helsinki",
  PL: "Warsaw, Kraków",
  CZ: "Prague",
  HU: "Budapest",
  GR: "Athens",
  TR: "Istanbul",
  MX: `CDMX, Guadalajara, Monterrey, Jalisco, Puebla, Cancún,
    Ciudad de México, Mexico City, Tijuana, Edomex, Bajío`,
  BR: "São Paulo, Rio de Janeiro",
  AR: "Buenos Aires, CABA, AMBA",
  CO: "Bogotá, Medellín",
  CL: "Santiago",
  PE: "Lima",
  ZA: "Johannesburg, Cape Town, Durban, Pretoria, Gauteng, Western Cape, KwaZulu-Natal, Joburg, Jozi, KZN",
  NG: "Lagos, Abuja",
  KE: "Nairobi, Mombasa",
  EG: "Cairo",
  AE: "Abu Dhabi, Sharjah",
  SA: "Riyadh, Jeddah",
  QA: "Doha",
  JP: "Osaka, Kyoto",
  KR: "Seoul",
  CN: "Shanghai, Beijing",
  MY: "Kuala Lumpur, Klang Valley, Penang",
  ID: "Jakarta, Bali, Jabodetabek",
  TH: "Bangkok",
  PH: "Manila, Cebu, Luzon, Visayas, Mindanao",
  VN: "Saigon, HCMC",
};

/** Further countries for names that are listed above. */
export const NAMESAKES = {
  US: "Birmingham, Cambridge, Manchester, Norfolk, Plymouth, Athens, Naples, Bristol",
  CA: "Victoria, Richmond, Surrey",
  GB: "Perth, Richmond, Halifax",
  BR: "Salvador",
  GE: "Georgia",
  ES: "Guadalajara",
};

/** They name a market only beside a word such as "market". */
export const MORE_ADJECTIVES = {
  DE: "deutschen, deutscher, allemand, allemands, alemán, Duitse",
  AT: "österreichische, österreichischen, autrichien, Oostenrijkse",
  CH: "Schweizer, suizo, Zwitserse",
  FR: "français, française, französischen, francés, Franse",
  BE: "Belgian, Flemish, belge, belges, belgischen, belga, Belgische, Vlaamse",
  NL: "niederländischen, néerlandais, neerlandés, Nederlandse",
  ES: "español, españoles, españolas, espagnol, spanischen, Spaanse",
  MX: "mexicano, mexicanos, mexicanas",
  GB: "Welsh",
  NZ: "Kiwi",
  AU: "Aussie",
  PT: "Portuguese",
  DK: "Danish",
  NO: "Norwegian",
  FI: "Finnish",
  PL: "Polish",
  ZA: "South African",
  NG: "Nigerian",
  KE: "Kenyan",
  SG: "Singaporean",
};

/** The countries whose provinces and counties are looked up. Elsewhere they are too often other words. */
export const COUNTRIES_BY_REGION = "US CA GB IE AU NZ ZA IN DE AT CH FR BE NL ES IT PT MX AR CO CL BR".split(
  " ",
);

/** The codes that stand for a country in prose, when two come together. */
export const LISTED_CODES =
  "DE AT CH FR BE NL LU ES PT IT IE GB SE NO DK FI PL CZ CA MX BR AU SG MY JP KR".split(" ");

export const COMPASS =
  "north, south, east, west, northern, southern, eastern, western, central, centre, centro, coast, free, state, highland, reading, bury, para, acre, meta, nelson, angus, clare, mayo, cesar";

/** Three letters that stand for a country in a list of markets. */
export const LONG_CODES: Record<string, string> = Object.fromEntries(
  `GBR:GB IRL:IE IRE:IE ROI:IE CAN:CA MEX:MX BRA:BR AUS:AU NZL:NZ DEU:DE GER:DE AUT:AT CHE:CH SUI:CH FRA:FR ESP:ES ITA:IT POR:PT
  PRT:PT NLD:NL NED:NL BEL:BE LUX:LU SWE:SE NOR:NO DNK:DK DEN:DK FIN:FI POL:PL JPN:JP KOR:KR SGP:SG IND:IN RSA:ZA ZAF:ZA`
    .split(/\s+/)
    .map((pair) => [pair.slice(0, 3), pair.slice(4)]),
);

export const STATE_CODES = `AL AK AZ AR CA CO CT DC DE FL GA HI ID IL IN IA KS KY LA ME MD MA MI MN MS MO MT NE NV NH NJ NM NY
  NC ND OH OK OR PA RI SC SD TN TX UT VT VA WA WV WI WY`;

// The lists below are patterns for text without capitals or accents.

export const LOCATING =
  "(in|across|around|throughout|of|for|covering|im|und|en|dans|de|del|heel|provincie|kanton|county)( (the|der|la|le|el|de))?, targeting";

export const LOCATING_A_TOWN =
  "(in|across|around|throughout|near|covering|targeting|(focus|focused) on|greater|raum|(miles?|km|drive|radius) of|(cities|towns|markets) (such as|like|of)|en|dans|autour de|rond|rondom|regio)( the)?";

export const MORE_MARKET_NOUNS =
  "cinemas, cities, towns, stations, markt[a-z]*, haushalte, familien, kunden, consumenten, gezinnen, huishoudens, ouders, marches?, publics?, consommateurs, familles, mercados?, publico, consumidores, familias, hogares";

/** Before a town's name, these show that it is a person's. */
export const BEFORE_A_PERSON = `hi, hey, hello, dear, thanks, contact, ask, cc, call, email, colleague, i'm, i am, name is, mr, mrs, ms,
    dr\\.?, prof\\.?, herrn?, frau, monsieur, madame, hallo, bonjour, hola, beste`;

/** Before a place, these make it an address, an origin or a destination. */
export const ELSEWHERE_BEFORE = `(based|headquartered|located|founded|registered|incorporated|made|brewed|grown|built|designed|
  manufactured|managed|roasted|born|shot|filmed|hq|offices?|team|factory|warehouse|colleagues?|agency|conference|meeting|held|i'm|i am|
  i'll be|see you|met|lunch|pitch|presentations?) (is |are |will be )?(in|at|out of)( the)?, (imported|sourced|comes?|arrives?|arriving|ships?|shipped|back|away|calling|writing|
  beans|greetings|regards|hello) from( the| sunny| rainy)?, (degree|studies|partners) in( the)?, (flights?|trips?|holidays?|vacations?|crossings?|travel|travell?ing|tours?|cruises?|routes?|
  sailings?|fly|flying|ferry|ferries|breaks?|getaways?|visits?|visitors|tourism|services?|exports?) (to|in)( the)?, visit, visiting,
  discover, laws? of( the)?( state of)?, (pays? for|funds|provides) (?!ads|advert|media|the)([a-z]+ ){1,3}in( the)?, sitz in, basee? a, siege a, sede en, gevestigd in, [a-z]*(reisen|fluge) (nach|durch), vols vers, vuelos a,
    (parent|sister|holding) (company|agency|brand) in( the)?,
    (success|successful (launch|run|year|pilot|test)|launched|piloted|tested|started|worked well|hit|leader) in( the)?,
    (is|are|originally|originates?|hails?|direct|straight|fresh|produce|wines?|ingredients) from( the)?,
    (thinking|dreaming) (about|of), (week|weekend|stay|nights?|resorts?|villas?|hotels?|study|ski|skiing) in( the)?,
    (trip|holiday|flights?) for (two|four) to, (come|go|move|relocate|them|travell?ers|tourists) to,
    (invoices?|billing|billed|payments?) ([a-z]+ ){0,2}(to|from|in)( (our|the))?,
    inspired by, inspirad[oa]s? en, (set|produced|bottled|distilled|farmed|caught|assembled|printed|incorporated|licensed) in( the)?, (hergestellt|gebaut) in,
    urlaub (in|nach), importiert aus, (fabrique|produit|situe|installe)e?s? (en|a|au), (sejours?|voyages?|vacances) (en|au|a),
    (fabricad|elaborad|ubicad)[oa]s? en, (viajes?|viajar|escapadas?) a, (gemaakt|geproduceerd|gebouwd) in,
    [a-z]*(vakanties?|reizen|vluchten) (naar|in), sell(s|ing)?, spill(over)?( (in)?to)?,
    (stammt|stammen|kommt|kommen) aus( der| den)?, (vient|viennent|provient|proviennent|importee?s?|originaires?) (de|du|des|d'),
    (viene|vienen|procede|proceden|importad[oa]s?) del?, (komt|komen|afkomstig) uit,
    
    (our|the|its|their) (campus|resort|hotel|venue|festival|event|park|factory|plant) (is |itself is )?in( the)?, itself is in( the)?,
    (family|relatives|friends|roots|home) in( the)?, (routes?|flights?|services?|ferry|trains?) (from|between) [a-z]+ (to|and),
    (money|remittances?|transfers?) to,
    (interested in|interest in)(?<=(are|an|who are) [a-z]+ in)( the)?,
    (estudiar|vivir|trabajar|etudier|vivre|studieren|studeren) (en|in|au),
    (performers|artists|speakers|acts|chefs|exhibitors) (coming )?from`;

/** A place after one of these is a destination or an origin, unless the campaign itself is what moves there. */
export const TOWARDS =
  "((we|they) (run|operate|own|build|fund) (?!ads|adverts|campaigns|spots)[a-z]+s in|to|from|as far as|naar|nach|aus|uit|vers)( (the|der|den|la|le))?";
/** "A New York bagel brand" says where the advertiser is from. */
export const BUSINESSES =
  "brand, company, maker, chain, firm, business, client, retailer, startup, manufacturer, agency";
export const CAMPAIGN_MOVES = `(extend|expand|limit|restrict|confin|roll|bring|tak|mov|shift|narrow|widen|target|advertis|serv|deliver|switch|chang)[a-z]*,
  campaign, ads, budget, only, open, back, down`;

export const ELSEWHERE_AFTER = `based, headquartered, office, hq, team, time, hours, dollars?, pounds?, law, born, made, owned, street, st,
  road, avenue, ave, square, language, speaking, english, subsidiary, parent, entity,
    as a ([a-z]+ )?destination, als reiseziel, comme destination, como destino, als (vakantie)?bestemming, style, inspired, grown, sourced, timezone, spill, warehouse, factory, colleagues, standard time, box office, touris[mt] board`;

/** A sentence with one of these says where the campaign runs. */
export const RUNNING = `living in, appear, run, runs, running, live, air, target, targets, targeting, targeted, reach, reaching, campaign, advertise,
  advertising, ads, across, throughout, only, markets?, geo, nationwide, national, nationally, wide, launch, launching, promote,
  promoting, focus, focused, covers?, covering, coverage, audiences?, add, adding, push, burst, dmas?, metro, aimed, flight, purely, solely, exclusively, just, also, plus, too, around, people, residents,
  customers, shoppers, adults, families, households, homeowners, parents, [a-z]*werben, geworben, [a-z]+weit, nur, belegen, uniquement, seulement,
  priority, secondary, nice to have, aupres, solo, pauta, shown, reclame, difusion, alleen, adverteren, bereiken, kampagne,
  ausgespielt, ausspielung, bundesweit, campagne, diffusee?, diffusion, campana, mercados?, landelijk,
    bringing, rolling out, roll out, seen, served, delivery, listeners, viewers, readers, drivers, students, lauft, laufen,
    schalten, erreichen, toucher, cibler, vise, tournera, llegar, ira, loopt, draait, gericht`;

/** Just before a place, these say outright that the advertising runs there. */
export const PLACING_ADS = `(campaign|ads?|advertising|activity|flight|media|spots|it|this) ([a-z]+ ){0,2}(runs?|airs?|live|appear|shown) (in|across|throughout)( the)?,
  (advertise|adverteren|werben) (in|across|throughout)( the)?, (markets?|countries) (is|are|will be)( the)?`;

/** Beside such a statement, another sentence adds a market only with one of these. */
export const OF_THE_CAMPAIGN = `campaign, ads?, adverti[sz][a-z]+, activity, flight, burst, plan, budget, spend, run, live, air, reach[a-z]*, target[a-z]*, cover[a-z]*, add[a-z]*, plus,
  include, extend, follows?, joins?, focus, markets?, launch[a-z]*, kampagne, campagne, campana, auch, aussi, tambien, ook`;

/** Beside a place, these rule out any other that prose mentions. */
export const ONLY = `only, alone, solely, exclusively, purely, just, nur, ausschlie(ss|ß)lich, uniquement, seulement, exclusivement, solo, unicamente, exclusivamente,
  alleen, uitsluitend`;

export const CONFINED = "(this|it|one|campaign|activity) stays, confined, limited, restricted";

export const NATIONWIDE =
  "nationwide, nationally, national, countrywide, statewide, nationale?, nacional, landelijke?, landesweit";
