import { DATES } from "../dates/vocabulary";
import { isPast, surroundings, type Passage, type Surroundings } from "../figures/passages";
import { SAYS } from "../figures/vocabulary";
import { amountsOf } from "../money/amounts-of";
import { isDeduction, isWithTax, partsOf } from "../money/arithmetic";
import { BASIS } from "../money/basis";
import { CHANGES } from "../money/changes";
import { heardPassages } from "../money/heard";
import { isOfPastTable, topicOf } from "../money/cue-strength";
import { isOtherMoney } from "../money/fit";
import type { Amount } from "../money/scan-amounts";
import { RIVALS } from "../money/rival-words";
import { MONEY } from "../money/vocabulary";
import type { Structure } from "../structure/statement";
import { countWords } from "../wording";
import { GATE } from "./vocabulary";

/** An amount as it is written, whatever the reader made of it. */
export interface Seen extends Amount {
  passage: Passage;
  around: Surroundings;
  /** For comparing only. */
  size: number;
}

export function amountsIn(structure: Structure): Seen[] {
  return heardPassages(structure).flatMap((passage) => {
    const amounts = passage.statement.role === "body" ? amountsOf(passage, structure.language) : [];
    return amounts.map((amount, index) => ({
      ...amount,
      passage,
      around: surroundings(passage.text, amounts, index),
      size: Number(amount.high),
    }));
  });
}

export const offsetOf = ({ passage, start }: Seen): number => passage.statement.value.start + start;

export const clauseOf = ({ passage, around }: Seen): string =>
  `${passage.label} ${passage.column} ${around.near} ${around.after}`;

export const isRefused = ({ around }: Seen): boolean =>
  [CHANGES.declined, CHANGES.struck].some((cue) => cue.closes(around.near)) ||
  CHANGES.refused.opens(around.following);

/** As in "cut from £80k to £60k" and "£80k -> £60k". */
export const isChangedFrom = ({ around: { near, following } }: Seen): boolean =>
  /^ ?(?:->|→) ?$/.test(following) ||
  (SAYS.from.closes(near) && /^ (?:(?:up |down )?to|auf|a|naar) $/.test(following));

/** Only money that is to be spent is quoted before tax. */
export const isBeforeTax = ({ around }: Seen): boolean => BASIS.untaxed.opens(around.following);

/** Whether an amount's own label or clause says what else it is. */
export function isAccountedFor(seen: Seen, year: string): boolean {
  const { passage, around } = seen;
  const clause = BASIS.aside.strip(clauseOf(seen));
  return (
    isPast(around) ||
    isOfPastTable(passage, year) ||
    RIVALS.extended.in(`${around.before} ${around.after}`) ||
    [passage.label, passage.column, passage.section].some((head) => topicOf(head, year) === "other") ||
    MONEY.describes.in(passage.label) ||
    (/\b20\d\d\b/.exec(clause)?.[0] ?? year) < year ||
    SAYS.replaced.closes(around.before) ||
    RIVALS.example.closes(around.before) ||
    isRefused(seen) ||
    isChangedFrom(seen) ||
    MONEY.perUnit.opens(around.after) ||
    [MONEY.other, MONEY.otherBudget, MONEY.elsewhere, MONEY.wider, BASIS.overhead].some((cue) =>
      cue.in(clause),
    )
  );
}

/** Whether an amount could be the buyer's to spend: it is stated outright, of one of the two sides or of nothing else. */
export function isBuyers({ passage, around }: Seen, cues = [GATE.party, GATE.budget]): boolean {
  const clause = `${around.near} ${around.after}`;
  const isAside = passage.text.endsWith("?") || /\([^)]*$/.test(around.sentence);
  if (passage.statement.origin === "table" || isAside || isOtherMoney(around)) return false;
  if (/^ on (?:the|an?|our|their) /.test(around.after) && !DATES.media.in(around.after)) return false;
  const isBare = passage.label === "" && countWords(around.near) <= 2 && countWords(around.after) === 0;
  return isBare || cues.some((cue) => cue.in(clause));
}

/** Whether an amount opens a value whose label speaks of the money. */
export const isCalledMoney = ({ passage, start }: Seen): boolean =>
  passage.statement.origin !== "prose" &&
  start < 12 &&
  GATE.budget.in(passage.label) &&
  !MONEY.wider.in(passage.label) &&
  !/\b(?:band|bracket|range)\b/.test(`${passage.label} ${passage.column}`);

/** No tax or fee is a larger part of an amount. */
const GROSS_MAX = 1.3;

/** The amounts that arithmetic ties to a budget: its parts, its rate, its gross, or the terms that give it. */
export function tiedTo(budget: number, others: readonly Seen[], all: readonly Seen[]): Set<Seen> {
  const sizes = new Set(others.map(({ size }) => size));
  const lesser = others.reduce((sum, { size }) => (size < budget ? sum + size : sum), 0);
  const costs = all.filter((each) => isDeduction(clauseOf(each)));
  const isTied = (seen: Seen): boolean => {
    const { size, around } = seen;
    const words = `${clauseOf(seen)} ${around.following}`;
    return (
      (lesser === budget && size < budget) ||
      sizes.has(Math.abs(budget - size)) ||
      sizes.has(budget + size) ||
      isWithTax(size, budget, words) ||
      (size > budget && partsOf(String(size - budget), costs).length > 0) ||
      (budget % size === 0 && MONEY.recurring.in(words)) ||
      (size > budget &&
        size < budget * GROSS_MAX &&
        [BASIS.gross, BASIS.grossByName, BASIS.tax].some((cue) => cue.in(words)))
    );
  };
  return new Set(others.filter(isTied));
}
