import { formatAmount } from "@/lib/money/format";
import { exact } from "@/lib/money/money";
import type { FigureContext } from "../dates/context";
import { distinct, newest, passagesOf, readingsOf, standing, type Passage } from "../figures/passages";
import { SAYS } from "../figures/vocabulary";
import type { Finding } from "../finding";
import type { RecognisedBudget } from "../recognition";
import type { Structure } from "../structure/statement";
import { classifyAmounts, SMALLEST_UNNAMED, type Candidate } from "./classify-amounts";
import { settleCurrency } from "./settle-currency";
import { MONEY } from "./vocabulary";

type Verdict = { chosen: Candidate; also?: Candidate[] } | { doubt: string; between: Candidate[] };

const WHICH = "The document gives more than one amount. Which is the budget?";

const bySize = (a: Candidate, b: Candidate): number => exact(a.size).comparedTo(b.size);
const differing = (candidates: readonly Candidate[]): Candidate[] => distinct(candidates, ({ size }) => size);
const sumOf = (candidates: readonly Candidate[]): string =>
  candidates.reduce((sum, { size }) => sum.plus(size), exact(0)).toFixed();

/** From the lowest to the highest. */
function spanning(candidates: readonly Candidate[]): Candidate | undefined {
  const sorted = candidates.toSorted(bySize);
  const [lowest, highest] = [sorted[0], sorted.at(-1)];
  if (!lowest || !highest) return undefined;
  const signs = candidates.map(({ currencies }) => currencies).filter(({ length }) => length > 0);
  if (new Set(signs.filter(({ length }) => length === 1).flat()).size > 1) return undefined;
  const currencies = signs.toSorted((a, b) => a.length - b.length)[0] ?? [];
  const garbled = candidates.some((each) => each.garbled);
  return {
    ...lowest,
    min: lowest.min ?? lowest.size,
    max: highest.size,
    size: highest.size,
    currencies,
    garbled,
  };
}

/** Tiers, options and scenarios, or amounts with "or" between them. */
function optionsIn(candidates: readonly Candidate[]): Candidate[] {
  const named = candidates.filter(({ kind }) => kind === "option");
  if (differing(named).length > 1) return named;
  const anchor = candidates.find(({ strength }) => strength >= 1);
  const together = candidates.filter(({ passage, kind }) => passage === anchor?.passage && kind !== "share");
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
  if (whole) return { chosen: largest };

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
    const peers =
      largest.total || largest.net
        ? []
        : [...beside, ...larger].filter(({ currencies }) => currencies[0] === largest.currencies[0]);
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
function weigh(message: readonly Candidate[]): Verdict {
  const cued = message.filter(({ strength, kind }) => strength > 0 || kind === "option");
  const taxFree = cued.filter(({ basis }) => basis === null);
  const usable = taxFree.some(({ net, strength }) => net || strength >= 2) ? taxFree : cued;
  const sums = usable.filter(({ kind, strength }) => kind === "sum" || (kind === "option" && strength > 0));
  const recurring = cued.filter(({ kind }) => kind === "recurring");
  const differences = cued.filter(({ kind, corrects }) => kind === "difference" && corrects);

  const options = optionsIn(usable.filter(({ kind }) => kind !== "recurring"));
  const range = spanning(options);
  if (range && !sums.some((each) => each.corrects && !options.includes(each))) {
    const outside = sums.filter(
      (each) => each.strength >= 2 && !options.some(({ size }) => size === each.size),
    );
    return outside.length > 0
      ? { doubt: WHICH, between: [range, ...outside] }
      : { chosen: range, also: options };
  }
  const rivals = standing(sums);
  if (recurring.length > 0 && !rivals.some(({ total, strength }) => total || strength >= 2))
    return {
      doubt: "This amount recurs, and no total is given. What is the whole budget?",
      between: recurring,
    };
  if (rivals.length === 0 || (differences.length > 0 && !rivals.some(({ corrects }) => corrects)))
    return {
      doubt: "The document gives a change or a part, not the whole. What is the budget?",
      between: cued,
    };
  // Equal amounts in several rows or markets are parts, not one amount said twice.
  const rows = rivals.filter(
    ({ passage }) => passage.column !== "" && passage.column === rivals[0]?.passage.column,
  );
  if (
    rows.length > 1 &&
    !rivals.some(({ total }) => total) &&
    rows.length === rivals.length &&
    differing(rows).length === 1
  )
    return {
      doubt: WHICH,
      between: [...rows, ...rows.map((row) => ({ ...row, min: sumOf(rows), max: sumOf(rows) }))],
    };
  return reconcile(
    rivals,
    usable.filter(({ kind }) => kind !== "recurring" && kind !== "difference"),
  );
}

/** Why a chosen amount still cannot be trusted. */
function doubtAbout(
  chosen: Candidate,
  candidates: readonly Candidate[],
  passages: readonly Passage[],
): Verdict | undefined {
  const { message } = chosen.passage.statement;
  if (chosen.garbled)
    return { doubt: "These digits are hard to read. What is the budget?", between: [chosen] };
  if (chosen.basis === "taxed")
    return { doubt: "This amount includes tax or fees. What is the budget without them?", between: [chosen] };
  const comparable = (each: Candidate): boolean =>
    each.size !== chosen.size && exact(each.size).times(5).gt(chosen.size);
  const rivals = candidates.filter(comparable).filter(({ passage: { statement }, strength, kind }) => {
    if (statement.message < message) return statement.role === "body";
    return (
      statement.message > message &&
      strength >= 1 &&
      kind === "sum" &&
      chosen.strength < 2 &&
      !chosen.corrects &&
      !chosen.total
    );
  });
  if (rivals.length > 0) return { doubt: WHICH, between: [chosen, ...rivals] };
  const rescaled = passages.some(
    ({ statement, text }) => statement.message < message && MONEY.budget.in(text) && MONEY.rescaled.in(text),
  );
  if (rescaled)
    return { doubt: "A later message changes this amount. What is the budget now?", between: [chosen] };
  const denied =
    chosen.strength < 2 &&
    !chosen.corrects &&
    chosen.kind !== "option" &&
    passages.some(
      ({ statement, label, text }) => statement.message <= message && MONEY.unset.in(`${label} ${text}`),
    );
  const hedged =
    chosen.strength < 2 && SAYS.unsettled.in(chosen.passage.text) && SAYS.or.in(chosen.passage.text);
  return hedged || denied ? { doubt: "Is this amount the budget?", between: [chosen] } : undefined;
}

function describe({ min, max, currency }: RecognisedBudget): string {
  const [low, high] = [min, max].map((amount) => (amount === null ? null : formatAmount(amount)));
  const unit = currency ? `${currency} ` : "";
  if (!low) return `Up to ${unit}${high}`;
  if (!high) return `From ${unit}${low}`;
  return low === high ? `${unit}${low}` : `${unit}${low}–${high}`;
}

/** The budget, net of tax and fees, as the newest message that speaks of it leaves it. */
export function readBudget(structure: Structure, context: FigureContext): Finding<RecognisedBudget> {
  const passages = passagesOf(structure);
  const year = structure.writtenOn?.slice(0, 4) ?? "";
  const candidates = passages.flatMap((passage) => classifyAmounts(passage, structure.language, year));
  const cued = candidates.filter(({ strength, kind }) => strength > 0 || kind === "option");
  // A reply keeps the subject of the first message, so a subject counts only where nothing else speaks.
  const inBody = cued.filter(({ passage }) => passage.statement.role !== "header");
  const message = newest(inBody.length > 0 ? inBody : cued);
  const uncued = candidates.filter(
    ({ size, currencies }) => currencies.length > 0 && exact(size).gte(SMALLEST_UNNAMED),
  );
  if (message.length === 0 && uncued.length === 0) return {};

  const weighed =
    message.length > 0
      ? weigh(message)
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
    ({ span }) => span.start !== chosen.span.start,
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
