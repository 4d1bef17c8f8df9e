import { exact } from "@/lib/money/money";
import { NUMBER_IN_WORDS, readNumberWords } from "../figures/number-words";
import { distinct, newest, type Passage } from "../figures/passages";
import { BASIS } from "./basis";
import type { Candidate } from "./classify-amounts";
import { MONEY } from "./vocabulary";

const COUNT = new RegExp(
  `(?:(\\d{1,2})|(${NUMBER_IN_WORDS}))[ -](?:month|week|monat|woche|mois|semaine|mes|semana|maand|weken)`,
);

/** A year's budget, or an amount in a question, gives way to the one other amount that is cued. */
function withoutLesser(candidates: Candidate[]): Candidate[] {
  const narrower = candidates.filter(({ wider, asked }) => !wider && !asked);
  const questioned = candidates.some(({ asked }) => asked);
  const age = newest(candidates)[0]?.passage.statement.message;
  const cued = narrower.filter(
    ({ kind, strength, passage }) =>
      kind === "sum" && strength > 0 && (passage.statement.message === age || !questioned),
  );
  return distinct(cued, ({ size }) => size).length === 1 ? narrower : candidates;
}

/** Rows that nothing names are still a plan if one of them is the sum of the others. */
function withPlanTotal(candidates: Candidate[]): Candidate[] {
  const rows = candidates.filter(
    ({ passage }) => passage.statement.origin !== "prose" && passage.label !== "",
  );
  const last = rows.at(-1);
  if (!last || rows.length < 3 || last.strength > 0) return candidates;
  const sum = rows.slice(0, -1).reduce((total, { size }) => total.plus(size), exact(0));
  return sum.eq(last.size)
    ? candidates.map((each) => (each === last ? { ...each, strength: 1, total: true } : each))
    : candidates;
}

/** A limit that is put on an amount with tax holds for the same amount without. */
function withSharedLimits(candidates: Candidate[]): Candidate[] {
  const limits = new Map(
    candidates.flatMap((each) => (each.basis && !(each.min && each.max) ? [[each.passage, each]] : [])),
  );
  return candidates.map((each) => {
    const limit = each.net && each.min === each.max && limits.get(each.passage);
    return limit ? { ...each, min: limit.min && each.min, max: limit.max && each.max } : each;
  });
}

/** In "£8k a month for six months (£48k)" the product is the total. */
function withProducts(candidates: Candidate[]): Candidate[] {
  return candidates.map((each, at) => {
    const rate = candidates[at - 1];
    if (rate?.passage !== each.passage || rate.kind !== "recurring" || rate.strength < 1) return each;
    const [, digits, words] = COUNT.exec(each.passage.text) ?? [];
    const count = digits ?? readNumberWords(words ?? "");
    return exact(rate.size).times(count).eq(each.size)
      ? { ...each, kind: "sum", total: true, strength: rate.strength }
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

/** What the amounts of a document say of one another. */
export function relateAmounts(candidates: Candidate[], passages: readonly Passage[]): Candidate[] {
  return withoutLesser(withTaxedTotals(withPlanTotal(withProducts(withSharedLimits(candidates))), passages));
}
