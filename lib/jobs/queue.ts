import type pg from "pg";
import type PgBoss from "pg-boss";
import { logError } from "@/lib/core/log";
import type { Scope, Scopes } from "@/lib/db/scope";
import { every } from "./every";

/** Work on one record. A job holds ids and nothing else, so a purge leaves no trace here. */
export interface JobKind {
  name: string;
  attempts: number;
  /** The pause before the second attempt. Each later one is about twice the last. */
  retrySeconds: number;
  /** After this long the signal aborts, and a job whose process has died is taken up again. */
  timeLimitSeconds: number;
  /** How many lines a process works on at once, by default one. In each, it runs one job at a time. */
  linesAtOnce?: number;
  /** It may run more than once, and after its record has gone. Throw to try again. */
  run(scope: Scope, subjectId: string, signal: AbortSignal): Promise<void>;
  /** Called when the attempts are used up. */
  giveUp(scope: Scope, subjectId: string): Promise<void>;
}

/** Adds a job as part of the scope's transaction, and starts it once that commits. Its line is by default its storefront's. */
export type Enqueue = (
  scope: Scope,
  kind: Pick<JobKind, "name">,
  subjectId: string,
  line?: string,
) => Promise<void>;

export interface Queue {
  /**
   * Installs the queue and starts working, the first time. Call it before a transaction, never inside one:
   * it takes a connection of its own, which the embedded database would keep waiting.
   */
  open(): Promise<Enqueue>;
  /** Works through what is due, and resolves when this process has nothing left to do. */
  drain(): Promise<void>;
  /** Lets the jobs under way finish. The rest wait in the database for the next start. */
  stop(): Promise<void>;
}

interface Payload {
  storefrontId: string;
  subjectId: string;
  line: string | undefined;
}

interface Claimed {
  id: string;
  data: Payload;
  line: string;
  retryCount: number;
}

/** What this process is doing about one kind of job. */
interface Worker {
  claiming: Promise<void>;
  running: Map<string, Promise<void>>;
}

/** Only retries, and jobs that another process left behind, wait for this. */
const POLL_MS = 5_000;
const MAINTAIN_MS = 60_000;
/** pg-boss takes no lock here, so processes that start together would deadlock. */
const CREATE_QUEUE = `
  SELECT pgboss.create_queue($1, '{"policy": "standard"}')
  FROM (SELECT pg_advisory_xact_lock(hashtext('create_queue'))) AS locked`;
const LINE = "coalesce(data ->> 'line', data ->> 'storefrontId')";
/** pg-boss's own fetch cannot pass over the lines that are busy. */
const CLAIM = `
  WITH next AS MATERIALIZED (
    SELECT id FROM pgboss.job
    WHERE name = $1 AND state < 'active' AND start_after < now() AND ${LINE} <> ALL($2::text[])
    ORDER BY created_on, id LIMIT 1 FOR UPDATE SKIP LOCKED)
  UPDATE pgboss.job j
  SET state = 'active', started_on = now(), retry_count = retry_count + (started_on IS NOT NULL)::int
  FROM next WHERE name = $1 AND j.id = next.id
  RETURNING j.id, data, ${LINE} AS line, retry_count AS "retryCount"`;

/**
 * A durable queue that any number of processes may share. One that is `alone` knows that a job left
 * running has died, and takes it up without waiting for its time limit.
 */
export function createQueue(
  pool: pg.Pool,
  scopes: Scopes,
  kinds: readonly JobKind[],
  { alone = false } = {},
): Queue {
  const workers = new Map<JobKind, Worker>();
  let timers: ReturnType<typeof every>[] = [];
  let opening: Promise<PgBoss> | undefined;
  let stopped = false;

  /** Starts what is due and has room. It resolves without waiting for those jobs. */
  function work(boss: PgBoss, kind: JobKind): Promise<void> {
    const worker: Worker = workers.get(kind) ?? { claiming: Promise.resolve(), running: new Map() };
    workers.set(kind, worker);
    const { running } = worker;
    const failed = (error: unknown): void => logError("queue_failed", error, { job: kind.name });
    return (worker.claiming = worker.claiming
      .then(async () => {
        while (!stopped && running.size < (kind.linesAtOnce ?? 1)) {
          const [job] = (await pool.query<Claimed>(CLAIM, [kind.name, [...running.keys()]])).rows;
          if (!job) return;
          const done = attempt(boss, kind, job, scopes(job.data.storefrontId))
            .catch(failed)
            .then(() => {
              running.delete(job.line);
              void work(boss, kind);
            });
          running.set(job.line, done);
        }
      })
      .catch(failed));
  }

  async function start(): Promise<PgBoss> {
    const boss = await installQueue(pool, kinds);
    if (alone) await pool.query("UPDATE pgboss.job SET state = 'retry' WHERE state = 'active'");
    timers = [
      ...kinds.map((kind) => every(POLL_MS, kind.name, () => work(boss, kind))),
      every(MAINTAIN_MS, "maintain_queue", () => boss.maintain()),
    ];
    for (const kind of kinds) void work(boss, kind);
    return boss;
  }

  const started = (): Promise<PgBoss> =>
    (opening ??= start().catch((error: unknown) => {
      opening = undefined;
      throw error;
    }));

  return {
    async open() {
      const boss = await started();
      return async (scope, { name }, subjectId, line) => {
        const kind = kinds.find((each) => each.name === name);
        if (!kind) throw new Error(`The queue was not made with the job ${name}.`);
        await send(boss, scope, kind, { storefrontId: scope.storefrontId, subjectId, line });
        scope.afterCommit(() => void work(boss, kind));
      };
    },
    async drain() {
      const boss = await started();
      for (const kind of kinds) void work(boss, kind);
      await Promise.all([...workers.values()].map(idle));
    },
    async stop() {
      stopped = true;
      await opening?.catch(() => undefined);
      await Promise.all([...timers.map((timer) => timer.stop()), ...[...workers.values()].map(idle)]);
    },
  };
}

/** A job that ends claims again, so a worker is idle once its last claim has left nothing running. */
async function idle(worker: Worker): Promise<void> {
  for (let last; last !== worker.claiming;) {
    await (last = worker.claiming);
    await Promise.all(worker.running.values());
  }
}

export async function installQueue(pool: pg.Pool, kinds: readonly Pick<JobKind, "name">[]): Promise<PgBoss> {
  const { default: Boss } = await import("pg-boss");
  const db = { executeSql: (text: string, values?: unknown[]) => pool.query(text, values) };
  const boss = await new Boss({ db, supervise: false, schedule: false }).start();
  for (const { name } of kinds) await pool.query(CREATE_QUEUE, [name]);
  await boss.expire();
  return boss;
}

async function send(boss: PgBoss, scope: Scope, kind: JobKind, payload: Payload): Promise<void> {
  await boss.send(kind.name, payload, {
    // One more than the attempts, so that `giveUp` is called even if the last one died with its process.
    retryLimit: kind.attempts,
    retryDelay: kind.retrySeconds,
    retryBackoff: true,
    expireInSeconds: kind.timeLimitSeconds,
    db: {
      executeSql: async (text, values) => ({ rows: await scope.db.$queryRawUnsafe(text, ...values) }),
    },
  });
}

async function attempt(
  boss: PgBoss,
  kind: JobKind,
  { id, data: { subjectId }, retryCount }: Claimed,
  scope: Scope,
): Promise<void> {
  try {
    if (retryCount >= kind.attempts) await kind.giveUp(scope, subjectId);
    else await kind.run(scope, subjectId, AbortSignal.timeout(kind.timeLimitSeconds * 1000));
  } catch (error) {
    logError("job_failed", error, { job: kind.name, subjectId });
    if (retryCount + 1 < kind.attempts) return void (await boss.fail(kind.name, id));
    await kind.giveUp(scope, subjectId);
  }
  await boss.deleteJob(kind.name, id);
}
