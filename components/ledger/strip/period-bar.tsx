import type { ReactNode } from "react";
import { countOf } from "@/lib/brief/labels";
import { formatDayRange } from "@/lib/core/format-time";
import { isFiltered } from "../view/parse-view";
import { dayOfJanuary, PERIOD_LABELS, PERIODS, rangeOf } from "../view/periods";
import type { Ledger } from "../view/use-ledger";

export function PeriodBar({ ledger }: { ledger: Ledger }): ReactNode {
  const { view, today, rows, changeView } = ledger;
  const { startDate, endDate } = rangeOf(view.period, today);
  const youngYearDays = view.period === "ytd" && rows.data?.newestId ? dayOfJanuary(today) : null;
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
      <h1 className="text-lg font-medium tracking-tight">Ledger</h1>
      <p className="ml-auto text-xs text-faint md:order-1">
        {isFiltered(view) && <span className="font-medium text-muted">Figures cover all briefs · </span>}
        {formatDayRange(startDate, endDate)}
      </p>
      <div
        role="group"
        aria-label="Period of the metrics"
        className="flex rounded-lg bg-line/70 p-0.5 max-md:w-full md:order-1"
      >
        {PERIODS.map((period) => (
          <button
            key={period}
            type="button"
            aria-pressed={period === view.period}
            onClick={() => changeView({ period })}
            className="h-7 flex-auto rounded-md px-3 text-xs font-medium text-muted hover:text-ink aria-pressed:bg-surface aria-pressed:text-ink aria-pressed:ring aria-pressed:ring-line-strong/70"
          >
            {PERIOD_LABELS[period]}
          </button>
        ))}
      </div>
      {youngYearDays && (
        <p className="text-xs text-faint md:pt-0.5">
          The year is only {countOf(youngYearDays, "day")} old.{" "}
          <button type="button" className="link" onClick={() => changeView({ period: "90d" })}>
            Look back 90 days
          </button>
        </p>
      )}
    </div>
  );
}
