import { createRequire } from "node:module";
import { dirname } from "node:path";
import {
  getDocument,
  OPS,
  Util,
  type PDFDocumentProxy,
  type PDFPageProxy,
} from "pdfjs-dist/legacy/build/pdf.mjs";
import type { JobContext } from "@/lib/jobs/worker-messages";
import { unreadable } from "@/lib/sheets/sheet";
import type { Draft, Line } from "../draft";
import { PAGES_MAX, SCANNED_PAGES_MAX, tooManyPages } from "../limits";
import { eraseRules } from "./erase-rules";
import { layOut } from "./lay-out";
import type { Piece } from "./pieces";
import type { Scanner } from "./scanner";

const LIBRARY = dirname(createRequire(import.meta.url).resolve("pdfjs-dist/package.json"));
/** A scanner may stamp a page with this much real text, such as its number. */
const STAMP_CHARACTERS_MAX = 40;
/** The longer side of a page for OCR: about 220 dots an inch on A4. */
const SCAN_PIXELS = 2600;
const IMAGE_PIXELS_MAX = 80_000_000;
/** The share of a page's height, at the top and at the bottom, where running headers stand. */
const MARGIN = 0.08;

interface Canvases {
  create(width: number, height: number): { canvas: HTMLCanvasElement & { toBuffer(type: string): Buffer } };
}

interface FormField {
  fieldType?: string;
  fieldValue?: string | string[] | null;
  checkBox?: boolean;
  exportValue?: string;
  hidden?: boolean;
  rect: number[];
}

/** The page's text and what was typed into its form. Text at another angle than the most is a watermark or a spine. */
async function piecesOf(page: PDFPageProxy): Promise<{ pieces: Piece[]; width: number; height: number }> {
  const items = (await page.getTextContent()).items.filter((item) => "str" in item);
  const angleOf = ([a = 1, b = 0]: number[]): number =>
    (Math.round((Math.atan2(b, a) * 18) / Math.PI) * 10 + 360) % 360;
  const weight = (angle: number): number =>
    items.reduce((sum, { transform, str }) => sum + (angleOf(transform) === angle ? str.length : 0), 0);
  const [rotation = 0] = [0, 90, 180, 270].sort((a, b) => weight(b) - weight(a));
  const viewport = page.getViewport({ scale: 1, rotation });

  const pieces = items
    .filter(({ transform, str }) => str.trim() && angleOf(transform) === rotation)
    .map(({ str, transform, width, fontName }): Piece => {
      const [, , , size = 0, left = 0, y = 0] = Util.transform(viewport.transform, transform) as number[];
      return { text: str, left, right: left + width, y, size: Math.abs(size) || 1, font: fontName };
    });
  for (const field of (await page.getAnnotations()) as FormField[]) {
    const typed =
      field.fieldType === "Tx" || field.fieldType === "Ch" ? [field.fieldValue ?? []].flat().join(", ") : "";
    const text = field.checkBox ? (field.fieldValue === field.exportValue ? "☒" : "☐") : typed;
    if (!text || field.hidden) continue;
    const [left = 0, bottom = 0, right = 0, top = 0] = viewport.convertToViewportRectangle(
      field.rect,
    ) as number[];
    pieces.push({ text, left, right, y: Math.min(top + 13, (top + bottom) / 2 + 3), size: 10 });
  }
  return { pieces, width: viewport.width, height: viewport.height };
}

/** A picture with no more text than a stamp, or letters that were turned into outlines. */
async function isScan(page: PDFPageProxy, pieces: Piece[]): Promise<boolean> {
  if (pieces.reduce((sum, { text }) => sum + text.length, 0) > STAMP_CHARACTERS_MAX) return false;
  const { fnArray } = await page.getOperatorList();
  const pictures = [OPS.paintImageXObject, OPS.paintInlineImageXObject, OPS.paintImageMaskXObject];
  return fnArray.some((step) => pictures.includes(step)) || (pieces.length === 0 && fnArray.length > 50);
}

async function scanPage(pdf: PDFDocumentProxy, page: PDFPageProxy, scanner: Scanner): Promise<Line[]> {
  const { width, height } = page.getViewport({ scale: 1 });
  const viewport = page.getViewport({ scale: SCAN_PIXELS / Math.max(width, height) });
  const { canvas } = (pdf.canvasFactory as Canvases).create(
    Math.ceil(viewport.width),
    Math.ceil(viewport.height),
  );
  await page.render({ canvas, viewport }).promise;
  eraseRules(canvas);
  return layOut(await scanner.scan(canvas.toBuffer("image/png")), viewport.width);
}

async function readPages(
  pdf: PDFDocumentProxy,
  scanner: Scanner,
  { onProgress }: JobContext,
): Promise<Draft> {
  if (pdf.numPages > PAGES_MAX) throw tooManyPages();
  const pages: Line[][] = [];
  const inMargins = new Set<string>();
  let [ocr, unread] = [false, 0];
  for (let number = 1; number <= pdf.numPages; number += 1) {
    onProgress({ done: number - 1, total: pdf.numPages });
    const page = await pdf.getPage(number);
    const { pieces, width, height } = await piecesOf(page);
    const scan = await isScan(page, pieces);
    if (scan && scanner.spent) unread += 1;
    const scanned = scan && !scanner.spent ? await scanPage(pdf, page, scanner) : [];
    // A cover's photograph holds no more words than its real title, which is exact.
    const gained = JSON.stringify(scanned).length > JSON.stringify(scan ? layOut(pieces) : []).length * 1.5;
    ocr ||= gained;
    const lines = gained ? scanned : layOut(withoutRepeats(pieces, height, inMargins), width);
    pages.push(lines.map((line) => ({ ...line, page: number })));
    page.cleanup();
  }
  onProgress({ done: pdf.numPages, total: pdf.numPages });
  const notices =
    unread > 0
      ? [`Only the first ${SCANNED_PAGES_MAX} scanned pages were read, and ${unread} left out.`]
      : [];
  return { format: "pdf", pages: pdf.numPages, ocr, notices, parts: [{ kind: "body", lines: pages.flat() }] };
}

/** A running header or footer is kept the first time only. */
function withoutRepeats(pieces: Piece[], height: number, seen: Set<string>): Piece[] {
  const levels = new Map<number, string>();
  for (const { y, text } of pieces.filter(({ y }) => y < height * MARGIN || y > height * (1 - MARGIN)))
    levels.set(y, (levels.get(y) ?? `${Math.round(y)} `) + text);
  const repeated = new Set([...levels].filter(([, key]) => seen.has(key)).map(([y]) => y));
  for (const key of levels.values()) seen.add(key);
  return pieces.filter(({ y }) => !repeated.has(y));
}

export async function readPdf(bytes: Buffer, scanner: Scanner, context: JobContext): Promise<Draft> {
  const task = getDocument({
    data: new Uint8Array(bytes),
    isEvalSupported: false,
    verbosity: 0,
    maxImageSize: IMAGE_PIXELS_MAX,
    cMapUrl: `${LIBRARY}/cmaps/`,
    standardFontDataUrl: `${LIBRARY}/standard_fonts/`,
    wasmUrl: `${LIBRARY}/wasm/`,
  });
  try {
    return await readPages(await task.promise, scanner, context);
  } catch (error) {
    if ((error as Error).name !== "PasswordException") throw error;
    throw unreadable("encrypted", "It is encrypted. Save a copy without its password.");
  } finally {
    await task.destroy();
  }
}
