import { readSheets } from "./read-sheets";
import { repeats, unreadable, type Row, type Sheet } from "./sheet";

export const HEADER_ROWS_MAX = 100;

/** The row that best passes for a header, whatever stands above it. A score of 0 means that there is none. */
function findHeader(
  { rows, separator }: Sheet,
  scoreRow: (row: Row) => number,
): { at: number; score: number } {
  const scores = rows.slice(0, HEADER_ROWS_MAX).map(scoreRow);
  const best = Math.max(0, ...scores);
  // Split at spaces, any heading of several words would seem to be several headings.
  return { at: scores.indexOf(best), score: separator === " " ? best / 100 : best };
}

interface Wanted {
  /** The sheet that the person chose. Otherwise it is the first with a header. */
  name: string | undefined;
  scoreRow: (row: Row) => number;
  /** For refusals: what such a sheet holds, and how to head it. */
  holding: string;
  advice: string;
}

interface Headed {
  sheet: Sheet;
  /** Every visible sheet, of which `candidates` have a header. */
  sheets: Sheet[];
  candidates: Sheet[];
  /** The header's place among the sheet's rows. */
  at: number;
  header: Row;
  /** The rows under the header, without repeats of it. */
  below: Row[];
}

export async function readHeadedSheet(
  bytes: Buffer,
  { name: chosen, scoreRow, holding, advice }: Wanted,
): Promise<Headed> {
  const score = (sheet: Sheet): number => findHeader(sheet, scoreRow).score;
  const sheets = (await readSheets(bytes, score)).filter(({ hidden }) => !hidden);
  const candidates = sheets.filter((sheet) => score(sheet) > 0);
  const sheet = candidates.find(({ name }) => name === (chosen ?? name));
  if (!sheet) {
    throw candidates.length > 0
      ? unreadable("no_such_sheet", `No sheet of ${holding} is named “${chosen}”.`)
      : unreadable("no_header", `No header was found. ${advice}`);
  }
  const { at } = findHeader(sheet, scoreRow);
  const header = sheet.rows[at] as Row;
  const below = sheet.rows.slice(at + 1).filter((row) => !repeats(row, header));
  return { sheet, sheets, candidates, at, header, below };
}
