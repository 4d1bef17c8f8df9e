import { DAY_MS } from "@/lib/core/days";

export const PERIODS = ["ytd", "90d", "last-year"] as const;
export type Period = (typeof PERIODS)[number];

export const PERIOD_LABELS: Record<Period, string> = {
  ytd: "Year to date",
  "90d": "Last 90 days",
  "last-year": "Last year",
};

/** Calendar dates in the storefront's time zone, both included. */
export interface DayRange {
  startDate: string;
  endDate: string;
}

export function daysAfter(day: string, count: number): string {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

/** The `count` days that end with `today`. */
export function lastDays(count: number, today: string): DayRange {
  return { startDate: daysAfter(today, 1 - count), endDate: today };
}

export function rangeOf(period: Period, today: string): DayRange {
  const year = Number(today.slice(0, 4));
  if (period === "90d") return lastDays(90, today);
  if (period === "last-year") return { startDate: `${year - 1}-01-01`, endDate: `${year - 1}-12-31` };
  return { startDate: `${year}-01-01`, endDate: today };
}

/** `Briefs YTD`, `Briefs, last 90 days` or `Briefs in 2026`. */
export function nameInPeriod(name: string, period: Period, range: DayRange): string {
  if (period === "90d") return `${name}, last 90 days`;
  return period === "ytd" ? `${name} YTD` : `${name} in ${range.startDate.slice(0, 4)}`;
}

/** The day of the month while it is January, when the year to date says little. */
export function dayOfJanuary(today: string): number | null {
  return today.slice(5, 7) === "01" ? Number(today.slice(8)) : null;
}
