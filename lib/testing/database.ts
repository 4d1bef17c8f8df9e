import type { Database } from "@/lib/db/database";
import { afterFile } from "./after-file";
import { borrowDatabase } from "./borrow-database";

let shared: Promise<Database> | undefined;

/**
 * A migrated database that is emptied when the test file ends. The tests of a file share one, and
 * keep apart by making their own storefronts. `empty` gives another, for installation-wide state.
 */
export function testDatabase({ empty = false }: { empty?: boolean } = {}): Promise<Database> {
  if (empty) return openBorrowed();
  if (!shared) afterFile(() => (shared = undefined));
  return (shared ??= openBorrowed());
}

async function openBorrowed(): Promise<Database> {
  const { open, giveBack } = await borrowDatabase();
  afterFile(giveBack);
  const database = await open();
  afterFile(() => database.close());
  return database;
}
