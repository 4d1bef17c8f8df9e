import { z } from "zod";
import { exact } from "@/lib/money/money";
import { amountInput, currencyInput } from "@/lib/money/schema";
import { HOLD_DAYS } from "./choices";

const RATE_DIGITS = 10;
const RATE_MAX = 10_000_000;
const DAYS_HINT = `Give whole days, from 1 to ${HOLD_DAYS.max}. No quote stands longer.`;

export const exchangeRateFields = z.strictObject({
  fromCurrency: currencyInput,
  toCurrency: currencyInput,
  rate: amountInput.pipe(
    z
      .string()
      .refine(
        (rate) => exact(rate).gt(0) && exact(rate).lte(RATE_MAX),
        "A rate is above zero, and at most ten million.",
      )
      .refine(
        (rate) => exact(rate).decimalPlaces() <= RATE_DIGITS,
        `A rate has at most ${RATE_DIGITS} decimals.`,
      ),
  ),
  holdDays: z.int(DAYS_HINT).min(1, DAYS_HINT).max(HOLD_DAYS.max, DAYS_HINT),
});

export const exchangeRateInput = exchangeRateFields.refine((pair) => pair.fromCurrency !== pair.toCurrency, {
  path: ["toCurrency"],
  error: "Choose two different currencies.",
});
