import { daysBetween } from "@/lib/core/calendar";
import { scanDates, type Mention } from "../dates/scan-dates";
import { plain } from "../figures/cues";
import { LABELS } from "../vocabulary/labels";
import { anywhere, choice, countWords, WORD_END, WORD_START } from "../wording";
import { labelKind } from "./label-kind";
import type { Line } from "./lines";
import type { DayReader } from "./read-day";

/** How many lines are a title, an opening and a foot, and how many of a long document are read. */
const LINES = { title: 4, opening: 14, foot: 5, read: 42 };
const LINE_LENGTH_MAX = 600;
/** A day that is further back is of an earlier campaign, and says nothing of this one's order. */
const RECENT_DAYS = 120;

const ISSUED = choice(
  `(re ?)?issued, released, published, publication, posted, dated, sent, saved, written( up)?, prepared, drafted, created,
  made, completed, filled (in|out), (re)?submitted, emitted, received, lodged, logged, raised, opened, entered, filed, briefed,
  requested, circulated, updated, amended, edited, revised, typed, taken, copied, pasted, exported, presented, today( is|'s)?, d\\.d,
  as (of|at), dt, (rfp|brief) out, erstellt, ausgefullt, eingegangen, veroffentlicht, versandt, gesendet, aktualisiert,
  heute, stand, (etabli|redige|cree|envoye|publie|prepare|rempli|recu|emis|ouvert|fait)e?, mise? a jour, aujourd'hui,
  (emiti|recibi|envia|publica|prepara|elabora|redacta|crea|actualiza|cumplimenta)d[oa], hoy, opgesteld, ingevuld,
  ingediend, ontvangen, verzonden, verstuurd, gepubliceerd, aangemaakt, bijgewerkt, dagtekening, vandaag`,
);
const DOCUMENT = choice(
  `issue, publication, writing, today('s)?, request, brief(ing)?, rf[pq], form, sheet, application, enquiry, inquiry,
  notice, letter, call, meeting( held)?, document, fichier, (version|versie)( [a-z\\d]+)?, v\\d+, rev [a-z\\d], anfrage, aufforderung[a-z ]*, ausschreibung, demande,
  envoi, emission, solicitud, peticion, envio, emision, publicacion, aanvraag`,
);
const ON = "(?: (?:on|am|vom|le|du|el|op))?[\\s:.,(*_|>-]*$";
/** "Issued by Ana Roe on", "Date of request:" and "Anfrage vom". */
const NAMES_ITS_DAY = new RegExp(
  `${WORD_START}(?:${ISSUED}(?: (?:by|in|von|par|por|door|for|a) [^.;]{2,70}(?:,| on| am| le| el| op))?` +
    `|(?:date|day|datum|fecha) (?:of |de la |de l'|del? |du |d'|der |van )?(?:the |this )?${DOCUMENT}` +
    `|${DOCUMENT}(?: date| ?datum| vom))${WORD_END}${ON}`,
);
const LABELLED = new RegExp(`^[^a-z]{0,6}${choice(LABELS.written)}${ON}`);
const A_DOCUMENT = new RegExp(`${WORD_START}${DOCUMENT}(?: (?:of|on|du|del?|van))?[\\s:|]*$`);
/** A date after one of these is the campaign's, and not the document's. */
const ABOUT_THE_CAMPAIGN = anywhere(
  `due, deadline, (?<!(ed|en|nt|de|in) )by(?=(\\s\\S+){0,2}\\W*$), be, before, until, till, through, start(?!ed)[a-z]*, begin[a-z]*, launch[a-z]*,
  live(?! chat), flight, clos(e|es|ing), ends?, opens, opening, (first|last) (day|spot|air), period, send, respond, reply, replies, return,
  responses?, answers?, decisions?, awards?, artwork, creatives?(?= [a-z]+\\W*$), payment, (?<=^[^a-z]{0,6})(proposals?|offers?|quotes?|bids?|tenders?|submissions?|plans?)(?= in| back|[^a-z]*$),
  souhait[a-z]+, attendue?s?, avant, limite, remise, reponses?, debut, bis, ab, [a-z]*frist, abgabe[a-z]*, hasta, antes, plazo,
  entrega, inicio, tot, uiterlijk, vanaf`,
);
/** What parts a date from the title or the name before it. */
const SET_OFF = /(?:^|[,.([|·•/\t-]) *(?:(?:le|den|am|el|a|op|it's) )?[*_]*$/;
const RUNS_INTO = /\b(?:on|for|from|of|to|and|the|is|in|w\/c|am|zum|du|le|au|el|del?|al|op|van|voor|per) $/;

/** How surely a date is the document's own: it is called so, stands alone, or stands where a dateline would. */
type Claim = "named" | "alone" | "placed";

function claimOf(lines: Line[], at: number, text: string, { start, end }: Mention): Claim | null {
  const [line, before] = [lines[at], lines[at - 1]];
  if (!line) return null;
  const cells = text.slice(0, start).split("\t");
  const own =
    cells
      .at(-1)
      ?.split(/(?<=[a-z)]{4}|\d)[.!?] (?=.*[a-z])|(?<=[a-z)]{4})[.!?] $/)
      .at(-1) ?? "";
  const heading = line.cells && before?.cells ? before.text.split("\t") : [];
  const above = before && !line.apart && countWords(before.text) < 9 ? plain(before.text) : "";
  // A date that opens its cell or its line is labelled from the left or from above.
  const leads = /[a-z]/.test(own)
    ? [own]
    : [
        cells.findLast((cell, index) => index < cells.length - 1 && (index === 0 || !/20\d\d$/.test(cell))) ??
          (line.cells || /\d/.test(above) ? "" : above),
        heading.length > 2 && lines[at - 2]?.cells?.length !== heading.length
          ? plain(heading[cells.length - 1] ?? "")
          : "",
      ];
  const names = (lead: string): boolean =>
    (NAMES_ITS_DAY.test(lead) ||
      LABELLED.test(lead) ||
      labelKind(lead.replace(/[\s:.]+$/, "")) === "written") &&
    !ABOUT_THE_CAMPAIGN.test(lead.slice(-60));
  if (leads.some(names)) return "named";

  const [lead = ""] = leads;
  const tail = text.slice(end);
  const isAnswer = !own && cells.length === 1 && (above.endsWith("?") || labelKind(above) === "figures");
  const isTitle = lead === above && countWords(above) > 3;
  if (isAnswer || (line.listed && at > 0) || (!isTitle && ABOUT_THE_CAMPAIGN.test(lead))) return null;
  if (/^\W*(?:[a-z]+ ){0,3}(?:due|deadline|close[sd]?|starts?|launch)\b/.test(tail)) return null;
  const endsSentence = !line.apart && /^.{45,}[\p{Ll},]$/u.test(before?.text ?? "") && text.endsWith(".");
  if (endsSentence && countWords(own) < 9 && !/^\p{Lu}/u.test(line.text)) return null;
  const isOutside = at < LINES.opening || at >= lines.length - LINES.foot;
  // As in "Lima, 7 de junio de 2027".
  if (
    isOutside &&
    !line.cells &&
    /^(?:[a-z .'-]{2,30}, (?:le |den |am |a )?)?$/.test(own) &&
    /^\.?$/.test(tail)
  )
    return "alone";
  if (at >= LINES.title || countWords(own) > 16 || heading.length > 2) return null;
  if (A_DOCUMENT.test(lead)) return "placed";
  const label = cells.length > 1 && !own ? lead : /^([^:]*)[:|] *$/.exec(own)?.[1];
  if (label !== undefined)
    return at < 2 && labelKind(label) !== "figures" && !RUNS_INTO.test(`${label} `) ? "placed" : null;
  if (own === "" && /^\. /.test(tail)) return "alone";
  const isHeading = at === 0 && countWords(own) < 7 && !RUNS_INTO.test(own.replace(/ (?:of|du|del) $/, ""));
  return SET_OFF.test(own) || isHeading ? "placed" : null;
}

/** The date that a letterhead, a title, a form or a foot gives as its own. The other dates have to follow it. */
export function dayOfLines(lines: Line[], reader: DayReader): string | null {
  const dates = lines.flatMap((line, at) => {
    if ((at >= LINES.read && at < lines.length - LINES.foot) || !/\d/.test(line.text)) return [];
    const text = plain(line.text.slice(0, LINE_LENGTH_MAX)).replaceAll("_", " ");
    return scanDates(text).flatMap((mention) => (mention.from.unit === "day" ? { at, text, mention } : []));
  });
  const claims = dates.flatMap(({ at, text, mention }) => {
    const claim = mention.to || !mention.from.year ? null : claimOf(lines, at, text, mention);
    return claim ? { claim, date: mention.from } : [];
  });
  const ranked = claims.slice(0, 6).sort((a, b) => Number(b.claim === "named") - Number(a.claim === "named"));
  for (const { claim, date } of ranked) {
    const [day, another] = reader.daysOf(date);
    if (!day || another) continue;
    const offsets = dates.slice(0, 40).flatMap(({ mention: { from, to } }) => {
      const days = reader.daysOf({ ...from, year: from.year ?? to?.year }, day);
      const offset = Math.max(...days.map((other) => daysBetween(day, other)));
      return offset === 0 || offset < -(from.year ? RECENT_DAYS : RECENT_DAYS / 2) ? [] : offset;
    });
    const earlier = offsets.filter((offset) => offset < 0).length;
    if (earlier * (claim === "placed" ? 3 : 1) <= offsets.length - earlier + Number(claim !== "placed"))
      return day;
  }
  return null;
}
