"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState, useTransition } from "react";
import { toast } from "sonner";
import { passHref } from "@/components/pass/addresses";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { Field, Textarea } from "@/components/ui/field";
import { type Failure, useHydrated } from "@/components/ui/form";
import { Notice } from "@/components/ui/notice";
import { useDraft } from "@/components/ui/use-draft";
import { SELF_APPROVAL } from "@/lib/approvals/sentences";
import { STEP_REFUSALS, UNADJUSTABLE } from "@/lib/revisions/refusals";
import type { RevisionView } from "@/lib/revisions/shapes";
import { AdjustButton } from "./adjust-button";
import type { AdjustSubject } from "./adjust-sheet";
import { describeRoute, InviteColleague, sendLabel } from "./send-route";
import { type Receipt, sentWords, type Step, submitStep, useStep } from "./use-step";

const NOTE_MAX = 2_000;

/** Every step that this person may take on the open revision. */
export function RevisionActions(subject: AdjustSubject & { revision: RevisionView }): ReactNode {
  const { place, revision, clearance, adjustmentsLeft } = subject;
  const { id: revisionId, submissionGeneration, canApprove, canReject, canSubmit, canWithdraw } = revision;
  const router = useRouter();
  const take = useStep(place.rfpId);
  const [note, keepNote] = useDraft<string>(`decision:${revisionId}`);
  const [noteMissing, setNoteMissing] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);
  const [discarding, setDiscarding] = useState(false);
  const [busy, startStep] = useTransition();
  const idle = { disabled: !useHydrated(), "aria-disabled": busy || undefined };
  const route = { clearance, needsSecondPerson: revision.needsSecondPerson };
  const waiting = revision.state === "awaiting_approval";

  function run(step: Step, done: (receipt: Receipt) => string): void {
    if (busy) return;
    startStep(async () => {
      const { revision: receipt, error } = await take(step);
      setFailure(error?.message ?? null);
      if (receipt) {
        toast.success(done(receipt));
        keepNote(null);
      } else if (error.code === "CONFLICT") {
        // The refresh may take this card away, and its notice with it.
        toast.error(error.message);
      } else return;
      startStep(() => {
        if (receipt?.state === "sent") router.replace(passHref(place));
        router.refresh();
      });
    });
  }

  function decide(decision: "approve" | "reject"): void {
    const notes = note?.trim();
    setNoteMissing(decision === "reject" && !notes);
    if (decision === "reject" && !notes) return;
    run(
      {
        action: "decide_revision",
        revisionId,
        expectedSubmissionGeneration: submissionGeneration,
        decision,
        ...(notes && { notes }),
      },
      ({ state }) => (state === "sent" ? "Approved and sent" : "Rejected, and returned to draft"),
    );
  }

  async function discard(): Promise<{ error: Failure | null }> {
    const { error } = await take({ action: "discard_revision", revisionId });
    if (!error) router.refresh();
    return { error };
  }

  return (
    <div className="grid grid-cols-1 gap-3">
      <InviteColleague {...route} />
      {failure && <Notice tone="negative">{failure}</Notice>}
      {canReject && (
        <Field
          label="Note"
          hint="Needed to reject. The buyer never sees it."
          error={noteMissing && !note?.trim() ? "Say what should change." : null}
        >
          {(control) => (
            <Textarea
              {...control}
              rows={2}
              maxLength={NOTE_MAX}
              value={note ?? ""}
              onChange={(event) => keepNote(event.target.value)}
            />
          )}
        </Field>
      )}
      <div className="flex flex-wrap items-center gap-2">
        {canReject && (
          <>
            <Button
              {...idle}
              variant="primary"
              disabled={idle.disabled || !canApprove}
              onClick={() => decide("approve")}
            >
              Approve
            </Button>
            <Button {...idle} variant="danger" onClick={() => decide("reject")}>
              Reject
            </Button>
          </>
        )}
        {canSubmit && (
          <Button {...idle} variant="primary" onClick={() => run(submitStep(revision), sentWords)}>
            {sendLabel(route)}
          </Button>
        )}
        {revision.canAmend && <AdjustButton amending subject={subject} />}
        {canWithdraw && (
          <Button
            {...idle}
            onClick={() => run({ action: "withdraw_revision", revisionId }, () => "Withdrawn to a draft")}
          >
            Withdraw
          </Button>
        )}
        {revision.canDiscard && (
          <Confirm
            open={discarding}
            onOpenChange={setDiscarding}
            trigger={
              <Button {...idle} variant="ghost">
                Discard
              </Button>
            }
            title="Discard this draft?"
            consequence="The buyer never sees it. It still counts toward this exchange’s adjustments."
            verb="Discard the draft"
            done="Draft discarded"
            run={discard}
          />
        )}
        <p className="min-w-0 flex-1 basis-60 text-xs text-muted">
          {canSubmit && `${describeRoute(route)} `}
          {canReject && !canApprove && !revision.superseded && SELF_APPROVAL}
          {!waiting && !revision.canDiscard && STEP_REFUSALS.not_author}
          {!waiting &&
            adjustmentsLeft === 0 &&
            `It cannot be amended. ${UNADJUSTABLE.adjustment_limit_reached}`}
        </p>
      </div>
    </div>
  );
}
