"use client";

import { LoaderCircle } from "lucide-react";
import { type ComponentProps, createContext, type ReactNode, use, useState } from "react";
import { UNREACHABLE } from "@/components/tools/call-tool";
import { Button } from "@/components/ui/button";
import { Field, Input } from "@/components/ui/field";
import { useHydrated } from "@/components/ui/use-hydrated";
import { Notice } from "@/components/ui/notice";

export interface Failure {
  message: string;
  field?: string;
}

export type Values = Record<string, string>;

interface FormProps {
  /** Resolves to what went wrong, or to null, which clears the form. */
  submit: (values: Values) => Promise<Failure | null>;
  /** For controlled fields, which a reset would put out of step with their state. */
  keepsValues?: boolean;
  className?: string;
  children: ReactNode;
}

const FormState = createContext<{ busy: boolean; failure: Failure | null }>({ busy: false, failure: null });

/** A form that keeps what was typed when it fails, and shows the error at the field that it names. */
export function Form({ submit, keepsValues, className = "grid gap-4", children }: FormProps): ReactNode {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);

  async function send(form: HTMLFormElement): Promise<void> {
    setBusy(true);
    setFailure(null);
    const values = Object.fromEntries(new FormData(form)) as Values;
    const failed: Failure | null = await submit(values).catch(() => UNREACHABLE.error);
    setBusy(false);
    if (!failed) return keepsValues ? undefined : form.reset();
    const control = form.querySelector<HTMLElement>(`[name="${CSS.escape(failed.field ?? "")}"]`);
    control?.focus();
    // A tool's message starts with the name of the field, which its label already gives.
    setFailure(
      control
        ? { field: failed.field, message: failed.message.replace(`${failed.field}: `, "") }
        : { message: failed.message },
    );
  }

  return (
    <form
      method="post"
      noValidate
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) void send(event.currentTarget);
      }}
    >
      {failure && !failure.field && (
        <Notice tone="negative" className="col-span-full">
          {failure.message}
        </Notice>
      )}
      <FormState value={{ busy, failure }}>{children}</FormState>
    </form>
  );
}

export function FormField({ name, ...field }: ComponentProps<typeof Field> & { name: string }): ReactNode {
  const { failure } = use(FormState);
  return <Field error={failure?.field === name ? failure.message : null} {...field} />;
}

type TextFieldProps = ComponentProps<"input"> & { name: string; label: string; hint?: string };

export function TextField({ label, hint, ...input }: TextFieldProps): ReactNode {
  return (
    <FormField name={input.name} label={label} hint={hint}>
      {(control) => <Input required {...control} {...input} />}
    </FormField>
  );
}

/** Disabled until the script runs, since the form has no other way to be sent. */
export function Submit({ children, ...look }: ComponentProps<typeof Button>): ReactNode {
  const { busy } = use(FormState);
  return (
    <Button
      type="submit"
      variant="primary"
      disabled={!useHydrated()}
      aria-disabled={busy || undefined}
      {...look}
    >
      {busy && <LoaderCircle aria-hidden className="animate-spin" />}
      {children}
    </Button>
  );
}
