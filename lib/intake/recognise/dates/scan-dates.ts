import type { Span } from "@/lib/intake/documents/document";
import { anyOf } from "../figures/cues";
import { SAYS } from "../figures/vocabulary";
import {
  DAY,
  NOT_A_QUANTITY,
  partsOf,
  START,
  TO,
  WEEKDAY,
  writtenIn,
  YEAR,
  type Written,
} from "./date-forms";
import { PARTS } from "./parts";
import { DATES } from "./vocabulary";

/** One date, or a range of two. */
export interface Mention extends Span {
  from: Written;
  to?: Written;
}

export const isStretch = ({ from, to }: Mention): boolean =>
  to !== undefined || !["day", "relative"].includes(from.unit);

const JOINS = new RegExp(
  `^\\.?,? ?(?:(?:at )?\\d\\d?(?::\\d\\d|(?::\\d\\d)? ?[ap]m) )?(?:\\([a-z\\d .]{2,12}\\) )?(?:right |all the way |straight )?${TO} ?(?:the |le |el |zum )?(?:last day of |end of (?:(?:the )?week (?:commencing|beginning|starting|of) )?|ende |fin |eind |finales de |w/c |wc |week (?:commencing|of|ending) |w/e |mid[ -]|early |late |mitte |mi-)?$`,
);
const ONWARDS =
  /^,? ?(?:and )?(?:(?:run(?:s|ning)? |keep it going )?(?:for|through|thru)|fur|pour|durante|voor) (?:the rest of )?$/;
const REST = new RegExp(`^(?:${anyOf(PARTS.restOfMonth)}|(?:the )?(?:rest|remainder) of)`);
const AND = /^ ?(?:and|&|und|et(?: le)?|y(?: el)?|en|\+|\/|,) ?(?:the )?$/;
const NAMED_DAY = new RegExp(`^${WEEKDAY}`);
const DAY_BEFORE = new RegExp(
  `${START}${WEEKDAY}${DAY}\\.? ?(?:${TO}|and|und|et(?: le)?|y(?: el)?|en) ?(?:the )?$`,
);
/** The days of several insertions, as in "3, 10, 17 and 24 March". */
const DAY_LIST = new RegExp(`${START}${DAY}\\.?(?:, \\d\\d?[a-z.]{0,2}){1,6}(?:,| and| &| und| et| y| en) $`);
const DAY_AFTER = new RegExp(`^ ?${TO} ?(?:the )?${DAY}(?![a-z])${NOT_A_QUANTITY}${YEAR}`);
/** As in "in May, from the 16th to the 31st". */
const DAYS_OF_MONTH = new RegExp(
  `^, (?:from the|vom|du|del|van) (\\d\\d?)(?:st|nd|rd|th|er|\\.)? ${TO} (?:the )?(\\d\\d?)(?:st|nd|rd|th)?(?=[.,;]|$)`,
);
const WEEK_AFTER = new RegExp(
  `^ ?${TO} ?(?<day>[0-5]?\\d)(?![\\d.]\\d|\\d)(?:/(?<slashed>20\\d\\d))?(?: \\((?<early>20\\d\\d)\\))?${YEAR}`,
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
    kept.push(glossed);
  }
  return kept;
}

/** The ranges that write their month or their word for week once: "1–30 June", "June 1–30", "KW 10–14". */
function elided(date: Written, text: string, floor: number, ceiling: number): Mention {
  const single = { start: date.start, end: date.end, from: date };
  const days = date.count === 1 ? DAYS_OF_MONTH.exec(text.slice(date.end, date.end + 40)) : null;
  if (days && date.end + days[0].length <= ceiling) {
    const [from, to] = [days[1], days[2]].map((day): Written => ({
      ...date,
      unit: "day",
      count: undefined,
      day: Number(day),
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
  if (after && date.end + after[0].length <= ceiling) {
    const { day, year } = partsOf("day", after.groups ?? {});
    const to = {
      ...date,
      year,
      weekday: undefined,
      lead: "",
      ...(date.unit === "week" ? { week: day } : { day }),
    };
    return { ...single, end: date.end + after[0].length, to };
  }
  const lead = text.slice(Math.max(floor, date.start - 40), date.start);
  const before =
    date.unit === "day" &&
    /\d/.test(text.slice(date.start, date.end).replace(NAMED_DAY, "")[0] ?? "") &&
    DAY_BEFORE.exec(lead);
  const list = date.unit === "day" && !date.separator && DAY_LIST.exec(lead);
  if (list && Number(list.groups?.day) < (date.day ?? 0)) {
    const start = date.start - list[0].length;
    return { start, end: date.end, from: { ...date, start, day: Number(list.groups?.day) }, to: date };
  }
  if (!before) return single;
  const opening = lead.slice(0, before.index);
  const listed = /(?:and|und|et|le|y|el|en) (?:the )?$/.test(lead) && !/hasta el $/.test(lead);
  if (
    (listed && !SAYS.between.closes(opening)) ||
    (DATES.phase.closes(opening) && !/\d-$/.test(lead)) ||
    /(?:option|week) $/.test(opening)
  )
    return single;
  const { day, weekday } = partsOf("day", before.groups ?? {});
  const start = date.start - before[0].length;
  const separator = date.separator && ".";
  return {
    start,
    end: date.end,
    from: { ...date, start, day, weekday, separator, lead: opening },
    to: { ...date, separator },
  };
}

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
  if (!AND.test(gap) && gap !== ", and " && gap !== "-") return false;
  if (to === undefined && SAYS.between.closes(from.lead)) return true;
  // "March, April and May" is one stretch, but "March and June" is two.
  const previous = to ?? from;
  return (
    previous.unit === "months" &&
    date.unit === "months" &&
    ((previous.month ?? 0) + (previous.count ?? 0) - 1) % 12 === (date.month ?? 0) - 1
  );
}

/** Every date and range of a folded text, in order. */
export function scanDates(text: string): Mention[] {
  const mentions: Mention[] = [];
  const dates = withGlosses(writtenIn(text), text);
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
      last.from = { ...last.from, unit: "day", month: date.month, year: date.year, coming: date.coming };
    if (last && joins(last, date, text)) Object.assign(last, { to: date, end: date.end });
    else mentions.push(elided(date, text, last?.end ?? 0, dates[index + 1]?.start ?? text.length));
  }
  return mentions;
}
