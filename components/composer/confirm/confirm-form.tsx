import { clsx } from "clsx";
import { LoaderCircle } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { toastError } from "@/components/shell/toasts";
import { useViewer } from "@/components/shell/viewer-context";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { countOf } from "@/lib/brief/labels";
import { dayOf } from "@/lib/core/format-time";
import { type EntryState, nameOf, type ReadState, type Source } from "../entry";
import { BuyerChoice } from "./buyer-choice";
import { type Draft, draftOf, openQuestions, readDraft } from "./draft";
import { EarlierRows } from "./earlier-rows";
import { Facts } from "./facts";
import { sendConfirmation, type Setback } from "./send-confirmation";

export interface ConfirmProps {
  source: Source;
  state: ReadState;
  onChange: (state: EntryState) => void;
  onClose: () => void;
  onConfirmed: (rfpId: string) => void;
}

interface ConfirmFormProps extends ConfirmProps {
  show: (key: string, turnTo?: boolean) => void;
  className: string;
}

export function ConfirmForm(props: ConfirmFormProps): ReactNode {
  const { source, state, onChange, onClose, onConfirmed, show, className } = props;
  const { read } = state;
  const { recognition, document: paper } = read;
  const { timeZone } = useViewer().storefront;
  const [today] = useState(() => dayOf(new Date().toISOString(), timeZone));
  const form = useRef<HTMLFormElement>(null);
  const [busy, setBusy] = useState<string | null>(null);
  const [setback, setSetback] = useState<Setback | null>(null);
  const draft = state.draft ?? draftOf(recognition);
  const open = openQuestions(draft, recognition.questions);

  function change(next: Draft): void {
    if (busy) return;
    if (setback?.box) setSetback(null);
    onChange({ ...state, draft: next });
  }

  function goTo(selector: string): void {
    const control = form.current?.querySelector<HTMLElement>(selector);
    control?.focus({ preventScroll: true });
    control?.scrollIntoView({ block: "center" });
  }

  async function confirm(): Promise<void> {
    if (busy) return;
    if (open.length > 0) return goTo("[data-open-question] input");
    const { fields, problems } = readDraft(draft, today);
    const [wrong] = Object.keys(problems);
    if (wrong) return goTo(`[name=${wrong}]`);
    if (!form.current?.reportValidity()) return;

    setSetback(null);
    setBusy("Confirming…");
    const result = await sendConfirmation({ source, state, draft, fields }, setBusy);
    setBusy(null);
    // Whoever closed the form meanwhile is told how it ended, and stays where they are.
    const closed = form.current === null;
    if ("rfpId" in result) {
      const { rfpId, created } = result;
      onChange({ status: "confirmed", rfpId, created, advertiser: fields.advertiser });
      return closed ? undefined : onConfirmed(rfpId);
    }
    if (closed) return toastError(`${nameOf(source)} is still unconfirmed. ${result.message}`);
    setSetback(result);
    if (result.box) goTo(`[name=${result.box}]:not([type=radio]:not(:checked))`);
  }

  return (
    // Enter in a box confirms nothing: a brief is confirmed once, and by its button.
    <form
      ref={form}
      aria-label="Brief"
      onSubmit={(event) => event.preventDefault()}
      className={clsx("flex flex-col md:border-l", className)}
    >
      <div className="relative grid flex-1 grid-cols-1 content-start gap-3 overflow-y-auto p-4 sm:px-6">
        {!recognition.isBrief && (
          <Notice tone="caution">
            This does not look like a brief. Fill in what you know to enter it anyway.
          </Notice>
        )}
        {paper.ocr && (
          <Notice tone="caution">
            Some of this text was read from a scan (OCR), where a digit can be mistaken. Check the amounts and
            dates against the original.
          </Notice>
        )}
        {paper.notices.map((notice, index) => (
          <Notice key={index}>{notice}</Notice>
        ))}
        <EarlierRows
          rows={read.earlier}
          replaces={draft.replaces}
          onChange={(replaces) => change({ ...draft, replaces })}
          onLeave={onClose}
        />
        <Facts
          read={read}
          draft={draft}
          today={today}
          refused={setback?.box ? { [setback.box]: setback.message } : {}}
          onChange={change}
          show={show}
          buyer={
            <BuyerChoice
              buyers={read.buyers}
              draft={draft}
              error={setback?.box === "buyer" ? setback.message : undefined}
              onChange={change}
            />
          }
        />
      </div>
      <div className="grid gap-2 border-t px-4 py-3 sm:px-6">
        {setback && !setback.box && <Notice tone="negative">{setback.message}</Notice>}
        <div className="flex items-center gap-3">
          <p id="confirm-status" role="status" className="min-w-0 flex-1 text-xs text-muted">
            {open.length > 0 ? (
              <button
                type="button"
                className="link text-sm"
                onClick={() => goTo("[data-open-question] input")}
              >
                {countOf(open.length, "question")} to answer first
              </button>
            ) : (
              (busy ?? "Confirming stores it and drafts your answer. Nothing goes to the client.")
            )}
          </p>
          <Button
            variant="primary"
            size="lg"
            aria-describedby="confirm-status"
            aria-disabled={busy !== null || open.length > 0 || undefined}
            onClick={() => void confirm()}
          >
            {busy && <LoaderCircle aria-hidden className="animate-spin" />}
            Confirm
          </Button>
        </div>
      </div>
    </form>
  );
}
