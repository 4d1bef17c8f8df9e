import { dayOf } from "@/lib/core/format-time";
import { listOf } from "@/lib/core/list";
import type { Desk } from "../desk";
import type { Facts } from "../facts";
import type { Scoring } from "../verdict";
import { CRITERIA, USUAL_VETOES, type Criterion, type Decision, type Score } from "../vocabulary";
import type { Case } from "./case";
import { because, quoted } from "./quote";
import { markCost, markDate, markEffort, markReach } from "./score-figures";
import { markFit, markOwn, markStrategy, type Mark } from "./score-words";

/** The six, and `own` in the order of the desk's own criteria. */
export type Scores = Record<Criterion, Score> & { own: Score[] };

export function scoresOf({ scores, own = [] }: Pick<Scoring, "scores" | "own">): Scores {
  return { ...scores, own: own.map(({ score }) => score) };
}

function totalOf(scores: Scores, { weights, ownCriteria }: Desk): number {
  const total = [
    ...CRITERIA.map((criterion) => weights[criterion] * scores[criterion]),
    ...ownCriteria.map(({ weight }, at) => weight * (scores.own[at] ?? 1)),
  ].reduce((sum, part) => sum + part, 0);
  // Weights such as 0.1 must not leave a total a hair under its threshold.
  return Math.round(total * 1e6) / 1e6;
}

/** The names of the criteria whose 0 makes it a no. */
function vetoesOf(scores: Scores, { vetoes, ownCriteria }: Desk): string[] {
  return [
    ...vetoes.filter((criterion) => scores[criterion] === 0),
    ...ownCriteria.flatMap(({ veto, label }, at) => (veto && scores.own[at] === 0 ? quoted(label) : [])),
  ];
}

export function decide(scores: Scores, desk: Desk): Decision {
  const total = totalOf(scores, desk);
  if (vetoesOf(scores, desk).length > 0 || total < desk.maybeFrom) return "no";
  return total >= desk.yesFrom ? "yes" : "maybe";
}

export interface Scored extends Omit<Scoring, "decision"> {
  /** What the saved rule gives, before anything holds it. */
  byRule: Decision;
  /** The arithmetic, in a sentence. */
  summary: string;
  /** What only the owner can settle. Any of these holds the decision. */
  questions: string[];
}

function summaryOf(scores: Scores, desk: Desk): string {
  const total = `It scores ${totalOf(scores, desk)}`;
  const zeros = vetoesOf(scores, desk);
  if (zeros.length > 0) return `${total}, and by your rule a 0 on ${listOf(zeros, "or")} is a no.`;
  return {
    yes: `${total}, and by your rule a yes starts at ${desk.yesFrom}.`,
    maybe: `${total}: a maybe, since by your rule a yes starts at ${desk.yesFrom}.`,
    no: `${total}: a no, since by your rule a maybe starts at ${desk.maybeFrom}.`,
  }[decide(scores, desk)];
}

const criterionOf = (fact: Facts["unclear"][number]["fact"]): Criterion | null =>
  fact === "when" ? "date" : fact === "deadline" ? null : fact;

/** Why a score settles nothing when the type is only a guess. */
function doubtOf({ when, audience, reach, cost, effortHours }: Facts, byRule: Decision): string | null {
  if (byRule === "no") return "so no score declines it";
  return [when, audience, reach, cost, effortHours].some(Boolean) ? null : "and it states nothing to score";
}

export function score(request: Case): Scored {
  const { facts, desk } = request;
  const cost = markCost(request);
  const marks: Record<Criterion, Mark> = {
    fit: markFit(request),
    reach: markReach(request),
    cost,
    effort: markEffort(request),
    strategy: markStrategy(request),
    date: markDate(request),
  };
  const unclear = facts.unclear.map(({ fact, quote }) => {
    const criterion = criterionOf(fact);
    return { criterion, reason: because(`The ${criterion ?? fact} can be read in two ways`, quote) };
  });
  for (const { criterion, reason } of unclear) if (criterion) marks[criterion] = { score: 1, reason };

  const each = <Value>(of: (criterion: Criterion) => Value): Record<Criterion, Value> =>
    Object.fromEntries(CRITERIA.map((criterion) => [criterion, of(criterion)])) as Record<Criterion, Value>;
  const scores = each((criterion) => marks[criterion].score);
  const own = desk.ownCriteria.map((criterion) => markOwn(criterion, request));
  const all = scoresOf({ scores, own });
  const decidedIf = (guess: Score): Decision =>
    decide(
      {
        ...all,
        ...each((criterion) =>
          unclear.some((fact) => fact.criterion === criterion) ? guess : scores[criterion],
        ),
      },
      desk,
    );
  // An unclear deadline may be a stop, so it always matters.
  const open = unclear.filter(({ criterion }) => !criterion || decidedIf(0) !== decidedIf(2));
  const costCounts = desk.weights.cost > 0 || desk.vetoes.includes("cost");
  const questions = [
    ...(cost.question && costCounts ? [cost.question] : []),
    ...open.map(({ reason }) => reason),
  ];
  const byRule = decide(all, desk);
  const doubt = facts.typeSure ? null : doubtOf(facts, byRule);
  if (doubt) questions.push(because(`Its type may not be ${facts.type}, ${doubt}`, facts.typeQuote));
  return {
    scores,
    reasons: each((criterion) => marks[criterion].reason),
    ...(own.length > 0 && { own }),
    total: totalOf(all, desk),
    byRule,
    summary: summaryOf(all, desk),
    questions,
  };
}

/** Where the rule's answer looks wrong for this request. It is said, and changes nothing. */
export function dissentFrom(scored: Scored, request: Case, wanted: string | null): string | null {
  const { facts, desk, now } = request;
  const [scores, byRule] = [scoresOf(scored), scored.byRule];
  if (byRule !== "no") {
    if (facts.when && facts.when.value.end < dayOf(now.toISOString(), desk.timeZone))
      return `The rule says ${byRule}, but the date has passed.`;
    if (scores.strategy === 0)
      return `The rule says ${byRule}, although this goes against one of your goals.`;
    return byRule === "yes" && scores.fit === 0
      ? "The rule says yes, although the audience is not yours."
      : null;
  }
  if (facts.cost?.value.kind === "unstated" && decide({ ...scores, cost: 1 }, desk) !== "no")
    return "The rule says no only because no amount is named. You may prefer to ask the price.";
  // The sender can change a cost or a date. Any other veto that stands still makes it a no.
  const veto = USUAL_VETOES.find((criterion) => desk.vetoes.includes(criterion) && scores[criterion] === 0);
  if (veto && decide({ ...scores, [veto]: 1 }, desk) === "yes")
    return `The rule says no for the ${veto} alone. With another ${veto} this would be a yes.`;
  return wanted && `The rule says no, although this matches your interest “${wanted}”.`;
}
