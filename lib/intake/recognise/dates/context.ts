/**
 * What the readers of figures know besides the statements. Each of `readBudget` (money/read-budget.ts),
 * `readFlight` (dates/read-flight.ts) and `readRespondBy` (dates/read-respond-by.ts) takes
 * `(structure, context)` and gives a `Finding`.
 */
export interface FigureContext {
  /** Where the campaign runs, as ISO country codes. */
  markets: readonly string[];
  /** The countries of the sender's own address. */
  addresses: readonly string[];
  /** Whether the text was read from a picture. */
  ocr: boolean;
  /** Stands in for the date of a document that has none. */
  today: string;
}
