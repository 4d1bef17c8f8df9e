import type { SummaryLine } from "@/lib/approvals/summary";
import { decrease, percentChange } from "@/lib/money/change";
import { formatMoney } from "@/lib/money/format";
import { compare, type Money } from "@/lib/money/money";

/** A price this close to its floor is worth a second look. */
const TIGHT_PERCENT = 5;

export function describeTotal(before: Money | undefined, after: Money | undefined): string | null {
  if (!before || !after) return null;
  const order = compare(after, before);
  if (order === 0) return "unchanged";
  return order > 0
    ? `${formatMoney(decrease(after, before))} more`
    : `${formatMoney(decrease(before, after))} less`;
}

export function describeDiscount({ discountPercent, addedValue }: SummaryLine): string {
  if (addedValue) return "Given free";
  if (discountPercent === null) return "No price to compare";
  if (discountPercent === 0) return "None";
  return discountPercent > 0 ? `${discountPercent}% off` : `None, ${-discountPercent}% over`;
}

export function describeFloor({ floor, after, addedValue }: SummaryLine): { words: string; tight: boolean } {
  if (!floor || !after) return { words: "No floor", tight: false };
  if (addedValue) return { words: "Waived for added value", tight: true };
  const { price } = after;
  if (floor.currency !== price.currency) return { words: "In another currency", tight: false };
  const order = compare(price, floor);
  if (order === 0) return { words: "At the floor", tight: true };
  const gap = formatMoney(order > 0 ? decrease(price, floor) : decrease(floor, price), { unitPrice: true });
  const percent = percentChange(floor, price);
  return {
    words: `${gap} ${order > 0 ? "above" : "below"}${percent ? ` (${Math.abs(percent)}%)` : ""}`,
    tight: percent !== null && percent < TIGHT_PERCENT,
  };
}
