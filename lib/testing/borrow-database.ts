// A worker's test files take turns with its databases, because emptying one is far quicker than migrating another.
import pg from "pg";
import type { DatabaseLocation } from "@/lib/db/connect";
import { type Database, openDatabase } from "@/lib/db/database";
import { startEmbedded } from "@/lib/db/embedded/start-embedded";
import { scratchEmbedded, scratchLocation } from "./scratch-location";

interface Kept {
  location: DatabaseLocation & { url: string };
  /** Of the schema as the migrations leave it. */
  shape: string;
}

interface Borrowed {
  location: DatabaseLocation;
  open: () => Promise<Database>;
  giveBack: () => Promise<void>;
}

const free: Kept[] = [];

/** Changes with any table, column, constraint, trigger or function. */
const SHAPE = `
  WITH own AS (SELECT oid FROM pg_class WHERE relnamespace = 'public'::regnamespace)
  SELECT md5(string_agg(part, ',' ORDER BY part)) AS shape FROM (
    SELECT oid::text AS part FROM own
    UNION ALL SELECT xmin::text FROM pg_attribute WHERE attrelid IN (TABLE own)
    UNION ALL SELECT xmin::text FROM pg_constraint WHERE conrelid IN (TABLE own)
    UNION ALL SELECT xmin::text FROM pg_trigger WHERE tgrelid IN (TABLE own)
    UNION ALL SELECT xmin::text FROM pg_proc WHERE pronamespace = 'public'::regnamespace) parts`;

/** The replica role fires no trigger, so history can be deleted and no foreign key is in the way. */
const EMPTY = `DO $$ DECLARE name text; BEGIN
  SET LOCAL session_replication_role = replica;
  FOR name IN SELECT nspname FROM pg_namespace WHERE nspname !~ '^(pg_|information_schema$|public$)' LOOP
    EXECUTE format('DROP SCHEMA %I CASCADE', name);
  END LOOP;
  FOR name IN SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename <> '_prisma_migrations' LOOP
    EXECUTE format('DELETE FROM %I', name);
  END LOOP;
END $$`;

/** A migrated database with no rows. It lasts as long as the run. */
export async function borrowDatabase(): Promise<Borrowed> {
  const kept = free.pop() ?? (await migrate(await newLocation()));
  const { location } = kept;
  const giveBack = async (): Promise<void> => {
    const intact = (await ask(location, SHAPE)).shape === kept.shape;
    await ask(location, intact ? EMPTY : `DROP SCHEMA public CASCADE; CREATE SCHEMA public; ${EMPTY}`);
    free.push(intact ? kept : await migrate(location));
  };
  const open = async (): Promise<Database> => {
    const database = await openDatabase(location);
    // The embedded database makes a new connection wait for an open transaction, so a server sets it no limit either.
    if (!process.env.TEST_DATABASE_URL) database.pool.options.connectionTimeoutMillis = 0;
    return database;
  };
  return { location, open, giveBack };
}

async function newLocation(): Promise<Kept["location"]> {
  if (process.env.TEST_DATABASE_URL) return (await scratchLocation()) as Kept["location"];
  const { dataDir } = await scratchEmbedded();
  const { address } = await startEmbedded(dataDir);
  return { dataDir, url: `postgresql://${address.user}@localhost/${address.database}?host=${address.host}` };
}

async function migrate(location: Kept["location"]): Promise<Kept> {
  await (await openDatabase(location)).close();
  return { location, shape: (await ask(location, SHAPE)).shape };
}

async function ask({ url }: Kept["location"], statement: string): Promise<{ shape: string }> {
  const client = new pg.Client(url);
  await client.connect();
  const { rows } = await client.query(statement).finally(() => client.end());
  return rows?.[0];
}
