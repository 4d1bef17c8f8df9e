import { Temporal } from "temporal-polyfill";
import type { DateOrder } from "@/lib/sheets/dates";
import { anyOf } from "../figures/cues";
import { distinct } from "../figures/passages";
import { easterIn } from "./named-days";
import { PARTS } from "./parts";
import { monthEnd, relativeDays } from "./relative-dates";
import type { Written } from "./date-forms";
import type { Mention } from "./scan-dates";
import { DATES } from "./vocabulary";

/** Both days are included. A single day is a period of one. */
export interface Period {
  first: string;
  last: string;
}

export interface Calendar {
  /** The day that relative and year-less dates follow. */
  anchor: string;
  /** How it is known: the document's own date, only a year from its other dates, or not at all. */
  known: "day" | "year" | "nothing";
  orders: readonly DateOrder[];
  /** What "tomorrow" is counted from, where only a year is known. */
  today?: string;
}

export interface Resolved {
  /** Each period that the words could mean. */
  readings: Period[];
  /** Why even a sole reading must be asked about. */
  doubt?: string;
}

/** A date with no year that fell this recently is past, and not a year ahead. */
const RECENT_DAYS = 45;

const WRAP_DAYS_MAX = 270;

const UNDATED = "It counts from the day of writing, which the document does not give.";

const dayOf = (date: string): Temporal.PlainDate => Temporal.PlainDate.from(date);
const period = (first: Temporal.PlainDate, last = first): Period => ({
  first: first.toString(),
  last: last.toString(),
});

/** The week or the weekend that the words before a day make of it. */
function aroundDay(day: Temporal.PlainDate, lead: string): Period {
  if (DATES.weekOf.closes(lead)) return period(day, day.add({ days: 6 }));
  if (DATES.weekEnding.closes(lead)) return period(day.subtract({ days: 6 }), day);
  return period(day, day.add({ days: Number(day.dayOfWeek === 6 && DATES.weekendOf.closes(lead)) }));
}

const EDGE_WEEKS = /\b(?:(first)|last|final) (?:(two|2)|three|3) weeks (?:of|in) $/;

/** The part of a month or a quarter that the words before it pick out. */
function within(first: Temporal.PlainDate, last: Temporal.PlainDate, lead: string): Period {
  if (DATES.endOf.closes(lead)) return period(monthEnd(last, DATES.workingDays.in(lead)));
  if (DATES.startOf.closes(lead)) return period(first);
  const [edge, opens, two] = EDGE_WEEKS.exec(lead) ?? [];
  const days = two ? 13 : 20;
  if (edge) return opens ? period(first, first.add({ days })) : period(last.subtract({ days }), last);
  if (first.month !== last.month) return period(first, last);
  if (DATES.firstHalf.closes(lead)) return period(first, first.with({ day: 15 }));
  return period(DATES.secondHalf.closes(lead) ? first.with({ day: 16 }) : first, last);
}

function inYear(written: Written, year: number, order: DateOrder): Period | undefined {
  const { unit, separator, lead, count = 1, week = 0, daysOn = 0 } = written;
  if (written.easter) return period(easterIn(year).add({ days: daysOn }));
  if (unit === "week") {
    const fourth = new Temporal.PlainDate(year, 1, 4);
    const monday = fourth.add({ days: (week - 1) * 7 + 1 - fourth.dayOfWeek });
    return week >= 1 && week <= 53 ? period(monday, monday.add({ days: 6 })) : undefined;
  }
  const swapped = separator !== undefined && order === "month_first";
  const [month = 0, day = 1] = swapped ? [written.day, written.month] : [written.month, written.day];
  if (month < 1 || month > 12 || day < 1) return undefined;
  const first = Temporal.PlainDate.from({ year, month, day });
  if (first.day !== day) return undefined;
  if (written.nth) {
    const { nth, weekday = 1 } = written;
    const opening = nth > 0 ? first.add({ weeks: nth - 1 }) : first.add({ months: 1 }).subtract({ weeks: 1 });
    return period(opening.add({ days: ((weekday + 7 - opening.dayOfWeek) % 7) + daysOn }));
  }
  if (unit === "day") return aroundDay(first, lead);
  const last = first.add({ months: count }).subtract({ days: 1 });
  return within(first, last, lead);
}

function statedYear({ year, lead, tail }: Written, { anchor }: Calendar): number | undefined {
  const own = Number(anchor.slice(0, 4));
  if (year !== undefined) return year;
  if (DATES.thisYear.opens(tail)) return own;
  // German and Dutch also put it first, as in "volgend jaar maart".
  const leads = /ja(?:hr|ar) (?:i[mn] )?$/.test(lead) && DATES.nextYear.closes(lead.replace(/i[mn] $/, ""));
  return leads || DATES.nextYear.opens(tail) ? own + 1 : undefined;
}

function inOrder({ from, to = from }: Mention, calendar: Calendar, order: DateOrder): Period | undefined {
  const [opening, closing] = [statedYear(from, calendar), statedYear(to, calendar)];
  const between = (firstYear: number, lastYear: number): Period | undefined => {
    const [start, end] = [inYear(from, firstYear, order), inYear(to, lastYear, order)];
    return start && end && start.first <= end.last ? { first: start.first, last: end.last } : undefined;
  };
  // A range may run into the next year, but "30–1 June" does not run for eleven months.
  const wraps = from.month !== to.month || from.unit === "week" || from.separator !== undefined;
  const ending = (year: number): Period | undefined =>
    between(year, year) ?? (wraps ? between(year - 1, year) : undefined);
  if (opening !== undefined && closing !== undefined) return between(opening, closing);
  if (closing !== undefined) return ending(closing);
  if (opening !== undefined) return between(opening, opening) ?? between(opening, opening + 1);
  const anchor = dayOf(calendar.anchor);
  const recently = anchor.subtract({ days: RECENT_DAYS }).toString();
  for (const year of [anchor.year, anchor.year + 1, anchor.year + 2]) {
    const found = ending(year);
    if (found && found.last >= recently && (calendar.known !== "year" || found.first >= calendar.anchor))
      return found;
  }
  return undefined;
}

function fitsWeekdays({ from, to }: Mention, { first, last }: Period): boolean {
  const fits = (written: Written | undefined, date: string): boolean =>
    written?.weekday === undefined ||
    written.nth !== undefined ||
    (written === to && [DATES.weekOf, DATES.weekendOf].some((cue) => cue.closes(written.lead))) ||
    (written === from && DATES.weekEnding.closes(written.lead)) ||
    dayOf(date).dayOfWeek === written.weekday;
  return fits(from, first) && fits(to, last);
}

function doubtAbout(
  { from, to = from }: Mention,
  readings: Period[],
  calendar: Calendar,
): string | undefined {
  const ends = [from, to];
  const months = ends.filter(({ unit }) => unit === "months");
  if (months.some(({ lead }) => DATES.roughly.closes(lead))) return "It names no exact day.";
  if (months.some(({ count = 1, lead, tail }) => count > 1 && DATES.fiscal.in(`${lead} ${tail}`)))
    return "A fiscal period need not follow the calendar.";
  if (from === to && from.named === "feast" && from.lead === "") return "It may name a season and not a day.";
  // "30 April to 1 March 2027" is more often the wrong way round than ten months long.
  const isWrapped = readings.some(
    (reading) => reading.first < `${to.year}` && lengthOf(reading) > WRAP_DAYS_MAX,
  );
  if (from.year === undefined && to.year !== undefined && isWrapped) return "It may end before it starts.";
  if (ends.some(({ year }) => year !== undefined)) return undefined;
  if (calendar.known === "nothing" && from.weekday === undefined)
    return "It gives no year, and the document has no date.";
  const stated = statedYear(to, calendar) !== undefined;
  const begun = readings.some(({ first }) => first < calendar.anchor);
  return begun && !stated && (from.unit !== "day" || from !== to)
    ? "It gives no year, and has already begun in this one."
    : undefined;
}

const THAT_MONTH = new RegExp(anyOf(PARTS.thatMonth));

/** The day of writing, or the date before where the words point to it or nothing else gives a month. */
function countedFrom({ phrase = "", follows, day = 0 }: Written, calendar: Calendar): string | undefined {
  const points = THAT_MONTH.test(phrase);
  const continues = calendar.known !== "day" && follows?.unit === "day" && (follows.day ?? 31) < day;
  if (!points && !continues) return (day === 0 && calendar.today) || calendar.anchor;
  const [reading, another] = follows ? resolve({ ...follows, from: follows }, calendar).readings : [];
  return another ? undefined : reading?.first;
}

function resolveRelative({ from, to }: Mention, calendar: Calendar): Resolved {
  const doubt = calendar.known === "day" || from.year !== undefined ? undefined : UNDATED;
  const daysOf = (written: Written): Period[] => {
    if (written.unit !== "relative") return resolve({ ...written, from: written }, calendar).readings;
    const origin = countedFrom(written, calendar);
    return origin ? relativeDays(written, dayOf(origin)).map((day) => period(day)) : [];
  };
  if (!to) return { readings: daysOf(from), doubt };
  // In "1 June to the 30th", the second day is of the first one's month.
  const readings = daysOf(from).flatMap(({ first }) =>
    (to.unit === "relative" ? relativeDays(to, dayOf(first)).map((day) => period(day)) : daysOf(to)).map(
      ({ last }) => ({ first, last }),
    ),
  );
  return { readings: readings.filter(({ first, last }) => first <= last), doubt };
}

const lengthOf = ({ first, last }: Period): number => dayOf(first).until(last).days;

/** What a mention could mean. Readings that are impossible, or over before the document was written, drop out. */
export function resolve(mention: Mention, calendar: Calendar): Resolved {
  const { from, to = from } = mention;
  if (from.unit === "vague" || to.unit === "vague") return { readings: [], doubt: "It names no exact day." };
  if (from.ahead !== undefined || to.ahead !== undefined) {
    const today = dayOf(calendar.anchor);
    const named = (written: Written): Written => {
      const { ahead, count = 1 } = written;
      if (ahead === undefined) return written;
      const { year, month } = today.add({ months: ahead * count - ((today.month - 1) % count) });
      return { ...written, year, month, ahead: undefined };
    };
    const resolved = resolve({ ...mention, from: named(from), to: mention.to && named(to) }, calendar);
    return calendar.known === "day" ? resolved : { ...resolved, doubt: UNDATED };
  }
  if (from.unit === "relative" || to.unit === "relative") return resolveRelative(mention, calendar);

  const inOrders = (orders: readonly DateOrder[]): Period[] =>
    distinct(
      orders.flatMap((order) => inOrder(mention, calendar, order) ?? []),
      ({ first, last }) => first + last,
    );
  const dotted = from.separator === "." && (calendar.orders.length > 1 || calendar.orders[0] === "day_first");
  const usual = inOrders(dotted ? ["day_first"] : calendar.orders);
  let readings = usual.length > 0 ? usual : inOrders(["day_first", "month_first"]);
  const narrow = (test: (reading: Period) => boolean): boolean => {
    const kept = readings.filter(test);
    if (kept.length > 0) readings = kept;
    return kept.length > 0;
  };
  const fits = narrow((reading) => fitsWeekdays(mention, reading));
  if (calendar.known === "day") narrow(({ first }) => first >= calendar.anchor);
  if (readings.length === 0) return { readings, doubt: "No such date exists." };
  if (!fits) return { readings, doubt: "The weekday does not match the date." };
  if (readings.some((reading) => lengthOf(reading) > 5 * 366))
    return { readings, doubt: "The year looks mistyped." };
  return { readings, doubt: doubtAbout(mention, readings, calendar) };
}
