"use client";

import { type ReactNode, useState } from "react";
import { type Failure, Form, Submit, TextField, type Values } from "@/components/ui/form";
import { Notice } from "@/components/ui/notice";
import { RESET_MINUTES } from "@/lib/auth/limits";
import type { Outcome } from "@/lib/auth/outcome";
import { PasswordField } from "./password-field";
import { leaveFor, signIn } from "./sign-in";

export function RequestResetForm({
  request,
}: {
  request: (values: Values) => Promise<Outcome<null>>;
}): ReactNode {
  const [askedFor, setAskedFor] = useState("");

  async function submit(values: Values): Promise<Failure | null> {
    setAskedFor("");
    const { error } = await request(values);
    if (!error) setAskedFor(values.email ?? "");
    return error;
  }

  return (
    <>
      <div role="status">
        {askedFor && (
          <Notice tone="positive" className="mb-4">
            If {askedFor} has an account, an email is on its way. Its link works for {RESET_MINUTES} minutes.
          </Notice>
        )}
      </div>
      <Form submit={submit}>
        <TextField name="email" label="Email" type="email" autoComplete="username" autoFocus />
        <Submit size="lg" className="mt-1">
          Send me a link
        </Submit>
      </Form>
    </>
  );
}

interface NewPasswordFormProps {
  email: string;
  reset: (values: Values) => Promise<Outcome<unknown>>;
}

export function NewPasswordForm({ email, reset }: NewPasswordFormProps): ReactNode {
  async function submit(values: Values): Promise<Failure> {
    const { error } = await reset(values);
    if (error) return error;
    // Should this fail, the ledger sends them to the form.
    await signIn({ email, password: values.password ?? "" }).catch(() => null);
    return leaveFor("/");
  }

  return (
    <Form submit={submit}>
      <TextField
        name="email"
        label="Email"
        value={email}
        readOnly
        autoComplete="username"
        className="bg-subtle"
      />
      <PasswordField label="New password" isNew autoFocus />
      <Submit size="lg" className="mt-1">
        Save and sign in
      </Submit>
    </Form>
  );
}
