import { createHash, randomUUID } from "node:crypto";
import pg from "pg";
import { Refusal } from "@/lib/core/errors";
import type { Migration } from "./read-migrations";

// Prisma's own lock and table, so that `prisma migrate` and this runner can share a database.
const LOCK = "SELECT pg_advisory_xact_lock(72707369)";
const CREATE_HISTORY = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY,
    checksum varchar(64) NOT NULL,
    finished_at timestamptz,
    migration_name varchar(255) NOT NULL,
    logs text,
    rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(),
    applied_steps_count integer NOT NULL DEFAULT 0
  )`;
const READ_HISTORY = `
  SELECT migration_name AS name, checksum FROM _prisma_migrations
  WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL`;
const RECORD = `
  INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
  VALUES ($1, $2, $3, clock_timestamp(), 1)`;

/** Applies what is missing. Each migration commits together with its record, or not at all. */
export async function applyMigrations(pool: pg.Pool, migrations: Migration[]): Promise<void> {
  const client = await pool.connect();
  // A lost connection also fails the query under way, which is where it is reported.
  client.on("error", () => undefined);
  let next: Migration | undefined;
  try {
    do {
      await client.query(`BEGIN ISOLATION LEVEL READ COMMITTED; ${LOCK}; ${CREATE_HISTORY}`);
      next = await firstMissing(client, migrations);
      if (next) {
        await client.query(next.sql);
        await client.query(RECORD, [randomUUID(), checksumOf(next), next.name]);
      }
      await client.query("COMMIT");
    } while (next);
  } catch (error) {
    if (!(error instanceof pg.DatabaseError)) throw error;
    const step = next ? `apply migration ${next.name}` : "migrate the database";
    throw new Refusal("SERVICE_UNAVAILABLE", `Cannot ${step}: ${error.message}.`);
  } finally {
    // Closing the connection rolls back a failed migration.
    client.release(true);
  }
}

async function firstMissing(client: pg.ClientBase, migrations: Migration[]): Promise<Migration | undefined> {
  const { rows: applied } = await client.query<{ name: string; checksum: string }>(READ_HISTORY);
  for (const { name, checksum } of applied) {
    const known = migrations.find((migration) => migration.name === name);
    if (known && checksumOf(known) === checksum) continue;
    throw new Refusal(
      "CONFLICT",
      `The database was made by another version of Demand Inbox (migration ${name} is ${known ? "different" : "unknown"} here). Run that version, or use a new database.`,
    );
  }
  return migrations.find(({ name }) => !applied.some((row) => row.name === name));
}

function checksumOf({ sql }: Migration): string {
  return createHash("sha256").update(sql).digest("hex");
}
