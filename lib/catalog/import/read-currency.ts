import { findCurrencies, isDollar, soleCurrency, type CurrencySign } from "@/lib/sheets/currencies";
import { quoted } from "../edit/fields";
import { oneLine, RowProblem } from "./choices";
import type { Column } from "./map-columns";
import { isNothing, type PriceCell } from "./price-cell";
import { sole } from "./pricing-words";
import type { PriceContext } from "./read-prices";
import { cellsOf, type ItemRow } from "./sort-rows";

export const STERLING: CurrencySign = { sign: "GBP", codes: ["GBP"] };
const USUAL_CURRENCIES = ["USD", "EUR", "GBP", "CAD", "AUD", "CHF"];

function askCurrency(message: string, text: string, codes: readonly string[]): RowProblem {
  const options = [...new Set(codes)].map((code) => ({ value: code, label: code }));
  return new RowProblem(message, { id: "currency", text, options });
}

export function currencyColumn(item: ItemRow): CurrencySign | undefined {
  const [cell] = cellsOf(item, "currency").filter((each) => !isNothing(each));
  if (!cell) return undefined;
  const signs = /^(p|pence|gbx)$/i.test(cell.text) ? [STERLING] : findCurrencies(cell.text).signs;
  if (signs.length !== 1) throw new RowProblem(`${oneLine(cell)} is not a currency. Use a code such as USD.`);
  return signs[0];
}

/** The nearest statement wins. A shared sign, such as $, takes its code from a farther one that agrees with it. */
function settleCurrency(
  signs: (CurrencySign | undefined)[],
  { choices, homeCurrency, disputed }: PriceContext,
): string {
  const [nearest] = signs.filter((sign) => sign !== undefined);
  if (!nearest) {
    if (choices.currency) return choices.currency;
    throw askCurrency(
      "The price has no currency. Add a Currency column.",
      "Which currency are the prices in, where the sheet does not say?",
      [homeCurrency, ...USUAL_CURRENCIES],
    );
  }
  const codes = signs.reduce((left, sign) => {
    const shared = left.filter((code) => sign?.codes.includes(code));
    return shared.length > 0 ? shared : left;
  }, nearest.codes);
  const home = disputed.some((code) => code !== homeCurrency && codes.includes(code))
    ? undefined
    : homeCurrency;
  const code = sole(codes) ?? [choices.currency, home].find((each) => each && codes.includes(each));
  if (code) return code;
  const message = `${quoted(nearest.sign)} could be ${codes.slice(0, 3).join(", ")} or another currency. Write its code.`;
  throw askCurrency(message, `Which currency does ${nearest.sign} stand for?`, codes);
}

/** `beside` is the price that a floor or a minimum spend belongs to. */
export function currencyOf(
  item: ItemRow,
  column: Column,
  cell: PriceCell,
  context: PriceContext,
  beside?: string,
): string {
  const [own, listed, headed] = [cell.currency, currencyColumn(item), context.columns.get(column)?.currency];
  const stated = own ?? headed;
  const several = item.table.columns.some((other) => {
    const code = other.field === column.field && context.columns.get(other)?.currency?.codes[0];
    return code && code !== headed?.codes[0];
  });
  if (stated && listed && !several && !stated.codes.some((code) => listed.codes.includes(code))) {
    throw new RowProblem(
      `The price is in ${stated.sign.toUpperCase()}, but the row’s currency is ${listed.sign}. Make them agree.`,
    );
  }
  const inherited = beside ? { sign: beside, codes: [beside] } : undefined;
  const section = item.section ? soleCurrency(item.section) : undefined;
  // A format's locale is often only that of the computer, so it does not overrule a title unasked.
  const dollars = [cell.shownCurrency, section ?? context.currency].map(
    (sign) => sign?.codes.filter(isDollar) ?? [],
  );
  const [shown = [], titled = []] = dollars;
  if (!stated && !listed && sole(shown) && titled.length > 0 && !titled.includes(shown[0] ?? "")) {
    const answer = dollars.flat().find((code) => code === context.choices.currency);
    if (answer) return answer;
    const message = `The number format says ${shown[0]}, but the sheet says ${titled[0]}. Make them agree.`;
    throw askCurrency(message, "Which currency does $ stand for?", dollars.flat());
  }
  return settleCurrency(
    [own, headed, listed, cell.shownCurrency, inherited, section, context.currency],
    context,
  );
}
