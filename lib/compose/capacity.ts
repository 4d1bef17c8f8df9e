import type { Bundle } from "@/lib/catalog/catalog";
import { monthsBetween } from "@/lib/core/calendar";
import { DAY_MS } from "@/lib/core/days";
import { formatDay } from "@/lib/core/format-time";
import { mostTotal, percentSpent, roughCost } from "@/lib/money/capacity";
import { costOf } from "@/lib/money/delivered";
import { formatMoney } from "@/lib/money/format";
import { leastTotal } from "@/lib/money/minimums";
import type { Money } from "@/lib/money/money";
import type { Pick } from "./basket";
import type { Request } from "./request";
import type { Gap, Plan, Price } from "./types";
import { roughly } from "./wording";

/** How many impressions one priced unit takes, at the least. */
export const IMPRESSIONS_PER_UNIT: Partial<Record<Price["model"], number>> = {
  cpm: 1000,
  vcpm: 1000,
  cpcv: 1,
  cpv: 1,
};
/** Inventory that is not guaranteed is never refused for its size, so it is overbooked only past this multiple. */
const CLEARLY_MORE = 1.25;
export const PERIOD_MS = { hour: DAY_MS / 24, day: DAY_MS, week: 7 * DAY_MS, month: 31 * DAY_MS };

export const isPast = ({ filters: { end_date: end }, today }: Request): boolean => !!end && end < today;

/** The budget, and the start of the flight's first and last day, when a price can be set against them. */
function occasionOf(request: Request, price: Price): { budget: Money; start: Date; last: Date } | null {
  const { filters, today } = request;
  const budget = request.budget?.max ?? request.budget?.min;
  if (budget?.currency !== price.currency || Number(price.amount) === 0) return null;
  if (!filters.end_date || isPast(request)) return null;
  const start = new Date(filters.start_date && filters.start_date > today ? filters.start_date : today);
  return { budget, start, last: new Date(filters.end_date) };
}

/** What a line has in the brief's flight, measured as a buy is. Null where nothing says that it is limited. */
function supplyOf(request: Request, bundle: Bundle, price: Price): Supply | null {
  const occasion = occasionOf(request, price);
  if (!occasion) return null;
  const { budget, start, last } = occasion;
  const end = new Date(last.getTime() + DAY_MS);
  const { timeUnit } = bundle.pricingParameters;
  if (price.model === "time" && timeUnit) {
    const periods = Math.ceil((end.getTime() - start.getTime()) / PERIOD_MS[timeUnit]);
    return { budget, units: periods, impressions: null };
  }
  const [per, monthly] = [IMPRESSIONS_PER_UNIT[price.model], bundle.monthlyImpressions];
  if (!per || !monthly) return null;
  const until = (at: Date): number => Math.round(monthly * monthsBetween(start, at));
  // The last day is not counted on, since many buyers end a buy at the midnight that begins it.
  return { budget, units: until(last > start ? last : end) / per, impressions: until(end) };
}

interface Supply {
  budget: Money;
  /** The priced units that it can surely take. */
  units: number;
  /** In the whole flight. Null for a line that is priced by the period. */
  impressions: number | null;
}

/** The percentage of the budget that a line can surely take. It is a rough figure, for planning. */
export function roomOf(request: Request, { item, price }: Pick): number {
  const supply = supplyOf(request, item.bundle, price);
  return supply ? percentSpent(price, supply.units, supply.budget) : Infinity;
}

/** The total to recommend, when the line's share of the budget is more than it can surely take. */
export function totalWithinSupply(request: Request, pick: Pick, percent: number): Money | null {
  const { item, price } = pick;
  const supply = percent > roomOf(request, pick) && supplyOf(request, item.bundle, price);
  if (!supply) return null;
  if (supply.impressions !== null) return mostTotal(roughCost(price, supply.units), percent);
  // A fee is exact, and a cent short of it would lose a whole period.
  return leastTotal([{ minimum: costOf(price, supply.units, 1), percent }], price.currency);
}

/** What the flight holds and what that costs, when the line's share of the budget would buy more. */
export function shortfallOf(
  request: Request,
  bundle: Bundle,
  price: Price,
  percent: number,
): { impressions: number; spend: Money } | null {
  const supply = supplyOf(request, bundle, price);
  const per = IMPRESSIONS_PER_UNIT[price.model];
  if (!supply || supply.impressions === null || !per) return null;
  const { impressions, budget } = supply;
  const most = bundle.deliveryType === "guaranteed" ? impressions : impressions * CLEARLY_MORE;
  if (percent <= percentSpent(price, most / per, budget)) return null;
  return { impressions, spend: roughCost(price, impressions / per) };
}

export function largestShare(plans: readonly Plan[], id: string): number {
  const shares = plans.flatMap(({ allocations }) => allocations.filter(({ productId }) => productId === id));
  return Math.max(0, ...shares.map(({ percent }) => percent));
}

/** What cannot be delivered as asked. These are no reason to pass, so a doctrine does not count them. */
export function deliveryGaps(request: Request, picks: readonly Pick[], plans: readonly Plan[]): Gap[] {
  const { start_date: start, end_date: end = "" } = request.filters;
  if (picks.length > 0 && isPast(request)) {
    const words = `Your flight ended on ${formatDay(end)}, so we need new dates before we can promise delivery.`;
    return [{ kind: "flight", asked: start ? `${start} to ${end}` : end, words }];
  }
  return picks.flatMap(({ item: { bundle }, price }): Gap[] => {
    const short = shortfallOf(request, bundle, price, largestShare(plans, bundle.id));
    if (!short) return [];
    const words = `${bundle.name} has about ${roughly(short.impressions)} impressions in your flight, so it can take about ${formatMoney(short.spend)}, which is less than its share of your budget.`;
    return [{ kind: "capacity", asked: bundle.name, words }];
  });
}
