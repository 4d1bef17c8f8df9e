import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Price } from "@/components/pass/price";
import { Badge } from "@/components/ui/badge";
import { Money } from "@/components/ui/money";
import type { Answer, Difference } from "@/lib/simulator/shapes";
import { percentWords, priceWords } from "./words";

interface ComparedLineProps {
  productId: string;
  answer: Answer;
  difference: Difference | null | undefined;
}

/** One product in one answer, with what differs from the first answer. */
export function ComparedLine({ productId, answer, difference }: ComparedLineProps): ReactNode {
  const own = <Item extends { productId: string }>(items: Item[] = []): Item | undefined =>
    items.find((item) => item.productId === productId);
  const [line, dropped] = [own(answer.products), own(difference?.dropped)];
  if (dropped) {
    return (
      <li className="flex items-start justify-between gap-2 border-t px-3 py-2">
        <s className="text-faint">{dropped.name}</s>
        <Badge tone="negative">Dropped</Badge>
      </li>
    );
  }
  // It only keeps the rows of the columns level.
  if (!line) return <li aria-hidden className="sm:border-t" />;

  const { name, pricing, allocationPercent: share, allocationValue } = line;
  const [added, repriced, reshared] = [
    own(difference?.added),
    own(difference?.repriced),
    own(difference?.reshared),
  ];
  const ladder = answer.plans.length > 1;
  return (
    <li
      className={clsx(
        "grid grid-cols-1 content-start gap-0.5 border-t px-3 py-2",
        added && "bg-positive-soft/40",
      )}
    >
      <p className="flex items-start justify-between gap-2 font-medium">
        {name}
        {added && <Badge tone="positive">Added</Badge>}
      </p>
      <p className="flex flex-wrap items-center gap-x-2">
        <Price
          value={pricing}
          model={pricing.model}
          timeUnit={pricing.timeUnit}
          auction={pricing.kind === "floor"}
        />
        {repriced && (
          <>
            {repriced.percent !== null && <Badge tone="accent">{percentWords(repriced.percent)}</Badge>}
            <span className="text-xs text-accent">was {priceWords(repriced.before)}</span>
          </>
        )}
      </p>
      {ladder &&
        answer.plans.map(
          (plan, index) =>
            own(plan.allocations) && (
              <p key={index} className="text-xs text-muted">
                {own(plan.allocations)?.percent}% of the {plan.name.split(".")[0]}
              </p>
            ),
        )}
      {!ladder && (share !== null || reshared) && (
        <p className="flex flex-wrap items-center gap-x-2 text-muted tabular-nums">
          {share === null ? "No share" : `${share}%`}
          {allocationValue && <Money value={allocationValue} />}
          {reshared && (
            <span className="text-xs text-accent">
              {reshared.before === null ? "had no share" : `was ${reshared.before}%`}
            </span>
          )}
        </p>
      )}
    </li>
  );
}
