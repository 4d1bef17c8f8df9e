import type { Brief } from "@/lib/brief/brief";
import type { Basket, Pick } from "./basket";
import { splitBudget, type Split } from "./plan";
import { comparable } from "./price-order";
import type { Request } from "./request";
import { tapered } from "./steer";
import type { BasePass } from "./types";

// The trade-off ladder: three plans over one set of quotes.

export const RUNGS = ["Lean", "Balanced", "Premium"] as const;
export type Rung = (typeof RUNGS)[number];

export const rungOf = (planName: string): Rung | undefined =>
  RUNGS.find((rung) => planName.startsWith(`${rung} plan`));

/** The cheaper half of the lines, all of them, and the dearer half. One line makes only one plan. */
export function ladderOf(basket: Basket, request: Request, rungs: readonly Rung[]): Split[] {
  const { picks, total } = basket;
  const split = (lines: readonly Pick[]): Split => ({
    picks: lines,
    percents: splitBudget({ picks: lines, total }, request),
  });
  if (picks.length === 1) return [split(picks)];
  const [alike = []] = comparable(picks);
  const isPremium = ({ item }: Pick): number => Number(item.bundle.premium);
  const rising = alike.length > 1 ? alike : picks.toSorted((a, b) => isPremium(a) - isPremium(b));
  const half = Math.floor(rising.length / 2);
  const lines = {
    Lean: tapered(rising.slice(0, half)),
    Balanced: picks,
    Premium: tapered(rising.slice(-half).reverse()),
  };
  return rungs.map((rung) => ({ ...split(lines[rung]), rung }));
}

/**
 * What a refine of a ladder builds on: the plan that it names, alone. One that only drops plans builds on
 * the widest that is left, and `rungs` are those that stay.
 */
export function narrowToPlan(base: BasePass, { refine = [] }: Brief): { base: BasePass; rungs?: Rung[] } {
  const { plans = [] } = base;
  if (plans.length < 2) return { base };
  const named = (dropping: boolean): typeof plans =>
    refine.flatMap((entry) =>
      entry.scope === "proposal" && (entry.action === "omit") === dropping
        ? plans.filter(({ id, replaces = [] }) => [id, ...replaces].includes(entry.proposal_id))
        : [],
    );
  const [chosen] = named(false);
  const kept = chosen ? [chosen] : plans.filter((plan) => !named(true).includes(plan));
  if (kept.length === 0)
    return { base: { ...base, lines: base.lines.map((line) => ({ ...line, percent: null })) } };

  const gone = plans
    .filter((plan) => !kept.includes(plan))
    .flatMap(({ id, replaces = [] }) => [id, ...replaces]);
  const allocations = kept
    .toSorted((a, b) => b.allocations.length - a.allocations.length)
    .flatMap((plan) => plan.allocations);
  const lines = base.lines.flatMap((line) => {
    const share = allocations.find(({ productId }) => productId === line.productId);
    return share ? { ...line, percent: share.percent } : [];
  });
  const narrowed = { ...base, lines, proposalIds: base.proposalIds.filter((id) => !gone.includes(id)) };
  if (kept.length === 1) return { base: narrowed };
  return { base: narrowed, rungs: RUNGS.filter((rung) => kept.some(({ name }) => rungOf(name) === rung)) };
}
