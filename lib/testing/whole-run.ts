import { rm } from "node:fs/promises";
import { scratchFolder } from "./scratch-location";

/** Gives the run a temporary folder of its own, for what lasts as long as a worker. */
export default async function setUp(): Promise<() => Promise<void>> {
  const { dataDir } = await scratchFolder();
  process.env.TMPDIR = dataDir;
  return () => rm(dataDir, { recursive: true, force: true, maxRetries: 10 });
}
