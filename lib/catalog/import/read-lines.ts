import { pacer } from "@/lib/core/pace";
import { findCurrencies, soleCurrency, type CurrencySign } from "@/lib/sheets/currencies";
import { learn, unknownStyle } from "@/lib/sheets/number-style";
import { readSheets } from "@/lib/sheets/read-sheets";
import { fold, unreadable, type Row, type Sheet } from "@/lib/sheets/sheet";
import { quoted } from "../edit/fields";
import { attempt, RowProblem, type Choices, type Problem } from "./choices";
import { isPriceField } from "./fields";
import { findTables, scoreSheet, type Table } from "./find-tables";
import { foldHeading } from "./headings";
import { isAmount, isOnRequest, readPriceCell } from "./price-cell";
import { basesNamed, basesStated, narrowest, sole } from "./pricing-words";
import { STERLING } from "./read-currency";
import { readPrices, type ColumnFacts, type Price, type PriceContext } from "./read-prices";
import { scaleHeaded, scaleRemarked } from "./scale-words";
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
  const [first] = signs.toSorted((a, b) => a.codes.length - b.codes.length);
  const agree = signs.every((sign) => sign.codes.includes(first?.codes[0] ?? ""));
  return agree ? first : undefined;
}

/** What the words around a table's prices say of their scale. */
function surveyScale(
  { items, passedOver }: SortedRows,
  general: Row[],
  sheet: Sheet,
): Pick<PriceContext, "scale" | "scaledLabels"> {
  // A row of units under the header has words where its prices would be.
  const units = items
    .slice(0, 1)
    .flatMap((item) => (cellsOf(item, "price").some(isAmount) ? [] : cellsOf(item, "price")));
  const texts = [...[...passedOver, ...general].map(textOf), sheet.name];
  const unit = units.map(({ text }) => (/[1-9]/.test(text) ? undefined : scaleHeaded(text))).find(Boolean);
  const labels = items.flatMap((item) => {
    const name = isExported(item) ? "" : (cellsOf(item, "name")[0]?.text ?? "");
    return [item.section ?? "", name.includes("(") ? name : ""];
  });
  return {
    scale: unit ? { ...unit, doubtful: true } : [...new Set(texts)].map(scaleRemarked).find(Boolean),
    scaledLabels: new Set([...new Set(labels)].filter(scaleRemarked)),
  };
}

type FileContext = Pick<PriceContext, "sheet" | "choices" | "homeCurrency" | "style">;

/** Looks at every number of a table before any is read, since one cell can settle how the others are written. */
async function survey(
  table: Table,
  rows: SortedRows,
  general: Row[],
  file: FileContext,
): Promise<PriceContext> {
  const { items, remarks } = rows;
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
    const scale = scaleHeaded(column.heading.replaceAll("_", " "));
    const currency = soleCurrency(heading) ?? (scale?.unit === "pence" ? STERLING : undefined);
    const facts: ColumnFacts = { style: unknownStyle(), currency, basis, scale };
    const shown = new Map<string, CurrencySign>();
    columns.set(column, facts);
    for (const { row } of items) {
      const given = row.cells[column.index];
      const cell = given && readPriceCell(given);
      if (!cell) continue;
      for (const style of [facts.style, file.style]) learn(style, cell, whole);
      const sign = cell.currency ?? facts.currency ?? cell.shownCurrency;
      if (sign) for (const signs of [seen, shown]) signs.set(sign.codes.join(), sign);
      facts.used = true;
      await pace();
    }
    facts.cellCurrency = soleSign([...shown.values()]);
  }
  const said = [remarks, general].map((rows) => rows.map(textOf));
  const signs = [...said, [file.sheet.name]].map((texts) =>
    texts.flatMap((text) => findCurrencies(text, { prose: true }).signs),
  );
  const bases = said.map((texts) => narrowest(texts.flatMap((text) => basesStated(fold(text)))));
  // A bare $ in a footnote does not hide the currency that a title names.
  const telling = signs.map((found) =>
    found.filter(({ codes }) => codes.length === 1 || !codes.includes("USD")),
  );
  const level = telling.findIndex((found) => found.length > 0);
  const titled = soleSign(signs[level] ?? signs.flat());
  return {
    ...file,
    ...surveyScale(rows, general, file.sheet),
    columns,
    disputed: titled ? [] : (telling[level] ?? []).flatMap(({ codes }) => codes),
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
