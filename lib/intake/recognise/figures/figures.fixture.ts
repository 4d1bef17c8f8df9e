import { documentOfText } from "@/lib/intake/documents/document";
import { asMessage } from "../cases/letters";
import type { FigureContext } from "../dates/context";
import { readFlight } from "../dates/read-flight";
import { readRespondBy } from "../dates/read-respond-by";
import { readFigures } from "../gate/gate";
import type { RecognisedBudget, RecognisedFlight } from "../recognition";
import { readStructure } from "../structure/read-structure";

export { SENT, thread } from "../cases/letters";

/** The three findings of a text, the dates as they are before the gate. It is sent on the day of `SENT` unless it has headers or is `undated`. */
export function figuresOf(
  text: string,
  { undated = false, ...known }: Partial<FigureContext> & { undated?: boolean } = {},
) {
  const structure = readStructure(documentOfText(undated ? text : asMessage(text)));
  const context = { markets: [], addresses: [], ocr: false, today: "2027-01-02", ...known };
  return {
    text: structure.text,
    budget: readFigures(structure, context).budget,
    flight: readFlight(structure, context),
    respondBy: readRespondBy(structure, context),
  };
}

type Known = Parameters<typeof figuresOf>[1];

/** `50000 EUR`, `..50000 EUR`, `50000..75000 ?`, `ask` or `none`. */
export function asBudget(value: RecognisedBudget | null | undefined, isAsked: unknown): string {
  if (!value) return isAsked ? "ask" : "none";
  return `${value.min === value.max ? value.min : `${value.min ?? ""}..${value.max ?? ""}`} ${value.currency ?? "?"}`;
}

/** `03-01..04-30` or `03-01`, with the year only where it is not 2027, or `ask` or `none`. */
export function asDays(value: RecognisedFlight | string | null | undefined, isAsked: unknown): string {
  if (!value) return isAsked ? "ask" : "none";
  return (typeof value === "string" ? value : `${value.start ?? ""}..${value.end ?? ""}`).replaceAll(
    "2027-",
    "",
  );
}

export function budgetOf(text: string, known?: Known): string {
  const { value, question } = figuresOf(text, known).budget;
  return asBudget(value, question);
}

export function flightOf(text: string, known?: Known): string {
  const { value, question } = figuresOf(text, known).flight;
  return asDays(value, question);
}

export function deadlineOf(text: string, known?: Known): string {
  const { value, question } = figuresOf(text, known).respondBy;
  return asDays(value, question);
}
