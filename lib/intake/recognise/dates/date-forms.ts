import type { Span } from "@/lib/intake/documents/document";
import { anyOf } from "../figures/cues";
import { NUMBER_IN_WORDS, readNumberWords } from "../figures/number-words";
import { DAY_IN_ENGLISH, DAY_IN_WORDS, readDayWords } from "./day-words";
import { FEAST, NAMED_DAY } from "./named-days";
import { FULL_MONTHS, FULL_WEEKDAYS, MONTHS, ORDINALS, PARTS, WEEKDAYS } from "./parts";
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
  /** It is the month or quarter of writing (0), or the one after (1). */
  ahead?: number;
  /** Which of the month's days of its `weekday` it is, from 1, or -1 for the last. */
  nth?: number;
  weekday?: number;
  /** A movable feast is `daysOn` days from Easter Sunday, or from the `nth` weekday of its month. */
  easter?: boolean;
  daysOn?: number;
  /** It is known by its name. A feast's could also stand for a season. */
  named?: "day" | "feast";
  /** The date before it in its passage, where that may give its month. */
  follows?: Written;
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
export const MONTH = `(?<month>${names(MONTHS)})(?![a-z])`;
const TH = "(?:st|nd|rd|th|er|ᵉʳ|ro|ste|de|e|\\.?º|°)?";
export const NOT_A_QUANTITY =
  "(?![\\d%]|:\\d|[.,]\\d{2,3}(?!\\d)| ?(?:[ap]\\.?m|uhr|uur|h|k|€|weeks?|days?)(?![a-z]))";
export const DAY = `(?<day>[0-3]?\\d)${TH}`;
const NTH = `(?<nth>${DAY_IN_ENGLISH})(?![a-z])`;
/** In digits or in words. */
export const ANY_DAY = `(?:${DAY}|(?<nth>${DAY_IN_WORDS})(?![a-z]))`;
const OF = "(?:of |in |im |du |del? |des |van )";
const ORDINAL = `(?:(?<ordinal>${ORDINALS.join("|")})|${anyOf(PARTS.last)})`;
const NEAR_MONTH = `(?:(?<next>${anyOf(PARTS.nextMonth)})|${anyOf(PARTS.thisMonth)})(?![a-z])`;
const OF_NEAR_MONTH = ` ${OF}?(?:${anyOf(PARTS.thisMonth)}|${anyOf(PARTS.thatMonth)})(?![a-z])`;
/** What follows a day that has no month. */
const DAY_ENDS = `(?:\\.?${OF_NEAR_MONTH}|(?= ?[,.;!?)](?!\\d| ?(?:[-/]|bis|und) ?(?:zum |dem )?\\d)|$| [(-]\\D| ${anyOf(PARTS.afterDay)}(?![a-z])))`;
const DOTTED = "[0-3]?\\d\\.(?:0[1-9]|1[0-2])";
const GERMAN_WEEK = "(?:kw|kalenderwoche)(?![a-z]| ?\\d\\d?\\b)";
const DASHED = "[0-3]?\\d-(?:0?[1-9]|1[0-2])";
export const YEAR = `(?:\\.?,? (?:de |del |of |in )?(?<year>20\\d\\d)(?![\\d]| ?€)|\\.? ?'(?<short>\\d\\d)(?!\\d)|,? (?:twenty|two thousand and) (?<spoken>(?:twenty|thirty)(?:[ -](?:one|two|three|four|five|six|seven|eight|nine))?)(?![a-z]| thousand))?`;
export const WEEKDAY = `(?:(?<weekday>${names(WEEKDAYS)})\\.?,? (?:the |den |dem |der |le )?)?`;
export const TO = anyOf(PARTS.to);
export const AND = "(?:[,&/+]|and|'?n'?|und|et|y|en)";
export const START = "(?<![a-z\\d$€£#]|\\d[.,:]|\\d/(?![qht][1-4]|kw))";
const COUNT = `(?:\\d{1,3}|${anyOf(PARTS.one)}|${NUMBER_IN_WORDS})`;
const LENGTH = `${COUNT} (?:\\([a-z\\d -]{1,20}\\) )?(?:${anyOf(PARTS.whole)} )?(?:${anyOf(PARTS.days)}|${anyOf(PARTS.weeks)}|fortnight)`;

const number = (digits: string | undefined): number | undefined => (digits ? Number(digits) : undefined);

export function partsOf(unit: Written["unit"], groups: Groups): Parts {
  const spoken = groups.spoken && readNumberWords(groups.spoken);
  const year = number(groups.year ?? groups.short ?? groups.slashed ?? groups.early ?? spoken);
  return {
    unit,
    year: year !== undefined && year < 100 ? 2000 + year : year,
    month: MONTHS.get(groups.month ?? "") ?? number(groups.month),
    day: groups.nth ? readDayWords(groups.nth) : number(groups.day),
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
const week = (groups: Groups): Parts => ({ ...partsOf("week", groups), week: Number(groups.week) });
const relative = (groups: Groups, phrase: string): Parts => ({ ...partsOf("relative", groups), phrase });

const AT_AN_EDGE = `(?:(?<=(?<![a-z])${anyOf(PARTS.edge)} )|^|(?=[a-z' ]{6,20} is (?:the|our) (?:first|last|final) day))`;
const AFTER_A_FEAST = `(?= ?[,.;!?()-]|$| (?:${TO}|${anyOf(PARTS.afterDay)}|inclus[a-z]*|itself|with)(?![a-z]))`;

/** The earlier form wins where two overlap. */
const FORMS: Form[] = [
  [
    `${WEEKDAY}(?:the )?(?:${DAY}|${NTH})\\.? ${OF}?${anyOf(PARTS.nextMonth)}(?![a-z])`,
    (groups) => ({ ...day(groups), ahead: 1 }),
  ],
  [
    `(?:the )?${ORDINAL} (?<weekday>${names(FULL_WEEKDAYS)}) (?:(?:${OF}|d'|du mois d(?:e |')|del mes de )${MONTH}${YEAR}|${OF}?${NEAR_MONTH})(?! \\(\\w* ?\\d)`,
    (groups) => ({
      ...day(groups),
      nth: groups.ordinal ? ordinalOf(groups) : -1,
      ahead: groups.month ? undefined : Number(groups.next !== undefined),
    }),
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
  [
    `${WEEKDAY}(?<!(?:${names(MONTHS)})\\.? )${DAY}(?:\\.? ?|-| (?:of|de|day of|del mes de) | d')${MONTH}${YEAR}`,
    day,
  ],
  [`${WEEKDAY}${MONTH}\\.? ?(?:the )?${DAY}(?![a-z])${NOT_A_QUANTITY}(?:,(?<early>20\\d\\d))?${YEAR}`, day],
  [`${WEEKDAY}${DAY}\\.? ${MONTH}${YEAR}`, day],
  // The first day of "on 3 and 17 May" is of the second one's month, unless it is the later number.
  [
    `(?<!\\d[a-z.]{0,2}(?:, |-| - | to ))(?:(?<=\\b(?:on|the|am|les?|los|dias|el|op) )|(?=[a-z]|\\d\\d?(?:st|nd|rd|th)))${WEEKDAY}${DAY}\\.?(?= ?(?!,)${AND} ?(?:the |le |el )?(?:(?:${names(WEEKDAYS)}),? )?(?<second>[0-3]?\\d)${TH}\\.? (?:of |de )?${MONTH}${YEAR})`,
    (groups, phrase) =>
      Number(groups.day) < Number(groups.second)
        ? day(groups)
        : relative({ day: groups.day, weekday: groups.weekday }, phrase),
  ],
  [`${WEEKDAY}(?:the )?${NTH} (?:day )?of ${MONTH}${YEAR}`, day],
  [`${WEEKDAY}${MONTH} (?:the )?${NTH}(?! (?:week|half|two|three))${YEAR}`, day],
  [
    `${WEEKDAY}(?<!(?:our|their|its|my|a|in|voor) (?=first|second|third|een))(?<nth>${DAY_IN_WORDS}) (?:de )?(?<month>${names(FULL_MONTHS)})(?![a-z-])${YEAR}`,
    day,
  ],
  [`${WEEKDAY}(?<day>[0-3]?\\d)(?<separator>\\.)(?<month>[01]?\\d)\\.(?!\\d)`, day],
  // With neither a year nor a last dot, it takes a second such date or a preposition to tell it from a decimal.
  [
    `(?:(?=${DOTTED} ?${TO} ?${DOTTED}(?![\\d%]))|(?<=(?<![\\d$€£])${DOTTED}\\.? ?${TO} ?|\\b(?:by|until|till|before|due|bis|zum|am|ab|vom) ))${WEEKDAY}(?<day>[0-3]?\\d)(?<separator>\\.)(?<month>0[1-9]|1[0-2])(?![a-z]| ?(?:m|mio|million|euros?|eur)\\b)${NOT_A_QUANTITY}`,
    day,
  ],
  [
    `(?:(?=${DASHED} (?:t/m|tot(?: en met)?) ${DASHED})|(?<=${DASHED} (?:t/m|tot(?: en met)?) |uiterlijk ))(?<day>[0-3]?\\d)(?<separator>-)(?<month>0?[1-9]|1[0-2])(?![a-z-]| (?:werk)?dagen| weken)${NOT_A_QUANTITY}`,
    day,
  ],
  [
    `${WEEKDAY}(?<day>[0-3]\\d)(?<separator>\\.)(?<month>0[1-9]|1[0-2])(?![a-z])${NOT_A_QUANTITY}(?=.{0,80}\\d\\.[01]\\d\\.(?!\\d))`,
    day,
  ],
  [`(?!24/7)${WEEKDAY}(?<day>[0-3]?\\d)(?<separator>/)(?<month>[0-3]?\\d)(?![/a-z])${NOT_A_QUANTITY}`, day],
  [
    `(?:(?<early>20\\d\\d)[ -]?)?(?:(?<kind>[qht]|[ks](?=\\d[ /-]20\\d\\d)|(?:quarter|quartal|kwartaal|trimestre) (?=\\d(?![.,]\\d)))(?<index>[1-4])|(?<before>[1-4])(?<kindAfter>[qh]|[ts](?= ?20\\d\\d))(?=[ '\\d]|$))(?:[ /-]?(?:cy ?)?(?<short>[2-4]\\d)(?![\\d,.]\\d|\\d|k)|(?:[/-]|,? (?:of |de |cy ?)?)?(?<year>20\\d\\d)| ?'(?<year2>\\d\\d))?(?![a-z\\d])`,
    (groups) =>
      partOfYear(
        { ...groups, year: groups.year ?? groups.year2 },
        Number(groups.index ?? groups.before),
        /^[hs]/.test(groups.kind ?? groups.kindAfter ?? "") ? 6 : 3,
      ),
  ],
  [
    `(?<ordinal>${ORDINALS.join("|")})[ -](?:(?<half>${anyOf(PARTS.half)})|${anyOf(PARTS.quarter)})(?: van| of calendar(?: year)?)?${YEAR}`,
    (groups) => partOfYear(groups, ordinalOf(groups), groups.half ? 6 : 3),
  ],
  // On its own, "last quarter" is the one that has just gone.
  [
    `${anyOf(PARTS.last)} ${anyOf(PARTS.quarter)}(?: van| of calendar(?: year)?)?(?=,? (?:${OF}?20\\d\\d|${OF}?(?:[a-z']{1,8} )?(?:year|jahres|l'annee|annee|ano|jaar)\\b(?<!last year)))${YEAR}`,
    (groups) => partOfYear(groups, 4, 3),
  ],
  // The first of "second and third quarters".
  [
    `(?<ordinal>${ORDINALS.join("|")})(?= (?:${TO}|${AND}) (?:${ORDINALS.join("|")}) ${anyOf(PARTS.quarter)})`,
    (groups) => partOfYear(groups, ordinalOf(groups), 3),
  ],
  [`(?<week>[0-5]?\\d)\\.(?:(?= ?${TO} ?[0-5]?\\d\\. ?${GERMAN_WEEK})| ?${GERMAN_WEEK}${YEAR})`, week],
  [
    `(?:(?<early>20\\d\\d)-)?(?!w ?\\d\\d ?[-+] ?(?:\\d|$))${anyOf(PARTS.week)} ?(?<week>[0-5]?\\d)(?![\\d+a-z])(?:/(?<slashed>20\\d\\d))?${YEAR}`,
    week,
  ],
  [
    `(?<edge>first|last|final) (?<months>[2-9]|two|three|four|five|six|nine) months(?: of (?<year>20\\d\\d)|(?= of (?:this|next|the) year))`,
    (groups) => {
      const count = Number(groups.months) || Number(readNumberWords(groups.months ?? ""));
      return { ...partsOf("months", groups), month: groups.edge === "first" ? 1 : 13 - count, count };
    },
  ],
  [`${MONTH}${YEAR}`, (groups) => ({ ...partsOf("months", groups), count: 1 })],
  [
    `(?<year>20\\d\\d)-(?<month>0[1-9]|1[0-2])(?![\\da-z]|[-/.]\\d)(?:(?= ?${TO} ?20\\d\\d-)|(?<=-\\d\\d ?${TO} ?.{7}|^.{7}))`,
    (groups) => ({ ...partsOf("months", groups), count: 1 }),
  ],
  [
    `(?<month>[01]?\\d(?=/)|[01]\\d(?=\\.))[/.](?<year>20\\d\\d)(?!\\d)`,
    (groups) => ({ ...partsOf("months", groups), count: 1 }),
  ],
  [`${NAMED_DAY.pattern}${YEAR}`, (groups) => ({ ...day(groups), ...NAMED_DAY.read(groups), named: "day" })],
  [
    `${AT_AN_EDGE}${FEAST.pattern}${YEAR}${AFTER_A_FEAST}`,
    (groups) => ({ ...day(groups), ...FEAST.read(groups), named: "feast" }),
  ],
  [
    `(?<!that |black |cyber |good |easter )(?<weekday>${names(FULL_WEEKDAYS)}|fri|(?<=(?:by|due|before|this|next) )(?:mon|tue|thu)|(?<=by )sat|(?:mon|tue|thu|sat|sun)(?= (?:the )?\\d\\d?(?:st|nd|rd|th))|thurs?|tues|weds?)(?:ochtend|middag|avond|(?:vor|nach)?mittag|abend)?(?![a-z])(?:,? (?:the |den |de (?=\\d\\d?e))?(?<day>[0-3]?\\d)(?:st|nd|rd|th|e\\b|${NOT_A_QUANTITY}(?![a-z]| ?(?:noon|o'clock|heures|horas|e[sd]t|c[sd]?t|et(?! [a-z]))\\b)))?`,
    relative,
  ],
  [
    `(?:the |(?<=(?:by|until|till|before) )|(?=\\d\\d?[a-z]{2} (?:at the )?latest))(?<day>[0-3]?\\d)(?:st|nd|rd|th)(?![a-z]| (?:quarter|half|week|floor|year|anniversary|edition|annual|largest|biggest|time|party|day (?:after|following)))(?:${OF_NEAR_MONTH})?`,
    relative,
  ],
  [
    `(?<!(?:our|their|its|his|her|my|in|came|ranked|placed|and|&|1st,|1st or) )(?<day>[0-3]?\\d)(?:st|nd|rd|th)(?! (?:and|or|to|-) \\w+[ -]party)${DAY_ENDS}`,
    relative,
  ],
  [`(?=\\d)(?<=(?<![a-z])${anyOf(PARTS.byDay)} )${DAY}${DAY_ENDS}`, relative],
  [`the ${NTH}(?=[,.!?]|$| (?:at|please|then|latest|if|thanks)\\b)`, relative],
  [`(?:the )?${ANY_DAY}(?<!\\d)${OF_NEAR_MONTH}`, relative],
  [
    `(?:the )?${ANY_DAY} (?:business |working |calendar )?day ${anyOf(PARTS.fromOwnDay)}(?![a-z])`,
    (groups, phrase) => ({ unit: "relative", daysOn: day(groups).day, phrase }),
  ],
  [
    `(?:${anyOf(PARTS.restOfMonth)}|(?:(?:${anyOf(PARTS.within)}) )?${LENGTH} ${anyOf(PARTS.fromOwnDay)}|${LENGTH} (?:today|(?=to (?:respond|reply|submit|quote)))|this day (?:(?:next )?week|fortnight)|(?:end|last day|ende|fin|final(?:es)?|ultimo dia|einde?) ${OF}?${anyOf(PARTS.thatMonth)}|${anyOf(PARTS.weekEnd)}(?! (?:prochain|que viene|proximo))|(?<!(?:${names(FULL_WEEKDAYS)}|morgen) (?=(?:in|over) \\S+ w))(?:${anyOf(PARTS.todayIn)}|${anyOf(PARTS.within)}) (?:${LENGTH}|${COUNT} ?${anyOf(PARTS.hours)})|${anyOf(PARTS.nearDay)})(?:(?![a-z])|(?<= ))`,
    (_, phrase) => ({ unit: "relative", phrase }),
  ],
  ["(?:the )?(?:next|coming) calendar quarter", () => ({ unit: "months", ahead: 1, count: 3 })],
  [`${anyOf(PARTS.nextMonth)}(?![a-z'])`, () => ({ unit: "months", ahead: 1 })],
  [
    `(?:(?:all|whole) of|throughout|ganze|toute|todo el|heel) (?:next year|nachste jahr|l'annee prochaine|ano que viene|proximo ano|volgend jaar)`,
    () => ({ unit: "months", ahead: 1, count: 12 }),
  ],
  [`${anyOf(PARTS.wholeYear)} (?<year>20\\d\\d)(?!\\d|[-/]\\d)`, (groups) => partOfYear(groups, 1, 12)],
  [`${anyOf(PARTS.season)}(?![a-z])${YEAR}`, () => ({ unit: "vague" })],
];
const PATTERNS = FORMS.map(([source, read]) => ({ pattern: new RegExp(START + source, "g"), read }));

/** "May", "march" and most short names are also words, and "Jan" and "April" are also people. */
function isMonth({ start, end, year, lead, tail }: Written, text: string): boolean {
  const name = text.slice(start, end);
  if (year !== undefined) return true;
  if (name === "may" && IS_VERB.test(tail) && /(?:,|and) $/.test(lead)) return false;
  if (FULL_MONTHS.has(name) && !/^(?:may|march|mars|mai|mei)$/.test(name)) return true;
  const ranged = new RegExp(`^\\.? ?(?:${TO}|${AND}) ?(?:${names(MONTHS)})(?![a-z])`).test(tail);
  return (
    name !== "ago" &&
    (ranged ||
      new RegExp(`(?<![a-z])(?:${names(MONTHS)})\\.? ?${AND} ?$`).test(lead) ||
      text === name ||
      [DATES.thisYear, DATES.nextYear].some((cue) => cue.opens(tail)) ||
      /^ (?:only|erbij|\(whole)\b/.test(tail) ||
      DATES.during.closes(lead.replace(/-$/, " to ")))
  );
}

/** As in "item 4 may be read as". */
const IS_MODAL = /^may (?:be|have)\b/;
/** After a day's number these may still follow the month, as in "3 May not 10 May". */
const IS_VERB = /^ (?:not|also|well|extend|change|move|slip|need|want|add|go|run|follow|come)\b/;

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
