import type { Refinement } from "@/lib/brief/brief";
import { compare, type Money } from "@/lib/money/money";
import { percentNeeded, type Basket } from "../basket";
import type { Work } from "../choose";
import type { LeftOutReason } from "../reasons";
import type { Request } from "../request";
import type { BasePass } from "../types";
import { cutsBudget } from "./added-value";
import { OTHER_PROPOSAL, UNKNOWN_PROPOSAL, type Answer } from "./answers";
import { REVISED } from "./news";

/** These rules read today's prices, where a plan is judged by its quoted ones. */
const ABOUT_PRICE = new Set<LeftOutReason>(["no_price", "currency", "min_spend"]);

function exceeds(a: Money | null | undefined, b: Money | null | undefined): boolean {
  return !!a && !!b && a.currency === b.currency && compare(a, b) > 0;
}

/** The budget must overlap the one that was planned for, and pay for each line at its share. */
function fitsBudget({ budget, before }: Request, { lines }: BasePass): boolean {
  if (!budget) return true;
  const planned = before?.budget;
  if (exceeds(planned?.min, budget.max) || exceeds(budget.min, planned?.max)) return false;
  return lines.every(
    ({ price, percent }) =>
      [price.currency, planned?.currency].includes(budget.currency) &&
      percentNeeded(price, budget.max) <= (percent ?? 100),
  );
}

/** What in the request rules the plan out, as it ends the sentence "This plan does not meet…". */
function conflictIn({ inventory, request, eligibility, pricer }: Work, base: BasePass): string | null {
  const losesGift = cutsBudget(request) && base.lines.some(({ price }) => price.addedValue);
  if (losesGift || !fitsBudget(request, base)) return "your budget_range filter";
  for (const line of base.lines) {
    const item = inventory.byId(line.productId);
    if (!item) continue;
    if (!pricer.accepts(line.price.currency)) return "your pricing_currencies filter";
    const broken = eligibility.binding.find(
      ({ reason, passing }) => !ABOUT_PRICE.has(reason) && !passing.has(item.position),
    );
    if (broken) return broken.filter ? `your ${broken.filter} filter` : "your requirements";
    if (!pricer.isUnchanged(item, line)) return "this request at its quoted prices";
  }
  return null;
}

function committed(entry: Refinement, { latestProposalIds: latest, revised }: BasePass): Answer {
  const caveats = [
    revised && REVISED,
    entry.scope === "proposal" &&
      latest?.includes(entry.proposal_id) === false &&
      "A later plan replaced this proposal. The latest plan was committed, at its quoted prices.",
    entry.ask !== undefined && "Committed as quoted. To change a plan, refine it before you finalize.",
  ].filter(Boolean);
  return caveats.length > 0
    ? { status: "partial", notes: caveats.join(" ") }
    : { status: "applied", notes: "Committed the latest version of this plan, at its quoted prices." };
}

function obstacleTo(work: Work, entries: readonly Refinement[], base: BasePass, now: Date): string | null {
  const { inventory, request } = work;
  const known = entries.every(
    (entry) => entry.scope === "proposal" && base.proposalIds.includes(entry.proposal_id),
  );
  if (!known) return OTHER_PROPOSAL;
  if (!base.hasPlan)
    return "A later answer replaced this proposal with a product offer. Refine to ask for a plan.";
  if (now >= base.expiresAt) return "This proposal has expired. Refine it to get current prices.";
  const onSale = base.lines.every(({ productId }) => {
    const bundle = inventory.byId(productId)?.bundle;
    return bundle?.active && (bundle.availableUntil ?? request.today) >= request.today;
  });
  if (!onSale) return "A product in this proposal is no longer on sale. Refine it to get a new plan.";
  const outpriced = base.lines.some(({ productId, price }) => {
    const item = inventory.byId(productId);
    return item && work.pricer.isUnderFloor(item, price);
  });
  if (outpriced)
    return "We can no longer offer this plan at its quoted prices, so nothing was committed. Refine it to get current prices.";
  const conflict = conflictIn(work, base);
  return (
    conflict && `This plan does not meet ${conflict}, so nothing was committed. Refine it, then finalize.`
  );
}

/** Commits the latest plan exactly as it was quoted, or nothing. The basket stays empty when it cannot. */
export function finalize(
  work: Work,
  basket: Basket,
  entries: readonly Refinement[],
  base: BasePass | undefined,
  now: Date,
): { percents: number[] | null; answers: Answer[] } {
  const obstacle = base ? obstacleTo(work, entries, base, now) : UNKNOWN_PROPOSAL;
  if (!base || obstacle) {
    return {
      percents: null,
      answers: entries.map(() => ({ status: "unable", notes: obstacle ?? UNKNOWN_PROPOSAL })),
    };
  }
  for (const { productId, price } of base.lines) {
    const item = work.inventory.byId(productId);
    if (item) basket.picks.push({ ...work.pricer.hold(item, price), weight: 1 });
  }
  return {
    percents: base.lines.map((line) => line.percent ?? 0),
    answers: entries.map((entry) => committed(entry, base)),
  };
}
