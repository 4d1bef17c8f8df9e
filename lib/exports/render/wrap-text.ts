// An Office file is laid out by whoever opens it, so its text is measured generously, from Arial's proportions.

const WIDTHS: [RegExp, number][] = [
  [/[ijl.,:;'’|!Iftr \u00a0\u202f()/-]/, 0.33],
  [/[mwMW@%œŒæÆ]/, 0.95],
  [/\p{Lu}/u, 0.76],
  [/[\0-\u052f]/, 0.58],
];

function widthOf(text: string): number {
  return [...text].reduce(
    (ems, character) => ems + (WIDTHS.find(([kind]) => kind.test(character))?.[1] ?? 1.05),
    0,
  );
}

/** The lines that a text takes at a font size, in a width. Joined, they are the text again. */
export function wrapText(text: string, size: number, width: number): string[] {
  const room = width / size;
  const lines: string[] = [];
  let [line, used] = ["", 0];
  const pieces = (text.match(/\n|[^ \n]+ *| +/g) ?? []).flatMap((word) =>
    widthOf(word) > room ? [...word] : word,
  );
  for (const piece of pieces) {
    if (piece !== "\n" && line && used + widthOf(piece.trimEnd()) > room) {
      lines.push(line);
      [line, used] = ["", 0];
    }
    line += piece;
    used += widthOf(piece);
    if (piece === "\n") {
      lines.push(line);
      [line, used] = ["", 0];
    }
  }
  return line ? [...lines, line] : lines;
}
