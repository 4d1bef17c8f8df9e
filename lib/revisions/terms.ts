import type { Catalog } from "@/lib/catalog/catalog";
import { compose } from "@/lib/compose/compose";
import type { BasePass, Composition, Declaration } from "@/lib/compose/types";
import { digestOf } from "@/lib/core/canonical";
import type { Rfp } from "@/lib/db/generated/client";
import { identityOf } from "@/lib/ledger/buyer-identity";
import type { Base } from "./base";

/** What a revision offers, in the form of a base pass, so that a send can repeat it with nothing declared. */
export type Terms = Required<Pick<BasePass, "lines" | "plans" | "hasPlan" | "posture" | "rateHolds">>;

export function termsOf({ lines, plans, posture, rateHolds }: Composition): Terms {
  return {
    lines: lines.map(({ product: { product_id: productId }, price, fedBy }) => ({
      productId,
      price,
      fedBy,
      percent: plans[0]?.allocations.find((share) => share.productId === productId)?.percent ?? null,
    })),
    plans: plans.map(({ name, allocations }, place) => ({
      id: String(place),
      name,
      allocations: allocations.map(({ productId, percent }) => ({ productId, percent })),
    })),
    hasPlan: plans.length > 0,
    posture,
    rateHolds,
  };
}

/** Equal for the same products, audiences, prices and shares, whatever has been renamed. */
export function fingerprint({ lines, plans }: Terms): string {
  return digestOf([
    lines.map(({ price, fedBy, productId }) => [
      productId,
      price,
      fedBy.flatMap((chip) => (chip.ingredientType === "signal" ? chip.ingredientId : [])),
    ]),
    plans.map((plan) => plan.allocations),
  ]);
}

export const givesAddedValue = ({ lines }: Terms): boolean => lines.some(({ price }) => price.addedValue);

export interface Occasion {
  exchange: Rfp;
  base: Base;
  catalog: Catalog;
  now: Date;
}

export function composeAdjustment(
  { exchange, base, catalog, now }: Occasion,
  declaration: Declaration,
  terms?: Terms,
): Composition {
  return compose({
    brief: base.brief,
    buyer: { ...identityOf(exchange), sector: exchange.category },
    catalog,
    declaration: { ...declaration, adjusts: true },
    basePass: { ...base.basePass, ...terms },
    now,
  });
}
