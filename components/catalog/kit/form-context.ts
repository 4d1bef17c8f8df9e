import { createContext, use, useEffect } from "react";

export interface FieldWords {
  label: string;
  /** One of the field's codes, in words. */
  describe?: ((code: string) => string) | undefined;
}

interface FormState {
  values: Record<string, unknown>;
  set: (name: string, value: unknown) => void;
  failure: { field?: string | undefined; message: string } | null;
  /** Filled in by the fields, so that a conflict is told in the form's own words. */
  words: Map<string, FieldWords>;
}

export const FormContext = createContext<FormState | null>(null);

/** Ties a control to the `RecordForm` around it. Give the control the same `name`, so that a refusal focuses it. */
export function useField<Value>(
  name: string,
  fieldWords: FieldWords,
): { value: Value; onChange: (value: Value) => void; error: string | null } {
  const form = use(FormContext);
  if (!form) throw new Error("A field works only inside a RecordForm.");
  const { values, set, failure, words } = form;
  useEffect(() => void words.set(name, fieldWords));
  return {
    value: values[name] as Value,
    onChange: (value) => set(name, value),
    error: failure?.field === name ? failure.message : null,
  };
}
