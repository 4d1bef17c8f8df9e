import { exact, Exact, minorDigits, money, UNIT_PRICE_DIGITS, type Money } from "./money";

export interface Rate {
  readonly fromCurrency: string;
  readonly toCurrency: string;
  readonly rate: string;
}

/**
 * The amount at a seller's rate: a unit price to four decimals, and a sum to its currency's own.
 * It rounds up, so that a price at its floor is still at or over that floor once converted.
 */
export function converted({ amount, currency }: Money, rate: Rate, kind: "unit price" | "sum"): Money {
  if (currency !== rate.fromCurrency) throw new RangeError(`This rate is not from ${currency}.`);
  const digits = kind === "sum" ? minorDigits(rate.toCurrency) : UNIT_PRICE_DIGITS;
  return money(exact(amount).times(rate.rate).toDecimalPlaces(digits, Exact.ROUND_UP), rate.toCurrency);
}
