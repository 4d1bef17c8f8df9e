import { exact } from "@/lib/money/money";
import { scanDates } from "../dates/scan-dates";
import { wholeSpan } from "../structure/statement";
import type { Passage } from "../figures/passages";
import { SAYS } from "../figures/vocabulary";
import { BASIS } from "./basis";
import { CHANGES } from "./changes";
import type { Candidate } from "./candidate";
import { doubtAbout } from "./doubt-budget";
import type { Verdict } from "./weigh-amounts";

const PERCENT = /\b(?:by|um|de|un|met|knocked|taken|took|shaved) (\d{1,2}) ?%/;

/** With a number beside it, "the budget has been halved" may give the result. */
const isHalved = ({ text }: Passage): boolean => CHANGES.halved.in(text) && !/\d/.test(text);

/** 1 or -1 if the sentence plainly raises or lowers the budget, and else 0. */
function directionOf({ text }: Passage): number {
  const unsure = [CHANGES.conditional, SAYS.negation, SAYS.unsettled, SAYS.past, BASIS.overhead];
  const clause = text.replace(/^\D*\bbut\b/, "");
  const isOfBudget = CHANGES.earlier.in(clause) || CHANGES.toppedUp.in(clause);
  if (!isOfBudget || text.includes("?") || unsure.some((words) => words.in(clause))) return 0;
  return Number(CHANGES.up.in(clause)) - Number(CHANGES.down.in(clause) || CHANGES.halved.in(clause));
}

/** How many numbers a sentence has, its dates aside. */
function numbersIn({ text }: Passage): number {
  const dates = scanDates(text);
  return [...text.matchAll(/\d[\d.,']*/g)].filter(
    ({ index }) => !dates.some(({ start, end }) => index >= start && index < end),
  ).length;
}

/** The budget after a later message has plainly added to it or taken from it, if nothing else is in doubt. */
export function adjustBudget(
  chosen: Candidate,
  candidates: readonly Candidate[],
  passages: readonly Passage[],
): Verdict | undefined {
  const { message } = chosen.passage.statement;
  const later = passages.filter(({ statement }) => statement.message < message);
  const change = later.find((passage) => directionOf(passage) !== 0);
  const another = later.some(
    (each) => each !== change && (each.text.includes("%") || directionOf(each) !== 0),
  );
  // With a second number in the sentence, one of the two may be the result.
  if (!change || another || chosen.min !== chosen.max || numbersIn(change) !== Number(!isHalved(change)))
    return undefined;
  const amount = candidates.find(({ passage }) => passage === change);
  const percent = isHalved(change) ? "50" : PERCENT.exec(change.text)?.[1];
  const alike = amount?.currencies.every((code) => chosen.currencies.includes(code));
  const step = percent
    ? exact(chosen.size).times(percent).div(100)
    : amount?.kind === "difference" && alike && !amount.garbled && exact(amount.size);
  if (!step) return undefined;
  const size = step.times(directionOf(change)).plus(chosen.size);
  const doubt = doubtAbout(
    chosen,
    candidates.filter((each) => each !== amount),
    passages.filter((each) => each !== change),
  );
  if (doubt || !size.gt(0) || !size.isInteger()) return undefined;
  const value = size.toFixed();
  return {
    chosen: { ...chosen, min: value, max: value, size: value, span: wholeSpan(change.statement) },
    also: [chosen],
  };
}
