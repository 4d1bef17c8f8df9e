import { endOfDay, startOfDay } from "@/lib/core/calendar";
import type { Scope } from "@/lib/db/scope";
import type { Cell } from "./cell";
import { METRICS, type Metric, type MetricName } from "./definitions";
import { sumFacts, type DateBasis, type FactSum } from "./tallies";

export interface MetricQuery {
  metrics: MetricName[];
  range: { startDate: string; endDate: string };
  timeZone: string;
  dateBasis: DateBasis;
}

export async function measure(scope: Scope, query: MetricQuery, now: Date): Promise<Record<string, Cell>> {
  const start = startOfDay(query.range.startDate, query.timeZone);
  const end = endOfDay(query.range.endDate, query.timeZone);
  const facts = await sumFacts(scope, query.dateBasis, start, end);
  return Object.fromEntries(
    query.metrics.map((name) => [name, toCell(METRICS[name], facts, end > now, now)]),
  );
}

function toCell(metric: Metric, facts: FactSum[], periodIsOpen: boolean, now: Date): Cell {
  const { observed, excluded: exclusionReasons = {}, ...reading } = metric.read(facts);
  const excluded = Object.values(exclusionReasons).reduce((sum, count) => sum + count, 0);
  const context = {
    freshness: { dataThrough: now.toISOString() },
    population: {
      unit: "rfps" as const,
      eligible: observed + excluded,
      observed,
      excluded,
      exclusionReasons,
    },
  };
  if (observed === 0 && metric.whenEmpty) {
    const amounts = reading.amounts && { amounts: [] };
    return {
      ...context,
      ...amounts,
      value: null,
      status: "unavailable",
      reason: metric.whenEmpty,
      finality: "unavailable",
    };
  }
  return {
    ...context,
    ...reading,
    status: "available",
    finality: periodIsOpen || excluded > 0 ? "preliminary" : "final",
  };
}
