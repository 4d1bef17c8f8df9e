import type { Block, Document, Format, Part, Span } from "./document";

/** What a reader gives, before the text is put together and its spans are known. */
export type Line = { page?: number; /** Whether a blank line comes first. */ apart?: boolean } & (
  { kind: "heading" | "paragraph"; text: string } | { kind: "row"; cells: string[] }
);

export type DraftPart = Omit<Part, keyof Span> & { lines: Line[] };

export interface Draft {
  format: Format;
  parts: DraftPart[];
  pages?: number;
  ocr?: boolean;
  notices?: string[];
}

/** What a terminal leaves around copied text. */
const COLOUR_CODE = /\p{Cc}\[[\d;]*m/gu;
const INVISIBLE = /[^\P{Cc}\s]|[\u00ad\u034f\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/gu;

/** One line with ordinary spaces, one spelling of each accent, and no ligatures or invisible marks. */
export function tidy(raw: string): string {
  return raw
    .toWellFormed()
    .replace(COLOUR_CODE, "")
    .replace(INVISIBLE, "")
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize("NFKC"))
    .replace(/\s+/g, " ")
    .trim()
    .normalize("NFC");
}

/** Neighbouring rows are one table, unless one stands apart. */
export function assemble(name: string, draft: Draft): Document {
  const blocks: Block[] = [];
  let text = "";
  let table = -1;

  const parts = draft.parts.map(({ lines, ...about }, part): Part => {
    const first = blocks.length;
    let apart = true;
    for (const line of lines) {
      const cells = (line.kind === "row" ? line.cells : [line.text]).map(tidy);
      while (cells.at(-1) === "") cells.pop();
      apart ||= line.apart === true;
      if (cells.length === 0) continue;
      if (text) text += apart ? "\n\n" : "\n";
      const start = text.length;
      text += cells.join("\t");
      if (line.kind === "row" && (apart || blocks.at(-1)?.kind !== "row")) table += 1;
      blocks.push({
        kind: line.kind,
        start,
        end: text.length,
        part,
        ...(line.page && { page: line.page }),
        ...(line.kind === "row" && { table, cells: spansOf(cells, start) }),
      });
      apart = false;
    }
    return { ...about, start: blocks[first]?.start ?? text.length, end: text.length };
  });

  const { format, pages = 1, ocr = false, notices = [] } = draft;
  return { name, format, text, pages, blocks, parts, ocr, notices };
}

function spansOf(cells: string[], start: number): Span[] {
  let next = start;
  return cells.map(({ length }) => {
    next += length + 1;
    return { start: next - length - 1, end: next - 1 };
  });
}

export function setApart(lines: Line[]): Line[] {
  return lines.map((line, index) => (index === 0 ? { ...line, apart: true } : line));
}
