import { exact, isCurrency, money, type Money } from "@/lib/money/money";
import { humanize } from "./labels";

// An artifact holds whatever was sent. Each reader here takes any value, and gives back nothing when the
// value is not of the kind that it reads.

export type Fields = Readonly<Record<string, unknown>>;

/** One labelled line of a document. */
export interface Fact {
  label: string;
  value: string;
}

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function fieldsOf(value: unknown): Fields {
  return isFields(value) ? value : {};
}

export function textOf(value: unknown): string | null {
  return typeof value === "string" && value.trim() !== "" ? value : null;
}

export function numberOf(value: unknown): number | null {
  return typeof value === "number" && Number.isFinite(value) && value >= 0 ? value : null;
}

export function entriesOf(value: unknown): Fields[] {
  return Array.isArray(value) ? value.filter(isFields) : [];
}

/** The distinct texts of a list, in order. */
export function textsOf(value: unknown): string[] {
  return Array.isArray(value) ? [...new Set(value.flatMap((item) => textOf(item) ?? []))] : [];
}

export function domainOf(brand: unknown): string | null {
  return textOf(fieldsOf(brand).domain);
}

export function moneyOf(amount: unknown, currency: unknown): Money | null {
  const value = numberOf(amount);
  const code = textOf(currency);
  if (value === null || code === null) return null;
  return isCurrency(code) ? money(value, code) : { amount: exact(value).toFixed(), currency: code };
}

/** The wording of a code, if the table has one. */
export function wordsFor(table: Readonly<Record<string, string>>, code: unknown): string | null {
  return typeof code === "string" && Object.hasOwn(table, code) ? (table[code] ?? null) : null;
}

/** The codes that do not read as words once their underscores are gone. */
const TERMS = {
  ctr: "click-through rate",
  cpm: "CPM",
  roas: "return on ad spend",
  grps: "GRPs",
  ivt: "invalid traffic",
  dooh_metrics: "digital out-of-home metrics",
  quartile_data: "quartiles",
  instream: "in-stream",
  fm_am_broadcast: "FM/AM broadcast",
  catch_up_radio: "catch-up radio",
  text_to_speech: "text-to-speech",
  non_guaranteed: "non-guaranteed",
  mrc: "MRC",
  groupm: "GroupM",
  nielsen_dma: "Nielsen DMA",
  uk_itl1: "UK ITL1",
  uk_itl2: "UK ITL2",
  eurostat_nuts2: "NUTS 2",
};

/** A protocol code as it reads inside a sentence. */
export function term(code: string): string {
  return wordsFor(TERMS, code) ?? code.replaceAll("_", " ");
}

/** The same, at the start of a line. */
export function leadingTerm(code: string): string {
  return humanize(term(code));
}

/** The parts that are there. */
export function present(parts: readonly (string | null | undefined | false)[]): string[] {
  return parts.filter((part): part is string => Boolean(part));
}

/** The facts that say something, in the order given. */
export function factsFrom(values: Record<string, string | null | undefined | false>): Fact[] {
  return Object.entries(values).flatMap(([label, value]) => (value ? [{ label, value }] : []));
}
