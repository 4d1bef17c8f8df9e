/** Some text on a page. `y` is its baseline, measured from the top. */
export interface Piece {
  text: string;
  left: number;
  right: number;
  y: number;
  size: number;
  /** Where it is known, and the same throughout. */
  font?: string | undefined;
}

export const LIST_MARK = /^([-–•·▪◦●○■*☐☒☑\uf000-\uf0ff]|\d{1,2}(\.\d{1,2})*[.)]|\d\.\d|[a-z]\))(\s|$)/;

/** In multiples of the type size. A space is about a quarter, and twice that in justified text. */
const SPACE_MIN = 0.15;
const COLUMN_GAP_MIN = 0.95;

function joinAcross(level: Piece[]): Piece[] {
  const runs: Piece[] = [];
  for (const piece of level.toSorted((a, b) => a.left - b.left)) {
    const last = runs.at(-1);
    const gap = last ? (piece.left - last.right) / Math.max(piece.size, last.size) : Infinity;
    // Some programs make bold type by drawing it twice.
    if (last?.text.endsWith(piece.text) && Math.abs(piece.right - last.right) < piece.size / 10) continue;
    const marks = last && gap < 3 && last.text.trim().replace(LIST_MARK, "") === "";
    if (!last || (gap > COLUMN_GAP_MIN && !marks)) {
      runs.push({ ...piece });
      continue;
    }
    // A footnote's raised figure must not become an amount's last digit.
    const raised = piece.size < last.size * 0.8 && piece.y < last.y && /^\d+$/.test(piece.text);
    last.text += raised ? ` [${piece.text}]` : (gap > SPACE_MIN ? " " : "") + piece.text;
    last.right = Math.max(last.right, piece.right);
    if (last.font !== piece.font) last.font = undefined;
  }
  return runs.map((run) => ({ ...run, text: run.text.trim().replace(/^[\uf000-\uf0ff]/, "•") }));
}

/** The lines of a page from the top, each as the runs of text that wide gaps separate. */
export function linesOfPieces(pieces: Piece[]): Piece[][] {
  const levels: Piece[][] = [];
  for (const piece of pieces.filter(({ text }) => text.trim()).sort((a, b) => a.y - b.y)) {
    const first = levels.at(-1)?.[0];
    if (first && piece.y - first.y < Math.max(first.size, piece.size) * 0.45) levels.at(-1)?.push(piece);
    else levels.push([piece]);
  }
  return levels.map(joinAcross);
}

const isProse = ({ text }: Piece): boolean => text.length >= 28;

/** Where running text is set in two columns, the left one is read to its end before the right one. */
export function readingOrder(lines: Piece[][]): Piece[][][] {
  const pairs = lines.filter((runs) => runs.length === 2 && runs.every(isProse));
  const gutter = pairs.map((runs) => runs[1]?.left ?? 0).sort((a, b) => a - b)[pairs.length >> 1] ?? 0;
  // A table's labels start with capitals. Running text goes on in mid-sentence, on both sides.
  const runsOn = (side: number): boolean =>
    pairs.filter((runs) => /^\p{Ll}/u.test(runs[side]?.text ?? "")).length >= Math.max(3, pairs.length * 0.4);
  if (!runsOn(0) || !runsOn(1)) return [lines];

  const isLeft = ({ left, size }: Piece): boolean => left < gutter - size;
  const regions: { split: boolean; lines: Piece[][] }[] = [];
  for (const runs of lines) {
    const split = !runs.some((run) => isLeft(run) && run.right > gutter);
    if (regions.at(-1)?.split === split) regions.at(-1)?.lines.push(runs);
    else regions.push({ split, lines: [runs] });
  }
  return regions.flatMap((region) => {
    if (!region.split || !region.lines.some((runs) => runs.length === 2 && runs.every(isProse)))
      return [region.lines];
    return [true, false].map((left) =>
      region.lines
        .map((runs) => runs.filter((run) => isLeft(run) === left))
        .filter((runs) => runs.length > 0),
    );
  });
}
