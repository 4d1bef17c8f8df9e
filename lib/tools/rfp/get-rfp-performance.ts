import { z } from "zod";
import { daysBetween, isTimeZone } from "@/lib/core/calendar";
import { cellShape } from "@/lib/ledger/metrics/cell";
import { METRIC_NAMES, METRICS } from "@/lib/ledger/metrics/definitions";
import { measure } from "@/lib/ledger/metrics/measure";
import { dateInput } from "@/lib/ledger/search/filter";
import { defineUseCase } from "../use-case";

const RANGE_DAYS_MAX = 366;

const range = z
  .strictObject({ startDate: dateInput, endDate: dateInput })
  .superRefine(({ startDate, endDate }, context) => {
    if (context.issues.length > 0) return;
    const days = daysBetween(startDate, endDate) + 1;
    const message =
      days < 1 ? "The range ends before it starts" : `A range is at most ${RANGE_DAYS_MAX} days`;
    if (days < 1 || days > RANGE_DAYS_MAX) context.addIssue({ code: "custom", path: ["endDate"], message });
  });

const input = z.strictObject({
  metrics: z.array(z.enum(METRIC_NAMES)).min(1).max(6),
  range,
  timeZone: z
    .string()
    .max(100)
    .refine(isTimeZone, "Expected a time zone, such as Europe/London")
    .default("UTC"),
  dateBasis: z.enum(["received", "decided"]).default("received"),
  dimensions: z.array(z.string()).max(0, "This version gives totals only").default([]),
  filters: z
    .strictObject({ purpose: z.array(z.literal("live")).optional() }, "This version gives totals only")
    .default({}),
  limit: z.int().min(1).max(500).default(50),
});

export const getRfpPerformance = defineUseCase({
  description: "Totals over the counted rows of a period.",
  permission: "read",
  input,
  output: z.object({
    query: input,
    rows: z.array(
      z.object({
        dimensions: z.record(z.string(), z.string()),
        metrics: z.record(z.string(), cellShape),
        provenance: z.object({ authority: z.string(), attributionMethod: z.string() }),
      }),
    ),
    definitions: z.record(z.string(), z.object({ label: z.string(), explanation: z.string() })),
    page: z.object({
      limit: z.number(),
      returned: z.number(),
      total: z.number(),
      truncated: z.boolean(),
      snapshotAt: z.string(),
    }),
    semantics: z.object({
      commercialPopulation: z.string(),
      includedPurposes: z.array(z.string()),
      syntheticIncluded: z.boolean(),
    }),
  }),
  async run({ scope, now }, query) {
    const provenance = { authority: "seller_rfp_lifecycle", attributionMethod: "explicit_turn_binding" };
    const rows = [{ dimensions: {}, metrics: await measure(scope, query, now), provenance }];
    return {
      query,
      rows,
      definitions: Object.fromEntries(query.metrics.map((name) => [name, METRICS[name]])),
      page: {
        limit: query.limit,
        returned: rows.length,
        total: rows.length,
        truncated: false,
        snapshotAt: now.toISOString(),
      },
      semantics: { commercialPopulation: "live_only", includedPurposes: ["live"], syntheticIncluded: false },
    };
  },
});
