import { z } from "zod";
import type { Approval } from "@/lib/approvals/approval";
import { ownWorkOf } from "@/lib/approvals/own-work";
import { approvalSummary, type ApprovalSummary } from "@/lib/approvals/summary";
import { can } from "@/lib/auth/permissions";
import { ApprovalKind, ApprovalState, ClearedBy } from "@/lib/db/generated/enums";
import type { Context } from "@/lib/tools/use-case";

export const approvalView = z.object({
  id: z.string(),
  kind: z.enum(ApprovalKind),
  state: z.enum(ApprovalState),
  subjectId: z.string(),
  generation: z.int(),
  rfpId: z.string().nullable(),
  buyerId: z.string().nullable(),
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
  canApprove: z.boolean(),
  canReject: z.boolean(),
});

export type ApprovalView = z.output<typeof approvalView>;

/** Shows approvals as the caller may act on them. */
export async function viewFor({ scope, actor }: Context): Promise<(approval: Approval) => ApprovalView> {
  const isOwn = await ownWorkOf(scope, actor);
  return (approval) => {
    const { decision } = approval;
    const own = isOwn(approval);
    const canReject = approval.state === "waiting" && can(actor.role, "sell");
    return {
      ...approval,
      askedAt: approval.askedAt.toISOString(),
      summary: approval.summary as ApprovalSummary,
      decision: decision && { ...decision, decidedAt: decision.decidedAt.toISOString() },
      own,
      canApprove: canReject && !own,
      canReject,
    };
  };
}
