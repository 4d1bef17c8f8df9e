import type { Span } from "@/lib/intake/documents/document";
import { anyOf } from "../figures/cues";
import { NUMBER_IN_WORDS, readNumberWords } from "../figures/number-words";
import {
  DAYS_IN_WORDS,
  FULL_MONTHS,
  FULL_WEEKDAYS,
  MONTHS,
  NAMED_DAYS,
  ORDINALS,
  PARTS,
  WEEKDAYS,
} from "./parts";
import { DATES } from "./vocabulary";

/** A date as it is written, before its year and the order of its numbers are judged. */
export interface Written extends Span {
  unit: "day" | "months" | "week" | "relative" | "vague";
  year?: number;
  month?: number;
  day?: number;
  /** How many months a quarter or a half has. */
  count?: number;
  week?: number;
  /** It is the month or quarter after the one of writing. */
  coming?: boolean;
  /** Which of the month's days of its `weekday` it is, from 1, or -1 for the last. */
  nth?: number;
  weekday?: number;
  /** `day` and `month` are bare numbers, in this order, and could be the other way round. */
  separator?: string;
  /** A relative date's own words. */
  phrase?: string;
  /** Just before it and just after it. */
  lead: string;
  tail: string;
}

type Groups = Partial<Record<string, string>>;
type Form = [pattern: string, read: (groups: Groups, found: string) => Parts];
type Parts = Omit<Written, keyof Span | "lead" | "tail">;

const names = (table: Map<string, number>): string =>
  [...table.keys()].sort((a, b) => b.length - a.length).join("|");
const MONTH = `(?<month>${names(MONTHS)})(?![a-z])`;
const TH = "(?:st|nd|rd|th|er|ste|de|e|\\.?º|°)?";
export const NOT_A_QUANTITY =
  "(?![\\d%]|:\\d|[.,]\\d{2,3}(?!\\d)| ?(?:[ap]\\.?m|uhr|uur|h|k|€|weeks?|days?)(?![a-z]))";
export const DAY = `(?<day>[0-3]?\\d)${TH}`;
const NTH = `(?<nth>${DAYS_IN_WORDS.toReversed().join("|").replaceAll("-", "[ -]")})(?![a-z])`;
export const YEAR = `(?:\\.?,? (?:de |del |of |in )?(?<year>20\\d\\d)(?![\\d]| ?€)|\\.? ?'(?<short>\\d\\d)(?!\\d))?`;
export const WEEKDAY = `(?:(?<weekday>${names(WEEKDAYS)})\\.?,? (?:the |den |dem |der |le )?)?`;
export const TO = anyOf(PARTS.to);
export const START = "(?<![a-z\\d$€£#]|\\d[.,/:])";
const COUNT = `(?:\\d{1,3}|${anyOf(PARTS.one)}|${NUMBER_IN_WORDS})`;

const number = (digits: string | undefined): number | undefined => (digits ? Number(digits) : undefined);

export function partsOf(unit: Written["unit"], groups: Groups): Parts {
  const year = number(groups.year ?? groups.short ?? groups.slashed ?? groups.early);
  return {
    unit,
    year: year !== undefined && year < 100 ? 2000 + year : year,
    month: MONTHS.get(groups.month ?? "") ?? number(groups.month),
    day: groups.nth ? DAYS_IN_WORDS.indexOf(groups.nth.replace(" ", "-")) + 1 : number(groups.day),
    weekday: WEEKDAYS.get(groups.weekday ?? ""),
    separator: groups.separator,
  };
}

function partOfYear(groups: Groups, index: number, count: number): Parts {
  return { ...partsOf("months", groups), month: (index - 1) * count + 1, count };
}

const ordinalOf = ({ ordinal = "" }: Groups): number =>
  ORDINALS.findIndex((words) => new RegExp(`^(?:${words})$`).test(ordinal)) + 1;

const day = (groups: Groups): Parts => partsOf("day", groups);

/** The earlier form wins where two overlap. */
const FORMS: Form[] = [
  [
    `${WEEKDAY}(?:the )?(?:${DAY}|${NTH})\\.? (?:of |du |del |des |van )?${anyOf(PARTS.nextMonth)}(?![a-z])`,
    (groups) => ({ ...day(groups), coming: true }),
  ],
  [
    `(?:the )?(?:(?<ordinal>${ORDINALS.join("|")})|${anyOf(PARTS.last)}) (?<weekday>${names(FULL_WEEKDAYS)}) (?:in|of|im|de|van) ${MONTH}${YEAR}(?! \\(\\w* ?\\d)`,
    (groups) => ({ ...day(groups), nth: groups.ordinal ? ordinalOf(groups) : -1 }),
  ],
  [
    `${WEEKDAY}(?<year>20\\d\\d)[-/.](?<month>[01]?\\d)[-/.](?<day>[0-3]?\\d)(?!\\d)(?:t[\\d:.]{5,12}z?)?`,
    day,
  ],
  [
    `${WEEKDAY}(?<day>[0-3]?\\d)(?<separator>[-/.]) ?(?<month>[0-3]?\\d)\\k<separator> ?(?<year>20\\d\\d)(?!\\d)`,
    day,
  ],
  [
    `${WEEKDAY}(?<day>[0-3]?\\d)(?<separator>[-/.])(?<month>[0-3]?\\d)\\k<separator>(?<year>[2-4]\\d)(?!\\d|[./]\\d)`,
    day,
  ],
  [
    `${WEEKDAY}${DAY}[-/]?${MONTH}[-/]?(?<year>20\\d\\d|[2-4]\\d)(?!\\d| ?-? ?(?:${names(MONTHS)})(?![a-z]))`,
    day,
  ],
  [
    `${WEEKDAY}${DAY} ${MONTH} (?<year>2[6-9]|3[0-5])(?![a-z])${NOT_A_QUANTITY}(?!\\.? ?-? ?(?:${names(MONTHS)})(?![a-z]))`,
    day,
  ],
  [`${WEEKDAY}(?<!(?:${names(MONTHS)})\\.? )${DAY}(?:\\.? ?|-| (?:of|de|day of) )${MONTH}${YEAR}`, day],
  [`${WEEKDAY}${MONTH}\\.? ?(?:the )?${DAY}(?![a-z])${NOT_A_QUANTITY}(?:,(?<early>20\\d\\d))?${YEAR}`, day],
  [`${WEEKDAY}${DAY}\\.? ${MONTH}${YEAR}`, day],
  [`${WEEKDAY}(?:the )?${NTH} (?:day )?of ${MONTH}${YEAR}`, day],
  [`${WEEKDAY}${MONTH} (?:the )?${NTH}(?! (?:week|half|two|three))${YEAR}`, day],
  [`${WEEKDAY}(?<day>[0-3]?\\d)(?<separator>\\.)(?<month>[01]?\\d)\\.(?!\\d)`, day],
  [
    `${WEEKDAY}(?<day>[0-3]\\d)(?<separator>\\.)(?<month>0[1-9]|1[0-2])(?![a-z])${NOT_A_QUANTITY}(?=.{0,80}\\d\\.[01]\\d\\.(?!\\d))`,
    day,
  ],
  [`(?!24/7)${WEEKDAY}(?<day>[0-3]?\\d)(?<separator>/)(?<month>[0-3]?\\d)(?![/a-z])${NOT_A_QUANTITY}`, day],
  [
    `(?:(?<early>20\\d\\d)[ -]?)?(?:(?<kind>[qht])(?<index>[1-4])|(?<before>[1-4])(?<kindAfter>[qh])(?=[ '\\d]|$))(?:[ /-]?(?:cy ?)?(?<short>[2-4]\\d)(?![\\d,.]\\d|\\d|k)|(?:[/-]|,? (?:of |de |cy ?)?)?(?<year>20\\d\\d)| ?'(?<year2>\\d\\d))?(?![a-z\\d])`,
    (groups) =>
      partOfYear(
        { ...groups, year: groups.year ?? groups.year2 },
        Number(groups.index ?? groups.before),
        (groups.kind ?? groups.kindAfter) === "h" ? 6 : 3,
      ),
  ],
  [
    `(?<ordinal>${ORDINALS.join("|")})[ -](?:(?<half>${anyOf(PARTS.half)})|${anyOf(PARTS.quarter)})(?: van| of calendar(?: year)?)?${YEAR}`,
    (groups) => partOfYear(groups, ordinalOf(groups), groups.half ? 6 : 3),
  ],
  [
    `(?:(?<early>20\\d\\d)-)?(?!w ?\\d\\d ?[-+] ?(?:\\d|$))${anyOf(PARTS.week)} ?(?<week>[0-5]?\\d)(?![\\d+a-z])(?:/(?<slashed>20\\d\\d))?${YEAR}`,
    (groups) => ({ ...partsOf("week", groups), week: Number(groups.week) }),
  ],
  [
    `(?<edge>first|last|final) (?<months>[2-9]|two|three|four|five|six|nine) months(?: of (?<year>20\\d\\d)|(?= of (?:this|next|the) year))`,
    (groups) => {
      const count = Number(groups.months) || Number(readNumberWords(groups.months ?? ""));
      return { ...partsOf("months", groups), month: groups.edge === "first" ? 1 : 13 - count, count };
    },
  ],
  [`${MONTH}${YEAR}`, (groups) => ({ ...partsOf("months", groups), count: 1 })],
  [`(?<month>[01]?\\d)/(?<year>20\\d\\d)(?!\\d)`, (groups) => ({ ...partsOf("months", groups), count: 1 })],
  [
    `(?<!that |black |cyber |good |easter )(?<weekday>${names(FULL_WEEKDAYS)}|fri|(?<=by )(?:mon|sat)|thurs?|tues|weds?)(?![a-z])(?:,? (?:the |den )?(?<day>[0-3]?\\d)(?:st|nd|rd|th|${NOT_A_QUANTITY}(?![a-z]| ?(?:noon|o'clock|heures|horas|e[sd]t|c[sd]?t|et(?! [a-z]))\\b)))?`,
    (groups, phrase) => ({ ...partsOf("relative", groups), phrase }),
  ],
  [
    `(?:the |(?<=(?:by|until|till|before) )|(?=\\d\\d?[a-z]{2} (?:at the )?latest))(?<day>[0-3]?\\d)(?:st|nd|rd|th)(?![a-z]| (?:quarter|half|week|floor|year|anniversary|edition|annual|largest|biggest|time|party))`,
    (groups, phrase) => ({ ...partsOf("relative", groups), phrase }),
  ],
  [
    `(?<=${anyOf(PARTS.byDay)} )${DAY}(?= ?[,.!?](?!\\d)|$| (?:au plus|a las|por|svp|om) )`,
    (groups, phrase) => ({ ...partsOf("relative", groups), phrase }),
  ],
  [
    `the ${NTH}(?=[,.!?]|$| (?:at|please|then|latest|if|of this month)\\b)`,
    (groups, phrase) => ({ ...partsOf("relative", groups), phrase }),
  ],
  [
    `(?:${anyOf(PARTS.restOfMonth)}|${COUNT} (?:tagen?|wochen?) ab heute|${COUNT} (?:business |working )?(?:days|weeks?|fortnight) (?:today|from (?:today|now)|(?:from|after|of) the date (?:of this|hereof|(?:first )?(?:written )?above)|(?=to (?:respond|reply|submit|quote)))|this day (?:(?:next )?week|fortnight)|${anyOf(PARTS.weekEnd)}|(?:${anyOf(PARTS.todayIn)}|${anyOf(PARTS.within)}) ${COUNT} (?:\\(\\d+\\) )?(?:business |working |calendar )?(?:${anyOf(PARTS.days)}|${anyOf(PARTS.weeks)}|fortnight|hours)|${anyOf(PARTS.nearDay)})(?:(?![a-z])|(?<= ))`,
    (_, phrase) => ({ unit: "relative", phrase }),
  ],
  ["(?:the )?(?:next|coming) calendar quarter", () => ({ unit: "months", coming: true, count: 3 })],
  [`${anyOf(PARTS.nextMonth)}(?![a-z'])`, () => ({ unit: "months", coming: true })],
  [`${anyOf(PARTS.wholeYear)} (?<year>20\\d\\d)(?!\\d|[-/]\\d)`, (groups) => partOfYear(groups, 1, 12)],
  ...NAMED_DAYS.map(([words, month, day]): Form => [
    `${anyOf(words)}(?![a-z])`,
    () => ({ unit: "day", month, day }),
  ]),
  [`${anyOf(PARTS.season)}(?![a-z])${YEAR}`, () => ({ unit: "vague" })],
];
const PATTERNS = FORMS.map(([source, read]) => ({ pattern: new RegExp(START + source, "g"), read }));

/** "May", "march" and most short names are also words, and "Jan" and "April" are also people. */
function isMonth({ start, end, year, lead, tail }: Written, text: string): boolean {
  const name = text.slice(start, end);
  if (year !== undefined) return true;
  if (FULL_MONTHS.has(name) && !/^(?:may|march|mars|mai|mei)$/.test(name)) return true;
  const ranged = new RegExp(`^\\.? ?(?:${TO}|[,&/+]|and|et|und|en) ?(?:${names(MONTHS)})(?![a-z])`).test(
    tail,
  );
  return (
    name !== "ago" &&
    (ranged ||
      new RegExp(`(?<![a-z])(?:${names(MONTHS)})\\.? ?(?:[,&/+]|and) ?$`).test(lead) ||
      text === name ||
      DATES.during.closes(lead.replace(/-$/, " to ")) ||
      /\b(?:im|en|de|a|bis|ab|tot|eind|ende|fin) $/.test(lead))
  );
}

/** As in "item 4 may be read as". */
const IS_MODAL = /^may (?:be|have)\b/;

/** Each single date of a folded text, in order. */
export function writtenIn(text: string): Written[] {
  const taken = new Uint8Array(text.length);
  const found: Written[] = [];
  for (const { pattern, read } of PATTERNS) {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const [start, end] = [match.index, match.index + match[0].length];
      const around = { lead: text.slice(Math.max(0, start - 30), start), tail: text.slice(end, end + 30) };
      const written = { ...read(match.groups ?? {}, match[0]), start, end, ...around };
      if (taken.subarray(start, end).includes(1)) pattern.lastIndex = start + 1;
      else if (
        !IS_MODAL.test(text.slice(end - 3, end + 6)) &&
        (written.count !== 1 || isMonth(written, text))
      ) {
        taken.fill(1, start, end);
        found.push(written);
      }
    }
  }
  return found.sort((a, b) => a.start - b.start);
}
