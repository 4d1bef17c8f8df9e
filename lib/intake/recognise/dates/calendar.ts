import type { DateOrder } from "@/lib/sheets/dates";
import { namedPlaces } from "../facts/gazetteer";
import type { Structure } from "../structure/statement";
import { anywhere, fold } from "../wording";
import type { FigureContext } from "./context";
import type { Calendar } from "./resolve-dates";
import type { Scanned } from "./scan-passages";
import type { Written } from "./date-forms";

const BOTH: readonly DateOrder[] = ["day_first", "month_first"];
const BARE_YEAR = /(?<![\w$€£.,/-])20\d\d(?![\w/-]|[.,]\d)/g;
const TITLE_LINES = 3;
/** How long before a flight its deadline may be. */
const LEAD_MONTHS = 3;
const MONTH_FIRST = ["US", "PR"];
const EITHER_WAY = ["CA", "PH"];
const TEXT_MAX = 20_000;
const OF_THE_ORDER = anywhere(
  `(days?|months?) (comes? )?first, day( or | and |/| )month, month( or | and |/| )day, date (order|format|convention)s?, which way (a)?round,
  tag (und|oder) monat, monat (und|oder) tag, datumsformat, jour (et|ou) (le )?mois, mois (et|ou) (le )?jour,
  dia (y|o) (el )?mes, mes (y|o) (el )?dia, dag (en|of) (de )?maand, maand (en|of) (de )?dag`,
);

function ordersIn(countries: readonly string[]): Set<DateOrder> {
  return new Set(
    countries.flatMap((country) =>
      EITHER_WAY.includes(country) ? BOTH : MONTH_FIRST.includes(country) ? "month_first" : "day_first",
    ),
  );
}

/** By what the document says or its other dates prove, then by its language, then by where it is from and for. */
function ordersOf(
  structure: Structure,
  dates: readonly Written[],
  { markets, addresses }: FigureContext,
): readonly DateOrder[] {
  const proven = new Set<DateOrder>();
  if (/\b(?:dd|tt|jj)[/.-]mm\b/i.test(structure.text)) proven.add("day_first");
  if (/(?<![/.-])\bmm[/.-]dd\b/i.test(structure.text)) proven.add("month_first");
  for (const { separator, year, day = 0, month = 0 } of dates) {
    // With no year it could be a share or a score, such as 20/10.
    if (separator === undefined || (year === undefined && dates.some((each) => each.separator && each.year)))
      continue;
    if (day > 12 && month <= 12) proven.add("day_first");
    if (month > 12 && day <= 12) proven.add("month_first");
  }
  if (proven.size > 0) return [...proven];
  // A writer who brings up the order, or a country that has the other one, may have used either.
  const plain = fold(structure.text.slice(0, TEXT_MAX));
  if (OF_THE_ORDER.test(plain)) return BOTH;
  const own =
    structure.language === "en" ? ordersIn([...markets, ...addresses]) : new Set<DateOrder>(["day_first"]);
  if (own.size === 0) return BOTH;
  const named = namedPlaces(structure.text.slice(0, TEXT_MAX)).flatMap(
    ({ places: [{ countries, local }] }) => (local ? [] : countries),
  );
  return [...new Set([...own, ...ordersIn(named)])];
}

const monthOf = ({ year, month = 1, separator, day = 1 }: Written, [order]: readonly DateOrder[]): number =>
  (year ?? 0) * 12 + (separator && (month > 12 || (order === "month_first" && day <= 12)) ? day : month) - 1;

/** With no date of its own, a document's year-less dates fall in the twelve months around those that have a year. */
function anchorOf(
  structure: Structure,
  scanned: readonly Scanned[],
  orders: readonly DateOrder[],
  today: string,
): string | null {
  const thisYear = Number(today.slice(0, 4));
  const mentions = scanned.flatMap((each) => each.mentions);
  const months = mentions
    .flatMap(({ from, to }) => (to ? [from, to] : [from]))
    .flatMap((date) => (date.year && date.year <= thisYear + 5 ? monthOf(date, orders) : []));
  // A title may give the month of writing, which need not be of this year.
  const [opening, title] = [scanned[0]?.passage, mentions[0]];
  const isByline =
    title?.from.count === 1 &&
    title.from.year &&
    !title.to &&
    (opening?.statement.paragraph ?? 0) < TITLE_LINES &&
    !opening?.label &&
    /[,|·(] ?$/.test(title.from.lead);
  const from = Math.min(thisYear * 12, isByline ? monthOf(title.from, orders) : Infinity);
  const coming = months.filter((month) => month >= from);
  if (coming.length === 0) {
    const years = (structure.text.match(BARE_YEAR) ?? []).map(Number);
    const [year, another] = new Set(years.filter((each) => each >= thisYear && each <= thisYear + 5));
    return year && !another ? `${year}-01-01` : null;
  }
  const [first, last] = [coming.reduce((a, b) => Math.min(a, b)), coming.reduce((a, b) => Math.max(a, b))];
  const january = first - (first % 12);
  if (last - first > 11) return null;
  // The deadline for a flight that starts early in the year may fall in the year before.
  const isLedUpTo =
    mentions.every(({ from: { year }, to }) => !to || (year ?? to.year)) &&
    mentions.some(({ from: { year }, to }) => to && (year ?? to.year) === january / 12) &&
    mentions.some(
      ({ from: date, to }) =>
        !to &&
        !date.year &&
        date.unit === "day" &&
        monthOf(date, orders) + january - 12 >= first - LEAD_MONTHS,
    );
  const anchor = Math.max(isLedUpTo ? first - LEAD_MONTHS : Math.max(january, first - 6), last - 11);
  return `${Math.floor(anchor / 12)}-${String((anchor % 12) + 1).padStart(2, "0")}-01`;
}

/** How the document's dates are to be read, given the day that a statement of it was written. */
export function calendarOf(
  structure: Structure,
  scanned: readonly Scanned[],
  context: FigureContext,
): (writtenOn: string | null) => Calendar {
  const dates = scanned.flatMap(({ mentions }) =>
    mentions.flatMap(({ from, to }) => (to ? [from, to] : [from])),
  );
  const orders = ordersOf(structure, dates.slice(0, 500), context);
  const anchor = anchorOf(structure, scanned, orders, context.today);
  const undated: Calendar = {
    anchor: anchor ?? context.today,
    known: anchor ? "year" : "nothing",
    orders,
    today: context.today,
  };
  return (writtenOn) => (writtenOn ? { anchor: writtenOn, known: "day", orders } : undated);
}
