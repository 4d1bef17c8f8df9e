import { clsx } from "clsx";
import type { ReactNode } from "react";
import { LoadFailure } from "../load-failure";
import { NO_FILTERS, type Tile, TILES } from "../view/parse-view";
import type { Ledger } from "../view/use-ledger";
import { MetricTile } from "./metric-tile";

const PLACES: Record<Tile, string> = {
  briefs: "max-md:col-span-2",
  answered: "max-md:col-span-2",
  "win-rate": "max-md:col-span-2",
  grade: "max-md:col-span-3",
  "led-by": "max-md:col-span-3",
  booked: "max-xl:col-span-full",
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
            "grid grid-cols-6 gap-px overflow-hidden rounded-lg border bg-line transition-opacity md:grid-cols-5",
            "xl:min-h-32.5 xl:grid-cols-[repeat(5,minmax(0,1fr))_minmax(0,2.4fr)]",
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
