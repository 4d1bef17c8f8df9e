import type { Channel, PricingModel } from "@/lib/brief/vocabulary";
import type { Span } from "@/lib/intake/documents/document";

interface Meanings {
  /** A product by its name. */
  product: { ids: string[] };
  /** A site or a show that several products run on. */
  title: { ids: string[] };
  /** What a product is said to be about, as an index key. Null for a name that we do not know. */
  subject: { key: string | null };
  /** Any one of these. */
  channel: { channels: Channel[] };
  /** No countries means worldwide. */
  market: { countries: string[]; local: boolean };
  /** Patterns over format ids: those that are this format, and those of its sort. */
  format: { ids: string; family: string };
  /** No ids for people whom the catalog does not name. */
  audience: { ids: string[]; measured: boolean };
  /** Null unless it counts impressions over a known period. */
  reach: { monthly: number | null; impressions: boolean };
  price: {
    low: string;
    high: string;
    currencies: readonly string[];
    model: PricingModel | null;
    timeUnit: string | null;
    bound: "exact" | "from" | "up_to" | "minimum_spend";
    quarter: number | null;
    garbled: boolean;
  };
}

export type Kind = keyof Meanings;

/** Something that a kit names. Its span is within its sentence or cell. */
export type Mention<Of extends Kind = Kind> = {
  [Each in Of]: Span & { kind: Each; label: string } & Meanings[Each];
}[Of];

/** What a stretch of words says, and what it says it of, its headings included. */
export interface Clause {
  said: Mention[];
  context: Mention[];
}

/** A sentence or a table's row. */
export interface Passage {
  /** Where it starts in the document's text. */
  at: number;
  quote: string;
  /** Whether it can stand alone in a pitch. */
  sentence: boolean;
  clauses: Clause[];
}

/** The catalog's own names, which the worker looks for. */
export interface Names {
  house: string;
  products: { id: string; name: string; domain: string }[];
  audiences: { id: string; phrases: string[] }[];
}

export function only<Of extends Kind>(mentions: readonly Mention[], ...kinds: Of[]): Mention<Of>[] {
  return mentions.filter(({ kind }) => (kinds as Kind[]).includes(kind)) as unknown as Mention<Of>[];
}
