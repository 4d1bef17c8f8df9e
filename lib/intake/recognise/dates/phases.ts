import { daysBetween } from "@/lib/core/calendar";
import { SAYS } from "../figures/vocabulary";
import type { Dated } from "./classify-dates";
import { HINTS } from "./hints";
import { isStretch } from "./scan-dates";
import { strangerIn } from "./subjects";
import { DATES } from "./vocabulary";

/** Whether two stretches that are named one after the other are bursts of one campaign. */
function areBursts(first: Dated, second: Dated): boolean {
  if (first.role !== "flight" || second.role !== "flight" || first.strength + second.strength === 0)
    return false;
  if (first.mention.from.unit !== second.mention.from.unit || first.corrects !== second.corrects)
    return false;
  const { before, near } = second.around;
  if (SAYS.or.in(before)) return false;
  const [a, b] = [first.passage, second.passage];
  if (a === b) return DATES.phase.in(a.text) || (SAYS.and.opens(near) && near.trim().split(" ").length <= 3);
  if (a.statement.message !== b.statement.message || b.statement.paragraph - a.statement.paragraph > 1)
    return false;
  if (a.statement.origin !== b.statement.origin) return false;
  // Rows under names of their own, each beginning as the one above ends.
  const [earlier, later] = [first.readings[0], second.readings[0]];
  const named =
    a.label !== "" &&
    b.label !== "" &&
    a.label !== b.label &&
    first.strength === second.strength &&
    first.strength < 3;
  if (named && [a, b].every(({ label }) => HINTS.indirect.in(label))) return false;
  if (
    named &&
    first.strength === 1 &&
    DATES.media.in(a.label + " " + b.label) &&
    a.statement.section === b.statement.section
  )
    return true;
  if (named && earlier && later && earlier.last < later.first && daysBetween(earlier.last, later.first) <= 3)
    return true;
  // A first burst has a second.
  if (HINTS.firstBurst.in(a.text) && earlier && later && earlier.last < later.first && !strangerIn(near))
    return true;
  return (
    DATES.phase.in(`${b.label} ${near}`) ||
    (b.label !== "" && DATES.phase.in(a.label) && DATES.start.in(b.label))
  );
}

/** A month, or a part of one, that heads a column of a plan. */
const headsColumn = ({ role, mention, passage: { statement } }: Dated): boolean =>
  role === "flight" && isStretch(mention) && statement.origin === "table" && !!statement.heading;

const areColumns = (first: Dated, second: Dated): boolean =>
  [first, second].every(headsColumn) &&
  first.passage.statement.paragraph === second.passage.statement.paragraph &&
  daysBetween(first.readings[0]?.last ?? "2000-01-01", second.readings[0]?.first ?? "2000-01-01") === 1;

/** Marks the bursts of a campaign, which all count as much as the one that is best cued. */
export function withPhases(dates: Dated[]): Dated[] {
  const runs: Dated[][] = [];
  for (const date of dates) {
    const last = runs.at(-1)?.at(-1);
    if (last && (areBursts(last, date) || areColumns(last, date))) runs.at(-1)?.push(date);
    else runs.push([date]);
  }
  return runs.flatMap((run) => {
    const strength = Math.max(Number(run.every(headsColumn)), ...run.map((date) => date.strength));
    return run.length === 1 ? run : run.map((date) => ({ ...date, strength, phase: true }));
  });
}
