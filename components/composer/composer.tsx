"use client";

import { createContext, type ReactNode, use, useCallback, useMemo, useState } from "react";
import { useViewer } from "@/components/shell/viewer-context";
import { NotOpened, onDemand } from "@/components/ui/on-demand";
import { can } from "@/lib/auth/permissions";
import { type Entry, isWaiting, newEntry, type Source } from "./entry";
import { useArrivals } from "./use-arrivals";

const usePanel = onDemand(() => import("./panel"));

interface Handle {
  open: boolean;
  /** How many documents are still to be checked. */
  waiting: number;
  setOpen: (open: boolean) => void;
}

const ComposerContext = createContext<Handle | null>(null);

export function useComposer(): Handle {
  const handle = use(ComposerContext);
  if (!handle) throw new Error("useComposer works only inside the signed-in layout.");
  return handle;
}

/** Holds the conversation above the pages, in memory alone, so that it outlasts a move between them. */
export function Composer({ children }: { children: ReactNode }): ReactNode {
  const allowed = can(useViewer().role, "sell");
  // Null until it is first opened. After that the panel stays mounted, and reads on while it is closed.
  const [open, setOpen] = useState<boolean | null>(null);
  const [entries, setEntries] = useState<Entry[]>([]);
  const panel = usePanel(open === true);

  const add = useCallback(
    (sources: Source[]): void => {
      const added = allowed ? sources.map(newEntry) : [];
      setEntries((earlier) => [...earlier, ...added]);
      setOpen(true);
    },
    [allowed],
  );
  const toggle = useCallback((): void => setOpen((was) => !was), []);
  const dragging = useArrivals(add, toggle);
  const waiting = entries.filter(isWaiting).length;
  const handle = useMemo(() => ({ open: open === true, waiting, setOpen }), [open, waiting]);

  return (
    <ComposerContext value={handle}>
      {children}
      {panel === "failed" && open && <NotOpened />}
      {panel && panel !== "failed" && open !== null && (
        <panel.Panel open={open} setOpen={setOpen} entries={entries} setEntries={setEntries} add={add} />
      )}
      {dragging && (
        <div className="pointer-events-none fixed inset-2 z-60 grid items-end justify-center rounded-xl border-2 border-dashed border-accent bg-accent/5 pb-12">
          <p className="overlay px-4 py-2 text-base font-medium">
            {allowed ? "Drop a brief or a media kit to read it" : "A viewer cannot add briefs"}
          </p>
        </div>
      )}
    </ComposerContext>
  );
}
