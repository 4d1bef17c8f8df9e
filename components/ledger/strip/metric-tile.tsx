import { clsx } from "clsx";
import type { ReactNode } from "react";
import { About } from "@/components/ui/about";
import { formatDayRange, formatZone } from "@/lib/core/format-time";
import type { Cell } from "@/lib/ledger/metrics/cell";
import type { StripFigures } from "../view/load-strip";
import type { Tile } from "../view/parse-view";
import { BookedLines } from "./booked-lines";
import { leftOut, type Reading, TILE_SPECS, tileName } from "./read-tiles";

interface MetricTileProps {
  tile: Tile;
  figures: StripFigures;
  active: boolean;
  shortcut: string;
  className: string;
  onToggle: () => void;
}

export function MetricTile({
  tile,
  figures,
  active,
  shortcut,
  className,
  onToggle,
}: MetricTileProps): ReactNode {
  const { metrics, lists, read } = TILE_SPECS[tile];
  const name = tileName(tile, figures);
  const cell = figures.cells[metrics[0]];
  return (
    <div
      role="group"
      aria-label={name}
      className={clsx(
        "relative flex min-w-0 grow flex-col px-3 py-2 lg:px-2.5 xl:px-4 xl:py-3 transition-colors",
        active ? "bg-accent-soft" : "bg-surface hover:bg-canvas",
        className,
      )}
    >
      <div className="flex items-start justify-between">
        <button
          type="button"
          aria-pressed={active}
          data-shortcut={shortcut}
          title={active ? `Show all briefs again (${shortcut})` : `List ${lists} (${shortcut})`}
          onClick={onToggle}
          className={clsx(
            "text-left text-xs leading-5 font-medium outline-none after:absolute after:inset-0 after:border-accent",
            "after:-outline-offset-2 after:outline-accent focus-visible:after:outline-2",
            active ? "text-accent after:border-b-2" : "text-muted",
          )}
        >
          {name}
        </button>
        <About inCorner name={name} terms={metrics.flatMap((metric) => figures.definitions[metric] ?? [])}>
          <p className="border-t pt-2 text-xs text-faint">
            {read ? "Briefs received" : "Money won"}{" "}
            {formatDayRange(figures.range.startDate, figures.range.endDate)} ({formatZone(figures.timeZone)}).
            Choose the tile to list {lists}.
          </p>
        </About>
      </div>
      {cell?.status !== "available" ? (
        <Unavailable cell={cell} />
      ) : read && cell.value !== null ? (
        <Figure {...read({ ...cell, value: cell.value }, figures.cells)} />
      ) : (
        <BookedLines total={cell} cells={figures.cells} />
      )}
    </div>
  );
}

function Figure({ value, unit, captions, fill }: Reading): ReactNode {
  return (
    <>
      <p className="text-xl xl:mt-1 xl:text-2xl font-medium tracking-tight">
        {value}{" "}
        {unit && (
          <span className="text-sm font-normal tracking-normal whitespace-nowrap text-faint">{unit}</span>
        )}
      </p>
      <div aria-hidden className={clsx("my-1.5 h-1 rounded-full", fill !== undefined && "bg-line")}>
        <div
          className="h-full rounded-full bg-accent/80 transition-[width] duration-200"
          style={{ width: `${(fill ?? 0) * 100}%` }}
        />
      </div>
      {captions.map((caption) => (
        <p key={caption} className="text-xs text-faint tabular-nums">
          {caption}
        </p>
      ))}
    </>
  );
}

function Unavailable({ cell }: { cell: Cell | undefined }): ReactNode {
  return (
    <>
      <p className="mt-1 text-base leading-8 text-faint">Unavailable</p>
      <p className="text-xs text-faint">{cell?.reason}</p>
      {cell && cell.population.excluded > 0 && (
        <p className="text-xs text-faint">{leftOut(cell).join(", ")}</p>
      )}
    </>
  );
}
