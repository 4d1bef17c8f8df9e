import { compare, exact, money, rounded, type Money } from "./money";

/** How far a price moved, in percent to one decimal. Null across currencies, and from a price of nothing. */
export function percentChange(before: Money, after: Money): number | null {
  if (before.currency !== after.currency || exact(before.amount).isZero()) return null;
  return exact(after.amount).dividedBy(before.amount).minus(1).times(100).toDecimalPlaces(1).toNumber() || 0;
}

/** How much more the units that `spend` buys at one price cost at another. Negative when they cost less. */
export function extraCost(spend: Money, before: Money, after: Money): Money | null {
  if (percentChange(before, after) === null) return null;
  const step = exact(after.amount).minus(before.amount);
  return rounded(step.times(spend.amount).dividedBy(before.amount), spend.currency);
}

/** How far an amount fell. Nothing when it rose. */
export function decrease(before: Money, after: Money): Money {
  return money(compare(before, after) > 0 ? exact(before.amount).minus(after.amount) : 0, before.currency);
}
