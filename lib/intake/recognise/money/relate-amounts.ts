import { exact } from "@/lib/money/money";
import { NUMBER_IN_WORDS, readNumberWords } from "../figures/number-words";
import { distinct, type Passage } from "../figures/passages";
import { SAYS } from "../figures/vocabulary";
import type { Language } from "../recognition";
import { withoutDeductions, withoutTax } from "./arithmetic";
import { BASIS } from "./basis";
import { SMALLEST_UNNAMED, type Candidate } from "./candidate";
import { picksOne, withBothParts, withCountedList } from "./counted-list";
import {
  withoutBands,
  withoutBystanders,
  withoutCorporate,
  withoutLesser,
  withoutOldVersions,
  withoutSlivers,
  withoutSought,
} from "./lesser-amounts";
import { dividesABudget } from "./sum-rows";
import { MONEY } from "./vocabulary";

const COUNT = new RegExp(
  `(?:(\\d{1,2})|(${NUMBER_IN_WORDS}))[ -](?:month|week|monat|woche|mois|semaine|mes|semana|maand|weken)`,
);

const CONCLUDES =
  /^[ ,]+(?:donc|so|i\.e\.|making|also|soit|es decir|dus) |  +(?:over the |for the (?:term|period|flight|whole))/;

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
      isChoice &&
      statement.origin === "table" &&
      cells.filter(({ total, passage }) => total && passage.statement.paragraph === statement.paragraph)
        .length > 1;
    return each.kind === "sum" &&
      (each.total ? isOneOfTotals && !MONEY.total.in(each.passage.headings) : option)
      ? { ...each, kind: "option" }
      : each;
  });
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
