import type { Catalog } from "@/lib/catalog/catalog";
import type { BuyerIdentity } from "@/lib/compose/types";
import { notFound, Refusal } from "@/lib/core/errors";
import type { Rfp } from "@/lib/db/generated/client";
import type { Scope } from "@/lib/db/scope";
import { identityOf, type Parties } from "@/lib/ledger/buyer-identity";
import { passOf, readHistory, type StoredPass } from "@/lib/ledger/history";
import { isAdjustment } from "@/lib/ledger/read/read-base-pass";
import { readBriefs } from "@/lib/ledger/read/read-briefs";
import { readOffers } from "@/lib/ledger/read/read-offers";
import { summarisePass } from "@/lib/ledger/read/summarise-pass";
import type { ArtifactRecord } from "@/lib/ledger/shapes";
import { answerOfPass } from "./answer";
import type { Scenario, Step } from "./scenario";
import type { Simulation } from "./shapes";

/** How much stored text one simulation or replay reads. */
export const BRIEF_BYTES_MAX = 8 * 1024 * 1024;
const STEPS_MAX = 50;

type Identity = Parties & Pick<Rfp, "statedCategory">;

/** Who asked, as the exchange recorded it. A sector that a person set is part of the catalog, so it is today's. */
export function buyerOf(exchange: Identity, catalog: Catalog): BuyerIdentity {
  const identity = identityOf(exchange);
  return {
    ...identity,
    sector: exchange.statedCategory ?? catalog.sectors.get(identity.brand ?? "") ?? null,
  };
}

/** A pass's brief, behind the briefs that it refines, and what the pass answered. */
export async function readPastBrief(
  scope: Scope,
  catalog: Catalog,
  turnId: string,
): Promise<{ scenario: Scenario; original: Simulation["original"] }> {
  const turn = await scope.db.rfpTurn.findFirst({ where: { id: turnId }, select: { rfpId: true } });
  if (!turn) throw notFound("pass");
  const history = await readHistory(scope, turn.rfpId);
  const pass = passOf(history, turnId);

  // A pass that a person ran restates its whole brief, so only a buyer's refine needs the one before it.
  const chain: StoredPass[] = [pass];
  for (let at = pass; (at.author === null || isAdjustment(at)) && at.parentTurnId; chain.unshift(at))
    at = passOf(history, at.parentTurnId);
  const bytes = chain.reduce((sum, { briefArtifact }) => sum + (briefArtifact as ArtifactRecord).bytes, 0);
  if (chain.length > STEPS_MAX || bytes > BRIEF_BYTES_MAX) {
    throw new Refusal(
      "CONFLICT",
      "This pass follows too many refines to run again. Choose an earlier pass.",
      {
        reason: "exchange_too_long",
      },
    );
  }

  const turnIds = chain.map(({ id }) => id);
  const [briefs, offerOf] = [await readBriefs(scope, turnIds), await readOffers(scope, turnIds)];
  const steps: Step[] = [];
  for (const each of chain) {
    const { id, receivedAt } = each;
    const proposalIds = offerOf(id).proposals.map((proposal) => proposal.id);
    // An adjustment is no brief of its own, but a later refine may name its plans.
    if (isAdjustment(each)) {
      steps.at(-1)?.proposalIds.push(...proposalIds);
      continue;
    }
    const brief = briefs.get(id);
    if (!brief) {
      throw new Refusal("CONFLICT", "This brief’s text is no longer kept, so it cannot be run again.", {
        reason: "brief_not_retained",
      });
    }
    steps.push({ brief, at: receivedAt, proposalIds });
  }

  const summary = summarisePass(pass, offerOf(turnId), []);
  return {
    scenario: {
      steps: steps as Scenario["steps"],
      buyer: buyerOf(history.exchange, catalog),
      budget: pass.facts.budget,
    },
    original: { rfpId: turn.rfpId, turnId, answer: answerOfPass(summary) },
  };
}
