import type { ReactNode } from "react";
import { Money } from "@/components/ui/money";
import { pricingModelLabel } from "@/lib/brief/labels";
import type { Money as MoneyValue } from "@/lib/money/money";

interface PriceProps {
  value: MoneyValue;
  model: string | null;
  timeUnit?: string | null | undefined;
  /** An auction's price is only where the bidding starts. */
  auction: boolean;
}

/** `USD 18.00 CPM`, always in the price's own currency. */
export function Price({ value, model, timeUnit, auction }: PriceProps): ReactNode {
  return (
    <span className="whitespace-nowrap">
      {auction && <span className="text-faint">from </span>}
      <Money value={value} unitPrice={model !== "flat_rate"} />
      {model && <span className="text-faint"> {pricingModelLabel(model, timeUnit)}</span>}
    </span>
  );
}
