// Reach, cost, effort and date: the criteria that compare a stated figure with a saved one.

import { formatNumber } from "@/lib/core/format-number";
import { formatMoney } from "@/lib/money/format";
import { compare, isZero } from "@/lib/money/money";
import type { Case } from "./case";
import { because } from "./quote";
import type { Mark } from "./score-words";

const HALF_DAY_HOURS = 4;
const TWO_DAYS_HOURS = 16;
const BARE_DOLLARS = /(?<![A-Za-z])\$|\d ?dollars?\b/;

export function markReach({ facts: { reach }, desk: { reachThreshold } }: Case): Mark {
  if (!reach) return { score: 1, reason: "The size of the audience is not stated." };
  const mark = (score: Mark["score"], relation: string): Mark => ({
    score,
    reason: because(
      `${formatNumber(reach.value)} is ${relation} your ${formatNumber(reachThreshold)}`,
      reach.quote,
    ),
  });
  if (reach.value > reachThreshold) return mark(2, "above");
  return reach.value * 4 < reachThreshold ? mark(0, "under a quarter of") : mark(1, "not above");
}

/** With a question where the cost cannot be compared with the limit. */
export function markCost({ facts, desk: { costLimit } }: Case): Mark & { question?: string } {
  if (!facts.cost) return { score: 2, reason: because("It asks for no money", facts.ask ?? facts.typeQuote) };
  const { value, quote } = facts.cost;
  if (value.kind === "unstated")
    return { score: 0, reason: because("It asks for money and names no amount", quote) };
  if (value.kind !== "stated" || isZero(value.amount))
    return {
      score: 2,
      reason: because(value.kind === "paid_to_us" ? "They would pay" : "It is free", quote),
    };

  const limit = formatMoney(costLimit);
  // To a desk that counts in US dollars, a plain "$" is no other currency.
  const currency =
    value.currency ?? (costLimit.currency === "USD" && BARE_DOLLARS.test(quote) ? "USD" : null);
  if (currency !== costLimit.currency) {
    const stated = currency ? `The cost is in ${currency}` : "The cost’s currency is not clear";
    return {
      score: 1,
      reason: because(`${stated}, so it is not compared with your limit`, quote),
      question: because(`${stated}, your limit is ${limit}, and nothing is converted`, quote),
    };
  }
  const cost = { amount: value.amount, currency };
  return compare(cost, costLimit) > 0
    ? { score: 0, reason: because(`${formatMoney(cost)} is above your limit of ${limit}`, quote) }
    : { score: 1, reason: because(`${formatMoney(cost)} is within your limit of ${limit}`, quote) };
}

export function markEffort({ facts: { effortHours } }: Case): Mark {
  if (!effortHours) return { score: 1, reason: "The time that it takes is not stated." };
  const { value, quote } = effortHours;
  if (value < HALF_DAY_HOURS) return { score: 2, reason: because("It takes under half a day", quote) };
  return value <= TWO_DAYS_HOURS
    ? { score: 1, reason: because("It takes between half a day and two days", quote) }
    : { score: 0, reason: because("It takes more than two days", quote) };
}

export function markDate({ facts: { when }, dateCheck: { status, detail } }: Case): Mark {
  if (!when) return { score: 1, reason: "The date is not checked, because none is stated." };
  const aside = detail ? ` (${detail.replace(/\.$/, "").replace(/^The /, "the ")})` : "";
  const [score, finding] = (
    {
      free: [2, "Your calendar is free"],
      soft: [1, "Your calendar has a soft conflict"],
      fixed: [0, "Your calendar has a fixed conflict"],
      not_checked: [1, "The date is not checked"],
    } as const
  )[status];
  return { score, reason: because(finding + aside, when.quote) };
}
