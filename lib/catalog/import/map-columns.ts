import { findCurrencies } from "@/lib/sheets/currencies";
import { readSpan } from "@/lib/sheets/dates";
import { columnLetter, filled, fold, type Cell, type Row } from "@/lib/sheets/sheet";
import { closedValue, isClosedField } from "./closed-words";
import { isPriceField, type Field } from "./fields";
import { isOwnCost, nameRank, recogniseHeading } from "./headings";
import { isAmount, isNothing, isOnRequest, readPriceCell } from "./price-cell";
import { basesNamed, basisAside } from "./pricing-words";

export interface Column {
  index: number;
  /** Unique in its table. A column without one is "Column C". */
  heading: string;
  field: Field;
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
  // Headings such as "Target", "Delivery" and "From" have other meanings too.
  const none = (test: (cell: Cell) => unknown): boolean => !cells.some(test);
  if (isPriceField(headed) && none((cell) => isAmount(cell) || /[$€£#]/.test(cell.text))) return undefined;
  if (headed && isClosedField(headed) && none(({ text }) => closedValue(headed, text) !== undefined))
    return undefined;
  if (headed?.startsWith("available") && none((cell) => readSpan(cell, "day_first"))) return undefined;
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

/** For a table with no heading that says "price": amounts with a currency, or under a year, a quarter or a size. */
function looksPriced({
  heading,
  field,
  values,
}: {
  heading: string;
  field: Field | undefined;
  values: Cell[];
}): boolean {
  if (isOwnCost(heading)) return false;
  if (field && !(field === "ignore" && /rate|cost|price/i.test(heading))) return false;
  const prices = values.flatMap((cell) => readPriceCell(cell) ?? []);
  const signed = prices.some((price) => price.currency ?? price.shownCurrency ?? price.basis);
  return prices.length > values.length / 2 && (signed || /^(20\d\d|q[1-4]\b.*|\d+ ?x ?\d+)$/i.test(heading));
}

/** What each column holds, from its heading and a sample of its cells. `mapping` overrules both. */
export function mapColumns(header: Row, rows: Row[], mapping: Record<string, Field>): Column[] {
  const sample = rows.filter((row) => filled(row).length > 1);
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
    for (const column of open) if (looksPriced(column)) column.field = "price";
  }
  const worded = open.filter(({ values }) => values.some((cell) => !isAmount(cell)));
  const rank = (column: (typeof columns)[number]): number => (column.chosen ? 9 : nameRank(column.heading));
  const names = columns.filter(({ field }) => field === "name").sort((a, b) => rank(b) - rank(a));
  for (const column of names.slice(1)) column.field = "section";
  const standIn =
    (worded[0]?.field && header.cells[worded[0].index] ? undefined : worded[0]) ??
    (["formats", "section", undefined, "description", "channels", "publisherDomain", "id"] as const)
      .map((field) => worded.find((column) => column.field === field))
      .find(Boolean);
  if (names.length === 0 && standIn) standIn.field = "name";
  return columns.map(({ index, heading, field }) => ({ index, heading, field: field ?? "ignore" }));
}
