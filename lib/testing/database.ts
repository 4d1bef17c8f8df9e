import pg from "pg";
import { type Database, openDatabase } from "@/lib/db/database";
import { startEmbedded } from "@/lib/db/embedded/start-embedded";
import { afterFile } from "./after-file";
import { scratchEmbedded, scratchLocation, type ScratchLocation } from "./scratch-location";

let shared: Promise<Database> | undefined;
let workersOwn: Promise<ScratchLocation> | undefined;

/**
 * A migrated database that is removed when the test file ends. The tests of a file share one, and
 * keep apart by making their own storefronts. `empty` gives a new one, for installation-wide state.
 */
export function testDatabase({ empty = false }: { empty?: boolean } = {}): Promise<Database> {
  if (empty) return openIn(scratchLocation());
  if (!shared) afterFile(() => (shared = undefined));
  return (shared ??= openIn(
    process.env.TEST_DATABASE_URL ? scratchLocation() : (workersOwn ??= keepEmbedded()),
  ));
}

async function openIn(place: Promise<ScratchLocation>): Promise<Database> {
  const location = await place;
  afterFile(() => location.remove());
  const database = await openDatabase(location);
  afterFile(() => database.close());
  return database;
}

/** An embedded database that runs until this worker ends. Emptying it is much quicker than starting another. */
async function keepEmbedded(): Promise<ScratchLocation> {
  const { dataDir } = await scratchEmbedded();
  const { address } = await startEmbedded(dataDir);
  return {
    dataDir,
    url: `postgresql://${address.user}@localhost/${address.database}?host=${address.host}`,
    remove: async () => {
      const client = new pg.Client(address);
      await client.connect();
      const { rows } = await client.query<{ name: string }>(
        "SELECT quote_ident(nspname) AS name FROM pg_namespace WHERE nspname !~ '^(pg_|information_schema$)'",
      );
      const drop = `DROP SCHEMA ${rows.map(({ name }) => name).join(", ")} CASCADE; CREATE SCHEMA public`;
      await client.query(drop).finally(() => client.end());
    },
  };
}
