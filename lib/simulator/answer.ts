import { fieldsOf, textOf } from "@/lib/brief/document-values";
import type { Composition } from "@/lib/compose/types";
import type { PassSummary } from "@/lib/ledger/shapes";
import { allocate } from "@/lib/money/allocate";
import type { BudgetRange } from "@/lib/money/format";
import { money } from "@/lib/money/money";
import type { Answer } from "./shapes";

// A simulation and a stored pass in one shape, so that the two can be compared.

export function answerOf(composition: Composition, budget: BudgetRange | null): Answer {
  const { disposition, reason, posture, lines, plans, considered } = composition;
  const shares = new Map(plans[0]?.allocations.map(({ productId, percent }) => [productId, percent]));
  const percents = lines.map(({ product }) => shares.get(product.product_id) ?? 0);
  const isExact = shares.size > 0 && budget?.min && budget.min === budget.max;
  const values = isExact ? allocate(money(budget.min, budget.currency), percents) : [];
  return {
    disposition,
    reason: considered.declinedBecause ?? reason,
    posture,
    products: lines.map(({ product: { product_id: productId, name }, price, pricingFields }, index) => ({
      productId,
      name,
      pricing: {
        amount: price.amount,
        currency: price.currency,
        model: price.model,
        kind: price.kind,
        timeUnit: textOf(fieldsOf(pricingFields?.parameters).time_unit) ?? undefined,
      },
      allocationPercent: shares.get(productId) ?? null,
      allocationValue: shares.has(productId) ? (values[index] ?? null) : null,
    })),
    plans,
  };
}

export function answerOfPass({ responseState, reason, posture, products, plans }: PassSummary): Answer {
  const empty = responseState === "passed" ? "declined" : responseState === "failed" ? "failed" : "no_match";
  return { disposition: products.length > 0 ? "offer" : empty, reason, posture, products, plans };
}
