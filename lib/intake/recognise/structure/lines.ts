import type { Block, Document, Span } from "@/lib/intake/documents/document";
import type { Statement } from "./statement";

/** A block without the marks that quote or list it. */
export interface Line extends Block {
  text: string;
  /** A blank line comes first. */
  apart: boolean;
  listed: boolean;
  /** How many `>` quote it. */
  depth: number;
  message: number;
  role: Statement["role"];
}

const QUOTING = /^(?:> ?)+/;
const BULLET =
  /^\s*(?:(?:[-*•·–—▪◦●■□►➢✓✔→]|\p{Extended_Pictographic}\ufe0f?|\d{1,2}[.)](?! (?:Jan|Feb|Mär|Apr|Mai|Ju[nl]|Aug|Sep|Okt|Nov|Dez|bis|[-–]))|\(?[a-h]\)|\[(?:[Ss]lide|[Dd]ia(?:positiv[ae])?|[Ff]olie) \d+\]|[QA]\d?[:.](?!.*@)(?<!Q[1-4].)|\d\.\d{1,2}(?= \p{Lu}\p{Ll}))\s+){1,2}/u;

export function trimmed(text: string, { start, end }: Span): Span {
  while (start < end && /[\s*_]/.test(text.charAt(start))) start += 1;
  while (end > start && /[\s*_]/.test(text.charAt(end - 1))) end -= 1;
  return { start, end };
}

/** The line from `length` characters on. */
export function shorten(line: Line, length: number): void {
  const rest = line.text.slice(length).trimStart();
  line.start = line.end - rest.length;
  line.text = rest;
}

export function readLines({ text, blocks }: Document): Line[] {
  const lines: Line[] = [];
  let [end, blank] = [0, false];
  for (const block of blocks) {
    const filled = block.cells?.filter((cell) => cell.end > cell.start) ?? [];
    // A row with one cell is a title or a paragraph that happens to stand in a table.
    const lone = filled.length === 1 ? filled[0] : undefined;
    const own: Block = lone ? { kind: "paragraph", ...lone, part: block.part, table: block.table } : block;
    const written = text.slice(own.start, own.end);
    const quoting = own.cells ? "" : (QUOTING.exec(written)?.[0] ?? "");
    const bullet = own.cells ? "" : (BULLET.exec(written.slice(quoting.length))?.[0] ?? "");
    const line: Line = {
      ...own,
      text: written,
      apart: blank || block.start - end > 1,
      listed: bullet !== "",
      depth: quoting.replaceAll(" ", "").length,
      message: 0,
      role: "body",
    };
    if (!own.cells) shorten(line, quoting.length + bullet.length);
    end = block.end;
    blank = !/[\p{L}\p{N}]/u.test(line.text) && line.text !== "--";
    if (!blank) lines.push(line);
  }
  return lines;
}
