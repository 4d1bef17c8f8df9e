import type { ProductSnapshot } from "@/lib/compose/types";
import type { Proposal, Quote } from "@/lib/db/generated/client";
import type { Scope } from "@/lib/db/scope";
import { partsOf, proposalId, quoteId } from "../ids";

export interface OfferedLine {
  quote: Quote;
  name: string;
  /** Its share of the pass's first plan. */
  percent: number | null;
}

type Allocation = { productId: string; percent: number };

export const allocationsOf = (proposal: Proposal | undefined): Allocation[] =>
  (proposal?.allocations ?? []) as Allocation[];

export interface Offer {
  lines: OfferedLine[];
  proposals: Proposal[];
}

/** What each of these passes offered. It reads no body, so it is the same after an erasure. */
export async function readOffers(scope: Scope, turnIds: string[]): Promise<(turnId: string) => Offer> {
  const orderBy = { id: "asc" } as const;
  const quotes = await scope.db.quote.findMany({ where: partsOf(quoteId, turnIds), orderBy });
  const proposals = await scope.db.proposal.findMany({ where: partsOf(proposalId, turnIds), orderBy });
  const digests = [...new Set(quotes.map((quote) => quote.snapshotDigest))];
  const snapshots = await scope.db.productSnapshot.findMany({ where: { digest: { in: digests } } });
  const names = new Map(snapshots.map(({ digest, product }) => [digest, (product as ProductSnapshot).name]));

  return (turnId) => {
    const plans = proposals.filter((proposal) => proposal.turnId === turnId);
    const allocations = allocationsOf(plans[0]);
    const lines = quotes
      .filter((quote) => quote.turnId === turnId)
      .map((quote) => ({
        quote,
        name: names.get(quote.snapshotDigest) ?? quote.productId,
        percent: allocations.find(({ productId }) => productId === quote.productId)?.percent ?? null,
      }));
    return { lines, proposals: plans };
  };
}
