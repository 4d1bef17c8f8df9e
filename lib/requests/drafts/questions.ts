// No question shows a threshold, a limit or the calendar, or says what the answer would change.

import { capitalised } from "@/lib/core/capitalised";
import { listOf } from "@/lib/core/list";
import type { Facts } from "../facts";
import { leftOut } from "../judge/ask-about";
import type { Criterion } from "../vocabulary";

/** As part of "Could you let me know …?" */
const DETAILS: Record<Criterion, string> = {
  date: "what dates you have in mind",
  fit: "who the audience is",
  reach: "roughly how many people it reaches",
  effort: "how much time it would involve",
  cost: "what fees or costs are involved, if any",
  strategy: "which topics it would cover",
};

/** For what the request did state, where another answer is still possible. */
const FOLLOW_UPS: Record<Criterion, string> = {
  date: "Is the date fixed, or is there some flexibility?",
  fit: "Could you tell me more about the audience, such as their roles and industries?",
  reach: "Does it reach anyone beyond the number you mention, for example online or afterwards?",
  effort: "Is there a shorter way to take part?",
  cost: "Is there a way to take part without a fee?",
  strategy: "Could you tell me more about the topics it would cover?",
};

export function oneQuestion(criterion: Criterion, facts: Facts): string {
  return leftOut(facts).includes(criterion)
    ? `Could you let me know ${DETAILS[criterion]}?`
    : FOLLOW_UPS[criterion];
}

export function missingDetails(criteria: readonly Criterion[]): string {
  const details = criteria.map((criterion) => DETAILS[criterion]);
  if (details.length === 0) return "What would you suggest as the next step?";
  if (details.length <= 2) return `Could you let me know ${listOf(details)}?`;
  const lines = details.map((detail) => `- ${capitalised(detail)}`);
  return `Could you send me a few more details?\n\n${lines.join("\n")}`;
}
