import { scratchEmbedded } from "@/lib/testing/scratch-location";
import { demoAccess, startServer } from "./server";

/** Starts the server that the browser tests share, unless E2E_DATA_DIR names the folder of a running one. */
export default async function setUp(): Promise<() => Promise<void>> {
  const wanted = !process.env.E2E_DATA_DIR;
  // Adding the sample takes several times as long as copying it.
  const sample = wanted && !process.env.TEST_DATABASE_URL ? await scratchEmbedded() : null;
  if (sample) {
    await (await startServer({ demo: true, location: sample })).stop();
    process.env.E2E_SAMPLE_DIR = sample.dataDir;
  }
  const server = wanted ? await startServer({ demo: true }) : null;
  if (server) process.env.E2E_DATA_DIR = server.dataDir;
  process.env.E2E_BASE_URL = new URL(demoAccess().adcpUrl).origin;
  return async () => {
    await server?.stop();
    await sample?.remove();
  };
}
