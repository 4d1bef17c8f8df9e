import { exact } from "@/lib/money/money";
import { NUMBER_IN_WORDS, readNumberWords } from "../figures/number-words";
import { distinct, newest, type Passage } from "../figures/passages";
import { SAYS } from "../figures/vocabulary";
import type { Language } from "../recognition";
import { withoutDeductions, withoutTax } from "./arithmetic";
import { BASIS } from "./basis";
import { SMALLEST_UNNAMED, type Candidate } from "./classify-amounts";
import { picksOne, withBothParts, withCountedList } from "./counted-list";
import { isCorporate, isOfLikeSize } from "./fit";
import { dividesABudget } from "./sum-rows";
import { MONEY } from "./vocabulary";

const COUNT = new RegExp(
  `(?:(\\d{1,2})|(${NUMBER_IN_WORDS}))[ -](?:month|week|monat|woche|mois|semaine|mes|semana|maand|weken)`,
);

/** A heading such as "v2 (9 Feb)". With no date, "Version 2" may be an option. */
const VERSION = /^(?:v|version |rev\.? ?|revision |fassung |versie )(\d{1,2})\b.*\d/;

const CONCLUDES =
  /^[ ,]+(?:donc|so|i\.e\.|making|also|soit|es decir|dus) |  +(?:over the |for the (?:term|period|flight|whole))/;

/** A year's budget, or an amount in a question, gives way to the one other amount that is cued. */
function withoutLesser(candidates: Candidate[]): Candidate[] {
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

/** Rows that nothing names are still a plan if one of them is the sum of the others. */
function withPlanTotal(candidates: Candidate[]): Candidate[] {
  const rows = candidates.filter(
    ({ passage }) => passage.statement.origin !== "prose" && passage.label !== "",
  );
  const last = rows.at(-1);
  if (!last || rows.length < 3 || last.strength > 0 || last.passage === rows[0]?.passage) return candidates;
  const sum = rows.slice(0, -1).reduce((total, { size }) => total.plus(size), exact(0));
  return sum.eq(last.size)
    ? candidates.map((each) => (each === last ? { ...each, strength: 1, total: true } : each))
    : candidates;
}

/** In "£90k in all, of which £20k is earmarked for Wales", what makes the part a budget makes the whole one. */
function withWholes(candidates: Candidate[]): Candidate[] {
  return candidates.map((each, at) => {
    const part = candidates[at + 1];
    const isWhole = each.total && !each.explained && part?.passage === each.passage && part.kind === "share";
    return isWhole && !part.net ? { ...each, strength: Math.max(each.strength, part.strength) } : each;
  });
}

/** In "we have £9k for Wales and £4k for Kent, so £13k in all", the words of the parts are those of their sum. */
function withSummedParts(candidates: Candidate[]): Candidate[] {
  const byPassage = new Map<Passage, Candidate[]>();
  return candidates.map((each) => {
    const parts = byPassage.get(each.passage) ?? [];
    byPassage.set(each.passage, parts);
    const isSum =
      each.total &&
      !each.explained &&
      parts.length > 1 &&
      parts.every(({ explained }) => !explained) &&
      parts.reduce((sum, { size }) => sum.plus(size), exact(0)).eq(each.size);
    const strength = isSum ? Math.max(each.strength, ...parts.map((part) => part.strength)) : each.strength;
    parts.push(each);
    return { ...each, strength };
  });
}

/** A limit that is put on an amount with tax holds for the same amount without. */
function withSharedLimits(candidates: Candidate[]): Candidate[] {
  const limits = new Map(
    candidates.flatMap((each) => (each.basis && !(each.min && each.max) ? [[each.passage, each]] : [])),
  );
  return candidates.map((each) => {
    const limit = each.net && each.min === each.max && limits.get(each.passage);
    const strength = Math.max(each.strength, limit ? limit.strength : 0);
    return limit ? { ...each, strength, min: limit.min && each.min, max: limit.max && each.max } : each;
  });
}

/** In "£8k a month for six months (£48k)" the product is the total. */
function withProducts(candidates: Candidate[]): Candidate[] {
  return candidates.map((each, at) => {
    const rate = candidates[at - 1];
    if (rate?.passage !== each.passage || rate.kind !== "recurring") return each;
    if (rate.strength < 1 && !rate.fits && (rate.explained || exact(rate.size).lt(SMALLEST_UNNAMED)))
      return each;
    const [, digits, words] = COUNT.exec(each.passage.text) ?? [];
    const count = digits ?? readNumberWords(words ?? "");
    const times = exact(each.size).div(rate.size);
    const concluded = times.isInteger() && times.gte(3) && CONCLUDES.test(each.wording);
    return times.eq(count) || concluded
      ? { ...each, kind: "sum", total: true, apart: false, strength: Math.max(1, rate.strength) }
      : each;
  });
}

/** A total that stands just under a line for tax or fees takes them in. */
function withTaxedTotals(candidates: Candidate[], passages: readonly Passage[]): Candidate[] {
  const overheads = new Set(
    passages.flatMap(({ label, text, statement }) =>
      BASIS.overhead.in(BASIS.aside.strip(label)) && /\d\d[.,' ]?\d/.test(text) ? statement.paragraph : [],
    ),
  );
  return candidates.map((each) => {
    const { label, statement } = each.passage;
    const below = overheads.has(statement.paragraph - 1) && MONEY.total.in(label) && !BASIS.net.in(label);
    return below ? { ...each, basis: "taxed" } : each;
  });
}

/** The amounts of a row under "Option 1, Option 2" are options, and so are those of a column with a row called "Core". */
function withTabledOptions(candidates: Candidate[], passages: readonly Passage[]): Candidate[] {
  const headed = new Set(
    passages.flatMap(({ text, statement }) =>
      statement.origin === "table" && /^[a-z]+ (?:2|b)$/.test(text) && MONEY.choice.in(text)
        ? statement.paragraph + 1
        : [],
    ),
  );
  const isChoice = passages.some(({ text }) => picksOne(text));
  const cells = candidates.filter(
    ({ passage, strength }) => passage.statement.origin === "table" && strength > 0,
  );
  const isUndivided =
    cells.length > 1 &&
    cells.every(
      ({ total, passage }) => !total && !dividesABudget(passage.headings.replace(passage.column, "")),
    );
  const tiered = new Set(
    candidates.flatMap(({ passage: { label, column, headings } }) =>
      column &&
      label &&
      MONEY.level.strip(label).trim() === "" &&
      !dividesABudget(headings.replace(column, ""))
        ? column
        : [],
    ),
  );
  return candidates.map((each) => {
    const { column, statement } = each.passage;
    const option =
      headed.has(statement.paragraph) ||
      tiered.has(column) ||
      (isChoice && column !== "" && MONEY.option.in(each.passage.headings)) ||
      (isChoice && statement.origin === "table" && each.strength > 0 && isUndivided);
    const isOneOfTotals =
      isChoice && statement.origin === "table" && cells.filter(({ total, passage }) => total && passage.statement.paragraph === statement.paragraph).length > 1;
    return each.kind === "sum" && (each.total ? isOneOfTotals && !MONEY.total.in(each.passage.headings) : option) ? { ...each, kind: "option" } : each;
  });
}

/** An amount that lies in a form's band says more than the band. */
function withoutBands(candidates: Candidate[]): Candidate[] {
  const exacts = candidates.filter(
    ({ min, max, strength, net, wording }) => min === max && (strength === 3 || net || /\b(?:exact|real|actual)/.test(wording)),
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

/** Where a message cues no amount, and does not speak of a budget that it leaves out, the only one that fits is a hint. */
function withFitting(candidates: Candidate[], passages: readonly Passage[]): Candidate[] {
  const spoken = new Set([
    ...candidates.flatMap(({ strength, passage }) => (strength > 0 ? passage.statement.message : [])),
    ...passages.flatMap(({ label, text, statement }) =>
      MONEY.named.in(`${label} ${text}`) &&
      !/\d|\?/.test(text) &&
      !SAYS.unchanged.in(text) &&
      text.length > 12
        ? statement.message
        : [],
    ),
  ]);
  const fitting = candidates.filter(
    ({ fits, asked, kind, size, passage }) =>
      fits &&
      ((!asked && kind === "sum") || (candidates.length === 1 && /sum|option/.test(kind))) &&
      !spoken.has(passage.statement.message) &&
      exact(size).gte(SMALLEST_UNNAMED),
  );
  const sole = new Map<number, Candidate | undefined>();
  for (const each of distinct(fitting, ({ size, passage }) => `${passage.statement.message} ${size}`)) {
    const { message } = each.passage.statement;
    sole.set(message, sole.has(message) ? undefined : each);
  }
  return candidates.map((each) =>
    sole.get(each.passage.statement.message) === each ? { ...each, strength: 1 } : each,
  );
}

/** A hint does not make the budget of an amount that is a sliver of the one that an earlier message calls so. */
function withoutSlivers(candidates: Candidate[]): Candidate[] {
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
function withoutCorporate(candidates: Candidate[]): Candidate[] {
  const cap = candidates.find(
    ({ min, total, strength, kind }) => min === null && total && strength >= 2 && kind === "sum",
  );
  return candidates.filter(
    ({ size, currencies, strength, net }) =>
      !cap || strength === 3 || net || !isCorporate(size, currencies) || exact(cap.size).times(20).gt(size),
  );
}

/** Beside an amount that is said of the buy, a heading or a verb of change makes no budget of one with another topic. */
function withoutBystanders(candidates: Candidate[]): Candidate[] {
  const claimed = candidates.filter(
    ({ apart, strength, fits, kind }) => !apart && (strength > 0 || fits || kind === "option"),
  );
  const isAlike = ({ size }: Candidate): boolean => claimed.some((each) => isOfLikeSize(size, each.size));
  const isOthers = ({ apart, explained, strength, net, wording }: Candidate): boolean =>
    apart ? claimed.length > 0 : explained && strength === 1 && !net && !MONEY.speaker.in(wording) && claimed.some((each) => !each.explained && each.strength > 0);
  const isPetty = ({ size, strength, kind }: Candidate): boolean =>
    strength === 1 &&
    kind === "sum" &&
    exact(size).lt(SMALLEST_UNNAMED) &&
    claimed.some((each) => !isCorporate(each.size, each.currencies) && exact(size).times(20).lt(each.size));
  return candidates.map((each) =>
    isPetty(each) ||
    (isOthers(each) && each.kind !== "option" && !(each.corrects && isAlike(each)))
      ? { ...each, strength: 0, corrects: false, stray: false }
      : each,
  );
}

/** Whether an amount's other topic rules it out. It does not beside a faint hint, or beside a company's millions. */
export function isBystander({ apart, strength, size }: Candidate, chosen: Candidate): boolean {
  const isFaint = chosen.strength < 2 && !chosen.fits && !chosen.net && isOfLikeSize(size, chosen.size);
  const isDwarfed = isCorporate(chosen.size, chosen.currencies) && exact(size).lt(chosen.size) && !chosen.net;
  return apart && strength === 0 && !isFaint && !isDwarfed;
}

/** What was asked for gives way to what was granted. */
function withoutSought(candidates: Candidate[]): Candidate[] {
  const granted = candidates.findLast(({ wording, strength }) => strength >= 2 && MONEY.granted.in(wording));
  return candidates.filter(
    (each) =>
      !granted ||
      each.passage.statement.message < granted.passage.statement.message ||
      MONEY.granted.in(each.wording) ||
      !MONEY.sought.in(each.wording),
  );
}

/** A total that the other amounts add up to has the claim of its parts, wherever they stand. */
function withSummedCells(candidates: Candidate[]): Candidate[] {
  const parts = candidates.filter(
    ({ total, kind, explained, apart }) => !total && kind === "sum" && !explained && !apart,
  );
  const sum = parts.reduce((all, { size }) => all.plus(size), exact(0));
  const strength = parts.reduce((most, part) => Math.max(most, part.strength), 1);
  const isSum = ({ total, size, explained, passage }: Candidate): boolean =>
    total &&
    !explained &&
    sum.eq(size) &&
    parts.every((part) => part.passage.statement.message === passage.statement.message);
  return candidates.map((each) =>
    parts.length > 1 && isSum(each) ? { ...each, strength: Math.max(each.strength, strength) } : each,
  );
}

/** Of a row with a column for each version, the highest version holds. */
function withoutOldVersions(candidates: Candidate[]): Candidate[] {
  const versionOf = ({ passage }: Candidate): number => Number(VERSION.exec(passage.column)?.[1] ?? NaN);
  const rows = new Map<number, number>();
  for (const each of candidates) {
    const { paragraph } = each.passage.statement;
    if (versionOf(each) > (rows.get(paragraph) ?? -1)) rows.set(paragraph, versionOf(each));
  }
  return candidates.filter((each) => !(versionOf(each) < (rows.get(each.passage.statement.paragraph) ?? 0)));
}

/** What the amounts of a document say of one another. */
export function relateAmounts(
  candidates: Candidate[],
  passages: readonly Passage[],
  language: Language,
): Candidate[] {
  const steps: ((
    candidates: Candidate[],
    passages: readonly Passage[],
    language: Language,
  ) => Candidate[])[] = [
    withoutOldVersions,
    withoutSought,
    withCountedList,
    withoutBands,
    withSharedLimits,
    withoutTax,
    withoutDeductions,
    withProducts,
    withPlanTotal,
    withTaxedTotals,
    withoutBystanders,
    withBothParts,
    withoutCorporate,
    withSummedParts,
    withSummedCells,
    withWholes,
    withTabledOptions,
    withoutSlivers,
    withFitting,
    withoutLesser,
  ];
  return steps.reduce((related, step) => step(related, passages, language), candidates);
}
