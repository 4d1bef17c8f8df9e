import { countOf } from "@/lib/brief/labels";
import type { Cell } from "@/lib/ledger/metrics/cell";
import { WIN_BASES } from "@/lib/ledger/vocabulary";
import type { StripFigures, StripMetric } from "../view/load-strip";
import type { Tile } from "../view/parse-view";
import { nameInPeriod } from "../view/periods";

// Turns the tool's cells into words. No figure is computed here.

export interface Reading {
  value: string;
  /** Said quietly after the value. */
  unit?: string;
  /** The denominator, and what was left out of it. */
  captions: string[];
  /** How full the tile's bar is, from 0 to 1. */
  fill?: number;
}

interface TileSpec {
  name: string;
  /** Whether its name says the period. */
  dated?: boolean;
  /** The first one decides whether the tile is available. */
  metrics: [StripMetric, ...StripMetric[]];
  /** The rows that a click lists. */
  lists: string;
  /** Money has no single value, and so no reading. */
  read?: (cell: Cell & { value: number }, cells: StripFigures["cells"]) => Reading;
}

const figure = (count = 0): string => count.toLocaleString("en-US");

/** Whole percents, except that only none is 0% and only all is 100%. */
export function formatRate(rate: number): string {
  const percent = Math.round(rate * 100);
  if (percent === 0 && rate > 0) return "<1%";
  return percent === 100 && rate < 1 ? ">99%" : `${percent}%`;
}

/** `12 undecided`, for each kind of brief that a metric leaves out. */
export function leftOut({ population }: Cell): string[] {
  return Object.entries(population.exclusionReasons).map(([reason, count]) => `${figure(count)} ${reason}`);
}

export const TILE_SPECS: Record<Tile, TileSpec> = {
  briefs: {
    name: "Briefs",
    dated: true,
    metrics: ["rfp_count"],
    lists: "every brief counted",
    read: ({ value }) => ({ value: figure(value), captions: ["Real demand only"] }),
  },
  answered: {
    name: "Answered",
    metrics: ["answered_rate"],
    lists: "the briefs that were answered",
    read: ({ value, numerator, population }) => ({
      value: formatRate(value),
      captions: [`${figure(numerator)} of ${countOf(population.observed, "brief")}`],
      fill: value,
    }),
  },
  "win-rate": {
    name: "Win rate",
    metrics: ["win_rate"],
    lists: "the briefs won or lost",
    read: (cell) => ({
      value: formatRate(cell.value),
      captions: [
        `${figure(cell.numerator)} of ${figure(cell.population.observed)} decided`,
        ...leftOut(cell),
      ],
      fill: cell.value,
    }),
  },
  grade: {
    name: "Average grade",
    metrics: ["average_grade"],
    lists: "the graded briefs",
    read: (cell) => ({
      value: cell.letter ?? "",
      unit: `${cell.value.toFixed(2)} of 4`,
      captions: [`${figure(cell.population.observed)} graded`, ...leftOut(cell)],
      fill: cell.value / 4,
    }),
  },
  "led-by": {
    name: "Agent vs human",
    metrics: ["agent_led_count", "human_led_count"],
    lists: "every brief counted, whoever led it",
    read: ({ value, population }, cells) => ({
      value: figure(value),
      unit: `vs ${figure(cells.human_led_count?.value ?? 0)}`,
      captions: [`of ${countOf(population.observed, "brief")}`],
      fill: value / population.observed,
    }),
  },
  booked: {
    name: "Booked",
    dated: true,
    metrics: ["booked_budget", ...WIN_BASES.map((basis) => `booked_${basis}` as const)],
    lists: "the briefs with money won on those days",
  },
};

export function tileName(tile: Tile, { period, range }: Pick<StripFigures, "period" | "range">): string {
  const { name, dated } = TILE_SPECS[tile];
  return dated ? nameInPeriod(name, period, range) : name;
}
