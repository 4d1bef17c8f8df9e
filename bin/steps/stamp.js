import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./run.js";

// A finished step leaves a digest of its inputs in its output folder. Contents decide what is
// stale, because file times change with every checkout and copy.
const STAMP = ".inputs-digest";

/** A digest of the files at or under `paths`, leaving out those that match `ignored`. */
export function digestOf(paths, ignored) {
  const hash = createHash("sha256");
  for (const file of paths.flatMap(filesUnder).sort()) {
    if (!ignored?.test(file)) hash.update(`${file}\0`).update(readFileSync(join(ROOT, file)));
  }
  return hash.digest("hex");
}

export function hasStamp(folder, digest) {
  const path = join(ROOT, folder, STAMP);
  return existsSync(path) && readFileSync(path, "utf8") === digest;
}

export function writeStamp(folder, digest) {
  writeFileSync(join(ROOT, folder, STAMP), digest);
}

function filesUnder(path) {
  const stats = statSync(join(ROOT, path), { throwIfNoEntry: false });
  if (!stats) return [];
  return stats.isDirectory()
    ? readdirSync(join(ROOT, path)).flatMap((name) => filesUnder(join(path, name)))
    : [path];
}
