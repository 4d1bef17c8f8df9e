import { z } from "zod";
import { moneyOutput } from "@/lib/money/schema";
import { GRADES } from "../vocabulary";

export const cellShape = z.object({
  value: z.number().nullable(),
  status: z.enum(["available", "unavailable"]),
  reason: z.string().optional(),
  numerator: z.number().optional(),
  letter: z.enum(GRADES).optional(),
  amounts: z.array(moneyOutput).optional(),
  currency: z.string().optional(),
  finality: z.enum(["final", "preliminary", "mixed", "unavailable"]),
  freshness: z.object({ dataThrough: z.string() }),
  population: z.object({
    unit: z.literal("rfps"),
    eligible: z.number(),
    observed: z.number().describe("The denominator"),
    excluded: z.number(),
    exclusionReasons: z.record(z.string(), z.number()),
  }),
});
export type Cell = z.infer<typeof cellShape>;
