import type { Span } from "@/lib/intake/documents/document";
import { OPEN_DOUBTS } from "../figures/open-doubts";
import type { Passage } from "../figures/passages";
import type { Finding } from "../finding";
import type { Reading, RecognisedBudget, RecognisedFlight } from "../recognition";

export interface Figures {
  budget: Finding<RecognisedBudget>;
  flight: Finding<RecognisedFlight>;
  respondBy: Finding<string>;
}

export const FIGURE_FIELDS = ["budget", "flight", "respondBy"] as const;
export type FigureField = (typeof FIGURE_FIELDS)[number];

export const QUESTIONS: Record<FigureField, string> = {
  budget: "What is the budget?",
  flight: "When does the campaign run?",
  respondBy: "When is the response due?",
};

export const REASONS = {
  later: "A later message may change it.",
  newer: "A later message has another figure.",
  older: OPEN_DOUBTS.versions,
  rival: OPEN_DOUBTS.rival,
  prompted: "It stands in a question, and the answer may differ.",
  currency: "Another currency is named for it.",
  qualified: "The words around it may change it.",
} as const;

/** No question shows more readings than so many figures give. */
export const RIVALS_MAX = 6;

/** Why a figure is not stated, and what else it could be. */
export interface Doubt {
  reason: keyof typeof REASONS;
  rivals?: Omit<Reading, "quote">[];
}

/** Whether a finding quotes a passage. */
export function quotes({ span, also = [] }: Finding<unknown>, { statement: { value } }: Passage): boolean {
  return [span ?? [], also].flat().some(({ start, end }: Span) => start < value.end && value.start < end);
}

/** Whether a passage is a question that a later message, or the line below, replies to. */
export const isPrompt = ({ statement, text }: Passage): boolean =>
  statement.prompts === true || (text.endsWith("?") && statement.message > 0);
