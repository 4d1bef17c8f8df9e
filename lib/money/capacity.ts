import { exact, Exact, minorDigits, money, type Money } from "./money";

/** What `units` cost at a unit price, rounded down to two significant figures, because supply is an estimate. */
export function roughCost(price: Money, units: number): Money {
  const cost = exact(price.amount).times(units).toSignificantDigits(2, Exact.ROUND_DOWN);
  return money(cost.toDecimalPlaces(minorDigits(price.currency), Exact.ROUND_DOWN), price.currency);
}

/** The percentage of `total` that `units` cost. It plans shares and is never an amount, so a float serves. */
export function percentSpent(price: Money, units: number, total: Money): number {
  return (Number(price.amount) * units * 100) / Number(total.amount);
}

/** The largest whole total of which `percent` is no more than `part`. */
export function mostTotal(part: Money, percent: number): Money {
  return money(exact(part.amount).times(100).dividedToIntegerBy(percent), part.currency);
}

/** The whole units that `spend` buys, where `price` is for `per` of them. Null for a price of nothing. */
export function unitsBought(spend: Money, price: Money, per: number): bigint | null {
  if (exact(price.amount).isZero()) return null;
  return BigInt(exact(spend.amount).times(per).dividedToIntegerBy(price.amount).toFixed());
}
