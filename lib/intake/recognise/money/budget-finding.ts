import type { Span } from "@/lib/intake/documents/document";
import type { FigureContext } from "../dates/context";
import { readingsOf } from "../figures/passages";
import type { Finding } from "../finding";
import type { RecognisedBudget } from "../recognition";
import type { Structure } from "../structure/statement";
import type { Candidate } from "./candidate";
import { heardPassages } from "./heard";
import { settleCurrency } from "./settle-currency";

/** An amount with how and where it is written, which settle its currency. */
export type Written = Pick<Candidate, "min" | "max" | "currencies" | "passage">;

/** The budget that an amount is, with a question if its currency is in doubt. */
export function budgetFinding(
  { min, max, currencies, passage }: Written,
  span: Span,
  structure: Structure,
  context: FigureContext,
): Finding<RecognisedBudget> & { value: RecognisedBudget } {
  const codes = settleCurrency(currencies, passage, heardPassages(structure), context);
  const [currency, another] = codes;
  if (currency && !another) return { value: { min, max, currency }, span };
  const readings = readingsOf(
    structure,
    codes.map((code) => ({ label: code, value: code, span })),
  );
  const question = { field: "currency", text: "Which currency is the budget in?", readings } as const;
  return { value: { min, max, currency: null }, span, question };
}
