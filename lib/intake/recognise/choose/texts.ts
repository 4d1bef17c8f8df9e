import type { Said } from "../facts/said";
import { countWords, fold } from "../wording";

/** A statement's value or its label, with what stands on either side. */
export interface Text {
  said: Said;
  /** The statement's place in the document. */
  place: number;
  before?: Said;
  after?: Said;
}

/** A label of a known field is longer than this only if it names something too. */
const FIELD_WORDS = 3;

/** Every text that could name something. In "Acme: spring launch" and "Radio: yes", a label does. */
export function textsOf(statements: readonly Said[]): Text[] {
  const taken = new Set(statements.map(({ value }) => value.start));
  return statements.flatMap((said, place): Text[] => {
    const { label, labelText, field, role } = said;
    const own = { said, place, before: statements[place - 1], after: statements[place + 1] };
    const isPlain = (field !== null || role === "header") && countWords(labelText) <= FIELD_WORDS;
    if (!label || isPlain || taken.has(label.start)) return [own];
    taken.add(label.start);
    const asText = { ...said, value: label, text: labelText, plain: fold(labelText), labelText: "label" };
    return [{ ...own, said: asText, after: said }, own];
  });
}
