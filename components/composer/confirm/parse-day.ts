import { formatDay } from "@/lib/core/format-time";
import { readSpan, type Span } from "@/lib/sheets/dates";

export type ParsedDay = { day: string; problem?: never } | { day?: never; problem: string };

/**
 * Reads a date as a person types it. A month or a quarter gives its first or its last day, and a date
 * with no year is the next one from the day `from`. It never guesses which number is the month.
 */
export function parseDay(typed: string, end: keyof Span, from: string): ParsedDay {
  const year = Number(from.slice(0, 4));
  const [dayFirst, monthFirst] = (["day_first", "month_first"] as const).map((order) => {
    const inYear = (each: number): Span | null => readSpan({ text: `${typed} ${each}` }, order);
    const span =
      readSpan({ text: typed.trim() }, order) ??
      [year, year + 1].map(inYear).find((each) => each && each.last >= from);
    return span?.[end];
  });
  // A bare number would be read as a month, or as a spreadsheet's count of days.
  if (!dayFirst || !monthFirst || /^\s*(\d{1,3}|\d{5})\s*$/.test(typed))
    return { problem: `Type a date, such as 15 Mar ${year}.` };
  if (dayFirst === monthFirst) return { day: dayFirst };
  const readings = `${formatDay(dayFirst)} or ${formatDay(monthFirst)}`;
  return { problem: `${typed.trim()} could mean ${readings}. Type the month’s name.` };
}
