import { exact } from "@/lib/money/money";
import { passagesOf, quoteSpan, surroundings } from "../figures/passages";
import { amountsOf } from "../money/amounts-of";
import { boundsOf } from "../money/bounds";
import type { Candidate } from "../money/candidate";
import { classifyAmounts } from "../money/classify-amounts";
import type { Amount } from "../money/scan-amounts";
import type { RecognisedBudget } from "../recognition";
import type { Structure } from "../structure/statement";
import { ASK, bandOf, cluesOf, NONE, type Clues, type Option, type Part } from "./choice";
import { figureReader, talkIn, type Figure } from "./figure-clues";
import { tagged, tokensOf } from "./words-around";

interface Sum extends Figure {
  amount: Amount;
  size: number;
  /** What the rules made of it, unless they ruled it out. */
  judged?: Candidate;
}
type Weighed = Sum & { clues: Clues };

/** A longer list is a rate card or a plan, whose likeliest amounts are enough. */
const AMOUNTS_MAX = 30;
const PARTS_MAX = 6;
/** Amounts that are further apart, as a ratio, are no ends of one range. */
const RANGE_MAX = 12;

export const budgetKey = ({ min, max }: Pick<RecognisedBudget, "min" | "max">): string =>
  [min, max].map((amount) => (amount ? exact(amount).toFixed() : "")).join("..");

const messageOf = ({ passage }: Sum): number => passage.statement.message;
const strengthOf = ({ judged }: Sum): number => judged?.strength ?? -1;

function sumsIn(structure: Structure): Sum[] {
  const year = structure.writtenOn?.slice(0, 4) ?? "";
  const all = passagesOf(structure).flatMap((passage) => {
    const amounts = amountsOf(passage, structure.language);
    const judged = amounts.length > 0 ? classifyAmounts(passage, structure.language, year) : [];
    return amounts.map((amount, index) => ({
      passage,
      amount,
      at: amount,
      around: surroundings(passage.text, amounts, index),
      size: Number(amount.high),
      judged: judged.find(({ size }) => size === amount.high),
    }));
  });
  const kept = new Set(all.toSorted((a, b) => strengthOf(b) - strengthOf(a)).slice(0, AMOUNTS_MAX));
  return all.filter((sum) => kept.has(sum));
}

/** How an amount stands among the others. */
function amongOthers(sum: Sum, all: readonly Sum[]): string[] {
  const { size, passage } = sum;
  const others = all.filter((other) => other !== sum);
  const place = (other: Sum): string =>
    other.passage === passage
      ? `beside ${other.at.start > sum.at.start}`
      : messageOf(other) === messageOf(sum)
        ? `below ${other.passage.statement.value.start > passage.statement.value.start}`
        : `newer ${messageOf(other) < messageOf(sum)}`;
  const own = all.filter((other) => messageOf(other) === messageOf(sum));
  const addsUp = (whole: number, parts: readonly Sum[]): boolean =>
    parts.some((_, from) =>
      parts
        .slice(from + 1, from + PARTS_MAX)
        .some(
          (__, count) => parts.slice(from, from + count + 2).reduce((t, each) => t + each.size, 0) === whole,
        ),
    );
  const sizes = new Set(others.map((other) => other.size));
  return [
    ...others.flatMap((other) => {
      const ratio = bandOf(other.size / size, [0.1, 0.4, 0.75, 1, 1.0001, 1.34, 2.5, 10]);
      const { kind, corrects, net, yours, total } = other.judged ?? {};
      const claims = ratio > 0 && ratio < 8 ? cluesOf({ kind, corrects, net, yours, total }) : [];
      return [
        `${place(other)} ${ratio} ${strengthOf(other)}`,
        ...tagged(place(other), claims),
        ...(other.size === size
          ? [
              ...tagged(`echo ${place(other)} <`, tokensOf(other.around.near).slice(-4)),
              ...tagged(`echo ${place(other)} >`, tokensOf(other.around.after).slice(0, 4)),
            ]
          : []),
      ];
    }),
    ...cluesOf({
      larger: Math.min(own.filter((other) => other.size > size).length, 3),
      peers: Math.min(others.filter((other) => other.size > size / 20 && other.size < size * 20).length, 3),
      strongest: others.every((other) => strengthOf(other) < strengthOf(sum)),
      newest: others.every((other) => messageOf(other) >= messageOf(sum) || other.size < size / 10),
      isSum: addsUp(size, others),
      isPart: others.some((whole) => whole.size > size && sizes.has(whole.size - size)),
      isMultiple: others.some((rate) => rate.size < size && size % rate.size === 0 && size / rate.size < 53),
    }),
  ];
}

function ownClues({ amount, size, judged, passage }: Sum): string[] {
  const { strength = -1, kind, corrects, total, net, basis, fits, explained, apart, stray } = judged ?? {};
  const { named, yours, wider, asked, sizes, medium, unread } = judged ?? {};
  return cluesOf({
    ...{ strength, kind, corrects, total, net, basis, fits, explained, apart, stray },
    ...{ named, yours, wider, asked, sizes, medium, unread },
    both: `${kind} ${strength}`,
    size: bandOf(size, [100, 500, 1000, 2000, 5000, 10_000, 500_000, 1e6, 5e6, 1e8]),
    round: [1000, 100, 10].find((unit) => size % unit === 0) ?? 1,
    range: amount.low !== amount.high,
    garbled: amount.garbled,
    unsigned: amount.currencies.length === 0,
    scaled: /[a-z]$/.test(passage.text.slice(amount.start, amount.end)),
  });
}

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

function optionOf(min: string | null, max: string | null, from: Weighed[], parts: Part[]): Option<Offered> {
  const [source] = from.toSorted((a, b) => b.amount.currencies.length - a.amount.currencies.length);
  const signs = from.map(({ amount }) => amount.currencies).filter(({ length }) => length > 0);
  const currencies = signs.toSorted((a, b) => a.length - b.length)[0] ?? [];
  return {
    key: budgetKey({ min, max }),
    value: { min, max, currency: null, written: source && { currencies, passage: source.passage } },
    spans: from.map(({ passage, at }) => quoteSpan(passage, at)),
    parts,
  };
}

/** A budget whose currency may be still to settle, from how and where it is written. */
export interface Offered extends RecognisedBudget {
  written?: Pick<Candidate, "currencies" | "passage">;
}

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
  if (a.size >= b.size || a.size * 50 < b.size) return [];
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

/** Each run of amounts, added up. Prices in between, and other columns, do not break a run. */
function added(first: Weighed, all: readonly Weighed[]): Option<Offered>[] {
  const run = all
    .slice(all.indexOf(first))
    .filter(
      (sum) =>
        messageOf(sum) === messageOf(first) &&
        sum.size > first.size / 30 &&
        (sum.passage.column === first.passage.column || sum.passage.label === first.passage.label),
    )
    .slice(0, PARTS_MAX);
  return run.slice(1).map((_, at) => {
    const sums = run.slice(0, at + 2);
    const total = sums.reduce((sum, { amount }) => sum.plus(amount.high), exact(0)).toFixed();
    const parts = sums.map(({ clues }): Part => ["part", clues]);
    return optionOf(total, total, sums, [...parts, ["sum", together(sums, all)]]);
  });
}

/** Every budget that the document's amounts could give. */
export function budgetOptions(structure: Structure): Option<Offered>[] {
  const [sums, around] = [sumsIn(structure), figureReader(structure, "amount")];
  const all = sums.map((sum) => ({
    ...sum,
    clues: [...new Set([...around(sum), ...ownClues(sum), ...amongOthers(sum, sums)])],
  }));
  const newest = Math.min(...sums.map(messageOf));
  const later = passagesOf(structure).filter(({ statement }) => statement.message < newest);
  return [
    { key: NONE, parts: [["none", cluesOf({ any: true, amounts: Math.min(all.length, 3) })]] },
    { key: ASK, parts: [["unknown", ["any", ...(all.length > 0 ? talkIn(later, "amount") : [])]]] },
    ...all.flatMap((sum): Option<Offered>[] => [
      { key: ASK, spans: [quoteSpan(sum.passage, sum.at)], parts: [["ask", sum.clues]] },
      ...singly(sum),
      ...all.flatMap((other) => paired(sum, other, all)),
      ...added(sum, all),
    ]),
  ];
}
