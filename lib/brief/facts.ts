import { z } from "zod";
import { money } from "@/lib/money/money";
import type { BudgetRange } from "@/lib/money/format";
import type { Brief } from "./brief";

export const budgetOutput = z.object({
  min: z.string().nullable(),
  max: z.string().nullable(),
  currency: z.string(),
});

/** The few facts of a brief that outlive its text. They hold only what the buyer stated in a field. */
export const briefFacts = z.object({
  budget: budgetOutput.nullable(),
  startDate: z.string().nullable(),
  endDate: z.string().nullable(),
  markets: z.array(z.string()),
  channels: z.array(z.string()),
  timeBudgetSeconds: z.number().nullable(),
});
export type BriefFacts = z.infer<typeof briefFacts>;

const SECONDS_IN = { seconds: 1, minutes: 60, hours: 3_600, days: 86_400 };
const TIME_BUDGET_MAX_SECONDS = 3_650 * SECONDS_IN.days;

export function statedBudget(brief: Brief): BudgetRange | null {
  const range = brief.filters?.budget_range;
  if (!range) return null;
  const bound = (amount: number | undefined): string | null =>
    amount === undefined ? null : money(amount, range.currency).amount;
  return { min: bound(range.min), max: bound(range.max), currency: range.currency };
}

export function factsOf(brief: Brief): BriefFacts {
  const time = brief.time_budget;
  return {
    budget: statedBudget(brief),
    startDate: brief.filters?.start_date ?? null,
    endDate: brief.filters?.end_date ?? null,
    markets: [...new Set(brief.filters?.countries)],
    channels: [...new Set(brief.filters?.channels)],
    timeBudgetSeconds:
      time && time.unit !== "campaign"
        ? Math.min(time.interval * SECONDS_IN[time.unit], TIME_BUDGET_MAX_SECONDS)
        : null,
  };
}

/** What the buyer asked, in their own words: the brief, or a refine's asks. */
export function askOf(brief: Brief): string | null {
  return brief.brief ?? (brief.refine?.flatMap((entry) => entry.ask ?? []).join("\n") || null);
}

/** The sector, only where the buyer stated it. */
export function statedSector(brief: Brief): string | null {
  return brief.brand?.industries?.[0] ?? brief.account?.brand?.industries?.[0] ?? null;
}
