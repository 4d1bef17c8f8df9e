import type { Passage, Surroundings } from "../figures/passages";
import { SAYS } from "../figures/vocabulary";
import type { Dated } from "./classify-dates";
import { HINTS } from "./hints";
import type { Role } from "./roles";
import type { Mention } from "./scan-dates";
import { subjectOf } from "./subjects";
import { DATES } from "./vocabulary";

/** A date that is only joined to the one before by "and", "or" or "changed to" is for the same thing. */
export function carriedOn(
  last: Dated | undefined,
  { to }: Mention,
  { near, before }: Surroundings,
): [Role, number] | undefined {
  if (!last || last.role === "unknown" || !to !== !last.mention.to) return undefined;
  if (
    before.length < 40 &&
    SAYS.change.in(before) &&
    !DATES.other.in(before) &&
    !DATES.start.in(before) &&
    !DATES.end.in(before) &&
    !DATES.flight.in(before) &&
    DATES.to.closes(before)
  )
    return [last.role, last.strength];
  const joint = SAYS.from
    .strip(SAYS.or.strip(to || last.role === "start" ? SAYS.and.strip(before) : before))
    .replace(/[,+ ]|again|then/g, "");
  return joint === "" && (to || last.role === "start" || SAYS.or.in(near + before))
    ? [last.role, last.strength]
    : undefined;
}

/** "Begin on 25 January and close on 7 March" and "first drop 3 May, last one 25 June" give both ends. */
export function closesFlight(last: Dated | undefined, { to }: Mention, { near }: Surroundings): boolean {
  return (
    last?.role === "start" &&
    last.strength > 0 &&
    !to &&
    HINTS.closing.closes(near.replace(/(?: (?:on|is|am|ist|le|el|op|the|der))* $/, "")) &&
    near.trim().split(" ").length <= 5 &&
    !subjectOf(near)
  );
}

/** Whether a day answers the one in the sentence before with another: "It needs to be the fifth." */
export function counters(
  last: Dated | undefined,
  passage: Passage,
  { to }: Mention,
  { before }: Surroundings,
): boolean {
  return (
    last !== undefined &&
    last.role !== "unknown" &&
    !to === !last.mention.to &&
    passage.statement.value.start - last.passage.statement.value.end < 40 &&
    HINTS.counter.closes(before) &&
    !/[a-z]{3} /.test(before.slice(0, HINTS.counter.last(before)).replace(/\b(?:that|but|really)\b/g, ""))
  );
}

/** Whether two single days stand together, and the second is the later. */
function areInTurn(first: Dated | undefined, second: Dated | undefined): boolean {
  if (!first || !second || first.mention.to || second.mention.to) return false;
  const [earlier, later] = [first.readings[0], second.readings[0]];
  const apart = second.passage.statement.value.start - first.passage.statement.value.end;
  return !!earlier && !!later && earlier.last < later.first && apart < 30;
}

/** Words too weak to mark an end of the flight alone do so beside its other end: "Start: 1 March, Close: 28 March". */
export function withBothEnds(dates: readonly Dated[]): Dated[] {
  return dates.map((date, index) => {
    const [last, next] = [dates[index - 1], dates[index + 1]];
    const { passage, around, strength } = date;
    const opened = last?.role === "start" && last.strength > 0 && areInTurn(last, date);
    const labelled = passage.label !== "" && HINTS.closing.strip(passage.label).trim() === "";
    const onwards =
      strength === 0 &&
      last?.passage === passage &&
      DATES.to.closes(around.near.replace(/ (?:zum|the) $/, ""));
    if (opened && (labelled || onwards) && !subjectOf(around.near))
      return { ...date, role: "end", strength: last.strength };
    const closed =
      next?.passage === passage &&
      areInTurn(date, next) &&
      DATES.to.closes(next.around.near.replace(/ (?:zum|the) $/, ""));
    const begins = date.role === "unknown" && DATES.start.in(around.after.slice(0, 14));
    return begins && (closed || (next?.role === "end" && next.passage === passage))
      ? { ...date, role: "start", strength: 2 }
      : date;
  });
}
