import type { Bundle } from "@/lib/catalog/catalog";
import { formatDay } from "@/lib/core/format-time";
import { mostTotal, roughCost } from "@/lib/money/capacity";
import { formatMoney } from "@/lib/money/format";
import { percentToCover } from "@/lib/money/minimums";
import type { Money } from "@/lib/money/money";
import type { Pick } from "./basket";
import { flightMonths } from "./filters";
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
/** Monthly impressions are an estimate, so a line is overbooked only past this multiple of them. */
const CLEARLY_MORE = 1.25;

export const isPast = ({ filters: { end_date: end }, today }: Request): boolean => !!end && end < today;

export interface Shortfall {
  impressions: number;
  /** The most that the line can take, and the total of which that is its share. */
  spend: Money;
  total: Money;
}

/** What the flight holds, when the line's share of the budget would buy clearly more. */
export function shortfallOf(
  request: Request,
  bundle: Bundle,
  price: Price,
  percent: number,
): Shortfall | null {
  const { budget, filters, today } = request;
  const stated = budget?.max ?? budget?.min;
  const per = IMPRESSIONS_PER_UNIT[price.model];
  if (!per || !percent || !bundle.monthlyImpressions || stated?.currency !== price.currency) return null;
  if (!filters.end_date || isPast(request) || Number(price.amount) === 0) return null;
  const start_date = filters.start_date && filters.start_date > today ? filters.start_date : today;
  const impressions = Math.ceil(bundle.monthlyImpressions * flightMonths({ ...filters, start_date }));
  if (percentToCover(roughCost(price, (impressions * CLEARLY_MORE) / per), stated) > percent) return null;
  const spend = roughCost(price, impressions / per);
  return { impressions, spend, total: mostTotal(spend, percent) };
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
