import { demoAccess, startServer } from "./server";

/** Starts the server that the browser tests share, unless E2E_DATA_DIR names the folder of a running one. */
export default async function setUp(): Promise<() => Promise<void>> {
  const server = process.env.E2E_DATA_DIR ? null : await startServer({ demo: true });
  if (server) process.env.E2E_DATA_DIR = server.dataDir;
  process.env.E2E_BASE_URL = new URL(demoAccess().adcpUrl).origin;
  return async () => {
    await server?.stop();
  };
}
