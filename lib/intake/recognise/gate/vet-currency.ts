import { findCurrencies } from "@/lib/sheets/currencies";
import { passagesOf } from "../figures/passages";
import type { Finding } from "../finding";
import { amountsOf } from "../money/amounts-of";
import { MONEY } from "../money/vocabulary";
import type { RecognisedBudget } from "../recognition";
import type { Structure } from "../structure/statement";
import { quotes, type Doubt } from "./figure";

const JOINS = /^ (?:or|plus|and|\+|oder|und|ou|et|o|y|mas|of|en) $/;

/** Whether the budget is joined to an amount in another currency, or is said elsewhere to be in one. */
export function vetCurrency(found: Finding<RecognisedBudget>, structure: Structure): Doubt | undefined {
  const currency = found.value?.currency;
  if (!currency) return undefined;
  const isOther = (codes: readonly string[]): boolean => codes.length > 0 && !codes.includes(currency);
  const clashes = passagesOf(structure).some((passage) => {
    const amounts = amountsOf(passage, structure.language);
    if (amounts.length === 0)
      return (
        MONEY.named.in(passage.text) &&
        findCurrencies(passage.raw, { prose: true })
          .signs.slice(0, 1)
          .some(({ codes }) => isOther(codes))
      );
    return (
      quotes(found, passage) &&
      amounts.slice(1).some((next, at) => {
        const { end = 0, high, currencies = [] } = amounts[at] ?? {};
        const isOwn = [high, next.high].includes(found.value?.max ?? found.value?.min ?? "");
        return (
          isOwn &&
          JOINS.test(passage.text.slice(end, next.start)) &&
          [currencies, next.currencies].some(isOther)
        );
      })
    );
  });
  return clashes ? { reason: "currency" } : undefined;
}
