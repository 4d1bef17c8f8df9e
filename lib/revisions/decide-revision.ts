import type { Decide, DecisionContext, Verdict } from "@/lib/approvals/approval";
import { decideApproval } from "@/lib/approvals/decide-approval";
import type { Revision } from "@/lib/db/generated/client";
import { preparePass, sendPass } from "./send-revision";
import { changeRevision, stepRefusal, type Target } from "./steps";

/** Approves or rejects the submission that the person saw. A refusal rolls the decision back. */
export function decideSubmission(
  outer: DecisionContext,
  target: Target,
  generation: number,
  verdict: Verdict,
): Promise<Revision> {
  return changeRevision(outer, target, async (context, revision, history) => {
    const { scope, actor, now } = context;
    if (revision.generation !== generation) throw stepRefusal("stale_submission");
    const approval = await scope.db.approval.findFirst({
      where: { kind: "revision", subjectId: revision.id, generation },
    });
    if (!approval) throw stepRefusal("not_submitted");
    if (approval.state === "withdrawn") throw stepRefusal("stale_submission");

    await decideApproval(scope, actor, approval.id, verdict, now);
    if (verdict.decision === "reject") return { data: { state: "draft" } };
    return sendPass(context, revision, await preparePass(context, revision, history));
  });
}

/** The same, from the approvals queue. */
export const decideRevision: Decide = async (context, { rfpId, subjectId, generation }, verdict) => {
  if (rfpId === null) throw new Error("A revision's approval names its exchange.");
  await decideSubmission(context, { rfpId, revisionId: subjectId }, generation, verdict);
};
