import { exact } from "@/lib/money/money";
import { OPEN_DOUBTS } from "../figures/open-doubts";
import { distinct, standing, type Passage } from "../figures/passages";
import { CHANGES } from "./changes";
import type { Candidate } from "./candidate";
import { isOneLine, sumOfRows } from "./sum-rows";
import { MONEY } from "./vocabulary";

export type Verdict = { chosen: Candidate; also?: Candidate[] } | { doubt: string; between: Candidate[] };

export const WHICH = OPEN_DOUBTS.whichAmount;

/** A range is quoted from its first amount to its last, unless they are further apart than this. */
const LONGEST_QUOTE = 400;

const bySize = (a: Candidate, b: Candidate): number => exact(a.size).comparedTo(b.size);
const differing = (candidates: readonly Candidate[]): Candidate[] => distinct(candidates, ({ size }) => size);
const sumOf = (candidates: readonly Candidate[]): string =>
  candidates.reduce((sum, { size }) => sum.plus(size), exact(0)).toFixed();

/** From the lowest to the highest. */
function spanning(candidates: readonly Candidate[]): Candidate | undefined {
  const sorted = candidates.toSorted(bySize);
  const [lowest, highest] = [sorted[0], sorted.at(-1)];
  if (!lowest || !highest) return undefined;
  // One of two amounts that differ by a zero is a slip.
  if (sorted.length === 2 && exact(lowest.size).times(10).eq(highest.size)) return undefined;
  const signs = candidates.map(({ currencies }) => currencies).filter(({ length }) => length > 0);
  if (new Set(signs.filter(({ length }) => length === 1).flat()).size > 1) return undefined;
  const currencies = signs.toSorted((a, b) => a.length - b.length)[0] ?? [];
  const garbled = candidates.some((each) => each.garbled);
  const start = candidates.reduce((least, { span }) => Math.min(least, span.start), Infinity);
  const end = candidates.reduce((most, { span }) => Math.max(most, span.end), 0);
  return {
    ...lowest,
    span: end - start <= LONGEST_QUOTE ? { start, end } : lowest.span,
    min: lowest.min ?? lowest.size,
    max: highest.size,
    size: highest.size,
    currencies,
    garbled,
  };
}

/** Less the lines of each option that has a column of its own, where a row for the budget adds them up. */
function withoutLines(options: readonly Candidate[]): Candidate[] {
  const lines = new Set(
    options.flatMap((whole) => {
      const { label, column } = whole.passage;
      if (!MONEY.option.in(column) || !MONEY.budget.in(label)) return [];
      const parts = options.filter((each) => each !== whole && each.passage.column === column);
      return parts.length > 1 && sumOf(parts) === whole.size ? parts : [];
    }),
  );
  return options.filter((each) => !lines.has(each));
}

/** Tiers, options and scenarios, or amounts with "or" between them. */
function optionsIn(candidates: readonly Candidate[], uncued: readonly Candidate[]): Candidate[] {
  const named = withoutLines(candidates.filter(({ kind }) => kind === "option"));
  // Whatever it is called, an amount in the same list as the options is one of them.
  const rows = new Set(named.map(({ passage }) => passage.statement.paragraph));
  const beside = ({ kind, total, passage: { statement, column, label } }: Candidate): boolean =>
    kind === "sum" &&
    !total &&
    !MONEY.budget.in(label) &&
    (rows.has(statement.paragraph - 1) || rows.has(statement.paragraph + 1)) &&
    statement.origin === named[0]?.passage.statement.origin &&
    statement.origin !== "prose" &&
    column === named[0].passage.column;
  const lines = new Set(
    named.flatMap(({ passage }) => (passage.column ? passage.statement.label?.start : [])),
  );
  const inRow = ({ kind, total, passage }: Candidate): boolean =>
    kind === "sum" &&
    !total &&
    MONEY.level.in(named[0]?.passage.column ?? "") &&
    lines.has(passage.statement.label?.start);
  const others = [...candidates, ...uncued];
  if (differing(named).length > 1) return [...named, ...others.filter((each) => beside(each) || inRow(each))];
  const anchor = candidates.find(({ strength }) => strength >= 1);
  const together = candidates.filter(({ passage, kind }) => passage === anchor?.passage && kind !== "share");
  const [low, high, third] = differing(others.filter(({ passage }) => passage === anchor?.passage)).sort(
    bySize,
  );
  const near = low && high && !third && exact(low.size).times(2).gte(high.size);
  if (near && CHANGES.stretch.in(low.passage.text)) return [low, high];
  const alternatives = /(?:\d|k|€) (?:or|oder|ou|o|of) \D{0,4}\d|\dk? ?\/ ?\D{0,4}\d/.test(
    anchor?.passage.text ?? "",
  );
  return alternatives && differing(together).length > 1 ? together : [];
}

/** The one of several amounts that the others are parts, or other forms, of. */
function reconcile(rivals: Candidate[], all: readonly Candidate[]): Verdict {
  const sorted = differing(rivals).sort(bySize);
  const [lowest, largest] = [sorted[0], sorted.at(-1)];
  if (!lowest || !largest) return { doubt: WHICH, between: [] };
  const smaller = all.filter((each) => bySize(each, largest) < 0);
  const whole = [smaller, differing(smaller), sorted.slice(0, -1)].some(
    (parts) => sumOf(parts) === largest.size,
  );
  if (whole && !isOneLine(largest)) return { chosen: largest };

  const net = differing(
    [...rivals, ...all.filter(({ kind }) => kind === "share")].filter((each) => each.net),
  );
  if (net.length === 1 && net[0] && !largest.net && (largest.total || net[0].kind === "share"))
    return { chosen: net[0] };
  if (sorted.length === 1) {
    const beside = smaller.filter(({ passage, kind }) => passage === largest.passage && kind === "sum");
    const bounded =
      largest.max === null && all.find((each) => each.min === null && bySize(each, largest) > 0);
    const range = bounded && spanning([largest, bounded]);
    if (range) return { chosen: range, also: [bounded] };
    const larger = all.filter(
      (each) => each.passage === largest.passage && bySize(each, largest) > 0 && !each.basis,
    );
    const total = larger.find((each) => each.total);
    if (total && !largest.net) return { chosen: total };
    const isOverruled = (each: Candidate): boolean =>
      largest.corrects && !each.corrects && all.indexOf(each) < all.indexOf(largest);
    const peers =
      largest.total || largest.net
        ? []
        : [...beside, ...larger].filter(
            (each) => each.currencies[0] === largest.currencies[0] && !isOverruled(each),
          );
    const split = peers.length > 0 && !/[:(]/.test(largest.passage.text.slice(0, 200));
    return split || (peers.length > 0 && larger.length > 0)
      ? { doubt: WHICH, between: [largest, ...peers] }
      : { chosen: largest };
  }
  const range = sorted.length === 2 && lowest.max === null && largest.min === null && spanning(sorted);
  if (range) return { chosen: range, also: [largest] };
  const totals = sorted.filter(({ total }) => total);
  if (
    totals.length === 1 &&
    (sorted.length > 2 || lowest.passage.statement.paragraph === largest.passage.statement.paragraph) &&
    totals[0] === largest &&
    !sorted.some(({ passage }) => /\byour?\b/.test(passage.text))
  )
    return { chosen: largest };
  const sum = sumOf(rivals);
  const added = rivals.every(({ passage }) => passage.statement.origin === lowest.passage.statement.origin);
  return {
    doubt: WHICH,
    between: [...sorted, ...(added ? [{ ...lowest, min: sum, max: sum, size: sum }] : [])],
  };
}

/** What one message says. */
export function weigh(
  cued: readonly Candidate[],
  uncued: readonly Candidate[],
  passages: readonly Passage[],
): Verdict {
  const taxFree = cued.filter(({ basis }) => basis === null);
  const usable = taxFree.some(({ net, strength }) => net || strength >= 2) ? taxFree : cued;
  const sums = usable.filter(({ kind, strength }) => kind === "sum" || (kind === "option" && strength > 0));
  const recurring = cued.filter(({ kind }) => kind === "recurring");
  const differences = cued.filter(({ kind, corrects }) => kind === "difference" && corrects);

  const options = optionsIn(
    usable.filter(({ kind }) => kind !== "recurring"),
    uncued,
  );
  const range = spanning(options);
  if (range && !sums.some((each) => each.corrects && !options.includes(each))) {
    const outside = sums.filter(
      (each) =>
        each.strength >= 2 &&
        !options.some(({ size }) => size === each.size) &&
        !(each.total && exact(range.size).times(3).lt(each.size)),
    );
    return outside.length > 0
      ? { doubt: WHICH, between: [range, ...outside] }
      : { chosen: range, also: options };
  }
  const [yours, another] = differing(usable.filter((each) => each.yours && /sum|share/.test(each.kind)));
  if (yours && !another && !sums.some((each) => each.corrects && each !== yours)) return { chosen: yours };
  const rivals = standing(sums);
  if (recurring.length > 0 && !rivals.some(({ total, strength }) => total || strength >= 2))
    return {
      doubt: "This amount recurs, and no total is given. What is the whole budget?",
      between: recurring,
    };
  if (rivals.length === 0 || (differences.length > 0 && !rivals.some(({ corrects }) => corrects)))
    return {
      doubt: "The document gives a change or a part, not the whole. What is the budget?",
      between: [...cued],
    };
  const verdict = reconcile(
    rivals,
    usable.filter(({ kind }) => kind !== "recurring" && kind !== "difference"),
  );
  // Equal amounts in several rows or markets are parts, not one amount said twice.
  const equalRows =
    rivals.length > 1 &&
    differing(rivals).length === 1 &&
    rivals.every(
      ({ total, passage: { column } }) => !total && column && column === rivals[0]?.passage.column,
    );
  if ("chosen" in verdict && !equalRows) return verdict;
  const plan = recurring.length === 0 && sumOfRows(rivals, passages);
  if (plan) return { chosen: plan, also: rivals };
  const sum = sumOf(rivals);
  return equalRows
    ? { doubt: WHICH, between: [...rivals, ...rivals.map((row) => ({ ...row, min: sum, max: sum }))] }
    : verdict;
}
