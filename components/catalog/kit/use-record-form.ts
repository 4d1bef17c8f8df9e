import { useState } from "react";
import { useViewer } from "@/components/shell/viewer-context";
import { useDraft } from "@/components/ui/use-draft";
import type { ToolError } from "@/lib/tools/call-tool";
import { useCanEdit } from "./use-open";
import { FieldProblem, isSame, type Merged, mergeValues } from "./values";

/** A record as its form holds it. A new one has its defaults as values, and neither id nor revision. */
export interface Stored<Values> {
  id?: string | undefined;
  revision?: number | undefined;
  values: Values;
}

/** Spread it into a save tool's input. It is empty for a new record. */
export interface Target {
  id?: string;
  expectedRevision?: number;
}

export interface RecordSource<Values> {
  /** Such as "bundle". */
  noun: string;
  stored: Stored<Values>;
  /** Calls the tool. It may throw a `FieldProblem`. */
  save: (values: Values, target: Target) => Promise<{ error: ToolError | null }>;
  /** Reads the record again after a conflict. Null when that fails. */
  reload: (id: string) => Promise<Stored<Values> | null>;
}

interface Draft<Values> {
  base: Stored<Values>;
  values: Values;
}

export type Setback =
  | { kind: "refused"; field?: string | undefined; message: string }
  | { kind: "conflict"; changes: Merged<object>["changes"] }
  | { kind: "deleted" };

interface RecordFormState<Values> {
  values: Values;
  dirty: boolean;
  /** Whether the values are those of an earlier visit. */
  restored: boolean;
  set: (name: string, value: unknown) => void;
  discard: () => void;
  /** Resolves to null once it is saved. */
  submit: (asNew: boolean) => Promise<Setback | null>;
}

/** What is typed is kept for the tab, with the revision that it was typed over, until it is saved or discarded. */
export function useRecordForm<Values extends object>(source: RecordSource<Values>): RecordFormState<Values> {
  const { noun, stored, save, reload } = source;
  const [kept, keep] = useDraft<Draft<Values>>(JSON.stringify([useViewer().storefrontId, noun, stored.id]));
  const draft = useCanEdit() ? kept : null;
  const [touched, setTouched] = useState(false);
  const [reread, setReread] = useState(stored);
  const latest = (reread.revision ?? 0) > (stored.revision ?? 0) ? reread : stored;
  const { base, values } = draft ?? { base: latest, values: latest.values };

  function change(next: Draft<Values>): void {
    setTouched(true);
    keep(isSame(next.values, next.base.values) ? null : next);
  }

  async function submit(asNew: boolean): Promise<Setback | null> {
    const target = asNew || base.id === undefined ? {} : { id: base.id, expectedRevision: base.revision };
    try {
      const { error } = await save(values, target);
      if (!error) {
        keep(null);
        return null;
      }
      if (error.code === "NOT_FOUND" && target.id) return { kind: "deleted" };
      const theirs = error.details?.reason === "stale_revision" && target.id && (await reload(target.id));
      if (!theirs) return { kind: "refused", field: error.field, message: error.message };
      const merged = mergeValues(base.values, values, theirs.values);
      setReread(theirs);
      change({ base: theirs, values: merged.values });
      return { kind: "conflict", changes: merged.changes };
    } catch (error) {
      if (!(error instanceof FieldProblem)) throw error;
      return { kind: "refused", field: error.field, message: error.message };
    }
  }

  return {
    values,
    dirty: draft !== null,
    restored: draft !== null && !touched,
    set: (name, value) => change({ base, values: { ...values, [name]: value } }),
    discard: () => keep(null),
    submit,
  };
}
