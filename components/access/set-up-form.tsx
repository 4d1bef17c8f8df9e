"use client";

import type { ReactNode } from "react";
import { Select } from "@/components/ui/select";
import type { Outcome } from "@/lib/auth/outcome";
import type { Actor } from "@/lib/auth/permissions";
import { Form, FormField, Submit, TextField, useHydrated, type Values } from "@/components/ui/form";
import { PasswordField } from "./password-field";
import { enterStorefront } from "./sign-in";

interface SetUpFormProps {
  currencies: { code: string; name: string }[];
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
      <FormField name="currency" label="Main currency">
        {(control) => (
          <Select {...control} name="currency" defaultValue="USD">
            {currencies.map(({ code, name }) => (
              <option key={code} value={code}>
                {code} · {name}
              </option>
            ))}
          </Select>
        )}
      </FormField>
      <Submit size="lg" className="mt-1">
        Create storefront
      </Submit>
    </Form>
  );
}

function TimeZoneField(): ReactNode {
  const hydrated = useHydrated();
  const own = hydrated ? Intl.DateTimeFormat().resolvedOptions().timeZone : "UTC";
  const zones = new Set([own, "UTC", ...(hydrated ? Intl.supportedValuesOf("timeZone") : [])]);
  return (
    <FormField name="timeZone" label="Time zone" hint="The ledger's days and totals follow it.">
      {(control) => (
        <Select key={String(hydrated)} {...control} name="timeZone" defaultValue={own}>
          {[...zones].sort().map((zone) => (
            <option key={zone} value={zone}>
              {zone.replaceAll("_", " ")}
            </option>
          ))}
        </Select>
      )}
    </FormField>
  );
}
