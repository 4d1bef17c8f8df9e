export const FORMATS = ["text", "eml", "msg", "pdf", "docx", "xlsx", "csv", "pptx", "html", "image"] as const;
export type Format = (typeof FORMATS)[number];

/** `text.slice(start, end)` of a document. */
export interface Span {
  start: number;
  end: number;
}

/**
 * One line of the text, never blank. Text that its writer typed (a paste, a plain email) keeps its own
 * lines, so a sentence may run on in the next block; a blank line in the text separates paragraphs.
 */
export interface Block extends Span {
  kind: "heading" | "paragraph" | "row";
  /** An index into `parts`. */
  part: number;
  /** From 1, in a PDF or a deck. */
  page?: number;
  /** The rows of one table share this number. */
  table?: number;
  /** A row's cells by column, so an empty cell is an empty span. */
  cells?: Span[];
}

/** A header that the message lacks is empty. */
export interface MailHeaders {
  from: string;
  to: string;
  subject: string;
  /** The sender's own calendar day, as `2027-03-01`. */
  date: string | null;
}

/** Parts follow one another and never overlap. */
export interface Part extends Span {
  kind: "body" | "attachment" | "sheet" | "slide";
  name?: string;
  /** Of an email, whose part starts with the same headers as lines. */
  headers?: MailHeaders;
}

export interface Document {
  name: string;
  format: Format;
  /** All that a person could read. A table's row is one line, with a tab between cells. */
  text: string;
  /** Pages, slides and sheets, with those of attachments. Text that has none counts as one. */
  pages: number;
  blocks: Block[];
  parts: Part[];
  /** Whether some of the text was read from a picture, where a digit may be mistaken. */
  ocr: boolean;
  /** The figures that OCR was unsure of, as it read them. */
  unclear?: string[];
  /** What was left out and why, in sentences for the person. */
  notices: string[];
}

export { documentOfText } from "./plain-text";
