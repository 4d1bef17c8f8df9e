import type { JobContext } from "@/lib/jobs/worker-messages";
import type { Format } from "../documents/document";
import { readAndRecognise, type ReadInput } from "../documents/read-and-recognise";
import { readStructure } from "../recognise/structure/read-structure";
import { digestOfWords } from "./digest-of-words";
import type { ConfirmedFields } from "./shapes";
import { writeAsk } from "./write-ask";

/** The worker's `read_confirmed` job: all that a confirmation needs of its document. */
export async function readConfirmed(
  { fields, ...input }: ReadInput & { fields: ConfirmedFields },
  context: JobContext,
): Promise<{ format: Format; textDigest: string; ask: string }> {
  const { document, recognition } = await readAndRecognise(input, context);
  return {
    format: document.format,
    textDigest: digestOfWords(document.text),
    ask: writeAsk(readStructure(document), recognition, fields),
  };
}
