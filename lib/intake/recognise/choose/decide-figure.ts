import type { Span } from "@/lib/intake/documents/document";
import { OPEN_DOUBTS } from "../figures/open-doubts";
import { readingsOf } from "../figures/passages";
import type { Finding } from "../finding";
import type { Reading } from "../recognition";
import type { Structure } from "../structure/statement";
import { QUESTIONS } from "../gate/figure";
import { NONE } from "./choice";
import type { Answer } from "./rank";

/** A wrong figure is far worse than a question, so one is stated only at these odds. */
const SURE = 0.9;
/** A less likely reading is not offered. */
const PLAUSIBLE = 0.02;
/** Short of these odds that there is no such figure, a plausible reading is asked about. */
const ABSENT = 0.6;

export interface FigureField<Offer, Value> {
  field: "budget" | "flight" | "respondBy";
  keyOf: (value: Value) => string;
  describe: (value: Value) => string;
  /** The finding that an option's value is. */
  settle: (offer: Offer, span: Span) => Finding<Value> & { value: Value };
}

/** States the likeliest answer if it is sure enough, and else asks, with the plausible answers as the readings. */
export function decideFigure<Offer, Value extends Reading["value"]>(
  { field, keyOf, describe, settle }: FigureField<Offer, Value>,
  answers: readonly Answer<Offer>[],
  ruled: Finding<Value>,
  structure: Structure,
): Finding<Value> {
  const [best] = answers;
  const isOffered = answers.some(({ value, chance }) => value !== undefined && chance >= PLAUSIBLE);
  if (!best || (best.key === NONE && (best.chance >= ABSENT || !isOffered))) return {};
  const [span, ...also] = best.spans ?? [];
  if (best.chance >= SURE) {
    if (ruled.value !== undefined && keyOf(ruled.value) === best.key) return ruled;
    if (best.value !== undefined && span && !best.doubt) return { ...settle(best.value, span), also };
  }

  const likely = answers.flatMap(({ value: offer, spans: [at] = [], chance }) => {
    if (offer === undefined || !at || chance < PLAUSIBLE) return [];
    const { value } = settle(offer, at);
    return { label: describe(value), value, span: at };
  });
  const asked = ruled.question?.field === field ? ruled.question : undefined;
  const stated = ruled.value &&
    ruled.span && { label: describe(ruled.value), value: ruled.value, span: ruled.span };
  const readings = readingsOf(structure, [...likely, ...(asked?.readings ?? (stated ? [stated] : []))]);
  const reason = readings.length > 1 ? OPEN_DOUBTS.readings : "The wording leaves it open.";
  const text = asked?.text ?? `${QUESTIONS[field]} ${best.doubt ?? reason}`;
  return { span: span ?? ruled.span, question: { field, text, readings } };
}
