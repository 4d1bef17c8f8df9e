import { exact } from "@/lib/money/money";
import { findCurrencies, soleCurrency, type CurrencySign } from "@/lib/sheets/currencies";
import { learn, readNumber, unknownStyle, type WrittenNumber } from "@/lib/sheets/number-style";
import { NUMERAL } from "@/lib/sheets/numbers";
import { filled, type Cell, type Row } from "@/lib/sheets/sheet";
import { Fault, MEASURES, type Measure, type ReportChoices } from "./choices";
import type { Table } from "./find-table";
import { isInMicros } from "./headings";

export interface Measures {
  /** Plain decimals. One that the row leaves blank is absent. */
  values: Partial<Record<Measure, string>>;
  /** Everything that the file says of the spend's currency. */
  currencies: CurrencySign[];
}

const BLANK = /^([^\d\p{L}]*[-–—]+[^\d\p{L}]*|n\/?a|null|none)$/iu;
export const COUNT_MAX = 1e13;

function written(cell: Cell): WrittenNumber | undefined {
  // A spreadsheet shortens a long number to 1.2E+06. Only one that still shows its units is whole.
  const [, fraction = "", power] = /^\d\.(\d{1,20})e([+-]?\d{1,2})$/i.exec(cell.text) ?? [];
  if (power && fraction.length >= Number(power)) {
    return { numeral: exact(cell.text).toFixed(), exact: true, scale: 0, currency: undefined };
  }
  const numerals = cell.text.match(NUMERAL) ?? [];
  const beside = cell.text.replace(NUMERAL, " ").trim();
  const { signs, rest } = beside ? findCurrencies(beside) : { signs: [], rest: "" };
  if (!numerals[0] || numerals.length > 1 || numerals[0].length > 40 || signs.length > 1 || rest.trim())
    return undefined;
  const currency = signs[0] ?? (cell.shown ? soleCurrency(cell.shown) : undefined);
  return { numeral: numerals[0], exact: cell.type === "number", scale: 0, currency };
}

function statedCurrency({ columns, titles, rows }: Table): CurrencySign[] {
  const lines = titles.map((row) =>
    filled(row)
      .map(({ text }) => text)
      .join(" "),
  );
  const about = lines.filter((line) =>
    /currency|w[aä]hrung|devise|moneda|valuta|(amounts|figures|revenue) in/i.test(line),
  );
  const heading = columns.spend?.heading.replace(/(?<=[a-z])(?=[A-Z])/g, " ") ?? "";
  const under = (columns.spend && rows[0]?.cells[columns.spend.index]?.text) ?? "";
  const unit = /\d/.test(under) ? "" : under;
  return [heading, unit, ...about].flatMap((text) => soleCurrency(text) ?? []);
}

/** Gives a row's spend and counts, read in the style that the whole file proves. */
export function measureReader(table: Table, choices: ReportChoices): (row: Row) => Measures | Fault {
  const { columns, rows } = table;
  const micros = choices.spendUnit
    ? choices.spendUnit === "micros"
    : isInMicros(columns.spend?.heading ?? "");
  const stated = statedCurrency(table);
  const file = unknownStyle();
  const read = MEASURES.flatMap((measure) => {
    const found = columns[measure];
    if (!found) return [];
    const context = {
      column: unknownStyle(),
      file,
      answer: choices.decimalMark,
      whole: measure !== "spend" || micros,
    };
    for (const { cells } of rows) {
      const cell = cells[found.index];
      const number = cell && written(cell);
      if (number) for (const style of [context.column, file]) learn(style, number, context.whole);
    }
    return [{ ...found, measure, context }];
  });

  return ({ cells }) => {
    const measures: Measures = { values: {}, currencies: [...stated] };
    for (const { index, heading, measure, context } of read) {
      const cell = cells[index];
      if (!cell || BLANK.test(cell.text)) continue;
      const where = `“${cell.text.slice(0, 60)}” under ${heading}`;
      const number = written(cell);
      if (!number) return new Fault(`${where} is not a number of zero or more.`);
      const value = readNumber(number, context);
      if (typeof value !== "string") return new Fault(`${where} ${value.fault}`, value.question);
      if (measure !== "spend" && (value.includes(".") || Number(value) > COUNT_MAX))
        return new Fault(`${where} is not a count.`);
      measures.values[measure] = measure === "spend" && micros ? exact(`${value}e-6`).toFixed() : value;
      if (measure === "spend" && number.currency) measures.currencies.push(number.currency);
    }
    const named = columns.currency && cells[columns.currency.index]?.text;
    if (named)
      measures.currencies.push(findCurrencies(named).signs[0] ?? { sign: named.slice(0, 20), codes: [] });
    return measures;
  };
}
