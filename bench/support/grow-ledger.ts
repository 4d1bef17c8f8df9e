import { PrismaPg } from "@prisma/adapter-pg";
import type pg from "pg";
import { DAY_MS } from "@/lib/core/days";
import { connect, type DatabaseLocation } from "@/lib/db/connect";
import { TRANSACTION_LIMITS } from "@/lib/db/database";
import { PrismaClient } from "@/lib/db/generated/client";
import { scopeTo } from "@/lib/db/scope";
import { foldTallies } from "@/lib/ledger/metrics/tallies";
import { OF_EXCHANGE, prepareCopy, type HistoryTable } from "./copy-history";

const TABLES = Object.keys(OF_EXCHANGE) as HistoryTable[];
const SPREAD_MS = 28 * DAY_MS;
const TABLES_AT_ONCE = 2;
const WHOLE_MAX = 100_000;

/**
 * Grows the sample to `size` exchanges by copying its whole history, spread over the four weeks before
 * each original. An exchange in the library is left single, so that every size has some rare values.
 *
 * The rows go in by arrival, as real ones do, but without their triggers. Foreign keys and plain
 * indexes are made again afterwards, which checks every row. Returns the database's size in bytes.
 */
export async function growLedger(location: DatabaseLocation, size: number): Promise<number> {
  const { pool, close } = await connect(location);
  try {
    await listCopies(pool, size);
    const inserts = new Map<HistoryTable, string>();
    for (const table of TABLES) inserts.set(table, await prepareCopy(pool, table));
    if (size > WHOLE_MAX) await dropUnreadBodies(pool);
    const keys = await foreignKeys(pool);
    for (const { drop } of keys) await pool.query(drop);

    const waiting = inserts.entries();
    const work = async (): Promise<void> => {
      for (const [table, insert] of waiting) await fill(pool, table, insert);
    };
    await Promise.all(Array.from({ length: TABLES_AT_ONCE }, work));
    // Not while another table is filling: its open transaction would keep the pages from being marked as visible to all.
    for (const table of TABLES) await pool.query(`VACUUM ANALYZE ${table}`);

    for (const { create } of keys) await pool.query(create);
    await pool.query("DROP SCHEMA growing CASCADE");
    await derive(pool);
    await pool.query("VACUUM ANALYZE tally, tally_delta");
    await pool.query("CHECKPOINT");
    const { rows } = await pool.query<{ bytes: string }>(
      "SELECT pg_database_size(current_database()) AS bytes",
    );
    return Number(rows[0]?.bytes);
  } finally {
    await close();
  }
}

async function listCopies(pool: pg.Pool, size: number): Promise<void> {
  await pool.query(`
    CREATE SCHEMA growing;
    CREATE TABLE growing.copies AS
    WITH originals AS (SELECT id, received_at FROM rfp WHERE id NOT IN (SELECT rfp_id FROM pair)),
      rounds AS (SELECT ${size} / count(*) AS total FROM originals),
      wanted AS (
        SELECT id, received_at, round * (${SPREAD_MS} / total) AS earlier_ms
        FROM rounds, generate_series(1, total) round, originals
        ORDER BY round, id LIMIT ${size} - (SELECT count(*) FROM rfp))
    SELECT id AS original, earlier_ms FROM wanted ORDER BY received_at - earlier_ms * interval '1 millisecond';
    ANALYZE growing.copies`);
}

/** Artifacts are over a quarter of the bytes, and only a pass reads them. Those that `openLedger` picks keep theirs. */
async function dropUnreadBodies(pool: pg.Pool): Promise<void> {
  await pool.query(`
    UPDATE growing.turn_body SET request = NULL, response = NULL, pitch = NULL
    WHERE original IN (
      SELECT id FROM rfp WHERE result <> 'closed_won' OR current_date - received_at::date NOT BETWEEN 145 AND 215)`);
}

interface Remade {
  drop: string;
  create: string;
}

async function foreignKeys(pool: pg.Pool): Promise<Remade[]> {
  const { rows } = await pool.query<Remade>(
    `SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS drop,
       format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS create
     FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY($1::text[]::regclass[])`,
    [TABLES],
  );
  return rows;
}

async function fill(pool: pg.Pool, table: HistoryTable, insert: string): Promise<void> {
  const { rows: indexes } = await pool.query<Remade>(
    `SELECT 'DROP INDEX ' || indexrelid::regclass AS drop, pg_get_indexdef(indexrelid) AS create
     FROM pg_index WHERE indrelid = $1::regclass AND NOT indisunique`,
    [table],
  );
  const statements = [
    // A hash join keeps the order of the copies.
    "SET LOCAL maintenance_work_mem = '256MB'; SET LOCAL enable_mergejoin = off; SET LOCAL enable_nestloop = off",
    `ALTER TABLE ${table} DISABLE TRIGGER USER`,
    ...indexes.map(({ drop }) => drop),
    insert,
    ...indexes.map(({ create }) => create),
    `ALTER TABLE ${table} ENABLE TRIGGER USER`,
  ];
  await pool.query(statements.join(";\n"));
}

/** What the triggers and the server's upkeep would have done while the rows came in. */
async function derive(pool: pg.Pool): Promise<void> {
  await pool.query("TRUNCATE tally, tally_delta, rollup");
  for (const table of ["rfp", "win"]) {
    await pool.query(`
      INSERT INTO tally_delta (storefront_id, date_basis, day, fact, currency, value)
      SELECT x.storefront_id, f.date_basis, (f.at AT TIME ZONE 'UTC')::date, f.fact, f.currency, sum(f.value)
      FROM ${table} x, facts(x) f GROUP BY 1, 2, 3, 4, 5`);
  }
  const prisma = new PrismaClient({ adapter: new PrismaPg(pool), transactionOptions: TRANSACTION_LIMITS });
  for (const { id } of await prisma.storefront.findMany()) await foldTallies(scopeTo(prisma, id));
}
