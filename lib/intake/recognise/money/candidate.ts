import type { Span } from "@/lib/intake/documents/document";
import type { Passage } from "../figures/passages";
import type { Kind } from "./kinds";

/** Below this an amount is a price, unless something calls it a budget. */
export const SMALLEST_UNNAMED = 2000;

/** An amount that nothing rules out as the budget, with what its words say of it. */
export interface Candidate {
  passage: Passage;
  span: Span;
  /** Its labels, its clause and what follows up to the next amount. */
  wording: string;
  min: string | null;
  max: string | null;
  /** The larger of the two. */
  size: string;
  currencies: readonly string[];
  strength: number;
  corrects: boolean;
  kind: Kind;
  total: boolean;
  net: boolean;
  /** `taxed` takes in tax or fees, while `gross` is only called so. */
  basis: "taxed" | "gross" | null;
  garbled: boolean;
  unread?: boolean;
  /** It reads as a budget, whether or not it is called one. */
  fits: boolean;
  /** Its clause says what else it is. */
  explained: boolean;
  /** Its clause has a topic of its own, and nothing there speaks of the buy. */
  apart: boolean;
  /** It is a change to something that may not be the budget. */
  stray: boolean;
  /** It is called a budget in so many words. */
  named: boolean;
  /** It is the seller's part of a larger budget. */
  yours: boolean;
  /** It is for a year or for all marketing, so another amount may be this campaign's. */
  wider: boolean;
  /** It is only asked about, as in "Is it still £70k?". */
  asked: boolean;
  /** It gives the size of a thing that is not advertising, as in "the £60k shoot". */
  sizes: boolean;
  /** It stands in brackets, after the thing that it belongs to. */
  bracketed: boolean;
  /** It is said to be for a medium. */
  medium: boolean;
  /** No end of a clause parts it from the amount before. */
  sharesClause: boolean;
  /** The fees or other costs that are said to come out of it. */
  overheads: string[];
}
