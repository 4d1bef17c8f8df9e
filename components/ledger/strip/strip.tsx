import { clsx } from "clsx";
import type { ReactNode } from "react";
import { LoadFailure } from "../load-failure";
import { NO_FILTERS, type Tile, TILES } from "../view/parse-view";
import type { Ledger } from "../view/use-ledger";
import { MetricTile } from "./metric-tile";

/** On a narrow screen the tiles wrap, and these set how they share each line. */
const PLACES: Record<Tile, string> = {
  briefs: "basis-[39%] max-sm:pr-2 md:basis-1/6",
  answered: "basis-[28%] max-sm:px-2.25 md:basis-1/6",
  "win-rate": "basis-[32%] max-sm:pl-2.5 md:basis-1/6",
  grade: "basis-2/5 md:basis-1/6",
  "led-by": "basis-2/5 md:basis-1/6",
  booked: "basis-full",
};

export function Strip({ ledger }: { ledger: Ledger }): ReactNode {
  const { view, strip, changeView } = ledger;
  const figures = strip.data;
  return (
    <section aria-label="Metrics" aria-busy={strip.loading} className="grid grid-cols-1 gap-2">
      <LoadFailure what="figures" source={strip} />
      {figures && (
        <div
          className={clsx(
            "flex flex-wrap gap-px overflow-hidden border-y bg-line transition-opacity max-sm:-mx-4 sm:rounded-lg sm:border-x",
            "xl:grid xl:min-h-33 xl:grid-cols-[repeat(5,minmax(0,1fr))_minmax(0,2.4fr)]",
            strip.outdated && strip.loading && "opacity-60 delay-200",
          )}
        >
          {TILES.map((tile, index) => (
            <MetricTile
              key={tile}
              tile={tile}
              figures={figures}
              active={view.tile === tile}
              shortcut={String(index + 1)}
              className={PLACES[tile]}
              // Other filters are dropped, or the list would not be the rows that the tile counted.
              onToggle={() => changeView(view.tile === tile ? { tile: null } : { ...NO_FILTERS, tile })}
            />
          ))}
        </div>
      )}
    </section>
  );
}
