import { afterAll } from "vitest";
import { type Database, openDatabase } from "@/lib/db/database";
import { scratchLocation } from "./scratch-location";

const cleanUps: (() => Promise<void>)[] = [];
let shared: Promise<Database> | undefined;

afterAll(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
});

/**
 * A migrated database that is removed when the test file ends. The tests of a file share one, and
 * keep apart by making their own storefronts. `empty` gives a new one, for installation-wide state.
 */
export function testDatabase({ empty = false }: { empty?: boolean } = {}): Promise<Database> {
  return empty ? createDatabase() : (shared ??= createDatabase());
}

async function createDatabase(): Promise<Database> {
  const location = await scratchLocation();
  cleanUps.push(() => location.remove());
  const database = await openDatabase(location);
  cleanUps.push(() => database.close());
  return database;
}
