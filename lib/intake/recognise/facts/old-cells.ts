import { textOf, type Statement, type Structure } from "../structure/statement";
import { LATEST, SUPERSEDED } from "../vocabulary/stances";
import { anywhere, fold } from "../wording";

const IS_SUPERSEDED = anywhere(SUPERSEDED);
const IS_LATEST = anywhere(LATEST);
const UNCHANGED = /^(?:no change|unchanged|same|as (?:before|v)|\W*$)/i;

/** Tells the cells of a table that are about the past, or that a later version replaces. */
export function readOldCells(structure: Structure): (cell: Statement) => boolean {
  const cells = structure.statements.filter(({ column }) => column);
  const heading = ({ column }: Statement): string => fold(textOf(structure, column));
  // Of a row's versions, the last that says something holds.
  const latest = new Map(
    cells
      .filter((cell) => IS_LATEST.test(heading(cell)) && !UNCHANGED.test(textOf(structure, cell.value)))
      .map(({ paragraph, value }) => [paragraph, value.start]),
  );
  // The heading over the rows' own names speaks for the whole table.
  const pastRows = new Set(
    cells
      .filter((cell) => !cell.label && /results|actuals|completed/.test(heading(cell)))
      .map(({ paragraph }) => paragraph),
  );
  return (cell) =>
    pastRows.has(cell.paragraph) ||
    IS_SUPERSEDED.test(heading(cell)) ||
    (Boolean(cell.label) && cell.value.start < (latest.get(cell.paragraph) ?? 0));
}
