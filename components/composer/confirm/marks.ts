import type { AskField, Recognition } from "@/lib/intake/recognise/recognition";
import type { Mark } from "./passages";

export const readingKey = (field: AskField, index: number): string => `${field}/${index}`;

/** Every quote: a fact's under the name of its field, and a reading's under that and a key of its own. */
export function marksOf({ spans, questions }: Recognition): Mark[] {
  return [
    ...Object.entries(spans).flatMap(([key, quoted]) => quoted.map((span) => ({ ...span, key }))),
    ...questions.flatMap(({ field, readings }) =>
      readings.flatMap(({ span }, index) =>
        [field, readingKey(field, index)].map((key) => ({ ...span, key })),
      ),
    ),
  ];
}
