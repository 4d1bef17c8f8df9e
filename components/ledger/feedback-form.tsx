import type { KeyboardEvent, ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Field, Textarea } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { countOf } from "@/lib/brief/labels";
import { FEEDBACK_MAX } from "@/lib/ledger/vocabulary";

interface FeedbackFormProps {
  text: string;
  /** What a colleague saved meanwhile, or null if they cleared the feedback. */
  replaces?: string | null;
  saving: boolean;
  error: string | null;
  onChange: (text: string) => void;
  onSave: (feedback: string | null) => void;
  onCancel: () => void;
}

export function FeedbackForm({
  text,
  replaces,
  saving,
  error,
  onChange,
  onSave,
  onCancel,
}: FeedbackFormProps): ReactNode {
  // Not `maxLength`, which would cut a long paste without saying so.
  const excess = text.trim().length - FEEDBACK_MAX;

  function submit(): void {
    if (excess <= 0) onSave(text.trim() || null);
  }

  function submitOnEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    submit();
  }

  return (
    <div className="grid gap-3">
      <Field
        label="Feedback"
        hint="Enter saves. Shift+Enter starts a new line."
        error={excess > 0 ? `Too long by ${countOf(excess, "character")}.` : error}
      >
        {(control) => (
          <Textarea
            {...control}
            autoFocus
            rows={4}
            value={text}
            readOnly={saving}
            placeholder="What did the buyer say? What would you change?"
            onFocus={(event) => event.target.setSelectionRange(text.length, text.length)}
            onChange={(event) => onChange(event.target.value)}
            onKeyDown={submitOnEnter}
          />
        )}
      </Field>
      {replaces !== undefined && (
        <div role="status">
          <Notice tone="caution">
            {replaces === null
              ? "A colleague has cleared the feedback."
              : "Saving replaces a colleague’s words:"}
            <bdi
              className="block max-h-40 overflow-y-auto whitespace-pre-wrap text-ink"
              tabIndex={replaces ? 0 : undefined}
            >
              {replaces}
            </bdi>
          </Notice>
        </div>
      )}
      <div className="flex justify-end gap-2">
        <Button variant="ghost" onClick={onCancel}>
          Cancel
        </Button>
        <Button variant="primary" aria-disabled={saving || excess > 0} onClick={submit}>
          {replaces ? "Replace theirs" : "Save"}
        </Button>
      </div>
    </div>
  );
}
