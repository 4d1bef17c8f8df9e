import type { Span } from "@/lib/intake/documents/document";
import {
  isPast,
  passagesOf,
  quoteSpan,
  surroundings,
  type Passage,
  type Surroundings,
} from "../figures/passages";
import { SAYS } from "../figures/vocabulary";
import type { Structure } from "../structure/statement";
import { calendarOf } from "./calendar";
import type { FigureContext } from "./context";
import { HINTS } from "./hints";
import { judge, type Role } from "./judge-date";
import { withPhases } from "./phases";
import { resolve, type Resolved } from "./resolve-dates";
import { scanDates, type Mention } from "./scan-dates";
import { DATES } from "./vocabulary";

export interface Dated extends Resolved {
  passage: Passage;
  mention: Mention;
  around: Surroundings;
  span: Span;
  role: Role;
  strength: number;
  corrects: boolean;
  /** It is one burst of several. */
  phase?: boolean;
}

/** A digit that a scanner took for a letter, in or beside a date. */
const MISREAD = /(?<![a-z])(?:[loi]\d|\d[loi](?![a-z])|2o\d|20[a-z]\d)/;
/** More than any brief has. A longer list is a log or a rate card, which is not worth resolving to its end. */
const DATES_MAX = 2000;

/** "Moved from 1 March to 15 March" is one new date, and a window for proposals counts by its end. */
function withoutOldDate(mention: Mention, passage: Passage): Mention {
  const lead = passage.text.slice(Math.max(0, mention.start - 60), mention.start);
  const moves = HINTS.moved.closes(lead);
  const ofOneDay = DATES.due.in(lead) || DATES.response.in(lead) || HINTS.oneDay.in(lead);
  const { to } = mention;
  const said = `${passage.label} ${lead}`;
  if (to && DATES.response.in(said) && HINTS.accepting.in(said) && !DATES.flight.in(said) && said.length < 60)
    return { ...mention, from: to, to: undefined };
  return to && moves && ofOneDay && SAYS.from.closes(lead)
    ? { ...mention, from: to, to: undefined }
    : mention;
}

/** "Two weeks before 1 March" and "the Friday after next" do not mean the day that they name. */
function isCountedFrom({ from, to }: Mention, { before, following }: Surroundings): boolean {
  if (from.unit === "months")
    return (
      HINTS.partly.opens(following) ||
      (!to && ((SAYS.or.opens(following) && following.length < 6) || /^ or $/.test(before)))
    );
  if (/(?<![\d:])\d\d?(?:st|nd|rd|th|\.)? (?:or|oder|ou|o) (?:the )?$/.test(before)) return true;
  if (to) return false;
  const weekday = from.unit === "relative" && from.weekday !== undefined && from.day === undefined;
  if (weekday && HINTS.farther.opens(following) && !/^ (?:before|after) (?:\d|noon|lunch)/.test(following))
    return true;
  return HINTS.countedFrom.closes(before);
}

/** A date that is only joined to the one before by "and", "or" or "changed to" is for the same thing. */
function carriedOn(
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

/** A whole date with its weekday, alone in the first line, is the day of a pasted chat. */
function openingDay(
  first: { passage: Passage; mentions: Mention[] } | undefined,
  structure: Structure,
): string | null {
  const [mention] = first?.mentions ?? [];
  if (
    !first ||
    !mention ||
    mention.to ||
    first.passage.statement.paragraph !== structure.statements[0]?.paragraph
  )
    return null;
  const { year, weekday, separator } = mention.from;
  if (
    !year ||
    !weekday ||
    separator ||
    judge(first.passage, mention, surroundings(first.passage.text, [mention], 0), true)[0] !== "unknown"
  )
    return null;
  return (
    resolve(mention, { anchor: `${year}-01-01`, known: "year", orders: ["day_first"] }).readings[0]?.first ??
    null
  );
}

function classify(structure: Structure, context: FigureContext): Dated[] {
  const scanned = passagesOf(structure)
    .map((passage) => ({ passage, mentions: scanDates(passage.text) }))
    .filter(({ mentions }) => mentions.length > 0);
  const written = scanned.flatMap(({ mentions }) =>
    mentions.flatMap(({ from, to }) => (to ? [from, to] : [from])),
  );
  const calendarOn = calendarOf(structure, written, context);

  const fiscal = passagesOf(structure).some(({ text }) => DATES.fiscal.in(text));

  const opening = openingDay(scanned[0], structure);

  const dated: Dated[] = [];
  for (const { passage, mentions: all } of scanned) {
    const { text, label, statement } = passage;
    const exact = all.filter(({ from }) => from.unit !== "vague");
    const mentions = (exact.length > 0 ? exact : all).map((mention) => withoutOldDate(mention, passage));
    for (const [index, mention] of mentions.entries()) {
      const around = surroundings(text, mentions, index);
      if (mention.start < 4 && label === "")
        around.after = around.following.replace(/^ ?[-:]/, "").split(/[;(,]/)[0] ?? "";
      const past = isPast({ ...around, after: around.after.slice(0, 14) }) && !SAYS.change.in(around.near);
      if (past || SAYS.replaced.closes(around.before)) continue;
      const last = dated.at(-1);
      const follows = last?.passage === passage && last.mention === mentions[index - 1] ? last : undefined;
      const [role, strength] =
        carriedOn(follows, mention, around) ?? judge(passage, mention, around, index === 0);
      if (role === "other" || (statement.role === "signature" && strength < 2)) continue;
      const corrects = SAYS.change.in(`${label} ${around.sentence}`) || SAYS.replaced.opens(around.following);

      const calendar = calendarOn(statement.writtenOn ?? structure.writtenOn ?? opening);
      const resolved = resolve(mention, calendar);
      const dateline =
        !mention.to && mention.from.year !== undefined && resolved.readings[0]?.last === statement.writtenOn;
      if (dateline && role !== "deadline" && role !== "unknown") continue;
      const over =
        resolved.readings.length > 0 && resolved.readings.every(({ last }) => last < calendar.anchor);
      if (over && calendar.known === "day" && strength < 3) continue;
      if (over && calendar.known === "day") resolved.doubt ??= "It lies before the document's own date.";
      if (isCountedFrom(mention, around)) resolved.doubt = "The words around it change which days are meant.";
      if (fiscal && (mention.from.count ?? 1) > 1 && mention.from.year === undefined)
        resolved.doubt ??= "A fiscal period need not follow the calendar.";
      if (MISREAD.test(text.slice(Math.max(0, mention.start - 4), mention.end + 6)))
        resolved.doubt = "Its digits are hard to read.";
      dated.push({
        passage,
        mention,
        around,
        span: quoteSpan(passage, mention),
        role,
        strength,
        corrects,
        ...resolved,
      });
      if (dated.length === DATES_MAX) return dated;
    }
  }
  return dated;
}

const known = new WeakMap<Structure, { context: string; dated: Dated[] }>();

/** The dates that could be the flight's or the deadline, worked out once for both readers. */
export function classifyDates(structure: Structure, context: FigureContext): Dated[] {
  const cached = known.get(structure);
  if (cached?.context === JSON.stringify(context)) return cached.dated;
  const dated = withPhases(classify(structure, context));
  known.set(structure, { context: JSON.stringify(context), dated });
  return dated;
}
