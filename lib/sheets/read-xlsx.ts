import { posix } from "node:path";
import { exact } from "@/lib/money/money";
import { dayFromSerial } from "./dates";
import { builtInFormat, readFormat, type NumberFormat } from "./number-formats";
import { openArchive, type Archive, type Attributes } from "./open-archive";
import {
  CELLS_MAX,
  COLUMNS_MAX,
  ROWS_MAX,
  textCell,
  tooLarge,
  tooManyCells,
  tooManyColumns,
  tooManyRows,
  unreadable,
  type Cell,
  type Row,
  type Sheet,
} from "./sheet";

// Read here because the workbook libraries drop a cell's number format, which often holds its only currency.

interface Book {
  strings: string[];
  /** The number format of each cell style. */
  formats: NumberFormat[];
  from1904: boolean;
  rowCount: number;
  cellCount: number;
  characterCount: number;
}

const CHARACTERS_MAX = 50_000_000;
/** More than a spreadsheet program allows. */
const STYLES_MAX = 100_000;
const FORMAT_LENGTH_MAX = 255;

/** A merged range or a shared string fills many cells from a few bytes, so the file's size is no bound. */
function countCell(book: Book, { text }: Cell): void {
  if ((book.cellCount += 1) > CELLS_MAX) throw tooManyCells();
  if ((book.characterCount += text.length) > CHARACTERS_MAX)
    throw tooLarge("too_large", "A workbook’s cells hold at most 50 million characters.");
}

const isOn = (flag = ""): boolean => flag === "1" || flag === "true";

const unescape = (text: string): string =>
  text.replace(/_x([\da-f]{4})_/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));

async function readStrings(archive: Archive, path: string): Promise<string[]> {
  const strings: string[] = [];
  let parts: string[] = [];
  await archive.visit(path, {
    close(name, text) {
      if (name === "t") parts.push(text);
      // A pronunciation guide is no part of the text.
      if (name === "rPh") parts.pop();
      if (name !== "si") return;
      if (strings.push(parts.join("")) > CELLS_MAX) throw tooManyCells();
      parts = [];
    },
  });
  return strings;
}

async function readFormats(archive: Archive, path: string): Promise<NumberFormat[]> {
  const codes = new Map<string | undefined, string | undefined>();
  const formats: NumberFormat[] = [];
  let inCellStyles = false;
  await archive.visit(path, {
    open(name, { numFmtId, formatCode }) {
      if (name === "numFmt") codes.set(numFmtId, formatCode?.slice(0, FORMAT_LENGTH_MAX));
      if (name === "cellXfs") inCellStyles = true;
      if (name === "xf" && inCellStyles)
        formats.push(readFormat(codes.get(numFmtId) ?? builtInFormat(Number(numFmtId))));
      if (formats.length + codes.size > STYLES_MAX)
        throw tooLarge("too_large", "It has too many cell styles.");
    },
    close: (name) => (inCellStyles &&= name !== "cellXfs"),
  });
  return formats;
}

function numberCell(value: string, { isDate, ...format }: NumberFormat, from1904: boolean): Cell | undefined {
  const number = Number(value);
  if (value.trim() === "" || !(Math.abs(number) < 1e21)) return textCell(value);
  const day = isDate && dayFromSerial(number + (from1904 ? 1462 : 0));
  // A spreadsheet keeps 15 digits. Any more are the noise of binary fractions.
  return day
    ? { text: day, type: "date", ...format }
    : { text: exact(number.toPrecision(15)).toFixed(), type: "number", ...format };
}

function toCell(value: string, { t: type = "n", s: style }: Attributes, book: Book): Cell | undefined {
  if (type === "d") return { text: value.slice(0, 10), type: "date" };
  if (type === "b") return { text: value === "1" ? "true" : "false" };
  const format = book.formats[Number(style ?? 0)] ?? {};
  const text = type === "s" ? (book.strings[Number(value || NaN)] ?? "") : value;
  const cell = type === "n" ? numberCell(text, format, book.from1904) : textCell(unescape(text));
  return cell && format.shown ? { ...cell, shown: format.shown } : cell;
}

function position(address: string): { column: number; row: number } {
  const [, letters = "", row = "0"] = /^([A-Z]*)(\d*)/.exec(address) ?? [];
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
  return { column, row: Number(row) };
}

function fillMerged(rows: Map<number, Row>, range: string, book: Book): void {
  const [first, last] = range.split(":").map(position);
  const cell = first && rows.get(first.row)?.cells[first.column];
  if (!cell || !last || last.column < first.column) return;
  for (let number = first.row; number <= last.row; number += 1) {
    const cells = rows.get(number)?.cells;
    if (!cells) return;
    for (let column = first.column; column <= Math.min(last.column, COLUMNS_MAX - 1); column += 1) {
      if (cells[column] !== cell) countCell(book, cell);
      cells[column] ??= { ...cell, merged: true };
    }
  }
}

async function readRows(
  archive: Archive,
  path: string,
  book: Book,
): Promise<Pick<Sheet, "rows" | "hiddenColumns">> {
  const hiddenColumns = new Set<number>();
  const rows = new Map<number, Row>();
  let row: Row = { number: 0, cells: [] };
  let column = -1;
  let attributes: Attributes = {};
  let value = "";
  await archive.visit(path, {
    open(name, given) {
      if (name === "row") [row, column] = [{ number: Number(given.r ?? row.number + 1), cells: [] }, -1];
      if (name === "row" && (isOn(given.hidden) || Number(given.ht) === 0)) row.hidden = true;
      if (name === "col" && (isOn(given.hidden) || Number(given.width) === 0)) {
        const last = Math.min(Number(given.max), COLUMNS_MAX);
        for (let at = Math.max(Number(given.min), 1); at <= last; at += 1) hiddenColumns.add(at - 1);
      }
      if (name === "c") [attributes, value] = [given, ""];
      if (name === "mergeCell") fillMerged(rows, given.ref ?? "", book);
    },
    close(name, text) {
      if (name === "v" || name === "t") value += text;
      if (name === "c") {
        column = attributes.r ? position(attributes.r).column : column + 1;
        const cell = toCell(value, attributes, book);
        if (cell && column >= COLUMNS_MAX) throw tooManyColumns();
        if (cell) countCell(book, (row.cells[column] = cell));
      }
      if (name !== "row" || row.cells.length === 0) return;
      if ((book.rowCount += 1) > ROWS_MAX) throw tooManyRows();
      rows.set(row.number, row);
    },
  });
  return { rows: [...rows.values()], ...(hiddenColumns.size > 0 && { hiddenColumns }) };
}

export async function readXlsx(bytes: Buffer): Promise<Sheet[]> {
  const archive = await openArchive(bytes);
  if (!archive.has("xl/workbook.xml")) {
    throw unreadable("wrong_type", "This is not an Excel workbook. Save it as CSV or XLSX.");
  }
  const parts = new Map<string | undefined, string>();
  await archive.visit("xl/_rels/workbook.xml.rels", {
    open(_, { Id, Type = "", Target = "" }) {
      const path = posix.resolve("/xl", Target).slice(1);
      parts.set(Id, path).set(posix.basename(Type), path);
    },
  });
  const book: Book = {
    strings: await readStrings(archive, parts.get("sharedStrings") ?? ""),
    formats: await readFormats(archive, parts.get("styles") ?? ""),
    from1904: false,
    rowCount: 0,
    cellCount: 0,
    characterCount: 0,
  };
  const listed = new Map<string, Attributes>();
  await archive.visit("xl/workbook.xml", {
    open(name, attributes) {
      if (name === "workbookPr") book.from1904 = isOn(attributes.date1904);
      const id = Object.entries(attributes).find(([key]) => key.endsWith(":id"))?.[1];
      if (name === "sheet") listed.set(parts.get(id) ?? "", attributes);
    },
  });

  const sheets: Sheet[] = [];
  for (const [path, { name = "", state = "visible" }] of listed) {
    sheets.push({ name, hidden: state !== "visible", ...(await readRows(archive, path, book)) });
  }
  return sheets;
}
