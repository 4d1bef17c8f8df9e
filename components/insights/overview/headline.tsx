import { clsx } from "clsx";
import type { ReactNode } from "react";
import { FewCases } from "@/components/charts/bar-list";
import { MarkLink } from "@/components/charts/mark-link";
import { formatRate, leftOut } from "@/components/ledger/strip/read-tiles";
import { About } from "@/components/ui/about";
import { Money } from "@/components/ui/money";
import { countOf } from "@/lib/brief/labels";
import type { Cell } from "@/lib/ledger/metrics/cell";
import { METRICS } from "@/lib/ledger/metrics/definitions";
import { decidedOf, FIGURE_LINK, formatCount } from "../kit/figure-cell";
import { SUMS } from "../kit/money-ranking";
import { basisOf, rowsHref } from "../view/figures";
import type { Screen } from "../view/load-screen";

const TILES = ["rfp_count", "win_rate", "booked_budget", "open_pipeline", "lost_demand"] as const;
type Tile = (typeof TILES)[number];

const LARGE = "text-xl font-medium tracking-tight xl:text-2xl";

export function Headline({ screen }: { screen: Screen }): ReactNode {
  return (
    <section
      aria-label="Totals"
      className="col-span-full grid grid-cols-2 gap-px overflow-hidden rounded-lg border bg-line lg:grid-cols-[2fr_2fr_3fr_3fr_3fr]"
    >
      {TILES.map((metric) => {
        const { label, explanation } = METRICS[metric];
        const cell = screen.totals[metric];
        return (
          <div
            key={metric}
            role="group"
            aria-label={label}
            className="flex min-w-0 flex-col bg-surface px-4 py-3 max-sm:nth-[n+3]:col-span-2 max-lg:last:col-span-2 sm:px-5"
          >
            <div className="mb-1 flex items-center gap-0.5 text-xs font-medium text-muted">
              {label} <About name={label} terms={[{ label, explanation }]} />
            </div>
            {cell?.status === "available" ? (
              <Figure screen={screen} metric={metric} cell={cell} />
            ) : (
              <>
                <p className="text-base leading-8 text-faint">Unavailable</p>
                <Caption>{cell?.reason}</Caption>
              </>
            )}
          </div>
        );
      })}
    </section>
  );
}

function Figure({ screen, metric, cell }: { screen: Screen; metric: Tile; cell: Cell }): ReactNode {
  const question = { range: screen.range, filters: screen.filters, dateBasis: basisOf(metric) };
  if (metric === "rfp_count" || metric === "win_rate") {
    return (
      <>
        <p className="flex items-baseline gap-2">
          <MarkLink href={rowsHref(question, metric)} className={clsx(FIGURE_LINK, LARGE)}>
            {metric === "win_rate" ? formatRate(cell.value ?? 0) : formatCount(cell.value)}
          </MarkLink>
          {cell.fewCases && <FewCases />}
        </p>
        <Caption>
          {metric === "win_rate" ? [decidedOf(cell), ...leftOut(cell)].join("\n") : "Real demand only"}
        </Caption>
      </>
    );
  }
  const amounts = screen.currencies.flatMap(
    (code) => cell.amounts?.find(({ currency }) => currency === code) ?? [],
  );
  const cases = countOf(cell.population.observed, SUMS[metric].unit);
  return (
    <>
      <p className="flex flex-wrap gap-x-3">
        {amounts.map((amount, index) => (
          <MarkLink
            key={amount.currency}
            href={rowsHref(question, metric, { filters: { currency: [amount.currency] } })}
            className={clsx(FIGURE_LINK, index === 0 && ["w-full", LARGE])}
          >
            <Money value={amount} />
          </MarkLink>
        ))}
      </p>
      <Caption>
        {metric === "booked_budget" ? `${cases}, by the day won` : `Stated budgets of ${cases}`}
      </Caption>
    </>
  );
}

function Caption({ children }: { children: ReactNode }): ReactNode {
  return <p className="mt-auto pt-1.5 text-xs whitespace-pre-line text-faint tabular-nums">{children}</p>;
}
