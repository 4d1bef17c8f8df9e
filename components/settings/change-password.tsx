"use client";

import type { ReactNode } from "react";
import { toast } from "sonner";
import { type Failure, Form, Submit, type Values } from "@/components/ui/form";
import { PasswordField } from "@/components/access/password-field";
import { leaveFor, signIn } from "@/components/access/sign-in";
import { useViewer } from "@/components/shell/viewer-context";
import type { Outcome } from "@/lib/auth/outcome";
import { SIGN_IN_PATH } from "@/lib/auth/paths";
import { Section } from "./section";

export function ChangePassword({
  change,
}: {
  change: (values: Values) => Promise<Outcome<null>>;
}): ReactNode {
  const { email, storefrontId } = useViewer();

  async function submit(values: Values): Promise<Failure | null> {
    const { error } = await change(values);
    if (error) return error;
    // The change ended every session, this one included.
    const failed = await signIn({ email, password: values.newPassword ?? "", storefrontId }).catch(
      () => true,
    );
    if (failed) return leaveFor(SIGN_IN_PATH);
    toast.success("Password changed. You are signed out everywhere else.");
    return null;
  }

  return (
    <Section
      title="Change your password"
      lead="This signs you out everywhere else. Your API keys keep working."
    >
      <Form submit={submit} className="grid max-w-sm gap-4 p-4">
        {/* Tells a password manager whose password this is. */}
        <input hidden readOnly autoComplete="username" value={email} />
        <PasswordField name="currentPassword" label="Current password" />
        <PasswordField name="newPassword" label="New password" isNew />
        <Submit className="justify-self-start">Change password</Submit>
      </Form>
    </Section>
  );
}
