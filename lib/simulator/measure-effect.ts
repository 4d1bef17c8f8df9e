import { allocate } from "@/lib/money/allocate";
import { decrease, extraCost } from "@/lib/money/change";
import type { BudgetRange } from "@/lib/money/format";
import { money, totals, type Money } from "@/lib/money/money";
import type { Answer, Difference, Effect } from "./shapes";

function total(currency: string, amounts: readonly Money[]): string {
  return (totals(amounts)[0] ?? money(0, currency)).amount;
}

function spendsOf({ products }: Answer, budget: Money): Map<string, Money> {
  const planned = products.filter((line) => line.allocationPercent);
  const percents = planned.map((line) => line.allocationPercent ?? 0);
  const parts = planned.length > 0 ? allocate(budget, percents) : [];
  return new Map(planned.map((line, index) => [line.productId, parts[index] as Money]));
}

/** What a changed answer means for the brief's budget, in that budget's currency. A range counts at its top. */
export function measureEffect(
  range: BudgetRange | null,
  before: Answer,
  after: Answer,
  { repriced }: Difference,
): Effect | null {
  const size = range?.max ?? range?.min;
  if (!range || !size) return null;
  const { currency } = range;
  const budget = money(size, currency);
  const [offered, offers] = [before.disposition === "offer", after.disposition === "offer"];

  const [spends, spendsAfter] = [spendsOf(before, budget), spendsOf(after, budget)];
  const falls = [...spends].map(([id, spend]) => decrease(spend, spendsAfter.get(id) ?? money(0, currency)));
  const extras = repriced.flatMap((line) => {
    const spend = spends.get(line.productId);
    return (spend && extraCost(spend, line.before, line.after)) ?? [];
  });
  return {
    currency,
    repriced: total(currency, extras),
    moved: total(currency, offers ? falls : []),
    lost: total(currency, offered && !offers ? [budget] : []),
    gained: total(currency, offers && !offered ? [budget] : []),
  };
}

/** One entry for each currency, in the order of their codes. */
export function sumEffects(effects: readonly Effect[]): Effect[] {
  return [...new Set(effects.map(({ currency }) => currency))].sort().map((currency) => {
    const own = effects.filter((effect) => effect.currency === currency);
    const sum = (measure: Exclude<keyof Effect, "currency">): string =>
      total(
        currency,
        own.map((effect) => money(effect[measure], currency)),
      );
    return {
      currency,
      repriced: sum("repriced"),
      moved: sum("moved"),
      lost: sum("lost"),
      gained: sum("gained"),
    };
  });
}
