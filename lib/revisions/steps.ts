import type { DecisionContext } from "@/lib/approvals/approval";
import { can, type Actor } from "@/lib/auth/permissions";
import { notFound, Refusal } from "@/lib/core/errors";
import type { Prisma, Revision } from "@/lib/db/generated/client";
import { extendExchange, type StoredHistory } from "@/lib/ledger/history";
import type { MadePass } from "@/lib/ledger/make-pass";
import { isOpen } from "./adjustability";
import { baseLineage } from "./base";
import { STEP_REFUSALS } from "./refusals";

type StepRefusal = keyof typeof STEP_REFUSALS;

/** The state that each step needs, and whether an admin may take it for an author who is away. */
const STEPS = {
  amend: { from: "draft", byAdmin: false },
  submit: { from: "draft", byAdmin: false },
  withdraw: { from: "awaiting_approval", byAdmin: true },
  discard: { from: "draft", byAdmin: true },
} as const;
export type Step = keyof typeof STEPS;

/** What stops this person from taking the step. The API and the `can…` flags both read it. */
export function obstacleTo(step: Step, revision: Revision, actor: Actor): StepRefusal | null {
  const { from, byAdmin } = STEPS[step];
  const isTheirs = revision.authorId === actor.personId && can(actor.role, "sell");
  if (!isTheirs && !(byAdmin && can(actor.role, "administer"))) return "not_author";
  if (!isOpen(revision)) return "revision_closed";
  if (revision.state === from) return null;
  return from === "draft" ? "not_a_draft" : "not_submitted";
}

export function stepRefusal(reason: StepRefusal): Refusal {
  return new Refusal(reason === "not_author" ? "FORBIDDEN" : "CONFLICT", STEP_REFUSALS[reason], { reason });
}

export function allowStep(step: Step, revision: Revision, actor: Actor): void {
  const obstacle = obstacleTo(step, revision, actor);
  if (obstacle) throw stepRefusal(obstacle);
}

export function isSuperseded(revision: Revision, history: Pick<StoredHistory, "passes">): boolean {
  return isOpen(revision) && baseLineage(history).at(-1)?.id !== revision.baseTurnId;
}

export interface Target {
  rfpId: string;
  revisionId: string;
}

export interface Change {
  data: Prisma.RevisionUpdateManyMutationInput;
  /** The pass that the change sent. */
  sent?: MadePass;
}

/** The one way to change a revision. It holds the exchange's lock, so a buyer's refine comes before or after. */
export function changeRevision(
  outer: DecisionContext,
  { rfpId, revisionId }: Target,
  change: (context: DecisionContext, revision: Revision, history: StoredHistory) => Promise<Change>,
): Promise<Revision> {
  return extendExchange(outer.scope, rfpId, async (scope, history) => {
    const revision = await scope.db.revision.findFirst({ where: { id: revisionId, rfpId } });
    if (!revision) throw notFound("revision on this exchange");
    const { data, sent } = await change({ ...outer, scope }, revision, history);
    const { id, state, generation } = revision;
    const [result] = await scope.db.revision.updateManyAndReturn({ where: { id, state, generation }, data });
    if (!result) throw stepRefusal("stale_submission");
    return { added: { passes: sent ? [sent.turn] : [] }, result };
  });
}
