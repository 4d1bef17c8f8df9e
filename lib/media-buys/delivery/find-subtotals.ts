import { exact } from "@/lib/money/money";
import { fold, type Row } from "@/lib/sheets/sheet";
import { Fault, MEASURES } from "./choices";
import type { ReportLine } from "./read-report";

const EVERYTHING = /^\W*(all( \w+){0,2}|alle|tous|todos)?\W*$/;

interface Member {
  line: ReportLine;
  values: Partial<Record<string, string>>;
  cells: Row["cells"];
}

/**
 * The rows that add up a breakdown without saying "Total": such a row has "All" or nothing where the other
 * rows of its package and days name a creative or a device, and its figures are exactly their sum.
 */
export function findSubtotals(lines: readonly ReportLine[], rows: readonly Row[]): Set<ReportLine> {
  const groups = new Map<string, Member[]>();
  for (const [index, line] of lines.entries()) {
    const { ids, span, measures } = line;
    if (ids.length === 0 || span instanceof Fault || measures instanceof Fault) continue;
    const key = `${ids.join()} ${span.first} ${span.last}`;
    const member = { line, values: measures.values, cells: rows[index]?.cells ?? [] };
    if (!groups.get(key)?.push(member)) groups.set(key, [member]);
  }
  return new Set([...groups.values()].flatMap((group) => subtotalOf(group)?.line ?? []));
}

function subtotalOf(group: Member[]): Member | undefined {
  if (group.length < 2) return undefined;
  const halves = MEASURES.map((measure) =>
    group.reduce((total, { values }) => total.plus(values[measure] ?? 0), exact(0)).dividedBy(2),
  );
  if (halves.every((half) => half.isZero())) return undefined;
  const isOpen = ({ cells }: Member, column: number): boolean =>
    EVERYTHING.test(fold(cells[column]?.text ?? ""));
  return group.find(
    (member) =>
      MEASURES.every((measure, at) => halves[at]?.equals(member.values[measure] ?? 0)) &&
      group.some(
        (other) =>
          other !== member &&
          other.cells.some((_, column) => isOpen(member, column) && !isOpen(other, column)),
      ),
  );
}
