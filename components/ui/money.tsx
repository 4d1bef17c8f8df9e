import type { ReactNode } from "react";
import { formatAmount } from "@/lib/money/format";
import type { Money as MoneyValue } from "@/lib/money/money";

/** `USD 12,500`, in tabular figures with the code muted. */
export function Money({ value, unitPrice }: { value: MoneyValue; unitPrice?: boolean }): ReactNode {
  return (
    <span className="whitespace-nowrap tabular-nums">
      <span className="font-normal text-faint">{value.currency}</span>{" "}
      {formatAmount(value.amount, { unitPrice })}
    </span>
  );
}
