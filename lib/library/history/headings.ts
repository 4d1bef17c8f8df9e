import { wordsOf } from "@/lib/media-buys/delivery/headings";
import { FIELDS, type Field } from "./fields";

/** Words that a heading may carry without meaning anything else. */
const FILLER = /\b(the|of|our|in|name|names|total|net|gross|stated|final|k|000s?|thousands?|de|du|der)\b/g;
/** A remark in brackets is passed over, unless it makes the column another figure. */
const REMARK = /\(.*\)|\[.*\]/g;
const QUALIFYING =
  /\b(min|max)(imum)?\b|\b(low|high|from|to|converted|weighted|est|estimated|expected|per|daily|weekly|monthly)\b|%|\/\s*(day|week|mo)/i;
/** A CRM puts the name of its record before a field's, as in "Deal - Status". */
const RECORD = /^((deal|opportunity|associated) )+/;

/** For each field, its wordings from the most to the least telling. */
const WORDINGS: Record<Field, RegExp[]> = {
  date: [
    /^((rfp|brief|request) )?(date )?(received|recd|rec d)( (on|date|at))?$|^(rfp|brief|request) date$|^(eingang|eingangsdatum|eingegangen|date reception|recu le|fecha recepcion|recibido|ontvangen)$/,
    /^(date|datum|fecha|day|created?( (on|date|at|time))?|date created|add time|opened)$/,
    /^((date )?(submitted|sent|issued)( (on|date))?|month|quarter)$/,
  ],
  advertiser: [
    /^(advertisers?|brand|werbetreibender|marke|annonceur|marque|anunciante|marca|adverteerder|merk)( domain)?$/,
    /^(client|(potential )?customer|account|company|organi[sz]ation|kunde|cliente|klant)$/,
  ],
  operator: [/^((media|buying) )?(agency|operator|agentur|agence|agencia|bureau|mediabureau)$/, /^buyer$/],
  title: [
    /^(campaign|(rfp |campaign )?title|opportunity|deal|subject|topic|project|kampagne|campagne|campana|titel|titre)$/,
  ],
  brief: [
    /^((rfp|campaign) )?(brief|briefing|request|ask|anfrage|demande|solicitud|aanvraag)( (text|summary|description|details))?$/,
    /^(rfp )?(description|summary|objectives?|details|text|beschreibung|descripcion|omschrijving)$/,
    /^rfp$/,
  ],
  category: [/^(category|sector|vertical|industry|branche|kategorie|secteur|categoria|categorie)$/],
  markets: [/^(markets?|countr(y|ies)|geo|markte?|land|lander|pays|pais|paises|markten)$/],
  channels: [/^(channels?|kanal|kanale|canal|canaux|canales|kanaal|kanalen)$/],
  budget: [
    /^((rfp|campaign|media|est|estimated) )?(budget|presupuesto|etat)( (range|amount))?$/,
    /^((rfp|deal|opportunity|proposed|proposal) )?(value|amount|size|volumen|montant|importe|bedrag)$/,
    // An estimate of revenue is what was hoped for, not what was won.
    /^(est|estimated) ((deal|opportunity) )?(revenue|value|amount)$/,
  ],
  budgetMin: [/^((min|minimum|low) budget|budget (min|minimum|low|from))$/],
  budgetMax: [/^((max|maximum|high) budget|budget (max|maximum|high|to))$/],
  currency: [/^((budget|amount|value) )?(currency|ccy|wahrung|devise|moneda|valuta)( ((iso )?code|value))?$/],
  result: [
    /^(results?|outcome|won lost|win loss|w l|won or lost|ergebnis|resultat|resultado|resultaat|uitkomst)$/,
    /^((rfp|deal) )?(status|stage|decision|statut|estado)$/,
    /^(won|gewonnen)$/,
  ],
  wonValue: [
    /^((won|win|booked|closed|contract|contracted|signed|awarded|order|io|actual) (value|amount|revenue|budget)|(value|amount|revenue|budget) (won|booked|awarded)|auftragswert|montant gagne|importe ganado)$/,
    /^(revenue|booked|umsatz|omzet|ingresos)$/,
  ],
  reason: [
    /^((loss|lost|win loss|closed lost) )?(reason|grund|raison|motif|motivo|reden)( (lost|for loss))?$|^(why lost|verlustgrund|absagegrund)$/,
  ],
  decided: [
    /^((actual )?(close|closed|closing|decision|won|outcome) (date|on)|(date )?(closed|decided)( on)?|date won|entschieden( am)?|abschlussdatum)$/,
  ],
  response: [
    /^(what we (sent|proposed|offered)|response|proposal|answer|angebot|antwort|reponse|proposition|respuesta|propuesta|voorstel)( (text|sent|summary))?$/,
    /^(products?|packages?)( (offered|proposed|sold|pitched))?$/,
  ],
  grade: [/^grade$/],
  notes: [
    /^(notes?|comments?|commentary|feedback|remarks|notizen|kommentar|bemerkung(en)?|commentaires?|notas|opmerkingen)$/,
  ],
};

/** What a column holds. Of two columns for one field, the lower rank is the better. */
export function recognise(heading: string): { field: Field; rank: number } | undefined {
  if (heading.length > 120) return undefined;
  const words = wordsOf(heading.replace(REMARK, (remark) => (QUALIFYING.test(remark) ? remark : "")))
    .replace(FILLER, " ")
    .replace(/ +/g, " ")
    .trim();
  for (const said of [words, words.replace(RECORD, "")]) {
    for (const field of FIELDS) {
      const rank = WORDINGS[field].findIndex((wording) => wording.test(said));
      if (rank >= 0) return { field, rank };
    }
  }
  return undefined;
}
