import { runTool } from "./steps/run.js";

// Generating needs no schema engine, but Prisma downloads one unless this names an existing file.
runTool("prisma", ["generate", "--no-hints"], {
  PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
  CHECKPOINT_DISABLE: "1",
});
