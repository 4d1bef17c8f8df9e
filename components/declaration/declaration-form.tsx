"use client";

import type { ReactNode } from "react";
import { Field, Input } from "@/components/ui/field";
import { Select } from "@/components/ui/select";
import { type Posture, POSTURE_EFFECTS, POSTURE_LABELS, POSTURES } from "@/lib/compose/postures";
import { BundleField } from "./bundle-field";
import { CurrencySelect } from "./currency-select";
import { readDeclaration, type TypedDeclaration } from "./read-declaration";

interface DeclarationFormProps {
  value: TypedDeclaration;
  onChange: (value: TypedDeclaration) => void;
  /** ISO 4217 codes, for the floor. */
  currencies: readonly string[];
  /** What leaving the posture alone means. */
  usualPosture?: string;
}

/** The fields with which a person steers a pass. It lays itself out by its own width, for a page or a sheet. */
export function DeclarationForm({
  value,
  onChange,
  currencies,
  usualPosture = "As in the Playbook",
}: DeclarationFormProps): ReactNode {
  const { problems } = readDeclaration(value);
  const change = (part: Partial<TypedDeclaration>): void => onChange({ ...value, ...part });
  const typing = (name: "priceChange" | "floor" | "maxProducts"): object => ({
    value: value[name],
    autoComplete: "off",
    onChange: (event: { target: HTMLInputElement }) => change({ [name]: event.target.value }),
  });
  return (
    <div className="@container">
      <div className="grid grid-cols-2 gap-4 @3xl:grid-cols-4">
        <Field
          label="Posture"
          hint={value.posture ? POSTURE_EFFECTS[value.posture] : "How your agent sells."}
          className="@max-3xl:col-span-2"
        >
          {(control) => (
            <Select
              {...control}
              value={value.posture}
              onChange={(event) => change({ posture: event.target.value as Posture | "" })}
            >
              <option value="">{usualPosture}</option>
              {POSTURES.map((posture) => (
                <option key={posture} value={posture}>
                  {POSTURE_LABELS[posture]}
                </option>
              ))}
            </Select>
          )}
        </Field>
        {/* A phone's decimal keypad has no minus sign. */}
        <Field label="Price change, %" hint="-10 takes a tenth off." error={problems.priceChange}>
          {(control) => <Input {...control} {...typing("priceChange")} />}
        </Field>
        <Field label="Most products" hint="From 1 to 100." error={problems.maxProducts}>
          {(control) => <Input {...control} {...typing("maxProducts")} inputMode="numeric" />}
        </Field>
        <Field
          label="CPM floor"
          hint="No CPM in this currency goes below it."
          error={problems.floor}
          className="@max-3xl:col-span-2"
        >
          {(control) => (
            <div className="flex gap-2">
              <Input {...control} {...typing("floor")} inputMode="decimal" />
              <CurrencySelect
                label="Currency of the floor"
                currencies={currencies}
                value={value.floorCurrency}
                onChange={(floorCurrency) => change({ floorCurrency })}
              />
            </div>
          )}
        </Field>
        <BundleField
          label="Required bundles"
          value={value.required}
          onChange={(required) => change({ required })}
        />
        <BundleField
          label="Excluded bundles"
          error={problems.excluded}
          value={value.excluded}
          onChange={(excluded) => change({ excluded })}
        />
      </div>
    </div>
  );
}
