import type { ComponentProps, ReactNode } from "react";
import { Field } from "@/components/ui/field";
import { Select } from "@/components/ui/select";

interface ChoiceProps<Value extends string> extends Pick<
  ComponentProps<typeof Field>,
  "label" | "className"
> {
  options: Record<Value, string>;
  value: Value;
  onChange(value: Value): void;
}

export function Choice<Value extends string>({
  options,
  value,
  onChange,
  ...field
}: ChoiceProps<Value>): ReactNode {
  return (
    <Field {...field}>
      {(control) => (
        <Select {...control} value={value} onChange={({ target }) => onChange(target.value as Value)}>
          {Object.entries<string>(options).map(([key, label]) => (
            <option key={key} value={key}>
              {label}
            </option>
          ))}
        </Select>
      )}
    </Field>
  );
}
