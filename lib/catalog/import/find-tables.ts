import { findCurrencies } from "@/lib/sheets/currencies";
import { columnLetter, filled, fold, type Cell, type Row, type Sheet } from "@/lib/sheets/sheet";
import { isPriceField, type Field } from "./fields";
import { nameRank, recogniseHeading } from "./headings";
import { isNothing, isOnRequest, readPriceCell } from "./price-cell";
import { basesNamed, basisAside } from "./pricing-words";

export interface Column {
  index: number;
  /** Unique in its table. A column without one is "Column C". */
  heading: string;
  field: Field;
}

/** A header and the rows under it. A sheet has several when its sections have different headers. */
export interface Table {
  header: Row;
  columns: Column[];
  /** The lone lines just above its header. */
  titles: Row[];
  rows: Row[];
}

const HEADER_ROWS_MAX = 100;
const SAMPLE_ROWS = 50;

const isAmount = (cell: Cell | undefined): boolean => !!cell && readPriceCell(cell) !== null;
/** A year can head a column of prices. */
const hasAmount = (row: Row): boolean =>
  filled(row).some((cell) => isAmount(cell) && !/^20[2-4]\d$|^\D+ 20[2-4]\d\D*$/.test(cell.text));
const fieldsOf = ({ cells }: Row): (Field | undefined)[] =>
  Array.from(cells, (cell) => cell && recogniseHeading(cell.text));

function scoreHeader(row: Row): number {
  if (filled(row).length < 2 || hasAmount(row)) return 0;
  const fields = fieldsOf(row).filter((field, index) => field && !row.cells[index]?.merged);
  return fields.length + (fields.some(isPriceField) ? 1.5 : 0) + filled(row).length / 100;
}

/** Two rows as one header, such as "CPM" over "USD" and "EUR". */
function stack(top: Row, bottom: Row | undefined): Row | undefined {
  if (bottom?.number !== top.number + 1 || hasAmount(top) || hasAmount(bottom)) return undefined;
  const start = bottom.cells.findIndex(Boolean);
  const [topStart, topCount] = [top.cells.findIndex(Boolean), filled(top).length];
  const lower = filled(bottom);
  if ((topCount < 2 && topStart <= start) || lower.some((cell) => isOnRequest(cell) || isNothing(cell)))
    return undefined;
  if (lower.length < 2 && start <= topStart) return undefined;
  const adds = (cell: Cell | undefined): boolean => !!cell && isPriceField(recogniseHeading(cell.text));
  const completes = !bottom.cells[topStart] || bottom.cells[topStart].merged || topStart > start;
  if (!top.cells.some(adds) || !(completes || scoreHeader(bottom) >= 2)) return undefined;
  if (filled(top).some(({ text }) => text.endsWith(":"))) return undefined;

  let above: Cell | undefined;
  const cells = Array.from({ length: Math.max(top.cells.length, bottom.cells.length) }, (_, index) => {
    const below = bottom.cells[index]?.merged ? undefined : bottom.cells[index];
    const own = below && recogniseHeading(below.text);
    above = top.cells[index] ?? (below && (!own || isPriceField(own)) ? above : undefined);
    const text = own && !isPriceField(own) ? below.text : [above?.text, below?.text].join(" ").trim();
    return text ? { text } : undefined;
  });
  return { number: bottom.number, cells };
}

/** The best row before the prices begin. */
function findHeader(rows: Row[]): Row | undefined {
  let best: { header: Row; score: number } | undefined;
  for (const [index, row] of rows.slice(0, HEADER_ROWS_MAX).entries()) {
    const fields = best ? fieldsOf(best.header) : [];
    if (fields.some((field, column) => isPriceField(field) && isAmount(row.cells[column]))) break;
    if (best?.header.number === row.number) continue;
    const stacked = stack(row, rows[index + 1]);
    const header = stacked ?? row;
    const score = scoreHeader(header);
    const afterAmounts =
      index > 0 &&
      best &&
      rows.slice(0, index).some((each) => each.number > (best?.header.number ?? 0) && hasAmount(each));
    if (score > (best?.score ?? 0) + (afterAmounts ? 1 : 0) && (!best || !filled(row).some(isOnRequest)))
      best = { header, score };
  }
  return best?.header;
}

function startsTable(row: Row, { header, columns }: Table): boolean {
  const prices = columns.filter(({ field }) => isPriceField(field));
  if (prices.some(({ index }) => isAmount(row.cells[index])) || scoreHeader(row) < 2.5) return false;
  if (filled(row).some((cell) => isNothing(cell) || isOnRequest(cell) || cell.text.endsWith(":")))
    return false;
  const fields = fieldsOf(row);
  // "CPM" in the column of pricing models is a value, and no heading.
  const models = fieldsOf(header).map((field) => field === "model" || field === "currency");
  const headed = fields.some((field, index) => isPriceField(field) && !models[index]);
  return (
    prices.some(({ index }) => isPriceField(fields[index])) ||
    (headed && fields.includes("name") && filled(row).every(({ text }) => text.length < 30))
  );
}

function fieldByContent(cells: Cell[], headed: Field | undefined): Field | undefined {
  const most = (test: (cell: Cell) => boolean): boolean => cells.filter(test).length > cells.length * 0.6;
  const isBasis = ({ text }: Cell): boolean => basisAside(fold(text)) !== undefined;
  const isSign = ({ text }: Cell): boolean => {
    const { signs, rest } = findCurrencies(text, { prose: true });
    return signs.length === 1 && !/[a-z\d]/.test(rest);
  };
  if (cells.length === 0) return headed;
  if (headed !== "name" && headed !== "ignore" && most(isBasis) && !most(isAmount)) return "model";
  if (most(isSign)) return "currency";
  if (headed === "model" && most(isAmount)) return undefined;
  const charges = ({ text }: Cell): boolean => /^cp/i.test(text) || basisAside(fold(text)) !== undefined;
  if (headed === "model" && !cells.some(charges) && !most(({ text }) => basesNamed(fold(text)).length > 0))
    return undefined;
  if (headed === "publisherDomain" && !most(({ text }) => /^\S+\.[a-z]{2,}\b/i.test(text))) return "section";
  if (headed === "monthlyImpressions" && cells.some((cell) => readPriceCell(cell)?.currency)) return "price";
  if (headed === "dates" && !most(({ text }) => /20\d\d|\d[./]\d/.test(text))) return "section";
  if (isPriceField(headed) && most((cell) => /%/.test(cell.text + (cell.shown ?? "")))) return "ignore";
  return headed;
}

function mapColumns({ header, rows }: Table, mapping: Record<string, Field>): Column[] {
  const sample = rows.slice(0, SAMPLE_ROWS).filter((row) => filled(row).length > 1);
  const width = Math.max(header.cells.length, ...sample.map(({ cells }) => cells.length));
  const valuesAt = (index: number): Cell[] =>
    sample
      .flatMap(({ cells }) => cells[index] ?? [])
      .filter((cell) => !isNothing(cell) && !isOnRequest(cell));
  const headings = new Set<string>();
  const columns = Array.from({ length: width }, (_, index) => index).flatMap((index) => {
    const [cell, values, letter] = [header.cells[index], valuesAt(index), columnLetter(index)];
    if (!cell && values.length === 0) return [];
    const text = cell?.text.replace(/\s+/g, " ").slice(0, 200).toWellFormed() ?? `Column ${letter}`;
    const heading = headings.has(text) ? `${text} (${letter})` : text;
    headings.add(heading);
    const chosen = Object.hasOwn(mapping, heading) ? mapping[heading] : undefined;
    const field = chosen ?? fieldByContent(values, cell && recogniseHeading(cell.text));
    return [{ index, heading, values, field, chosen }];
  });

  const open = columns.filter(({ chosen }) => !chosen);
  if (!columns.some(({ field }) => field === "price")) {
    const amounts = open.filter(
      ({ field, values }) => !field && values.filter(isAmount).length > values.length / 2,
    );
    const signed = amounts.filter(({ values }) =>
      values.map(readPriceCell).some((price) => price?.currency ?? price?.shownCurrency ?? price?.basis),
    );
    for (const column of signed) column.field = "price";
  }
  const worded = open.filter(({ values }) => values.some((cell) => !isAmount(cell)));
  const rank = (column: (typeof columns)[number]): number => (column.chosen ? 9 : nameRank(column.heading));
  const names = columns.filter(({ field }) => field === "name").sort((a, b) => rank(b) - rank(a));
  for (const column of names.slice(1)) column.field = "section";
  const standIn =
    (worded[0]?.field ? undefined : worded[0]) ??
    (["formats", "section", undefined, "description", "channels", "publisherDomain", "id"] as const)
      .map((field) => worded.find((column) => column.field === field))
      .find(Boolean);
  if (names.length === 0 && standIn) standIn.field = "name";
  return columns.map(({ index, heading, field }) => ({ index, heading, field: field ?? "ignore" }));
}

/** Splits a sheet at its headers, and says what each column holds. `mapping` overrules that, by heading. */
export function findTables({ rows }: Sheet, mapping: Record<string, Field> = {}): Table[] {
  const header = findHeader(rows) ?? { number: 0, cells: [] };
  const open = (head: Row, titles: Row[], from: number): Table => {
    const table: Table = { header: head, titles, columns: [], rows: rows.slice(from, from + SAMPLE_ROWS) };
    const next = table.rows.findIndex((row) =>
      startsTable(row, { ...table, columns: mapColumns({ ...table, rows: [] }, mapping) }),
    );
    const own = next < 0 ? table.rows : table.rows.slice(0, next);
    return { ...table, columns: mapColumns({ ...table, rows: own }, mapping), rows: [] };
  };
  const above = rows.filter(({ number }) => number <= header.number);
  let table = open(
    header,
    above.filter((row) => row.number < header.number && !stack(row, above.at(-1))),
    above.length,
  );
  const tables = [table];
  const texts = (row: Row): string =>
    Array.from(row.cells, (cell) => fold(cell?.text ?? ""))
      .join("\t")
      .trim();

  for (let index = above.length; index < rows.length; index += 1) {
    const row = rows[index] as Row;
    if (!startsTable(row, table)) {
      table.rows.push(row);
      continue;
    }
    const stacked = stack(row, rows[index + 1]);
    if (stacked) index += 1;
    if (texts(stacked ?? row) === texts(table.header)) continue;
    const titles = table.rows.splice(table.rows.findLastIndex((each) => filled(each).length > 1) + 1);
    table = open(stacked ?? row, titles, index + 1);
    tables.push(table);
  }
  return tables;
}

/** How much a sheet looks like a price list, judged from its first rows. */
export function scoreSheet(sheet: Sheet): number {
  const [table] = findTables({ ...sheet, rows: sheet.rows.slice(0, 200) });
  if (!table) return 0;
  const prices = table.columns.filter(({ field }) => isPriceField(field));
  const priced = table.rows.filter(({ cells }) => prices.some(({ index }) => isAmount(cells[index]))).length;
  const known = fieldsOf(table.header).filter(Boolean).length;
  // Split at spaces, any heading of several words would seem to be several headings.
  const weight = sheet.separator === " " ? 0.01 : 1;
  return weight * ((priced > 0 ? 1000 : 0) + known * 5 + priced * 3 + Math.min(table.columns.length, 2) / 10);
}
