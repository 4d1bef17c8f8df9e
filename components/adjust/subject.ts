import type { Reading } from "@/components/pass/reading";
import { namedCurrencies } from "@/lib/money/currency-names";
import type { AdjustSubject } from "./adjust-sheet";

/** What the sheet needs. `currency` is the storefront's, for a pass with no prices. */
export function adjustSubject({ exchange, place, clearance }: Reading, currency: string): AdjustSubject {
  const base = exchange.turns.find((turn) => turn.id === exchange.baseTurnId);
  return {
    place,
    currency: base?.products[0]?.pricing.currency ?? currency,
    revision: exchange.openRevision,
    adjustmentsLeft: exchange.adjustmentsLeft,
    clearance,
    byHand: exchange.origin === "uploaded",
    currencies: namedCurrencies().map(({ code }) => code),
  };
}
