import { z } from "zod";
import { exact, money, UNIT_PRICE_DIGITS } from "@/lib/money/money";
import { amountInput, currencyInput, moneyOutput } from "@/lib/money/schema";
import { POSTURES } from "./postures";
import type { Declaration } from "./types";

const bundleIds = z.array(z.string().min(1).max(200)).max(100);

const rules = z
  .strictObject({
    requiredBundleIds: bundleIds.optional(),
    excludedBundleIds: bundleIds.optional(),
    maxProducts: z.int().min(1).max(100).optional(),
  })
  .superRefine(({ requiredBundleIds = [], excludedBundleIds = [], maxProducts = 100 }, context) => {
    const both = requiredBundleIds.find((id) => excludedBundleIds.includes(id));
    if (both) {
      const message = `${both} cannot be both required and excluded`;
      context.addIssue({ code: "custom", path: ["excludedBundleIds"], message });
    }
    if (new Set(requiredBundleIds).size > maxProducts) {
      const message = "The product cap is under the number of required bundles";
      context.addIssue({ code: "custom", path: ["maxProducts"], message });
    }
  });

const line = z
  .strictObject({
    productId: z.string().min(1).max(200).describe("A product that the pass lacks is added to it"),
    price: amountInput
      .refine(
        (price) => exact(price).decimalPlaces() <= UNIT_PRICE_DIGITS,
        "A price has at most four decimals",
      )
      .optional()
      .describe("In the line's own currency. It replaces the price change and the floor for this line"),
    sharePercent: z.int().min(1).max(100).optional().describe("The other lines share what is left of 100"),
    addedValue: z.boolean().optional().describe("Free, with no share of the budget"),
  })
  .refine(({ addedValue, price, sharePercent }) => !addedValue || (price ?? sharePercent) === undefined, {
    path: ["addedValue"],
    error: "A line that is given free has no price and no share",
  });

const lines = z
  .array(line)
  .max(100)
  .refine((all) => new Set(all.map((each) => each.productId)).size === all.length, "Name each product once");

/** How a person steers a pass, as a tool takes it. */
export const overrides = z.strictObject({
  posture: z.strictObject({ selectedPosture: z.enum(POSTURES) }).optional(),
  pricing: z
    .strictObject({
      priceAdjustmentBasisPoints: z
        .int()
        .min(-10_000)
        .max(100_000)
        .optional()
        .describe("-500 takes 5% off each line. A hard floor still holds"),
      floorCpm: z
        .strictObject({ amount: amountInput, currency: currencyInput })
        .optional()
        .describe("The least price for CPM lines in this currency"),
    })
    .optional(),
  rules: rules.optional(),
  lines: lines.optional(),
});
export type Overrides = z.infer<typeof overrides>;

/** The same, as a tool gives it back. */
export const storedOverrides = overrides.extend({
  pricing: z
    .object({ priceAdjustmentBasisPoints: z.int().optional(), floorCpm: moneyOutput.optional() })
    .optional(),
  lines: z.array(z.object({ ...line.shape, price: z.string().optional() })).optional(),
});

export function toDeclaration({ posture, pricing = {}, rules, lines }: Overrides): Declaration {
  const { priceAdjustmentBasisPoints, floorCpm } = pricing;
  return {
    ...rules,
    ...(lines && { lines }),
    ...(posture && { posture: posture.selectedPosture }),
    ...(priceAdjustmentBasisPoints !== undefined && { priceAdjustmentBasisPoints }),
    ...(floorCpm && { floorCpm: money(floorCpm.amount, floorCpm.currency) }),
  };
}
