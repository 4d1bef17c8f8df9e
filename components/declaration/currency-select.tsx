import type { ReactNode } from "react";
import { Select } from "@/components/ui/select";

interface CurrencySelectProps {
  label: string;
  currencies: readonly string[];
  value: string;
  onChange: (currency: string) => void;
}

/** A narrow choice of currency, to stand beside an amount. */
export function CurrencySelect({ label, currencies, value, onChange }: CurrencySelectProps): ReactNode {
  return (
    <Select
      aria-label={label}
      className="w-21 shrink-0"
      value={value}
      onChange={(event) => onChange(event.target.value)}
    >
      {[...new Set([...currencies, value])].map((code) => (
        <option key={code}>{code}</option>
      ))}
    </Select>
  );
}
