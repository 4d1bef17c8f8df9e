import Papa from "papaparse";
import { pacer } from "@/lib/core/pace";
import { decodeText } from "./decode-text";
import {
  COLUMNS_MAX,
  FORMULA,
  ROWS_MAX,
  textCell,
  tooManyColumns,
  tooManyRows,
  unreadable,
  type Row,
  type Sheet,
} from "./sheet";

const SEPARATORS = ["\t", ";", "|", ",", ":", "~", "^", " "];
const SAMPLE_CHARACTERS = 64 * 1024;
/** A spreadsheet's last row. Some programs write every empty one up to it. */
const LINES_MAX = 2 ** 20;

/** How well a sheet suits its reader. Title rows and decimal commas defeat a mere count of separators. */
export type Judge = (sheet: Sheet) => number;

function toRow(values: string[], index: number): Row[] {
  const cells = values.map((value) =>
    textCell(value.startsWith("'") && FORMULA.test(value) ? value.slice(1) : value),
  );
  return cells.some(Boolean) ? [{ number: index + 1, cells }] : [];
}

function parse(text: string, delimiter: string, preview: number): Papa.ParseResult<string[]> {
  // People type a space between a separator and an opening quote.
  const tidy = /[,;]/.test(delimiter)
    ? text.replace(new RegExp(`(?<=^|\n|${delimiter}) *("[^"]*(?:""[^"]*)*")`, "g"), "$1")
    : text;
  return Papa.parse<string[]>(tidy, { delimiter, newline: "\n", preview });
}

export async function readCsv(bytes: Buffer, judge: Judge): Promise<Sheet> {
  const text = decodeText(bytes).replace(/\r+\n?/g, "\n");
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const controls = sample.match(/[^\P{Cc}\n\t]/gu)?.length ?? 0;
  if (controls > sample.length / 20 || /^\s*(%PDF|\{\\rtf|<[?!a-z]|[[{]\s*["{])/i.test(sample)) {
    throw unreadable("wrong_type", "This is not a spreadsheet. Save it as CSV or XLSX.");
  }
  const scores = SEPARATORS.map((separator) =>
    judge({
      name: "",
      separator,
      rows: parse(sample, separator, 200)
        .data.map((values) => values.slice(0, COLUMNS_MAX).map((value) => value.slice(0, 200)))
        .flatMap(toRow),
    }),
  );
  const separator = SEPARATORS[scores.indexOf(Math.max(...scores))] ?? ",";

  const { data, errors, meta } = parse(text, separator, LINES_MAX + 1);
  if (meta.truncated) throw tooManyRows();
  if (errors[0]) {
    const row = (errors[0].row ?? 0) + 1;
    throw unreadable(
      "damaged",
      `Row ${row} has a stray quotation mark. Remove it, or save the file as XLSX.`,
    );
  }
  const rows: Row[] = [];
  const pace = pacer();
  for (const [index, values] of data.entries()) {
    if (values.length > COLUMNS_MAX && values.slice(COLUMNS_MAX).some(Boolean)) throw tooManyColumns();
    if (rows.push(...toRow(values.slice(0, COLUMNS_MAX), index)) > ROWS_MAX) throw tooManyRows();
    await pace();
  }
  return { name: "Sheet 1", separator, rows };
}
