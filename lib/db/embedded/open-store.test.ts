import fs from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it, vi } from "vitest";
import { scratchFolder } from "@/lib/testing/scratch-location";
import { maintain } from "./maintain";
import { openStore } from "./open-store";
import { Turns } from "./turns";

const fsync = vi.spyOn(fs, "fsyncSync");
let scratch, folder, store, syncsWhenCreated;

beforeAll(async () => {
  scratch = await scratchFolder();
  folder = join(scratch.dataDir, "database");
  // What a first start leaves when it is killed half-way.
  fs.mkdirSync(`${folder}.new`);
  fs.writeFileSync(`${folder}.new/PG_VERSION`, "");
  store = await openStore(folder);
  syncsWhenCreated = fsync.mock.calls.length;
});

afterAll(async () => {
  await store.close();
  await scratch.remove();
});

const one = async (sql) => (await store.query(sql)).rows[0];

it("replaces a half-made folder, and syncs every file of the new one", () => {
  expect(fs.readdirSync(scratch.dataDir)).toEqual(["database"]);
  expect(syncsWhenCreated).toBeGreaterThanOrEqual(fs.readdirSync(folder, { recursive: true }).length);
});

it("syncs to disk before each commit returns", async () => {
  await store.exec("CREATE TABLE commits (n int)");
  for (let n = 0; n < 50; n++) {
    fsync.mockClear();
    await store.exec(`INSERT INTO commits VALUES (${n})`);
    expect(fsync).toHaveBeenCalled();
  }
});

it("analyzes a table that has grown, vacuums one that has churned, and then rests", async () => {
  const upkeep = () =>
    one(`SELECT reltuples AS rows, pg_stat_get_analyze_count(oid) AS analyzed, pg_stat_get_vacuum_count(oid) AS vacuumed
         FROM pg_class WHERE relname = 'Grown'`);
  await store.exec(`CREATE TABLE "Grown" AS SELECT generate_series(1, 5000) AS n`);
  await maintain(store, new Turns());
  expect(await upkeep()).toEqual({ rows: 5000, analyzed: 1, vacuumed: 0 });

  await store.exec(`DELETE FROM "Grown" WHERE n > 1000`);
  await maintain(store, new Turns());
  await maintain(store, new Turns());
  expect(await upkeep()).toEqual({ rows: 1000, analyzed: 2, vacuumed: 1 });
});

it("checkpoints once the log is long", async () => {
  const logMegabytes = async () =>
    (await one("SELECT (pg_current_wal_lsn() - redo_lsn)::int >> 20 AS size FROM pg_control_checkpoint()"))
      .size;
  await store.exec(
    "SELECT pg_logical_emit_message(true, '', repeat('x', 1 << 20)) FROM generate_series(1, 130)",
  );
  expect(await logMegabytes()).toBeGreaterThan(128);
  await maintain(store, new Turns());
  expect(await logMegabytes()).toBe(0);
});
