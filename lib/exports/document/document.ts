import type { Fact } from "@/lib/brief/document-values";
import type { BudgetRange } from "@/lib/money/format";
import type { Money } from "@/lib/money/money";
import type { Unit } from "./terms";
import type { Audience } from "./vocabulary";

// One pass as a document. It is plain JSON, so it can cross to a worker, and every format is drawn from it alone.

export interface Logo {
  mediaType: "image/png" | "image/jpeg";
  base64: string;
  width: number;
  height: number;
}

/** What a document needs of the storefront. */
export interface Letterhead {
  name: string;
  timeZone: string;
  logo: Logo | null;
}

export interface Product {
  productId: string;
  quoteId: string;
  name: string;
  description: string | null;
  /** `auction` makes the amount the least bid. `per` is the period that a price by time buys. */
  price: Money & { model: string; kind: "fixed" | "auction"; per: string | null };
  minimumSpend: Money | null;
  addedValue: boolean;
  guaranteed: boolean | null;
  exclusivity: "category" | "exclusive" | null;
  properties: string[];
  channels: string[];
  formats: string[];
  audiences: string[];
  metrics: string[];
}

export interface Estimate {
  quantity: number;
  unit: Unit;
  /** At auction, the least bid buys the most. */
  atMost: boolean;
}

export interface PlanLine {
  productId: string;
  percent: number;
  budget: Money | null;
  estimate: Estimate | null;
  /** The product has less supply than its budget would buy, so nothing is estimated. */
  limitedBySupply: boolean;
}

export interface Plan {
  proposalId: string;
  name: string;
  confirmed: boolean;
  lines: PlanLine[];
  total: { percent: number; budget: Money | null; estimate: Estimate | null };
  leastBudget: Money | null;
}

/** All that a buyer may know of a pass, with exact figures. Days are in the storefront's time zone. */
export interface Proposal {
  outcome: "proposal" | "product_offer" | "declined" | "no_offer";
  reason: string | null;
  advertiser: string | null;
  agency: string | null;
  date: string;
  validUntil: string | null;
  brief: {
    budget: BudgetRange | null;
    startDate: string | null;
    endDate: string | null;
    markets: string[];
  };
  pitch: Record<"heard" | "why" | "roles" | "proof" | "terms" | "caveats" | "nextStep", string[]>;
  products: Product[];
  plans: Plan[];
  exchangeRates: { from: string; to: string; rate: string }[];
}

export interface Cell {
  text: string;
  /** A quieter second line. */
  note?: string;
}

export interface Table {
  kind: "table";
  /** `width` is a percentage of the table's. */
  columns: { label: string; width: number; numeric: boolean }[];
  rows: Cell[][];
  total: Cell[] | null;
}

export interface Card {
  kind: "card";
  title: string;
  text: string | null;
  facts: Fact[];
}

export type Block =
  | { kind: "subheading" | "paragraph" | "note" | "callout"; text: string }
  | { kind: "list"; items: string[] }
  | Table
  | Card;

export interface Section {
  id: string;
  title: string;
  blocks: Block[];
}

/** What only the seller may read. */
export interface Internals {
  facts: Fact[];
  fedBy: { product: string | null; type: string; label: string }[];
  leftOut: { name: string; reason: string }[];
}

export interface ProposalDocument {
  audience: Audience;
  locale: string;
  reference: { rfpId: string; turnId: string; turnNumber: number };
  seller: Pick<Letterhead, "name" | "logo">;
  /** The warning that every page of a seller's preview carries. */
  mark: string | null;
  title: string;
  subtitle: string | null;
  facts: Fact[];
  sections: Section[];
  proposal: Proposal;
  /** The answer in AdCP's shape. Null when its body is no longer kept. */
  response: Record<string, unknown> | null;
  /** Null in a buyer's copy. */
  internals: Internals | null;
}
