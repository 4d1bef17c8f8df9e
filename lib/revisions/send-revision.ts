import type { DecisionContext } from "@/lib/approvals/approval";
import { stamp } from "@/lib/brief/envelope";
import type { Overrides } from "@/lib/compose/declaration";
import { Refusal } from "@/lib/core/errors";
import type { Revision } from "@/lib/db/generated/client";
import { releaseHold } from "@/lib/holds/release-hold";
import { nextTurnNumber, type StoredHistory } from "@/lib/ledger/history";
import { insertRows } from "@/lib/ledger/insert-rows";
import { arrivalAt, passFrom, type MadePass } from "@/lib/ledger/make-pass";
import { refuseUnadjustable } from "./adjustability";
import { checkTerms } from "./check-terms";
import { SUPERSEDED, TERMS_MOVED } from "./refusals";
import { isSuperseded, type Change } from "./steps";
import { composeAdjustment, fingerprint, termsOf, type Terms } from "./terms";
import { readOccasion } from "./work-out";

const stale = (message: string): Refusal => new Refusal("CONFLICT", message, { reason: "stale_submission" });

/**
 * The pass that this revision would be if it went now: its own terms, with a fresh expiry and pitch.
 * It writes nothing, and refuses if today's catalog would make it anything else.
 */
export async function preparePass(
  context: DecisionContext,
  revision: Revision,
  history: StoredHistory,
): Promise<MadePass> {
  if (isSuperseded(revision, history)) throw stale(SUPERSEDED);
  await refuseUnadjustable(context.scope, history, ["open_revision_exists", "adjustment_limit_reached"]);
  const occasion = await readOccasion(context, history);
  const terms = revision.terms as unknown as Terms;
  const requiredBundleIds = terms.lines.map((line) => line.productId);
  // The pass then says that a person left these out, and not that they were outranked.
  const { excludedBundleIds = [] } = (revision.overrides as Overrides).rules ?? {};
  const composition = composeAdjustment(occasion, { requiredBundleIds, excludedBundleIds }, terms);
  const refusal = checkTerms(composition, occasion);
  if (refusal) throw refusal;
  if (fingerprint(termsOf(composition)) !== fingerprint(terms)) throw stale(TERMS_MOVED);

  const { id: rfpId, origin } = history.exchange;
  // An uploaded brief is answered outside the protocol, so no agent can book its quotes.
  const { buyerId, accountId } = origin === "inbound" ? history.exchange : { buyerId: null, accountId: null };
  const { pass: parent, brief: request } = occasion.base;
  const setting = {
    rfpId,
    follows: { parent, turnNumber: nextTurnNumber(history) },
    // It answers none of a refine's entries: its base pass did.
    brief: { ...request, refine: undefined },
    request,
    by: { author: revision.author, steered: true, buyerId, accountId },
    arrival: arrivalAt(context.now),
  };
  const envelope = (body: object): Record<string, unknown> => ({ ...body, ...stamp("completed", request) });
  return passFrom(setting, composition, occasion.catalog.version, envelope);
}

/** Writes a cleared revision's pass, and answers the brief with it if that is still held. */
export async function sendPass(
  { scope, now }: DecisionContext,
  { author }: Revision,
  sent: MadePass,
): Promise<Change> {
  await insertRows(scope, [sent.rows]);
  await releaseHold(scope, sent.turn, author, now);
  return { sent, data: { state: "sent", sentTurnId: sent.turn.id, closedAt: now, closedBy: author } };
}
