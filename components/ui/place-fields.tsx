"use client";

import type { ReactNode } from "react";
import { formatZone } from "@/lib/core/format-time";
import type { NamedCurrency } from "@/lib/money/currency-names";
import { FormField } from "./form";
import { useHydrated } from "./use-hydrated";
import { Select } from "./select";

/** Without a `defaultValue`, it starts on the browser's own zone. */
export function TimeZoneField({ defaultValue }: { defaultValue?: string }): ReactNode {
  const hydrated = useHydrated();
  const own = defaultValue ?? (hydrated ? Intl.DateTimeFormat().resolvedOptions().timeZone : "UTC");
  const zones = new Set([own, "UTC", ...(hydrated ? Intl.supportedValuesOf("timeZone") : [])]);
  return (
    <FormField name="timeZone" label="Time zone" hint="The ledger’s days and totals follow it.">
      {(control) => (
        <Select key={String(hydrated)} {...control} name="timeZone" defaultValue={own}>
          {[...zones].sort().map((zone) => (
            <option key={zone} value={zone}>
              {formatZone(zone)}
            </option>
          ))}
        </Select>
      )}
    </FormField>
  );
}

interface CurrencyFieldProps {
  name?: string;
  label: string;
  hint?: string;
  currencies: NamedCurrency[];
  defaultValue: string;
}

export function CurrencyField({
  name = "currency",
  currencies,
  defaultValue,
  ...field
}: CurrencyFieldProps): ReactNode {
  return (
    <FormField name={name} {...field}>
      {(control) => (
        <Select {...control} name={name} defaultValue={defaultValue}>
          {currencies.map((each) => (
            <option key={each.code} value={each.code}>
              {each.code} · {each.name}
            </option>
          ))}
        </Select>
      )}
    </FormField>
  );
}
