/**
 * Words that sometimes mean a channel, and more often do not. The rules pass over them. Entries are patterns for
 * text without capitals or accents, a plural matches too, and the likeliest channel comes first.
 */
export const VAGUE_CHANNEL_WORDS = {
  display: `programmatic, takeover, roadblock, interstitial, retargeting, remarketing, (web|online|digital|internet|site) (ad|advert|advertising),
    (on|across) (the|your) (web ?)?site, homepage, advertorial, (sponsored|branded|partner) (content|article), wallpaper, rectangle,
    online ?(werbung|anzeigen|reclame|advertentie), pave, publi ?(reportaje|redactionnel), faldon(es)?`,
  olv: "bumper, skippable, clip, filmchen, filmpje, videoclip, videoanzeigen, videoreclame",
  "ctv streaming_audio": "streaming, streamed, on demand, streaming ?dienst(en?)?",
  ctv: `catch up(?<!(a|to|we|quick|let's|and) catch up)(?! (call|on|with|soon|next|later)), living room, addressable, (?<=[,/+&] ?|and )fast(?= ?([,/+&.]|and|$)), replay, rattrapage,
    (video|broadcaster|catch up) player, terugkijken, fire tv, box set`,
  "linear_tv ctv": "tellies, on the box, small screen, petit ecran, pequena pantalla, glotze, de buis",
  linear_tv:
    "cable, tvr, trp, grp, (evening|late|local|early|morning) news, early fringe, prime access, werbeblock, tdt, tnt",
  "radio linear_tv":
    "airtime, airwaves, (your|the) (station|air), (breakfast|morning|drive) show, (votre|l') ?antenne, (ihrem|eurem) sender, (uw|jullie) zender, en antena",
  radio: "(?<=the |local )wireless, live read, dab, drive ?time, ondes, radial(es)?, ether",
  podcast:
    "pod, (your|the) shows, show sponsorship, baked in, episode, (sponsor|ad) read, folgen, afleveringen, episodio",
  streaming_audio: "playlist, audio ?(ad|spot|werbung|reclame), (your|the) stream, dax",
  email: `(your|the) ([a-z]+ )?(bulletin|digest), (your|subscriber|mailing|e ?mail) (list|base), subscribers, inboxes, solus, blast, mailer, mail ?shot, dedicated,
    courriel, correo, rundmail, verteiler, abonnes, suscriptores, abonnees`,
  "ooh dooh": `board(?=s), panel(?=s), (big|large) board, shelter, roadside, large format, gantr(y|ies), kiosk, signage, (4|6|48|96)(?=s), spectacular, (street|station|airport|rail) (ad|advertising|media),
    panel(es)?, cartel, panneau, affiche, werbe(flachen?|tafeln?), borden, masten`,
  ooh: `bus(es|ses|sen?)?, tram, taxi(?=s), subway, tube, underground, bench(es)?, mural, wrap(?=s), static, vinyl, carriage,
    autobus(es)?, via publica, tranvia, lona, tramway, bache, haltestellen?, wartehallen?, stra(ss|ß)enbahn(en)?, bushalte`,
  dooh: "screen(?<!(big|silver) screen), led(?=s), lcd, totem, jumbotron, stelen?, bildschirmen?, monitore, ecran, pantalla, scherm(en)?, beeldschermen",
  print: `paper, mag, weeklies, monthlies, supplement, insert, insertion(?! order), spread(?=s), (full|half|quarter|back|front|double) page, classified, tabloid, journal, gazette, periodical,
    (your|shelter|consumer|print) title, ([a-z]+|next) (issue|edition) of, broadsheet, door ?drop, leaflet, anzeigen?, heft, blatt, beilage, gedruckte?[nr]?,
    quotidien, hebdo(madaire)?, mensuel(?=s), papier, revue, diario, papel, impres[oa], suplemento, encarte, blad(en)?, bijlage`,
  cinema:
    "movies, theat(er|re)(?=s), multiplex(es)?, picture ?house, pre ?show, en salle, salas, filmtheater, lichtspiel[a-z]*",
  social:
    "in feed, stories, boosting, twitter, snap, fb, ig, reseaux, redes, netzwerken?, soziale[nr]?, sociaal",
  search:
    "keyword, serp, google, bing, text ad, (sponsored|paid|top) result, search(es|ing), pmax, suche, suchbegriffe?, mots? cle, referencement, palabras? clave, busqueda, zoekwoorden, zoekresultaten",
  gaming: "game(?=s), rewarded, in app, gamer, videojuego, juegos, jeux( video)?, spielen, videospielen?",
  retail_media: `shoppable, (retailer|grocer|grocery|supermarket|marketplace|e ?commerce)('?s|s')? (web ?)?(site|app|platform|media), in store (media|screen|radio), marketplace, shopper marketing,
    (product|category) page, online ?(shop|handler)n?, sites? marchand, webshop`,
  influencer: `streamer, streameu(r|se), influence, influencia, ambassador, ugc, unboxing, (big|large) following, (their|hun|leurs|sus|ihren) (follower|volger|abonne|seguidore)n?, shout ?out, seeding,
    creatrice, creadora, blogueu(r|se), bloguer[oa], makers(?! of)`,
  affiliate:
    "cashback, rev(enue)? share, (commission|performance) (only|based), (partner|referral|tracked) link, (voucher|coupon|discount) code, comparison site, affilie",
  product_placement:
    "integration, on screen, (?<!(ad|media) )placement(?!s)(?= (in|on) )|(?<=(the|a) [a-z]+ )placement(?!s), prop(?=s), storyline, on set, requisite",
  sponsored_intelligence:
    "(ai|ki|ia) ([a-z]+ )?(chat|assistant|assistent(en)?|answer|search|agent), chat ?bot, llm, (assistant|asistente) (de |d')?ia, sponsored (recommendation|suggestion)",
};
