import { z } from "zod";
import { exact, isCurrency, minorDigits } from "./money";

/** Far above any real budget, and low enough that a JSON number holds it to the cent. */
export const AMOUNT_MAX = 1e12;

export const currencyCode = z.string().refine(isCurrency, "Expected an ISO 4217 currency code, such as USD");

/** A currency as a person may type it. */
export const currencyInput = z.string().trim().toUpperCase().pipe(currencyCode);

const AMOUNT_HINT = "Expected an amount in digits with a dot for decimals, such as 12500.50";

/** An amount coming in: a number, or a plain decimal string. */
export const amountInput = z
  .union([z.number().nonnegative("An amount cannot be negative"), z.string().trim()], AMOUNT_HINT)
  .transform((value) => (typeof value === "number" ? exact(value).toFixed() : value))
  .pipe(z.string().regex(/^\d{1,40}(\.\d{1,20})?$/, { error: AMOUNT_HINT, abort: true }))
  .refine((value) => exact(value).lessThanOrEqualTo(AMOUNT_MAX), `An amount is at most ${AMOUNT_MAX}`);

/** Refines an object with `amount` and `currency`: they come together, with no more decimals than the currency has. */
export function checkMoney(
  { amount, currency }: { amount?: string | undefined; currency?: string | undefined },
  context: z.RefinementCtx,
): void {
  if (amount === undefined || context.issues.length > 0) return;
  if (currency === undefined) {
    context.addIssue({ code: "custom", path: ["currency"], message: "An amount needs its currency" });
  } else if (exact(amount).decimalPlaces() > minorDigits(currency)) {
    const message = `${currency} has ${minorDigits(currency) || "no"} decimals`;
    context.addIssue({ code: "custom", path: ["amount"], message });
  }
}

export const moneyOutput = z.object({ amount: z.string(), currency: z.string() });
