import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { PACKAGE_ROOT } from "@/lib/core/package-root";

export interface Migration {
  name: string;
  sql: string;
}

export const PRISMA_DIR = join(PACKAGE_ROOT, "prisma");

/** Every migration, in the order in which they apply. */
export async function readMigrations(prismaDir: string = PRISMA_DIR): Promise<Migration[]> {
  const folder = join(prismaDir, "migrations");
  const entries = await readdir(folder, { withFileTypes: true });
  const names = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  return Promise.all(
    names
      .sort()
      .map(async (name) => ({ name, sql: await readFile(join(folder, name, "migration.sql"), "utf8") })),
  );
}
