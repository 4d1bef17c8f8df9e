import { Temporal } from "temporal-polyfill";
import { anyOf } from "../figures/cues";
import { NUMBER_IN_WORDS, readNumberWords } from "../figures/number-words";
import { PARTS } from "./parts";
import type { Written } from "./date-forms";
import { DATES } from "./vocabulary";

type Day = Temporal.PlainDate;

const UNITS = ["days", "weeks", "months", "years"] as const;
const ONE = new RegExp(`^${anyOf(PARTS.one)}$`);
const DURATION = new RegExp(
  `(?<![a-z\\d.,-]|\\d to )(?<count>\\d{1,3}|the(?= fortnight (?:that|begin|start|from|commenc))|${anyOf(PARTS.one)}|${NUMBER_IN_WORDS})[ -](?:\\([a-z\\d -]{1,20}\\) )?(?:(?:full|volle|consecutive|calendar|business|working) )?` +
    `(?:${UNITS.map((unit) => `(?<${unit}>${anyOf(PARTS[unit])})`).join("|")}|(?<fortnights>fortnights?))(?![a-z]| and a half| et demie?| y medi[oa])`,
  "g",
);

export interface Duration {
  length: Partial<Record<(typeof UNITS)[number], number>>;
  start: number;
  end: number;
}

/** Each "six weeks" or "3-month" of a folded text. */
export function durationsIn(text: string): Duration[] {
  return [...text.matchAll(DURATION)].flatMap(({ groups = {}, index, 0: found }) => {
    const { count = "" } = groups;
    const amount = ONE.test(count) ? 1 : Number(/\d/.test(count) ? count : readNumberWords(count));
    if (groups.fortnights && (count === "a" || count === "the"))
      return [{ length: { weeks: 2 }, start: index, end: index + found.length }];
    const unit = UNITS.find((each) => groups[each]);
    if (!unit || !Number.isInteger(amount) || amount < 1 || amount > 999) return [];
    return [{ length: { [unit]: amount }, start: index, end: index + found.length }];
  });
}

export function afterWorkingDays(from: Day, count: number): Day {
  let day = from;
  for (let left = count; left > 0; left -= day.dayOfWeek <= 5 ? 1 : 0) day = day.add({ days: 1 });
  return day;
}

/** Stands before the day that a week is counted from. */
export const A_WEEK_ON = /\ba week (?:on|from) $/;

function weekdayAfter(today: Day, weekday: number, { lead, tail }: Written): Day[] {
  const thisWeek = today.add({ days: weekday - today.dayOfWeek });
  const nextWeek = thisWeek.add({ weeks: 1 });
  if (DATES.nextWeek.opens(tail) || DATES.nextWeek.closes(lead)) return [nextWeek];
  const coming = weekday > today.dayOfWeek ? thisWeek : nextWeek;
  if (/^ week\b/.test(tail) || A_WEEK_ON.test(lead)) return [coming.add({ weeks: 1 })];
  if (weekday < today.dayOfWeek) return [nextWeek];
  // Said on a Tuesday, "next Friday" is three days off to some people and ten to others.
  const next = DATES.next.closes(lead) || DATES.next.opens(tail);
  if (weekday === today.dayOfWeek) return next ? [nextWeek] : [thisWeek, nextWeek];
  return next ? [thisWeek, nextWeek] : [thisWeek];
}

/** The days that "tomorrow", "Friday", "the 19th" or "within two weeks" could be, counted from `today`. */
export function relativeDays(written: Written, today: Day): Day[] {
  const { phrase = "", weekday, day, tail } = written;
  if (day !== undefined) {
    const date = today.add({ months: day < today.day ? 1 : 0 }).with({ day: Math.max(1, day) });
    return date.day === day && (weekday ?? date.dayOfWeek) === date.dayOfWeek ? [date] : [];
  }
  if (weekday !== undefined) return weekdayAfter(today, weekday, written);
  const [duration] = durationsIn(phrase);
  if (duration) {
    // "Within ten days of the award" counts from something else.
    if (
      /^ (?:of|after|from|nach|apres|na|desde) (?!today|now|(?:the )?(?:date of )?(?:notice|issue|publication|posting)(?: date)?\W*$|(?:the date of )?this (?:e?mail|letter|brief))/.test(
        tail,
      )
    )
      return [];
    const { days } = duration.length;
    return [
      days && DATES.workingDays.in(phrase) ? afterWorkingDays(today, days) : today.add(duration.length),
    ];
  }
  if (/^this (?:time|day) /.test(phrase)) return [today.add({ weeks: phrase.endsWith("fortnight") ? 2 : 1 })];
  if (/afternoon|evening/.test(phrase)) return [today];
  const hours = /(\S+) hours/.exec(phrase)?.[1];
  if (hours) return /^\d+$/.test(hours) ? [today.add({ days: Math.round(Number(hours) / 24) })] : [];
  // A count that could not be read, such as "in half a day".
  if (new RegExp(`^${anyOf(PARTS.within)} `).test(phrase)) return [];
  if (/month|eom|monat|mois|mes$|maand/.test(phrase)) return [today.with({ day: 31 })];
  if (!/week|eow|woche|semaine|semana/.test(phrase))
    return [
      today.add({
        weeks: Number(A_WEEK_ON.test(written.lead)),
        days: /after|uber|over|apres|pasado/.test(phrase)
          ? 2
          : /morrow|tmrw|morgen|demain|manana/.test(phrase)
            ? 1
            : 0,
      }),
    ];
  const friday = today.add({ days: (DATES.next.in(phrase) ? 12 : 5) - today.dayOfWeek });
  return /^(?:e[ion]|fin|this|the week)/.test(phrase) ? [friday] : [friday.subtract({ days: 4 }), friday];
}
