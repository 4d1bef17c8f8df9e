import { expect, it, onTestFinished } from "vitest";
import { scratchLocation } from "@/lib/testing/scratch-location";
import { connect } from "../connect";
import { applyMigrations } from "./apply-migrations";

const FIRST = { name: "0001_first", sql: "CREATE TABLE runs (n int); INSERT INTO runs VALUES (1);" };
const SECOND = { name: "0002_second", sql: "INSERT INTO runs VALUES (2);" };

async function blankDatabase() {
  const location = await scratchLocation();
  onTestFinished(location.remove);
  const { pool, close } = await connect(location);
  onTestFinished(close);
  const runs = async () => (await pool.query("SELECT n FROM runs ORDER BY n")).rows.map(({ n }) => n);
  return { pool, runs };
}

it("applies each migration once when several runners start together", async () => {
  const { pool, runs } = await blankDatabase();
  await Promise.all(Array.from({ length: 5 }, () => applyMigrations(pool, [FIRST, SECOND])));
  expect(await runs()).toEqual([1, 2]);
});

it("leaves no trace of a failed migration, and refuses a history that is not its own", async () => {
  const { pool, runs } = await blankDatabase();
  const broken = { ...SECOND, sql: `${SECOND.sql} SELECT 1 / 0;` };
  await expect(applyMigrations(pool, [FIRST, broken])).rejects.toThrow("0002_second: division by zero");
  expect(await runs()).toEqual([1]);

  await applyMigrations(pool, [FIRST, SECOND]);
  await expect(applyMigrations(pool, [FIRST])).rejects.toThrow("0002_second is unknown");
  await expect(applyMigrations(pool, [FIRST, broken])).rejects.toThrow("0002_second is different");
  expect(await runs()).toEqual([1, 2]);
});
