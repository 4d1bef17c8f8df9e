"use client";

import { type ComponentProps, type ReactNode, useId } from "react";
import { Disclosure } from "@/components/ui/disclosure";
import { Field, Input, Textarea } from "@/components/ui/field";
import { Select } from "@/components/ui/select";
import { CHANNEL_CHOICES, COUNTRY_CHOICES } from "./choices";
import { useField } from "./form-context";
import { type Choice, labelOf, TokenInput, type TokenOptions } from "./token-input";

// The fields of a RecordForm. Each reads and writes the value that `name` gives.

export interface Named {
  name: string;
  label: string;
  hint?: ReactNode;
}

export function LineField({ name, label, hint, ...input }: Named & ComponentProps<"input">): ReactNode {
  const { value, onChange, error } = useField<string>(name, { label });
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => (
        <Input
          autoComplete="off"
          {...control}
          {...input}
          name={name}
          value={value}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </Field>
  );
}

/** Its value is the text as typed: fill it with `typedAmount`, and read it with `readAmount`. */
export function AmountField(props: Named & { placeholder?: string }): ReactNode {
  return <LineField inputMode="decimal" className="tabular-nums" {...props} />;
}

export function ProseField({ name, label, hint, ...area }: Named & ComponentProps<"textarea">): ReactNode {
  const { value, onChange, error } = useField<string>(name, { label });
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => (
        <Textarea
          rows={3}
          {...control}
          {...area}
          name={name}
          value={value}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </Field>
  );
}

export function Options({ choices }: { choices: readonly Choice[] }): ReactNode {
  return choices.map(({ value, label }) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}

export function SelectField({
  name,
  label,
  hint,
  choices,
}: Named & { choices: readonly Choice[] }): ReactNode {
  const describe = (code: string): string => labelOf({ choices }, code);
  const { value, onChange, error } = useField<string>(name, { label, describe });
  const listed = choices.some((choice) => choice.value === value);
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => (
        <Select {...control} name={name} value={value} onChange={({ target }) => onChange(target.value)}>
          {!listed && <option value={value}>{value || "Choose…"}</option>}
          <Options choices={choices} />
        </Select>
      )}
    </Field>
  );
}

export function CheckField({ name, label, hint }: Named): ReactNode {
  const { value, onChange, error } = useField<boolean>(name, { label });
  const id = useId();
  return (
    <div className="grid grid-cols-[auto_1fr] items-center gap-x-2">
      <input
        id={id}
        type="checkbox"
        name={name}
        checked={value}
        aria-describedby={`${id}-note`}
        onChange={({ target }) => onChange(target.checked)}
        className="size-4 accent-accent"
      />
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
      <p id={`${id}-note`} role={error ? "alert" : undefined} className="col-start-2 text-xs text-faint">
        {error ? <span className="text-negative">{error}</span> : hint}
      </p>
    </div>
  );
}

/** A list of strings: free tags, or with `choices` a picker. */
export function ListField({ name, label, hint, ...options }: Named & TokenOptions): ReactNode {
  const { error, ...bound } = useField<string[]>(name, { label, describe: (code) => labelOf(options, code) });
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => <TokenInput {...control} {...options} {...bound} name={name} />}
    </Field>
  );
}

export function CountriesField(props: Named & { placeholder?: string }): ReactNode {
  return <ListField choices={COUNTRY_CHOICES} placeholder="Everywhere" {...props} />;
}

export function ChannelsField(props: Named & { placeholder?: string }): ReactNode {
  return <ListField choices={CHANNEL_CHOICES} placeholder="Every channel" {...props} />;
}

/** Fields side by side, where there is room. */
export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-[repeat(auto-fit,minmax(9rem,1fr))] gap-x-3 gap-y-4 *:min-w-0">
      {children}
    </div>
  );
}

/** Fields that are folded away. A refusal of one of them unfolds it. */
export function MoreFields({ children, ...disclosure }: ComponentProps<typeof Disclosure>): ReactNode {
  return (
    <Disclosure className="border-t pt-3" {...disclosure}>
      <div className="grid grid-cols-1 gap-4">{children}</div>
    </Disclosure>
  );
}
