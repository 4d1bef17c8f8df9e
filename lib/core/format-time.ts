import { DAY_MS, HOUR_MS } from "./days";

// Intl supplies only the numbers. Its words differ between Node and browsers, and a page must render the
// same text in both.

const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

type Reading = Readonly<Record<"day" | "hour" | "minute" | "second", string>>;

const READINGS_MAX = 500;

const clocks = new Map<string, Intl.DateTimeFormat>();
/** Intl is slow, and a page or a run of briefs asks for the same seconds again and again. */
const readings = new Map<string, Reading>();

function wallClock(instant: string | Date, timeZone: string): Reading {
  const date = new Date(instant);
  const key = `${Math.floor(date.getTime() / 1000)} ${timeZone}`;
  const reading = readings.get(key) ?? readClock(date, timeZone);
  if (readings.size >= READINGS_MAX) readings.clear();
  readings.set(key, reading);
  return reading;
}

function readClock(date: Date, timeZone: string): Reading {
  let clock = clocks.get(timeZone);
  if (!clock) {
    clock = new Intl.DateTimeFormat("en-US", {
      timeZone,
      hourCycle: "h23",
      year: "numeric",
      month: "2-digit",
      day: "2-digit",
      hour: "2-digit",
      minute: "2-digit",
      second: "2-digit",
    });
    clocks.set(timeZone, clock);
  }
  const [month, day, year, hour = "", minute = "", second = ""] = clock.format(date).match(/\d+/g) ?? [];
  return { day: `${year}-${month}-${day}`, hour, minute, second };
}

/** The calendar date of an instant, as `2027-03-09`. */
export function dayOf(instant: string | Date, timeZone: string): string {
  return wallClock(instant, timeZone).day;
}

/** A calendar date (`2027-03-09`) as `9 Mar 2027`, leaving out the year when it is that of `today`. */
export function formatDay(date: string, today?: string): string {
  const [year, month, day] = date.slice(0, 10).split("-");
  const dayAndMonth = `${Number(day)} ${MONTHS[Number(month) - 1]}`;
  return year === today?.slice(0, 4) ? dayAndMonth : `${dayAndMonth} ${year}`;
}

/** Two calendar dates as `1 Mar – 9 Apr 2027`. */
export function formatDayRange(start: string, end: string): string {
  return start === end ? formatDay(end) : `${formatDay(start, end)} – ${formatDay(end)}`;
}

/** `9 Mar 2027`. Given the calendar date `today`, it says `Today` and leaves out the current year. */
export function formatDate(instant: string, timeZone: string, today?: string): string {
  const { day } = wallClock(instant, timeZone);
  return day === today ? "Today" : formatDay(day, today);
}

/** `14:05`, or `14:05:09`. */
export function formatTime(instant: string, timeZone: string, { seconds = false } = {}): string {
  const { hour, minute, second } = wallClock(instant, timeZone);
  return seconds ? `${hour}:${minute}:${second}` : `${hour}:${minute}`;
}

/** `9 Mar 2027, 14:05`. */
export function formatDateTime(instant: string, timeZone: string): string {
  return `${formatDate(instant, timeZone)}, ${formatTime(instant, timeZone)}`;
}

/** `America/New_York` as `America/New York`. */
export function formatZone(timeZone: string): string {
  return timeZone.replaceAll("_", " ");
}

/** `12 ms`, `1.4 s`, `5 min`, `2.5 h` or `3 days`. */
export function formatDuration(ms: number): string {
  if (ms < 1) return "<1 ms";
  if (Math.round(ms) < 1_000) return `${Math.round(ms)} ms`;
  const tenths = (unitMs: number): number => Math.round((ms / unitMs) * 10) / 10;
  if (tenths(1_000) < 60) return `${tenths(1_000)} s`;
  if (tenths(60_000) < 60) return `${tenths(60_000)} min`;
  if (tenths(HOUR_MS) < 48) return `${tenths(HOUR_MS)} h`;
  return `${tenths(DAY_MS)} days`;
}
