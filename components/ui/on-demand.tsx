import { type ReactNode, useEffect, useSyncExternalStore } from "react";

const SIGNS_OF_USE = ["pointermove", "pointerdown", "keydown", "wheel", "click", "input", "drop"];

/** The module, or null while it is not here, or "failed" if the last try to fetch it failed. */
type Fetched<Module> = Module | "failed" | null;

/**
 * A hook for code that the first paint does not need. It is fetched when the person first moves or
 * types, which is ahead of their click, and at once when `needed`. `React.lazy` would hold back the
 * first opening even with the code in hand, and would take the page down if the fetch failed.
 */
export function onDemand<Module extends object>(
  load: () => Promise<Module>,
): (needed: boolean) => Fetched<Module> {
  const listeners = new Set<() => void>();
  let fetched: Fetched<Module> = null;

  async function fetchModule(): Promise<void> {
    fetched = await load().catch(() => "failed" as const);
    for (const listener of listeners) listener();
  }

  function onUse(): void {
    for (const sign of SIGNS_OF_USE) removeEventListener(sign, onUse, true);
    void fetchModule();
  }

  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    if (!fetched) for (const sign of SIGNS_OF_USE) addEventListener(sign, onUse, true);
    return () => listeners.delete(listener);
  }

  return function useModule(needed) {
    useEffect(() => {
      if (needed) void fetchModule();
    }, [needed]);
    return useSyncExternalStore(
      subscribe,
      () => fetched,
      () => null,
    );
  };
}

/** Stands in for a panel or a dialog whose code could not be fetched. */
export function NotOpened(): ReactNode {
  return (
    <span role="alert" className="overlay fixed right-4 bottom-4 z-50 ml-4 p-3 text-sm whitespace-normal">
      That could not be opened. Check your connection, and reload the page.
    </span>
  );
}
