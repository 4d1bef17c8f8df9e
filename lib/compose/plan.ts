import { shares } from "@/lib/money/allocate";
import { leastTotal } from "@/lib/money/minimums";
import { compare, type Money } from "@/lib/money/money";
import { minimumOf, percentNeeded, type Basket, type Pick } from "./basket";
import { shortfallOf } from "./capacity";
import type { Work } from "./choose";
import type { Budget, Request } from "./request";
import type { Plan } from "./types";
import { planWords, rationaleOf } from "./wording";

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Whole percentages in proportion to the weights, after each line has the least that it needs. */
function sharesAtLeast(weights: readonly number[], least: readonly number[]): number[] {
  const lines = weights.map((weight, index) => ({
    weight,
    least: least[index] ?? 1,
    pinned: false,
    percent: 0,
  }));
  for (;;) {
    const free = lines.filter((line) => !line.pinned);
    const spare = 100 - sum(lines.map((line) => (line.pinned ? line.percent : 0)));
    const percents = shares(
      free.map((line) => line.weight),
      spare,
    );
    free.forEach((line, index) => (line.percent = percents[index] ?? 0));
    const short = free.filter((line) => line.percent < line.least);
    if (short.length === 0) return lines.map((line) => line.percent);
    for (const line of short) Object.assign(line, { pinned: true, percent: line.least });
  }
}

/** Step 4: each line's share. Where it can, the split meets every minimum at the low end of the range too. */
export function splitBudget(
  { picks, total }: { picks: readonly Pick[]; total: Basket["total"] },
  budget: Budget | null,
): number[] {
  const needsAt = (amount: Money | null | undefined): number[] =>
    picks.map(({ price }) => percentNeeded(price, amount));
  const atLowEnd = needsAt(budget?.min ?? total);
  const heaviest = Math.max(...picks.map((pick) => pick.weight));
  const weights = picks.map((pick) => Math.max(pick.weight / heaviest, 0.001));
  const needs = needsAt(total);
  // Past a floor that cannot pay for every line, half follows the minimums, which keeps the least total low.
  const stretched = needs.map((need) => Math.max(1, Math.floor((need * 50) / sum(needs))));
  return sharesAtLeast(weights, [atLowEnd, needs, stretched].find((least) => sum(least) <= 100) ?? []);
}

function guidanceFor(
  picks: readonly Pick[],
  percents: readonly number[],
  request: Request,
  currency: string,
): Plan["budgetGuidance"] {
  const minimums = picks.flatMap(({ price }, line) => {
    const minimum = minimumOf(price);
    return minimum && percents[line] ? [{ minimum, percent: percents[line] }] : [];
  });
  const least = minimums.length > 0 ? leastTotal(minimums, currency) : null;
  const { budget } = request;
  const stated = budget?.currency === currency ? (budget.max ?? budget.min) : null;
  const [cap] = picks
    .flatMap(
      ({ item, price }, line) => shortfallOf(request, item.bundle, price, percents[line] ?? 0)?.total ?? [],
    )
    .sort(compare);
  const most = cap ?? stated;
  const recommended = most && least && compare(least, most) > 0 ? least : most;
  if (!least && !recommended) return null;
  return {
    ...(least && { min: least.amount }),
    ...(recommended && { recommended: recommended.amount }),
    currency,
  };
}

/** Some or all of an answer's lines, each with its share. */
export interface Split {
  picks: readonly Pick[];
  percents: readonly number[];
  /** Its name on a ladder. */
  rung?: string | undefined;
}

export function makePlan(work: Work, { picks, percents, rung }: Split, committed: boolean): Plan {
  const lead = picks[percents.indexOf(Math.max(...percents))];
  if (!lead) throw new RangeError("A plan needs at least one line.");
  const budgetGuidance = guidanceFor(picks, percents, work.request, lead.price.currency);
  return {
    ...planWords(work, lead, { picks, percents, rung }, budgetGuidance),
    committed,
    allocations: picks.flatMap((pick, line) => {
      const percent = percents[line];
      return percent
        ? [{ productId: pick.item.bundle.id, percent, rationale: rationaleOf(work, pick, percent, percents) }]
        : [];
    }),
    budgetGuidance,
  };
}
