import { z } from "zod";
import { CHANNELS, PRICING_MODELS } from "@/lib/brief/vocabulary";
import { formatNumber } from "@/lib/core/format-number";
import { exact, minorDigits, money, UNIT_PRICE_DIGITS, type Amount } from "@/lib/money/money";
import { amountInput } from "@/lib/money/schema";
import { channelNamed } from "./channel-names";
import { COUNTRY_CODES } from "./choices";

// Each of these accepts its own output, so that a stored record can be read back in with changes on top.

export function textInput(lengthMax: number): z.ZodString {
  return z
    .string()
    .trim()
    .max(lengthMax, `Use at most ${formatNumber(lengthMax)} characters.`);
}

/** One line that is not blank. */
export function lineInput(lengthMax: number, ifBlank = "Enter a value."): z.ZodString {
  return z
    .string(ifBlank)
    .trim()
    .min(1, ifBlank)
    .max(lengthMax, `Use at most ${lengthMax} characters.`)
    .regex(/^\P{Cc}*$/u, "Use one line of plain text.");
}

/** A list without repeats, in the order given. */
export function listInput<Item extends z.ZodType>(
  item: Item,
  lengthMax = 50,
): z.ZodType<z.output<Item>[], z.input<Item>[]> {
  return z
    .array(item)
    .max(lengthMax, `List at most ${formatNumber(lengthMax)}.`)
    .transform((items) => [...new Map(items.map((each) => [JSON.stringify(each), each])).values()]);
}

/** One of a closed list. The refusal names the value, and says what it should have been. */
export function oneOf<const Values extends readonly [string, ...string[]]>(
  values: Values,
  what: string,
): z.ZodEnum<z.core.util.ToEnum<Values[number]>> {
  return z.enum(values, { error: ({ input }) => `${quoted(input)} is not ${what}.` });
}

export function quoted(value: unknown): string {
  return `“${(typeof value === "string" ? value : (JSON.stringify(value) ?? "")).slice(0, 120).toWellFormed()}”`;
}

export const recordIdInput = lineInput(120, "Give an id.");
export const tagsInput = listInput(lineInput(80));
export const channelsInput = listInput(
  z.preprocess(
    (name: string) => (typeof name === "string" && channelNamed(name)) || name,
    oneOf(CHANNELS, `a channel. Use one of ${CHANNELS.join(", ")}`),
  ),
);
export const pricingModelInput = oneOf(
  PRICING_MODELS,
  `one of AdCP’s pricing models: ${PRICING_MODELS.join(", ")}`,
);

const COUNTRIES = new Set(COUNTRY_CODES);
export const countriesInput = listInput(
  z
    .string()
    .trim()
    .toUpperCase()
    .transform((code) => (code === "UK" ? "GB" : code))
    .refine((code) => COUNTRIES.has(code), {
      error: ({ input }) => `${quoted(input)} is not a two-letter country code, such as US.`,
    }),
  COUNTRY_CODES.length,
);

/** A unit price that may be zero, as a floor may. */
export const boundInput = amountInput.pipe(
  z
    .string()
    .refine(
      (amount) => exact(amount).decimalPlaces() <= UNIT_PRICE_DIGITS,
      `A price has at most ${UNIT_PRICE_DIGITS} decimals.`,
    ),
);
export const priceInput = boundInput.pipe(
  z.string().refine((amount) => !exact(amount).isZero(), "A price is above zero. Leave it blank for none."),
);

export function refuseField(context: z.RefinementCtx, field: string, message: string): void {
  context.addIssue({ code: "custom", path: [field], message });
}

/** A minimum spend is a sum of money, so it has no more decimals than its currency. */
export function checkMinSpend(
  { minSpend, currency }: { minSpend: string | null; currency?: string | undefined },
  context: z.RefinementCtx,
): void {
  if (minSpend === null || !currency || exact(minSpend).decimalPlaces() <= minorDigits(currency)) return;
  refuseField(context, "minSpend", `${currency} has ${minorDigits(currency) || "no"} decimals.`);
}

/** `given` over `base`, where a field that is undefined counts as not given. */
export function overlay<Base extends object, Given extends object>(
  base: Base,
  given: Given,
): Omit<Given, keyof Base> & {
  [Key in keyof Base]: Key extends keyof Given ? Exclude<Given[Key], undefined> | Base[Key] : Base[Key];
} {
  const defined = Object.entries(given).filter(([, value]) => value !== undefined);
  return { ...base, ...Object.fromEntries(defined) } as never;
}

/** A stored amount as the inputs take it, with at least its currency's decimals. */
export function amountOrNull(amount: Amount | null, currency: string): string | null {
  return amount === null ? null : money(amount, currency).amount;
}
