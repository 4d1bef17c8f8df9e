import { exact } from "@/lib/money/money";
import type { CurrencySign } from "./currencies";
import { doubtfulMark, otherMark, provenMark, readNumeral, type DecimalMark } from "./numbers";

export interface WrittenNumber {
  /** As written, with its marks still to be judged. */
  numeral: string;
  /** A workbook's own number, whose dot is a decimal point. */
  exact: boolean;
  /** The power of ten of a suffix, as in 5k. */
  scale: number;
  currency: CurrencySign | undefined;
}

/** What the numbers of a column, or of a file, prove about how they were written. */
export interface NumberStyle {
  marks: Set<DecimalMark>;
  /** Whether some amount has three decimals or more. */
  fine: boolean;
}

export const unknownStyle = (): NumberStyle => ({ marks: new Set(), fine: false });

/** `whole` is for counts and budgets, where three digits after a mark are always thousands. */
function markOf({ numeral, scale }: WrittenNumber, whole: boolean): DecimalMark | undefined {
  const doubtful = doubtfulMark(numeral);
  return doubtful && whole && scale === 0 ? otherMark(doubtful) : provenMark(numeral);
}

export function learn(style: NumberStyle, cell: WrittenNumber, whole: boolean): void {
  const mark = cell.exact ? undefined : markOf(cell, whole);
  if (!mark) return;
  style.marks.add(mark);
  style.fine ||= (cell.numeral.split(mark)[1]?.length ?? 0) >= 3;
}

function settle(
  cell: WrittenNumber,
  written: DecimalMark,
  column: NumberStyle,
  file: NumberStyle,
): DecimalMark | undefined {
  const { marks } = column.marks.size > 0 ? column : file;
  // Nobody writes dollars or pounds with a decimal comma and three decimals.
  if (marks.size === 0) return written === "," && /[$£]/.test(cell.currency?.sign ?? "") ? "." : undefined;
  if (marks.size > 1) return undefined;
  // Among 12.50 and 8.00, a lone 1.250 may as well be a slip as a price with three decimals.
  return marks.has(written) ? (column.fine ? written : undefined) : otherMark(written);
}

export interface NumberContext {
  column: NumberStyle;
  file: NumberStyle;
  answer: DecimalMark | undefined;
  whole: boolean;
}

export interface Unread {
  /** What is wrong, to follow the numeral in a sentence. */
  fault: string;
  question?: { id: "decimalMark"; text: string; options: { value: string; label: string }[] };
}

/** The number as a plain decimal. One that could still be read two ways is asked about. */
export function readNumber(
  cell: WrittenNumber,
  { column, file, answer, whole }: NumberContext,
): string | Unread {
  const { numeral } = cell;
  const doubtful = doubtfulMark(numeral);
  const mark = cell.exact
    ? "."
    : (markOf(cell, whole) ?? (doubtful ? (settle(cell, doubtful, column, file) ?? answer) : "."));
  if (doubtful && !mark) {
    const [small, large] = [doubtful, otherMark(doubtful)].map((each) =>
      exact(readNumeral(numeral, each) ?? 0).toFixed(),
    );
    return {
      fault: `is ambiguous: it could mean ${large} or ${small}. Write the one that you mean.`,
      question: {
        id: "decimalMark",
        text: `What does ${numeral} mean?`,
        options: [
          { value: otherMark(doubtful), label: `${large} (over a thousand)` },
          { value: doubtful, label: `${small} (with decimals)` },
        ],
      },
    };
  }
  const amount = readNumeral(numeral, mark ?? ".");
  if (amount === null) return { fault: "is not a number. Write it as 1250.50." };
  return exact(`${amount}e${cell.scale}`).toFixed();
}
