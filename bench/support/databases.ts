import { execFileSync, spawnSync } from "node:child_process";
import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { scratchEmbedded, scratchLocation, type ScratchLocation } from "@/lib/testing/scratch-location";

export interface BenchDatabase {
  name: string;
  create(): Promise<ScratchLocation>;
}

/** The embedded database, and PostgreSQL: the server at TEST_DATABASE_URL, or a throwaway one with default settings. */
export async function openDatabases(): Promise<{ databases: BenchDatabase[]; close(): Promise<void> }> {
  const stop = process.env.TEST_DATABASE_URL ? undefined : startPostgres();
  const databases = [{ name: "embedded", create: scratchEmbedded }];
  if (process.env.TEST_DATABASE_URL) databases.push({ name: "PostgreSQL", create: scratchLocation });
  else console.log("PostgreSQL is left out: install it, or set TEST_DATABASE_URL.");
  return { databases, close: async () => stop?.() };
}

function startPostgres(): (() => void) | undefined {
  const programs = spawnSync("pg_config", ["--bindir"], { encoding: "utf8" }).stdout?.trim();
  if (!programs || spawnSync(join(programs, "initdb"), ["--version"]).status !== 0) return undefined;

  const folder = mkdtempSync(join(tmpdir(), "demand-inbox-postgres-"));
  // PostgreSQL refuses to run as root.
  const idOf = (flag: string): number => Number(execFileSync("id", [flag, "postgres"], { encoding: "utf8" }));
  const user = process.getuid?.() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (program: string, ...args: string[]): void =>
    void execFileSync(join(programs, program), ["-D", "data", ...args], {
      cwd: folder,
      stdio: "ignore",
      ...user,
    });

  run("initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-locale");
  run("pg_ctl", "start", "-l", "log", "-o", `-k ${folder} -c listen_addresses=`);
  process.env.TEST_DATABASE_URL = `postgresql://postgres@localhost/postgres?host=${folder}`;
  return () => {
    run("pg_ctl", "stop", "-m", "immediate");
    rmSync(folder, { recursive: true });
  };
}
