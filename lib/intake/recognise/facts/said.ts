import type { Span } from "@/lib/intake/documents/document";
import { hintedKind } from "../structure/label-kind";
import { textOf, type Statement, type Structure } from "../structure/statement";
import { withdrawnRows } from "../structure/withdrawn-rows";
import type { LabelKind } from "../vocabulary/labels";
import { DISSENT, VERDICTS } from "../vocabulary/stances";
import { countWords, exactly, fold, opening } from "../wording";
import { readOldCells } from "./old-cells";
import { declines } from "./stances";
import { readSuggestions } from "./suggestions";

/** A statement with its words to hand. */
export interface Said extends Statement {
  text: string;
  /** `text`, folded. */
  plain: string;
  labelText: string;
  /** What its label or its column says that it is. */
  field: LabelKind | null;
  /** The same, or else what its section is about. */
  topic: LabelKind | null;
  /** It is under a label such as "Out of scope", or its row says no. */
  refused: boolean;
  /** The seller said it in a thread and the buyer did not take it up, or it is a question whose answer is no. */
  suggested?: boolean;
}

const ANSWER_CELLS = 4;
const OFFER = /^(?:(?:do|would) you )?(?:want|like|need|fancy|any) .{1,40}\?$/i;
const NO = opening(DISSENT);
const IS_STATUS = exactly(VERDICTS);

export function readSaid(structure: Structure): Said[] {
  const kinds = new Map<string, LabelKind | null>();
  const kindOf = (span: Span | undefined): LabelKind | null => {
    const label = textOf(structure, span);
    if (!kinds.has(label)) kinds.set(label, hintedKind(label));
    const kind = kinds.get(label) ?? null;
    return kind === "other" ? null : kind;
  };
  const isSuggested = readSuggestions(structure);
  const withdrawn = withdrawnRows(structure);
  // A cell that is all verdict, such as "Booked elsewhere", is about its row.
  for (const { column, paragraph, value } of structure.statements)
    if (column && !kindOf(column) && IS_STATUS.test(fold(textOf(structure, value)))) withdrawn.add(paragraph);
  const isOld = readOldCells(structure);
  return structure.statements.map((statement, at) => {
    const text = textOf(structure, statement.value);
    // A column headed "Channel" in a table of past spend lists nothing that is wanted.
    const isContext = Boolean(statement.column) && kindOf(statement.section) === "background";
    const named =
      isOld(statement) || isContext ? "background" : (kindOf(statement.label) ?? kindOf(statement.column));
    const field = statement.role === "header" ? null : named;
    const labelText = textOf(structure, statement.label);
    const topic = field ?? kindOf(statement.section);
    const next = structure.statements[at + 1];
    const cell = structure.statements
      .slice(at + 1, at + ANSWER_CELLS)
      .find((each) => each.origin === "table" && each.label?.start === statement.value.start && !isOld(each));
    const answer = textOf(structure, cell?.value);
    // "Radio? Not for us."
    const following = next?.paragraph === statement.paragraph ? textOf(structure, next.value) : "";
    const reply =
      (text.endsWith("?") && countWords(text) < 5) || /^(?:the )?answer is /i.test(following)
        ? following
        : "";
    // An answer's number may be a statement of its own: "A2. No."
    const response = /^A\d*\.$/.test(textOf(structure, next?.value)) ? structure.statements[at + 2] : next;
    const isDenied = text.endsWith("?") && NO.test(fold(textOf(structure, response?.value)));
    const turnedDown = isDenied && OFFER.test(text);
    const refused =
      topic === "refused" ||
      turnedDown ||
      withdrawn.has(statement.paragraph) ||
      declines(fold(answer || reply)) ||
      (!field && declines(fold(labelText)));
    return {
      ...statement,
      text,
      plain: fold(text),
      labelText,
      field,
      topic,
      refused,
      suggested: isSuggested(statement) || (isDenied && !refused),
    };
  });
}

export function isSubject({ role, labelText }: Said): boolean {
  return role !== "legal" && /^(sub|subject|re|betreff|betreft|objet|asunto|onderwerp)$/i.test(labelText);
}

/** A span of a statement's value, as a span of the document. */
export function within({ value }: Said, { start, end }: Span): Span {
  return { start: value.start + start, end: value.start + end };
}
