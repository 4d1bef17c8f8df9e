import { exact } from "@/lib/money/money";
import { distinct, newest } from "../figures/passages";
import { SMALLEST_UNNAMED, type Candidate } from "./candidate";
import { isCorporate, isOfLikeSize } from "./fit";
import { RIVALS } from "./rival-words";
import { MONEY } from "./vocabulary";

/** A heading such as "v2 (9 Feb)". With no date, "Version 2" may be an option. */
const VERSION = /^(?:v|version |rev\.? ?|revision |fassung |versie )(\d{1,2})\b.*\d/;

/** A year's budget, or an amount in a question, gives way to the one other amount that is cued. */
export function withoutLesser(candidates: Candidate[]): Candidate[] {
  const narrower = candidates.filter(({ wider, asked }) => !wider && !asked);
  const questioned = candidates.some(({ asked }) => asked);
  const age = newest(candidates)[0]?.passage.statement.message;
  const cued = narrower.filter(
    ({ kind, strength, passage }) =>
      kind === "sum" && strength > 0 && (passage.statement.message === age || !questioned),
  );
  const isRange = cued.length === 2 && cued.some(({ min }) => !min) && cued.some(({ max }) => !max);
  return isRange || distinct(cued, ({ size }) => size).length === 1 ? narrower : candidates;
}

/** An amount that lies in a form's band says more than the band. */
export function withoutBands(candidates: Candidate[]): Candidate[] {
  const exacts = candidates.filter(
    ({ min, max, strength, net, wording }) =>
      min === max && (strength === 3 || net || /\b(?:exact|real|actual)/.test(wording)),
  );
  const [only] = exacts.length === 1 ? exacts : [];
  const kept = candidates.filter(
    ({ min, max, passage }) =>
      !only ||
      min === max ||
      !/\b(?:band|bracket|range)\b/.test(`${passage.label} ${passage.column}`) ||
      exact(only.size).lt(min ?? 0) ||
      exact(only.size).gt(max ?? only.size),
  );
  return kept.length < candidates.length
    ? kept.map((each) => (each === only ? { ...each, strength: 3 } : each))
    : kept;
}

/** A hint does not make the budget of an amount that is a sliver of the one that an earlier message calls so. */
export function withoutSlivers(candidates: Candidate[]): Candidate[] {
  const named = candidates.find(
    ({ strength, kind, passage }) => strength >= 2 && kind === "sum" && passage.statement.message > 0,
  );
  return candidates.filter(
    ({ strength, explained, corrects, kind, size, passage }) =>
      !named ||
      strength > 1 ||
      !explained ||
      corrects ||
      kind !== "sum" ||
      passage.statement.message >= named.passage.statement.message ||
      exact(size).times(10).gt(named.size),
  );
}

/** Beside a ceiling on this buy, millions that are many times as much are what the organisation spends on everything. */
export function withoutCorporate(candidates: Candidate[]): Candidate[] {
  const cap = candidates.find(
    ({ min, total, strength, kind }) => min === null && total && strength >= 2 && kind === "sum",
  );
  return candidates.filter(
    ({ size, currencies, strength, net }) =>
      !cap || strength === 3 || net || !isCorporate(size, currencies) || exact(cap.size).times(20).gt(size),
  );
}

/** Beside an amount that is said of the buy, a heading or a verb of change makes no budget of one with another topic. */
export function withoutBystanders(candidates: Candidate[]): Candidate[] {
  const claimed = candidates.filter(
    ({ apart, strength, fits, kind }) => !apart && (strength > 0 || fits || kind === "option"),
  );
  const isAlike = ({ size }: Candidate): boolean => claimed.some((each) => isOfLikeSize(size, each.size));
  const isOthers = ({ apart, explained, strength, net, wording }: Candidate): boolean =>
    apart
      ? claimed.length > 0
      : explained &&
        strength === 1 &&
        !net &&
        !MONEY.speaker.in(wording) &&
        claimed.some((each) => !each.explained && each.strength > 0);
  const isPetty = ({ size, strength, kind }: Candidate): boolean =>
    strength === 1 &&
    kind === "sum" &&
    exact(size).lt(SMALLEST_UNNAMED) &&
    claimed.some((each) => !isCorporate(each.size, each.currencies) && exact(size).times(20).lt(each.size));
  return candidates.map((each) =>
    isPetty(each) || (isOthers(each) && each.kind !== "option" && !(each.corrects && isAlike(each)))
      ? { ...each, strength: 0, corrects: false, stray: false }
      : each,
  );
}

/** Whether an amount in a reply could be the new budget, or a change to it, in words that are not known. */
export function couldRevise(size: string | number, budget: string | number): boolean {
  return exact(size).mod(250).isZero() && exact(size).times(20).gte(budget) && exact(size).div(4).lte(budget);
}

/** Whether an amount's other topic rules it out. It does not where the amount could revise the chosen one or be a part of it. */
export function isBystander(other: Candidate, chosen: Candidate): boolean {
  const { apart, strength, size, explained, sizes, passage } = other;
  if (!apart || strength > 0) return false;
  const [own, its] = [chosen.passage.statement, passage.statement];
  if (its.message < own.message) return !couldRevise(size, chosen.size);
  if (isCorporate(chosen.size, chosen.currencies) && exact(size).lt(chosen.size) && !chosen.net) return false;
  const isFaint = chosen.strength < 2 && !chosen.fits && !chosen.net && chosen.min !== null;
  const follows =
    other.span.end >= chosen.span.end &&
    !(explained || sizes) &&
    (its.paragraph - own.paragraph <= 1 || /^p\.? ?s\b/.test(passage.label || passage.text));
  return !(isOfLikeSize(size, chosen.size) && (isFaint || (follows && couldRevise(size, chosen.size))));
}

/** What was asked for gives way to what was granted. */
export function withoutSought(candidates: Candidate[]): Candidate[] {
  const granted = candidates.findLast(({ wording, strength }) => strength >= 2 && RIVALS.granted.in(wording));
  return candidates.filter(
    (each) =>
      !granted ||
      each.passage.statement.message < granted.passage.statement.message ||
      !isOfLikeSize(each.size, granted.size) ||
      RIVALS.granted.in(each.wording) ||
      !RIVALS.sought.in(each.wording),
  );
}

/** Of a row with a column for each version, the highest version holds. */
export function withoutOldVersions(candidates: Candidate[]): Candidate[] {
  const versionOf = ({ passage }: Candidate): number => Number(VERSION.exec(passage.column)?.[1] ?? NaN);
  const rows = new Map<number, number>();
  for (const each of candidates) {
    const { paragraph } = each.passage.statement;
    if (versionOf(each) > (rows.get(paragraph) ?? -1)) rows.set(paragraph, versionOf(each));
  }
  return candidates.filter((each) => !(versionOf(each) < (rows.get(each.passage.statement.paragraph) ?? 0)));
}
