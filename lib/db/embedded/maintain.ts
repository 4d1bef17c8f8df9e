import { setImmediate } from "node:timers/promises";
import type { PGlite } from "@electric-sql/pglite";
import type { Turns } from "./turns";

export const MAINTENANCE_INTERVAL_MS = 3_000;

/**
 * The statements that are due. Thresholds are shares of a table's size, so the work stays in
 * proportion to the writes. A crash resets PostgreSQL's counters, hence the test on pages too.
 */
const DUE = `
  WITH tables AS (
    SELECT c.oid::regclass::text AS name, greatest(c.reltuples, 0) AS rows, c.relpages AS known_pages,
           pg_relation_size(c.oid) / current_setting('block_size')::int AS pages,
           pg_stat_get_dead_tuples(c.oid) AS dead,
           pg_stat_get_ins_since_vacuum(c.oid) AS added,
           pg_stat_get_mod_since_analyze(c.oid) AS changed
    FROM pg_class c
    WHERE c.relkind = 'r' AND c.relnamespace NOT IN ('pg_catalog'::regnamespace, 'information_schema'::regnamespace)
  )
  SELECT 'VACUUM ' || name AS statement FROM tables
  WHERE dead > 500 + 0.2 * rows OR added > 10000 + 0.5 * rows
  UNION ALL
  SELECT 'ANALYZE ' || name FROM tables
  WHERE changed > 200 + 0.5 * rows OR pages > 16 + 2 * known_pages
  UNION ALL
  SELECT 'CHECKPOINT' FROM pg_control_checkpoint(), pg_wal_lsn_diff(pg_current_wal_lsn(), redo_lsn) AS log_bytes
  WHERE log_bytes > 128 * 1024 * 1024 OR (log_bytes > 8192 AND checkpoint_time < now() - interval '5 minutes')`;

/** Does the work of PostgreSQL's autovacuum and checkpointer, which PGlite does not run. */
export async function maintain(store: PGlite, turns: Turns): Promise<void> {
  const due = await turns.run(async () => {
    await store.exec("SELECT pg_stat_force_next_flush()");
    return store.query<{ statement: string }>(DUE);
  });
  for (const { statement } of due.rows) {
    // Lets requests that arrived meanwhile be read, and so go first.
    await setImmediate();
    await turns.run(() => store.exec(statement));
  }
}
