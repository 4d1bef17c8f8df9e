import { shares } from "@/lib/money/allocate";
import { leastTotal } from "@/lib/money/minimums";
import { compare, type Money } from "@/lib/money/money";
import { minimumOf, percentNeeded, type Basket, type Pick } from "./basket";
import type { Work } from "./choose";
import type { Budget } from "./request";
import type { Plan } from "./types";
import { planWords, rationaleOf } from "./wording";

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Whole percentages in proportion to the weights, after each line has the least that it needs. */
function sharesAtLeast(weights: readonly number[], least: readonly number[]): number[] {
  const pinned = weights.map(() => false);
  for (;;) {
    const spare = 100 - sum(least.filter((_, line) => pinned[line]));
    const free = shares(
      weights.map((weight, line) => (pinned[line] ? 0 : weight)),
      spare,
    );
    const percents = free.map((percent, line) => (pinned[line] ? least[line]! : percent));
    if (percents.every((percent, line) => percent >= least[line]!)) return percents;
    percents.forEach((percent, line) => (pinned[line] ||= percent < least[line]!));
  }
}

/** Step 4: each line's share. Where it can, the split meets every minimum at the low end of the range too. */
export function splitBudget({ picks, total }: Basket, budget: Budget | null): number[] {
  const needsAt = (amount: Money | null | undefined): number[] =>
    picks.map(({ price }) => percentNeeded(price, amount));
  const atLowEnd = needsAt(budget?.min ?? total);
  const heaviest = Math.max(...picks.map((pick) => pick.weight));
  const weights = picks.map((pick) => Math.max(pick.weight / heaviest, 0.001));
  return sharesAtLeast(weights, sum(atLowEnd) <= 100 ? atLowEnd : needsAt(total));
}

function guidanceFor(
  picks: readonly Pick[],
  percents: readonly number[],
  budget: Budget | null,
): Plan["budgetGuidance"] {
  const { currency } = picks[0]!.price;
  const minimums = picks.flatMap(({ price }, line) => {
    const minimum = minimumOf(price);
    return minimum && percents[line] ? [{ minimum, percent: percents[line] }] : [];
  });
  const least = minimums.length > 0 ? leastTotal(minimums, currency) : null;
  const stated = budget?.currency === currency ? (budget.max ?? budget.min) : null;
  const recommended = stated && least && compare(least, stated) > 0 ? least : stated;
  if (!least && !recommended) return null;
  return {
    ...(least && { min: least.amount }),
    ...(recommended && { recommended: recommended.amount }),
    currency,
  };
}

export function makePlan(
  work: Work,
  picks: readonly Pick[],
  percents: readonly number[],
  committed: boolean,
): Plan {
  const budgetGuidance = guidanceFor(picks, percents, work.request.budget);
  return {
    ...planWords(work, picks, percents, budgetGuidance),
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
