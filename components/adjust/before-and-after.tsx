import { clsx } from "clsx";
import type { ReactNode } from "react";
import { ChangeSummary, Line } from "@/components/approvals/change-summary";
import type { RevisionPreview } from "@/lib/revisions/shapes";
import { LineFields } from "./line-fields";
import { lineOf, type TypedAdjustment } from "./typed-adjustment";
import { useSteadyLines } from "./use-preview";

interface BeforeAndAfterProps {
  preview: RevisionPreview;
  /** Whether the preview answers what is typed now. */
  current: boolean;
  value: TypedAdjustment;
  onChange: (value: TypedAdjustment) => void;
}

/** What the approver will see, with each line's own fields under its figures. */
export function BeforeAndAfter({ preview, current, ...typed }: BeforeAndAfterProps): ReactNode {
  const { summary, refusal } = preview;
  const lines = useSteadyLines(summary.lines, (productId) => {
    const { price, share, addedValue } = lineOf(typed.value, productId);
    return Boolean(price || share || addedValue);
  });
  return (
    <div className="@container grid grid-cols-1 gap-3">
      <div className={clsx(!current && "italic **:text-faint")}>
        <ChangeSummary adjustment summary={{ ...summary, lines: [] }} />
      </div>
      {lines.length === 0 && (
        <p className="text-muted">
          There are no lines to compare. The pass lists what was left out, and why.
        </p>
      )}
      {lines.length > 0 && (
        <ul
          aria-label="Lines"
          className={clsx("divide-y rounded-md border", !current && "[&_dl]:italic [&_dl_*]:text-faint")}
        >
          {lines.map((line) => (
            <Line key={line.productId} line={line}>
              <LineFields
                line={line}
                refusal={
                  (current &&
                    refusal?.lines.find(({ productId }) => productId === line.productId)?.message) ||
                  null
                }
                {...typed}
              />
            </Line>
          ))}
        </ul>
      )}
    </div>
  );
}
