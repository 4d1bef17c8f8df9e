import type { ReactNode } from "react";
import { Absent } from "@/components/ui/absent";
import { Money } from "@/components/ui/money";
import type { Pass } from "@/lib/ledger/shapes";
import { Price } from "./price";
import { ProductDetail } from "./product-detail";
import { ProductRow } from "./product-row";
import type { Reply } from "./read-reply";
import { timeUnitOf, whatItBuys } from "./what-it-buys";

const FIGURE = "pl-3 text-right whitespace-nowrap sm:pl-6";

function Share({ percent }: { percent: number | null }): ReactNode {
  if (percent === null) return <Absent label="Offered beside the plan" />;
  return (
    <span className="inline-flex items-baseline gap-2 tabular-nums">
      <span aria-hidden className="hidden h-1 w-14 self-center overflow-hidden rounded-full bg-line md:block">
        <span className="block h-full rounded-full bg-accent" style={{ width: `${percent}%` }} />
      </span>
      <span className="min-w-9">{percent}%</span>
    </span>
  );
}

export function ProductTable({
  pass,
  reply,
  timeZone,
}: {
  pass: Pass;
  reply: Reply;
  timeZone: string;
}): ReactNode {
  // With several plans, each shows its own shares.
  const onePlan = pass.plans.length < 2;
  const hasShares = onePlan && pass.products.some((line) => line.allocationPercent !== null);
  const hasMoney = onePlan && pass.products.some((line) => line.allocationValue !== null);
  return (
    <table aria-label="Products" className="w-full border-b">
      <thead>
        <tr className="text-xs text-faint *:pb-2 *:font-normal">
          <th scope="col" className="w-full text-left">
            Product
          </th>
          <th scope="col" className={`${FIGURE} max-sm:hidden`}>
            Price
          </th>
          {hasShares && (
            <th scope="col" className={FIGURE}>
              Share
            </th>
          )}
          {hasMoney && (
            <th scope="col" className={FIGURE}>
              Amount
            </th>
          )}
        </tr>
      </thead>
      {pass.products.map((line) => {
        const detail = reply.products.get(line.productId);
        const timeUnit = timeUnitOf(line, reply);
        const buys = line.allocationValue && whatItBuys(line.allocationValue, line.pricing, timeUnit);
        const price = (
          <Price
            value={line.pricing}
            model={line.pricing.model}
            timeUnit={timeUnit}
            auction={line.pricing.kind === "floor"}
          />
        );
        const cells = (
          <>
            <td className={`${FIGURE} max-sm:hidden`}>{price}</td>
            {hasShares && (
              <td className={FIGURE}>
                <Share percent={line.allocationPercent} />
              </td>
            )}
            {hasMoney && (
              <td className={FIGURE}>
                {line.allocationValue ? <Money value={line.allocationValue} /> : <Absent label="No amount" />}
                {buys && <div className="pb-2 text-xs text-faint max-sm:whitespace-normal">{buys}</div>}
              </td>
            )}
          </>
        );
        const columns = 2 + Number(hasShares) + Number(hasMoney);
        return (
          <ProductRow key={line.quoteId} name={line.name} price={price} cells={cells} columns={columns}>
            {(detail || line.fedBy.length > 0) && (
              <ProductDetail
                line={line}
                detail={detail}
                inPlan={line.allocationPercent !== null || !onePlan}
                timeZone={timeZone}
              />
            )}
          </ProductRow>
        );
      })}
    </table>
  );
}
