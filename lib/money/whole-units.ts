import { exact, money, type Money } from "./money";

/** How many times `spend` pays `price` in full, and what is left. Null across currencies, and for a price of nothing. */
export function wholeUnits(spend: Money, price: Money): { count: number; left: Money } | null {
  if (spend.currency !== price.currency || exact(price.amount).isZero()) return null;
  return {
    count: exact(spend.amount).dividedToIntegerBy(price.amount).toNumber(),
    left: money(exact(spend.amount).modulo(price.amount), spend.currency),
  };
}
