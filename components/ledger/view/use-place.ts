import { useEffect, useState, useSyncExternalStore } from "react";
import { focusRow } from "../table/row-focus";
import type { RowPage } from "./load-rows";
import type { Answer } from "./use-loaded";

interface Departure {
  rows: Answer<RowPage>;
  rowId: string;
  /** How far the row was from the top of the window. */
  topPx: number;
}

interface Start {
  rows: Answer<RowPage>;
  /** What may have changed since these rows were loaded. */
  stale: "page" | "row" | null;
  departure: Departure | null;
}

interface Place extends Omit<Start, "departure"> {
  /** The row that the reader is coming back to. */
  rowId: string | null;
  remember: (rowId: string, page: RowPage | null) => void;
}

// Written only by effects and clicks, so only in the browser, where they outlast a visit to a pass.
let lastDeparture: Departure | null = null;
const alreadyShown = new WeakSet<Answer<RowPage>>();

/**
 * The browser's Back replays the server's old answer, and in a new answer later briefs may have pushed
 * the row onto another page. In both cases the rows that the reader left are the better start.
 */
function chooseStart(served: Answer<RowPage>, key: string): Start {
  const replayed = alreadyShown.has(served);
  const departure = lastDeparture?.rows.key === key ? lastDeparture : null;
  if (departure && (replayed || !served.data?.rows.some((row) => row.id === departure.rowId))) {
    return { rows: departure.rows, stale: "row", departure };
  }
  return { rows: served, stale: replayed ? "page" : null, departure };
}

function onHashChange(notify: () => void): () => void {
  window.addEventListener("hashchange", notify);
  return () => window.removeEventListener("hashchange", notify);
}

/** Brings the reader back to the row that they opened, or to the one that the address names after `#`. */
export function usePlace(served: Answer<RowPage>, key: string): Place {
  const [{ rows, stale, departure }] = useState(() => chooseStart(served, key));
  const hash = useSyncExternalStore(
    onHashChange,
    () => location.hash.slice(1),
    () => "",
  );
  const rowId = departure?.rowId ?? (hash || null);

  useEffect(() => {
    alreadyShown.add(served);
    lastDeparture = null;
  }, [served]);

  useEffect(() => {
    const row = rowId && document.getElementById(rowId);
    // During a navigation, the first render still sees the previous address.
    if (!(row instanceof HTMLTableRowElement) || (!departure && location.hash !== `#${rowId}`)) return;
    window.scrollBy({ top: row.getBoundingClientRect().top - (departure?.topPx ?? window.innerHeight / 3) });
    focusRow(row);
  }, [rowId, departure]);

  return {
    rows,
    stale,
    rowId,
    remember(id, page) {
      const topPx = document.getElementById(id)?.getBoundingClientRect().top ?? 0;
      lastDeparture = page && { rows: { key, data: page, error: null }, rowId: id, topPx };
    },
  };
}
