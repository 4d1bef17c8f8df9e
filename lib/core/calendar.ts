import { Temporal } from "temporal-polyfill";

// Dates are YYYY-MM-DD strings.

export function addDays(date: string, days: number): string {
  return Temporal.PlainDate.from(date).add({ days }).toString();
}

export function daysBetween(start: string, end: string): number {
  return Temporal.PlainDate.from(start).until(end).days;
}

export function startOfDay(date: string, timeZone: string): Date {
  return new Date(Temporal.PlainDate.from(date).toZonedDateTime(timeZone).epochMilliseconds);
}

/** The first instant after the day. */
export function endOfDay(date: string, timeZone: string): Date {
  return startOfDay(addDays(date, 1), timeZone);
}

export function isTimeZone(name: string): boolean {
  try {
    startOfDay("2000-01-01", name);
    return true;
  } catch {
    return false;
  }
}
