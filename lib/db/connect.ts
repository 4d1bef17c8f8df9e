import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { Refusal } from "@/lib/core/errors";
import { logError } from "@/lib/core/log";
import { findEmbedded, startEmbedded } from "./embedded/start-embedded";

export interface DatabaseLocation {
  /** A PostgreSQL server. Without one, the embedded database runs in `dataDir`. */
  url?: string | undefined;
  dataDir: string;
}

export interface Connection {
  pool: pg.Pool;
  close: () => Promise<void>;
}

const CONNECT_TIMEOUT_MS = 10_000;
/** An open transaction holds up the embedded database's server, so a command that stalls in one is cut off. */
const VISITOR_IDLE_MS = 15_000;
const VISIT_RETRY_MS = 250;

export function connect({ url, dataDir }: DatabaseLocation): Promise<Connection> {
  return url ? connectToServer(url) : connectToEmbedded(dataDir);
}

/** For a command: reaches a database that already exists, whether or not a server is running on it. */
export async function visit({ url, dataDir }: DatabaseLocation): Promise<Connection> {
  if (url) return connectToServer(url);
  if (!existsSync(join(dataDir, "database"))) throw noInstallation({ dataDir });
  // The folder's owner may be starting or stopping, so each way in is tried in turn.
  for (const deadline = Date.now() + CONNECT_TIMEOUT_MS; ; await sleep(VISIT_RETRY_MS)) {
    try {
      return await connectToEmbedded(dataDir);
    } catch (error) {
      if (!(error instanceof Refusal) || error.options.reason !== "folder_in_use") throw error;
      const joined = await joinEmbedded(dataDir).catch(() => null);
      if (joined) return joined;
      if (Date.now() > deadline) throw error;
    }
  }
}

export function noInstallation({ url, dataDir }: DatabaseLocation): Refusal {
  return new Refusal(
    "NOT_FOUND",
    url
      ? "The database at DATABASE_URL holds no Demand Inbox data. Check its name."
      : `There is no Demand Inbox database in ${dataDir}. Name its folder with --data, or set DATABASE_URL.`,
  );
}

async function joinEmbedded(dataDir: string): Promise<Connection> {
  const address = await findEmbedded(dataDir);
  const pool = createPool({ ...address, idle_in_transaction_session_timeout: VISITOR_IDLE_MS });
  await pool.query("SELECT 1");
  return { pool, close: () => pool.end() };
}

async function connectToServer(url: string): Promise<Connection> {
  const pool = createPool({
    connectionString: url,
    application_name: "demand-inbox",
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
  });
  try {
    await pool.query("SELECT 1");
  } catch (error) {
    await pool.end();
    const { host, port } = new pg.Client(url);
    // When a name has several addresses and all refuse, Node gives a code and no message.
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Refusal(
      "SERVICE_UNAVAILABLE",
      `Cannot connect to the database at ${host}:${port} (${message || code}). Check DATABASE_URL and that the server is running.`,
    );
  }
  return { pool, close: () => pool.end() };
}

async function connectToEmbedded(dataDir: string): Promise<Connection> {
  const embedded = await startEmbedded(dataDir);
  const pool = createPool({ ...embedded.address, idleTimeoutMillis: 0 });
  return { pool, close: () => pool.end().finally(embedded.stop) };
}

function createPool(config: pg.PoolConfig): pg.Pool {
  const pool = new pg.Pool({
    ...config,
    // Prisma's adapter writes times without a zone and ignores the offset of those that it reads.
    // Every statement is short, and compiling one or starting workers for it would take longer than running it.
    onConnect: (client) =>
      client.query(
        "SET TimeZone = 'UTC'; SET DateStyle = 'ISO'; SET jit = off; SET max_parallel_workers_per_gather = 0",
      ),
  });
  // The pool replaces a lost idle connection by itself, but an unheard error would end the process.
  pool.on("error", (error) => {
    if (!pool.ending) logError("database_connection_lost", error.message);
  });
  return pool;
}
