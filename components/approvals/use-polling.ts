import { useEffect, useEffectEvent } from "react";

const EVERY_MS = 15_000;
const QUEUE_CHANGED = "approvals-changed";

/** Tells the navigation's count and the queue to look again now. */
export function announceQueueChange(): void {
  document.dispatchEvent(new Event(QUEUE_CHANGED));
}

/** Looks again at intervals while the tab shows, when it comes back, and when this tab changes the queue. */
export function usePolling(look: () => unknown): void {
  const lookIfShown = useEffectEvent(() => document.hidden || look());
  useEffect(() => {
    const run = (): unknown => lookIfShown();
    const timer = setInterval(run, EVERY_MS);
    const events = ["visibilitychange", QUEUE_CHANGED];
    for (const name of events) document.addEventListener(name, run);
    return () => {
      clearInterval(timer);
      for (const name of events) document.removeEventListener(name, run);
    };
  }, []);
}
