import { formatMoney } from "@/lib/money/format";
import type { Money } from "@/lib/money/money";

// Pages import this file, so it stays light.

/** Three days, well inside the two weeks for which a quote stands. */
export const DEADLINE_MINUTES_MAX = 4_320;

export function describeRule(buyerName: string | null, minBudget: Money | null): string {
  const from = buyerName === null ? "" : ` from ${buyerName}`;
  return `Briefs${from}${minBudget ? ` with a budget of ${formatMoney(minBudget)} or more` : ""}`;
}

/** `45 minutes`, `4 hours` or `1 day`, in the largest unit that is exact. */
export function describeDeadline(minutes: number): string {
  const [size, unit] =
    minutes % 1_440 === 0 ? [1_440, "day"] : minutes % 60 === 0 ? [60, "hour"] : [1, "minute"];
  return new Intl.NumberFormat("en-US", { style: "unit", unit, unitDisplay: "long" }).format(minutes / size);
}
