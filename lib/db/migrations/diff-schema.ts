import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";
import { connect } from "../connect";
import { applyMigrations } from "./apply-migrations";
import { CatalogAdapter } from "./catalog-adapter";
import type { Migration } from "./read-migrations";

const DIFFERS = 2;

/** The SQL that takes a database from `migrations` to the schema in `prismaDir`, or null if they agree. */
export async function diffSchema(migrations: Migration[], prismaDir: string): Promise<string | null> {
  const files = await readSchema(prismaDir);
  const dataDir = await mkdtemp(join(tmpdir(), "demand-inbox-diff-"));
  const { pool, close } = await connect({ dataDir });
  try {
    const adapter = new CatalogAdapter(pool);
    await applyMigrations(pool, migrations);
    await loadEngine();
    const engine = await bindings.SchemaEngine.new(
      { datamodels: files.map(({ path, content }) => [path, content]) },
      () => undefined,
      bindMigrationAwareSqlAdapterFactory(adapter),
    );
    const { exitCode, stdout } = await engine.diff({
      from: { tag: "schemaDatasource", files, configDir: prismaDir },
      to: { tag: "schemaDatamodel", files },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });
    return exitCode === DIFFERS ? stdout : null;
  } finally {
    await close();
    await rm(dataDir, { recursive: true });
  }
}

async function readSchema(prismaDir: string): Promise<{ path: string; content: string }[]> {
  const paths = (await readdir(prismaDir, { recursive: true })).filter((path) => path.endsWith(".prisma"));
  return Promise.all(
    paths.sort().map(async (path) => ({ path, content: await readFile(join(prismaDir, path), "utf8") })),
  );
}

/** The package's entry point imports its WebAssembly as a module, which Node 20 cannot do. */
async function loadEngine(): Promise<void> {
  // The engine reports a panic through this global.
  Object.assign(globalThis, { PRISMA_WASM_PANIC_REGISTRY: { set_message: console.error } });
  const script = createRequire(import.meta.url).resolve("@prisma/schema-engine-wasm/schema_engine_bg");
  const { instance } = await WebAssembly.instantiate(await readFile(script.replace(/js$/, "wasm")), {
    "./schema_engine_bg.js": bindings as unknown as WebAssembly.ModuleImports,
  });
  (bindings as unknown as { __wbg_set_wasm(exports: unknown): void }).__wbg_set_wasm(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();
}
