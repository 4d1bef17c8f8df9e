import { type BudgetRange, formatAmount } from "./format";
import { exact, isCurrency, minorDigits } from "./money";
import { parseAmount, type ParsedAmount } from "./parse-amount";

export type ParsedBudget = { budget: BudgetRange; problem?: never } | { budget?: never; problem: string };

const HINT = "Type an amount or a range, such as 50,000, 40-60k or up to 1.2m.";
const SCALES: Record<string, number> = { k: 1e3, thousand: 1e3, m: 1e6, mn: 1e6, mio: 1e6, million: 1e6 };
const SIGNS: Record<string, string> = { "€": "EUR", "£": "GBP", "₹": "INR" };
const DOLLARS = ["USD", "CAD", "AUD", "NZD", "SGD", "HKD", "TWD", "MXN", "ARS", "CLP", "COP"];
const AT_MOST = /^(?:up\s*to|max(?:imum)?\.?|at most|<=?|≤)/;
const AT_LEAST = /^(?:at least|from|min(?:imum)?\.?|>=?|≥)|\+$/;
const FIGURE = new RegExp(String.raw`^([\d.,'’\s]+?)\s*(${Object.keys(SCALES).join("|")})?$`);

/** The currency that the text itself names: `EUR` for `€50k`. A bare `$` names none. */
export function typedCurrency(typed: string): string | null {
  const words = typed.toUpperCase().match(/(?<![A-Z])[A-Z]{3}(?![A-Z])|[€£₹]/g) ?? [];
  return words.map((word) => SIGNS[word] ?? word).find(isCurrency) ?? null;
}

function scaled(digits: string, scale: string | undefined): ParsedAmount {
  if (!scale) return parseAmount(digits);
  // Before a scale, one or two digits after a comma can only be decimals.
  const parsed = parseAmount(digits.replace(/^(\d+),(\d{1,2})$/, "$1.$2"));
  if (parsed.problem !== undefined) return parsed;
  if (/^\d,\d{3}$/.test(digits) && SCALES[scale] === 1e6) return { problem: "Use a dot for decimals." };
  return {
    amount: exact(parsed.amount)
      .times(SCALES[scale] ?? 1)
      .toFixed(),
  };
}

/** Reads a budget as a person types it, in the currency that they chose. It never guesses between two readings. */
export function parseBudget(typed: string, currency: string): ParsedBudget {
  if (!isCurrency(currency)) return { problem: "Choose the budget’s currency." };
  const named = typedCurrency(typed) ?? currency;
  if (named !== currency || (typed.includes("$") && !DOLLARS.includes(currency)))
    return { problem: `The amount is not written in ${currency}. Choose its currency.` };

  const text = typed
    .toLowerCase()
    .replaceAll(currency.toLowerCase(), "")
    .replace(/\p{Sc}/gu, (sign) => ((SIGNS[sign] ?? currency) === currency ? "" : sign))
    .trim();
  const ends = text
    .replace(AT_MOST, "")
    .replace(AT_LEAST, "")
    .replace(/^between/, "")
    .split(/[-–—]|to|and/)
    .map((end) => FIGURE.exec(end.trim()));
  const [low, high = low, extra] = ends;
  if (!low || !high || extra !== undefined) return { problem: HINT };

  const max = scaled(high[1] ?? "", high[2]);
  if (max.problem !== undefined) return { problem: max.problem };
  // In "40-60k" the scale is of both ends, and in "40,000-60k" of the last alone.
  const shared = scaled(low[1] ?? "", low[2] ?? high[2]);
  const min = shared.amount && exact(shared.amount).lte(max.amount) ? shared : scaled(low[1] ?? "", low[2]);
  if (min.problem !== undefined) return { problem: min.problem };
  const inverted = exact(min.amount).gt(max.amount) || (min !== shared && exact(min.amount).lt(1000));
  if (inverted) return { problem: "Put the lower amount first." };
  if (exact(max.amount).isZero())
    return { problem: "A budget is more than 0. Leave it blank if there is none." };
  if ([min, max].some(({ amount }) => exact(amount).decimalPlaces() > minorDigits(currency)))
    return { problem: `That has more decimals than ${currency} does.` };

  const single = ends.length === 1;
  return {
    budget: {
      min: single && AT_MOST.test(text) ? null : min.amount,
      max: single && AT_LEAST.test(text) ? null : max.amount,
      currency,
    },
  };
}

/** A budget's amounts as text that `parseBudget` reads back. */
export function typedBudget({ min, max }: Omit<BudgetRange, "currency">): string {
  // Three decimals get a fourth, or they could be read as thousands.
  const [low, high] = [min, max].map((end) => end && formatAmount(end).replace(/^\d{1,3}\.\d{3}$/, "$&0"));
  if (!low) return high ? `Up to ${high}` : "";
  if (!high) return `At least ${low}`;
  return low === high ? low : `${low} – ${high}`;
}
