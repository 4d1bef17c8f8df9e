import { isFinalize } from "@/lib/brief/brief";
import type { Rfp } from "@/lib/db/generated/client";
import type { Scope } from "@/lib/db/scope";
import { recordDelivery } from "@/lib/ledger/delivery";
import { extendExchange, nextTurnNumber, type StoredPass } from "@/lib/ledger/history";
import { insertRows } from "@/lib/ledger/insert-rows";
import { isAdjustment, offersLeadingTo, readBasePass } from "@/lib/ledger/read/read-base-pass";
import { readOffers } from "@/lib/ledger/read/read-offers";
import { carriesAdjustment } from "@/lib/revisions/carries-adjustment";
import type { Json } from "../envelope";
import { AdcpError } from "../errors";
import type { Identity } from "../identify";
import { answerBrief } from "./answer-brief";
import { catalogFor, livePass, type ProductsCall } from "./products-call";

/** A refine that names one of this buyer's proposals joins its exchange. One that names none starts a row. */
export async function answerRefine(call: ProductsCall): Promise<Json> {
  const { visit, brief } = call;
  const named = (brief.refine ?? []).flatMap((entry, index) =>
    entry.scope === "proposal"
      ? [{ id: entry.proposal_id, action: entry.action, field: `refine[${index}].proposal_id` }]
      : [],
  );
  const first = named.find(({ action }) => action !== "omit") ?? named[0];
  if (!first) return answerBrief(call);

  const finalizing = brief.refine?.some(isFinalize) ?? false;
  if (finalizing && named.some(({ id }) => id !== first.id)) {
    throw new AdcpError("MULTI_FINALIZE_UNSUPPORTED", "Finalize one proposal in each request.", {
      field: "refine",
    });
  }
  const proposals = await visit.scope.db.proposal.findMany({
    where: { id: { in: named.map(({ id }) => id) }, buyerId: visit.caller.id },
  });
  const missing = named.find(({ id }) => !proposals.some((proposal) => proposal.id === id));
  const proposal = proposals.find(({ id }) => id === first.id);
  if (missing || !proposal) throw noSuchProposal((missing ?? first).field);
  const { rfpId, turnId } = proposal;

  const catalog = await catalogFor(visit);
  return extendExchange(visit.scope, rfpId, async (scope, { exchange, passes }) => {
    if (call.identity.sandbox && !exchange.sandbox) throw noSuchProposal(first.field);
    // A pass that a person ran and never sent must not reach the buyer through this one, and a refine
    // that came to nothing leaves the offer before it standing.
    const theirs = passes.filter(
      (pass) => (pass.deliveryLane !== null || isAdjustment(pass)) && pass.responseKind !== "none",
    );
    const offers = await offersLeadingTo(scope, theirs, turnId);
    const [parent, basePass] = [offers.at(-1), await readBasePass(scope, offers)];
    if (!parent || !basePass) throw noSuchProposal(first.field);
    if (finalizing && basePass.expiresAt <= visit.arrival.at) {
      const message = "This proposal has expired. Refine it for today's prices, then finalize that.";
      throw new AdcpError("PROPOSAL_EXPIRED", message, { field: first.field });
    }

    const identity = identityOf(exchange, call);
    const buyer = {
      brand: identity.advertiser,
      operator: identity.operator,
      verified: identity.verified,
      sector: exchange.category,
    };
    const follows = { parent, turnNumber: nextTurnNumber({ passes }) };
    const pass = livePass({ ...call, identity }, { rfpId, follows }, { catalog, buyer, basePass });
    await insertRows(scope, [pass.rows]);
    if (basePass.revised && (await delivers(scope, pass.turn.id, parent.id, offers)))
      await recordDelivery(scope, parent, "refine", visit.arrival.at);
    return { added: { passes: [pass.turn] }, result: pass.response };
  });
}

/** An adjustment is measured from the buyer's last offer, because it may build on another that they never had. */
async function delivers(
  scope: Scope,
  answerId: string,
  adjustedId: string,
  offers: StoredPass[],
): Promise<boolean> {
  const hadId = offers.findLast((pass) => pass.deliveryLane !== null)?.id ?? adjustedId;
  const offerOf = await readOffers(scope, [hadId, adjustedId, answerId]);
  return carriesAdjustment({ had: offerOf(hadId), adjusted: offerOf(adjustedId), answer: offerOf(answerId) });
}

/** Another buyer's proposal gets the same answer as an invented one. */
function noSuchProposal(field: string): AdcpError {
  return new AdcpError("PROPOSAL_NOT_FOUND", "We have given you no proposal with this id.", { field });
}

/** An exchange keeps the identity that it began with, and its terms for as long as its account stays approved. */
function identityOf({ advertiser, operator, accountId, sandbox }: Rfp, { visit }: ProductsCall): Identity {
  const verified = visit.caller.accounts.some(({ id, status }) => id === accountId && status === "approved");
  return { advertiser, operator, sandbox, verified, accountId: verified ? accountId : null };
}
