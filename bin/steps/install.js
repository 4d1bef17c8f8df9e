import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fail, ROOT, run } from "./run.js";

/** Installs the locked packages unless they are all there, whoever installed them. */
export function ensureInstalled() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(`Demand Inbox needs Node.js 20.19 or later, and this is ${process.versions.node}.`);
  }
  if (isInstalled()) return;
  console.log("Installing packages (about a minute)…");
  // The build needs the development packages, which NODE_ENV=production would leave out.
  // No package needs its install script, and Prisma's would download an engine.
  run("npm", [
    "ci",
    "--include=dev",
    "--include=optional",
    "--ignore-scripts",
    "--no-audit",
    "--no-fund",
    "--loglevel=error",
  ]);
}

function isInstalled() {
  // npm writes this record of what it installed last, so an interrupted install has none.
  const record = "node_modules/.package-lock.json";
  if (!existsSync(join(ROOT, record))) return false;
  const installed = packagesIn(record);
  return Object.entries(packagesIn("package-lock.json")).every(([path, wanted]) => {
    if (path === "" || (!installed[path] && (wanted.optional || wanted.devOptional))) return true;
    return installed[path]?.version === wanted.version && existsSync(join(ROOT, path));
  });
}

function packagesIn(lockfile) {
  return JSON.parse(readFileSync(join(ROOT, lockfile), "utf8")).packages;
}
