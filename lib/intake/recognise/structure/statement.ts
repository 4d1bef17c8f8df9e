import type { Span } from "@/lib/intake/documents/document";
import type { Language } from "../recognition";

/** One thing that a document says: a label with its value, a table's cell, or a sentence. */
export interface Statement {
  /** What stands before the colon, at the start of the row or on the line above. */
  label?: Span;
  value: Span;
  /** The heading of a table cell's column. */
  column?: Span;
  /** The nearest heading above, or the line that introduces a list. */
  section?: Span;
  origin: "label" | "table" | "prose";
  /** The statement is itself a title or a heading. */
  heading?: boolean;
  /** It is quoted from the other side, to be answered on the line below. */
  prompts?: boolean;
  /** 0 for the newest message, then 1 and so on. An attachment comes just after the message that bears it. */
  message: number;
  /** The day of its message, or else the document's. */
  writtenOn: string | null;
  /** `header` is an email's From, To, Date or Subject, with that word as its label. */
  role: "body" | "header" | "signature" | "legal";
  /** Shared by the sentences of one paragraph or value, and by the cells of one row. */
  paragraph: number;
}

/** What the message does not say is empty. */
export interface Message {
  from: string;
  to: string;
  subject: string;
  /** Where a chat names the speaker, which is no statement. */
  speaker?: Span;
  writtenOn: string | null;
}

/** A document as statements, in the order of its text. */
export interface Structure {
  /** The document's text at the same offsets, with a space for each line break that only wraps a sentence. */
  text: string;
  statements: Statement[];
  /** The newest first. A document that is no thread is one message. */
  messages: Message[];
  language: Language;
  /** Matches the parties' names in folded text, once they are known. */
  names?: RegExp | null;
  /** The document's own date. */
  writtenOn: string | null;
}

export function textOf({ text }: Pick<Structure, "text">, span: Span | undefined): string {
  return span ? text.slice(span.start, span.end) : "";
}

/** From the label to the end of the value, where they stand together. */
export function wholeSpan({ label, value }: Statement): Span {
  return label && label.end <= value.start && value.start - label.end < 40
    ? { start: label.start, end: value.end }
    : value;
}
