import { useEffect, useEffectEvent } from "react";

/** Runs `task` on an interval while the tab is visible, and at once when it comes back into view. */
export function useWhileVisible(task: () => void, intervalMs: number): void {
  const run = useEffectEvent(task);
  useEffect(() => {
    const tick = (): void => {
      if (!document.hidden) run();
    };
    const timer = setInterval(tick, intervalMs);
    document.addEventListener("visibilitychange", tick);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", tick);
    };
  }, [intervalMs]);
}
