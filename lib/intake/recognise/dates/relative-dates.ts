import { Temporal } from "temporal-polyfill";
import { anyOf } from "../figures/cues";
import { NUMBER_IN_WORDS, readNumberWords } from "../figures/number-words";
import { PARTS } from "./parts";
import type { Written } from "./date-forms";
import { DATES } from "./vocabulary";

type Day = Temporal.PlainDate;

const UNITS = ["days", "weeks", "months", "years"] as const;
const ONE = new RegExp(`^${anyOf(PARTS.one)}$`);
/** German and Dutch join the count to its unit, as in "vierwöchig" and "zesweekse". */
const SUFFIX = "(?=(?:tag|woch|monat)ig|daags|weeks)";
const PREFIXED = `[a-z]{3,12}(?=(?:tag|woch|monat)ig|daags|weekse)`;
const DURATION = new RegExp(
  `(?<![a-z\\d.,-]|\\d to )(?<count>\\d{1,3}|the(?= fortnight (?:that|begin|start|from|commenc))|${anyOf(PARTS.one)}|${NUMBER_IN_WORDS}|${PREFIXED})(?:[ -]|(?<=\\d)(?!day\\b)|${SUFFIX})(?:\\([a-z\\d -]{1,20}\\) )?(?:(?:${anyOf(PARTS.whole)}|more|extra|further|additional|weitere) ){0,2}` +
    `(?:${UNITS.map((unit) => `(?<${unit}>${anyOf(PARTS[unit])})`).join("|")}|(?<fortnights>fortnights?))(?![a-z]| and a half| et demie?| y medi[oa])`,
  "g",
);

export interface Duration {
  length: Partial<Record<(typeof UNITS)[number], number>>;
  start: number;
  end: number;
}

const countOf = (count: string): number =>
  ONE.test(count) || count === "the" ? 1 : Number(/\d/.test(count) ? count : readNumberWords(count));

/** Each "six weeks" or "3-month" of a folded text. */
export function durationsIn(text: string): Duration[] {
  return [...text.matchAll(DURATION)].flatMap(({ groups = {}, index, 0: found }): Duration[] => {
    const { count = "" } = groups;
    const amount = countOf(count);
    const at = { start: index, end: index + found.length };
    if (groups.years && amount === 0.5 && found !== "half an") return [{ length: { months: 6 }, ...at }];
    if (!Number.isInteger(amount) || amount < 1 || amount > 999) return [];
    const unit = UNITS.find((each) => groups[each]);
    return [{ length: unit ? { [unit]: amount } : { weeks: 2 * amount }, ...at }];
  });
}

export function afterWorkingDays(from: Day, count: number): Day {
  let day = from;
  for (let left = count; left > 0; left -= day.dayOfWeek <= 5 ? 1 : 0) day = day.add({ days: 1 });
  return day;
}

/** Stands before the day that weeks are counted from. */
export const A_WEEK_ON =
  /\b(?:(?:a|one) week|(a fortnight|(?:two|2) weeks)) (?:on |from |this |(?<=\ba \w+ ))$/;
const A_WEEK_LATER = /^ (?:week|en huit|(fortnight|en quinze))\b/;

/** The weeks that "a week on Friday", "tomorrow fortnight" and "Friday in three weeks" add to their day. */
function weeksOn({ lead, tail }: Written): number {
  const found = A_WEEK_ON.exec(lead) ?? A_WEEK_LATER.exec(tail);
  if (found) return found[1] ? 2 : 1;
  const [later] = durationsIn(tail);
  return (/^ (?:in|over) $/.test(tail.slice(0, later?.start)) && later?.length.weeks) || 0;
}

function weekdayAfter(today: Day, weekday: number, written: Written): Day[] {
  const { lead, tail } = written;
  const thisWeek = today.add({ days: weekday - today.dayOfWeek });
  const nextWeek = thisWeek.add({ weeks: 1 });
  if (DATES.nextWeek.opens(tail) || DATES.nextWeek.closes(lead)) return [nextWeek];
  const coming = weekday > today.dayOfWeek ? thisWeek : nextWeek;
  if (weeksOn(written) > 0) return [coming.add({ weeks: weeksOn(written) })];
  // "The Friday after next" is as unsure as "next Friday".
  if (/^ after next\b/.test(tail) || /ubernachste[nr]? $/.test(lead))
    return [1, 2].map((weeks) => coming.add({ weeks }));
  if (weekday < today.dayOfWeek) return [nextWeek];
  // Said on a Tuesday, "next Friday" is three days off to some people and ten to others.
  const next = DATES.next.closes(lead) || DATES.next.opens(tail);
  if (weekday === today.dayOfWeek) return next ? [nextWeek] : [thisWeek, nextWeek];
  return next ? [thisWeek, nextWeek] : [thisWeek];
}

const FROM_ANOTHER_DAY =
  /^ (?:of|after|from|following|nach|apres|suivant|a compter|na|desde|despues|tras|siguientes) /;
const SAME_MONTH = new RegExp(
  `(?!the month|mois|de maand)${anyOf(PARTS.thisMonth)}|${anyOf(PARTS.thatMonth)}`,
);
const HOURS = new RegExp(`(\\d+|${NUMBER_IN_WORDS}) ?${anyOf(PARTS.hours)}$`);

/** The last day of a day's month, or the last that is no Saturday or Sunday. */
export function monthEnd(day: Day, working: boolean): Day {
  const last = day.with({ day: 31 });
  return last.subtract({ days: working ? Math.max(0, last.dayOfWeek - 5) : 0 });
}

/** The days that "tomorrow", "Friday", "the 19th" or "within two weeks" could be, counted from `today`. */
export function relativeDays(written: Written, today: Day): Day[] {
  const { phrase = "", weekday, day, daysOn, tail } = written;
  if (day !== undefined) {
    const months = Number(day < today.day && !SAME_MONTH.test(phrase));
    const date = today.add({ months }).with({ day: Math.max(1, day) });
    return date.day === day && (weekday ?? date.dayOfWeek) === date.dayOfWeek ? [date] : [];
  }
  if (weekday !== undefined) return weekdayAfter(today, weekday, written);
  const length = daysOn ? { days: daysOn } : durationsIn(phrase)[0]?.length;
  const hours = HOURS.exec(phrase)?.[1];
  // "Within ten days of the award" counts from something else.
  if ((length ?? hours) && FROM_ANOTHER_DAY.test(tail) && !/(?:today|now)$/.test(phrase)) return [];
  if (length) {
    const { days } = length;
    return [days && DATES.workingDays.in(phrase) ? afterWorkingDays(today, days) : today.add(length)];
  }
  if (/^this (?:time|day) /.test(phrase)) return [today.add({ weeks: phrase.endsWith("fortnight") ? 2 : 1 })];
  if (/afternoon|evening/.test(phrase)) return [today];
  if (hours && countOf(hours) < 1000) return [today.add({ days: Math.round(countOf(hours) / 24) })];
  // A count that could not be read, such as "in half a day".
  if (new RegExp(`^${anyOf(PARTS.within)} `).test(phrase)) return [];
  if (/month|eom|monat|mois|mes$|maand/.test(phrase)) return [monthEnd(today, DATES.workingDays.in(phrase))];
  if (!/week|eow|woche|semaine|semana/.test(phrase))
    return [
      today.add({
        weeks: weeksOn(written),
        days: /after|uber|over|apres|pasado/.test(phrase)
          ? 2
          : /mor+ow|tmr|tomoz|morgen|demain|manana/.test(phrase)
            ? 1
            : 0,
      }),
    ];
  const friday = today.add({ days: (DATES.next.in(phrase) ? 12 : 5) - today.dayOfWeek });
  return /^(?:e[ion]|fin|this|the week|week's|la|ultimo)/.test(phrase)
    ? [friday]
    : [friday.subtract({ days: 4 }), friday];
}
