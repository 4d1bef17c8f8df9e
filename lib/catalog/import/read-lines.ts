import { pacer } from "@/lib/core/pace";
import { findCurrencies, soleCurrency, type CurrencySign } from "@/lib/sheets/currencies";
import { readSheets } from "@/lib/sheets/read-sheets";
import { fold, unreadable, type Row, type Sheet } from "@/lib/sheets/sheet";
import { quoted } from "../edit/fields";
import { attempt, RowProblem, type Choices, type Problem } from "./choices";
import { isPriceField } from "./fields";
import { findTables, scoreSheet, type Table } from "./find-tables";
import { foldHeading } from "./headings";
import { learn, unknownStyle } from "./number-style";
import { isOnRequest, readPriceCell } from "./price-cell";
import { basesNamed, basesStated, narrowest, sole } from "./pricing-words";
import { readPrices, type Price, type PriceContext } from "./read-prices";
import { cellsOf, isExported, sortRows, textOf, type ItemRow, type SortedRows } from "./sort-rows";

/** A row with its name and its prices. Its other cells are read by whoever needs them. */
export interface Line extends ItemRow {
  name: string;
  /** Empty only for a row with an id, as in an export of a product that the rate card prices. */
  prices: Price[];
  context: PriceContext;
}

export interface Reading {
  sheets: Sheet[];
  sheet: Sheet;
  tables: Table[];
  lines: Line[];
  problems: Problem[];
  passedOver: Row[];
}

export const hasPrices = ({ columns }: Table): boolean =>
  columns.some(({ field }) => field === "price" || field === "floor");

function chooseSheet(sheets: Sheet[], name: string | undefined): Sheet {
  const rank = (sheet: Sheet): number => {
    const score = scoreSheet(sheet);
    const named = (pattern: RegExp): number => Number(pattern.test(fold(sheet.name)));
    if (sheet.hidden) return score / 1e6;
    return (
      score +
      200 * named(/rate|pric|preis|tarif|prij/) -
      900 * named(/\b(old|archive|previous|alt|example)\b/)
    );
  };
  const ranks = name === undefined && sheets.length > 1 ? sheets.map(rank) : [0];
  const sheet =
    name === undefined
      ? sheets[ranks.indexOf(Math.max(...ranks))]
      : sheets.find((each) => fold(each.name) === fold(name));
  if (sheet) return sheet;
  throw unreadable(
    "no_such_sheet",
    `There is no sheet ${quoted(name)}. The file has ${sheets.map((each) => quoted(each.name)).join(", ")}.`,
  );
}

function soleSign(signs: CurrencySign[]): CurrencySign | undefined {
  const codes = signs.filter((sign) => sign.codes.length === 1);
  const first = codes[0] ?? signs[0];
  const agree = signs.every((sign) => sign.codes.includes(first?.codes[0] ?? ""));
  return agree ? first : undefined;
}

type FileContext = Pick<PriceContext, "sheet" | "choices" | "homeCurrency" | "style">;

/** Looks at every number of a table before any is read, since one cell can settle how the others are written. */
async function survey(
  table: Table,
  { items, remarks }: SortedRows,
  general: Row[],
  file: FileContext,
): Promise<PriceContext> {
  const pace = pacer();
  const columns: PriceContext["columns"] = new Map();
  const seen = new Map<string, CurrencySign>();
  for (const column of table.columns) {
    const whole = column.field === "minSpend" || column.field === "monthlyImpressions";
    if (!whole && !isPriceField(column.field)) continue;
    const heading = foldHeading(column.heading);
    const basis = sole(
      basesNamed(
        findCurrencies(heading, { prose: true })
          .rest.replace(/\(\s*\)/g, "")
          .trim(),
      ),
    );
    const facts = { style: unknownStyle(), currency: soleCurrency(heading), basis };
    columns.set(column, facts);
    for (const { row } of items) {
      const given = row.cells[column.index];
      const cell = given && readPriceCell(given);
      if (!cell) continue;
      for (const style of [facts.style, file.style]) learn(style, cell, whole);
      const sign = cell.currency ?? facts.currency ?? cell.shownCurrency;
      if (sign) seen.set(sign.codes.join(), sign);
      await pace();
    }
  }
  const said = [remarks, general].map((rows) => rows.map(textOf));
  const signs = [...said, [file.sheet.name]].map((texts) =>
    texts.flatMap((text) => findCurrencies(text, { prose: true }).signs),
  );
  const bases = said.map((texts) => narrowest(texts.flatMap((text) => basesStated(fold(text)))));
  const titled = soleSign(signs.find((found) => found.length > 0) ?? []);
  return {
    ...file,
    columns,
    currency: titled ?? soleSign([...seen.values()]),
    basis: sole(bases.find((found) => found.length > 0) ?? []),
  };
}

function readLine(item: ItemRow, context: PriceContext): Line {
  const name = cellsOf(item, "name")[0]?.text.replace(/\s*[\n\t]\s*/g, " ");
  if (!name) throw new RowProblem("The row has no name.");
  const prices = readPrices(item, context);
  const asked = cellsOf(item, "price").find(isOnRequest);
  const usable = asked ? prices.some(({ price }) => price) : prices.length > 0 || isExported(item);
  if (usable) return { ...item, name, prices, context };
  throw new RowProblem(
    `${quoted(name)} has no price${asked ? `, only ${quoted(asked.text)}` : ""}. Give it one to offer it.`,
  );
}

/** The one reader of price lists. `homeCurrency` is only ever used to settle a shared sign such as $. */
export async function readLines(bytes: Buffer, choices: Choices, homeCurrency: string): Promise<Reading> {
  const sheets = await readSheets(bytes, scoreSheet);
  const sheet = chooseSheet(sheets, choices.sheet);
  const tables = await findTables(sheet, choices.mapping);
  const pace = pacer();
  const sorted = new Map<Table, SortedRows>();
  for (const table of tables) sorted.set(table, await sortRows(table, tables.length > 1));

  // With several tables, the line above each header speaks only for its own.
  const [first, last] = [tables[0], tables.at(-1)];
  const general = [
    ...(first?.titles.slice(0, -1) ?? []),
    ...(last ? (sorted.get(last)?.remarks.slice(last.titles.length) ?? []) : []),
  ];
  const file = { sheet, choices, homeCurrency, style: unknownStyle() };
  const contexts = new Map<Table, PriceContext>();
  for (const [table, rows] of sorted) contexts.set(table, await survey(table, rows, general, file));

  const lines: Line[] = [];
  const problems: Problem[] = [];
  for (const [table, context] of contexts) {
    for (const item of sorted.get(table)?.items ?? []) {
      const line = attempt(item.row.number, problems, () => readLine(item, context));
      if (line) lines.push(line);
      await pace();
    }
  }
  const passedOver = [...sorted.values()].flatMap((rows) => rows.passedOver);
  return { sheets, sheet, tables, lines, problems, passedOver };
}
