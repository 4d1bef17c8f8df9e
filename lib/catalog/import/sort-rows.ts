import { pacer } from "@/lib/core/pace";
import { filled, fold, type Cell, type Row } from "@/lib/sheets/sheet";
import { isPriceField, type Field } from "./fields";
import type { Table } from "./find-tables";
import { isNothing, isOnRequest, readPriceCell } from "./price-cell";

/** A row that describes something for sale. */
export interface ItemRow {
  row: Row;
  table: Table;
  /** The nearest section heading above it. */
  section: string | undefined;
}

export interface SortedRows {
  items: ItemRow[];
  /** Titles, section headings, totals and notes. */
  passedOver: Row[];
  /** Titles and footnotes, which speak for the whole table. */
  remarks: Row[];
}

const TOTAL =
  /\b(grand |sub[- ]?)?(totals?|totaal|totaux)\b|\b(sous-total|sum|(zwischen|gesamt)?summe|gesamt|insgesamt|suma|average|avg|durchschnitt|moyenne|promedio|gemiddelde?)\b/;
const FOOTNOTE =
  /^([*†‡#]|(notes?|nb|hinweis|remarque|nota|source|terms|contact|updated|generated|stand)\s*:)/;
const SECTION_LENGTH_MAX = 60;

export function cellsOf({ row, table }: Pick<ItemRow, "row" | "table">, field: Field): Cell[] {
  return table.columns.flatMap((column) => (column.field === field && row.cells[column.index]) || []);
}

/** A row of our own export is a record, whatever its name and even without a price. */
export function isExported(item: Pick<ItemRow, "row" | "table">): boolean {
  return (
    cellsOf(item, "id").length > 0 && cellsOf(item, "source").length + cellsOf(item, "strength").length > 0
  );
}

export const textOf = (row: Row): string =>
  filled(row)
    .map(({ text }) => text)
    .join(" ");

const wordyCells = (row: Row): Cell[] =>
  filled(row).filter((cell) => !readPriceCell(cell) && !isNothing(cell));

/** "Total" and "Video subtotal" are totals. "Total Audience Package" is a product. */
function isTotal(row: Row, previous: ItemRow | undefined): boolean {
  const label = fold(row.cells.find(Boolean)?.text ?? "");
  if (!TOTAL.test(label)) return false;
  const rest = label
    .replace(TOTAL, "")
    .replace(/\(.*\)|\b(all|of|general|price|rate|cpm|products|items)\b|[^\p{L} ]/gu, "")
    .trim();
  if (rest === "" || /sub-?total/.test(label) || fold(previous?.section ?? "").includes(rest)) return true;
  return !!previous && wordyCells(row).length === 1 && wordyCells(previous.row).length > 1;
}

function sectionName(text: string): string | undefined {
  if (text.length > SECTION_LENGTH_MAX || /[.!]$/.test(text)) return undefined;
  return text.replace(/^[-–—=\s]+|[-–—=:\s]+$/g, "").replace(/\s+/g, " ") || undefined;
}

/** `titled` takes the line above the header for the first section's heading. */
export async function sortRows(table: Table, titled: boolean): Promise<SortedRows> {
  const pace = pacer();
  const sorted: SortedRows = { items: [], passedOver: [], remarks: [...table.titles] };
  const prices = table.columns.filter(({ field }) => isPriceField(field));
  const title = table.titles.at(-1);
  let section = titled && title ? sectionName(textOf(title)) : undefined;
  for (const row of table.rows) {
    await pace();
    const cells = filled(row);
    const amounts = prices.flatMap(({ index }) =>
      row.cells[index]?.merged && cells.length < 2 ? [] : (row.cells[index] ?? []),
    );
    const priced = amounts.some((cell) => readPriceCell(cell) ?? isOnRequest(cell));
    const text = cells[0]?.text ?? "";
    const lone = cells.length <= 1 && !(priced && readPriceCell({ text }));
    const note = FOOTNOTE.test(fold(text)) && (!priced || text.includes(":"));
    if (cells.every(isNothing) || cells.every((cell) => /^[-=_ ]+$/.test(cell.text))) continue;
    if (isExported({ row, table }) || (!lone && !note && !isTotal(row, sorted.items.at(-1)))) {
      sorted.items.push({ row, table, section });
      continue;
    }
    sorted.passedOver.push(row);
    if (lone && !note) section = sectionName(text) ?? section;
  }
  const last = sorted.items.at(-1)?.row.number ?? 0;
  const below = sorted.passedOver.filter((row) => row.number > last || FOOTNOTE.test(fold(textOf(row))));
  sorted.remarks = sorted.remarks.concat(below.filter((row) => !isTotal(row, undefined)));
  return { ...sorted, passedOver: table.titles.concat(sorted.passedOver) };
}
