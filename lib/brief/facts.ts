import { z } from "zod";
import { rounded } from "@/lib/money/money";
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
  respondBy: z.string().optional().describe("The deadline that a person confirmed from a document"),
});
export type BriefFacts = z.infer<typeof briefFacts>;

const SECONDS_IN = { seconds: 1, minutes: 60, hours: 3_600, days: 86_400 };
const TIME_BUDGET_MAX_SECONDS = 3_650 * SECONDS_IN.days;

/** To the currency's minor unit: an agent may send a third of 100,000. The artifact keeps its every digit. */
export function statedBudget(brief: Brief): BudgetRange | null {
  const range = brief.filters?.budget_range;
  if (!range) return null;
  const bound = (amount: number | undefined): string | null =>
    amount === undefined ? null : rounded(amount, range.currency).amount;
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

type Flight = Pick<BriefFacts, "startDate" | "endDate">;

/** A restated end of a flight keeps the other end, unless the flight would then end before it starts. */
export function mergeFlight(stated: Flight, before: Flight): Flight {
  const [startDate, endDate] = [stated.startDate ?? before.startDate, stated.endDate ?? before.endDate];
  const inverted = startDate !== null && endDate !== null && startDate > endDate;
  return inverted ? { startDate: stated.startDate, endDate: stated.endDate } : { startDate, endDate };
}

/** A later pass keeps what the buyer stated before, unless they state it anew. */
export function carryOver(facts: BriefFacts, before: BriefFacts | undefined): BriefFacts {
  if (!before) return facts;
  return {
    budget: facts.budget ?? before.budget,
    ...mergeFlight(facts, before),
    markets: facts.markets.length > 0 ? facts.markets : before.markets,
    channels: facts.channels.length > 0 ? facts.channels : before.channels,
    timeBudgetSeconds: facts.timeBudgetSeconds,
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
