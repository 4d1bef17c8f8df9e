import { cuesOf } from "../figures/cues";
import type { Passage } from "../figures/passages";
import { DATES } from "./vocabulary";

const { current } = cuesOf({
  current: {
    en: "current|now|new|revised|amended|updated|coming|this (?:year|time|request|brief|campaign)",
    de: "aktuell|neu",
    fr: "actuel(?:le)?|nouve(?:au|lle)",
    es: "actual|nuev[oa]",
    nl: "huidig|nieuw",
  },
});
const NUMBERED = /^(?:v|version |rev(?:ision)?\.? ?|(?=20\d\d(?![\d/.-])))(\d+)\b/;

const rankOf = ({ column }: Passage): number =>
  current.in(column) ? Infinity : Number(NUMBERED.exec(column)?.[1] ?? 0);

/** Of the dated cells of a table with a column for each version or year, those that a newer one in their row replaces. */
export function olderVersions(dated: readonly Passage[]): Set<Passage> {
  const cells = dated.filter(
    ({ label, column }) =>
      label !== "" &&
      column !== "" &&
      ![DATES.start, DATES.end, DATES.due, DATES.response].some((cue) => cue.in(column)),
  );
  const newest = new Map<number, number>();
  for (const cell of cells)
    newest.set(cell.statement.paragraph, Math.max(rankOf(cell), newest.get(cell.statement.paragraph) ?? 0));
  return new Set(cells.filter((cell) => rankOf(cell) < (newest.get(cell.statement.paragraph) ?? 0)));
}
