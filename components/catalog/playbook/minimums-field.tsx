"use client";

import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { useField } from "@/components/catalog/kit/form-context";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/field";
import { Select } from "@/components/ui/select";
import { RULE_LABELS } from "./describe-rules";
import type { TypedMinimum } from "./values";

const NAME = "rules.minimumBudgets";

/** `currencies` starts with the storefront's own. */
export function MinimumsField({ currencies }: { currencies: string[] }): ReactNode {
  const label = RULE_LABELS.minimumBudgets;
  const { value: rows, onChange, error } = useField<TypedMinimum[]>(NAME, { label });
  const unused = currencies.filter((code) => !rows.some(({ currency }) => currency === code));

  return (
    <div role="group" aria-label={label} className="grid content-start justify-items-start gap-1.5">
      <p className="font-medium">{label}</p>
      {rows.map((row, index) => (
        <div key={index} className="flex w-full gap-2">
          <Select
            aria-label={`Currency of minimum ${index + 1}`}
            className="w-22 shrink-0"
            value={row.currency}
            onChange={({ target }) => onChange(rows.with(index, { ...row, currency: target.value }))}
          >
            {[row.currency, ...unused].map((code) => (
              <option key={code}>{code}</option>
            ))}
          </Select>
          <Input
            name={NAME}
            aria-label={`Minimum in ${row.currency}`}
            inputMode="decimal"
            autoComplete="off"
            className="tabular-nums"
            value={row.amount}
            onChange={({ target }) => onChange(rows.with(index, { ...row, amount: target.value }))}
          />
          <Button
            variant="ghost"
            size="icon"
            aria-label={`Remove the minimum in ${row.currency}`}
            onClick={() => onChange(rows.toSpliced(index, 1))}
          >
            <X aria-hidden />
          </Button>
        </div>
      ))}
      <Button onClick={() => unused[0] && onChange([...rows, { currency: unused[0], amount: "" }])}>
        <Plus aria-hidden /> Add minimum
      </Button>
      {error ? (
        <p role="alert" className="text-xs text-negative">
          {error}
        </p>
      ) : (
        <p className="text-xs text-faint">A brief with a smaller budget in that currency is declined.</p>
      )}
    </div>
  );
}
