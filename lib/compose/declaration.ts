import { z } from "zod";
import { money } from "@/lib/money/money";
import { amountInput, currencyInput } from "@/lib/money/schema";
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
});
export type Overrides = z.infer<typeof overrides>;

export function toDeclaration({ posture, pricing = {}, rules }: Overrides): Declaration {
  const { priceAdjustmentBasisPoints, floorCpm } = pricing;
  return {
    ...rules,
    ...(posture && { posture: posture.selectedPosture }),
    ...(priceAdjustmentBasisPoints !== undefined && { priceAdjustmentBasisPoints }),
    ...(floorCpm && { floorCpm: money(floorCpm.amount, floorCpm.currency) }),
  };
}
