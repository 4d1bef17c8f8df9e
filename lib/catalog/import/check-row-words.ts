import { fold } from "@/lib/sheets/sheet";
import { quoted } from "../edit/fields";
import { RowProblem } from "./choices";
import type { Column } from "./map-columns";
import { isAddition } from "./price-cell";
import {
  agree,
  BASIS_LABELS,
  basesInName,
  basesStated,
  basisAside,
  isFee,
  type Basis,
} from "./pricing-words";
import { cellsOf, isExported, type ItemRow } from "./sort-rows";

// Each of these refuses a row whose words belie the price that its columns give.

export function checkAgrees(name: string | undefined, named: Basis[], read: Basis[]): void {
  if (!named[0] || !read[0] || named.some((basis) => read.some((other) => agree(basis, other)))) return;
  throw new RowProblem(
    `${quoted(name)} says ${BASIS_LABELS[named[0]]}, but its price is given as ${BASIS_LABELS[read[0]]}. Make them agree.`,
  );
}

const SURCHARGE =
  /^\+ |\b(sur-?charges?|up-?charges?|uplifts?|add[- ]?ons?|(extra|additional) (charge|fee|cost)s?|(serving|set-?up|production|targeting|data|tech|late|cancellation) (fee|charge|cost)s?|(agency|volume|frequency|loyalty) (discount|commission)s?|majorations?|recargos?)\b|(auf|zu)schlag|aufpreis|rabatt\b|^discounts?$|toeslag/;

export function checkNoSurcharge(item: ItemRow, column: Column): void {
  const given = item.row.cells[column.index];
  const labels = isExported(item) ? [] : [cellsOf(item, "name")[0]?.text, item.section];
  // "MPU (no surcharge)" is a product.
  const label = labels.find((text) =>
    SURCHARGE.test(fold(text ?? "").replace(/\b(no|incl\w*\.?|with|without|ohne|inkl\.?) .*/, "")),
  );
  const cause = given && isAddition(given) ? given.text : label;
  if (cause)
    throw new RowProblem(
      `${quoted(cause)} marks a surcharge or a discount, which is no product’s price. Give the full price under a product’s name, or leave the row out.`,
    );
}

const NOTE_LENGTH_MAX = 80;

/** A name or a short note that says "per day" where every price in the row is a CPM. */
export function checkRowAgrees(item: ItemRow, read: Basis[]): void {
  if (isExported(item)) return;
  const name = cellsOf(item, "name")[0]?.text ?? "";
  checkAgrees(name, basesInName(fold(name)), read);
  for (const { text } of [...cellsOf(item, "notes"), ...cellsOf(item, "description")]) {
    const note = text.length > NOTE_LENGTH_MAX ? "" : fold(text);
    if (!note || /\b(also|or|available|request|equivalent|effective|approx)/.test(note)) continue;
    const aside = basisAside(note);
    checkAgrees(text, aside ? [aside] : basesStated(note), read);
  }
}

const OTHER_QUANTITY =
  /(\b(per|pro|je|par|por|pour)\b|\/) ?(?!1[., ']?000s?(?![.,' ]?\d)|1 ?k|1 |20[2-4]\d)([1-9]|hundred|million|lakh|impression)/;

/** A price "per 10,000" is no CPM, whatever a title says. */
export function checkQuantity({ heading }: Column, basis: Basis): void {
  if (isFee(basis) || !OTHER_QUANTITY.test(fold(heading))) return;
  throw new RowProblem(
    `${quoted(heading)} prices another quantity than ${BASIS_LABELS[basis]} does. Convert the prices, and change the heading.`,
  );
}
