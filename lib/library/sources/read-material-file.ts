import { Parser } from "htmlparser2";
import type { Document, Format } from "@/lib/intake/documents/document";
import { readDocument } from "@/lib/intake/documents/read-document";
import type { JobContext } from "@/lib/jobs/worker-messages";
import { decodeText } from "@/lib/sheets/decode-text";
import type { Place } from "../units/split-units";

export interface MaterialFile {
  format: Format;
  text: string;
  places: Place[];
  notices: string[];
  /** Where a web page leads, as it wrote each address. */
  links: string[];
}

const LINKS_MAX = 1_000;
const PART_NAME_MAX = 80;

function placesIn({ blocks, parts, format }: Document): Place[] {
  const places: Place[] = [];
  for (const { start, page, part } of blocks) {
    const { kind, name = "" } = parts[part] ?? {};
    const numbered = page && `${format === "pptx" || kind === "slide" ? "Slide" : "Page"} ${page}`;
    const named = kind !== "slide" && name.slice(0, PART_NAME_MAX).toWellFormed();
    const label = [named, numbered].filter(Boolean).join(", ");
    if (label !== (places.at(-1)?.label ?? "")) places.push({ start, label });
  }
  return places;
}

function linksIn(html: string): string[] {
  const links = new Set<string>();
  new Parser({
    onopentag(name, { href, rel = "" }) {
      if (name === "a" && href && !/nofollow/i.test(rel) && links.size < LINKS_MAX) links.add(href);
    },
  }).end(html);
  return [...links];
}

/** The worker's `read_material` job. */
export async function readMaterialFile(
  { bytes, name }: { bytes: Uint8Array; name: string },
  context: JobContext,
): Promise<MaterialFile> {
  const document = await readDocument(bytes, name, context);
  const { format, text, notices } = document;
  const links = format === "html" ? linksIn(decodeText(Buffer.from(bytes))) : [];
  return { format, text, notices, places: placesIn(document), links };
}
