import { toBase64 } from "@/components/tools/files";
import type { Envelope } from "@/lib/tools/call-tool";
import { FILE_BYTES_MAX, FILE_TOO_LARGE } from "@/lib/sheets/sheet";
import type { Source } from "./entry";

export type SourceInput = { file: string; name: string } | { text: string };

/** A source as the tools take it. A file is read from the person's disk each time, and kept nowhere. */
export async function sourceInput(source: Source): Promise<Envelope<SourceInput>> {
  if (typeof source === "string") return { data: { text: source }, error: null };
  const refuse = (why: string): Envelope<never> => ({
    data: null,
    error: { code: "VALIDATION_ERROR", message: `${source.name} ${why}` },
  });
  if (source.size > FILE_BYTES_MAX) return refuse(`is too large. ${FILE_TOO_LARGE}`);
  const file = await toBase64(source);
  if (file === null) return refuse("could not be opened. If it is a folder, add the files in it.");
  return { data: { file, name: source.name }, error: null };
}
