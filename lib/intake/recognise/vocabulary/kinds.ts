// Signs of what a document is. Entries are patterns for text without capitals or accents. A sign in `title`
// counts only in a subject or the first lines.

/** Wherever one of these stands in the newest message, the document asks for no proposal. */
export const NO_REQUEST = `(?<!(last|previous|earlier|old|original|first) )(brief|rfp|request|tender|campaign)( [a-z0-9£$€,]+){0,4} (is|has been|was) (now )?(withdrawn|cancell?ed|called off), (has|have) (cancell?ed|pulled|withdrawn) the (whole |entire )?(campaign|brief|rfp),
  no need to (send|submit|prepare) (a|your|any) proposal, (please )?(do not|don't) (send|submit) (a |any )?proposals?(?! (by|to|for|that|with|via|after|over)), this is not (a|an) (brief|rfp|request for),
  thanks?( you)? for (your|the) (brief|rfp), (this|our) (proposal|quote|offer) is valid, send your (cv|resume), (dank|danke) fur ihren auftrag, merci (pour|de) votre commande, gracias por su pedido`;

/** A request for a proposal in so many words, which counts for more than the other signs. */
export const REQUEST = `(send|submit|share|need|like|want|expect)( me| us| over)? (a|an|your) (new |full |costed |written )?(proposal|quote|plan|recommendation), (proposals?|responses?|tenders|bids) (are |is )?due,
  (new|next) (brief|rfp) for`;

export const SIGNS = {
  brief: {
    title: `rfp, rfq, rfi, brief, briefing, request, invitation to (tender|bid|pitch|quote|submit), tender, enquiry, inquiry, avails,
      requirement, [a-z]*anfrage, [a-z]*briefing, ausschreibung, consultation, appel d'offres?, demande, solicitud, licitacion,
      [a-z]*aanvraag`,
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
    what would [^ ]+ (get|buy), how much (would|is|for),
    (invites?|inviting|invited) (proposals|tenders|bids|quot[a-z]+|media|you), closing date`,
  },
  media_kit: {
    title: `media ?(kit|pack), rate card, advertising (rates|opportunities|guide|kit), (sponsorship|advertiser) (prospectus|deck|kit),
      mediadaten, preisliste, kit media, kit de medios, tarifas, tarifs, tarievenkaart, tarieven`,
    text: `monthly (unique |active )?(visitors|uniques|users|readers|listeners|downloads|page ?views|reach), unique (visitors|users),
      our (readers|listeners|viewers|subscribers|readership), why advertise, advertise with us(?!"|”| form), open rate, circulation,
      (contact|talk to) our (ad )?sales, rates (start|from|are), editorial calendar, we reach, your brand, ad specs, unsere leser, nos lecteurs,
      nuestros lectores, onze lezers`,
  },
  other: {
    title: `invoice, credit note, receipt, remittance, statement of account, purchase order, insertion order, (order|booking) confirmation,
      (delivery|performance|campaign|wrap|pacing|monthly|weekly|final|status) (report|summary|recap), post campaign, wrap up, recap, results, case study,
      press release, for immediate release, minutes, meeting notes, agenda, out of (the )?office, automatic reply, auto reply, undeliverable, (issue|edition|editie|ausgabe|numero|edicion|vol) #?\\d+, this week in,
      digest, webinar, curriculum vitae, resume, job (description|posting|ad), we're hiring, vacancy, agreement, terms (and|&) conditions, policy,
      (award|regret) (notice|letter), notice of award, rechnung, facture, factura, factuur, pressemitteilung, communique de presse, nota de prensa,
      persbericht, abwesenheit[a-z]*, abschlussbericht, bilan,
    (proposal|recommendation|quotation|media plan) (for|to)(?<=^[a-z ]+), our proposal, auftragsbestatigung, buchungsbestatigung,
    mahnung, gutschrift, bon de commande, confirmation de commande, orden de (compra|insercion), opdrachtbevestiging,
    (makegood|make good|pre ?emption|cancellation|renewal) notice, traffic(king)? (instructions|sheet),
    proof of (posting|performance), summit, conference, survey, protokoll, compte rendu, acta, notulen, stellenanzeige,
    offre d'emploi, oferta de empleo, vacature, rapport de campagne, informe de (campana|resultados), campagnerapport(age)?,
    kampagnenreport(ing)?,
    forecast, white ?paper, pacing`,
    text: `(amount|total|balance|payment) (due|payable), invoice (number|no|date), bill to, remit, overdue, iban, unsubscribe, view (this email )?in (your )?browser,
      you (signed up|subscribed), (receiving|receive|get) this (newsletter|because), deze nieuwsbrief, diesen newsletter, cette newsletter,
      este boletin, has (appointed|handed|awarded|moved) (its|their), (i am|i'm) (currently )?(out of|away from) (the )?office, on (annual|parental) leave, today announced, announced today, media (contact|enquiries),
      (impressions|spots) (delivered|served), (over|under) ?deliver(ed|y), (campaign|flight) (has )?(delivered|ended|finished|wrapped), attendees, action items, apply (now|by|to),
      salary, years of experience, register (now|today|here), demo(?! is|:| \\w?\\d),
      helps? (publishers|media owners|sales teams|you (sell|grow|win)), (licen[sc]es|plans|subscriptions|seats) start, onboarding, reply stop, opt out,
      (\\d+|ten|fifteen|twenty|thirty) minutes (on|this|next|for), your (sales team|yield|fill rate|ad revenue), early bird, job title, we are hiring, free trial, our (platform|solution|tool) (helps|can|lets), (not|un) ?(been )?successful, unfortunately,
      (decided|chosen) to (go|move|proceed) (with|forward with|in) (another|a different|other), not (been )?selected, (won't|will not) be (moving|going) (forward|ahead),
      authori[sz]ed signature, signed (io|insertion order), hereby agree, not a (brief|request|rfp), no (action|response|proposal) (is )?(needed|required), nothing to (brief|quote|pitch),
      thanks? (you )?for (your|the) (proposal|submission|bid), on this occasion, (ad|display|video|creative) tags (for|are|attached),
      screenshots (once|when), (creative|assets|artwork) (is |are )?attached, reset your password, rechnungsnummer, zahlbar, montant ttc, abmelden, se desabonner, darse de baja, afmelden,
    pre ?empted, we will credit, staff (reporter|writer), (a )?spokes(person|man|woman), (said|says) in a statement, according to,
    (after|following) a (competitive )?(pitch|review), read more, plus benefits, you will (be|manage|report|respond|lead),
    we recommend, we propose, (our|this) (agency|company|team) (offers|provides|speciali[sz]es), (quick|short|intro) call,
    my calendar, tickets from, speakers, keynote, payment terms net, final (numbers|figures), ctr was, delivered in full,
    zahlungsziel, mit ablauf, a regler, echeance de paiement, importe total, base imponible, factuurnummer, te betalen,
    ausgeliefert, ont ete (livrees|diffusees), se (sirvieron|entregaron),
    confirm receipt, send screenshots, here are the (banners|tags|assets|creatives?|files), pacing, delivery (numbers|figures),
    already booked with you, [0-9,k]+ booked, our survey, download the (full )?report, advertisers will spend,
    (media|ad) spend (rose|grew|fell)`,
  },
};
