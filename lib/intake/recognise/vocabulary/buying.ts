// Which side of a sale the writer is on. Entries are patterns for text without capitals or accents.

/** What a buyer wants back from a seller. */
export const OFFERS = `proposals?, quot(e|es|ations?), bids?, tenders?, plans?, recommendations?, recos?, ideas, options, rates, pricing, prices?, costs?,
  costings?, schedules, avails, availability, available, inventory, packages?, pitch(es)?, offers?, responses?, draft,
  [a-z]*angebote?, offerten?, vorschlage?, preise?, konditionen, verfugbar[a-z]*, frei, propost[ae]s?, offert[ae], preventivo, cotacao, forslag, offert, tilbud, oferty, propositions?, devis, soumissions?, offres?, recommandations?, tarifs?, dispo[a-z]*,
  propuestas?, cotizacion, presupuesto, ofertas?, tarifas?, precios?, [a-z]*voorstel(len)?, offertes?, tarieven, prijs, beschikbaar(heid)?`;

/** Beside one of those, these ask the reader for it, as a question mark does. */
export const CALLS_FOR = `^(proposal|quote)(?= (an?|in|by|on|this|next) ), please, pls, kindly, your, (can|could|would|will) you, send, submit, return, get (me|us), to (me|us), (we|i)('d| would)? (need|want|like|love|expect|welcome),
  (?<!with [a-z]+ )due, deadline, closes?, invit(e[sd]?|ing), requested, required, needed, wanted, wants?, ask(s|ed|ing), last date, receipt of, (?<=(proposal|plan|quote|bid|tender|idea|option|rate|cost|avail|response|offer)s? )(back |in )?by,
  bitten?, ihre?n?, eue?re?, erwarten, bis, votre, vos, ta, merci de, pourriez, pouvez, attend[a-z]+, (remise|retour) des, peticion, solicita[a-z]*, admiten, presentacion de, vraag naar, binnen, avant le, su, tu, vuestra, envi[a-z]+, necesitamos,
  vostr[ao], attendiamo, invia[a-z]*, queremos, gostariamos, skicka, onsker, prosimy, uw, jullie, je, graag, uiterlijk, ontvangen`;

/** A sentence with one of these is about an offer that is already made. */
export const OFFER_MADE = `thanks?( you)? for (your|the), stop work, dank(e)? fur, merci (pour|de) votre, gracias por, (be)?dankt? voor, renews?, your subscription`;

/** These say by themselves that the writer means to buy. */
export const BUYS = `request for (proposals?|quotes?|quotation), ^(reply|respond|answer) by, (quote|proposal) (needed|required) by, invitation to (propose|tender|bid|quote), avis de marche, (this|our|new|open) (brief|rfp)(?!\\?), brief for you, (brief|rfp) (is )?(attached|below|enclosed), attached (brief|rfp),
  (?<!^(do you )?)(wants?|like|love|looking|keen|hoping|plan|planning|need|wish) to (advertise|buy|book|sponsor|place ads), (?<=[0-9k€] )to spend, put (some|any)thing together, (get|send) (me|us) (something|smth), anything (left|available|free),
  (wants?|like|need|after|looking for) (some |a few )?([a-z]+ ){0,2}(ads|adverts|advertising|spots|airtime), (in it|in this) for you, what's the damage, what('s| is| are) your (cpm|rates?|prices?|minimum), (we|i) (can|could) (pay|spend), nous proposer, is [$£€][0-9,.]+k? enough, (our|my|the media|media|net|working) budget (is|will be|:),
  your (share|piece|part|slice|allocation), do you have (any )?(room|space|avail[a-z]*|inventory), has [$£€][0-9,.]+k? (spare |left )?for, (we|i|client|they)('ve| have| has)( got| approved| set aside)? (about |around |up to )?(a ([a-z]+ )?budget|[$£€][0-9]+[a-z]?),
  (can|could) (we|i) (get|book|buy|run) ([a-z]+ ){0,2}(ads|adverts|spots), what (can|could|would|do) you, what (we|i)('d| would| could| can) get, what (would|does|will) [^ ]+ (get|buy), how much (would|is|for|does), please (propose|quote|price|cost), (can|could) you (quote|price|cost|propose|do),
  (?<=you ([a-z]+ ){0,6})confirm (the|a|your) price, was kostet, (mochten|wollen) ([a-z]+ ){0,6}(werben|schalten|buchen|bewerben), chiffrer, (voudr|aimer|souhait|veu)[a-z]* (annoncer|communiquer|faire (de la|un peu de) pub[a-z]*), notre budget, nous disposons, cotizar, anunciar(nos|l[oa]s?), contamos con,
  (willen|wil) ([a-z]+ ){0,6}adverteren, ons budget, unser budget, nuestro presupuesto`;

/** Before a channel, these say the same. */
export const WISHES = `^wants(?! to), (we|i|they|client) (wants?|needs?)(?! (to|you|your)), (?<!you )(would|'d) like(?! (to|you|your)), (we're|we are|is|they're|s?he's) (after|looking for),
  wir (mochten|hatten gerne?|suchen), nous (cherchons|recherchons), (queremos|buscamos)(?! [a-z]+r\\b), (wij|we) zoeken`;

/** The writer has something for the reader to buy. A sentence with one of these asks for no offer. */
export const SELLS = `(we|i)('ll| will| can| could|'d love to|'d be happy to) ((show|walk|offer) you|(hold|reserve) (one|it|a)|promote your|(send|build|tailor|put together)( you| over)? (an?|the|our) (proposal|plan|quote|deck|package|rate card|media kit)),
  happy to (walk|show|talk|send|hold), (would you like|do you want|want) (me|us) to, (shall|can|may) (i|we) (hold|reserve|pencil|send you|show you|put you|interest you),
  (slots?|packages?|spots?|spaces?|sites|panels|(bill)?boards|screens|pages?|positions?|sponsorships?) (left|remaining|remain|unsold|still open), last (few|remaining|chance), (?<!(wants?|needs?|expects?|for) )our (proposal|quote|quotation|price|rates|inventory|screens|stations|sites|panels|billboards|bus shelters|packages),
  (reach|reaches) (over )?[0-9][0-9,.]* ?(k|m|million)? [a-z]+(?<=reaches [^.]+), (get in touch|contact us|call us|email us) (for|to), (sales|ads|advertising|partnerships)@[a-z.]+(?<=(:|to) [a-z@.]+),
  (i|we)('d| would) (like|love) to (propose|offer|introduce), (our|the) list price, worth [0-9]+ minutes, (we|and) have (some )?unsold (space|inventory|airtime), ^ask (us )?for an? (proposal|quote), our [0-9]+ (podcasts|stations|screens|titles|sites), are you open to an? (call|chat|demo), whoever (handles|looks after|runs), [0-9]+ minutes with, if you (want|wish|'d like) to (go ahead|proceed), head of sales, yours for, offer ends, (rates|prices|offers?) expires?, your next (rfp|brief), (ran|advertised) with us, (?<!(submission|entry|enquiry|inquiry|form)[a-z "“]{1,12})advertise with us(?!["”]? form), reply stop, (would you be|are you) interested, ^interes(ted|se)(?=\\?), let's talk,
  thought i'd reach out, time for a (call|chat|demo), tell us your (budget|goals), copy deadline,
  (book|sign|confirm|order|commit) (by|before|now|today|early), [0-9]+ ?% (off|discount)(?= (the |our )?rate| if| when| for (book|order|you)), first come, your (logo|name (goes|appears|on)|clients|advertisers|brands|marketing),
  (past|recent|current|our) (clients|partners|advertisers|sponsors) include, (looking for|seeking|become) (an? )?([a-z]+ )?sponsors?, (we're|we are) offering (you|an? (pilot|trial)), (glad|happy) to send (you )?an? (proposal|quote), we'll waive,
  (we|i) (can |could )?(offer|give|guarantee|pay) you, (got|have|any) budget (left|to place), are you free (on|for|next|this), worth a (chat|call|look), (read|heard|seen|watched) by [0-9][0-9,.]*[km]?, reach [0-9][0-9,.]*[km]? ([a-z]+ )?(readers|listeners|viewers),
  (bieten|senden) (wir )?ihnen, sichern sie sich, sonderpreis, restplatze, nous vous (proposons|offrons), profitez, reservez, (le|les|te|os) (ofrecemos|proponemos), reserv[ea] (antes|ya|ahora),
  aprovech[ae], bieden (wij |we )?(u|je|jullie), profiteer, reserveer`;

/** An account of what has run, or of what is owed for it. */
export const REPORTS = `(spent|delivered|used|billed|invoiced) [$£€][0-9]+[a-z]?, ran (from|between), (wrap|recap|results) (deck|report), halfway through, (served|generated|achieved|reached) [0-9][0-9,.]*[km]?, ^(clicks|conversions|delivered) [0-9]+, what worked, outperformed,
  owing, statement of (charges|fees), arrange payment, lief vom, ausgegeben, a ete diffusee, se emitio, liep van, against (an?|the|our) ([a-z0-9]+ )?(budget|target|plan|goal), (finished|ended|closed|came in|landed) (at|on target|under|over|ahead),
  (last|final|outstanding|unpaid) invoices?, (opening|closing|outstanding) balance, (brought|carried) forward, please (pay|settle),
  (nothing|no action)( else| further| more)? (is )?(needed|required), (have|has) been (on air|live|running) since, (completion|viewability|reach|frequency|cpm|cpa)( rate)? was,
  your invoice, credit note, ihre rechnung, gutschrift, votre facture, un avoir, (su|vuestra) factura, nota de (credito|abono), (uw|jullie) factuur, creditnota,
  how it went, closing the loop, kontoauszug, offene posten, releve de compte, estado de cuenta, openstaande?`;

/** News, which is written for anybody. */
export const ANNOUNCES = `(news|media) release, newswire, (pleased|delighted|proud|excited) to announce, (dear|hello|hi) (readers|subscribers|supporters|friends), has (moved|handed) its, (?<=["”] [a-z ]{3,40})(says|said), has (named|unveiled|hired|picked|retained|announced|revealed), (launches|unveils|appoints|announces|reports|wins)(?<=^[^.\\n]{3,50}),
  (?<=["”],? )(says|said|adds|added), told (investors|analysts), (founder|chief executive|spokes[a-z]+) ([a-z]+ ){0,2}said, the (firm|company) (said|wanted|added), (press|interview) (requests|contact|office|enquiries|inquiries), press(?=@),
  (forward|share) (this|it) (to|with) a, ha (presentado|anunciado), a (annonce|devoile), (manage|update) (your )?(preferences|subscription), in other news, also (this week|today), account (up for|under|into) review, will repitch, pressekontakt, contact presse, contacto de prensa, perscontact`;

/** What one business asks of another once the buying is done, or apart from any. */
export const CHORES = `(^|please |kindly |(can|could|would) you (please )?)(update|sign|countersign|pay|qa|traffic|swap|pause|stop|cancel|acknowledge|register|comment|credit|hold the(?! same)),
  (send|share|return)( me| us)? (an?|the|your) ([a-z]+ ){0,2}(report|screenshots|bill|invoice|form|figures|stats|contract|cv|note), no charge,
  answer ([a-z0-9]+ ){1,2}questions, melden sie sich`;

/** Short of a request, these show a wish, a plan or money to spend, or speak of the reader's own media. */
export const INTENDS = `(?<!(you|you'd|you would) )(wants?|needs?|wish(es)?|seeks?|seeking|looking (for|to|at)|keen|hoping|planning|thinking|considering|expects?|(would|'d) (like|love)),
  (?<!(you|you be) )interested in, (is|are|'re) after, budget[a-z]*, investment, on behalf of, brief(ing)?, rfp, (can|could) (spend|manage|afford),
  your ([a-z]+ )?(stations?|podcasts?|newsletters?|inventory|network|screens|readers|listeners|viewers|audience|shows?|properties),
  planen, plant, such(en|t), mochten?, etat, cherch[a-z]+, recherch[a-z]+, souhait[a-z]+, enveloppe, busca[a-z]*, quer[a-z]+, quieren?, presupuesto, inversion, zoek(en|t), wil(len)?`;

/** A note that only lists facts has none of these. */
export const NARRATING = `the, is, are, was, were, has, have, had, we, our, you, your, let's, der, die, das, ist, sind, wir, le, la, est, nous, el, es, het, zijn, onze`;
