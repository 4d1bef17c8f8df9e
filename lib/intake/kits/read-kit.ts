import type { JobContext } from "@/lib/jobs/worker-messages";
import { documentOfText } from "../documents/document";
import type { ReadInput } from "../documents/read-and-recognise";
import { readDocument } from "../documents/read-document";
import { clausesOf } from "./clauses";
import { attachedKits } from "./find-kits";
import type { Clause, Names, Passage } from "./mention";
import { readPassages } from "./read-passages";
import { scanMentions } from "./scan-mentions";

export type KitInput = ReadInput & {
  names: Names;
  /** A person's own words for some of its passages. */
  rewordings: { at: number; statement: string }[];
};

export interface Kit {
  name: string;
  ocr: boolean;
  passages: Passage[];
  truncated: boolean;
  /** What each rewording claims, read in the context of its passage. */
  reworded: Clause[][];
}

/** The worker's `read_kit` job. Of a message with kits attached, it reads those alone. */
export async function readKit(input: KitInput, context: JobContext): Promise<Kit> {
  const document =
    "text" in input
      ? documentOfText(input.text, input.name)
      : await readDocument(input.bytes, input.name, context);
  const attached = attachedKits(document, input.today);
  const spans = attached.length > 0 ? attached : [{ start: 0, end: document.text.length }];
  const { reader, passages, truncated } = readPassages(document, spans, input.names);
  const reworded = input.rewordings.map(({ at, statement }) => {
    const outer = passages.find((passage) => passage.at === at)?.clauses[0]?.context ?? [];
    return clausesOf(statement, scanMentions(statement, reader), outer);
  });
  const name = attached.flatMap((part) => part.name ?? []).join(", ") || input.name;
  return { name, ocr: document.ocr, passages, truncated, reworded };
}
