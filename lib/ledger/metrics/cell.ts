import { z } from "zod";
import { moneyOutput } from "@/lib/money/schema";
import { GRADES } from "../vocabulary";

const cellShape = z.object({
  value: z.number().nullable().describe("A rate runs from 0 to 1. Null for money in several currencies"),
  status: z.enum(["available", "unavailable"]),
  reason: z.string().optional(),
  numerator: z.number().optional(),
  fewCases: z.literal(true).optional().describe("A rate that rests on too few cases to lean on"),
  letter: z.enum(GRADES).optional(),
  amounts: z.array(moneyOutput).optional(),
  currency: z.string().optional(),
  finality: z
    .enum(["final", "preliminary", "mixed", "unavailable"])
    .describe(
      "Preliminary while the period runs or cases are left out. A later outcome can still move a final figure",
    ),
  freshness: z.object({ dataThrough: z.string() }),
  population: z.object({
    unit: z.enum(["rfps", "turns"]),
    eligible: z.number(),
    observed: z.number().describe("The denominator. For money won, the number of wins"),
    excluded: z.number(),
    exclusionReasons: z.record(z.string(), z.number()),
  }),
});
export type Cell = z.infer<typeof cellShape>;

export const metricRowShape = z.object({
  dimensions: z.record(z.string(), z.string().nullable()).describe("Null is the group with no value"),
  labels: z.record(z.string(), z.string()).describe("What to call each of those values"),
  metrics: z.record(z.string(), cellShape),
  provenance: z.object({
    authority: z.literal("seller_rfp_lifecycle"),
    attributionMethod: z.literal("explicit_turn_binding"),
  }),
});
export type MetricRow = z.infer<typeof metricRowShape>;
