import type { Decide, DecisionContext } from "@/lib/approvals/approval";
import { decideApproval } from "@/lib/approvals/decide-approval";
import { steerersOf } from "@/lib/approvals/own-work";
import { requestApproval } from "@/lib/approvals/request-approval";
import { extendExchange, passOf, readHistory } from "@/lib/ledger/history";
import { readClearance, withheldRefusal } from "./clearance";
import { reviewSteeredPass } from "./review-steered-pass";

interface Release {
  released: boolean;
  /** Only a steered pass has one. */
  approvalId: string | null;
}

/** Makes a pass fit to go out, or queues it for a colleague. Nothing reaches a buyer. */
export function releasePass(outer: DecisionContext, rfpId: string, turnId: string): Promise<Release> {
  const { actor, now } = outer;
  return extendExchange<Release>(outer.scope, rfpId, async (scope, history) => {
    const pass = passOf(history, turnId);
    const { withheld, approvals } = await readClearance(scope, history.exchange, pass);
    if (withheld === null || withheld === "awaiting_approval") {
      return { added: {}, result: { released: withheld === null, approvalId: approvals.at(-1)?.id ?? null } };
    }
    if (withheld !== "approval_required") throw withheldRefusal(withheld);

    const earlier = approvals.flatMap(({ barredIds }) => barredIds);
    const request = {
      kind: "release" as const,
      subjectId: turnId,
      generation: approvals.length + 1,
      rfpId,
      buyerId: history.exchange.buyerId,
      askedBy: actor.name,
      barredIds: [actor.personId, ...(await steerersOf(scope, pass)), ...earlier],
      summary: await reviewSteeredPass({ ...outer, scope }, history.exchange, pass),
    };
    const { approvalId, clearedBy } = await requestApproval(scope, request, now);
    return { added: {}, result: { released: clearedBy !== null, approvalId } };
  });
}

/** A refusal rolls the decision back. */
export const decideRelease: Decide = async (context, { id, rfpId, subjectId }, verdict) => {
  const { scope, actor, now } = context;
  if (rfpId === null) throw new Error("A release's approval names its exchange.");
  await decideApproval(scope, actor, id, verdict, now);
  if (verdict.decision === "reject") return;
  const history = await readHistory(scope, rfpId);
  await reviewSteeredPass(context, history.exchange, passOf(history, subjectId));
};
