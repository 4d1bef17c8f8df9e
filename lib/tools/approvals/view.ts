import { z } from "zod";
import type { Approval } from "@/lib/approvals/approval";
import { ownWorkOf } from "@/lib/approvals/own-work";
import { approvalSummary, type ApprovalSummary } from "@/lib/approvals/summary";
import { can } from "@/lib/auth/permissions";
import { ApprovalKind, ApprovalState, ClearedBy } from "@/lib/db/generated/enums";
import { findSuperseded } from "@/lib/revisions/find-superseded";
import type { Context } from "@/lib/tools/use-case";

export const approvalView = z.object({
  id: z.string(),
  kind: z.enum(ApprovalKind),
  state: z.enum(ApprovalState),
  subjectId: z.string(),
  generation: z.int(),
  rfpId: z.string().nullable(),
  buyerId: z.string().nullable(),
  mediaBuyId: z.string().nullable(),
  askedBy: z.string(),
  askedAt: z.iso.datetime(),
  summary: approvalSummary,
  decision: z
    .object({
      decidedById: z.string().nullable(),
      decidedBy: z.string(),
      decidedAt: z.iso.datetime(),
      notes: z.string().nullable(),
      clearedBy: z.enum(ClearedBy).nullable(),
    })
    .nullable(),
  /** The caller had a hand in it. */
  own: z.boolean(),
  /** A waiting revision whose buyer has had a newer answer since. It can only be rejected or withdrawn. */
  superseded: z.boolean(),
  canApprove: z.boolean(),
  canReject: z.boolean(),
});

export type ApprovalView = z.output<typeof approvalView>;

/** Approvals as the caller may act on them. */
export async function viewApprovals(
  { scope, actor }: Context,
  approvals: readonly Approval[],
): Promise<ApprovalView[]> {
  const isOwn = await ownWorkOf(scope, actor);
  const changes = await scope.db.mediaBuyChange.findMany({
    where: {
      id: {
        in: approvals.filter(({ kind }) => kind === "media_buy_change").map(({ subjectId }) => subjectId),
      },
    },
    select: { id: true, mediaBuyId: true },
  });
  const waiting = approvals.filter(({ kind, state }) => kind === "revision" && state === "waiting");
  const outdated = await findSuperseded(
    scope,
    waiting.map(({ subjectId }) => subjectId),
  );
  return approvals.map((approval) => {
    const { kind, subjectId, decision } = approval;
    const own = isOwn(approval);
    const superseded = approval.state === "waiting" && outdated.has(subjectId);
    const canReject = approval.state === "waiting" && can(actor.role, "sell");
    return {
      ...approval,
      mediaBuyId:
        kind === "media_buy" ? subjectId : (changes.find(({ id }) => id === subjectId)?.mediaBuyId ?? null),
      askedAt: approval.askedAt.toISOString(),
      summary: approval.summary as ApprovalSummary,
      decision: decision && { ...decision, decidedAt: decision.decidedAt.toISOString() },
      own,
      superseded,
      canApprove: canReject && !own && !superseded,
      canReject,
    };
  });
}

export async function viewApproval(context: Context, approval: Approval): Promise<ApprovalView> {
  const [view] = await viewApprovals(context, [approval]);
  return view as ApprovalView;
}
