import { useId, useRef, useState, type ReactNode } from "react";
import { v4 as uuid } from "uuid";
import { useViewer } from "@/components/shell/viewer-context";
import { callTool } from "@/components/tools/call-tool";
import { Button } from "@/components/ui/button";
import { Field, Textarea } from "@/components/ui/field";
import { useHydrated } from "@/components/ui/use-hydrated";
import { Notice } from "@/components/ui/notice";
import { useDraft } from "@/components/ui/use-draft";
import { NOTES_LENGTH_MAX, SELF_APPROVAL } from "@/lib/approvals/sentences";
import { can } from "@/lib/auth/permissions";
import type { ApprovalView } from "@/lib/tools/approvals/view";
import type { Envelope } from "@/lib/tools/call-tool";
import { KINDS } from "./kinds";
import { Outcome, STATES } from "./outcome";
import { announceQueueChange } from "./use-polling";

/** Side by side and tall enough for a thumb on a phone. */
const BUTTONS = "flex justify-end gap-3 *:max-sm:h-11 *:max-sm:flex-1 *:sm:min-w-28";

interface DecisionControlsProps {
  approval: ApprovalView;
  settle: (approval: ApprovalView) => void;
}

export function DecisionControls({ approval, settle }: DecisionControlsProps): ReactNode {
  const { id, kind, state, own, canApprove, canReject } = approval;
  const { role } = useViewer();
  const [note, setNote] = useDraft<string>(`rejection:${id}`);
  const [noteMissing, setNoteMissing] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);
  const ready = useHydrated();
  const frame = useRef<HTMLDivElement>(null);
  const noteBox = useRef<HTMLTextAreaElement>(null);
  const reasonId = useId();

  async function act(send: () => Promise<Envelope<unknown>>): Promise<void> {
    if (busy) return;
    setBusy(true);
    setFailure(null);
    const { error } = await send();
    setBusy(false);
    setFailure(error?.message ?? null);
    // The button is about to go, and the focus must not fall back to the top of the page.
    if (!error) frame.current?.focus({ preventScroll: true });
    announceQueueChange();
  }

  function decide(decision: "approve" | "reject", notes?: string): Promise<void> {
    return act(async () => {
      const reply = await callTool("decide_approval", {
        approvalId: id,
        decision,
        notes,
        clientRequestId: uuid(),
      });
      if (reply.data) {
        settle(reply.data.approval);
        setNote(null);
      }
      return reply;
    });
  }

  function reject(): void {
    const missing = kind === "revision" && !note?.trim();
    setNoteMissing(missing);
    if (missing) noteBox.current?.focus();
    else void decide("reject", note ?? "");
  }

  function controls(): ReactNode {
    if (!canReject) return <p className="text-muted">An admin or a seller decides this. You are a viewer.</p>;
    if (note !== null) {
      return (
        <>
          <Field
            label="Why are you rejecting it?"
            hint={KINDS[kind].rejection}
            error={noteMissing ? "Add a note, so that whoever drafted it knows what to change." : null}
          >
            {(control) => (
              <Textarea
                {...control}
                ref={noteBox}
                autoFocus={note === ""}
                rows={3}
                maxLength={NOTES_LENGTH_MAX}
                value={note}
                onChange={({ target }) => setNote(target.value)}
              />
            )}
          </Field>
          <div key="rejecting" className={BUTTONS}>
            <Button size="lg" onClick={() => setNote(null)}>
              Cancel
            </Button>
            <Button size="lg" variant="danger" aria-disabled={busy} onClick={reject}>
              Confirm rejection
            </Button>
          </div>
        </>
      );
    }
    return (
      <>
        {own && (
          <p id={reasonId} className="text-muted sm:text-right">
            {SELF_APPROVAL}
          </p>
        )}
        <div className={BUTTONS}>
          {own && (kind === "revision" || can(role, "administer")) && (
            <Button size="lg" disabled={!ready} onClick={() => void act(() => withdraw(approval))}>
              Withdraw
            </Button>
          )}
          <Button size="lg" variant="danger" disabled={!ready} onClick={() => setNote("")}>
            Reject
          </Button>
          <Button
            size="lg"
            variant="primary"
            disabled={!ready || !canApprove}
            aria-disabled={busy || undefined}
            aria-describedby={own ? reasonId : undefined}
            onClick={() => void decide("approve")}
          >
            Approve
          </Button>
        </div>
      </>
    );
  }

  return (
    <div ref={frame} tabIndex={-1} className="grid grid-cols-1 gap-3 outline-none">
      <div role="status" className="contents">
        {state !== "waiting" && (
          <Notice tone={STATES[state].tone} className="min-h-11 sm:min-h-10">
            {failure && <p className="font-medium">This was already decided.</p>}
            <Outcome approval={approval} />
          </Notice>
        )}
      </div>
      {state === "waiting" && failure && <Notice tone="negative">{failure}</Notice>}
      {state === "waiting"
        ? controls()
        : note && <p className="whitespace-pre-wrap wrap-anywhere text-muted">Your note, not sent: {note}</p>}
    </div>
  );
}

function withdraw({ kind, rfpId, buyerId, subjectId }: ApprovalView): Promise<Envelope<unknown>> {
  const clientRequestId = uuid();
  if (kind === "revision") {
    const revision = { rfpId: rfpId ?? "", revisionId: subjectId };
    return callTool("save_rfp", { action: "withdraw_revision", ...revision, clientRequestId });
  }
  return buyerId
    ? callTool("set_auto_approve", { buyerId, autoApprove: false, clientRequestId })
    : callTool("set_approval_mode", { mode: "manual", clientRequestId });
}
