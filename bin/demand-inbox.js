#!/usr/bin/env node
import { existsSync } from "node:fs";

const bundle = new URL("../dist/main.js", import.meta.url);
if (!existsSync(bundle)) {
  console.error("Demand Inbox is not built yet. Run npm start, or npm install and npm run build.");
  process.exit(1);
}
process.setSourceMapsEnabled(true);
const { main } = await import(bundle.href);
await main(process.argv.slice(2));
