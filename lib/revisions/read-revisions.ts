import type { Approval } from "@/lib/approvals/approval";
import { ownWorkOf } from "@/lib/approvals/own-work";
import type { ApprovalSummary } from "@/lib/approvals/summary";
import { can, type Actor } from "@/lib/auth/permissions";
import type { Revision } from "@/lib/db/generated/client";
import type { Scope } from "@/lib/db/scope";
import type { StoredHistory } from "@/lib/ledger/history";
import { artifactId } from "@/lib/ledger/ids";
import { deliveryOf } from "@/lib/ledger/read/summarise-pass";
import { readAdjustability } from "./adjustability";
import { baseLineage } from "./base";
import type { Adjustments, RevisionView } from "./shapes";
import { isSuperseded, obstacleTo, type Step } from "./steps";
import { givesAddedValue, type Terms } from "./terms";

interface Reading {
  actor: Actor;
  history: StoredHistory;
  approvals: Approval[];
  /** What stands in the way of an amendment. */
  blocked: boolean;
  isOwn: (approval: Approval) => boolean;
}

function approvalView({ id, state, askedAt, decision }: Approval): RevisionView["approval"] {
  if (state === "withdrawn") return null;
  return {
    id,
    gate: state === "waiting" ? "pending" : state,
    submittedAt: askedAt.toISOString(),
    decidedByUserId: decision?.decidedById ?? null,
    decidedBy: decision?.decidedBy ?? null,
    decidedAt: decision?.decidedAt.toISOString() ?? null,
    notes: decision?.notes ?? null,
  };
}

function revisionView(
  revision: Revision,
  { actor, history, approvals, blocked, isOwn }: Reading,
): RevisionView {
  const { id, baseTurnId, state, amendCount, sentTurnId, closedBy } = revision;
  const approval = approvals.find((each) => each.id === revision.approvalId);
  const sent = history.passes.find((pass) => pass.id === sentTurnId);
  const autoApproveReason = approval?.decision?.clearedBy ?? null;
  const superseded = isSuperseded(revision, history);
  const may = (step: Step): boolean => obstacleTo(step, revision, actor) === null;
  const decides = state === "awaiting_approval" && can(actor.role, "sell");
  return {
    id,
    exchangeId: revision.rfpId,
    baseTurnId,
    state,
    overrides: revision.overrides as RevisionView["overrides"],
    composeResult: "ok",
    composeError: null,
    proposalPreview: revision.summary as ApprovalSummary,
    settlementCurrency: revision.settlementCurrency,
    buyerStatedCurrencies: revision.buyerStatedCurrencies,
    composedByUserId: revision.authorId,
    composedBy: revision.author,
    composedAt: revision.composedAt.toISOString(),
    submissionGeneration: revision.generation,
    amendCount,
    superseded,
    needsSecondPerson: givesAddedValue(revision.terms as unknown as Terms),
    approval: approval ? approvalView(approval) : null,
    send: sent ? { mode: autoApproveReason ? "auto" : "manual", autoApproveReason } : null,
    sentTurnId,
    sentProposalArtifactId: sent ? artifactId(sent.id, "response") : null,
    delivery: sent ? deliveryOf(sent) : null,
    closedAt: revision.closedAt?.toISOString() ?? null,
    closedBy,
    canAmend: may("amend") && !blocked,
    canSubmit: may("submit") && !superseded,
    canWithdraw: may("withdraw"),
    canDiscard: may("discard"),
    canApprove: decides && !superseded && approval !== undefined && !isOwn(approval),
    canReject: decides,
  };
}

/** An exchange's revisions, with what this person may do to each. */
export async function readAdjustments(
  scope: Scope,
  actor: Actor,
  history: StoredHistory,
): Promise<Adjustments> {
  const { revisions, open, left, obstacles } = await readAdjustability(scope, history);
  const ids = revisions.flatMap((revision) => revision.approvalId ?? []);
  const approvals =
    ids.length > 0
      ? await scope.db.approval.findMany({ where: { id: { in: ids } }, include: { decision: true } })
      : [];
  const blocked = obstacles.some((reason) => reason !== "open_revision_exists");
  const reading = { actor, history, approvals, blocked, isOwn: await ownWorkOf(scope, actor) };
  const views = revisions.map((revision) => revisionView(revision, reading));
  return {
    adjustable: obstacles.length === 0,
    adjustabilityReason: obstacles[0] ?? null,
    adjustmentsLeft: left,
    baseTurnId: baseLineage(history).at(-1)?.id ?? null,
    openRevision: views.find(({ id }) => id === open?.id) ?? null,
    revisions: views,
  };
}
