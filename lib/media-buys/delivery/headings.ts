import { findCurrencies } from "@/lib/sheets/currencies";
import type { Measure } from "./choices";

export type Field = Measure | "date" | "start" | "end" | "currency" | "name";

/** Words that say whose count it is, and leave it the count of what ran. "Viewable" or "goal" does not. */
const QUALIFIERS =
  /\b(column|dimension|total|totals|sum|of|in|the|ad server|adserver|ad|line item level|delivered|served|actual|billable|net|gross|counted|publisher|media|amount|micros?|gesamt|netto|brutto|insgesamt|totales?|ausgelieferte)\b/g;

/** For each field, its wordings from the most to the least telling. */
const WORDINGS: [Field, ...RegExp[]][] = [
  [
    "spend",
    /^((cpm|cpc|cpd|vcpm|and|all|booked|run|true|estimated|est|earned|with|without) )*(revenues?|rev|umsatz|erlose?|einnahmen|revenus?|chiffre d affaires|ingresos|omzet|earnings)( (with|without) cpd)?$/,
    /^(spend|spent|ausgaben|depenses|gasto)$/,
    /^(costs?|kosten|cout|coste?|costo)$/,
  ],
  [
    "impressions",
    /^(impressions?|imps?|impr|ads|impressionen|impresiones|vertoningen|ais)$/,
    /^(downloads|listens|plays|sends)$/,
  ],
  ["clicks", /^(clicks?|klicks?|clics?|klikken|kliks)$/],
  [
    "date",
    /^((event|report|reporting|delivery|impression|activity|by) )?(date|day|datum|tag|fecha|dia|jour|dag|date time|timestamp)( (utc|gmt|[ecmp][sd]?t|cet))?$/,
    /^((event|report|reporting|time) )?(week|woche|semaine|semana|period|zeitraum|periode|periodo|date range|dates)( (of|starting|beginning|commencing|ending))?$/,
    /^(event )?(month|monat|mois|mes|maand)( and year| year)?$/,
    /^hour$/,
  ],
  ["start", /^((report|reporting|period) )?(start|starts|from|von|startdatum)( date)?$|^date (from|start)$/],
  ["end", /^((report|reporting|period) )?(end|ends|to|bis|enddatum)( date)?$|^date (to|end)$/],
  [
    "currency",
    /^((report|revenue|advertiser|line item|network) )?(currency|wahrung|devise|moneda|valuta)( code)?$/,
  ],
  [
    "name",
    /^(line ?item|werbebuchung|flight|package)( name)?$/,
    /^(placement|order|campaign|kampagne|auftrag|deal|name)( name)?$/,
  ],
];

/** `Column.AD_SERVER_CLICKS`, `TrueRevenue` and `Revenue (EUR)` as plain lower-case words. */
export function wordsOf(heading: string): string {
  return findCurrencies(heading.replace(/(?<=[a-z])(?=[A-Z][a-z])|_/g, " "), { prose: true })
    .rest.replace(/[^\p{L}\d]+/gu, " ")
    .trim();
}

/** What a column holds. Of two columns for one field, the lower rank is the better. */
export function recognise(heading: string): { field: Field; rank: number } | undefined {
  // A share of something, such as "Clicks (%)", is no count.
  if (heading.length > 120 || /(?<!100 ?)%/.test(heading)) return undefined;
  const words = wordsOf(heading.replace(/\([ymd/.-]{6,}\)/i, ""))
    .replace(QUALIFIERS, " ")
    .replace(/ +/g, " ")
    .trim();
  for (const [field, ...wordings] of WORDINGS) {
    const rank = wordings.findIndex((wording) => wording.test(words));
    if (rank >= 0) return { field, rank };
  }
  return undefined;
}

/** A heading in the `Column.NAME` style comes from a data dump, whose money is always in millionths. */
export function isInMicros(heading: string): boolean {
  return /^column\./i.test(heading) || /\bmicros?\b/.test(wordsOf(heading));
}
