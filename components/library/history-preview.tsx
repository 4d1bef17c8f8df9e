import type { ReactNode } from "react";
import { BODY_ROW, HEAD_ROW } from "@/components/media-buys/parts";
import { Absent } from "@/components/ui/absent";
import { Money } from "@/components/ui/money";
import { countOf } from "@/lib/brief/labels";
import { formatDay } from "@/lib/core/format-time";
import { NO_ADVERTISER, RESULT_LABELS } from "@/lib/ledger/vocabulary";
import { formatBudget } from "@/lib/money/format";
import type { ToolOutput } from "@/lib/tools/call-tool";

export type Preview = ToolOutput<"preview_rfp_import">;

const some = (shown: number, all: number): string => (shown < all ? `, the first ${shown} shown` : "");

export function HistoryPreview({ preview: { counts, rows, refused } }: { preview: Preview }): ReactNode {
  return (
    <>
      {refused.length > 0 && (
        <section className="card">
          <h3 className="px-3 py-2 font-medium text-negative">
            {countOf(counts.refused, "row")} left out{some(refused.length, counts.refused)}
          </h3>
          <ul aria-label="Rows left out">
            {refused.map(({ row, name, message }) => (
              <li key={row} className="border-t px-3 py-2 wrap-anywhere">
                <span className="font-medium">
                  Row {row}, <bdi>{name}</bdi>:
                </span>{" "}
                <span className="text-muted">{message}</span>
              </li>
            ))}
          </ul>
        </section>
      )}
      {rows.length > 0 && (
        <section className="card">
          <h3 className="border-b px-3 py-2 font-medium">
            {countOf(counts.added, "RFP")} to add{some(rows.length, counts.added)}
          </h3>
          <table aria-label="RFPs to add" className="w-full text-left">
            <thead>
              <tr className={HEAD_ROW}>
                <th scope="col">Brief</th>
                <th scope="col" className="text-right">
                  Budget
                </th>
                <th scope="col" className="text-right">
                  Result
                </th>
              </tr>
            </thead>
            <tbody>
              {rows.map(({ row, advertiser, receivedOn, brief, hasResponse, budget, result, wonValue }) => (
                <tr key={row} className={BODY_ROW}>
                  <th scope="row" className="font-normal wrap-anywhere">
                    <bdi className="font-medium">{advertiser ?? NO_ADVERTISER}</bdi>{" "}
                    <span className="text-xs text-faint">
                      {formatDay(receivedOn)}
                      {hasResponse && " · with its response"}
                    </span>
                    <span className="line-clamp-1 text-xs text-muted">{brief}</span>
                  </th>
                  <td className="text-right tabular-nums">
                    {budget ? formatBudget(budget) : <Absent label="No budget" />}
                  </td>
                  <td className="text-right">
                    {RESULT_LABELS[result]} {wonValue && <Money value={wonValue} />}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      )}
    </>
  );
}
