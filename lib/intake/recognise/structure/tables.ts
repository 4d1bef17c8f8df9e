import type { Span } from "@/lib/intake/documents/document";
import { COLUMNS_OF_LABELS } from "../vocabulary/labels";
import { countWords, exactly, fold } from "../wording";
import { labelKind } from "./label-kind";
import { labelOf, splitLabelled, type Labelled } from "./labelled";
import { textOf } from "./statement";

export interface Cell extends Labelled {
  column?: Span;
}

const OF_LABELS = exactly(COLUMNS_OF_LABELS);
/** More cells than a form with labels and values side by side has. */
const WIDE = 7;
const isFilled = ({ start, end }: Span): boolean => end > start;

function withoutColon(text: string, cell: Span): Span {
  return { start: cell.start, end: cell.start + textOf({ text }, cell).replace(/ ?:$/, "").length };
}

/** Label, value, label, value. */
function isPaired(words: string[]): boolean {
  const isLabel = (word: string): boolean => word.endsWith(":") || labelKind(word) !== null;
  if (words.length < 4 || words.length % 2 === 1) return false;
  // A label is not followed by another, so such a row heads columns.
  if (words.slice(0, 3).every((word) => labelKind(word) !== null)) return false;
  if (words.every((word, at) => /\d/.test(word) === (at % 2 === 1))) return true;
  if (
    words.length === 4 &&
    labelKind(words[2] ?? "") !== null &&
    /\d/.test(words[3] ?? "") &&
    !/\d/.test(words.slice(0, 3).join()) &&
    !isLabel(words[1] ?? "")
  )
    return true;
  // In a row that opens with a known label, a few plain words just before a figure are another.
  const leads = (word: string, at: number): boolean =>
    isLabel(word) ||
    (isLabel(words[0] ?? "") && /^\D+$/.test(word) && countWords(word) < 4 && /\d/.test(words[at + 1] ?? ""));
  const labels = words.filter((word, at) => at % 2 === 0 && leads(word, at)).length;
  const strays = words.filter((_, at) => at % 2 === 1).filter(isLabel).length;
  return labels > 1 && strays < 3 && labels >= 2 * strays + (labels < words.length / 2 ? 1 : 0);
}

/** Whether a row names the columns below it. */
export function namesColumns(text: string, cells: Span[], first: boolean, below: Span[]): boolean {
  const words = cells.filter(isFilled).map((cell) => textOf({ text }, cell));
  if (
    words.some(
      (word) =>
        /[$£€₹¥] ?(?!000)\d|^\d+ ?[kKmM]$|\d[.,/-]\d|^\d+$|\d{5}|:|@/.test(word) ||
        (countWords(word.replace(/\(.*\)/, "")) > 6 && !(word.endsWith("?") && words.length > 3)),
    )
  )
    return false;
  const hasFigure = (cell: Span): boolean => /\d/.test(textOf({ text }, cell));
  if (cells.length > 2 && cells.length === below.length && below.every(hasFigure) && !cells.some(hasFigure))
    return true;
  // An empty corner stands over the rows' labels.
  if (
    first &&
    cells.length === 3 &&
    below.length === 3 &&
    cells.findIndex(isFilled) === 1 &&
    words.length === 2
  )
    return true;
  // A wide first row heads columns, unless the row below it has labels too.
  const labelsBelow = below.filter((cell, at) => at % 2 === 0 && labelKind(textOf({ text }, cell)));
  if (first && words.length >= WIDE && below.length >= WIDE && labelsBelow.length < 2) return true;
  if (isPaired(words) || words.some((word, at) => /20\d\d$/.test(word) && word === words[at + 1]))
    return false;
  const known = words.filter(labelKind).length;
  return words.length === 2 ? known === 2 && first : first || known >= Math.max(2, words.length / 2);
}

/** Whether a table has a column of labels, so that a row of known words is a field and no new heading. */
export const listsFields = (text: string, columns: Span[] = []): boolean =>
  columns.length === 3 && OF_LABELS.test(fold(textOf({ text }, columns[1])));

/** A row's cells, each with the row's label and its column's heading. */
export function readRow(
  text: string,
  cells: Span[],
  columns: Span[] | undefined,
  above: Span[] = [],
): Cell[] {
  const all = cells.flatMap((value, at) => {
    const column = columns?.[at];
    return isFilled(value) ? { value, ...(column && isFilled(column) && { column }) } : [];
  });
  // A first column that only numbers the rows labels nothing.
  const isNumbered = /^[A-Z]?\d{1,2}(?:\.\d+)?\.?$/.test(textOf({ text }, all[0]?.value));
  // Nor does one that groups them, before a column of labels.
  const isGrouped =
    all.length === 3 &&
    OF_LABELS.test(fold(textOf({ text }, all[1]?.column))) &&
    labelKind(textOf({ text }, all[2]?.column)) !== "figures";
  const filled = all.length > 2 && (isNumbered || isGrouped) ? all.slice(1) : all;
  const words = filled.map(({ value }) => textOf({ text }, value));
  if (words.every((word) => (labelOf(word)?.valueAt ?? Infinity) < word.length))
    return filled.flatMap(({ value }) => splitLabelled(text, value));
  // A form that has two fields to a row keeps to it.
  const isAsAbove =
    !columns && above.length === words.length && isPaired(above.map((cell) => textOf({ text }, cell)));
  if (((columns?.length ?? 0) < WIDE && isPaired(words)) || isAsAbove) {
    return filled.flatMap(({ value }, at) => {
      const label = at % 2 === 1 && filled[at - 1];
      return label ? { label: withoutColon(text, label.value), value } : [];
    });
  }
  const [first, ...rest] = filled;
  if (!first) return [];
  const label = withoutColon(text, first.value);
  const isLabel = labelKind(words[0] ?? "") !== null || words[0]?.endsWith(":");
  return [...(isLabel ? [] : [first]), ...rest.map((cell) => ({ ...cell, label }))];
}
