import type { DateOrder } from "@/lib/sheets/dates";
import type { Structure } from "../structure/statement";
import type { FigureContext } from "./context";
import type { Calendar } from "./resolve-dates";
import type { Written } from "./date-forms";

const BOTH: readonly DateOrder[] = ["day_first", "month_first"];
const BARE_YEAR = /(?<![\w$€£.,/-])20\d\d(?![\w/-]|[.,]\d)/g;
const MONTH_FIRST = ["US", "PR"];
const EITHER_WAY = ["CA", "PH"];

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
  if (structure.language !== "en") return ["day_first"];
  const local = ordersIn([...markets, ...addresses]);
  if (local.size === 0) return BOTH;
  // A writer who brings up the other order may have used it.
  if (/\bmonths?[ -]first\b/i.test(structure.text)) local.add("month_first");
  if (/\bdays?[ -]first\b/i.test(structure.text)) local.add("day_first");
  return [...local];
}

/** How the document's dates are to be read, given the day that a statement of it was written. */
export function calendarOf(
  structure: Structure,
  dates: readonly Written[],
  context: FigureContext,
): (writtenOn: string | null) => Calendar {
  const orders = ordersOf(structure, dates.slice(0, 500), context);
  const thisYear = Number(context.today.slice(0, 4));
  const dated = dates.flatMap(({ year }) => (year !== undefined && year >= thisYear ? year : []));
  const named = dated.length > 0 ? dated : (structure.text.match(BARE_YEAR) ?? []).map(Number);
  const years = new Set(named.filter((year) => year >= thisYear && year <= thisYear + 5));
  const undated: Calendar =
    years.size === 1
      ? { anchor: `${[...years][0]}-01-01`, known: "year", orders }
      : { anchor: context.today, known: "nothing", orders };
  return (writtenOn) => (writtenOn ? { anchor: writtenOn, known: "day", orders } : undated);
}
