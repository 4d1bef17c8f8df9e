import type { Span } from "@/lib/intake/documents/document";
import { anyOf } from "../figures/cues";
import { SAYS } from "../figures/vocabulary";
import {
  AND,
  ANY_DAY,
  DAY,
  MONTH,
  NOT_A_QUANTITY,
  partsOf,
  START,
  TO,
  WEEKDAY,
  writtenIn,
  YEAR,
  type Written,
} from "./date-forms";
import { DAY_IN_ENGLISH, DAY_IN_WORDS, readDayWords } from "./day-words";
import { PARTS, SHORT_WEEKDAYS } from "./parts";
import { DATES } from "./vocabulary";

/** One date, or a range of two. */
export interface Mention extends Span {
  from: Written;
  to?: Written;
}

export const isStretch = ({ from, to }: Mention): boolean =>
  to !== undefined || !["day", "relative"].includes(from.unit);

/** What may stand before the second day of a range. */
const THE = `(?:the |le |la |el |zum |dem )?(?:dia |${anyOf(SHORT_WEEKDAYS)}\\.?,? )?`;
const JOINS = new RegExp(
  `^\\.?,? ?(?:(?:at )?\\d\\d?(?::\\d\\d|(?::\\d\\d)? ?[ap]m) )?(?:\\([a-z\\d .]{2,12}\\) )?(?:right |all the way |straight )?${TO} ?${THE}(?:last day of |end of (?:(?:the )?(?:week (?:commencing|beginning|starting|of)|w/?c) )?|ende |(?:la )?fin (?:de |d')?|(?:het )?einde? (?:van )?|fin(?:al|ales)? de |w/c |wc |week (?:commencing|of|ending) |w/e |mid[ -]|early |late |mitte |mi-)?$`,
);
const ONWARDS =
  /^,? ?(?:and )?(?:(?:run(?:s|ning)? |keep it going )?(?:for|through|thru)|fur|pour|durante|voor) (?:the rest of )?$/;
const REST = new RegExp(`^(?:${anyOf(PARTS.restOfMonth)}|(?:the )?(?:rest|remainder) of)`);
const LISTED = new RegExp(`^ ?(?:, and|${AND}) ?(?:the |le |el )?$`);
const DAY_FIRST = new RegExp(`^${WEEKDAY}(?:the )?${ANY_DAY}`);
const DAY_BEFORE = new RegExp(`${START}${WEEKDAY}${ANY_DAY}\\.? ?(?:${TO}|(?<and>(?!,)${AND})) ?${THE}$`);
/** The days of several insertions, as in "3, 10, 17 and 24 March". */
const DAY_LIST = new RegExp(`${START}${DAY}\\.?(?:, \\d\\d?[a-z.]{0,2}){1,6}(?:,| and| &| und| et| y| en) $`);
const DAY_AFTER = new RegExp(
  `^(?: ?${TO}|(?<and>(?<more>(?:, \\d\\d?[a-z]{0,2}){0,6}),? ?(?!,)${AND})) ?(?:the )?(?:${DAY}|(?<nth>${DAY_IN_ENGLISH}))(?![a-z])${NOT_A_QUANTITY}${YEAR}`,
);
/** As in "in May, from the 16th to the 31st". */
const DAYS_OF_MONTH = new RegExp(
  `^, (?:from the|vom|du|del|van) (\\d\\d?|${DAY_IN_WORDS})(?:st|nd|rd|th|er|\\.)? ${TO} (?:the )?(\\d\\d?|${DAY_IN_WORDS})(?:st|nd|rd|th)?(?=[.,;]|$)`,
);
const WEEK_AFTER = new RegExp(
  `^(?: ?${TO}|(?<and>(?<more>(?:, \\d\\d?){0,12}) ?(?!,)${AND})) ?(?:la )?(?<day>[0-5]?\\d)(?![\\d.]\\d|\\d)(?:/(?<slashed>20\\d\\d))?(?: \\((?<early>20\\d\\d)\\))?${YEAR}`,
);

const AFTER_A_FEAST = /^ (?:(?:after|before|following) [a-z' ]{3,25} )?\($/;
/** The name that a day in brackets spells out, as in "to Nikolaus (6.12.)". */
const NAME_OF_DAY = /(?<=\b(?:to|until|till|through|and|bis|au|al|hasta|tot) )(?:[a-z']+ ){1,3}\($/;

/** In "Labor Day (Sept 6)" and "the first Sunday in August (1/8)", the brackets say which day the words mean. */
function withGlosses(dates: readonly Written[], text: string): Written[] {
  const kept: Written[] = [];
  for (const date of dates) {
    let glossed = date;
    const bracketed = date.unit === "day" && date.lead.endsWith(" (") && date.tail.startsWith(")");
    for (let last = kept.at(-1); bracketed && last && last.unit !== "day"; last = kept.at(-1)) {
      const joint =
        glossed === date ? (last.weekday ? AFTER_A_FEAST : /^ \($/) : /^ (?:in|of|before|after) $/;
      if (!joint.test(text.slice(last.end, glossed.start))) break;
      const ordinal = /(?:the )?(?:first|second|third|fourth|last) $/.exec(last.lead)?.[0].length ?? 0;
      const { start, lead, weekday = date.weekday } = last;
      glossed = { ...date, start: start - ordinal, end: date.end + 1, lead, weekday };
      kept.pop();
    }
    // In "Memorial Day, May 31" and "Boxing Day (26 December)", the date says the same again.
    const name = kept.at(-1);
    if (
      name?.named &&
      date.unit === "day" &&
      !date.named &&
      /^(?:,| \(| -)? ?$/.test(text.slice(name.end, date.start))
    ) {
      glossed = { ...date, start: name.start, end: date.end + Number(bracketed), lead: name.lead };
      kept.pop();
    }
    kept.push(glossed);
  }
  return kept;
}

/** "March 20 and 21" is one stretch, as is a longer list, but "March 6 and 20" is not. */
function carriesOn(date: Written, after: Partial<Record<string, string>>, dayFirst: boolean): boolean {
  if (!after.and) return true;
  const [first, last] = [date.week ?? date.day ?? 0, partsOf("day", after).day ?? 0];
  return !dayFirst && (after.more || SAYS.between.closes(date.lead) ? first < last : first + 1 === last);
}

/** The ranges that write their month or their word for week once: "1–30 June", "June 1–30", "KW 10–14". */
function elided(date: Written, text: string, floor: number, ceiling: number): Mention {
  const single = { start: date.start, end: date.end, from: date };
  const days = date.count === 1 ? DAYS_OF_MONTH.exec(text.slice(date.end, date.end + 60)) : null;
  if (days && date.end + days[0].length <= ceiling) {
    const [from, to] = [days[1], days[2]].map((day): Written => ({
      ...date,
      unit: "day",
      count: undefined,
      day: readDayWords(day ?? "") ?? Number(day),
    }));
    return { ...single, end: date.end + days[0].length, from: from ?? date, to };
  }
  const pattern =
    date.unit === "week"
      ? WEEK_AFTER
      : date.unit === "day" && !date.separator && !date.year
        ? DAY_AFTER
        : undefined;
  const after = pattern?.exec(text.slice(date.end, date.end + 40));
  const dayFirst = date.unit === "day" && DAY_FIRST.test(text.slice(date.start, date.end));
  if (after && date.end + after[0].length <= ceiling && carriesOn(date, after.groups ?? {}, dayFirst)) {
    const { day, year } = partsOf("day", after.groups ?? {});
    const to = {
      ...date,
      year,
      weekday: undefined,
      lead: after.groups?.and ? date.lead : "",
      ...(date.unit === "week" ? { week: day } : { day }),
    };
    return { ...single, end: date.end + after[0].length, to };
  }
  const lead = text.slice(Math.max(floor, date.start - 50), date.start);
  const before = dayFirst && DAY_BEFORE.exec(lead);
  const list = date.unit === "day" && !date.separator && DAY_LIST.exec(lead);
  if (list && Number(list.groups?.day) < (date.day ?? 0)) {
    const start = date.start - list[0].length;
    // What stands before the list, such as "w/c", is said of each day in it.
    const to = { ...date, lead: lead.slice(0, list.index) };
    return { start, end: date.end, from: { ...to, start, day: Number(list.groups?.day) }, to };
  }
  if (!before) return single;
  const opening = lead.slice(0, before.index);
  const { day = 0, weekday } = partsOf("day", before.groups ?? {});
  const listed = before.groups?.and !== undefined && day + 1 !== date.day;
  if (
    (listed && !SAYS.between.closes(opening)) ||
    (DATES.phase.closes(opening) && day < 5 && !/\d-$/.test(lead)) ||
    /(?:option|week) $/.test(opening)
  )
    return single;
  const start = date.start - before[0].length;
  const separator = date.separator && ".";
  return {
    start,
    end: date.end,
    from: { ...date, start, day, weekday, separator, lead: opening },
    to: { ...date, separator },
  };
}

const isWeekly = ({ lead }: Written): boolean => DATES.weekOf.closes(lead);

/** Whether two days with no year could be seven days apart. */
const aWeekApart = ({ month, day = 0 }: Written, next: Written): boolean =>
  (month === next.month ? [7] : [-21, -22, -23, -24]).includes((next.day ?? 0) - day);

function joins(last: Mention, date: Written, text: string): boolean {
  const { from, to } = last;
  const between = text.slice(last.end, date.start).replace(/[ _*]{2,}/g, " ");
  const isRange = date.tail.startsWith(")") && (SAYS.between.closes(from.lead) || !/\band\b/.test(between));
  const gap = isRange ? between.replace(NAME_OF_DAY, "") : between;
  if (!to && ONWARDS.test(gap) && (gap.endsWith("of ") || REST.test(text.slice(date.start, date.end))))
    return true;
  if (gap.length > 50 || (from.unit === "relative" && date.unit === "relative")) return false;
  const inFull = from.unit === "day" && date.unit === "day" && from.year !== undefined;
  if (to === undefined && inFull && /^ ?\/ ?$/.test(gap)) return true;
  if (to === undefined && JOINS.test(gap))
    // "Easter to 30 May" is a range, where "Summer - 1 June" is a name and a date.
    return (
      !(from.unit === "vague" || (from.count ?? 0) > 1) ||
      date.unit === from.unit ||
      (from.unit === "vague" &&
        (/[a-z]/.test(gap) || text.startsWith("asap", from.start)) &&
        !SAYS.change.in(from.lead))
    );
  if (!LISTED.test(gap) && gap !== "-") return false;
  if (to === undefined && SAYS.between.closes(from.lead)) return true;
  const previous = to ?? from;
  // Weeks in a list are one stretch, as are days that follow each other.
  if (previous.unit === "day" && date.unit === "day" && !date.separator && !gap.startsWith(", and"))
    return isWeekly(from)
      ? aWeekApart(previous, date)
      : gap !== ", " && previous.month === date.month && previous.day === (date.day ?? 0) - 1;
  // "March, April and May" is one stretch, but "March and June" is two.
  return (
    previous.unit === "months" &&
    date.unit === "months" &&
    ((previous.month ?? 0) + (previous.count ?? 0) - 1) % 12 === (date.month ?? 0) - 1
  );
}

const REST_OF_LIST = new RegExp(
  `^(?:, \\d\\d?[a-z.]{0,2}){0,6},? ${AND} \\d\\d?[a-z.]{0,2} (?:of |de )?${MONTH}`,
);

/** The days of "the 3rd, 10th and 17th of May" are read with the last of them. */
const isInList = ({ unit, day, start, end }: Written, text: string): boolean =>
  unit === "relative" &&
  day !== undefined &&
  (text[end] === "," || text[start - 2] === ",") &&
  REST_OF_LIST.test(text.slice(end, end + 60));

/** Every date and range of a folded text, in order. */
export function scanDates(text: string): Mention[] {
  const mentions: Mention[] = [];
  const dates = withGlosses(writtenIn(text), text).filter((date) => !isInList(date, text));
  for (const [index, date] of dates.entries()) {
    const last = mentions.at(-1);
    // In "Monday 1st to Sunday 28th March", the first day is of the second one's month.
    if (
      last &&
      !last.to &&
      last.from.unit === "relative" &&
      last.from.day &&
      date.unit === "day" &&
      last.from.day < (date.day ?? 0) &&
      !date.separator &&
      joins(last, date, text)
    )
      last.from = { ...last.from, unit: "day", month: date.month, year: date.year, ahead: date.ahead };
    const previous = last?.to ?? last?.from;
    if (date.unit === "relative") date.follows = previous?.unit === "relative" ? previous.follows : previous;
    if (last && joins(last, date, text)) {
      const inList = isWeekly(last.from) && LISTED.test(text.slice(last.end, date.start));
      Object.assign(last, { to: inList ? { ...date, lead: last.from.lead } : date, end: date.end });
    } else mentions.push(elided(date, text, last?.end ?? 0, dates[index + 1]?.start ?? text.length));
  }
  return mentions;
}
