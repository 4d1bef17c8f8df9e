import { formatAmount } from "@/lib/money/format";
import { exact } from "@/lib/money/money";
import type { FigureContext } from "../dates/context";
import { distinct, newest, passagesOf, readingsOf } from "../figures/passages";
import { untakenReplies } from "../figures/replies";
import type { Finding } from "../finding";
import type { RecognisedBudget } from "../recognition";
import type { Structure } from "../structure/statement";
import { classifyAmounts, SMALLEST_UNNAMED, type Candidate } from "./classify-amounts";
import { doubtAbout } from "./doubt-budget";
import { settleCurrency } from "./settle-currency";
import { MONEY } from "./vocabulary";
import { weigh } from "./weigh-amounts";

function describe({ min, max, currency }: RecognisedBudget): string {
  const [low, high] = [min, max].map((amount) => (amount === null ? null : formatAmount(amount)));
  const unit = currency ? `${currency} ` : "";
  if (!low) return `Up to ${unit}${high}`;
  if (!high) return `From ${unit}${low}`;
  return low === high ? `${unit}${low}` : `${unit}${low}–${high}`;
}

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

/** The budget, net of tax and fees, as the newest message that speaks of it leaves it. */
export function readBudget(structure: Structure, context: FigureContext): Finding<RecognisedBudget> {
  const passages = passagesOf(structure);
  const year = structure.writtenOn?.slice(0, 4) ?? "";
  const untaken = untakenReplies(structure);
  const candidates = withoutLesser(
    withPlanTotal(
      passages
        .flatMap((passage) => withSharedLimits(classifyAmounts(passage, structure.language, year)))
        .filter(({ strength, passage }) => strength >= 2 || !untaken.has(passage.statement.message)),
    ),
  );
  const cued = candidates.filter(({ strength, kind }) => strength > 0 || kind === "option");
  // A reply keeps the subject of the first message, so a subject counts only where nothing else speaks.
  const inBody = cued.filter(({ passage }) => passage.statement.role !== "header");
  const message = newest(inBody.length > 0 ? inBody : cued);
  const age = message[0]?.passage.statement.message;
  const uncued = candidates.filter(
    ({ size, currencies }) => currencies.length > 0 && exact(size).gte(SMALLEST_UNNAMED),
  );
  const unset = (): boolean => passages.some(({ label, text }) => MONEY.unset.in(`${label} ${text}`));
  if (message.length === 0 && (uncued.length === 0 || unset())) return {};

  const weighed =
    message.length > 0
      ? weigh(
          message,
          uncued.filter(({ strength, passage }) => strength === 0 && passage.statement.message === age),
        )
      : { doubt: "Nothing says what this amount is for. Is it the budget?", between: uncued };
  const verdict = ("chosen" in weighed && doubtAbout(weighed.chosen, candidates, passages)) || weighed;
  const currenciesOf = ({ currencies, passage }: Candidate): readonly string[] =>
    settleCurrency(currencies, passage, passages, context);
  const budgetOf = ({ min, max }: Candidate, codes: readonly string[]): RecognisedBudget => ({
    min,
    max,
    currency: codes.length === 1 ? (codes[0] ?? null) : null,
  });

  if ("doubt" in verdict) {
    const readings = distinct(verdict.between, ({ min, max }) => `${min} ${max}`)
      .slice(0, 6)
      .map((each) => {
        const value = budgetOf(each, currenciesOf(each));
        return { label: describe(value), value, span: each.span };
      });
    return { question: { field: "budget", text: verdict.doubt, readings: readingsOf(structure, readings) } };
  }
  const { chosen, also = [] } = verdict;
  const codes = currenciesOf(chosen);
  const others = distinct(also, ({ span }) => `${span.start}`).filter(
    ({ span }) => span.start < chosen.span.start || span.start >= chosen.span.end,
  );
  const finding = {
    value: budgetOf(chosen, codes),
    span: chosen.span,
    also: others.slice(0, 6).map(({ span }) => span),
  };
  if (codes.length === 1) return finding;
  const readings = readingsOf(
    structure,
    codes.map((code) => ({ label: code, value: code, span: chosen.span })),
  );
  return { ...finding, question: { field: "currency", text: "Which currency is the budget in?", readings } };
}
