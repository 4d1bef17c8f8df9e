import { converted, type Rate } from "@/lib/money/convert";
import { formatMoney } from "@/lib/money/format";
import { invertRate } from "@/lib/money/invert-rate";
import { money } from "@/lib/money/money";

const price = (amount: string, currency: string): string =>
  formatMoney({ amount, currency }, { unitPrice: true });

/** A rate both ways and at work, so that one typed upside down is noticed. */
export function rateWords(rate: Rate): { forward: string; backward: string; example: string } {
  const { fromCurrency: from, toCurrency: to } = rate;
  const asked = money(20, from);
  return {
    forward: `${from} 1 = ${price(rate.rate, to)}`,
    backward: `${to} 1 ≈ ${price(invertRate(rate.rate), from)}`,
    example: `${price(asked.amount, from)} is quoted as ${price(converted(asked, rate, "unit price").amount, to)}`,
  };
}
