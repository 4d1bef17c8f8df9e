import { clsx } from "clsx";
import { TriangleAlert } from "lucide-react";
import { type ReactNode, useId } from "react";
import { Badge } from "@/components/ui/badge";
import { countOf } from "@/lib/brief/labels";
import type { Answer, Difference } from "@/lib/simulator/shapes";
import { ComparedLine } from "./compared-line";
import { differenceWords, DISPOSITION_WORDS } from "./words";

export interface Column {
  title: string;
  /** Under the title: what makes this column what it is. */
  about: ReactNode;
  answer: Answer;
  /** From the first column, which has none. */
  difference?: Difference | null;
  unmet?: string[];
  selected?: boolean;
}

const ACROSS = ["", "", "sm:grid-cols-2", "md:grid-cols-3", "sm:grid-cols-2 xl:grid-cols-4"];

/** Answers side by side, with each product on one row across them. On a phone they stack. */
export function Comparison({ columns }: { columns: Column[] }): ReactNode {
  const productIds = [
    ...new Set(columns.flatMap(({ answer }) => answer.products.map((line) => line.productId))),
  ];
  return (
    <div className={clsx("grid grid-cols-1 gap-3", ACROSS[columns.length])}>
      {columns.map((column, index) => (
        <Card key={index} column={column} productIds={productIds} />
      ))}
    </div>
  );
}

function Card({ column, productIds }: { column: Column; productIds: string[] }): ReactNode {
  const { title, about, answer, difference, unmet = [], selected } = column;
  const { disposition, products, plans, reason } = answer;
  const titleId = useId();
  const span = (rows: number): object => ({ gridRow: `span ${rows}` });
  return (
    <section
      aria-labelledby={titleId}
      style={span(productIds.length + 2)}
      className={clsx(
        "card grid min-w-0 grid-cols-1 grid-rows-subgrid gap-0 overflow-hidden wrap-anywhere",
        selected && "border-accent",
      )}
    >
      <div className="px-3 pt-3">
        <h3 id={titleId} className="text-base font-medium">
          {title}
        </h3>
        <p className="text-muted">{about}</p>
      </div>
      <div className="grid grid-cols-1 content-start gap-1.5 p-3">
        <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
          {disposition === "offer" ? (
            countOf(products.length, "product") + (plans.length > 1 ? ` in ${plans.length} plans` : "")
          ) : (
            <Badge tone={disposition === "no_match" ? "neutral" : "negative"}>
              {DISPOSITION_WORDS[disposition]}
            </Badge>
          )}
          {difference && (
            <span className={clsx("text-xs", difference.changed ? "font-medium text-accent" : "text-faint")}>
              {differenceWords(difference)}
            </span>
          )}
        </p>
        {reason && <p className="text-muted">{reason}</p>}
        {unmet.map((words, index) => (
          <p key={index} className="flex gap-1.5 text-xs text-caution">
            <TriangleAlert aria-hidden className="mt-0.5 size-3 shrink-0" />
            {words}
          </p>
        ))}
      </div>
      {productIds.length > 0 && (
        <ul style={span(productIds.length)} className="grid grid-cols-1 grid-rows-subgrid">
          {productIds.map((productId) => (
            <ComparedLine key={productId} productId={productId} answer={answer} difference={difference} />
          ))}
        </ul>
      )}
    </section>
  );
}
