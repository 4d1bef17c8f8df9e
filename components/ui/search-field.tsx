import type { ComponentProps, ReactNode } from "react";
import { Field, Input } from "./field";

/** The longest query that the search tools take. */
export const QUERY_MAX = 200;

interface SearchFieldProps extends Omit<ComponentProps<typeof Field>, "children"> {
  value: string;
  onChange: (typed: string) => void;
}

/** A search box under a visible label. */
export function SearchField({ value, onChange, ...field }: SearchFieldProps): ReactNode {
  return (
    <Field {...field}>
      {(control) => (
        <Input
          {...control}
          type="search"
          maxLength={QUERY_MAX}
          value={value}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </Field>
  );
}
