import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { type Named, Options } from "@/components/catalog/kit/fields";
import { useField } from "@/components/catalog/kit/form-context";
import type { Choice } from "@/components/catalog/kit/token-input";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/field";
import { Select } from "@/components/ui/select";

type Row = Record<string, string>;

interface RowsFieldProps extends Named {
  /** One row, such as "guarantee". */
  noun: string;
  parts: { key: string; label: string; choices?: Choice[] }[];
}

/** A short list of records, each a row of small controls. */
export function RowsField({ name, label, hint, noun, parts }: RowsFieldProps): ReactNode {
  const { value: rows, onChange, error } = useField<Row[]>(name, { label });
  const blank = Object.fromEntries(parts.map(({ key, choices }) => [key, choices?.[0]?.value ?? ""]));
  return (
    <fieldset name={name} tabIndex={-1} className="grid min-w-0 gap-1.5 outline-none">
      <legend className="mb-1.5 font-medium">{label}</legend>
      {rows.map((row, index) => (
        <div key={index} className="flex gap-1.5">
          {parts.map(({ key, label, choices }) => {
            const control = {
              "aria-label": `${label} of ${noun} ${index + 1}`,
              value: row[key],
              onChange: ({ target }: { target: { value: string } }) =>
                onChange(rows.with(index, { ...row, [key]: target.value })),
            };
            return choices ? (
              <Select key={key} className="min-w-0 flex-2" {...control}>
                <Options choices={choices} />
              </Select>
            ) : (
              <Input
                key={key}
                placeholder={label}
                className={key === "percent" ? "flex-1" : "flex-2"}
                {...control}
              />
            );
          })}
          <Button
            variant="ghost"
            size="icon"
            aria-label={`Remove ${noun} ${index + 1}`}
            onClick={() => onChange(rows.toSpliced(index, 1))}
          >
            <X />
          </Button>
        </div>
      ))}
      <p
        role={error ? "alert" : undefined}
        className={error ? "text-xs text-negative" : "text-xs text-faint"}
      >
        {error ?? hint}
      </p>
      <Button size="sm" className="justify-self-start" onClick={() => onChange([...rows, blank])}>
        <Plus aria-hidden /> Add {noun}
      </Button>
    </fieldset>
  );
}
