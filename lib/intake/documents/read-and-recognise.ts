import type { JobContext } from "@/lib/jobs/worker-messages";
import { attachedKits } from "../kits/find-kits";
import { recognise } from "../recognise/recognise";
import type { Recognition } from "../recognise/recognition";
import { askAboutUnclear } from "./ask-about-unclear";
import { documentOfText, type Document } from "./document";
import { readDocument } from "./read-document";

export type ReadInput = { name: string; today: string } & ({ bytes: Uint8Array } | { text: string });

export interface ReadOutput {
  document: Document;
  recognition: Recognition;
}

/** The worker's `read_document` job. */
export async function readAndRecognise(
  input: ReadInput,
  context: JobContext,
): Promise<ReadOutput & { attachedKits: string[] }> {
  const { name, today } = input;
  const document =
    "text" in input ? documentOfText(input.text, name) : await readDocument(input.bytes, name, context);
  const kits = attachedKits(document, today).map((part) => part.name ?? name);
  return {
    document,
    recognition: askAboutUnclear(document, recognise(document, { today })),
    attachedKits: kits,
  };
}
