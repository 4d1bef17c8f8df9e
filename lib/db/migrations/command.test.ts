import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { scratchFolder } from "@/lib/testing/scratch-location";

it("fails the check on drift, and writes the migration that mends it", { timeout: 180_000 }, async () => {
  const { dataDir: dir, remove } = await scratchFolder();
  onTestFinished(remove);
  mkdirSync(join(dir, "migrations/0001_init"), { recursive: true });
  writeFileSync(
    join(dir, "migrations/0001_init/migration.sql"),
    `CREATE TABLE "Note" (id text PRIMARY KEY);`,
  );
  writeFileSync(
    join(dir, "schema.prisma"),
    `datasource db {\n provider = "postgresql"\n}\nmodel Note {\n id String @id\n title String?\n}`,
  );
  const command = (argument) =>
    spawnSync("npm", ["run", "--silent", "db:migration", "--", argument, "--dir", dir], { encoding: "utf8" });

  expect(command("--check")).toMatchObject({ status: 1, stderr: expect.stringContaining(`"title"`) });
  expect(command("add_title").status).toBe(0);
  expect(readFileSync(join(dir, "migrations/0002_add_title/migration.sql"), "utf8")).toMatch(
    /ADD COLUMN +"title"/,
  );
  expect(command("--check").status).toBe(0);
});
