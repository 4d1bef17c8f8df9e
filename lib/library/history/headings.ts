import { wordsOf } from "@/lib/media-buys/delivery/headings";
import { FIELDS, type Field } from "./fields";

/** Words that a heading may carry without meaning anything else. */
const FILLER =
  /\b(the|of|our|in|name|names|total|net|gross|stated|est|estimated|final|k|000s?|thousands?|de|du|der)\b/g;

/** For each field, its wordings from the most to the least telling. */
const WORDINGS: Record<Field, RegExp[]> = {
  date: [
    /^((rfp|brief|request) )?(date )?(received|recd|rec d)( (on|date|at))?$|^(rfp|brief|request) date$|^(eingang|eingangsdatum|eingegangen|date reception|recu le|fecha recepcion|recibido|ontvangen)$/,
    /^(date|datum|fecha|day|created( (on|date|at))?|date created|opened)$/,
    /^((date )?(submitted|sent|issued)( (on|date))?|month|quarter)$/,
  ],
  advertiser: [
    /^(advertisers?|brand|werbetreibender|marke|annonceur|marque|anunciante|marca|adverteerder|merk)( domain)?$/,
    /^(client|customer|account|company|kunde|cliente|klant)$/,
  ],
  operator: [/^((media|buying) )?(agency|operator|agentur|agence|agencia|bureau|mediabureau)$/, /^buyer$/],
  title: [
    /^(campaign|(rfp |campaign )?title|opportunity|deal|subject|project|kampagne|campagne|campana|titel|titre)$/,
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
    /^((rfp|campaign|media) )?(budget|presupuesto|etat)( (range|amount))?$/,
    /^((rfp|deal|opportunity|proposed|proposal) )?(value|amount|size|volumen|montant|importe|bedrag)$/,
  ],
  currency: [/^(budget )?(currency|ccy|wahrung|devise|moneda|valuta)( code)?$/],
  result: [
    /^(results?|outcome|won lost|win loss|w l|won or lost|ergebnis|resultat|resultado|resultaat|uitkomst)$/,
    /^((rfp|deal) )?(status|stage|decision|statut|estado)$/,
    /^(won|gewonnen)$/,
  ],
  wonValue: [
    /^((won|win|booked|closed|contract|contracted|signed|awarded|order|io) (value|amount|revenue|budget)|(value|amount|revenue|budget) (won|booked|awarded)|auftragswert|montant gagne|importe ganado)$/,
    /^(revenue|booked|umsatz|omzet|ingresos)$/,
  ],
  reason: [
    /^((loss|lost|win loss|closed lost) )?(reason|grund|raison|motif|motivo|reden)( (lost|for loss))?$|^(why lost|verlustgrund|absagegrund)$/,
  ],
  decided: [
    /^((close|closed|closing|decision|won|outcome) (date|on)|(date )?(closed|decided)( on)?|date won|entschieden( am)?|abschlussdatum)$/,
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
  const words = wordsOf(heading.replace(/\(.*\)|\[.*\]/g, ""))
    .replace(FILLER, " ")
    .replace(/ +/g, " ")
    .trim();
  for (const field of FIELDS) {
    const rank = WORDINGS[field].findIndex((wording) => wording.test(words));
    if (rank >= 0) return { field, rank };
  }
  return undefined;
}
