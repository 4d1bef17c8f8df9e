import { mean } from "@/lib/money/mean";
import { money, toNumber, totals, type Money } from "@/lib/money/money";
import type { Cell } from "../cell";
import type { Filters } from "../dimension-list";
import type { FactName } from "../facts";

// The few ways in which a metric follows from sums of facts.

/** A rate over fewer cases than this is marked. */
export const FEW_CASES = 10;

/** One fact's sums for a group, by part: a currency, a number of milliseconds, or nothing. */
export type Sums = (fact: FactName) => readonly { part: string; value: string }[];

export type Reading = Pick<Cell, "value" | "numerator" | "fewCases" | "letter" | "amounts" | "currency"> & {
  observed: number;
};

export interface Formula {
  kind: "count" | "rate" | "money" | "milliseconds" | "grade";
  /** Every fact that `read` asks for. */
  facts: readonly FactName[];
  read(sums: Sums): Reading;
}

export interface Metric extends Formula {
  label: string;
  explanation: string;
  /** Why it is unavailable when nothing was observed. Without this, it reads 0. */
  whenEmpty?: string;
  /** What it is about, which is `briefs` unless stated. */
  among?: "briefs" | "passes";
  /** Why some of those are not observed. */
  leftOut?: string;
  /** Added to a cell's own filters, these list the rows behind it. */
  rows?: Filters;
}

export const count = (sums: Sums, fact: FactName): number =>
  sums(fact).reduce((sum, { value }) => sum + Number(value), 0);

export function counting(fact: FactName, outOf: FactName = fact): Formula {
  return {
    kind: "count",
    facts: [fact, outOf],
    read: (sums) => ({ value: count(sums, fact), observed: count(sums, outOf) }),
  };
}

export function rate(fact: FactName, ...outOf: FactName[]): Formula {
  return {
    kind: "rate",
    facts: [fact, ...outOf],
    read: (sums) => {
      const numerator = count(sums, fact);
      const observed = outOf.reduce((sum, part) => sum + count(sums, part), 0);
      return {
        value: numerator / observed,
        numerator,
        observed,
        ...(observed < FEW_CASES && { fewCases: true }),
      };
    },
  };
}

function perCurrency(
  facts: FactName[],
  cases: FactName,
  each: (total: Money, cases: number) => Money,
): Formula {
  return {
    kind: "money",
    facts: [...facts, cases],
    read: (sums) => {
      const casesIn = new Map(sums(cases).map(({ part, value }) => [part, Number(value)]));
      // A win that is taken back leaves sums of zero behind, which are no input.
      const parts = facts.flatMap((fact) => sums(fact)).filter(({ part }) => casesIn.get(part));
      const amounts = totals(parts.map(({ part, value }) => money(value, part))).map((total) =>
        each(total, casesIn.get(total.currency) ?? 1),
      );
      const only = amounts.length === 1 ? amounts[0] : undefined;
      const observed = count(sums, cases);
      return {
        value: only ? toNumber(only) : null,
        amounts,
        observed,
        ...(only && { currency: only.currency }),
      };
    },
  };
}

export const totalOf = (facts: FactName[], cases: FactName): Formula =>
  perCurrency(facts, cases, (total) => total);
export const meanOf = (facts: FactName[], cases: FactName): Formula => perCurrency(facts, cases, mean);

export function meanTime(total: FactName, cases: FactName): Formula {
  return {
    kind: "milliseconds",
    facts: [total, cases],
    read: (sums) => ({ value: count(sums, total) / count(sums, cases), observed: count(sums, cases) }),
  };
}

/** By nearest rank, so it is always a time that was recorded. */
export function percentileTime(fact: FactName, percent: number): Formula {
  return {
    kind: "milliseconds",
    facts: [fact],
    read: (sums) => {
      const observed = count(sums, fact);
      let below = Math.ceil((observed * percent) / 100);
      const found = sums(fact)
        .toSorted((a, b) => Number(a.part) - Number(b.part))
        .find(({ value }) => (below -= Number(value)) <= 0);
      return { value: found ? Number(found.part) : null, observed };
    },
  };
}

/** A metric whose inputs this product has no reason to record. */
export function unrecorded(kind: Formula["kind"], whenEmpty: string): Omit<Metric, "label" | "explanation"> {
  const read = (): Reading => ({ value: null, observed: 0, ...(kind === "money" && { amounts: [] }) });
  return { kind, facts: [], read, whenEmpty, among: "passes", leftOut: "not_recorded" };
}

export const NO_BRIEFS = "No briefs in this period.";
export const OF_FINISHED = {
  among: "passes",
  leftOut: "not_composed",
  whenEmpty: "No pass was composed for this period’s briefs.",
} as const;
