import { mkdirSync, readFileSync, renameSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { expect, it, onTestFinished, vi } from "vitest";
import { scratchEmbedded } from "@/lib/testing/scratch-location";
import { connect } from "../connect";
import { startEmbedded } from "./start-embedded";

async function newFolder() {
  const { dataDir, remove } = await scratchEmbedded();
  onTestFinished(remove);
  return dataDir;
}

async function open(dataDir) {
  const { pool, close } = await connect({ dataDir });
  onTestFinished(close);
  return pool;
}

it("restarts a killed host, with every acknowledged write", async () => {
  const log = vi.spyOn(console, "error").mockImplementation(() => undefined);
  onTestFinished(() => log.mockRestore());
  const dataDir = await newFolder();
  const pool = await open(dataDir);
  await pool.query("CREATE TABLE writes (id int PRIMARY KEY, body text)");
  const acknowledged = [];
  let next = 0;

  for (const killAt of [100, 300, 500]) {
    const host = Number(readFileSync(join(dataDir, "host.pid"), "utf8"));
    let killed = false;
    const writeUntilItFails = async () => {
      for (;;) {
        const id = next++;
        await pool.query("INSERT INTO writes VALUES ($1, $2)", [id, "x".repeat(1500)]);
        if (acknowledged.push(id) >= killAt && !killed) killed = process.kill(host, "SIGKILL");
      }
    };
    await Promise.allSettled(Array.from({ length: 8 }, writeUntilItFails));
    expect(killed).toBe(true);

    const { rows } = await vi.waitFor(() => pool.query("SELECT id FROM writes"), {
      timeout: 60_000,
      interval: 100,
    });
    expect(rows.map(({ id }) => id)).toEqual(expect.arrayContaining(acknowledged));
  }
});

it("keeps nothing of a statement that overflows the stack", async () => {
  const pool = await open(await newFolder());
  await pool.query("CREATE TABLE writes (body jsonb)");
  const tooDeep = "[".repeat(200_000) + "]".repeat(200_000);
  await expect(
    pool.query("INSERT INTO writes SELECT unnest($1::text[])::jsonb", [["1", tooDeep]]),
  ).rejects.toThrow();

  const { rows } = await vi.waitFor(() => pool.query("SELECT * FROM writes"), {
    timeout: 60_000,
    interval: 100,
  });
  expect(rows).toEqual([]);
});

it("refuses a second opener, by any path, until the first has stopped", async () => {
  const dataDir = await newFolder();
  symlinkSync(".", join(dataDir, "link"));
  const first = await startEmbedded(dataDir);
  await expect(startEmbedded(join(dataDir, "link"))).rejects.toThrow(/data folder .* is in use/);
  await first.stop();

  const pool = await open(join(dataDir, "link"));
  expect((await pool.query("SELECT 1 AS one")).rows).toEqual([{ one: 1 }]);
});

it("rolls back the transaction of a client that goes away", async () => {
  const pool = await open(await newFolder());
  await pool.query("CREATE TABLE writes (id int)");
  const client = await pool.connect();
  await client.query("BEGIN; INSERT INTO writes VALUES (1)");
  const waiting = pool.query("INSERT INTO writes VALUES (2)");
  client.release(true);

  await waiting;
  expect((await pool.query("SELECT id FROM writes")).rows).toEqual([{ id: 2 }]);
});

it.each(["shallow", "deep-".repeat(30)])("keeps its socket private in the folder %s", async (name) => {
  const parent = await newFolder();
  mkdirSync(join(parent, name));
  renameSync(join(parent, "database"), join(parent, name, "database"));
  const { address, stop } = await startEmbedded(join(parent, name));
  onTestFinished(stop);
  const client = new pg.Client(address);
  await client.connect();

  const large = "é".repeat(1_000_000);
  expect((await client.query("SELECT $1::text AS large", [large])).rows).toEqual([{ large }]);
  await client.end();
  expect(statSync(address.host).mode & 0o777).toBe(0o700);
});

it("refuses a damaged folder in one line", async () => {
  const dataDir = await newFolder();
  writeFileSync(join(dataDir, "database/PG_VERSION"), "12\n");
  await expect(startEmbedded(dataDir)).rejects.toThrow(/^Cannot open the database in [^\n]+$/);
});
