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

/**
 * Answers the scenario as a draft. Each refine builds on the answer just composed, not on the
 * stored one, whose held prices would hide every change to the catalog.
 */
export function runScenario(
  { steps, buyer }: Scenario,
  catalog: Catalog,
  declared: Declaration = {},
): Composition {
  const [first, ...later] = steps;
  // Finalizing changes no product and no price.
  const refines = later.filter(({ brief }) => !brief.refine?.some(isFinalize));
  const last = refines.at(-1) ?? first;
  const answer = (step: Step, basePass?: BasePass): Composition => {
    // A price change works on the pass before, so declared at every step it would compound.
    const once = step === last ? {} : { priceAdjustmentBasisPoints: undefined };
    const declaration: Declaration = { ...declared, ...once, draft: true };
    return compose({ brief: step.brief, buyer, catalog, declaration, basePass, now: step.at });
  };

  let latest = answer(first);
  // With no offer, the buyer would have had nothing to refine.
  if (latest.lines.length === 0) return latest;
  let base = asBase(latest, first);
  for (const step of refines) {
    latest = answer(step, base);
    if (latest.lines.length > 0) base = asBase(latest, step, base);
    else base = { ...base, proposalIds: [...base.proposalIds, ...step.proposalIds] };
  }
  return latest;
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
