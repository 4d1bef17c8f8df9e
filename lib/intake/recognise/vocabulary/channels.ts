// What documents call the channels, beyond the words that the engine knows. Entries are patterns for text
// without capitals or accents, and a plural matches too.
import { ADDING } from "./stances";

export const MORE_CHANNEL_WORDS = {
  display: `display (ad|advertising|banner|media|unit|inventory), (programmatic|digital|online|native|standard) display,
    banner ad, (homepage|home page|site|page) takeover, hpto, native (ad|advertising|unit|placement), web ad, website ad,
    iab (unit|size), (billboard|leaderboard) (unit|banner), 300x250, 728x90, 970x250, 300x600, bannerwerbung,
    display (werbung|anzeigen), banniere, habillage, bannering,
    (web|site|website|online|werbe) ?bannern?, run of site, skins, skyscraper, anuncios? (graficos|de display), displayadvertentie,
    bannieres? web,
    high impact (unit|format|placement),
    (ads?|advertising|and) (on|across) your (web ?)?sites?, (ads?|adverts?) on the website, takeover of (the|your) (site|website|homepage)`,
  olv: `youtube, (online|web|digital) (film|spot), online videos?, programmatic video, video pre roll, pre roll video, onlinevideo, online bewegtbild,
    videos? en ligne, video (online|digitale?|en linea), vol(?<=(^|la |en |et |[,:/+] ?)vol),
    in (read|feed|article) video, (bewegtbild|videos?) im (netz|internet), (short form|vertical|skippable) video, bumper ad, video en (internet|la web)`,
  ctv: `streaming (television|video|shows|series), (ctv|ott) video, svod, broadcaster vod, video on demand, vod, catch up tv, broadcaster catch up,
    addressable tv, advanced tv, hulu, roku, (tv|tele|television) (connectee|en streaming), tv segmentee, (tv|television) conectada,
    (tv|television) de rattrapage, replay tv, connected(?= ?(\\)|,|$)), (tv|television) streaming, streaming (platform|app) ad,
    itvx, mediathek(en)?, television a la carta, big screen streaming,
    ads on streaming (service|platform), streaming(?<=linear (and|or|&) streaming), (on demand|catch up) (tv|television), tv (screen )?via streaming`,
  linear_tv: `linear television, (spot|national|terrestrial|traditional|regional|free to air|fta|satellite) (tv|television),
    bcast, tvc, drtv, (tv|television) (spot|commercial|airtime), local cable, lineare?[sn]? (tv|fernsehen), klassisches tv, (tv|television) (lineaire|lineal|en abierto),
    lineaire (tv|televisie),
    (tv|television) (abierta|de paga|nacional|hertzienne|classique), fernseh(spot|werbung), tv (werbung|reclame),
    cable (spot|network|television)`,
  podcast: `host read, pod (read|ad|spot), podcaster, balado(diffusion)?, podcastwerbung, podcastreclame,
    baked in (read|ad|spot)`,
  streaming_audio: `(digital|online|programmatic|digitale?s?) audio, audio (digital|digitale|en streaming|stream|online),
    spotify, pandora, (streaming|online|web) radio, webradio, streaming music,
    music streaming (service|platform|app), (audio|music) (app|platform|streamer), (audio|musi[ck]|muziek) ?streaming[a-z]*, streaming (musical|de musi(ca|que)), musi(ca|que) en streaming,
    deezer, audio numerique,
    in ?stream audio, smart speaker ad, streamingaudio`,
  radio: `(terrestrial|local|fm|am|commercial) radio, horfunk, ukw, radiospot, radiowerbung, funkspot, radiocommercial,
    radioreclame, cunas?( de radio)?,
    [a-z]+radio(?<!webradio|onlineradio|internetradio), radiosender, radiozender, emisoras?( de radio)?,
    live read(?=s? (on|in|during) (the |your )?(breakfast|morning|drive|air)), traffic (and weather )?sponsorship,
    fm (spot|station), (breakfast|drive ?time) spot, drive ?time show, spots on your station`,
  email: `(dedicated|sponsored|solus) (e mail|email|send), (e mail|email) (newsletter|marketing|blast|sponsorship|send|
    campaign|ad), e ?blast, edm, e ?newsletter, e bulletin, mail ?out, e ?mailed (bulletin|digest|update), e ?shot, e ?mailing, infolettre, boletin(es)?, nieuwsbrie(f|ven),
    (email|e mail) (placement|slot|inclusion), mailing(?! (list|address)), nieuwsbriefadvertentie, [a-z]+newsletter,
    standalone mail,
    your (weekly|daily|monthly) e ?mail, e ?mailer, (dedicated|solus) mailer`,
  ooh: `hoarding, (static|classic|paper|roadside|bus|rail|station|street|tube|metro) (poster|billboard|ooh|panel),
    (6|48|96) sheet, (backs?|sides?) of (the )?buse, bus (side|back|wrap|rear|ad|stop|advertising), transit (shelter|poster|media), wallscape, (classic|static|paper|traditional)(?= (and|or|&) digital (ooh|out|billboard|poster)), light ?box(es)?,
    au(ss|ß)enwerbung, [a-zß]*plakat[a-z]*, gro(ss|ß)flachen?, city light, affichage, abribus, publicidad exterior,
    vallas?, marquesina, mupi, buitenreclame, abri'?,
    (six|forty eight) sheet, citylight, litfa(ss|ß)saulen?, abri ?poster, bushokjes, espectaculares, parabuses,
    vallas? publicitaria, panneaux (routiers|publicitaires|d'affichage|imprimes|papier|4 ?x ?3), reclameborden, carteleria,
    mobilier urbain, verkehrsmittelwerbung, taxi (ad|wrap), tram (wrap|side), wraps? on ([a-z]+ )?(tram|buse|taxi|train), bus (bench|shelter poster|side poster),
    (printed|paper|vinyl) ([a-z-]+ ){0,2}(poster|billboard|bulletin),
    (lamp ?post|street|pole) banner, (arrieres?|flancs?|cul) de bus, publicidad en (autobuses|el metro), bus(werbung|reclame),
    bus (king|queen|tail|t side), (highway|freeway|roadside|static) bulletin`,
  dooh: `digital(?<=(static|classic|paper|printed) (and|or|&) digital), digital (ooh|outdoor|board|totem|kiosk|screen|poster|panel|roadside|bus shelter|(6|48|96|six|forty eight) sheet|bulletin|street furniture),
    (digital out of home|dooh) (billboard|screen|poster), p ?dooh, place based, (gym|mall|airport|elevator|forecourt) screen,
    digitale[nr]? (au(ss|ß)enwerb[a-z]+|werbeflachen|buitenreclame|schermen), affichage (digital|numerique), exterior digital,
    (pantallas|vallas|mupis) digitale, (pantallas|vallas|mupis) digitales (de|en) exterior(es)?,
    (ooh|outdoor|out of home|billboards?|posters?) \\(?digital( only)?, digital ([a-z]+ ){1,2}(screen|billboard|panel),
    screens? (in|at) ([a-z]+ )?(mall|station|gym|airport|shopping|supermarket), (ecrans?|panneaux|affiches|mobilier urbain) (digita(l|les?|ux)|numeriques?|led), ecrans? (numeriques?|publicitaires?),
    digitale[nr]? (screens?|stelen|plakat[a-z]*|affiches|billboards?|posters?|reclameborden|abri'?|citylight|reclamemasten), infoscreen, led (screen|billboard|wall),
    (publicidad )?exterior digital,
    narrowcasting, schermen (op|in|langs), ecrans en (gare|centre), pantallas (en|urbana|de calle|led|publicitaria), (circuitos? )?digital(es)? de exterior,
    d(6|48|96), large format digital, (billboards?|posters?)[^a-z]? digital( ones)? only`,
  print: `print (ad|advertising|media|insert|edition|title), (full|half|quarter) page(?! (takeover|interstitial|banner|unit))(?=s| ad| in)( ad)?, (lokal|regional|tages|fach)presse,
    (week|maand|vak)bladen, double page spread, dps, cover wrap, (inside|outside) (front|back) cover, press ad, (ads?|adverts?|notices?) in (the|your) paper,
    trade (journal|title|publication), printed ([a-z]+ )?(ad|advert|advertisement|title|publication|journal|paper|edition|magazine|newspaper|guide|programme|supplement|insert), (weekly|weekend|county|community|local|regional|national|saturday|sunday|daily|morning|evening) (paper|newspaper), zeitung(en|s)?,
    (national|regional|local|trade) press, printanzeigen?, tageszeitung(en)?, zeitschrift(en)?, presse (ecrite|papier|
    quotidienne|magazine|regionale), pqr, prensa (escrita|impresa), dagblad(en)?, tijdschrift(en)?, kranten,
    gedruckte[nr]? (magazin|ausgabe|zeitung)[a-z]*, (fach|publikums)(magazin(en?)?|zeitschrift(en)?|presse), (anzeigen|wochen)blatt(er|ern)?, beilagen, (werbe|zeitungs)beilage, (weekend|colour|sunday|newspaper) supplement, encarts?,
    quotidiens? (regionaux|nationaux), (votre|vos) (quotidien|hebdomadaire|journal), (periodicos|diarios|revistas) impres[oa], huis aan huis(blad|bladen|krant), vakblad(en)?,
    (magazine|newspaper) (spread|insert|page|wrap),
    [a-z]*inserate?n?, dailies, [a-z]+zeitung(en)?, (sunday|saturday|weekend|printed) edition, annonces? presse, advertenties? in de krant,
    medios impresos, printmedien, gedrukte media`,
  cinema: `cinema (ad|advertising|spot), in theat(er|re), kino, kinowerbung, kinospot, bioscoop, bioscoopreclame,
    (big|silver) screen(?= before| in cinema), pre (show|film) (ad|advertising|spot), salas de cine, salles? (de cinema|obscure)`,
  social: `linkedin ad, pinterest, reddit, meta ad, social (advertising|campaign|post|amplification), reseaux sociaux,
    redes sociales, sozialen? (medien|netzwerken?), sociale media,
    (promoted|boosted) post, instagram (reel|storie), reels, reels ad, (pauta|anuncios|publicidad) en redes,
    insta, (fb|ig) ad, (paid|sponsored) (meta|fb|ig|linkedin)`,
  search: `google (ad|keyword|shopping), ads? on google, google search, adword, search (engine )?marketing, suchmaschinen(werbung|marketing), liens sponsorise, buscadore,
    suchanzeigen?, suchwortmarketing, referencement payant, zoekmachine[a-z]*, zoekadvertentie, anuncios de busqueda, bing ad,
    sea kampagnen?`,
  gaming: `in game (ad|advertising|video|billboard|banner|display|audio), ingame, gaming (inventory|ad|placement), playable, twitch, roblox,
    (mobile|video|console|casual) game(?=s\\b)(?<=(in|inside|within) ([a-z]+ ){1,3}game), in app game,
    (dans les|en) (jeux video|videojuego), esports? sponsorship`,
  retail_media: `commerce media, retailer media, retail media network, rmn, amazon ad,
    sponsored (search|ads?|placements?) (on|with|at|across) ([a-z]+ )?(retailer|grocer|supermarket|marketplace),
    medios de retail, productos patrocinados, produits sponsorise, gesponserte produkte, gesponsorde producten,
    retailer (site|network), onsite (retail|sponsored) [a-z]+`,
  influencer: `influencer marketing, (content|social|youtube|tiktok|instagram) (creator|influencer), creator (content|partnership|
    campaign|program|programme|marketing|collaboration|led), influenceu(r|se), marketing d'influence, kol, creadores de contenido, influence(?<=[,:+/] ?influence)(?= ?([,.;+/]|$)),
    influenciador(e|a)?, influenceuse, createurs? de contenus?,
    (creators?|influencers?) (post|video)s?( on (tiktok|instagram|youtube))?,
    (creators?|influencers?) on (tiktok|instagram|youtube), youtuber, tiktoker, vlogger, (sponsored|twitch|gaming) streamer, sponsored stream, finfluencer,
    l'influence, (campagne|activation) d'influence`,
  affiliate: `affiliate, affiliation, afiliacion, afiliado,
    (cashback|voucher|coupon)( (and|or) [a-z]+)? (site|partner|publisher), partnerprogramm`,
  product_placement: `brand integration, produktplatzierung(en)?, placements? de produit, emplazamiento de producto,
    (written|integrated|placed) (in|into) (the|a|your) (show|series|storyline|programme),
    (in show|on screen|product|scripted) integration, productplacement`,
  sponsored_intelligence:
    "sponsored intelligence, (ai|llm) (assistant|chatbot|chat) (ad|placement), sponsored (ai )?answer",
};

/** Everyday words, which are channels only in a list of channels or where something is being asked for. */
export const EVERYDAY_CHANNEL_WORDS = {
  display: "display, native",
  email: "email, e mail",
  search: "search(?! for (?!the|our|a|this)), sea",
  social: "social, meta, facebook, instagram, linkedin",
  print:
    "print, press, newspaper, magazine, presse, prensa, revista, periodico, journaux, krant, magazine?n?",
  streaming_audio: "streaming(?= ?([+/&]|and) ?podcast)",
  radio: "fm, funk",
  ooh: "outdoor, poster, transit, exterior, affiches, panneaux, carteles",
  gaming: "gaming, esport",
  influencer: "creator, blogger, createur, creadores",
  cinema:
    "cinema, cine, (big|silver) screen(?! (at home|in the (home|house|living))), grand ecran, gran pantalla, leinwand, witte doek",
};

/** Words for a family: the first channel is meant unless one of the family is named, and a refusal takes all. */
export const FAMILY_WORDS = {
  "olv ctv": "video, bewegtbild, videowerbung",
  "olv ctv podcast streaming_audio": "pre roll, preroll, mid roll, midroll",
  "linear_tv ctv": "tv, television, telly, fernsehen, tele, televisie",
  "streaming_audio podcast radio": "audio",
};

/** What can run inside another channel, and is then that channel's: "banners in your newsletter". */
export const RUNS_INSIDE: Record<string, string> = {
  display: "email print retail_media gaming",
  olv: "social gaming retail_media dooh",
};

/** German and Dutch write these in one word with the channel. */
export const COMPOUND_ENDINGS = `(?<=er)n, werbung, anzeigen?, spots?, spotjes?, banner[ns]?, flachen, belegung, kampagnen?, formate?, platzierungen, sponsoring, reclame,
  advertenties?, campagnes?, commercials?`;

/** Before a channel's word, these show that it is a way to get in touch or something that is sold. */
export const NOT_A_CHANNEL_AFTER = `by, via, per, par, this, that, my, his, her, client's, your last, (?<!(denken|interesse) )an, please, just, can, to, reply, fine, small, in store,
  window, as seen on, (shot|made|filmed) for, heard, read, saw, loved?, enjoyed, we (make|sell), makers? of`;

export const ALSO_NOT_A_CHANNEL_BEFORE = `gear, stands?, sets?, clothing, apparel, brand, furniture, enthusiasts?, programming, proof, housing,
  care, responsibility, value, security, release, office, coverage, assets?, creatives?, files?, games?,
  completion, ready, costs?, production, consoles?, headsets?, laptops?, viewers, listeners, readers, goers, speakers, below,
  above, thread, to (?!retarget|drive|support|reach|build|run|capture), it(?! is), them, your, questions, responses?, proposals?, is fine,
    messages?, team, profile, followers`;

/** A sentence with one of these adds to a list of channels. */
export const ASKING_TOO =
  "(would|'d|we) also (like|want|love|need|welcome), also (keen|interested|open|looking|include|quote|price), (please|can you) (also )?add";

/** In a sentence with one of these, an everyday word is a channel. */
export const ASKING = `want, wants, need, needs, looking, after, interested, interest, thinking, keen, like, open to, be welcome, consider,
  considering, propose, include, add, adding, plus, buy, buying, book, run, running, plan, mix, channels?, ads?, advertising,
  advertise, campaign, inventory, placements?, commercials, sponsor, sponsorships?, spots?, pricing, rates, avails, quote, options, focus,
  only, keep, instead, paid, seeks?, suchen, planen, mochten, gewunscht, kampagne, cherchons, recherchons, souhaitons,
  campagne, buscamos, queremos, interesan?, campana, zoeken, willen, denken, inzetten, wil, mochte, souhaite, veut, faut, voulons, wollen, brauchen, quieren?, necesitamos,
  ${ADDING}`;
