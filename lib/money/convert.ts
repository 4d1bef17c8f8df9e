import { exact, Exact, minorDigits, money, UNIT_PRICE_DIGITS, type Money } from "./money";

export interface Rate {
  readonly fromCurrency: string;
  readonly toCurrency: string;
  readonly rate: string;
}

const SIGNIFICANT_FIGURES = 3;

/**
 * The amount at a seller's rate: a sum to its currency's decimals, and a unit price too, unless it
 * is so small that it needs up to four to keep three significant figures.
 * It rounds up, so that a price at its floor is still at or over that floor once converted.
 */
export function converted({ amount, currency }: Money, rate: Rate, kind: "unit price" | "sum"): Money {
  if (currency !== rate.fromCurrency) throw new RangeError(`This rate is not from ${currency}.`);
  const value = exact(amount).times(rate.rate);
  const needed = kind === "sum" ? 0 : Math.min(UNIT_PRICE_DIGITS, SIGNIFICANT_FIGURES - 1 - value.e);
  const digits = Math.max(minorDigits(rate.toCurrency), needed);
  return money(value.toDecimalPlaces(digits, Exact.ROUND_UP), rate.toCurrency);
}
