import { daysBetween } from "@/lib/core/calendar";
import { SAYS } from "../figures/vocabulary";
import { FORWARD } from "../structure/mail-marks";
import type { Structure } from "../structure/statement";
import { countWords } from "../wording";
import type { Dated } from "./classify-dates";
import { HINTS } from "./hints";
import { REQUEST } from "./request-words";
import { namesAThing, subjectOf } from "./subjects";
import { DATES } from "./vocabulary";

/** Buyers seldom wait longer, so a later day needs words that call it a deadline. */
const USUAL_WAIT_DAYS = 60;
const ENOUGH_SIGNS = 2;

/** The clause of a day, which reaches back over a comma where the day stands alone. */
const clauseOf = ({ around: { near, before, after } }: Dated): string =>
  `${/[a-z]{3}/.test(near.replace(/\b(?:the|also|dus|soit|donc)\b/g, "")) ? near : before} ${after}`;

const namesResponse = (words: string): boolean => DATES.response.in(REQUEST.buyers.strip(words));

/** Whether a clause has words that no request for a response accounts for, such as "coffee" or "lapse". */
export function hasOtherMatter(clause: string): boolean {
  const known = [
    DATES.due,
    DATES.send,
    DATES.response,
    REQUEST.wish,
    REQUEST.suits,
    HINTS.allowed,
    DATES.by,
    HINTS.filler,
    REQUEST.small,
  ];
  const blanked = known.map((cue) => cue.blank(clause));
  return [...clause.matchAll(/[a-z]{4,}/g)].some(({ index }) => blanked.every((text) => text[index] !== " "));
}

const isWanted = (clause: string): boolean =>
  [DATES.send, DATES.by, DATES.due, REQUEST.wish, REQUEST.suits, HINTS.allowed].some((cue) => cue.in(clause));

/** Whether a day's sentence tells of something else and asks for nothing, as "our quiz is on 23 September" does. */
export function isAside(date: Dated): boolean {
  const { corrects, passage, around } = date;
  const said = `${passage.label} ${passage.text}`;
  return (
    !corrects &&
    namesAThing(`${passage.label} ${around.near}`) &&
    hasOtherMatter(around.near) &&
    !passage.previous.endsWith("?") &&
    ![
      DATES.response,
      DATES.due,
      DATES.by,
      DATES.send,
      HINTS.allowed,
      REQUEST.suits,
      SAYS.assent,
      SAYS.change,
      REQUEST.time,
    ].some((cue) => cue.in(said))
  );
}

/** Whether a day is one that a colleague names in forwarding a brief, such as for a draft. */
export function isForwarders(
  { corrects, role, passage }: Dated,
  { messages }: Structure,
  brief: number,
): boolean {
  const { from, subject = "" } = messages[passage.statement.message] ?? {};
  return (
    !corrects &&
    role !== "deadline" &&
    from !== messages[brief]?.from &&
    FORWARD.test(subject) &&
    !DATES.response.in(passage.text)
  );
}

/** Whether a weakly cued deadline could be the day of something else, as in "we hope to have stock by Friday". */
export function mayBeForElse(date: Dated): boolean {
  const clause = clauseOf(date);
  const { passage, likely } = date;
  if (
    !hasOtherMatter(clause) ||
    DATES.due.in(`${passage.label} ${clause.replace(/(?<=[a-z] )(?:clos|shut)[a-z]*/, "")}`)
  )
    return false;
  // "Flick it through by Friday" names no thing that could be due instead.
  if (HINTS.allowed.in(date.around.sentence) && HINTS.therefore.closes(date.around.near)) return false;
  if (passage.label.endsWith("?") && namesResponse(passage.label)) return false;
  if (REQUEST.bare.in(date.around.near) && DATES.by.in(date.around.near)) return false;
  if (
    (date.corrects || /\b(?:was|had been)\b/.test(date.around.sentence)) &&
    DATES.due.in(date.around.sentence)
  )
    return false;
  if (namesResponse(`${passage.label} ${passage.column} ${clause}`))
    return likely === true && !isWanted(clause) && date.mention.start > 0;
  if (likely && subjectOf(passage.previous) === "other" && !DATES.send.in(clause)) return true;
  if (likely && ![DATES.send, REQUEST.wish, REQUEST.suits].some((cue) => cue.in(clause))) return true;
  return !REQUEST.personal.in(date.around.before) && !namesResponse(date.around.sentence);
}

/** How many separate things about a day suggest that the response is wanted on it. Where another
 * message has a deadline, only a day that names the response can contest it. */
function signsOf(date: Dated, contested: boolean): number {
  const { passage, around, mention } = date;
  const clause = clauseOf(date);
  const label = countWords(passage.label) <= 6 ? passage.label : "";
  const wide = `${around.before} ${around.following}`;
  if (subjectOf(`${label} ${clause}`) === "other" || subjectOf(passage.column) === "other") return 0;
  if (HINTS.absent.in(clause) || HINTS.advertising.in(clause) || HINTS.owner.closes(around.near)) return 0;
  // "A quote for 3 March" is for advertising on that day.
  if (HINTS.about.closes(around.near.replace(/the $/, "")) && !DATES.by.closes(around.near)) return 0;
  // In "the deadline was Friday, but let's say 6 October", the day takes over from one that no longer holds.
  if (/\bdeadline (?:was|had been)\b/.test(passage.text) && !/\d/.test(around.following)) return ENOUGH_SIGNS;
  const named = namesResponse(`${label} ${clause}`);
  // In "you have a week longer, so 3 September", the day is what the time that is given comes to.
  if (contested && HINTS.allowed.in(around.sentence) && HINTS.therefore.closes(around.near))
    return ENOUGH_SIGNS;
  if (contested && !named) return 0;
  const limited = DATES.by.in(around.near) || DATES.due.in(`${label} ${clause}`);
  const asks = DATES.send.in(clause) || REQUEST.wish.in(clause) || HINTS.allowed.in(clause);
  if (!named && (subjectOf(wide) ?? (asks && limited ? undefined : subjectOf(passage.previous))) === "other")
    return 0;
  // What the buyer does with proposals on a day comes after they are in.
  if (REQUEST.actor.in(clause) && !asks && !limited && !passage.text.endsWith("?")) return 0;
  const suits = REQUEST.suits.in(clause);
  if (!named && !limited && hasOtherMatter(clause) && !namesResponse(wide)) return 0;
  const terse = passage.text.length - (mention.end - mention.start) < 32;
  return [
    named || namesResponse(wide),
    named && (REQUEST.proposal.in(clause) || (terse && mention.start === 0)),
    limited,
    // A limit is enough for a question, and `mayBeForElse` says whether it is enough for an answer.
    !named && !asks && REQUEST.limit.closes(around.near.replace(/(?:the|next|this) $/, "")),
    asks,
    suits,
    (suits || asks) && terse && (limited || suits) && passage.text.endsWith("?"),
    HINTS.allowed.closes(around.near),
    REQUEST.wish.in(clause) && mention.start < 12 && !hasOtherMatter(clause),
  ].filter(Boolean).length;
}

/**
 * Where no words call a day the deadline, its place does: it lies shortly after the day of writing and before
 * the flight. Of such days, those with the most signs of a request count as weakly cued deadlines.
 */
export function withLikelyDeadline(dates: readonly Dated[]): Dated[] {
  const lastStart = dates
    .flatMap(({ role, strength, readings: [day], writtenOn }) =>
      day && day.first > (writtenOn ?? "") && (role === "flight" || (role === "start" && strength > 0))
        ? day.first
        : [],
    )
    .sort()
    .at(-1);
  // Much else closes or is due once the campaign has begun.
  const isStray = ({ role, strength, readings: [day], passage }: Dated): boolean =>
    role === "deadline" &&
    strength < 2 &&
    (day?.first ?? "") > (lastStart ?? "9") &&
    !DATES.response.in(passage.text);
  const settled = new Set(
    dates.flatMap((date) =>
      date.role === "deadline" && !isStray(date) ? date.passage.statement.message : [],
    ),
  );
  const fits = ({ strength, mention: { from, to }, readings: [day], passage, writtenOn }: Dated): boolean =>
    strength === 0 &&
    !to &&
    (from.unit === "day" || from.unit === "relative") &&
    day !== undefined &&
    !settled.has(passage.statement.message) &&
    passage.statement.role === "body" &&
    day.first < (lastStart ?? "9") &&
    (!writtenOn || (day.first > writtenOn && daysBetween(writtenOn, day.first) <= USUAL_WAIT_DAYS));
  const signs = new Map(dates.filter(fits).map((date) => [date, signsOf(date, settled.size > 0)]));
  const most = new Map<number, number>();
  for (const [{ passage }, count] of signs)
    most.set(passage.statement.message, Math.max(count, most.get(passage.statement.message) ?? ENOUGH_SIGNS));
  return dates.map((date) => {
    const { passage, around, corrects } = date;
    if (isStray(date) && most.has(passage.statement.message))
      return { ...date, role: "unknown", strength: 0 };
    if ((signs.get(date) ?? -1) !== most.get(passage.statement.message)) return date;
    const granted = SAYS.assent.in(clauseOf(date)) && namesResponse(around.sentence);
    return { ...date, role: "deadline", strength: 1, corrects: corrects || granted, likely: true };
  });
}
