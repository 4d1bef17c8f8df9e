import fs from "node:fs";
import { dirname, join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";
import { logError } from "@/lib/core/log";

/** The parts of Emscripten's Node file system that the fsync hook needs. */
interface EmscriptenNodeFs {
  stream_ops: { fsync?: (stream: { nfd?: number; node: unknown }) => number };
  realPath(node: unknown): string;
  tryFSOperation(operation: () => void): void;
}

const EXIT_PANIC = 70;
const FSYNC_OFF = "-F";
const SETTINGS = [
  // The default, fdatasync, does nothing under Emscripten.
  "wal_sync_method=fsync",
  // ANALYZE holds up every client, and its time follows the size of its sample.
  "default_statistics_target=30",
  // So does merging a text index's new entries, which by default gather for some 5,000 briefs.
  "gin_pending_list_limit=512kB",
  // Low enough that PostgreSQL refuses most deep recursion before the JavaScript stack runs out.
  "max_stack_depth=500kB",
  "random_page_cost=1.1",
  "work_mem=16MB",
  "TimeZone=UTC",
];

/** PGlite's file system acknowledges fsync without doing it. This one passes it to the disk. */
class DurableFS extends NodeFS {
  override async init(...args: Parameters<NodeFS["init"]>): ReturnType<NodeFS["init"]> {
    const { emscriptenOpts } = await super.init(...args);
    return {
      emscriptenOpts: {
        ...emscriptenOpts,
        // A panic, as on a full disk, leaves the backend hanging. A new host recovers from the log.
        onAbort: () => process.exit(EXIT_PANIC),
        preRun: [
          ...(emscriptenOpts.preRun ?? []),
          (module) => hookFsync(module.NODEFS as unknown as EmscriptenNodeFs),
        ],
      },
    };
  }
}

function hookFsync(nodeFs: EmscriptenNodeFs): void {
  nodeFs.stream_ops.fsync = ({ nfd, node }) => {
    // Emscripten keeps no descriptor for a directory.
    nodeFs.tryFSOperation(() => (nfd === undefined ? syncPath(nodeFs.realPath(node)) : fs.fsyncSync(nfd)));
    return 0;
  };
}

/** Opens the PostgreSQL files in `folder`, creating them first if need be. The caller holds the lock. */
export async function openStore(folder: string): Promise<PGlite> {
  if (!fs.existsSync(folder)) await createStore(folder);
  const store = await PGlite.create({
    fs: new DurableFS(folder),
    startParams: [
      ...PGlite.defaultStartParams.filter((param) => param !== FSYNC_OFF),
      ...SETTINGS.flatMap((setting) => ["-c", setting]),
    ],
  });
  exitOnTrap(store);
  return store;
}

/**
 * When the JavaScript stack overflows or WebAssembly traps, PGlite goes on to the next message
 * with the statement half done, and could commit it. Recovery from the log is the safe way out.
 */
function exitOnTrap({ Module: backend }: PGlite): void {
  const runMessage = backend._PostgresMainLoopOnce;
  backend._PostgresMainLoopOnce = () => {
    try {
      runMessage();
    } catch (error) {
      if (!(error instanceof RangeError || error instanceof WebAssembly.RuntimeError)) throw error;
      logError("database_trapped", error.message);
      process.exit(EXIT_PANIC);
    }
  };
}

/** The folder gets its name only once it is whole and on disk, so a killed first start leaves no half. */
async function createStore(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  fs.rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create({ fs: new NodeFS(draft) })).close();
  fs.chmodSync(draft, 0o700);
  for (const entry of fs.readdirSync(draft, { recursive: true, encoding: "utf8" }))
    syncPath(join(draft, entry));
  syncPath(draft);
  fs.renameSync(draft, folder);
  syncPath(dirname(folder));
}

function syncPath(path: string): void {
  const descriptor = fs.openSync(path, "r");
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}
