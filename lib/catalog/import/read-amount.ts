import { readNumber, type NumberContext } from "@/lib/sheets/number-style";
import { quoted } from "../edit/fields";
import { RowProblem } from "./choices";
import type { PriceCell } from "./price-cell";

/** The amount as a plain decimal. One that cannot be read is its row's problem. */
export function readAmount(cell: PriceCell, context: NumberContext): string {
  const read = readNumber(cell, context);
  if (typeof read === "string") return read;
  throw new RowProblem(`${quoted(cell.numeral)} ${read.fault}`, read.question);
}
