// Writes choose/weights.json from the corpus, the fixtures and the cases.
import { readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Chosen } from "../choose/decide";
import { propose } from "../propose";
import { labelledDocuments, TODAY } from "../score/score";
import { Learner } from "./learner";
import { lessonsIn } from "./lessons";
import { readPassages, type Example } from "./passages";

const ROOT = join(import.meta.dirname, "..");
/** The cases and the fixtures are tests, so they weigh more than the corpus. */
const TEST_REPEATS = 2;

const learners = new Map<Chosen, Learner>();
function teach({ document, label }: Example, repeats: number, isWhole: boolean): void {
  for (const { field, options, key } of lessonsIn(propose(document, TODAY), label)) {
    const learner = learners.get(field) ?? new Learner();
    learners.set(field, learner);
    for (let count = 0; count < repeats; count += 1) learner.add(options, key, isWhole);
  }
}

for (const folder of ["corpus", "fixtures", "cases"]) {
  const repeats = folder === "corpus" ? 1 : TEST_REPEATS;
  for (const entry of await readdir(join(ROOT, folder), { withFileTypes: true })) {
    const path = join(ROOT, folder, entry.name);
    if (path.endsWith(".tsv"))
      for (const example of readPassages(path, folder === "cases"))
        teach(example, repeats, folder === "cases");
    else if (entry.isDirectory() || path.endsWith(".txt"))
      for await (const { document, expected } of labelledDocuments(path))
        teach({ document, label: expected }, repeats, true);
  }
}

const weights = Object.fromEntries([...learners].map(([field, learner]) => [field, learner.learn()]));
await writeFile(join(ROOT, "choose/weights.json"), `${JSON.stringify(weights)}\n`);
