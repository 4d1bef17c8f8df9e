import { exact } from "@/lib/money/money";
import { isPast, surroundings, type Passage } from "../figures/passages";
import type { Language } from "../recognition";
import { amountsOf } from "./amounts-of";
import { BASIS } from "./basis";
import { SMALLEST_UNNAMED, type Candidate } from "./candidate";
import { isOneLine } from "./sum-rows";
import { MONEY } from "./vocabulary";

/** Every choice among so many parts can still be tried at once. */
const PARTS_MAX = 10;
/** Among more amounts than this, some would add up by chance. */
const AMOUNTS_MAX = 16;
/** The usual rates of tax on sales, in per cent. */
const TAX_RATES = [5, 7, 8, 8.1, 9, 10, 12, 13, 14.975, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25];

/** The parts that, with some of the others, add up to the whole. */
export function partsOf<Part extends { size: string | number }>(
  whole: string,
  parts: readonly Part[],
): Part[] {
  if (parts.reduce((sum, { size }) => sum.plus(size), exact(0)).eq(whole)) return [...parts];
  let choices = [{ left: exact(whole), taken: [] as Part[] }];
  for (const part of parts.slice(0, PARTS_MAX)) {
    const longer = choices.map(({ left, taken }) => ({
      left: left.minus(part.size),
      taken: [...taken, part],
    }));
    choices = [...choices, ...longer.filter(({ left }) => left.gte(0))];
  }
  return choices.flatMap(({ left, taken }) => (left.isZero() ? taken : []));
}

/** Whether one amount is another with tax added. Two round amounts may be so by chance, and need a word for it. */
export function isWithTax(gross: string | number, net: string | number, words: string): boolean {
  const isSaid = [BASIS.gross, BASIS.grossByName].some((cue) => cue.in(words));
  return (
    (isSaid || !exact(gross).mod(250).isZero()) &&
    TAX_RATES.some((rate) => exact(net).times(exact(rate).plus(100)).div(100).eq(gross))
  );
}

const isBeside = (a: Candidate, b: Candidate): boolean =>
  a !== b && a.kind === "sum" && a.passage.statement.message === b.passage.statement.message;

/** Leaves each net amount in the place of its gross, with the gross's claim and its limit. */
function netted(
  candidates: Candidate[],
  isGrossOf: (gross: Candidate, net: Candidate) => boolean,
): Candidate[] {
  if (candidates.length > AMOUNTS_MAX) return candidates;
  const grosses = candidates.map((net) =>
    /sum|share/.test(net.kind) && exact(net.size).gte(SMALLEST_UNNAMED)
      ? candidates.find((gross) => isBeside(gross, net) && isGrossOf(gross, net))
      : undefined,
  );
  return candidates.flatMap((each, at): Candidate[] => {
    const gross = grosses[at];
    if (grosses.includes(each)) return [];
    if (!gross) return [each];
    const isCued = each.net || !(each.apart || gross.apart || each.explained || gross.explained);
    const strength = Math.max(
      each.strength,
      gross.strength,
      Number(isCued) + Number(each.net && !gross.basis),
    );
    const limit = each.min === each.max && { min: gross.min && each.min, max: gross.max && each.max };
    const unread = each.unread || gross.unread;
    return [
      {
        ...each,
        ...limit,
        strength,
        unread,
        kind: "sum",
        net: true,
        basis: null,
        apart: false,
        sharesClause: false,
      },
    ];
  });
}

/** An amount that is given with tax and without is one amount. */
export function withoutTax(candidates: Candidate[]): Candidate[] {
  return netted(
    candidates,
    (gross, net) =>
      !net.basis &&
      Math.abs(gross.passage.statement.paragraph - net.passage.statement.paragraph) <= 2 &&
      isWithTax(gross.size, net.size, gross.wording),
  );
}

/** Whether words give an amount to tax, a fee, production or a buy that is placed elsewhere. */
export const isDeduction = (words: string): boolean =>
  BASIS.overhead.in(BASIS.aside.strip(BASIS.less.strip(words).replace(/\bplus\b/, ""))) ||
  MONEY.elsewhere.in(words);

/** Where the document takes other costs from a whole and states what is left, that is the amount for media. */
export function withoutDeductions(
  candidates: Candidate[],
  passages: readonly Passage[],
  language: Language,
): Candidate[] {
  if (candidates.length < 2 || candidates.length > AMOUNTS_MAX) return candidates;
  const costs = passages.flatMap((passage) => {
    const amounts = amountsOf(passage, language);
    return amounts.flatMap(({ high }, index) => {
      const around = surroundings(passage.text, amounts, index);
      const { before, near, after } = around;
      const words = `${index === 0 ? passage.label : ""} ${near.startsWith("(") ? before : near} ${after}`;
      return isDeduction(words) && !isPast(around) ? { size: high, message: passage.statement.message } : [];
    });
  });
  const related = netted(candidates, (whole, rest) => {
    const taken = costs.filter(
      ({ size, message }) => message === rest.passage.statement.message && size !== whole.size,
    );
    const gap = exact(whole.size).minus(rest.size);
    return (
      gap.gt(0) &&
      !rest.basis &&
      // A part of the budget may happen to be as much less as a cost that is paid apart.
      (!whole.net || whole.passage.column !== "") &&
      !rest.medium &&
      (rest.net || rest.yours || rest.total || rest.min === null) &&
      // Two lines of a plan may differ by as much as a fee.
      !whole.medium &&
      !(isOneLine(whole) && isOneLine(rest)) &&
      !taken.some(({ size }) => size === rest.size) &&
      partsOf(gap.toFixed(), taken).length > 0
    );
  });
  return related.length < candidates.length
    ? related.filter((each) => !costs.some(({ size }) => size === each.size))
    : candidates;
}
