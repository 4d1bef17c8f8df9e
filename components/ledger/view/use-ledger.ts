import { useQueryStates } from "nuqs";
import { useCallback, useEffect, useEffectEvent, useState } from "react";
import { useViewer } from "@/components/shell/viewer-context";
import { callTool } from "@/components/tools/call-tool";
import { dayOf } from "@/lib/core/format-time";
import type { LedgerRow } from "@/lib/ledger/shapes";
import { scrollToFirstRow } from "../table/row-focus";
import { buildSearch } from "./build-search";
import { loadRows, type RowPage, withShortBrief } from "./load-rows";
import { loadStrip, type StripFigures } from "./load-strip";
import { type View, type ViewChange, viewParsers } from "./parse-view";
import { rangeOf } from "./periods";
import { type Arrivals, useArrivals } from "./use-arrivals";
import { useFreshRows } from "./use-fresh-rows";
import { type Answer, type Loaded, useLoaded } from "./use-loaded";
import { usePlace } from "./use-place";
import { useWhileVisible } from "./use-while-visible";

/** What the server rendered the page with. */
export interface FirstLoad {
  today: string;
  rows: Answer<RowPage>;
  strip: Answer<StripFigures>;
}

export type ChangeView = (change: ViewChange, history?: "push" | "replace") => void;

export interface Ledger {
  view: View;
  today: string;
  rows: Loaded<RowPage>;
  strip: Loaded<StripFigures>;
  arrivals: Arrivals;
  /** Whether to highlight a row: the one just come back from, or one just let in. */
  isMarked: (rowId: string) => boolean;
  changeView: ChangeView;
  changeRow: (rowId: string, change: Partial<LedgerRow>) => void;
  leaveByRow: (rowId: string) => void;
  showArrivals: () => void;
}

const CHECK_DATE_EVERY_MS = 60_000;

export function useLedger(first: FirstLoad): Ledger {
  const { timeZone } = useViewer().storefront;
  const [view, setView] = useQueryStates(viewParsers);
  // A ledger left open overnight must count the morning's briefs.
  const [today, setToday] = useState(first.today);
  useWhileVisible(() => setToday(dayOf(new Date().toISOString(), timeZone)), CHECK_DATE_EVERY_MS);

  const search = buildSearch(view, today);
  const place = usePlace(first.rows, JSON.stringify(search));
  const rows = useLoaded(search, (request) => loadRows(callTool, request), place.rows);
  const strip = useLoaded(
    { period: view.period, range: rangeOf(view.period, today), timeZone },
    (request) => loadStrip(callTool, request),
    first.strip,
  );
  const [newAfter, setNewAfter] = useState<string | null>(null);

  const { update: updateRows } = rows;
  const { reload: reloadStrip } = strip;
  // The row is patched where it stands: loading the page again would pull new rows in under the reader.
  const changeRow: Ledger["changeRow"] = useCallback(
    (rowId, change) => {
      updateRows((page) => ({
        ...page,
        rows: page.rows.map((row) => (row.id === rowId ? withShortBrief({ ...row, ...change }) : row)),
      }));
      reloadStrip();
    },
    [updateRows, reloadStrip],
  );

  function reloadAll(): void {
    rows.reload();
    strip.reload();
  }

  const arrivals = useArrivals(search, rows.outdated ? null : rows.data, reloadAll);
  const announced = arrivals.count?.value;
  useEffect(() => {
    if (announced) reloadStrip();
  }, [announced, reloadStrip]);
  useFreshRows(rows, reloadStrip);

  const catchUp = useEffectEvent(async () => {
    if (place.stale === "page") reloadAll();
    if (place.stale !== "row" || !place.rowId) return;
    const { data } = await callTool("get", { kind: "rfp", id: place.rowId });
    if (data) changeRow(place.rowId, data.object);
  });
  useEffect(() => void catchUp(), []);

  return {
    view,
    today,
    rows,
    strip,
    arrivals,
    isMarked: (rowId) => (newAfter ? rowId > newAfter : rowId === place.rowId),
    changeView(change, history = "push") {
      // A cursor belongs to the list that it came from, and a period changes the list only through a tile.
      const sameList = !view.tile && Object.keys(change).join() === "period";
      void setView(sameList ? change : { cursor: null, after: null, ...change }, { history });
      if (!sameList && !change.cursor) scrollToFirstRow();
      // The rows are about to be read afresh, and a tile must agree with them.
      if (change.tile || arrivals.count) strip.reload();
    },
    changeRow,
    leaveByRow: (rowId) => place.remember(rowId, rows.outdated ? null : rows.data),
    showArrivals() {
      setNewAfter(rows.data?.newestId ?? null);
      void setView({ sort: null, dir: null, cursor: null, after: null }, { history: "replace" });
      reloadAll();
      // The next step by key then starts at the first new row.
      (document.activeElement as HTMLElement | null)?.blur();
      window.scrollTo({ top: 0 });
    },
  };
}
