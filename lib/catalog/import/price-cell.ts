import { findCurrencies, type CurrencySign } from "@/lib/sheets/currencies";
import type { WrittenNumber } from "@/lib/sheets/number-style";
import { NUMERAL } from "@/lib/sheets/numbers";
import { fold, type Cell } from "@/lib/sheets/sheet";
import { findBases, type Basis } from "./pricing-words";
import { suffixPower } from "./scale-words";

export interface PriceCell extends WrittenNumber {
  /** From the cell's number format, which yields to a currency column. */
  shownCurrency: CurrencySign | undefined;
  basis: Basis | undefined;
}

const NOTHING =
  /^([-–—−.?/x*]+|n\.? ?[/.]? ?[ad]\.?|none|null|nan|not (available|applicable)|k\.? ?a\.?|n\.?v\.?t\.?|entfallt)$/;
const ON_REQUEST =
  /request|\b(poa|por|tb[acd]|call|contact|ask|quote|custom|negotiable|enquire|inquire|varies|bespoke|sold out)\b|application|anfrage|vereinbarung|demande|devis|consult|aanvraag|overleg/;
/** Words beside a price that change nothing about it. */
const HARMLESS =
  /\b(net|nett|netto|neto|gross|brutto|bruto|brut|ht|ex|excl|exkl|excluding|plus|zzgl|vat|tax|gst|mwst|ust|tva|iva|btw|cost|price|rate|fee|fixed|only|each|impressions|imps|kontakte|ai|impresiones|vertoningen)\b|[()*†‡+.,:/=]/g;

/** "n/a", a dash, and their like. */
export function isNothing(cell: Cell): boolean {
  return NOTHING.test(fold(cell.text));
}

export function isOnRequest(cell: Cell): boolean {
  return !/\d/.test(cell.text) && ON_REQUEST.test(fold(cell.text));
}

/** An amount that is added to another price, as in "+$2". */
export function isAddition({ text, shown }: Cell): boolean {
  return /^[^\d]*(\+|\bplus\b|\bzzgl\b)[^\d]{0,5}\d/.test(fold(text)) || /^[^#0]*\+/.test(shown ?? "");
}

const EXTRAS = { currency: undefined, shownCurrency: undefined, basis: undefined, exact: false, scale: 0 };

/** One amount, with any currency and pricing model beside it. Null for a range, a "from" price or other words. */
export function readPriceCell(cell: Cell): PriceCell | null {
  const price = readText(cell);
  if (!price || !cell.shown) return price;
  if (cell.shown.includes("%")) return null;
  const { signs, rest } = findCurrencies(cell.shown);
  return { ...price, shownCurrency: signs[0], basis: price.basis ?? findBases(rest).bases[0] };
}

function readText(cell: Cell): PriceCell | null {
  if (cell.type === "date" || cell.text.length > 80) return null;
  if (cell.type === "number")
    return cell.text.startsWith("-") ? null : { ...EXTRAS, numeral: cell.text, exact: true };
  if (/^\d+([.,]\d+)?$/.test(cell.text)) return { ...EXTRAS, numeral: cell.text };
  const power = /^(\d[.,]?\d*)e([+-]\d\d?)$/i.exec(cell.text);
  if (power)
    return { ...EXTRAS, numeral: power[1]?.replace(",", ".") ?? "", exact: true, scale: Number(power[2]) };
  if (!/\p{Nd}/u.test(cell.text)) return null;

  // Folding would turn a footnote's raised digit into one more digit of the price.
  const text = cell.text.replace(/[¹²³⁰-⁹]+/g, "").replace(/^'|^="(.*)"$/, "$1");
  const { signs, rest } = findCurrencies(
    text.replace(/(\d)€(\d\d)\b/, "$1,$2 €").replace(/(\d)(cp)/i, "$1 $2"),
  );
  const charged = findBases(rest.replace(/(\d)[.,][-–—]+/, "$1"));
  const [numeral, another] = charged.rest.match(NUMERAL) ?? [];
  if (!numeral || another || signs.length > 1 || charged.bases.length > 1) return null;
  const left = charged.rest.replace(numeral, "#").replace(/\(\s*#\s*\)/, "-");
  // "$20+" is a price to start from.
  if (/#\s*[a-z]?\s*\+[\s*]*$/.test(left)) return null;
  const [whole, suffix] = /^\s*#\s*([a-z]+)?\s*$/.exec(left.replace(HARMLESS, " ")) ?? [];
  const scale = suffix ? suffixPower(suffix) : 0;
  if (!whole || scale === undefined) return null;
  return { ...EXTRAS, numeral, scale, currency: signs[0], basis: charged.bases[0] };
}

export const isAmount = (cell: Cell | undefined): boolean => !!cell && readPriceCell(cell) !== null;
