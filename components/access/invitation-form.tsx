"use client";

import type { ReactNode } from "react";
import type { Outcome } from "@/lib/auth/outcome";
import type { Actor } from "@/lib/auth/permissions";
import { Form, Submit, TextField, type Values } from "@/components/ui/form";
import { PasswordField } from "./password-field";
import { enterStorefront } from "./sign-in";

interface InvitationFormProps {
  email: string;
  hasAccount: boolean;
  accept: (values: Values) => Promise<Outcome<Actor>>;
}

export function InvitationForm({ email, hasAccount, accept }: InvitationFormProps): ReactNode {
  return (
    <Form submit={async (values) => enterStorefront(await accept(values), values.password)}>
      <TextField
        name="email"
        label="Email"
        value={email}
        readOnly
        autoComplete="username"
        className="bg-subtle"
      />
      {!hasAccount && <TextField name="name" label="Your name" autoComplete="name" autoFocus />}
      <PasswordField
        label={hasAccount ? "Password" : "Choose a password"}
        isNew={!hasAccount}
        hint="You already have an account. Enter its password."
      />
      <Submit size="lg" className="mt-1">
        Join
      </Submit>
    </Form>
  );
}
