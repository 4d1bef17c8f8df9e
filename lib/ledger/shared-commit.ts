import type { Scope } from "@/lib/db/scope";
import { insertRows, type NewRows } from "./insert-rows";

const BATCH_MAX = 64;
/** This many waiting briefs start another write, so that the database works while the next ones are composed. */
const BATCH_WORTH_SENDING = 8;
/** Well under the pool's size. Past it, batches grow instead. */
const WRITES_MAX = 3;

interface Waiting {
  rows: NewRows;
  catalogVersion: number | undefined;
  resolve(written: boolean): void;
  reject(error: unknown): void;
}

interface Queue {
  waiting: Waiting[];
  writes: number;
  /** Snapshots that this scope has already stored, which need not be sent again. */
  stored: WeakSet<object>;
}

const queues = new WeakMap<Scope, Queue>();

/**
 * `insertRows` for the live path. Briefs that arrive while a write is under way share the next
 * one, so a busy storefront pays for one disk sync per batch. It resolves only after the commit.
 */
export function commitShared(scope: Scope, rows: NewRows, catalogVersion?: number): Promise<boolean> {
  const queue = queues.get(scope) ?? { waiting: [], writes: 0, stored: new WeakSet() };
  queues.set(scope, queue);
  const unsent = rows.product_snapshot?.filter((snapshot) => !queue.stored.has(snapshot)) ?? [];
  return new Promise((resolve, reject) => {
    queue.waiting.push({ rows: { ...rows, product_snapshot: unsent }, catalogVersion, resolve, reject });
    const send = (): void => void drain(scope, queue);
    if (queue.waiting.length >= BATCH_WORTH_SENDING) send();
    // Briefs that have already arrived get to join the first, because much of a write's cost is per statement.
    else if (queue.waiting.length === 1) setImmediate(send);
  });
}

function isDue({ waiting, writes }: Queue): boolean {
  return writes < WRITES_MAX && waiting.length >= (writes === 0 ? 1 : BATCH_WORTH_SENDING);
}

async function drain(scope: Scope, queue: Queue): Promise<void> {
  while (isDue(queue)) {
    const catalogVersion = queue.waiting[0]?.catalogVersion;
    const other = queue.waiting.findIndex((entry) => entry.catalogVersion !== catalogVersion);
    queue.writes += 1;
    await write(scope, queue, queue.waiting.splice(0, Math.min(BATCH_MAX, other < 0 ? Infinity : other)));
    queue.writes -= 1;
  }
}

async function write(scope: Scope, queue: Queue, batch: Waiting[]): Promise<void> {
  try {
    const rows = batch.map((entry) => entry.rows);
    const written = await insertRows(scope, rows, batch[0]?.catalogVersion);
    if (written)
      for (const row of rows.flatMap((entry) => entry.product_snapshot ?? [])) queue.stored.add(row);
    for (const entry of batch) entry.resolve(written);
  } catch (error) {
    // One brief's fault, such as a reused idempotency key, must not fail its neighbours.
    if (batch.length > 1) await Promise.all(batch.map((entry) => write(scope, queue, [entry])));
    else batch[0]?.reject(error);
  }
}
