// Signs of what a document is. Entries are patterns for text without capitals or accents. A sign in `title`
// counts only in a subject or the first lines.

/** Wherever one of these stands in the newest message, the document asks for no proposal. */
export const NO_REQUEST = `(?<!(last|previous|earlier|old|original|first) )(brief|rfp|request|tender|campaign|order|booking|io)( [a-z0-9£$€,]+){0,4} (is|has been|was) (now )?(withdrawn|cancell?ed|called off), (are|am|we're|i'm) (withdrawing|cancell?ing|pulling) (the|this|our) (brief|rfp|request|tender),
  no (proposals?|responses?|submissions?) (are |is )?(now )?(needed|required)(?! (for|on|from)), (has|have) (cancell?ed|pulled|withdrawn) the (whole |entire )?(campaign|brief|rfp),
  no (new )?proposals? (is|are) (requested|needed|required|sought)(?! (for|on|from)), no need to (send|submit|prepare) (a|your|any) proposal, (please )?(do not|don't) (send|submit) (a |any )?proposals?(?! (by|to|for|that|with|via|after|over)), this is not (a|an) (brief|rfp|request for),
  thanks?( you)? for (your|the) (brief|rfp), (dank|danke) fur ihre anfrage, merci (pour|de) votre (brief|demande), gracias por su (brief|solicitud), (dank|bedankt) voor (uw|jullie) (aanvraag|briefing), following your (brief|rfp), here('s| is) our (plan|proposal|quote),
  (can|may|could|shall) (i|we) send (you|over) an? (proposal|quote), (i|we)('d| would) (love|like) to (put|send you) an? (proposal|quote), (this|our) (proposal|quote|offer) is valid, send your (cv|resume), (dank|danke) fur ihren auftrag, merci (pour|de) votre commande, gracias por su pedido,
    we accept your (proposal|quote|offer),
    ^please (pause|stop|cancel) the ([a-z]+ ){0,4}campaign(?! (on|if|during|over|when)),
    ^for immediate release, notes? to editors, noot voor de redactie, editorial[^a-z]+not paid`;

/** A request for a proposal in so many words, which counts for more than the other signs. */
export const REQUEST = `(send|submit|share|need|like|want|expect|like to see|get(?= me| us))( me| us| over)? (a|an|your) (new |fresh |full |costed |written )?(proposal|quote|plan|recommendation), send( me| us| over)?( some| your)? (options|rates|ideas|avails|pricing),
  (?<!with )(proposals?|responses?|tenders|bids) (are |is )?(now )?due, (is|are) (asking|inviting) ([a-z]+ ){1,4}(for|to submit) ([a-z]+ )?proposals,
  (you|please) (work up|put together|pull together|draw up|cost up|build)( me| us)? (an?|some) ([a-z]+ )?(plan|proposal|quote|package|options),
  do you have (any )?(room|space|avails|availability)(?=\\?| for| in), to (submit|send) (an? |the |their )?(proposal|quote|plan) by, (new|next) (brief|rfp)(?= for|[,:]),
  (asked|asks|asking)( us)? for an? (proposal|quote|plan), invites? (proposals|quotes|quotations), wants? an? (proposal|quote), send (proposal|quote)`;

/** The title of a record of a conversation, which is a brief if somebody in it asked for a proposal. */
export const CONVERSATION = `(meeting|call) (notes|recap|summary), minutes, protokoll, compte rendu, acta, notulen`;

/** Opens the subject of a mail that a machine sent back, whatever subject it repeats. */
export const AUTOMATIC = `automatic reply, auto ?(reply|response), out of (the )?office( auto ?reply| reply)?, undeliverable,
  automatische antwort, abwesenheitsnotiz, unzustellbar, reponse automatique, respuesta automatica, automatisch antwoord`;

/** The business is won, lost or stopped. Unless the message also makes a request, it is no brief. */
export const DECIDED = `you('ve| have) (won|been awarded) the, thanks?( you)? for (pitching|all (the|your) (work|effort)s? on), (approved|accepted|signed off) your (plan|proposal|quote), (po|io|purchase order) (is )?attached, stop work on, on hold (indefinitely|until further),
  (erhalten sie|sie erhalten) den zuschlag, votre (offre|proposition) (a ete|est) retenue, (su|vuestra) (propuesta|oferta) ha sido (seleccionada|adjudicada),
  aan (u|jullie) gegund, bis auf weiteres gestoppt, suspendue jusqu'a nouvel ordre, suspendida hasta nuevo aviso, tot nader order stilgelegd,
  (gone|going|went|go) (in|with) (another|a different) (direction|partner|route), (not|[a-z]+n't) (asking|looking) for (an?|any) (revised|new|further) (offer|proposal|quote|bid),
  (has|have|'ve)( been)? (awarded|gone|placed|chosen|selected|decided) ([a-z0-9$£€,]+ ){0,5}((another|a different) (media )?(owner|partner|supplier|vendor|publisher|bidder)|with a competitor),
  fur einen anderen (anbieter|vermarkter|partner) entschieden, (retenu|choisi) une? autre (regie|prestataire|partenaire|offre),
  (elegido|optado por|adjudicado a) otr[oa] (medio|proveedor|soporte|propuesta), gekozen voor een andere? (partij|exploitant|aanbieder|voorstel)`;

/** A title in which a publisher invites advertisers, unless it is that of the form that one of them filled in. */
export const INVITATION = `^[^a-z]*(why )?(advertise|werben sie|annoncez|communiquez|anunciate|anunciese|adverteer) (with|on|in|bei|mit|im|auf|avec|sur|
  dans|chez|con|en|bij|op|met)(?! you|.*\\b(form[a-z]*|enquiry|inquiry|request|submission))`;

/** A tender or an RFP without one of these, or a channel, is for something other than advertising. */
export const ADVERTISING = `adverti[sz][a-z]*, ads?, adverts?, [a-z]*media[a-z]*, [a-z]*campa(ign|gne|na)[a-z]*, marketing, sponsor[a-z]*, promot[a-z]*, brand,
  audiences?, awareness, agency, flight, publishers?, brief[a-z]*, [a-z]*werb[a-z]*, [a-z]*kampagne[a-z]*, [a-z]*agentur, publici[a-z]*, annonceur, anunci[a-z]*,
  medios, pauta, [a-z]*reclame[a-z]*, adverte[a-z]*, communica[a-z]*, comunica[a-z]*`;

/** What is bought instead. */
export const PROCURING = `services?, supply, supplies, (public|building) works, systems?, software, equipment, contractors?, vendors?, lieferung, [a-z]*leistungen, fournitures?, travaux,
  prestations?, suministros?, obras, servicios?, levering, diensten`;

/** A tender for one of these needs a word that can mean nothing but advertising. */
export const WORKS = `install[a-z]*, equipment, refurbish[a-z]*, maintenance, construction, site visit, hardware, relocation, removals, movers, furniture, audit, catering, cleaning, software licen[cs]es,
  lieferung, montage, wartung, fournitures?, travaux, suministros?, instalacion, mantenimiento, levering, onderhoud`;
export const ADVERTISING_OUTRIGHT = `adverti[sz][a-z]*, ads?, adverts?, [a-z]*campa(ign|gne|na)[a-z]*, sponsor[a-z]*, airtime, spots, impressions, paid (media|social), media (buy[a-z]*|plan[a-z]*|budget|agency), flight,
  [a-z]*werb[a-z]*, [a-z]*kampagne[a-z]*, publici[a-z]*, annonceur, anunci[a-z]*, [a-z]*reclame[a-z]*, adverte[a-z]*`;

export const SIGNS = {
  brief: {
    title: `rfp, rfq, rfi, brief, briefing, request, invitation to (tender|bid|pitch|quote|submit), tender, enquiry, inquiry, avails,
      requirement, [a-z]*anfrage, [a-z]*briefing, ausschreibung, consultation, appel d'offres?, demande, solicitud, licitacion,
      [a-z]*aanvraag,
    offerteverzoek, uitnodiging tot inschrijving, aanbesteding, richiesta, pedido de (proposta|cotacao), [a-z]*forfragan, zapytanie, uitvraag, [a-z]*uitvraag, aufforderung, leistungsbeschreibung, cahier des charges, note de cadrage, pliego, convocatoria,
    solicitation, call for (proposals|partners|ideas)`,
    text: `request for (proposals?|quotes?|quotation), (your|a) (best |full )?(proposal|quote|quotation|recommendation|rates|ideas|avails),
      (proposals?|responses?|plans?|submissions?|bids?|quotes?) (are |is )?(due|by|back|deadline), (respond|reply|submit|revert) (by|with),
      (can|could|would) you (please )?(send|get|put|pull|share|quote|come|give|price|propose|let|do), please (send|propose|submit|quote|provide|share),
      what (can|could|would) you, (want|wants|like|love|looking|keen|hoping|plan|planning|need|wish|seeks?) to (advertise|run|promote|buy|book|sponsor|
      reach|place|purchase|test|get), (we're|we are|is|are|i'm|i am) (looking for|planning|launching|interested in|inviting|seeking), interested in,
      (our|my) client, on behalf of, (we|i)('ve| have| have got|'ve got) (about |around |up to |a budget|[$£€]\\d*), send (me|us|over), need your,
      ihr angebot, um ein angebot, unseren kunden, planen wir, wir (planen|suchen), votre (proposition|recommandation|offre), notre client,
      nous (cherchons|recherchons|souhaitons), (su|vuestra|una) propuesta, nuestro cliente, buscamos, (een|jullie|uw) (voorstel|offerte), onze klant,
    was kostet, (wir )?mochten ([a-z]+ ){0,5}(werben|schalten|buchen|bewerben),
    (ein|ihr|euer) (angebot|offert|vorschlag) (bis|fur|zu), angebot bitte, konnen sie uns, bitten wir um, angebotsfrist,
    pourriez vous, (un|votre) devis, (nous )?chiffrer, nous (voulons|aimerions|envisageons|preparons),
    date limite de (reponse|remise), nos gustaria, queremos, (podrian|podeis|puedes|pueden) (enviar|mandar|cotizar)[a-z]*,
    cotizar, cotizacion, (wij|we) (willen|zoeken), (kun je|kunnen jullie|kunt u), graag (een|jullie|uw),
    what would [^ ]+ (get|buy), ^any (unsold|late|spare|remnant) (inventory|space|airtime), how much (would|is|for),
    (invites?|inviting|invited) (proposals|tenders|bids|quot[a-z]+|media|you), closing date,
    (we|i|client|they) (have|has)( approved| set aside| signed off)? a (total |net |media )?budget,
    budget (is|of|will be)(?= (about |around |up to )?[$£€a-z]{0,3} ?[0-9]),
    (we|i)('d| would| should) (like|love) (to|it|a|some|your), (ideas|costs|options|pricing|plan|pitches|reco) (back |in )?by,
    what you (can|could) (offer|do), (we're|we are) after, (we|i) (want|need) (to|a|some), looking for, um (ihre|eine) offerte,
    (angebote?|offerten?) (bis|einholen), abgabe eines angebots, retour des offres, (ta|une) (reco|proposition),
    (tu|una) (propuesta|cotizacion), entrega de propuestas, voorstel (voor|uiterlijk)`,
  },
  media_kit: {
    title: `media ?(kit|pack), rate card, advertising (rates|opportunities|guide|kit), (sponsorship|advertiser) (prospectus|deck|kit),
      mediadaten, preisliste, kit media, kit de medios, (?<!(solicitud|peticion|demande) de )(tarifas|tarifs), tarievenkaart, tarieven,
      (rates|prices)[^a-z]+(valid|effective|spring|summer|autumn|fall|winter|20[0-9]{2}), rates for advertisers, price list, preise[^a-z]+gultig`,
    text: `monthly (unique |active )?(visitors|uniques|users|readers|listeners|downloads|page ?views|reach), unique (visitors|users),
      our (readers|listeners|viewers|subscribers|readership), why advertise, advertise with us(?!"|”| form), open rate, circulation,
      (contact|talk to) our (ad )?sales, rates (start|from|are), editorial calendar, we reach, your brand, ad specs, unsere leser, nos lecteurs,
      nuestros lectores, onze lezers, (packages|sponsorships|spots|ads|campaigns) (start|from), (book|reserve) (your|a) (space|spot|slot|campaign),
      (weekly|monthly|daily) (listeners|readers|viewers), unsere horer, ihre marke, nos auditeurs, votre marque, nuestros oyentes, (tu|su) marca,
      onze luisteraars, (uw|jouw) merk, (?<!(your|any) )minimum (booking|order), mindestbuchung[a-z]*, (have|got) a brief(?=\\?),
      send (us )?your (brief|budget), (prices|rates) (exclude|include|are subject), minimum (campaign )?(budget|spend)(?! (is|of|for)), book (by|before) ([a-z0-9]+ ){1,4}(for|and (get|save)) [0-9]+%`,
  },
  other: {
    title: `invoice, credit note, receipt, remittance, statement of account, purchase order, insertion order, (order|booking) confirmation,
      (delivery|performance|campaign|wrap|pacing|monthly|weekly|final|status) (report|summary|recap), post campaign, wrap up, recap, results, case study,
      press release, for immediate release, minutes, (meeting|team) notes, (sales|team|pipeline) (meeting|update|huddle|stand ?up|review|pipeline), make ?good, (interview|comment) request, your subscription, agenda, out of (the )?office, automatic reply, auto reply, undeliverable, (issue|edition|editie|ausgabe|numero|edicion|vol) #?\\d+, this week in,
      digest, webinar, curriculum vitae, resume, job (description|posting|ad), we're hiring, vacancy, agreement, terms (and|&) conditions, policy,
      (award|regret) letter, regret notice, rechnung, facture, factura, factuur, pressemitteilung, communique de presse, nota de prensa,
      persbericht, abwesenheit[a-z]*, abschlussbericht, bilan,
    ^(subject )?((media|advertising|sponsorship|partnership) )?(proposal|recommendation|quotation|media plan) (for|to), our proposal, auftragsbestatigung, buchungsbestatigung,
    mahnung, gutschrift, bon de commande, confirmation de commande, orden de (compra|insercion), opdrachtbevestiging,
    (makegood|make good|pre ?emption|cancellation|renewal) notice, notice of (cancellation|termination|renewal), traffic(king)? (instructions|sheet),
    proof of (posting|performance|delivery), final statement, summit, conference, survey, protokoll, compte rendu, acta, notulen, stellen(anzeige|ausschreibung|angebot), [mwhf]/[mwfv]/[dx], h/f,
    offre d'emploi, oferta de empleo, vacature, rapport de campagne, informe de (campana|resultados), campagnerapport(age)?,
    kampagnenreport(ing)?,
    outcome, unsuccessful, absage, zuschlag[a-z]*, resultat de, resultado del?, adjudicacion, uitslag, gunning[a-z]*,
    how to (write|brief|plan|answer), ^how ([a-z&]+ ){1,4}([a-z]+ed|grew|won|drove|built|sold), barometer, request for participation, (?<!the )forecast, white ?paper, pacing,
    creative (delivered|delivery|swap|assets), tags (for|attached), io #?[0-9]+, signed (io|order|contract), go live confirmation,
    payment, reminder of payment, awards? (entry|entries|night), (posted|salary) [0-9]+, newsletter #?[0-9]+,
    booking confirmed, complaint, reclamacion, reclamation, reklamation, beschwerde, klacht, guest pitch, case(?= how), (kampagnen|monats|ergebnis)bericht`,
    text: `(amount|total|balance|payment) (due|payable), invoice (number|no|date), bill to, remit, overdue, iban, unsubscribe, view (this email )?in (your )?browser,
      you (signed up|subscribed), (receiving|receive|get) this (newsletter|because), deze nieuwsbrief, diesen newsletter, cette newsletter,
      este boletin, has (appointed|handed|awarded|moved) (its|their), (i am|i'm) (currently )?(out of|away from) (the )?office, on (annual|parental) leave, today announced, announced today, media (contact|enquiries),
      (impressions|spots) (delivered|served), (over|under) ?deliver(ed|y), (campaign|flight) (has )?(delivered|ended|finished|wrapped|ran), thank you for your business, news for, attendees, action items, apply (now|by|to),
      salary, years of experience, register (now|today|here|at), (hear|learn|(?<!(we'll|and|to) )see) how, in this (guide|article|post), (passes|tickets) (are|cost)(?! [$£€]\\d\\d?\\b), workshops include, you received this,
      demo(?! is|:| \\w?\\d),
      helps? (publishers|media owners|sales teams|you (sell|grow|win)), (licen[sc]es|plans|subscriptions|seats) start, onboarding, reply stop, opt out,
      (\\d+|ten|fifteen|twenty|thirty) minutes (on|this|next|for), your (sales team|yield|fill rate|ad revenue), early bird, job title, we are hiring, free trial, our (platform|solution|tool) (helps|can|lets), (not|un) ?(been )?successful, unfortunately,
      (decided|chosen) to (go|move|proceed) (with|forward with|in) (another|a different|other), not (been )?selected, (won't|will not) be (moving|going) (forward|ahead),
      authori[sz]ed signature, signed (io|insertion order), hereby agree, not a (brief|request|rfp), no (action|response|proposal) (is )?(needed|required), nothing to (brief|quote|pitch),
      thanks? (you )?for (your|the) (proposal|submission|bid), on this occasion, (ad|display|video|creative) tags (for|are|attached),
      screenshots (once|when), (creative|assets|artwork) (is |are )?attached, reset your password, rechnungsnummer, zahlbar, montant ttc, abmelden, se desabonner, darse de baja, afmelden,
    pre ?empted, we will credit, staff (reporter|writer), (a )?spokes(person|man|woman), (said|says) in a statement, according to, sources (say|said), headlines, subscribe (at|here|now), ^(won|lost|closed won|closed lost), already trafficked,
    (after|following) a (competitive )?(pitch|review), read more, plus benefits, you will (be|manage|report|respond|lead),
    we recommend, we propose, (our|this) (agency|company|team) (offers|provides|speciali[sz]es), (quick|short|intro) call,
    my calendar, tickets from, speakers, keynote, payment terms net, final (numbers|figures), ctr was, delivered in full,
    zahlungsziel, mit ablauf, a regler, echeance de paiement, importe total, base imponible, factuurnummer, te betalen,
    ausgeliefert, ont ete (livrees|diffusees), se (sirvieron|entregaron),
    confirm receipt, send screenshots, here are the (banners|tags|assets|creatives?|files), pacing, delivery (numbers|figures),
    already booked with you, [0-9,k]+ booked, (we|i) (demand|insist on), exigimos, (nous )?exigeons, fordern wir, wir fordern, (wij|we) eisen, (el|un) abono de, remboursement, erstattung, terugbetaling, compensatori[ao]s?,
    (estimated|modell?ed) (ad |advertising )?(spend|expenditure), est\\.? spend, our survey, fieldwork, (participants|respondents) (will )?receive, success stor(y|ies), ^the results?(?=[.:]), download the (full )?report, advertisers will spend,
    (media|ad) spend (rose|grew|fell),
    (a|your) (cv|resume|cover(ing)? letter), pro rata, per annum, the (role|position|ideal candidate|successful candidate),
    hybrid(?=\\)| working| role), recruiters, (careers|jobs|talent)(?=@), you'll (write|report|manage|lead|join|work), fixed term,
    annual leave, bewerbung(en)?(?= (an|bis|mit|bitte)), urlaubstage, befristet, lebenslauf, candidatures?(?= a ), lettre de motivation, curriculum,
    sollicit(eer|atie), salaris, [a-z]*gehalt, salaire, salario, ad ?ops, (already|fully) (signed|executed|countersigned),
    (signed|existing|live|booked) ([a-z&]+ ){0,4}(order|io|contract), io #?[0-9]+, for your records, shared folder,
    click (url|tracker|tag), (swap|replace|update) the (creative|tags?|copy), nothing ([a-z]+ ){0,4}has changed,
    creative (delivered|rotation), went (live|up), is now live, discrepancy, reconciliation, werbemittel (anbei|im anhang),
    (materiales|creatividades) adjunt[oa]s, elements techniques, materiaal (is )?aangeleverd, past due,
    payment (received|reminder|was|has been), (we have|we've) paid, credit (limit|application|memo), bank details, w 9,
    vendor (setup|registration) form, accounts payable, zahlungserinnerung, relance de paiement, recordatorio de pago,
    betalingsherinnering, (exceeded|beat|missed) (the |its |our )?(benchmark|target|goal), key (learnings|takeaways),
    (reached|delivered) [0-9.,]+ ?(m|k|million)? (people|impressions|listeners), top performing,
    (entries|nominations) (are open|close), shortlist(ed)? for, rsvp, join us (on|at), save the date,
    (your|a) (seat|table|stand|booth), anmeldung, inscrivez vous, inscribete, meld je aan,
    (awarded|gone|went) to (another|a different), dank fur ihr angebot, merci (pour|de) votre (proposition|offre),
    gracias por (su|vuestra|tu) propuesta, (dank|bedankt) voor (uw|jullie|je) (voorstel|offerte), (we )?regret to, absage, nicht berucksichtigen, pas ete retenue?,
    no ha sido seleccionad[oa], niet gegund, non disclosure agreement, governing law, in witness whereof, the parties agree,
    (we|i) (can|could) help (you|your), publishers like you, it brought in, (its|their) [a-z]+ (director|officer) said, one publisher, if you sign by, do you have [0-9]+ minutes, our (software|clients see|customers see), (book|schedule) a (call|demo), notes to editors,
    about the author, told (reporters|us), (sagte|erklarte) (ein|der|die) sprecher(in)?, selon un porte parole, aldus,
    po to follow, unspent, (a|full) refund, as a guest, klickrate, erzielt, ctr came in, (?<=["”] )said`,
  },
};
