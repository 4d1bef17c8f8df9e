import { z } from "zod";
import type { Actor } from "@/lib/auth/permissions";
import type { CatalogCache } from "@/lib/catalog/cache";
import { notFound } from "@/lib/core/errors";
import type { Prisma } from "@/lib/db/generated/client";
import type { Scope } from "@/lib/db/scope";
import { NOTES_LENGTH_MAX } from "./sentences";

export type { ApprovalKind, ClearedBy } from "@/lib/db/generated/client";

export type Approval = Prisma.ApprovalGetPayload<{ include: { decision: true } }>;

/** The arguments of every tool that decides. */
export const verdictFields = {
  decision: z.enum(["approve", "reject"]),
  notes: z.string().trim().max(NOTES_LENGTH_MAX).nullish(),
};
export type Verdict = z.output<z.ZodObject<typeof verdictFields>>;

export interface DecisionContext {
  /** Inside a transaction. */
  scope: Scope;
  actor: Actor;
  catalogs: CatalogCache;
  now: Date;
}

/** Takes its subject's locks, calls `decideApproval`, and carries the decision out. */
export type Decide = (context: DecisionContext, approval: Approval, verdict: Verdict) => Promise<void>;

export async function findApproval(scope: Scope, approvalId: string): Promise<Approval> {
  const approval = await scope.db.approval.findFirst({
    where: { id: approvalId },
    include: { decision: true },
  });
  if (!approval) throw notFound("approval");
  return approval;
}
