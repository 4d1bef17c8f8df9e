import type { Socket } from "node:net";
import { type PGlite, protocol } from "@electric-sql/pglite";
import { logError } from "@/lib/core/log";
import { readBatches } from "./batches";
import type { Turns } from "./turns";

// After a failed statement the backend skips everything up to a Sync, the first ROLLBACK included.
const ROLLBACK = protocol.serialize.query("ROLLBACK");
const ABANDON = Buffer.concat([ROLLBACK, protocol.serialize.sync(), ROLLBACK]);

/**
 * Speaks PostgreSQL's protocol to one client. All clients share one backend, so a client keeps
 * its turn until its transaction ends: otherwise their statements would join each other's.
 */
export async function serveConnection(socket: Socket, store: PGlite, turns: Turns): Promise<void> {
  let hasTurn = false;
  try {
    for await (const batch of readBatches(socket)) {
      if (!hasTurn) await turns.take();
      hasTurn = true;
      socket.write(await execute(store, batch.bytes));
      if (batch.complete && !store.isInTransaction()) {
        hasTurn = false;
        turns.release();
      }
    }
  } catch (error) {
    // A client that vanishes is routine.
    if (!(error as NodeJS.ErrnoException).syscall) logError("database_connection_failed", error);
  } finally {
    socket.destroy();
    if (hasTurn) await execute(store, ABANDON).finally(() => turns.release());
  }
}

async function execute(store: PGlite, messages: Uint8Array): Promise<Buffer> {
  const reply: Buffer[] = [];
  // Each piece is a view of memory that the backend reuses, so it is copied.
  await store.execProtocolRawStream(messages, {
    syncToFs: false,
    onRawData: (piece) => reply.push(Buffer.from(piece)),
  });
  return Buffer.concat(reply);
}
