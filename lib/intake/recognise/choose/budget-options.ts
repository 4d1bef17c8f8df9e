import { exact } from "@/lib/money/money";
import type { FigureContext } from "../dates/context";
import { messageOf, quoteSpan } from "../figures/passages";
import { boundsOf } from "../money/bounds";
import type { Written } from "../money/budget-finding";
import type { RecognisedBudget } from "../recognition";
import type { Structure } from "../structure/statement";
import { isOneCurrency, PARTS_MAX, strengthOf, weighAmounts, type Weighed } from "./amount-clues";
import { ASK, bandOf, cluesOf, NONE, type Option, type Part } from "./choice";
import { doubtsAbout } from "./doubts";
import { tagged, tokensOf } from "./words-around";

/** Amounts that are further apart, as a ratio, are no ends of one range. */
const RANGE_MAX = 12;

export const budgetKey = ({ min, max }: Pick<RecognisedBudget, "min" | "max">): string =>
  [min, max].map((amount) => (amount ? exact(amount).toFixed() : "")).join("..");

/** How the amounts of a range, a sum or a difference stand to each other. */
function together(sums: readonly Weighed[], all: readonly Weighed[]): string[] {
  const [first, last] = [sums[0], sums.at(-1)];
  if (!first || !last) return [];
  const share = (of: (sum: Weighed) => unknown): boolean => sums.every((sum) => of(sum) === of(first));
  const [from, to] = [all.indexOf(first), all.indexOf(last)];
  const isLike = (other: Weighed | undefined): boolean =>
    other !== undefined &&
    !sums.includes(other) &&
    other.size > Math.min(first.size, last.size) / 5 &&
    other.size < Math.max(first.size, last.size) * 5 &&
    sums.some(
      ({ passage }) =>
        passage === other.passage ||
        (passage.column === other.passage.column &&
          passage.statement.origin === other.passage.statement.origin &&
          Math.abs(passage.statement.paragraph - other.passage.statement.paragraph) < 2),
    );
  const outside = [all[Math.min(from, to) - 1], all[Math.max(from, to) + 1]].filter(isLike);
  return [
    ...cluesOf({
      any: true,
      count: sums.length,
      gap: Math.max(-4, Math.min(to - from, 4)),
      passage: share(({ passage }) => passage),
      paragraph: share(({ passage }) => passage.statement.paragraph),
      message: share(messageOf),
      column: first.passage.column !== "" && share(({ passage }) => passage.column),
      origin: share(({ passage }) => passage.statement.origin) && first.passage.statement.origin,
      currency: share(({ amount }) => amount.currencies[0]),
      kinds: `${first.judged?.kind} ${last.judged?.kind}`,
      ratio: bandOf(last.size / first.size, [0.05, 0.15, 0.4, 0.8, 1, 1.25, 2.5, 6]),
      outside: outside.length,
      beyond: outside.some((other) => other && (other.size < first.size || other.size > last.size)),
    }),
    ...(first.passage === last.passage ? tagged("between", tokensOf(first.around.following).slice(-5)) : []),
  ];
}

function optionOf(
  min: string | null,
  max: string | null,
  from: [Weighed, ...Weighed[]],
  parts: Part[],
): Option<Offered> {
  const signs = from.map(({ amount }) => amount.currencies).filter(({ length }) => length > 0);
  const currencies = signs.toSorted((a, b) => a.length - b.length)[0] ?? [];
  return {
    key: budgetKey({ min, max }),
    value: { min, max, currencies, passage: from[0].passage },
    spans: from.map(({ passage, at }) => quoteSpan(passage, at)),
    doubt: from.find(({ doubt }) => doubt)?.doubt,
    parts,
  };
}

/** A budget whose currency may be still to settle, from how and where it is written. */
export type Offered = RecognisedBudget | Written;

/** An amount as it stands, as a ceiling and as a floor. */
function singly(sum: Weighed): Option<Offered>[] {
  const { amount, clues, around, passage, judged } = sum;
  const { low, high } = amount;
  if (low !== high) return [optionOf(low, high, [sum], [["is", clues]])];
  const read = judged ?? boundsOf(amount, around, passage.text, passage.label, around.following);
  const bound = [`${read.min !== null} ${read.max !== null} ${Boolean(read.unread)}`];
  return (
    [
      ["exact", low, high],
      ["most", null, high],
      ["least", low, null],
    ] as const
  ).map(([role, min, max]) =>
    optionOf(
      min,
      max,
      [sum],
      [["is", clues], [role, bound], ...(role === "exact" ? [] : [[role, clues] as const])],
    ),
  );
}

/** Two amounts as the ends of a range, as a whole less a part, and as a whole with more. */
function paired(a: Weighed, b: Weighed, all: readonly Weighed[]): Option<Offered>[] {
  if (!isOneCurrency(a, b) || a.size >= b.size || a.size * 50 < b.size) return [];
  const how = together([a, b], all);
  const worked = (role: string, size: string): Option<Offered> =>
    optionOf(
      size,
      size,
      [b, a],
      [
        ["base", b.clues],
        [role, a.clues],
        [`${role} by`, how],
      ],
    );
  const isRange = messageOf(a) === messageOf(b) && a.size * RANGE_MAX >= b.size;
  const ends: Part[] = [
    ["end", a.clues],
    ["end", b.clues],
    ["range", how],
  ];
  return [
    ...(isRange ? [optionOf(a.amount.low, b.amount.high, [a, b], ends)] : []),
    worked("less", exact(b.amount.high).minus(a.amount.high).toFixed()),
    worked("more", exact(b.amount.high).plus(a.amount.high).toFixed()),
  ];
}

/** Whether some amounts leave no cell of their column out. Those that are in no table have none to leave. */
function isWholeColumn(sums: readonly Weighed[], all: readonly Weighed[]): boolean {
  const columns = new Set(sums.map(({ passage }) => passage.column).filter((column) => column !== ""));
  return all.every((sum) => !columns.has(sum.passage.column) || sums.includes(sum));
}

/** Each run of amounts, added up. Prices in between, and other columns, do not break a run. */
function added(first: Weighed, all: readonly Weighed[]): Option<Offered>[] {
  const run = all
    .slice(all.indexOf(first))
    .filter(
      (sum) =>
        messageOf(sum) === messageOf(first) &&
        isOneCurrency(sum, first) &&
        sum.size > first.size / 30 &&
        (sum.passage.column === first.passage.column || sum.passage.label === first.passage.label),
    )
    .slice(0, PARTS_MAX);
  return run.slice(1).map((_, at) => {
    const sums: [Weighed, ...Weighed[]] = [first, ...run.slice(1, at + 2)];
    const total = sums.reduce((sum, { amount }) => sum.plus(amount.high), exact(0)).toFixed();
    const parts = sums.map(({ clues }): Part => ["part", clues]);
    const option = optionOf(total, total, sums, [...parts, ["sum", together(sums, all)]]);
    const isStated = all.some(({ amount }) => amount.high === total);
    return isStated || isWholeColumn(sums, all)
      ? option
      : { ...option, doubt: "It adds up only part of a table." };
  });
}

/** Every budget that the document's amounts could give. */
export function budgetOptions(structure: Structure, context: FigureContext): Option<Offered>[] {
  const all = weighAmounts(structure, context);
  const count = cluesOf({ any: true, amounts: Math.min(all.length, 3) });
  const plain = all.flatMap((sum) => {
    const [min, max] = [sum.judged?.min, sum.judged?.max];
    const option = singly(sum).find(({ value }) => value?.min === min && value?.max === max);
    return option && strengthOf(sum) > 0 ? { option, passage: sum.passage } : [];
  });
  return [
    { key: NONE, parts: [["none", count]] },
    { key: ASK, parts: [["unknown", count]] },
    ...doubtsAbout(plain, structure, "amount"),
    ...all.flatMap((sum): Option<Offered>[] => [
      { key: ASK, spans: [quoteSpan(sum.passage, sum.at)], parts: [["ask", sum.clues]] },
      ...singly(sum),
      ...all.flatMap((other) => paired(sum, other, all)),
      ...added(sum, all),
    ]),
  ];
}
