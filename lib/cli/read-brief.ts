import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { namingFile } from "@/lib/intake/documents/naming-file";
import { readInWorker } from "@/lib/intake/documents/read-in-worker";
import type { Recognition } from "@/lib/intake/recognise/recognition";
import { FILE_BYTES_MAX, FILE_TOO_LARGE, tooLarge, unreadable } from "@/lib/sheets/sheet";

/** What is recognised in a file, whether OCR read it, and what was left out. */
export async function readBrief(path: string): Promise<Recognition & { ocr: boolean; notices: string[] }> {
  const [name, file] = [basename(path), await stat(path)];
  if (file.isDirectory()) throw namingFile(name, unreadable("wrong_type", "It is a folder. Name one file."));
  if (file.size > FILE_BYTES_MAX) throw namingFile(name, tooLarge("too_large", FILE_TOO_LARGE));
  const today = new Date().toLocaleDateString("sv");
  const { document, recognition } = await readInWorker({ bytes: await readFile(path), name, today });
  return { ...recognition, ocr: document.ocr, notices: document.notices };
}
