import { logError } from "@/lib/core/log";

export interface Job {
  /** Resolves once a run that is under way has finished. */
  stop(): Promise<void>;
}

/** Repeats `work` with a pause between runs. It survives failures and keeps no process alive. */
export function every(intervalMs: number, name: string, work: () => unknown): Job {
  let running = Promise.resolve();
  let stopped = false;

  const run = async (): Promise<void> => {
    try {
      await work();
    } catch (error) {
      logError("job_failed", error, { job: name });
    }
    if (!stopped) timer.refresh();
  };
  const timer = setTimeout(() => (running = run()), intervalMs).unref();

  return {
    stop: () => {
      stopped = true;
      clearTimeout(timer);
      return running;
    },
  };
}
