import { isFinalize, type Brief } from "@/lib/brief/brief";
import type { Catalog } from "@/lib/catalog/catalog";
import { compose } from "@/lib/compose/compose";
import type { BasePass, BuyerIdentity, Composition, Declaration } from "@/lib/compose/types";
import type { BudgetRange } from "@/lib/money/format";

export interface Step {
  brief: Brief;
  /** The engine's "now". A past brief keeps its own, so that its flight is still ahead of it. */
  at: Date;
  /** The ids under which its plans were given, which a later refine names. */
  proposalIds: string[];
}

/** A brief with everything that the engine needs but a catalog. */
export interface Scenario {
  /** The brief, then each refine that led to the pass. */
  steps: [Step, ...Step[]];
  buyer: BuyerIdentity;
  budget: BudgetRange | null;
}

/** Answers the scenario as a draft. */
export function runScenario(scenario: Scenario, catalog: Catalog, declared: Declaration = {}): Composition {
  return answersTo(scenario, catalog, { ...declared, draft: true })[0];
}

/** Whether a buyer would be quoted at an exchange rate. A draft's answer is then not the one that they get. */
export function usesRate(scenario: Scenario, catalog: Catalog): boolean {
  const named = scenario.steps.flatMap(({ brief: { filters } }) => [
    filters?.budget_range?.currency,
    ...(filters?.pricing_currencies ?? []),
  ]);
  return (
    catalog.exchangeRates.some(({ toCurrency }) => named.includes(toCurrency)) &&
    answersTo(scenario, catalog, {}).some(({ rateHolds }) => rateHolds.length > 0)
  );
}

/** A scenario that would be quoted at a rate loses its demand for a currency, so that a draft can answer it. */
export function asDraft(scenario: Scenario, catalog: Catalog): { scenario: Scenario; unconverted: boolean } {
  if (!usesRate(scenario, catalog)) return { scenario, unconverted: false };
  const steps = scenario.steps.map((step) => ({
    ...step,
    brief: { ...step.brief, filters: { ...step.brief.filters, pricing_currencies: undefined } },
  }));
  return { scenario: { ...scenario, steps: steps as Scenario["steps"] }, unconverted: true };
}

/**
 * The answer to each step, the latest first. Each refine builds on the answer just composed, not on
 * the stored one, whose held prices would hide every change to the catalog.
 */
function answersTo(
  { steps, buyer }: Scenario,
  catalog: Catalog,
  declared: Declaration,
): [Composition, ...Composition[]] {
  const [first, ...later] = steps;
  // Finalizing changes no product and no price.
  const refines = later.filter(({ brief }) => !brief.refine?.some(isFinalize));
  const last = refines.at(-1) ?? first;
  const answer = (step: Step, basePass?: BasePass): Composition => {
    // A price change works on the pass before, so declared at every step it would compound.
    const once = step === last ? {} : { priceAdjustmentBasisPoints: undefined };
    const declaration: Declaration = { ...declared, ...once };
    return compose({ brief: step.brief, buyer, catalog, declaration, basePass, now: step.at });
  };

  const answers: [Composition, ...Composition[]] = [answer(first)];
  // With no offer, the buyer would have had nothing to refine.
  if (answers[0].lines.length === 0) return answers;
  let base = asBase(answers[0], first);
  for (const step of refines) {
    const latest = answer(step, base);
    answers.unshift(latest);
    if (latest.lines.length > 0) base = asBase(latest, step, base);
    else base = { ...base, proposalIds: [...base.proposalIds, ...step.proposalIds] };
  }
  return answers;
}

function asBase({ lines, plans, fedBy, expiresAt }: Composition, step: Step, before?: BasePass): BasePass {
  return {
    briefs: [...(before?.briefs ?? []), step.brief],
    proposalIds: [...(before?.proposalIds ?? []), ...step.proposalIds],
    latestProposalIds: step.proposalIds,
    lines: lines.map(({ product: { product_id: productId }, price, fedBy }) => ({
      productId,
      price,
      fedBy,
      percent: plans[0]?.allocations.find((each) => each.productId === productId)?.percent ?? null,
    })),
    fedBy,
    plans: plans.flatMap(({ name, allocations }, index) => {
      const id = step.proposalIds[index];
      return id ? [{ id, name, allocations }] : [];
    }),
    hasPlan: plans.length > 0,
    expiresAt,
  };
}
