import { runInWorker, type RunOptions } from "@/lib/jobs/run-in-worker";
import { namingFile } from "./naming-file";
import type { ReadInput, ReadOutput } from "./read-and-recognise";

/** Reads and recognises off the request thread. Every refusal names the file, a passed limit included. */
export function readInWorker(
  input: ReadInput,
  options?: RunOptions,
): Promise<ReadOutput & { attachedKits: string[] }> {
  return runInWorker("read_document", input, options).catch((error: unknown) => {
    throw namingFile(input.name, error);
  });
}
