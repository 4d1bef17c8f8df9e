"use client";

import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { useField } from "@/components/catalog/kit/form-context";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/field";
import { Select } from "@/components/ui/select";
import { RULE_LABELS } from "./describe-rules";
import type { TypedLimit } from "./values";

const WORDS = {
  minimumBudgets: { noun: "Minimum", hint: "A brief with a smaller budget in that currency is declined." },
  buyCeilings: { noun: "Ceiling", hint: "A media buy that is worth more in that currency is refused." },
};

/** `currencies` starts with the storefront's own. */
export function LimitsField({
  rule,
  currencies,
}: {
  rule: keyof typeof WORDS;
  currencies: string[];
}): ReactNode {
  const [name, label, { noun, hint }] = [`rules.${rule}`, RULE_LABELS[rule], WORDS[rule]];
  const limit = noun.toLowerCase();
  const { value: rows, onChange, error } = useField<TypedLimit[]>(name, { label });
  const unused = currencies.filter((code) => !rows.some(({ currency }) => currency === code));

  return (
    <div role="group" aria-label={label} className="grid content-start justify-items-start gap-1.5">
      <p className="font-medium">{label}</p>
      {rows.map((row, index) => (
        <div key={index} className="flex w-full gap-2">
          <Select
            aria-label={`Currency of ${limit} ${index + 1}`}
            className="w-22 shrink-0"
            value={row.currency}
            onChange={({ target }) => onChange(rows.with(index, { ...row, currency: target.value }))}
          >
            {[row.currency, ...unused].map((code) => (
              <option key={code}>{code}</option>
            ))}
          </Select>
          <Input
            name={name}
            aria-label={`${noun} in ${row.currency}`}
            inputMode="decimal"
            autoComplete="off"
            className="tabular-nums"
            value={row.amount}
            onChange={({ target }) => onChange(rows.with(index, { ...row, amount: target.value }))}
          />
          <Button
            variant="ghost"
            size="icon"
            aria-label={`Remove the ${limit} in ${row.currency}`}
            onClick={() => onChange(rows.toSpliced(index, 1))}
          >
            <X aria-hidden />
          </Button>
        </div>
      ))}
      <Button onClick={() => unused[0] && onChange([...rows, { currency: unused[0], amount: "" }])}>
        <Plus aria-hidden /> Add {limit}
      </Button>
      {error ? (
        <p role="alert" className="text-xs text-negative">
          {error}
        </p>
      ) : (
        <p className="text-xs text-faint">{hint}</p>
      )}
    </div>
  );
}
