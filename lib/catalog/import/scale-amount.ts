import { exact, UNIT_PRICE_DIGITS } from "@/lib/money/money";
import type { Cell } from "@/lib/sheets/sheet";
import { quoted } from "../edit/fields";
import { RowProblem } from "./choices";
import type { Column } from "./map-columns";
import type { PriceCell } from "./price-cell";
import { isFee, type Basis } from "./pricing-words";
import type { PriceContext } from "./read-prices";
import { scaleHeaded, scaleRemarked, scaleShown, type Scale } from "./scale-words";
import { cellsOf, type ItemRow } from "./sort-rows";

const shifted = (amount: string, power: number): string => exact(`${amount}e${power}`).toFixed();

/** A formula's long result is taken as its format shows it. A shorter number was typed, and is kept. */
function asShown(amount: string, { decimals, hiddenDigits = 0 }: Cell, digitsMax: number): string {
  if (decimals === undefined || exact(amount).decimalPlaces() <= digitsMax) return amount;
  return shifted(exact(shifted(amount, -hiddenDigits)).toFixed(decimals), hiddenDigits);
}

/** What the cell's format, its heading and its row's currency or unit say. */
function ownScales(item: ItemRow, column: Column, given: Cell, context: PriceContext): Scale[] {
  const beside = [...cellsOf(item, "currency"), ...cellsOf(item, "model")].flatMap(({ text }) => {
    const scale = scaleHeaded(text);
    // A unit of "000s" may as well be a CPM, and a unit of "pence" may not cover the minimum spend.
    if (!scale || (!scale.tied && scale.power === 3 && /^\W*(1\W?)?000/.test(text))) return [];
    return { ...scale, doubtful: scale.doubtful || column.field === "minSpend" };
  });
  const shown = given.shown && given.type === "number" ? scaleShown(given.shown) : undefined;
  return [shown, context.columns.get(column)?.scale, ...beside].filter((scale) => scale !== undefined);
}

/** A floor of 100 beside a price in thousands may be in thousands too. */
function scaleBeside(column: Column, amount: string, { columns }: PriceContext): Scale | undefined {
  if (column.field === "price") return undefined;
  const [scale] = [...columns].flatMap(([{ field }, facts]) => (field === "price" && facts.scale) || []);
  return scale && scale.power > 0 && exact(amount).lt(shifted("1", scale.power)) ? scale : undefined;
}

/** An amount of money in whole units of its currency. `basis` is left out for a minimum spend. */
export function scaleAmount(
  item: ItemRow,
  column: Column,
  number: { cell: PriceCell; amount: string },
  context: PriceContext,
  basis?: Basis,
): string {
  const given = item.row.cells[column.index] as Cell;
  const amount = asShown(number.amount, given, basis ? UNIT_PRICE_DIGITS : 2);
  const own = ownScales(item, column, given, context);
  const near = [cellsOf(item, "name")[0]?.text, item.section].map((text) =>
    text && context.scaledLabels.has(text) ? scaleRemarked(text) : undefined,
  );
  const scale = own[0] ?? near.find(Boolean) ?? context.scale ?? scaleBeside(column, amount, context);
  if (!scale) return amount;
  const said = `${quoted(scale.text)} says ${scale.unit}`;
  const advice = "Write the amount in full, or say the unit in its heading alone, as in “Price (USD 000s)”.";
  if (own.some(({ power }) => power !== scale.power))
    throw new RowProblem(`${said}, but this amount is also marked with another unit. ${advice}`);
  // "25k" under "K€" is scaled once.
  if (number.cell.scale !== 0 && !number.cell.exact) return amount;

  const scaled = shifted(amount, scale.power - (given.hiddenDigits ?? 0));
  if (exact(scaled).eq(amount)) return amount;
  // Thousands suit a fee and pence suit a click. A heading such as "CPM (IDR 000)" knows better.
  const headed = scale.tied && context.columns.get(column)?.basis === basis;
  const suits = scale.power > 0 === (!basis || isFee(basis));
  const signed = scale.power < 0 && number.cell.currency;
  if (own.some(({ doubtful }) => !doubtful) && !signed && (suits || headed || scale.power < 0)) return scaled;

  const answer = context.choices.scale;
  if (answer === "ignore") return amount;
  const message = `${said}, so ${amount} could mean ${scaled}. ${advice}`;
  // One answer covers the sheet, so it scales no amount that the words are unlikely to mean.
  const elsewhere = scale === context.scale && context.scaledLabels.has(scale.text);
  if (answer && (signed || elsewhere || (!suits && own.length === 0))) throw new RowProblem(message);
  if (answer) return scaled;
  throw new RowProblem(message, {
    id: "scale",
    text: `${said}. What does ${amount} mean?`,
    options: [
      { value: "apply", label: `${scaled} (amounts are in ${scale.unit})` },
      { value: "ignore", label: `${amount} (as written)` },
    ],
  });
}
