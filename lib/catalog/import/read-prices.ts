import type { NumberStyle } from "@/lib/sheets/number-style";
import { exact, money, UNIT_PRICE_DIGITS } from "@/lib/money/money";
import type { CurrencySign } from "@/lib/sheets/currencies";
import { fold, type Sheet } from "@/lib/sheets/sheet";
import { quoted } from "../edit/fields";
import { checkAgrees, checkNoSurcharge, checkQuantity, checkRowAgrees } from "./check-row-words";
import { oneLine, RowProblem, type Choices } from "./choices";
import { isPriceField, type PriceField } from "./fields";
import type { Column } from "./map-columns";
import { readAmount } from "./read-amount";
import { isNothing, isOnRequest, readPriceCell, type PriceCell } from "./price-cell";
import {
  BASES,
  BASIS_LABELS,
  basesNamed,
  basesInName,
  basisAside,
  narrowest,
  sole,
  type Basis,
} from "./pricing-words";
import { currencyColumn, currencyOf } from "./read-currency";
import { askPriceColumn, priceDifferentThings, rivalsOf } from "./rival-columns";
import { scaleAmount } from "./scale-amount";
import type { Scale } from "./scale-words";
import { cellsOf, type ItemRow } from "./sort-rows";

/** A row's prices in one currency and pricing model. */
export interface Price extends Record<PriceField, string | null> {
  basis: Basis;
  currency: string;
  /** The column's heading, where each of several columns makes a product. */
  variant: string | undefined;
}

/** What a column of numbers says of all its cells. */
export interface ColumnFacts {
  style: NumberStyle;
  currency: CurrencySign | undefined;
  basis: Basis | undefined;
  scale: Scale | undefined;
  /** The one currency that its cells show, if they show one. */
  cellCurrency?: CurrencySign | undefined;
  /** Whether it holds any amount. */
  used?: boolean;
}

export interface PriceContext {
  sheet: Sheet;
  choices: Choices;
  homeCurrency: string;
  style: NumberStyle;
  columns: Map<Column, ColumnFacts>;
  /** From titles, footnotes and the other cells, for rows that say nothing themselves. */
  currency: CurrencySign | undefined;
  basis: Basis | undefined;
  scale: Scale | undefined;
  /** The currencies of titles that name several. */
  disputed: string[];
  /** The products' and sections' names that speak of a scale. */
  scaledLabels: Set<string>;
}

function modelColumn(item: ItemRow): Basis | undefined {
  const cells = cellsOf(item, "model").filter((cell) => !isNothing(cell));
  if (!cells[0]) return undefined;
  const each = cells.map(({ text }) => basesNamed(fold(text)));
  const basis = sole(narrowest(each.flat())) ?? sole(each[0] ?? []);
  if (basis) return basis;
  throw new RowProblem(
    `${oneLine(cells[0])} is not a pricing model that we can sell by. Use CPM, CPC, flat fee, per week or the like.`,
  );
}

function basisFor(
  item: ItemRow,
  column: Column,
  cell: PriceCell,
  context: PriceContext,
  beside?: Basis,
): Basis {
  const headed = context.columns.get(column)?.basis;
  const several = item.table.columns.some(
    (other) => other.field === column.field && (context.columns.get(other)?.basis ?? headed) !== headed,
  );
  if (several && headed && headed !== "flat_rate" && !cell.basis) return headed;
  const listed = several && headed ? undefined : modelColumn(item);
  const stated = narrowest([cell.basis, listed].filter((basis) => basis !== undefined));
  if (stated.length > 1) {
    throw new RowProblem(
      `The row gives two pricing models, ${stated.map((basis) => BASIS_LABELS[basis]).join(" and ")}. Keep one.`,
    );
  }
  const labels = [cellsOf(item, "name")[0]?.text, item.section].map((text) => fold(text ?? ""));
  const asides = labels.map((text) =>
    // "Pro Newsletter" is a name, though "pro" is German for "per".
    /^pro [a-z]+$/.test(text) ? sole(basesInName(text)) : basisAside(text),
  );
  const [inName = [], inSection = []] = labels.map((text) => basesInName(text));
  const headedOnly = !stated[0] && !several && !asides[0] && !asides[1] ? headed : undefined;
  if (headedOnly && inName.length === 0) checkAgrees(item.section, inSection, [headedOnly]);
  const period = headedOnly === "flat_rate" ? sole(narrowest([headedOnly, ...inName])) : undefined;
  const basis =
    stated[0] ??
    (several ? headed : undefined) ??
    asides[0] ??
    asides[1] ??
    period ??
    headed ??
    beside ??
    sole(inName) ??
    sole(inSection) ??
    context.basis ??
    context.choices.model;
  if (basis) return basis;
  throw new RowProblem(
    "The price has no pricing model, such as CPM or flat fee. Add a Pricing model column.",
    {
      id: "model",
      text: "How are the prices charged, where the sheet does not say?",
      options: BASES.filter((each) => each !== "time").map((value) => ({
        value,
        label: BASIS_LABELS[value],
      })),
    },
  );
}

/** The number in a cell that should hold one. */
export function numberIn(
  item: ItemRow,
  column: Column,
  context: PriceContext,
): { cell: PriceCell; amount: string } | undefined {
  const given = item.row.cells[column.index];
  if (!given || isNothing(given) || isOnRequest(given)) return undefined;
  const cell = readPriceCell(given);
  const { style, currency } = context.columns.get(column) ?? {};
  if (!cell || !style) {
    throw new RowProblem(
      `${oneLine(given)} under ${quoted(column.heading)} is not one positive amount. Write one number, such as 12.50.`,
    );
  }
  const whole = !isPriceField(column.field);
  return {
    cell,
    amount: readAmount(
      { ...cell, currency: cell.currency ?? currency },
      {
        column: style,
        file: context.style,
        answer: context.choices.decimalMark,
        whole,
      },
    ),
  };
}

/** An unquoted 1,250 in a comma-separated file falls into two cells, and would read as 1. */
function checkUnsplit({ row, table }: ItemRow, column: Column, { sheet }: PriceContext): void {
  const [first, second] = [row.cells[column.index]?.text ?? "", row.cells[column.index + 1]?.text ?? ""];
  if (sheet.separator !== "," || row.cells.length <= table.header.cells.length || table.header.number === 0)
    return;
  if (!/\d$/.test(first) || !/^\d/.test(second)) return;
  if (
    !row.cells.slice(table.header.cells.length).some(Boolean) &&
    table.columns.some(
      ({ index, field }) => index === column.index + 1 && (isPriceField(field) || field === "minSpend"),
    )
  )
    return;
  throw new RowProblem(
    `The row has more cells than the header, so ${quoted(`${first},${second}`)} may be one number. Put it in quotes.`,
  );
}

function checkPrice({ price, floor, ceiling }: Price): void {
  if (exact(price ?? floor ?? 0).isZero())
    throw new RowProblem("The price is zero or missing. Give a price above zero.");
  if (price && floor && exact(floor).gt(price))
    throw new RowProblem(`The floor, ${floor}, is above the price, ${price}.`);
  const long = [price, floor, ceiling].find(
    (amount) => amount && exact(amount).decimalPlaces() > UNIT_PRICE_DIGITS,
  );
  if (long) throw new RowProblem(`${long} has more than ${UNIT_PRICE_DIGITS} decimals. Round it.`);
}

/** Every price in a row. Empty where it has none, or only "on request". */
export function readPrices(item: ItemRow, context: PriceContext): Price[] {
  const { priceColumn } = context.choices;
  const columns = item.table.columns.filter(({ field }) => isPriceField(field));
  const targets = columns.filter(({ field }) => field === "price");
  const prices: (Price & { index: number })[] = [];

  for (const column of [...targets, ...columns.filter(({ field }) => field !== "price")]) {
    const field = column.field as PriceField;
    const rivals = field === "price" ? rivalsOf(column, item.table.columns, context) : [];
    if (column.heading !== priceColumn && rivals.some(({ heading }) => heading === priceColumn)) continue;
    const number = numberIn(item, column, context);
    if (!number) continue;
    checkUnsplit(item, column, context);
    checkNoSurcharge(item, column);
    const chosen = priceColumn === "each" || priceColumn === column.heading;
    if (rivals.length > 1 && !chosen && !priceDifferentThings(rivals))
      throw askPriceColumn(rivals, context.choices);
    const beside =
      field === "price" ? undefined : (prices.findLast(({ index }) => index < column.index) ?? prices[0]);
    const currency = currencyOf(item, column, number.cell, context, beside?.currency);
    const basis = basisFor(item, column, number.cell, context, beside?.basis);
    checkQuantity(column, basis);
    const amount = money(scaleAmount(item, column, number, context, basis), currency).amount;
    const variant = priceColumn === "each" && rivals.length > 1 ? column.heading : undefined;
    const same = prices.filter((price) => price.currency === currency && price.basis === basis && !variant);
    if (same.some((price) => price[field] !== null && price[field] !== amount)) {
      if (field !== "price")
        throw new RowProblem(`The row has two ${field} prices in ${currency}. Leave one column out.`);
      throw askPriceColumn(targets, context.choices);
    }
    for (const price of same) price[field] = amount;
    if (same.length === 0)
      prices.push({
        price: null,
        floor: null,
        ceiling: null,
        [field]: amount,
        basis,
        currency,
        variant,
        index: column.index,
      });
  }
  prices.forEach(checkPrice);
  checkRowAgrees(
    item,
    prices.map(({ basis }) => basis),
  );
  return prices;
}

/** How an unpriced row would be charged, if it says. */
export function statedTerms(item: ItemRow): { basis: Basis | undefined; currency: string | undefined } {
  return { basis: modelColumn(item), currency: sole(currencyColumn(item)?.codes ?? []) };
}
