import type { Document, Span } from "@/lib/intake/documents/document";
import { endsMidPhrase } from "@/lib/intake/documents/flow";
import { countWords } from "../wording";
import { hintedKind, labelKind } from "./label-kind";
import { labelOf, splitLabelled } from "./labelled";
import { languageOf } from "./language";
import { readLines, trimmed, type Line } from "./lines";
import { dayReader } from "./read-day";
import { splitSentences } from "./sentences";
import { markSignatures } from "./signatures";
import type { Statement, Structure } from "./statement";
import { listsFields, namesColumns, readRow, type Cell } from "./tables";
import { readThread } from "./thread";

/** Formats whose lines break wherever the page or the mail program ran out of room. */
const WRAPPING = new Set(["text", "eml", "msg", "pdf", "image"]);
const WRAPPED_LENGTH = { min: 58, max: 135 };

function continues(line: Line, next: Line, wraps: boolean): boolean {
  if (line.kind !== "paragraph" || next.kind !== "paragraph" || next.listed) return false;
  const turnsPage = line.page !== next.page && !line.text.endsWith(".");
  if (next.apart && !turnsPage) return false;
  if (line.depth > next.depth && line.depth === 1 && /[.?)]$/.test(line.text)) return false;
  if (line.message !== next.message || line.role !== next.role || line.table !== undefined) return false;
  if (line.role === "header" || line.role === "signature" || !wraps || /[:!?]$/.test(line.text)) return false;
  const { length } = line.text;
  const label = labelOf(next.text);
  if (label && (labelKind(next.text.slice(0, label.length)) || labelOf(line.text))) return false;
  if (length < 30) return false;
  if (endsMidPhrase(line.text) || (/^\p{Ll}/u.test(next.text) && length > 45)) return true;
  return length >= WRAPPED_LENGTH.min && (length <= WRAPPED_LENGTH.max || turnsPage) && !labelKind(next.text);
}

/** Joins the lines of each paragraph, and gives the text with spaces where they broke. */
function unwrap(document: Document, lines: Line[]): { text: string; paragraphs: Line[] } {
  const paragraphs: Line[] = [];
  let [text, before] = ["", undefined as Line | undefined];
  for (const line of lines) {
    const open = paragraphs.at(-1);
    if (open && before && continues(before, line, WRAPPING.has(document.format))) {
      text += document.text.slice(text.length, before.end) + " ".repeat(line.start - before.end);
      open.end = line.end;
    } else paragraphs.push({ ...line });
    before = line;
  }
  text += document.text.slice(text.length);
  return {
    text,
    paragraphs: paragraphs.map((line) => ({ ...line, text: text.slice(line.start, line.end) })),
  };
}

/** A line that says what the lines below it are. */
function introduces(line: Line, next: Line | undefined, awaited: boolean, afterStop: boolean): boolean {
  if (line.role !== "body" || line.cells) return false;
  if (line.kind === "heading" || /:\**$/.test(line.text)) return true;
  if (!next || countWords(line.text) > 8 || /[.!,;]$/.test(line.text) || labelOf(line.text)) return false;
  // A caption such as "For reference only" says that the table under it is no part of the request.
  if (next.cells && hintedKind(line.text) === "background") return true;
  const kind = labelKind(line.text);
  // "Email" in a list of channels is an item, though it could label an address.
  if (kind)
    return (
      !awaited &&
      !(kind === "address" && !/[@\d]/.test(next.text)) &&
      !(line.listed && /[,&/]/.test(line.text))
    );
  const shouts = /^[\p{Lu} &/'’]{9,}$/u.test(line.text) && line.apart;
  // A few plain words between a full stop and a long sentence are a heading that lost its type.
  const titles =
    afterStop && /^\p{Lu}[\p{L} ]{3,30}$/u.test(line.text) && countWords(next.text) > 9 && !next.apart;
  return !awaited && (shouts || titles || (line.text.endsWith("?") && !next.apart));
}

export function readStructure(document: Document): Structure {
  const language = languageOf(document.text);
  const written = readLines(document);
  const messages = readThread(document, written, dayReader(document.text, language));
  const lines = written.filter((line) => line.text);
  markSignatures(lines, messages);
  const writtenOn = messages.find((message) => message.writtenOn)?.writtenOn ?? null;
  const { text, paragraphs } = unwrap(document, lines);

  // A reply that is written between the quoted lines leaves the quotation more than once.
  const isInline =
    paragraphs.filter((line, at) => line.depth > 0 && paragraphs[at + 1]?.depth === 0).length > 1;

  const statements: Statement[] = [];
  let section: Span | undefined;
  /** The label above, and how many lines it has had. */
  let above: { label: Span; lines: number; heading: boolean } | undefined;
  let columns: Span[] | undefined;
  for (const [paragraph, line] of paragraphs.entries()) {
    const [before, next] = [paragraphs[paragraph - 1], paragraphs[paragraph + 1]];
    const { message, role } = line;
    if (before?.message !== message || before.part !== line.part || before.role !== role)
      section = above = undefined;
    const prompts =
      line.depth > 0 && next?.depth === 0 && next.message === message && next.role === "body" && isInline;
    const say = ({ value, ...labels }: Cell, origin: Statement["origin"], heading = false): void => {
      for (const [at, sentence] of splitSentences(text, value).entries()) {
        statements.push({
          ...labels,
          value: sentence,
          ...(section && { section }),
          ...(heading && { heading }),
          ...(prompts && { prompts }),
          origin: at > 0 && origin === "label" ? "prose" : origin,
          message,
          writtenOn: messages[message]?.writtenOn ?? writtenOn,
          role,
          paragraph,
        });
      }
    };

    if (line.cells) {
      const first = before?.table !== line.table || !before?.cells;
      if (before?.table !== line.table) columns = undefined;
      above = undefined;
      // A wide row of words above a row of figures starts a table of its own.
      const figures = next?.cells?.filter(({ start, end }) => /\d/.test(text.slice(start, end))).length ?? 0;
      const opens = first || (figures > 2 && next?.cells?.length === line.cells.length);
      if (
        next?.cells &&
        next.table === line.table &&
        !listsFields(text, columns) &&
        namesColumns(text, line.cells, opens, next.cells)
      ) {
        columns = line.cells;
        for (const value of columns) say({ value }, "table", true);
      } else
        for (const cell of readRow(text, line.cells, columns, first ? [] : before.cells)) say(cell, "table");
      continue;
    }

    const pieces = splitLabelled(text, line);
    const labelled = pieces.some(({ label, value }) => label && value.end > value.start);
    const awaited = above?.lines === 0 && !above.heading && !line.apart && labelKind(line.text) === "other";
    if (introduces(line, next, awaited, before?.text.endsWith(".") === true)) {
      const whole = trimmed(text, {
        start: line.start,
        end: line.start + line.text.replace(/ ?:\**$/, "").length,
      });
      section = undefined;
      if (labelled) for (const piece of pieces) say(piece, piece.label ? "label" : "prose", true);
      else say({ value: whole }, "prose", countWords(line.text) <= 12);
      section = splitSentences(text, whole).at(-1);
      const labels = !labelled && (line.kind !== "heading" || labelKind(line.text) !== null);
      above = section && labels ? { label: section, lines: 0, heading: line.kind === "heading" } : undefined;
      continue;
    }

    if (above && above.lines > 0 && line.apart && !line.listed) {
      // What a colon introduces ends with its paragraph, where a heading governs up to the next.
      if (text.slice(above.label.end, above.label.end + 2).includes(":")) section = undefined;
      above = undefined;
    }
    const isItem =
      line.listed || !/[.!?]$/.test(line.text) || (above?.lines === 0 && countWords(line.text) <= 30);
    for (const piece of pieces) {
      const label = piece.label ?? (isItem ? above?.label : undefined);
      say({ ...(label && { label }), value: piece.value }, label ? "label" : "prose");
    }
    if (above) above.lines += 1;
    if (!line.listed && (labelled || !isItem)) above = undefined;
  }
  return { text, statements, messages, language, writtenOn };
}
