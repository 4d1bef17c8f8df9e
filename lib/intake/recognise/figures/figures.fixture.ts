import { documentOfText } from "@/lib/intake/documents/document";
import type { FigureContext } from "../dates/context";
import { readFlight } from "../dates/read-flight";
import { readRespondBy } from "../dates/read-respond-by";
import { readFigures } from "../gate/gate";
import { readStructure } from "../structure/read-structure";

/** A Tuesday. */
export const SENT =
  "From: Ada <ada@agency.example>\nSent: Tuesday, January 12, 2027 9:41 AM\nSubject: Hello\n\n";

export const thread = (reply: string, original: string): string =>
  `${SENT}${reply}\n\n-----Original Message-----\nFrom: Ada\nSent: Monday, January 4, 2027 9:00 AM\nSubject: Hello\n\n${original}`;

/** The three findings of a text, the dates as they are before the gate. It is sent on the day of `SENT` unless it has headers or is `undated`. */
export function figuresOf(
  text: string,
  { undated = false, ...known }: Partial<FigureContext> & { undated?: boolean } = {},
) {
  const structure = readStructure(documentOfText(undated || text.startsWith("From:") ? text : SENT + text));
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
export function budgetOf(text: string, known?: Known): string {
  const { value, question } = figuresOf(text, known).budget;
  if (!value) return question ? "ask" : "none";
  return `${value.min === value.max ? value.min : `${value.min ?? ""}..${value.max ?? ""}`} ${value.currency ?? "?"}`;
}

/** `03-01..04-30`, with the year only where it is not 2027, or `ask` or `none`. */
export function flightOf(text: string, known?: Known): string {
  const { value, question } = figuresOf(text, known).flight;
  if (!value) return question ? "ask" : "none";
  return `${value.start ?? ""}..${value.end ?? ""}`.replaceAll("2027-", "");
}

export function deadlineOf(text: string, known?: Known): string {
  const { value, question } = figuresOf(text, known).respondBy;
  return value?.replace("2027-", "") ?? (question ? "ask" : "none");
}
