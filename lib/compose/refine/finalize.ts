import type { Refinement } from "@/lib/brief/brief";
import type { Basket } from "../basket";
import type { Work } from "../choose";
import type { BasePass } from "../types";
import { UNKNOWN_PROPOSAL, type Answer } from "./answers";

function obstacleTo(
  { inventory, request }: Work,
  entries: readonly Refinement[],
  base: BasePass,
  now: Date,
): string | null {
  const known = entries.every(
    (entry) => entry.scope === "proposal" && base.proposalIds.includes(entry.proposal_id),
  );
  if (!known) return UNKNOWN_PROPOSAL;
  if (!base.hasPlan)
    return "A later answer replaced this proposal with a product offer. Refine to ask for a plan.";
  if (now >= base.expiresAt) return "This proposal has expired. Refine it to get current prices.";
  const onSale = base.lines.every(({ productId }) => {
    const bundle = inventory.byId(productId)?.bundle;
    return bundle?.active && (bundle.availableUntil ?? request.today) >= request.today;
  });
  return onSale ? null : "A product in this proposal is no longer on sale. Refine it to get a new plan.";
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
    answers: entries.map((entry) =>
      entry.ask === undefined
        ? { status: "applied", notes: "Committed the latest version of this plan, at its quoted prices." }
        : {
            status: "partial",
            notes: "Committed as quoted. To change a plan, refine it before you finalize.",
          },
    ),
  };
}
