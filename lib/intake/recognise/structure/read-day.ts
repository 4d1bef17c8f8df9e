import { addDays } from "@/lib/core/calendar";
import type { DateOrder } from "@/lib/sheets/dates";
import { writtenIn, type Written } from "../dates/date-forms";
import { resolve, type Calendar } from "../dates/resolve-dates";
import { plain } from "../figures/cues";
import type { Language } from "../recognition";

export interface DayReader {
  /** The days that a date could be. One with no year is the nearest to `near`, and a weekday the next. */
  daysOf(date: Written, near?: string | null): string[];
  /** The first date of a short text, if it has one reading. */
  read(text: string, near?: string | null): string | null;
}

const TEXT_LENGTH_MAX = 160;
const SAMPLE_LENGTH = 20_000;
/** With the recent past that any year-less date may lie in, this makes half a year. */
const BACK_DAYS = 135;
const NUMERIC = /(?<![\d./])(\d\d?)([./-])(\d\d?)(\2(?:20)?\d\d)?(?![\d/]|-\d+-)/g;
const MONTH = "(?:jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec)[a-z]*";
const SPELLED = new RegExp(
  String.raw`\b(?:(\d\d?(?:st|nd|rd|th)? ${MONTH})|${MONTH}\.? \d\d?(?![\d:]))`,
  "g",
);

/** By what the numbers prove, then by the language and the currency, then by how the other dates are spelled. */
function ordersOf(text: string, language: Language): DateOrder[] {
  const numbers = [...text.matchAll(NUMERIC)].flatMap(([found, first, mark, second, year]) => {
    const [a, b] = [Number(first), Number(second)];
    const isDate = (year ?? (mark === "/" && found !== "24/7")) && a > 0 && b > 0 && a < 32 && b < 32;
    return isDate && a > 12 !== b > 12 ? { isDayFirst: a > 12, year } : [];
  });
  const proof = numbers.find(({ year }) => year)?.isDayFirst;
  const hints =
    proof !== undefined
      ? [proof]
      : language !== "en" || /[£€₹]/.test(text)
        ? [true]
        : numbers.length > 0
          ? numbers.map(({ isDayFirst }) => isDayFirst)
          : [...text.matchAll(SPELLED)].map(([, dayFirst]) => dayFirst !== undefined);
  return new Set(hints).size === 1 ? [hints[0] ? "day_first" : "month_first"] : ["day_first", "month_first"];
}

/** A date whose day and month could be either way round is no date. */
export function dayReader(document: string, language: Language): DayReader {
  const orders = ordersOf(plain(document.slice(0, SAMPLE_LENGTH)), language);
  const daysOf: DayReader["daysOf"] = (date, near) => {
    const isDay = date.unit === "day";
    if (!(isDay && date.year) && !(near && (isDay || date.weekday))) return [];
    const anchor = near && !date.year ? addDays(near, isDay ? -BACK_DAYS : 0) : "2000-01-01";
    const calendar: Calendar = {
      anchor,
      known: "nothing",
      orders: date.separator === "." && date.year ? ["day_first"] : orders,
    };
    const days = resolve({ ...date, from: date }, calendar).readings.map(({ first }) => first);
    return isDay ? days : days.slice(0, 1);
  };
  return {
    daysOf,
    read(text, near) {
      const dates = writtenIn(plain(text.slice(0, TEXT_LENGTH_MAX)).replaceAll("_", " "));
      const date = dates.find(({ unit }) => unit === "day") ?? dates[0];
      const [day, another] = date ? daysOf(date, near) : [];
      return day && !another ? day : null;
    },
  };
}
