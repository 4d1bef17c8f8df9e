import { z } from "zod";
import { toNumber } from "@/lib/money/money";
import { amountInput, checkMoney, currencyInput } from "@/lib/money/schema";
import { BRIEF_TEXT_MAX, countryCode, type Brief, type Filters } from "./brief";
import { mergeFlight } from "./facts";
import { CHANNELS } from "./vocabulary";

// A brief as a person or their tool enters it, and its translation into the one brief type.

const channelInput = z.string().trim().toLowerCase().pipe(z.enum(CHANNELS));
export const channelsInput = z.array(channelInput).max(CHANNELS.length);
export const marketInput = z
  .string()
  .trim()
  .toUpperCase()
  .transform((code) => (code === "UK" ? "GB" : code))
  .pipe(countryCode);

const budget = z
  .strictObject({
    amount: amountInput.optional(),
    min: amountInput.optional(),
    max: amountInput.optional(),
    currency: currencyInput.optional(),
  })
  .superRefine(({ amount, min, max, currency }, context) => {
    for (const bound of [amount, min, max]) checkMoney({ amount: bound, currency }, context);
    if (amount !== undefined && (min ?? max) !== undefined) {
      context.addIssue({ code: "custom", path: ["amount"], message: "Give an amount or a range, not both" });
    } else if (Number(min) > Number(max)) {
      context.addIssue({ code: "custom", path: ["min"], message: "The minimum is above the maximum" });
    }
  });

const date = z.iso.date("Expected a date as YYYY-MM-DD").optional();
const flight = z
  .looseObject({ startDate: date, endDate: date, start: date, end: date, start_date: date, end_date: date })
  .transform((given) => ({
    startDate: given.startDate ?? given.start ?? given.start_date ?? null,
    endDate: given.endDate ?? given.end ?? given.end_date ?? null,
    blank: Object.keys(given).length === 0,
  }))
  // Dates under a name that we do not read must not pass for a flight with no dates.
  .refine(
    ({ startDate, endDate, blank }) => blank || (startDate ?? endDate) !== null,
    "Give startDate, endDate or both",
  )
  .refine(
    ({ startDate, endDate }) => !startDate || !endDate || startDate <= endDate,
    "The flight ends before it starts",
  );

const productCount = z.int().min(1).max(100).optional();

const names = z.array(z.string().trim().min(1).max(200)).max(50).optional();
const eitherPlace = { formatKinds: names, format_kinds: names, planRoles: names, plan_roles: names };
const demands = {
  ...eitherPlace,
  locale: z
    .string()
    .trim()
    .max(100)
    .nullish()
    .describe("The default language of its exports and links, such as de-CH"),
  mustInclude: names,
  must_include: names,
  measurementRequirements: names,
  measurement_requirements: names,
};

export const enteredBrief = z.strictObject({
  brief: z
    .string()
    .max(BRIEF_TEXT_MAX)
    .refine((text) => text.trim() !== "", "Write the brief"),
  budget: budget.optional(),
  flight: flight.optional(),
  dimensions: z
    .looseObject({
      channels: channelsInput.optional(),
      channel: channelInput.optional(),
      markets: z.array(marketInput).max(250).optional(),
      audience: z.string().max(2_000).optional(),
      creativeInputs: names,
      productCount,
      ...eitherPlace,
    })
    .optional(),
  constraints: z
    .looseObject({
      productCount,
      product_count: productCount,
      ...demands,
      requiredInputs: z
        .array(z.enum(["flight", "audience"]))
        .max(2)
        .optional()
        .describe("Without one of these, the pass asks for it in place of an answer"),
      requiredCreativeInputs: names.describe("The same, for names in `dimensions.creativeInputs`"),
    })
    .optional(),
});
export type EnteredBrief = z.infer<typeof enteredBrief>;

/** `standing` holds the filters that apply unless the entry restates them. */
export function toBrief(entered: EnteredBrief, standing: Filters): Brief {
  const { budget, flight, dimensions, constraints } = entered;
  const channels = [...(dimensions?.channels ?? []), ...(dimensions?.channel ? [dimensions.channel] : [])];
  const range =
    budget && budgetRange(budget.amount ?? budget.min, budget.amount ?? budget.max, budget.currency);
  const { start_date = null, end_date = null, ...kept } = standing;
  const before = { startDate: start_date, endDate: end_date };
  const { startDate, endDate } = flight ? mergeFlight(flight, before) : before;
  const filters: Filters = {
    ...kept,
    ...(range && { budget_range: range }),
    ...(startDate && { start_date: startDate }),
    ...(endDate && { end_date: endDate }),
    ...(channels.length > 0 && { channels }),
    ...(dimensions?.markets?.length && { countries: dimensions.markets }),
  };
  const maxResults = constraints?.productCount ?? constraints?.product_count ?? dimensions?.productCount;
  return {
    buying_mode: "brief",
    brief: dimensions?.audience ? `${entered.brief}\n\nAudience: ${dimensions.audience}` : entered.brief,
    ...(Object.keys(filters).length > 0 && { filters }),
    ...(maxResults && { pagination: { max_results: maxResults } }),
    // Kept whole, so that the artifact holds even what the engine does not read.
    ...((dimensions ?? constraints) && { ext: { demand_inbox: { dimensions, constraints } } }),
  };
}

const keptInExt = z.object({
  demand_inbox: z.object({
    dimensions: z.object(eitherPlace).nullish(),
    constraints: z.object(demands).nullish(),
  }),
});

/** The entered constraints that no filter can hold. The engine meets each, or says that it does not. */
export function constraintsOf({ ext }: Brief): Record<
  "mustInclude" | "measurements" | "formatKinds" | "planRoles",
  string[]
> & {
  locale: string | null;
} {
  const { dimensions, constraints } = (ext ? keptInExt.safeParse(ext).data?.demand_inbox : undefined) ?? {};
  const all = (...lists: (string[] | undefined)[]): string[] => [
    ...new Set(lists.flatMap((list) => list ?? [])),
  ];
  const lowered = (list: string[]): string[] => list.map((name) => name.toLowerCase());
  return {
    mustInclude: all(constraints?.mustInclude, constraints?.must_include),
    measurements: lowered(all(constraints?.measurementRequirements, constraints?.measurement_requirements)),
    locale: constraints?.locale || null,
    planRoles: all(
      ...[constraints, dimensions].map((given) =>
        all(given?.planRoles, given?.plan_roles).map((role) => role.toLowerCase().replace(/[\s_-]+/g, " ")),
      ),
    ),
    formatKinds: lowered(
      all(
        constraints?.formatKinds,
        constraints?.format_kinds,
        dimensions?.formatKinds,
        dimensions?.format_kinds,
      ),
    ),
  };
}

const confirmed = z.object({ advertiser: z.string().max(255).nullish(), requirements: z.array(z.string()) });
const confirmedInExt = z.object({ demand_inbox: z.object({ confirmed }) });

/** Set where a person checked the brief's fields against its words, as they do for an uploaded document. */
export function confirmedIn({ ext }: Brief): z.infer<typeof confirmed> | undefined {
  return ext ? confirmedInExt.safeParse(ext).data?.demand_inbox.confirmed : undefined;
}

export function budgetRange(
  min: string | null | undefined,
  max: string | null | undefined,
  currency: string | undefined,
): Filters["budget_range"] {
  if (!currency || !(min ?? max)) return undefined;
  return {
    ...(min && { min: toNumber({ amount: min, currency }) }),
    ...(max && { max: toNumber({ amount: max, currency }) }),
    currency,
  };
}
