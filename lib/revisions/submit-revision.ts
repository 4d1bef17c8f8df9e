import type { DecisionContext } from "@/lib/approvals/approval";
import { steerersOf } from "@/lib/approvals/own-work";
import { requestApproval } from "@/lib/approvals/request-approval";
import { approvalSummary } from "@/lib/approvals/summary";
import type { Revision } from "@/lib/db/generated/client";
import { passOf } from "@/lib/ledger/history";
import { preparePass, sendPass } from "./send-revision";
import { allowStep, changeRevision, stepRefusal, type Target } from "./steps";
import { givesAddedValue, type Terms } from "./terms";

/** Queues a draft for a colleague, or sends it at once where a setting clears it. */
export function submitRevision(outer: DecisionContext, target: Target, expected: number): Promise<Revision> {
  return changeRevision(outer, target, async (context, revision, history) => {
    const { scope, actor, now } = context;
    if (revision.generation !== expected) throw stepRefusal("stale_submission");
    allowStep("submit", revision, actor);
    // Even when it has to wait, so that nobody is asked to approve what could not be sent.
    const pass = await preparePass(context, revision, history);
    const generation = revision.generation + 1;
    const request = {
      kind: "revision" as const,
      subjectId: revision.id,
      generation,
      rfpId: revision.rfpId,
      buyerId: history.exchange.buyerId,
      askedBy: actor.name,
      // An adjustment keeps the prices of the pass that it builds on.
      barredIds: [revision.authorId, ...(await steerersOf(scope, passOf(history, revision.baseTurnId)))],
      summary: approvalSummary.parse(revision.summary),
      needsSecondPerson: givesAddedValue(revision.terms as unknown as Terms),
    };
    const { approvalId, clearedBy } = await requestApproval(scope, request, now);
    if (!clearedBy) return { data: { state: "awaiting_approval", generation, approvalId } };
    const sent = await sendPass(context, revision, pass);
    return { ...sent, data: { ...sent.data, generation, approvalId } };
  });
}
