import { minorDigits, money, type Money } from "./money";

/** The amount as a whole number of its last decimal place, when written with `digits` decimals. */
function units({ amount }: Money, digits: number): bigint {
  const [whole, fraction = ""] = amount.split(".");
  return BigInt(whole + fraction.padEnd(digits, "0"));
}

function decimals({ amount }: Money): number {
  return amount.split(".")[1]?.length ?? 0;
}

function divideUp(dividend: bigint, divisor: bigint): bigint {
  return (dividend + divisor - 1n) / divisor;
}

/** The least whole percentage of `total` that is at least `minimum`. It may be over 100. */
export function percentToCover(minimum: Money, total: Money): number {
  if (minimum.currency !== total.currency) {
    throw new RangeError(`${minimum.currency} and ${total.currency} cannot be compared.`);
  }
  const digits = Math.max(decimals(minimum), decimals(total));
  const [part, whole] = [units(minimum, digits), units(total, digits)];
  if (whole === 0n) return part === 0n ? 0 : Infinity;
  return Number(divideUp(part * 100n, whole));
}

/** The least total, in the currency's smallest unit, at which every share covers its minimum. */
export function leastTotal(lines: readonly { minimum: Money; percent: number }[], currency: string): Money {
  const minor = minorDigits(currency);
  let least = 0n;
  for (const { minimum, percent } of lines) {
    if (minimum.currency !== currency) throw new RangeError(`${minimum.currency} is not ${currency}.`);
    const digits = Math.max(minor, decimals(minimum));
    const payable = divideUp(units(minimum, digits), 10n ** BigInt(digits - minor));
    const total = divideUp(payable * 100n, BigInt(percent));
    if (total > least) least = total;
  }
  return money(`${least}e-${minor}`, currency);
}
