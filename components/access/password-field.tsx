"use client";

import { Eye, EyeOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/field";
import { PASSWORD_LENGTH_MIN } from "@/lib/auth/limits";
import { FormField } from "@/components/ui/form";

interface PasswordFieldProps {
  name?: string;
  label?: string;
  hint?: string;
  /** A password that is being chosen. */
  isNew?: boolean;
  autoFocus?: boolean;
}

/** It can be shown, which catches a typing slip without a second field. */
export function PasswordField({
  name = "password",
  label = "Password",
  hint,
  isNew,
  autoFocus,
}: PasswordFieldProps): ReactNode {
  const [shown, setShown] = useState(false);
  return (
    <FormField name={name} label={label} hint={isNew ? `At least ${PASSWORD_LENGTH_MIN} characters.` : hint}>
      {(control) => (
        <div className="relative">
          <Input
            {...control}
            name={name}
            required
            autoFocus={autoFocus}
            type={shown ? "text" : "password"}
            autoComplete={isNew ? "new-password" : "current-password"}
            autoCapitalize="none"
            spellCheck={false}
            className="pr-9"
          />
          <Button
            variant="ghost"
            size="sm"
            aria-label="Show what I typed"
            aria-pressed={shown}
            onClick={() => setShown(!shown)}
            className="absolute top-0.5 right-0.5"
          >
            {shown ? <EyeOff aria-hidden /> : <Eye aria-hidden />}
          </Button>
        </div>
      )}
    </FormField>
  );
}
