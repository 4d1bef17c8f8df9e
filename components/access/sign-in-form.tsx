"use client";

import type { ReactNode } from "react";
import { type Failure, Form, Submit, TextField, type Values } from "@/components/ui/form";
import { PasswordField } from "./password-field";
import { leaveFor, signIn } from "./sign-in";

export function SignInForm({ next }: { next: string }): ReactNode {
  async function submit(values: Values): Promise<Failure> {
    // The server never sees the fragment of the address that was asked for, but a redirect keeps it.
    return (await signIn(values)) ?? leaveFor(next.includes("#") ? next : next + window.location.hash);
  }

  return (
    <Form submit={submit}>
      <TextField name="email" label="Email" type="email" autoComplete="username" autoFocus />
      <PasswordField />
      <Submit size="lg" className="mt-1">
        Sign in
      </Submit>
    </Form>
  );
}
