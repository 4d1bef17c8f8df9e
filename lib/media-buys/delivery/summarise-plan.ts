import { z } from "zod";
import { digestOf } from "@/lib/core/canonical";
import { money, sum } from "@/lib/money/money";
import { moneyOutput } from "@/lib/money/schema";
import { Fault } from "./choices";
import type { ReportPlan } from "./plan-report";
import type { ReportLine } from "./read-report";
import { standingFigures } from "./write-delivery";

const LISTED_MAX = 200;

const leftOut = z.object({ name: z.string(), firstRow: z.int(), rows: z.int(), message: z.string() });

export const planSummary = z.object({
  previewId: z.string(),
  counts: z.object({
    added: z.int().describe("Figures, each for one package and one day or period"),
    replaced: z.int(),
    unchanged: z.int(),
    packages: z.int(),
    unmatched: z.int().describe("Rows"),
    refused: z.int().describe("Rows"),
  }),
  packages: z
    .array(
      z.object({
        mediaBuyId: z.string(),
        packageId: z.string(),
        advertiser: z.string(),
        name: z.string(),
        budget: moneyOutput,
        before: moneyOutput.nullable(),
        after: moneyOutput.nullable(),
        priced: z.boolean(),
      }),
    )
    .describe("The first 200, as are the two lists of rows"),
  unmatched: z.array(leftOut),
  refused: z.array(leftOut),
});
export type PlanSummary = z.output<typeof planSummary>;

function byName(rows: { line: ReportLine; message: string }[]): PlanSummary["refused"] {
  const groups = new Map<string, PlanSummary["refused"][number]>();
  for (const { line, message } of rows) {
    const group = groups.get(line.name + message) ?? {
      name: line.name,
      firstRow: line.row,
      rows: 0,
      message,
    };
    group.rows += 1;
    groups.set(line.name + message, group);
  }
  return [...groups.values()].slice(0, LISTED_MAX);
}

export function summarisePlan(plan: ReportPlan): PlanSummary {
  const counts = {
    added: 0,
    replaced: 0,
    unchanged: 0,
    packages: plan.packages.length,
    unmatched: plan.unmatched.length,
    refused: plan.refused.length,
  };
  const packages = plan.packages.map(({ buy, line, records, effects, known }) => {
    const standing = new Map(standingFigures(records).map((figure) => [figure.last, figure]));
    const fresh = [];
    counts.unchanged += known;
    for (const [figure, effect] of effects) {
      if (effect instanceof Fault) continue;
      counts[effect.status] += 1;
      if (effect.status === "unchanged") continue;
      for (const { last } of effect.over) standing.delete(last);
      fresh.push(figure);
    }
    const after = [...standing.values(), ...fresh].map(({ spend }) => spend);
    return {
      mediaBuyId: buy.id,
      packageId: line.id,
      advertiser: buy.advertiser,
      name: line.productName,
      budget: money(line.budget, buy.currency),
      before: line.deliveredSpend && money(line.deliveredSpend, buy.currency),
      after: after.length > 0 ? sum(after, buy.currency) : null,
      priced: fresh.some(({ priced }) => priced),
    };
  });
  const unknown = (line: ReportLine): string =>
    line.ids.length > 0 ? "Its id is not one of this storefront’s." : "It holds no package or buy id.";
  return {
    previewId: digestOf([counts, packages]),
    counts,
    packages: packages.slice(0, LISTED_MAX),
    unmatched: byName(plan.unmatched.map((line) => ({ line, message: unknown(line) }))),
    refused: byName(plan.refused.map(({ line, fault }) => ({ line, message: fault.message }))),
  };
}
