import { Refusal } from "@/lib/core/errors";
import type { JobContext } from "@/lib/jobs/worker-messages";
import { decodeText } from "@/lib/sheets/decode-text";
import { openArchive } from "@/lib/sheets/open-archive";
import { FILE_BYTES_MAX, FILE_TOO_LARGE, tooLarge, unreadable } from "@/lib/sheets/sheet";
import type { Document } from "./document";
import { assemble, tidy, type Draft } from "./draft";
import { CHARACTERS_MAX, NESTING_MAX } from "./limits";
import { readMail } from "./mail";
import { namingFile } from "./naming-file";
import { Scanner } from "./pdf/scanner";
import { linesOfText } from "./plain-text";
import { readDocx } from "./read-docx";
import { linesOfHtml } from "./read-html";
import { readPptx } from "./read-pptx";
import { readSeparated, readWorkbook } from "./read-spreadsheet";
import { relationsOf } from "./relations";
import { READABLE, sniff } from "./sniff";

interface Reading extends JobContext {
  scanner: Scanner;
  /** How many emails this file lies within. */
  depth: number;
}

async function readOffice(bytes: Buffer, reading: Reading): Promise<Draft> {
  const archive = await openArchive(bytes);
  const main = (await relationsOf(archive, "")).find(({ type }) => type === "officeDocument")?.path ?? "";
  if (main && !archive.has(main)) throw new Error("The main part is missing.");
  if (main.startsWith("word/")) return readDocx(archive, main);
  if (main.startsWith("ppt/")) return readPptx(archive, main, reading);
  if (archive.has("xl/workbook.xml")) return readWorkbook(bytes);
  throw unreadable(
    "wrong_type",
    archive.has("content.xml")
      ? "This is an OpenDocument file. Save it as DOCX, XLSX, PPTX or PDF."
      : `This is a zip archive or another format that is not supported. ${READABLE}`,
  );
}

async function readByContent(bytes: Buffer, name: string, reading: Reading): Promise<Draft> {
  const format = await sniff(bytes, name);
  switch (format) {
    case "text":
      return { format, parts: [{ kind: "body", lines: linesOfText(decodeText(bytes)) }] };
    case "html":
      return { format, parts: [{ kind: "body", lines: linesOfHtml(decodeText(bytes)) }] };
    case "csv":
      return readSeparated(bytes);
    case "zip":
      return readOffice(bytes, reading);
    case "pdf":
      return (await import("./pdf/read-pdf")).readPdf(bytes, reading.scanner, reading);
    case "image":
      return reading.scanner.readImage(bytes);
    case "eml":
    case "msg": {
      if (reading.depth > NESTING_MAX)
        throw tooLarge("too_deep", `Attached emails are read ${NESTING_MAX} deep.`);
      const open =
        format === "eml" ? (await import("./open-eml")).openEml : (await import("./open-msg")).openMsg;
      const inner = { ...reading, depth: reading.depth + 1 };
      return readMail(await open(bytes), (content, file) => readDraft(content, file, inner));
    }
  }
}

async function readDraft(content: Uint8Array, name: string, reading: Reading): Promise<Draft> {
  if (content.length > FILE_BYTES_MAX) throw tooLarge("too_large", FILE_TOO_LARGE);
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.length);
  const draft = await readByContent(bytes, name, reading).catch((error: unknown) => {
    if (error instanceof Refusal) throw error;
    // Each library has errors of its own for a broken file, and none is written for a person.
    throw Object.assign(unreadable("damaged", "It is damaged. Save it again, or ask for another copy."), {
      cause: error,
    });
  });
  const texts = draft.parts.flatMap(({ lines }) =>
    lines.flatMap((line) => ("text" in line ? line.text : line.cells)),
  );
  if (!texts.some(tidy))
    throw unreadable("empty", bytes.length > 0 ? "It has no text to read." : "It is empty.");
  if (texts.reduce((sum, { length }) => sum + length, 0) > CHARACTERS_MAX)
    throw tooLarge("too_large", "A document has at most 3 million characters.");
  return draft;
}

/** Runs on the caller's thread. The server goes through `readInWorker`. */
export async function readDocument(
  bytes: Uint8Array,
  name: string,
  { onProgress }: JobContext = { onProgress() {} },
): Promise<Document> {
  const scanner = new Scanner();
  try {
    const draft = await readDraft(bytes, name, { onProgress, scanner, depth: 0 });
    const document = assemble(name, { ...draft, notices: [...(draft.notices ?? []), ...scanner.notices] });
    return document.ocr ? { ...document, unclear: [...scanner.unclear] } : document;
  } catch (error) {
    throw namingFile(name, error);
  } finally {
    await scanner.close();
  }
}
