import type { CellObject, Image, Sheet } from "write-excel-file/node";
import { minorDigits, type Money } from "@/lib/money/money";
import { workbookCell } from "@/lib/sheets/write-sheet";
import type { ProposalDocument } from "../document/document";
import { COLORS, fitLogo } from "./theme";
import { wrapText } from "./wrap-text";

export type Content = Image["content"];
/** `sums` makes a number the total of that many cells above it. `heads` repeats its row on each printed page. */
export type SheetCell = CellObject & { sums?: number; heads?: boolean };
export type Row = (SheetCell | null)[];

const { ink, accent, paper, warning } = COLORS;
export const FONT_SIZE = 10;
/** Points in one unit of a column's width, and the tallest row that a spreadsheet allows. */
export const UNIT_WIDTH = 5.2;
const ROW_HEIGHT_MAX = 409;
/** No reader takes this order for another. */
const DATE_FORMAT = "yyyy-mm-dd";

export const text = (value: string | null): CellObject => ({
  type: String,
  value: workbookCell(value) ?? "",
  format: "@",
  wrap: true,
});
export const number = (value: number, format: string): CellObject => ({
  type: Number,
  value,
  format,
  align: "right",
});
export const day = (date: string | null): CellObject =>
  date ? { type: Date, value: new Date(date), format: DATE_FORMAT, align: "left" } : {};

export function amount(money: Money | null): CellObject {
  if (!money) return {};
  const value = workbookCell(money);
  const digits = Math.max(minorDigits(money.currency), money.amount.split(".")[1]?.length ?? 0);
  return typeof value === "number"
    ? number(value, `#,##0${digits ? "." : ""}${"0".repeat(digits)}`)
    : text(value);
}

export function spanning(cell: CellObject, columnSpan: number): Row {
  return [{ ...cell, columnSpan }, ...Array<null>(columnSpan - 1).fill(null)];
}

/** Gives a row the height of its longest text, which not every spreadsheet works out for itself. */
function fitted(row: Row, widths: number[]): Row {
  const heights = row.map((cell, index) => {
    const width = widths.slice(index, index + (cell?.columnSpan ?? 1)).reduce((all, each) => all + each, 0);
    const size = cell?.fontSize ?? FONT_SIZE;
    const lines =
      typeof cell?.value === "string"
        ? wrapText(cell.value, size, (width - 2 * (cell.indent ?? 0)) * UNIT_WIDTH).length
        : 1;
    return cell?.height ?? Math.max(1, lines) * size * 1.3 + 7;
  });
  const height = Math.min(ROW_HEIGHT_MAX, Math.ceil(Math.max(...heights)));
  return row.map((cell) => cell && { textColor: ink, alignVertical: "center", ...cell, height });
}

export function sheetOf(
  name: string,
  widths: number[],
  body: Row[],
  { seller, title, mark }: ProposalDocument,
): Sheet<Content> {
  const across = (value: string, look: CellObject): Row =>
    spanning({ ...text(value), ...look }, widths.length);
  const { logo } = seller;
  const rows = [
    ...(mark ? [across(mark, { fontWeight: "bold", textColor: paper, backgroundColor: warning })] : []),
    ...(logo ? [[{ height: 44 }]] : []),
    across(seller.name, { fontWeight: "bold", textColor: accent }),
    across(title, { fontWeight: "bold", fontSize: 18 }),
    ...body,
  ];
  const anchor = { row: mark ? 2 : 1, column: 1 };
  return {
    sheet: name,
    data: rows.map((row) => (row.length > 0 ? fitted(row, widths) : row)),
    columns: widths.map((width) => ({ width })),
    showGridLines: false,
    orientation: "landscape",
    ...(mark && { stickyRowsCount: 1 }),
    ...(logo && {
      images: [
        {
          content: Buffer.from(logo.base64, "base64"),
          contentType: logo.mediaType,
          ...fitLogo(logo, 190, 46),
          dpi: 96,
          anchor,
          offsetX: 3,
          offsetY: 6,
        },
      ],
    }),
  };
}
