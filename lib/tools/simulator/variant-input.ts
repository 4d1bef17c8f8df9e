import { z } from "zod";
import { overrides } from "@/lib/compose/declaration";
import { LABEL_MAX, SLOTS } from "@/lib/simulator/saved/vocabulary";

export const variantInput = z.strictObject({
  label: z.string().trim().min(1, "Name the variant").max(LABEL_MAX),
  overrides: overrides.omit({ lines: true }),
});

export const variantsInput = z
  .array(variantInput)
  .max(SLOTS, "A simulation has at most three variants")
  .default([]);
