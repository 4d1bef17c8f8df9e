import type { Span } from "@/lib/intake/documents/document";
import type { Question } from "./recognition";

/**
 * What a reader makes of one field: a value with the span to quote, a question, both (an amount whose
 * currency is in doubt) or neither.
 */
export interface Finding<Value> {
  value?: Value;
  span?: Span;
  /** Further places that the value came from. */
  also?: Span[];
  question?: Question;
}
