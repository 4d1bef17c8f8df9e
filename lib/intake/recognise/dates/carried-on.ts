import type { Passage, Surroundings } from "../figures/passages";
import { SAYS } from "../figures/vocabulary";
import { countWords } from "../wording";
import type { Dated } from "./classify-dates";
import { HINTS } from "./hints";
import { MOVES } from "./moves";
import type { Role } from "./roles";
import type { Mention } from "./scan-dates";
import { strangerIn, subjectOf } from "./subjects";
import { DATES } from "./vocabulary";

const SPELLS_OUT =
  /^,? (?:i\.e\.|that is,?|which [a-z' ]{0,30}(?:is|means|runs)(?: from)?|meaning|namely|d\. ?h\.|soit|es decir,?) $/;

/** A date that is only joined to the one before by "and", "or" or "changed to" is for the same thing. */
export function carriedOn(
  last: Dated | undefined,
  { to }: Mention,
  { near, before }: Surroundings,
): [Role, number] | undefined {
  // In "the first quarter, i.e. 1 July to 30 September", the days spell out what is meant.
  if (to && last?.role === "flight" && SPELLS_OUT.test(before)) return ["flight", Math.max(2, last.strength)];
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

/** Something other than the advertising ends: "the offer expires", "and tickets sell out". */
const NEW_SUBJECT =
  /\b(?:the|our|its|an?) (?!last|campaign|ads)[a-z]+ [a-z]|and (?!ads)[a-z]+s (?!back)[a-z]+ (?:out|down|off)/;

/** "Begin on 25 January and close on 7 March" and "first drop 3 May, last one 25 June" give both ends. */
export function closesFlight(last: Dated | undefined, { to }: Mention, { near }: Surroundings): boolean {
  return (
    last?.role === "start" &&
    !to &&
    HINTS.closing.closes(near.replace(/(?: (?:on|is|am|ist|le|el|op|the|der))* $/, "")) &&
    near.trim().split(" ").length <= 5 &&
    !NEW_SUBJECT.test(near) &&
    !subjectOf(HINTS.closing.strip(near))
  );
}

/** Whether a day answers the one in the sentence before with another: "It needs to be the fifth." */
export function counters(
  last: Dated | undefined,
  passage: Passage,
  { to }: Mention,
  { before, following }: Surroundings,
): boolean {
  if (!last || last.role === "unknown" || !to !== !last.mention.to) return false;
  const apart = passage.statement.value.start - last.passage.statement.value.end;
  // In a chat: "Monday?" "Too late. Tomorrow."
  const isBare = !/[a-z]{3}/.test(before + following);
  if (isBare && apart < 120 && last.passage.text.endsWith("?") && MOVES.refusal.opens(passage.previous))
    return true;
  return (
    apart < 60 &&
    MOVES.counter.closes(before) &&
    !/[a-z]{3} /.test(
      before.slice(0, MOVES.counter.last(before)).replace(/\b(?:that|but|really|actually|sorry)\b/g, ""),
    )
  );
}

/** Whether two single days stand together, and the second is the later. */
function areInTurn(first: Dated | undefined, second: Dated | undefined): boolean {
  if (!first || !second || first.mention.to || second.mention.to) return false;
  const [earlier, later] = [first.readings[0], second.readings[0]];
  const apart = second.passage.statement.value.start - first.passage.statement.value.end;
  return !!earlier && !!later && earlier.last < later.first && apart < 30;
}

const ofAdvertising = ({ around: { sentence } }: Dated): boolean =>
  DATES.media.in(sentence) || DATES.flight.in(sentence);

const strengthOf = (start: Dated): number => Math.max(start.strength, ofAdvertising(start) ? 2 : 1);

/** In "the ads are up on 19 July and stay until 5 September", one subject has both days, and the second ends it. */
function spansFlight(first: Dated, second: Dated): boolean {
  if (first.passage !== second.passage || !areInTurn(first, second) || first.strength === 3) return false;
  if (
    first.mention.from.unit === "months" &&
    !DATES.flight.in(first.around.sentence) &&
    second.mention.from.unit === "day"
  )
    return false;
  if (
    ![first.role, second.role].every(
      (role, index) => role === "unknown" || role === (index ? "end" : "start"),
    )
  )
    return false;
  const { near, after } = second.around;
  const verb = SAYS.and
    .strip(near)
    .trim()
    .replace(/ (?:on|by|am|le|el|op|zum)$/, "");
  const ends =
    [DATES.end, DATES.to, HINTS.closing].some((cue) => cue.closes(verb)) || HINTS.closing.closes(after);
  const opening = first.around.sentence;
  const ours =
    strangerIn(first.around.near) !== "stranger" &&
    (ofAdvertising(first) ||
      (first.role === "start" && (HINTS.ours.in(opening) || HINTS.indirect.in(opening))));
  return ours && ends && SAYS.and.opens(near) && countWords(verb) <= 4 && !NEW_SUBJECT.test(near);
}

/** Words too weak to mark an end of the flight alone do so beside its other end: "Start: 1 March, Close: 28 March". */
export function withBothEnds(dates: readonly Dated[]): Dated[] {
  return dates.map((date, index) => {
    const [last, next] = [dates[index - 1], dates[index + 1]];
    const { passage, around, strength } = date;
    const opened = last?.role === "start" && last.strength > 0 && areInTurn(last, date);
    const labelled = [passage.label, passage.column].some(
      (head) =>
        HINTS.closing.in(head) &&
        DATES.flight.strip(HINTS.closing.strip(head.replace(/\(.*\)/, ""))).trim() === "",
    );
    const onwards =
      strength === 0 &&
      (last?.passage === passage || DATES.to.strip(around.sentence).trim() === "") &&
      DATES.to.closes(around.near.replace(/ (?:zum|the) $/, ""));
    if (opened && (labelled || onwards) && !subjectOf(around.near))
      return { ...date, role: "end", strength: last.strength };
    const closed =
      next?.passage === passage &&
      areInTurn(date, next) &&
      DATES.to.closes(next.around.near.replace(/ (?:zum|the) $/, ""));
    if (last && spansFlight(last, date)) return { ...date, role: "end", strength: strengthOf(last) };
    if (next && spansFlight(date, next)) return { ...date, role: "start", strength: strengthOf(date) };
    const begins = date.role === "unknown" && DATES.start.in(around.after.slice(0, 14));
    return begins && (closed || (next?.role === "end" && next.passage === passage))
      ? { ...date, role: "start", strength: 2 }
      : date;
  });
}

/** A day before every start is the end of something else, often of the time to respond. */
export function withoutEarlyEnds(dates: readonly Dated[]): Dated[] {
  const [firstStart] = dates
    .flatMap(({ role, strength, readings }) =>
      (role === "flight" || role === "start") && strength > 0 ? readings.map(({ first }) => first) : [],
    )
    .sort();
  return dates.map((date) => {
    const { role, strength, readings, around, passage } = date;
    const early = firstStart && readings.length > 0 && readings.every(({ last }) => last < firstStart);
    // A label such as "Voting ends" says of what, where a bare "End" can only be the flight's.
    const ofElse = /[a-z]{3}/.test(DATES.end.strip(passage.label).replace(/date|day/, ""));
    return role === "end" &&
      (strength < 3 || (ofElse && !DATES.flight.in(passage.label))) &&
      early &&
      !DATES.flight.in(around.sentence) &&
      !DATES.start.in(around.sentence)
      ? { ...date, role: "unknown", strength: 0 }
      : date;
  });
}
