"use client";

import type { ReactNode } from "react";
import { CurrencyField, TimeZoneField } from "@/components/ui/place-fields";
import type { Outcome } from "@/lib/auth/outcome";
import type { Actor } from "@/lib/auth/permissions";
import type { NamedCurrency } from "@/lib/money/currency-names";
import { Form, Submit, TextField, type Values } from "@/components/ui/form";
import { PasswordField } from "./password-field";
import { enterStorefront } from "./sign-in";

interface SetUpFormProps {
  currencies: NamedCurrency[];
  complete: (values: Values) => Promise<Outcome<Actor>>;
}

export function SetUpForm({ currencies, complete }: SetUpFormProps): ReactNode {
  return (
    <Form submit={async (values) => enterStorefront(await complete(values), values.password)}>
      <TextField name="name" label="Your name" autoComplete="name" autoFocus />
      <TextField name="email" label="Email" type="email" autoComplete="username" />
      <PasswordField isNew />
      <hr className="my-1" />
      <TextField
        name="storefrontName"
        label="Storefront name"
        hint="Buyers see this."
        autoComplete="organization"
      />
      <TimeZoneField />
      <CurrencyField label="Main currency" currencies={currencies} defaultValue="USD" />
      <Submit size="lg" className="mt-1">
        Create storefront
      </Submit>
    </Form>
  );
}
