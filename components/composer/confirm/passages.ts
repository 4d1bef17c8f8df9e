import type { Part, Span } from "@/lib/intake/documents/document";

const PASSAGE_LENGTH = 4_000;

/** A quote's place in the text. `key` says whose it is. */
export interface Mark extends Span {
  key: string;
}

/** A run of text that is wholly inside, or outside, each mark. */
export interface Piece extends Span {
  keys: string[];
}

export interface Passage extends Span {
  /** Where a part that has a name begins. */
  title: string | null;
  pieces: Piece[];
}

function piecesOf({ start, end }: Span, marks: readonly Mark[]): Piece[] {
  const inside = marks.filter((mark) => mark.start < end && mark.end > start);
  const edges = inside.flatMap((mark) => [Math.max(mark.start, start), Math.min(mark.end, end)]);
  const cuts = [...new Set([start, ...edges])].filter((cut) => cut < end).sort((a, b) => a - b);
  return cuts.map((cut, index) => ({
    start: cut,
    end: cuts[index + 1] ?? end,
    keys: inside.filter((mark) => mark.start <= cut && mark.end > cut).map(({ key }) => key),
  }));
}

function titleOf({ kind, name }: Part): string | null {
  if (kind === "body" || !name) return null;
  return kind === "slide" ? name : `${kind === "sheet" ? "Sheet" : "Attachment"}: ${name}`;
}

/** The whole text, cut at line ends into passages that the browser lays out only as they come into view. */
export function passagesOf(text: string, parts: readonly Part[], marks: readonly Mark[]): Passage[] {
  const titles = new Map(parts.map((part) => [part.start, titleOf(part)]));
  const passages: Passage[] = [];
  let start = 0;
  for (const limit of [...titles.keys(), text.length]) {
    while (start < limit) {
      const end = Math.min(text.indexOf("\n", start + PASSAGE_LENGTH) + 1 || limit, limit);
      passages.push({
        start,
        end,
        title: titles.get(start) ?? null,
        pieces: piecesOf({ start, end }, marks),
      });
      start = end;
    }
  }
  return passages;
}
