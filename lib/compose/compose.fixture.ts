import { briefSchema, type Brief } from "@/lib/brief/brief";
import type { Catalog } from "@/lib/catalog/catalog";
import { compose } from "./compose";
import { toResponse } from "./response";
import type { BasePass, BuyerIdentity, ComposeInput, Composition } from "./types";

export const NOW = new Date("2027-02-10T12:00:00Z");
export const STRANGER: BuyerIdentity = { brand: null, operator: null, verified: false, sector: null };
export const KNOWN_BUYER: BuyerIdentity = {
  ...STRANGER,
  brand: "brand.example",
  operator: "agency.example",
  verified: true,
};

export type Answered = Composition & { brief: Brief; ids: string[]; shares: Record<string, number> };

/** Composes an answer. A request with `refine` is a refine, and one with no `brief` is wholesale. */
export function answer(
  catalog: Catalog,
  request: Record<string, unknown>,
  more: Partial<ComposeInput> = {},
): Answered {
  const buying_mode = request.refine ? "refine" : request.brief ? "brief" : "wholesale";
  const brief = briefSchema.parse({ buying_mode, ...request });
  const composition = compose({ brief, catalog, buyer: STRANGER, now: NOW, ...more });
  return {
    ...composition,
    brief,
    ids: composition.lines.map((line) => line.product.product_id),
    shares: Object.fromEntries(
      composition.plans[0]?.allocations.map((each) => [each.productId, each.percent]) ?? [],
    ),
  };
}

export function budget(min: number | undefined, max: number | undefined, currency = "USD") {
  return { budget_range: { min, max, currency } };
}

/** The pass as the ledger hands it back for a refine. Its proposals are "plan_1" and so on. */
export function asBase(
  { brief, lines, plans, shares, expiresAt, fedBy, rateHolds }: Answered,
  earlier?: BasePass,
): BasePass {
  return {
    briefs: [...(earlier?.briefs ?? []), brief],
    proposalIds: ["plan_1", "plan_2", "plan_3"].slice(0, Math.max(1, plans.length)),
    plans: plans.map(({ name, allocations }, place) => ({ id: `plan_${place + 1}`, name, allocations })),
    rateHolds,
    lines: lines.map(({ product: { product_id: productId }, price, fedBy }) => ({
      productId,
      price,
      fedBy,
      percent: shares[productId] ?? null,
    })),
    fedBy,
    hasPlan: plans.length > 0,
    expiresAt,
  };
}

export function responseTo(answered: Answered): Record<string, unknown> {
  const ids = {
    quoteIds: answered.ids.map((id) => `quote_${id}`),
    proposalIds: answered.plans.map((_, place) => `plan_${place + 1}`),
  };
  return { status: "completed", ...toResponse(answered, answered.brief, ids) };
}
