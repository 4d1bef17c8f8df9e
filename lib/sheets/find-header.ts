import type { Row, Sheet } from "./sheet";

export const HEADER_ROWS_MAX = 100;

/** The row that best passes for a header, whatever stands above it. A score of 0 means that there is none. */
export function findHeader(
  { rows, separator }: Sheet,
  scoreRow: (row: Row) => number,
): { at: number; score: number } {
  const scores = rows.slice(0, HEADER_ROWS_MAX).map(scoreRow);
  const best = Math.max(0, ...scores);
  // Split at spaces, any heading of several words would seem to be several headings.
  return { at: scores.indexOf(best), score: separator === " " ? best / 100 : best };
}
