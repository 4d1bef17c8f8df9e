import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { every } from "./every";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

it("never overlaps runs, and stops after the one under way", async () => {
  let finish;
  const work = vi.fn(() => new Promise((resolve) => (finish = resolve)));
  const job = every(10, "slow", work);
  await vi.advanceTimersByTimeAsync(100);
  expect(work).toHaveBeenCalledTimes(1);

  const stopped = vi.fn();
  void job.stop().then(stopped);
  await vi.advanceTimersByTimeAsync(100);
  expect(stopped).not.toHaveBeenCalled();

  finish();
  await vi.advanceTimersByTimeAsync(100);
  expect(stopped).toHaveBeenCalled();
  expect(work).toHaveBeenCalledTimes(1);
});

it("logs a failure and runs again", async () => {
  const log = vi.spyOn(console, "error").mockImplementation(() => undefined);
  const work = vi.fn().mockRejectedValueOnce(new Error("broken"));
  const job = every(10, "fragile", work);
  await vi.advanceTimersByTimeAsync(35);
  await job.stop();

  expect(work).toHaveBeenCalledTimes(3);
  expect(log.mock.calls).toEqual([[expect.stringMatching(/fragile.*broken/)]]);
});
