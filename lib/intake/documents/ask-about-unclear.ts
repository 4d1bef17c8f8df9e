import type { Recognition } from "../recognise/recognition";
import type { Document } from "./document";
import { figuresIn } from "./figures-in";

const FIGURES = { budget: "budget", flight: "flight", respondBy: "deadline" } as const;
/** The engine often doubts a year that it has read well, and a misread one would hardly be this near. */
const YEAR = /^20[23]\d[.,]?$/;

/** Turns an amount or a date into a question where OCR was unsure of a figure on its line. */
export function askAboutUnclear({ text, blocks, unclear = [] }: Document, read: Recognition): Recognition {
  const doubted = new Set(unclear.filter((figure) => !YEAR.test(figure)));
  if (doubted.size === 0) return read;
  const blurred = blocks.filter(({ start, end }) =>
    text
      .slice(start, end)
      .split(/\s/)
      .some((word) => doubted.has(word)),
  );
  return (["budget", "flight", "respondBy"] as const).reduce((recognition, field) => {
    const span = recognition.spans[field]?.find(({ start, end }) =>
      blurred.some((line) => line.start < end && start < line.end),
    );
    if (!span || recognition[field] === null || recognition.ask.includes(field)) return recognition;
    const quote = text.slice(span.start, span.end);
    const question = {
      field,
      text: `The ${FIGURES[field]} was hard to read in the scan. Is this what the original says?`,
      readings: figuresIn(recognition, field).map((reading) => ({ ...reading, quote, span })),
    };
    return {
      ...recognition,
      [field]: null,
      ask: [...recognition.ask, field],
      questions: [...recognition.questions, question],
    };
  }, read);
}
