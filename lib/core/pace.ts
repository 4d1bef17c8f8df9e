import { setImmediate } from "node:timers/promises";

const TURN_MS = 10;

/** Await what this returns at each step of a long loop, so that other requests are answered meanwhile. */
export function pacer(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < TURN_MS) return;
    await setImmediate();
    since = performance.now();
  };
}
