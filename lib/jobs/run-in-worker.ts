import { availableParallelism } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { Refusal } from "@/lib/core/errors";
import { PACKAGE_ROOT } from "@/lib/core/package-root";
import type { JobReply, JobRequest, Progress } from "./worker-messages";

/** Each job's function by name. The table in lib/server/worker.ts fills this in, from a higher layer. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface WorkerJobs {}

export interface RunOptions {
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
  /** Counted from when the job starts, not while it waits. */
  timeLimitMs?: number | undefined;
  /** How far the process may grow while the job runs. */
  growthBytesMax?: number | undefined;
}

/** One core is left for requests. */
export const WORKERS_MAX = Math.min(4, Math.max(1, availableParallelism() - 1));
export const WAITING_MAX = 12;
const TIME_LIMIT_MS = 120_000;
const IDLE_MS = 30_000;
const HEAP_MB_MAX = 768;
/** Buffers and WebAssembly lie outside a thread's heap limit, so the growth of the process is watched too. */
const GROWTH_BYTES_MAX = 1536 * 1024 * 1024;
const WATCH_MS = 100;

const idle = new Map<Worker, NodeJS.Timeout>();
const waiting = new Set<() => void>();
let running = 0;

const tooSlow = (): Refusal =>
  new Refusal("PAYLOAD_TOO_LARGE", "This took too long. Try a smaller part of it.", { reason: "time_limit" });
const tooBig = (): Refusal =>
  new Refusal("PAYLOAD_TOO_LARGE", "This needs too much memory. Try a smaller part of it.", {
    reason: "memory_limit",
  });

function startWorker(): Worker {
  const options = { execArgv: [], resourceLimits: { maxOldGenerationSizeMb: HEAP_MB_MAX } };
  if (!import.meta.url.endsWith(".ts")) return new Worker(join(PACKAGE_ROOT, "dist/worker.js"), options);
  // Run from source, a thread needs a TypeScript loader of its own.
  const source = JSON.stringify(pathToFileURL(join(PACKAGE_ROOT, "lib/server/worker.ts")));
  const load = `import("tsx/esm/api").then(({ register }) => (register(), import(${source})))`;
  return new Worker(load, { ...options, eval: true });
}

function takeWorker(): Worker {
  for (const [worker, timer] of idle) {
    clearTimeout(timer);
    idle.delete(worker);
    return worker;
  }
  const worker = startWorker();
  // A library may still fail after its job has ended.
  return worker.on("error", () => idle.delete(worker));
}

function rest(worker: Worker): void {
  const retire = (): void => {
    idle.delete(worker);
    void worker.terminate();
  };
  idle.set(worker, setTimeout(retire, IDLE_MS).unref());
  worker.unref();
}

async function takeTurn(signal: AbortSignal | undefined): Promise<void> {
  signal?.throwIfAborted();
  if (running < WORKERS_MAX) return void (running += 1);
  if (waiting.size >= WAITING_MAX) {
    throw new Refusal("SERVICE_UNAVAILABLE", "Too many documents are waiting. Try again in a moment.", {
      reason: "busy",
      retryAfterSeconds: 5,
    });
  }
  await new Promise<void>((resolve, reject) => {
    waiting.add(resolve);
    signal?.addEventListener("abort", () => waiting.delete(resolve) && reject(signal.reason), { once: true });
  });
}

function passTurn(): void {
  const [next] = waiting;
  if (!next) return void (running -= 1);
  waiting.delete(next);
  next();
}

/** A job that is cancelled or passes a limit ends with its thread, which stops even an endless loop. */
async function runOn(worker: Worker, request: JobRequest, options: RunOptions): Promise<unknown> {
  const { signal, onProgress, timeLimitMs = TIME_LIMIT_MS, growthBytesMax = GROWTH_BYTES_MAX } = options;
  const undo: (() => void)[] = [];
  const reply = await new Promise<Exclude<JobReply, { progress: Progress }>>((resolve, reject) => {
    const onMessage = (message: JobReply): void =>
      "progress" in message ? onProgress?.(message.progress) : resolve(message);
    const onError = (error: NodeJS.ErrnoException): void =>
      reject(error.code === "ERR_WORKER_OUT_OF_MEMORY" ? tooBig() : error);
    const onAbort = (): void => reject(signal?.reason);
    const ceiling = process.memoryUsage.rss() + growthBytesMax;
    const watch = setInterval(() => process.memoryUsage.rss() > ceiling && reject(tooBig()), WATCH_MS);
    const limit = setTimeout(() => reject(tooSlow()), timeLimitMs);
    worker.on("message", onMessage).on("error", onError);
    signal?.addEventListener("abort", onAbort);
    undo.push(
      () => clearInterval(watch),
      () => clearTimeout(limit),
      () => worker.off("message", onMessage).off("error", onError),
      () => signal?.removeEventListener("abort", onAbort),
    );
    signal?.throwIfAborted();
    worker.postMessage(request);
  })
    .finally(() => undo.forEach((step) => step()))
    .catch(async (error: unknown) => {
      await worker.terminate();
      throw error;
    });

  rest(worker);
  if ("output" in reply) return reply.output;
  if ("fault" in reply) throw reply.fault;
  throw new Refusal(reply.refusal.code, reply.refusal.message, reply.refusal.options);
}

/** Runs heavy work off the request thread. Input and output are copied, so a Buffer arrives as a Uint8Array. */
export async function runInWorker<Job extends keyof WorkerJobs>(
  job: Job,
  input: Parameters<WorkerJobs[Job]>[0],
  options: RunOptions = {},
): Promise<Awaited<ReturnType<WorkerJobs[Job]>>> {
  await takeTurn(options.signal);
  try {
    return (await runOn(takeWorker(), { job, input }, options)) as Awaited<ReturnType<WorkerJobs[Job]>>;
  } finally {
    passTurn();
  }
}
