import { useEffect, useEffectEvent } from "react";

/** Runs `task` on an interval while the tab is visible, and at once when it comes back into view or focus. */
export function useWhileVisible(task: () => void, intervalMs: number): void {
  const run = useEffectEvent(task);
  useEffect(() => {
    const tick = (): void => {
      if (!document.hidden) run();
    };
    const timer = setInterval(tick, intervalMs);
    document.addEventListener("visibilitychange", tick);
    window.addEventListener("focus", tick);
    return () => {
      clearInterval(timer);
      window.removeEventListener("focus", tick);
      document.removeEventListener("visibilitychange", tick);
    };
  }, [intervalMs]);
}
