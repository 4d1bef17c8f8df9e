// The program that runs the embedded database, as a child of the process that uses it.
import { once } from "node:events";
import { ftruncateSync, openSync, rmSync, writeSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { waitForLock } from "fs-native-extensions";
import { every } from "@/lib/jobs/every";
import { maintain, MAINTENANCE_INTERVAL_MS } from "./maintain";
import { openStore } from "./open-store";
import { serveConnection } from "./serve-connection";
import type { HostReport } from "./start-embedded";
import { Turns } from "./turns";

let shutDown = (): Promise<void> => Promise.resolve();

// The channel closes when the parent says stop and when it is killed.
process.once("disconnect", () => void shutDown().finally(() => process.exit()));
if (!process.connected) process.exit();
// A terminal or a service manager signals both processes, and the parent has requests to finish.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => undefined);

async function run(folder: string, socketPath: string): Promise<void> {
  // The host of a parent that was just killed may still be closing the files.
  const lock = openSync(join(folder, "host.pid"), "a", 0o600);
  await waitForLock(lock);
  ftruncateSync(lock);
  writeSync(lock, `${process.pid}\n`);

  const store = await openStore(join(folder, "database"));
  const turns = new Turns();
  const maintenance = every(MAINTENANCE_INTERVAL_MS, "database_maintenance", () => maintain(store, turns));
  shutDown = async () => {
    await maintenance.stop();
    await turns.run(() => store.close());
  };

  rmSync(socketPath, { force: true });
  const server = createServer((socket) => void serveConnection(socket, store, turns));
  await once(server.listen(socketPath), "listening");
}

function report(message: HostReport): void {
  process.send?.(message, () => message.ready || process.exit(1));
}

const [folder, socketPath] = process.argv.slice(2) as [string, string];
run(folder, socketPath).then(
  () => report({ ready: true }),
  (error: Error) => report({ ready: false, reason: error.message }),
);
