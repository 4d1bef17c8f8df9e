"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState, useTransition } from "react";
import { toast } from "sonner";
import { DecisionControls } from "@/components/approvals/decision-controls";
import { passHref } from "@/components/pass/addresses";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import type { Failure } from "@/components/ui/form";
import { useHydrated } from "@/components/ui/use-hydrated";
import { Notice } from "@/components/ui/notice";
import { SELF_APPROVAL } from "@/lib/approvals/sentences";
import { UNADJUSTABLE } from "@/lib/revisions/refusals";
import type { RevisionView } from "@/lib/revisions/shapes";
import type { ApprovalView } from "@/lib/tools/approvals/view";
import { AdjustButton } from "./adjust-button";
import type { AdjustSubject } from "./adjust-sheet";
import { approvedWords, describeRoute, NobodyToApprove, sendLabel, sentWords } from "./send-route";
import { type Receipt, type Step, submitStep, useStep } from "./use-step";

interface RevisionActionsProps {
  subject: AdjustSubject;
  revision: RevisionView;
  /** Its entry in the queue, while it waits. */
  approval: ApprovalView | null;
}

/** Every step that a seller or an admin may take on the open revision. */
export function RevisionActions({ subject, revision, approval }: RevisionActionsProps): ReactNode {
  const { place, clearance, adjustmentsLeft, byHand } = subject;
  const { id: revisionId, canApprove, canSubmit, canDiscard } = revision;
  const router = useRouter();
  const take = useStep(place.rfpId);
  const [failure, setFailure] = useState<string | null>(null);
  const [discarding, setDiscarding] = useState(false);
  const [busy, startStep] = useTransition();
  const idle = { disabled: !useHydrated(), "aria-disabled": busy || undefined };
  const route = { clearance, byHand, needsSecondPerson: revision.needsSecondPerson };
  const isDraft = revision.state === "draft";

  function show(words: string, sent: boolean): void {
    toast.success(words);
    startStep(() => {
      if (sent) router.replace(passHref(place));
      router.refresh();
    });
  }

  function run(step: Step, done: (receipt: Receipt) => string): void {
    if (busy) return;
    startStep(async () => {
      const { revision: receipt, error } = await take(step);
      setFailure(error?.message ?? null);
      if (receipt) show(done(receipt), receipt.state === "sent");
      else if (error.code === "CONFLICT") router.refresh();
    });
  }

  async function discard(): Promise<{ error: Failure | null }> {
    const { error } = await take({ action: "discard_revision", revisionId });
    if (!error) router.refresh();
    return { error };
  }

  return (
    <div className="grid grid-cols-1 gap-3">
      <NobodyToApprove {...route} />
      {failure && <Notice tone="negative">{failure}</Notice>}
      {approval && !approval.own && (
        <DecisionControls
          key={approval.id}
          approval={{ ...approval, canApprove }}
          settle={({ state }) =>
            state === "approved" ? show(approvedWords(route), true) : show("Returned to draft", false)
          }
        />
      )}
      <div className="flex flex-wrap items-center justify-end gap-2">
        <p className="min-w-0 flex-1 basis-60 text-xs text-muted empty:hidden">
          {canSubmit && `${describeRoute(route)} `}
          {approval?.own && SELF_APPROVAL}
          {isDraft && !canDiscard && `Only ${revision.composedBy} can amend or send this draft.`}
          {canDiscard &&
            adjustmentsLeft === 0 &&
            `It cannot be amended. ${UNADJUSTABLE.adjustment_limit_reached}`}
        </p>
        {canDiscard && (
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
        {revision.canWithdraw && (
          <Button
            {...idle}
            onClick={() => run({ action: "withdraw_revision", revisionId }, () => "Withdrawn to a draft")}
          >
            Withdraw
          </Button>
        )}
        {revision.canAmend && <AdjustButton amending subject={subject} />}
        {canSubmit && (
          <Button
            {...idle}
            variant="primary"
            onClick={() => run(submitStep(revision), (receipt) => sentWords(receipt, route))}
          >
            {sendLabel(route)}
          </Button>
        )}
      </div>
    </div>
  );
}
