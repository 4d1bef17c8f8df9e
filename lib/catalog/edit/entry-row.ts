import { z } from "zod";
import { PRICING_MODELS } from "@/lib/brief/vocabulary";
import type * as Row from "@/lib/db/generated/client";
import { money, type Money } from "@/lib/money/money";
import type { RateCardEntry } from "../catalog";
import { rateHints } from "../records";
import { STRENGTHS } from "./choices";
import type { EntryInput } from "./entry-input";
import { amountOrNull } from "./fields";

export type EntryRow = Omit<EntryInput, "id" | "currency"> & { currency: string };

/** The entry's columns, less its id. An entry that names no currency takes `currency`. */
export function entryRow({ id, ...entry }: EntryInput, currency: string): EntryRow {
  return { ...entry, currency: entry.currency ?? currency };
}

/** An entry that is not saved, as the engine would hold it. */
export function unsavedEntry(row: EntryRow, id: string, revision = 1): RateCardEntry {
  const { label, pricingModel, currency, strength, hints } = row;
  const priced = (amount: string | null): Money | null => (amount === null ? null : money(amount, currency));
  return {
    id,
    revision,
    label,
    pricingModel,
    currency,
    strength,
    hints,
    target: priced(row.targetPrice),
    floor: priced(row.floorPrice),
    ceiling: priced(row.ceilingPrice),
    minSpend: priced(row.minSpend),
  };
}

/** A stored entry. Without its revision, `entryInput` accepts it as it is. */
export const entryRecord = z.object({
  id: z.string(),
  revision: z.int(),
  label: z.string(),
  appliesWhen: z.string(),
  pricingModel: z.enum(PRICING_MODELS),
  currency: z.string(),
  targetPrice: z.string().nullable(),
  floorPrice: z.string().nullable(),
  ceilingPrice: z.string().nullable(),
  minSpend: z.string().nullable(),
  strength: z.enum(STRENGTHS),
  hints: rateHints,
  provenance: z.string().nullable(),
  notes: z.string().nullable(),
});
export type EntryRecord = z.output<typeof entryRecord>;

export function toEntryRecord(row: Omit<Row.RateCardEntry, "storefrontId">): EntryRecord {
  return entryRecord.parse({
    ...row,
    targetPrice: amountOrNull(row.targetPrice, row.currency),
    floorPrice: amountOrNull(row.floorPrice, row.currency),
    ceilingPrice: amountOrNull(row.ceilingPrice, row.currency),
    minSpend: amountOrNull(row.minSpend, row.currency),
  });
}
