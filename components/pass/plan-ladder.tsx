import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Money } from "@/components/ui/money";
import type { Pass } from "@/lib/ledger/shapes";
import { formatMoney } from "@/lib/money/format";
import type { Money as MoneyValue } from "@/lib/money/money";
import type { Reply } from "./read-reply";
import { timeUnitOf, whatItBuys } from "./what-it-buys";

/** The plans that the buyer may choose between, leanest first. */
export function PlanLadder({ pass: { plans, products }, reply }: { pass: Pass; reply: Reply }): ReactNode {
  const lines = new Map(products.map((line) => [line.productId, line]));
  function buys(productId: string, spend: MoneyValue): string | null {
    const line = lines.get(productId);
    return line ? whatItBuys(spend, line.pricing, timeUnitOf(line, reply)) : null;
  }
  return (
    <ul aria-label="Plans" className="grid grid-cols-[repeat(auto-fit,minmax(13rem,1fr))] gap-3">
      {plans.map(({ proposalId, name, committed, allocations, leastBudget }) => (
        <li key={proposalId} className="flex flex-col gap-2 rounded-md border p-3">
          <h4 className="font-medium">
            {name} {committed && <Badge tone="accent">Committed</Badge>}
          </h4>
          <dl className="grid grid-cols-[minmax(0,1fr)_auto] gap-x-3 gap-y-1">
            {allocations.map(({ productId, percent, value }) => (
              <div key={productId} className="contents">
                <dt className="text-muted">{lines.get(productId)?.name}</dt>
                <dd className="text-right tabular-nums">
                  {percent}%
                  {value && (
                    <div className="text-xs">
                      <Money value={value} />
                      <div className="ml-auto max-w-24 text-faint">{buys(productId, value)}</div>
                    </div>
                  )}
                </dd>
              </div>
            ))}
          </dl>
          {leastBudget && (
            <p className="mt-auto text-xs text-faint">Needs at least {formatMoney(leastBudget)}</p>
          )}
        </li>
      ))}
    </ul>
  );
}
