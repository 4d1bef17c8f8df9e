import type { Facts } from "../facts";
import type { Scoring, Verdict } from "../verdict";
import type { Criterion } from "../vocabulary";
import type { Case } from "./case";
import { decide, scoresOf, type Scores } from "./score";

/** The criteria on which the request is silent, in the order that a person would ask. */
export function leftOut({ when, audience, reach, effortHours, cost }: Facts): Criterion[] {
  const stated: [Criterion, unknown][] = [
    ["date", when],
    ["fit", audience],
    ["reach", reach],
    ["effort", effortHours],
    ["cost", cost && cost.value.kind !== "unstated"],
  ];
  return stated.flatMap(([criterion, fact]) => (fact ? [] : [criterion]));
}

/** Among equals, the question that a sender can most easily answer comes first. */
const EASIEST_FIRST = ["reach", "fit", "effort", "date", "cost", "strategy"] as const;

/** The one criterion of a maybe whose answer would do most: first one that could make it a yes, then one left out. */
export function bestQuestion(
  scoring: Pick<Scoring, "scores" | "own">,
  request: Case,
): Pick<Verdict, "askAbout" | "ownQuestion"> {
  const { facts, desk, dateCheck } = request;
  const scores = scoresOf(scoring);
  const missing = leftOut(facts);
  // No answer from the sender gives the desk a calendar.
  const isMoot = (criterion: Criterion): boolean =>
    criterion === "date" && facts.when !== null && dateCheck.status === "not_checked";
  const makesYes = (raised: Partial<Scores>): number =>
    Number(decide({ ...scores, ...raised }, desk) === "yes");
  const ranked = [
    ...EASIEST_FIRST.filter((criterion) => !isMoot(criterion)).map((criterion) => ({
      asking: { askAbout: [criterion] },
      gain: (2 - scores[criterion]) * desk.weights[criterion],
      makesYes: makesYes({ [criterion]: 2 }),
      isMissing: Number(missing.includes(criterion)),
    })),
    ...desk.ownCriteria.flatMap(({ question, weight }, at) =>
      question && scores.own[at] === 1
        ? {
            asking: { askAbout: [], ownQuestion: question },
            gain: weight,
            makesYes: makesYes({ own: scores.own.with(at, 2) }),
            isMissing: 1,
          }
        : [],
    ),
  ]
    .filter(({ gain }) => gain > 0)
    .sort((a, b) => b.makesYes - a.makesYes || b.isMissing - a.isMissing || b.gain - a.gain);
  return ranked[0]?.asking ?? { askAbout: ["strategy"] };
}
