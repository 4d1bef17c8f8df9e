import { z } from "zod";
import { domain } from "@/lib/brief/brief";
import { channelsInput, marketInput } from "@/lib/brief/entered-brief";
import { budgetOutput } from "@/lib/brief/facts";
import { amountInput, checkMoney, currencyInput } from "@/lib/money/schema";

const words = (lengthMax: number): z.ZodType<string | null, string | null | undefined> =>
  z
    .string()
    .trim()
    .max(lengthMax)
    .nullish()
    .transform((text) => text || null);

const day = z.iso
  .date("Expected a date as YYYY-MM-DD")
  .refine((date) => date >= "2000" && date < "2100", "Check the year")
  .nullable()
  .default(null);

const budget = z
  .strictObject({
    min: amountInput.nullable().default(null),
    max: amountInput.nullable().default(null),
    currency: currencyInput,
  })
  .superRefine(({ min, max, currency }, context) => {
    const refuse = (message: string): void => context.addIssue({ code: "custom", path: ["min"], message });
    for (const amount of [min, max]) if (amount !== null) checkMoney({ amount, currency }, context);
    if (Number(max ?? min) === 0) refuse("Give an amount above zero, or leave the budget out");
    if (max !== null && Number(min) > Number(max)) refuse("The minimum is above the maximum");
  });

const flight = z
  .strictObject({ start: day, end: day })
  .refine(({ start, end }) => !start || !end || start <= end, {
    path: ["end"],
    error: "The flight ends before it starts",
  });

/** The recognition's facts, as the person left them. One that is missing was not stated: nothing fills it in. */
export const confirmedFields = z.strictObject({
  advertiser: words(255),
  operator: words(255).describe("The agency"),
  budget: budget.nullable().default(null),
  flight: flight.nullable().default(null),
  respondBy: day.describe("Due by the end of this day, in the storefront's time zone"),
  countries: z.array(marketInput).max(250).default([]),
  channels: channelsInput.default([]),
  objective: words(4_000),
  audience: words(4_000),
  requirements: z.array(z.string().trim().min(1).max(2_000)).max(100).default([]),
  category: words(255),
});
export type ConfirmedFields = z.output<typeof confirmedFields>;

const party = z.string().trim().toLowerCase().pipe(domain).nullable().default(null);

export const confirmedBuyer = z
  .strictObject({ brand: party, operator: party, accountId: z.string().max(255).nullable().default(null) })
  .refine((given) => Object.values(given).some(Boolean), "Give an account, a brand or an operator");
export type ConfirmedBuyer = z.output<typeof confirmedBuyer>;

export const suggestedBuyerShape = z.object({
  buyer: z
    .object({
      brand: z.string().nullable(),
      operator: z.string().nullable(),
      accountId: z.string().nullable(),
    })
    .describe("`confirm_brief` takes it as it is"),
  label: z.string(),
  because: z.string().describe("What in the document points to it, as a sentence"),
  hasTerms: z.boolean().describe("Whether confirming it brings terms into the answer"),
});
export type SuggestedBuyer = z.infer<typeof suggestedBuyerShape>;

export const earlierRowShape = z.object({
  rfpId: z.string(),
  match: z.enum(["same_bytes", "same_text", "same_advertiser"]),
  advertiser: z.string().nullable(),
  budget: budgetOutput.nullable(),
  receivedAt: z.string(),
  enteredBy: z.string().nullable(),
  resultLabel: z.string(),
});
export type EarlierRow = z.infer<typeof earlierRowShape>;
