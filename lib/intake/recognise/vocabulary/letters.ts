// The furniture of letters and email. Entries are patterns for text without capitals or accents.

export const HEADERS = {
  from: "from, von, de, van, expediteur",
  to: "to, an, a, para, aan, pour, destinataire",
  copy: "cc, bcc, kopie, copie, reply to, importance, attachments?",
  date: "date, sent, datum, gesendet, envoye, envoye le, enviado, enviado el, fecha, verzonden",
  subject: "subject, betreff, objet, asunto, onderwerp",
};
export type Header = keyof typeof HEADERS;

export const DIVIDERS = `original message, forwarded message, begin forwarded message, ursprungliche nachricht,
  weitergeleitete nachricht, message d'origine, message transfere, mensaje original, mensaje reenviado,
  oorspronkelijk bericht, doorgestuurd bericht`;

export const SIGN_OFFS = `best, all the best, best wishes, (best|kind|warm|warmest|many|with) (regards|thanks),
  regards, rgds, br, thanks, thank you, thanks (again|so much|in advance|a lot|all), thanks (and|&) regards, thx, ta,
  cheers, sincerely, yours( sincerely| faithfully| truly)?, respectfully, warmly, (talk|speak) soon, nga mihi,
  mit (freundlichen|besten) gru(ß|ss)en, (viele|beste|liebe|freundliche|herzliche|schone) gru(ß|ss)e, gru(ß|ss), mfg,
  vg, lg, danke, (bien )?cordialement, bien a (vous|toi), merci, salutations, bonne journee, saludos, un saludo,
  saludos cordiales, un cordial saludo, un abrazo, atentamente, gracias, (met )?(vriendelijke|hartelijke) groet(en)?,
  groet, groeten, groetjes, mvg`;

export const JOB_TITLES = `director, manager, (media)?planner, (media)?inkoper, acheteu(r|se), jef[ea] de, buyer, supervisor, strategist, executive, coordinator,
  associate, assistant, specialist, analyst, officer, lead, head of, vp, svp, president, founder, co founder, owner,
  ceo, cmo, coo, consultant, trader, investment, activation, (media)?planer(in)?, (media)?berater(in)?, leiter(in)?,
  geschaftsfuhrer(in)?, directeur, directrice, responsable, chargee?, chef de, directora?, gerente,
  planificadora?, ejecutiv[oa], adviseur, strateeg`;

export const LEGAL = `intended (only |solely )?(for the|recipient), (e mail|email|message|communication|
  transmission)( and (any|its) (attachments?|files))? (is|are|may be|may contain|contains) (strictly )?(confidential|privileged),
  received this (e mail |email |message |communication )?in error, by mistake please, registered (office|in|number),
  company (no|number|registration), all rights reserved, unsubscribe, confidentiality notice, disclaimer,
  consider the environment, privacy policy, sent from my, get outlook for, originated (from )?outside,
  traditional (owners|custodians), vertrauliche (und|oder|informationen), amtsgericht, handelsregister,
  sitz der gesellschaft, ce (message|courriel) (et|est), rcs, siret, este (mensaje|correo) (y|es|puede),
  aviso legal, dit bericht (is|kan), kvk`;

/** A full stop after one of these ends no sentence. */
export const ABBREVIATIONS = `mr, mrs, ms, ksh, kshs, dr, prof, st, mt, vs, approx, appx, est, ca, incl, excl, ex, max, min,
  dept, ref, tel, attn, bros, jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec, mon, tue, tues, wed, thu,
  thur, thurs, fri, fr, rs, zzgl, inkl, exkl, bzw, ggf, mio, mrd, tsd, nr, okt, dez, env, janv, fevr?, avr, juil, mme,
  aprox, sra?, ee, mln, mrt, dhr, mevr`;

export const COMMON_WORDS = {
  en: "the and for with our we you your is are to of please this will from by have be that",
  de: "der die das und fur mit wir sie ist sind von bis bitte ein eine zum nicht im auf uns zielgruppe laufzeit kunde",
  fr: "le la les et pour avec nous vous est du au une dans sur votre notre merci pas aux annonceur cible",
  es: "el los las y para con por una del nuestro nuestra su que al gracias presupuesto campana anunciante",
  nl: "het een voor met wij we jullie van tot graag zijn niet op ons onze naar uiterlijk doelgroep looptijd",
};
