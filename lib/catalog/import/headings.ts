import { findCurrencies } from "@/lib/sheets/currencies";
import { fold } from "@/lib/sheets/sheet";
import { FIELD_LABELS, FIELDS, type Field } from "./fields";
import { findBases } from "./pricing-words";

const PRICE = String.raw`\b(prices?|pricing|rates?|ratecard|costs?|fees?|charge|amount|investment|target|list|net|gross|netto|brutto|bruto|neto|brut|rrp|prix|tarifs?|couts?|montant|precios?|tarifas?|costes?|costo|importe|pvp|betrag|bedrag)\b|preis|kosten|prijs|prijzen|tarief|tarieven`;
const LEAST = String.raw`(\bmin\b|minim|mindest|lowest)`;

/** What the seller pays, which is no price to quote. */
const OWN_COST = String.raw`\b(our|my|own|internal|supplier|vendor|wholesale) (\w+ )?costs?\b|\b(costs?|CHARGED) (\w+ )?(to|for) us\b|\bwe pay\b|\b(cost|buy(ing| in)?|purchase) price\b|\bcost of (goods|sales?)\b|\bcogs\b|\bpayout\b|einkaufspreis|selbstkosten|eigenkosten|unsere kosten|\b(prix|cout) (d achat|de revient)|notre cout|nuestro cost[eo]|precio de (cost[eo]|compra)|\bcost[eo] interno|inkoopprijs|kostprijs|onze kosten`;

/** Tried in order on a heading's folded words, in English, German, French, Spanish and Dutch. */
const RULES: [Field, string][] = [
  ["ignore", OWN_COST],
  [
    "ignore",
    String.raw`\b(ctr|vtr|vcr|viewability|(click|through|open|completion|fill|view|engagement|conversion|exchange|response|bounce|frame|bit) ?rate|previous|prior|old|last (year|updated)|vorjahr\w*|margin|commission|surcharge|uplift|aufschlag|lead time|deadline|file size|contact|revenue|set ?up|production|serving)\b|^(total|sub ?total|gesamt|vat|tax|mwst|tva|iva|btw)|^(\w+ )?(discount|\w*rabatt|remise|descuento|korting)( percent)?$`,
  ],
  [
    "currency",
    String.raw`^(\w+ )?(currency|curr?|ccy|wa?e?hrung|devise|monnaie|moneda|divisa|valuta|munt(eenheid)?)( code| iso)?$`,
  ],
  [
    "model",
    String.raw`(pric\w+|rate|cost|buy\w*|billing|charg\w+|fee|sales?) (model|type|basis|unit|method|metric|structure)|^(model+[eo]?|basis|base|unit|units|uom|per|metric|einheit|unite|unidad|eenheid|modalidad)$|\b(sold|priced|charged|billed) (by|as|per|on)$|^(price|rate|cost) per$|unit of|abrechnung|preis(modell|art|typ|basis|einheit)|(mode|modele?o?|type|tipo|unite|unidad) d\w? (achat|tarif|prix|factur|compra|precio|vente|venta|cobro|contrat)|tarification|facturation|(prijs|afreken|inkoop|tarief)(model|type|eenheid)`,
  ],
  [
    "ignore",
    String.raw`(${LEAST}|\bmax).*(impress|imps|volume|quantity|qty|days|weeks|duration|length|term|run|laufzeit|size|units)`,
  ],
  [
    "minSpend",
    String.raw`${LEAST}.*(spend|budget|order|buy|booking|invest|inversion|commit|purchase|deal|campaign|buchung|umsatz|bestell|auftrag|commande|achat|besteding|afname)|(spend|budget|order|invest\w*|inversion|compra|presupuesto|commande|achat|gasto) ${LEAST}|^mbv$`,
  ],
  [
    "floor",
    String.raw`\bfloor|plancher|suelo|bodem|untergrenze|\breserve\b|walk ?away|^lowest|bottom|${LEAST}.*(${PRICE}|CHARGED|bid)|(${PRICE}|CHARGED).*${LEAST}`,
  ],
  [
    "ceiling",
    String.raw`ceiling|plafond|techo|obergrenze|hochstpreis|\bmax.*(${PRICE}|CHARGED)|(${PRICE}|CHARGED).*\bmax`,
  ],
  [
    "monthlyImpressions",
    String.raw`^(?!.*(${PRICE}|CHARGED)).*(impress|impresion|\bimps\b|\bavails\b|vertoningen)`,
  ],
  [
    "ignore",
    String.raw`^(?!.*(${PRICE})).*\b(reach|reichweite|uniques?|users|visitors|views|pageviews|subscribers|downloads|listeners|circulation|volume|quantity|qty|followers|list size|audience size)\b`,
  ],
  [
    "availableUntil",
    String.raw`^(\w+ )?(until|till|to|through|thru|end|ends|ende|bis|fin|hasta|tot|au|jusqu au)( date| on)?$|^(end ?date|enddatum|einddatum|expir\w+( date)?|(date|fecha) (de )?fin)$`,
  ],
  [
    "availableFrom",
    String.raw`^(?!${PRICE}|CHARGED)(\w+ )?(from|start|starts|beginn|ab|von|debut|inicio|desde|vanaf|van|du|a partir d\w)( date| on)?$|^(start ?dat\w+|begindatum|ingangsdatum|effective( date)?|(date|fecha) (de )?(debut|inicio))$`,
  ],
  [
    "dates",
    String.raw`^(\w+ )?(dates|fechas)$|^(flight|period|periode|periodo|zeitraum|validity|availability)$`,
  ],
  ["name", String.raw`^(rate|price|rate card|tarif) (name|label|entry|item)$`],
  [
    "notes",
    String.raw`\b(notes?|comments?|remarks?|internal|bemerkung\w*|anmerkung\w*|hinweis\w*|kommentar\w*|remarques?|commentaires?|notas?|observaciones|opmerking\w*)\b`,
  ],
  ["ignore", String.raw`^target (audience|group|demo\w*)$`],
  [
    "countries",
    String.raw`\b(country|countries|markets?|geo\w*|territor\w+|regions?|land|lander|landen|markt|pays|marches?|pais|paises|mercados?)$|^country|^geo`,
  ],
  ["price", `${PRICE}|CHARGED`],
  ["id", String.raw`\b(id|sku|code|ref|reference|referencia|codigo|nr|no|number)$|artikelnummer`],
  [
    "description",
    String.raw`descri|^desc$|details?|summary|^about|overview|included|beschreibung|omschrijving|beschrijving|detalle`,
  ],
  [
    "channels",
    String.raw`\b(channels?|medium|media|platform|kanal|kanale|gattung|canal|canaux|canales|kanaal|kanalen|medio|plataforma)( type)?$|^((product|inventory|ad) )?(type|typ|tipo|soort)$`,
  ],
  [
    "publisherDomain",
    String.raw`\b(domains?|sites?|website|webseite|url|property|publication|publisher|domaine|dominio|sitio|domein)( name)?$`,
  ],
  ["deliveryType", String.raw`^(delivery|deal)( type)?$|guarantee|garanti`],
  [
    "formats",
    String.raw`\b(sizes?|dimensions?|dimensiones|specs?|specifications?|creatives?|length|duration|gro(ss|ess)e|abmessung\w*|taille|tamano|medidas|afmeting\w*|pixels?)\b|forma+t`,
  ],
  [
    "section",
    String.raw`\b(sections?|category|categories|vertical|topic|genre|group|family|audience|device|targeting|rubrik|ressort|umfeld|kategorie|zielgruppe|rubrique|categorie|seccion|categoria|rubriek|sectie|doelgroep|tier)\b`,
  ],
  [
    "name",
    String.raw`\b(name|label|title|titel|titre|titulo|nom|nombre|naam|libelle|designation|bezeichnung|entry|products?|produits?|productos?|packages?|bundles?|items?|offer\w*|offre|oferta|paket|paquete|pakket|angebot|leistung|placements?|emplacements?|platzierung\w*|plaatsing|ubicacion|emplazamiento|espacio|position|posicion|positie|inventory|ad units?|ad slots?|ad space|slot|opportunity|option|service|solution|show|werbe\w+|advertentie\w*|support|soporte)\b|produkt|productnaam`,
  ],
  ["tags", String.raw`\b(tags?|keywords?|topics|schlagwo\w+|stichwo\w+|mots cles|etiquetas|trefwoorden)\b`],
  ["active", String.raw`^(status|live|enabled|on sale|aktiv|actif|activo|actief)$`],
  ["exclusivity", String.raw`^ex[ck]lusi`],
  ["bundleIds", String.raw`^(bundle|product) ids$`],
  ["seasonality", String.raw`^seasonality$`],
  ["advertiserVerticals", String.raw`^advertiser verticals?$`],
  ["signalTags", String.raw`^signal tags$`],
];
const PATTERNS = RULES.map(([field, pattern]) => [field, new RegExp(pattern)] as const);

/** `pricingModel`, `PRICING_MODEL` and `Pricing model` are one heading. */
export function foldHeading(heading: string): string {
  return fold(heading.replace(/(\p{Ll}{2})(\p{Lu})/gu, "$1 $2").replaceAll("_", " "));
}

const words = (text: string): string => text.replace(/[^\p{L}\d]+/gu, " ").trim();
const OURS = new Map<string, Field>([
  ...FIELDS.map((field) => [words(fold(FIELD_LABELS[field])), field] as const),
  ["bundle ids", "bundleIds"],
  ["product ids", "bundleIds"],
  ["signal tags", "signalTags"],
]);
const HEADING_LENGTH_MAX = 90;

export const isOwnCost = (heading: string): boolean => new RegExp(OWN_COST).test(words(foldHeading(heading)));

/** What a column with this heading holds, if the heading says. */
export function recogniseHeading(heading: string): Field | undefined {
  if (heading.length > HEADING_LENGTH_MAX) return undefined;
  const folded = foldHeading(heading);
  const ours = OURS.get(words(folded));
  if (ours) return ours;
  if (/^[^\d]*%/.test(folded)) return "ignore";
  const { signs, rest } = findCurrencies(folded, { prose: true });
  const charged = findBases(rest);
  // "Per week" heads a price, but "Sends per week" does not.
  const counted =
    /\p{L}/u.test(charged.rest) && signs.length === 0 && !/cp|tkp|flat|fee|preis|forfait/.test(rest);
  const priced = charged.bases.length > 0 && (!counted || new RegExp(PRICE).test(rest));
  // Any pricing model reads as one word, so that the rules need not list them.
  const plain = words(priced ? `${charged.rest} CHARGED` : rest);
  const unbracketed = words(rest.replace(/\(.*?\)/g, ""));
  for (const [field, pattern] of PATTERNS) {
    if (pattern.test(plain) || (!priced && pattern.test(unbracketed))) return field;
  }
  return signs.length === 1 ? "price" : undefined;
}

/** Between several columns that could name a row, the higher wins. */
export function nameRank(heading: string): number {
  const folded = foldHeading(heading);
  if (/name|label|naam|\bnom|bezeichnung|libelle/.test(folded)) return 3;
  return /produ[ckit]|package|bundle|paket|pakket|paquete/.test(folded) ? 2 : 1;
}
