"use client";

import { LoaderCircle } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { toast } from "sonner";
import { Button } from "@/components/ui/button";
import { useHydrated } from "@/components/ui/use-hydrated";
import { Notice } from "@/components/ui/notice";
import { KEPT } from "@/components/ui/use-keep-typed";
import { ConflictNotice } from "./conflict-notice";
import { type FieldWords, FormContext } from "./form-context";
import { useCanEdit } from "./use-open";
import { type RecordSource, type Setback, useRecordForm } from "./use-record-form";

interface RecordFormProps<Values> extends RecordSource<Values> {
  onSaved?: () => void;
  /** What the toast says, for a record that a save alone does not put to use. */
  saved?: string;
  /** The button of a new record, where "Add" and the noun read badly. */
  add?: string;
  /** Buttons beside Save, such as Delete. */
  actions?: (values: Values, dirty: boolean) => ReactNode;
  children: (values: Values) => ReactNode;
}

/** The control whose name is the longest start of a path such as `hints.seasonality[1]`. */
function controlFor(form: HTMLFormElement, path = ""): HTMLInputElement | undefined {
  return [...form.querySelectorAll<HTMLInputElement>("[name]")]
    .filter(({ name }) => [".", "["].some((next) => `${path}.`.startsWith(name + next)))
    .sort((a, b) => b.name.length - a.name.length)[0];
}

/** Edits one record. It keeps what was typed through a refusal, a conflict, a deletion and a reload. */
export function RecordForm<Values extends object>(props: RecordFormProps<Values>): ReactNode {
  const { noun, stored, onSaved, actions, children } = props;
  const canEdit = useCanEdit();
  const hydrated = useHydrated();
  const { values, dirty, restored, set, discard, submit } = useRecordForm(props);
  const [words] = useState(() => new Map<string, FieldWords>());
  const [busy, setBusy] = useState(false);
  const [setback, setSetback] = useState<Setback | null>(null);
  const [deleted, setDeleted] = useState(false);
  const notices = useRef<HTMLDivElement>(null);
  const failure = setback?.kind === "refused" ? setback : null;

  useEffect(() => {
    if (setback && !failure?.field) notices.current?.focus();
  }, [setback, failure]);

  async function send(form: HTMLFormElement): Promise<void> {
    // Such as a date half typed, or a word in a picker that is none of its choices.
    const unread = form.querySelector<HTMLInputElement>("input:invalid");
    setBusy(true);
    const result: Setback | null = unread
      ? { kind: "refused", field: unread.name, message: unread.validationMessage }
      : await submit(deleted).finally(() => setBusy(false));
    setBusy(false);
    if (result?.kind === "deleted") setDeleted(true);
    if (result?.kind !== "refused") setSetback(result);
    else {
      const control = controlFor(form, result.field);
      control?.closest("details")?.setAttribute("open", "");
      control?.focus();
      const message = control ? result.message.replace(`${result.field}: `, "") : result.message;
      setSetback({ kind: "refused", field: control?.name, message });
    }
    if (result) return;
    toast.success(props.saved ?? "Saved. The next brief is answered with it.");
    onSaved?.();
  }

  function edit(name: string, value: unknown): void {
    set(name, value);
    if (failure?.field === name) setSetback(null);
  }

  const typed = values as Record<string, unknown>;
  return (
    <form
      {...KEPT}
      noValidate
      method="post"
      className="flex flex-1 flex-col gap-4"
      onSubmit={(event) => {
        // A dialog's form bubbles here through its portal.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        if (!busy) void send(event.currentTarget);
      }}
    >
      <div ref={notices} tabIndex={-1} className="grid gap-2 outline-none empty:hidden">
        {!canEdit && <Notice>Only an admin can change this {noun}.</Notice>}
        {restored && !setback && <Notice tone="accent">These are your unsaved changes from earlier.</Notice>}
        {failure && !failure.field && <Notice tone="negative">{failure.message}</Notice>}
        {deleted && (
          <Notice tone="caution">
            Someone deleted this {noun} while you were editing. What you typed is kept, and you can save it as
            a new one.
          </Notice>
        )}
        {setback?.kind === "conflict" && (
          <ConflictNotice noun={noun} changes={setback.changes} words={words} values={typed} set={edit} />
        )}
      </div>
      <fieldset
        disabled={!canEdit}
        className="grid min-w-0 flex-1 grid-cols-1 content-start gap-4 disabled:pb-5 disabled:[&_.control]:text-ink"
      >
        <FormContext value={{ values: typed, set: edit, failure, words }}>{children(values)}</FormContext>
      </fieldset>
      {canEdit && (
        <div className="sticky bottom-0 z-20 -mx-5 flex flex-wrap items-center gap-2 border-t bg-raised px-5 py-3">
          <Button type="submit" variant="primary" disabled={!hydrated} aria-disabled={busy || undefined}>
            {busy && <LoaderCircle aria-hidden className="animate-spin" />}
            {deleted ? "Save as new" : stored.id === undefined ? (props.add ?? `Add ${noun}`) : "Save"}
          </Button>
          {dirty && (
            <Button
              variant="ghost"
              onClick={() => {
                discard();
                setSetback(null);
              }}
            >
              Discard changes
            </Button>
          )}
          <div className="ml-auto flex flex-wrap gap-2">{!deleted && actions?.(values, dirty)}</div>
        </div>
      )}
    </form>
  );
}
