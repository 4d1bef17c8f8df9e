import { z } from "zod";
import { moneyOutput } from "@/lib/money/schema";

/** A line as it stands on one side of a change. */
const lineTerms = z.object({
  /** The unit price. */
  price: moneyOutput,
  sharePercent: z.number().nullable(),
  budget: moneyOutput.nullable(),
});

const summaryLine = z.object({
  productId: z.string(),
  name: z.string(),
  /** As in `cpm`. */
  pricingModel: z.string(),
  /** Null for a line that the change adds. */
  before: lineTerms.nullable(),
  /** Null for a line that the change drops. */
  after: lineTerms.nullable(),
  /** The rate card's price, before any buyer's terms or adjustment. */
  listPrice: moneyOutput.nullable(),
  /** How far the new price is under the list price, all discounts together. Negative when it is over. */
  discountPercent: z.number().nullable(),
  /** The hard floor, in the price's currency. Null when the line has none. */
  floor: moneyOutput.nullable(),
  /** Given free. */
  addedValue: z.boolean(),
});

/** What a person sees before deciding, for any kind of approval. It holds floors, so no buyer may get it. */
export const approvalSummary = z.object({
  title: z.string(),
  advertiser: z.string().nullable(),
  lines: z.array(summaryLine),
  /** Every other change, a sentence each. */
  changes: z.array(z.string()),
  /** The whole plan or buy, with one entry for each currency. Empty where there is no money to show. */
  money: z.object({ before: z.array(moneyOutput), after: z.array(moneyOutput) }),
});

export type ApprovalSummary = z.output<typeof approvalSummary>;
export type SummaryLine = z.output<typeof summaryLine>;
export type LineTerms = z.output<typeof lineTerms>;
