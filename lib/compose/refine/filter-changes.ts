import { formatDay } from "@/lib/core/format-time";
import { formatBudget } from "@/lib/money/format";
import type { Pick } from "../basket";
import { isPast } from "../capacity";
import type { Request } from "../request";
import { shortList } from "../wording";

/** Something that a refine's filters changed. */
export interface Change {
  met: boolean;
  words: string;
  /** How an ask speaks of it. */
  spoken: RegExp;
}

const BUDGET =
  /^(?!.*(?:%|\b(?:v?cp[mcva]|price|rate)s?\b)).*(?:\b(?:budget|spend|total)\b|[$€£¥]|\dk\b|\d,?000\b)/i;
const FLIGHT =
  /\b(?:flight|dates?|start|end|weeks?|months?|earlier|later|q[1-4]|jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?|20\d\d)\b/i;
const CURRENCY = "currency|euros?|dollars?|pounds?|sterling|francs?|yen";

const currenciesOf = ({ filters, budget }: Request): string[] =>
  filters.pricing_currencies ?? (budget ? [budget.currency] : []);

function budgetOf({ budget }: Request): string {
  if (!budget) return "";
  const { min, max, currency } = budget;
  const range = formatBudget({ min: min?.amount ?? null, max: max?.amount ?? null, currency });
  return `a budget of ${range.replace("Up to", "up to").replace("From", "at least")}`;
}

function flightOf({ filters: { start_date: start, end_date: end } }: Request): string {
  const days = [start && `from ${formatDay(start)}`, end && `to ${formatDay(end)}`].filter(Boolean);
  return days.length > 0 ? `a flight ${days.join(" ")}` : "";
}

/** The new budget, flight and currency, each judged from the lines that came out. */
export function filterChanges(request: Request, picks: readonly Pick[]): Change[] {
  const { before } = request;
  if (!before) return [];
  const currencies = currenciesOf(request);
  const pricedIn = (codes: readonly string[]): boolean =>
    picks.length > 0 && picks.every(({ price }) => codes.includes(price.currency));
  const changes: Change[] = [];
  if (request.budget && budgetOf(request) !== budgetOf(before))
    changes.push({ met: pricedIn([request.budget.currency]), words: budgetOf(request), spoken: BUDGET });
  if (flightOf(request) !== flightOf(before))
    changes.push({ met: picks.length > 0 && !isPast(request), words: flightOf(request), spoken: FLIGHT });
  const firstBudget = !before.budget && !request.filters.pricing_currencies;
  const spoken = new RegExp(`\\b(?:${[CURRENCY, ...currencies].join("|")})\\b`, "i");
  if (currencies.join() !== currenciesOf(before).join()) {
    const prices = { met: pricedIn(currencies), words: `prices in ${shortList(currencies, "or")}`, spoken };
    // A first budget brings a currency with it, which is no second change.
    changes.push(firstBudget ? { ...prices, words: budgetOf(request) } : prices);
  }
  return changes;
}
