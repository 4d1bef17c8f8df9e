import type { FigureContext } from "../dates/context";
import { cuesOf } from "../figures/cues";
import { messageOf, surroundings } from "../figures/passages";
import { amountsOf } from "../money/amounts-of";
import type { Candidate } from "../money/candidate";
import { classifyAmounts } from "../money/classify-amounts";
import type { Amount } from "../money/scan-amounts";
import type { Structure } from "../structure/statement";
import { bandOf, cluesOf, type Clues } from "./choice";
import { figureReader, type Figure } from "./figure-clues";
import { tagged, tokensOf } from "./words-around";

interface Sum extends Figure {
  amount: Amount;
  size: number;
  /** What the rules made of it, unless they ruled it out. */
  judged?: Candidate;
}
export type Weighed = Sum & { clues: Clues; doubt?: string };

/** A longer list is a rate card or a plan, whose likeliest amounts are enough. */
const AMOUNTS_MAX = 30;
export const PARTS_MAX = 6;

export const strengthOf = ({ judged }: Sum): number => judged?.strength ?? -1;

/** Whether two amounts could be in the same currency. */
export const isOneCurrency = ({ amount: a }: Sum, { amount: b }: Sum): boolean =>
  a.currencies.length * b.currencies.length === 0 || a.currencies.some((code) => b.currencies.includes(code));

/** The writer leaves open which of two amounts holds. */
const { disputed } = cuesOf({
  disputed: {
    en: "(?:need to|have to|must|will|'ll|let me) (?:double[ -])?(?:check|find out)|not sure which|(?:don't|do not|can't) (?:know|tell|say) (?:which|who)|discrepancy|unresolved|disagree*",
    de: "(?:muss|mussen) (?:ich |wir )?(?:noch )?(?:klaren|nachfragen)|ungeklart|unklar",
    fr: "(?:dois|devons|vais) verifier|ne sais pas (?:lequel|qui)|pas tranche",
    es: "(?:tengo|tenemos) que (?:comprobar|aclarar)*|no se cual|sin aclarar",
    nl: "moet (?:ik )?(?:nog )?(?:navragen|checken)|weet niet welke?|onduidelijk",
  },
});

function doubtOf(sum: Sum, all: readonly Sum[]): string | undefined {
  if (sum.amount.garbled) return "Its digits are hard to read.";
  const { passage } = sum;
  const hasRival = all.some((other) => other.passage === passage && other.size !== sum.size);
  if (hasRival && disputed.in(`${passage.text} ${passage.next}`))
    return "The writer is unsure which amount holds.";
  const isRepeated = all.some((other) => other.size === sum.size && !isOneCurrency(other, sum));
  return isRepeated ? "The same amount is given in two currencies." : undefined;
}

function sumsIn(structure: Structure, context: FigureContext): Sum[] {
  const all = [...classifyAmounts(structure, context)].flatMap(([passage, judged]) => {
    const amounts = amountsOf(passage, structure.language);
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
    ...[-1, 1].flatMap((step) => {
      const other = all[all.indexOf(sum) + step];
      if (!other || other.size < size / 20 || other.size > size * 20) return [];
      const words = [...tokensOf(other.around.near).slice(-5), ...tokensOf(other.around.after).slice(0, 4)];
      return tagged(`${step} ${other.size > size}`, words);
    }),
    ...tagged(`larger ${own.some((other) => other.size > size)}`, [
      ...tokensOf(sum.around.near).slice(-3),
      ...tokensOf(sum.around.after).slice(0, 3),
    ]),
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
    worth: `${amount.currencies[0]} ${Math.round(Math.log10(size + 1) * 2)}`,
    round: [1000, 100, 10].find((unit) => size % unit === 0) ?? 1,
    range: amount.low !== amount.high,
    garbled: amount.garbled,
    unsigned: amount.currencies.length === 0,
    scaled: /[a-z]$/.test(passage.text.slice(amount.start, amount.end)),
  });
}

/** The document's amounts in its order, each with its clues. */
export function weighAmounts(structure: Structure, context: FigureContext): Weighed[] {
  const [sums, around] = [sumsIn(structure, context), figureReader(structure, "amount")];
  return sums.map((sum) => ({
    ...sum,
    doubt: doubtOf(sum, sums),
    clues: [...new Set([...around(sum), ...ownClues(sum), ...amongOthers(sum, sums)])],
  }));
}
