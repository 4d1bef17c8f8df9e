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
import { withAnsweredDay } from "./answered-day";
import { calendarOf } from "./calendar";
import { carriedOn, closesFlight, counters, withBothEnds, withoutEarlyEnds } from "./carried-on";
import type { FigureContext } from "./context";
import { withCountedDeadlines } from "./counted-back";
import { HINTS } from "./hints";
import { judge } from "./judge-date";
import { byLabel } from "./judge-label";
import { withLikelyDeadline } from "./likely-deadline";
import { MOVES } from "./moves";
import { withOpeningAndClose } from "./opening-and-close";
import { withPhases } from "./phases";
import { A_WEEK_ON } from "./relative-dates";
import { resolve, type Resolved } from "./resolve-dates";
import type { Judged, Role } from "./roles";
import type { Mention } from "./scan-dates";
import { scanPassages } from "./scan-passages";
import { isOfContract } from "./subjects";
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
  /** Only its place among the other dates makes it the deadline. */
  likely?: boolean;
  writtenOn: string | null;
}

export type Skipped = Resolved & Pick<Dated, "passage" | "mention" | "around" | "writtenOn">;

/** A digit that a scanner took for a letter, in or beside a date. */
const MISREAD = /(?<![a-z])(?:[loi]\d|\d[loi](?![a-z])|2o\d|20[a-z]\d)/;
const RULED_OUT =
  /\b(?:(?:don't|do not|never) (?:[a-z]+ ){1,3}on|(?:can't|cannot|won't|not able to|unable to) (?:give|allow|extend|move|push|do|make|wait)(?: [a-z]+){0,3} (?:to|until|till)) $/;
const TIME_OF_DAY = /^,? \(?(?:at |um |om )?(?:\d\d?(?:[:.h]\d\d| ?[ap]m)|noon)[^\t:-]{0,12}(?=[\t:-])/;
/** More than any brief has. A longer list is a log or a rate card, which is not worth resolving to its end. */
const DATES_MAX = 2000;

/** "Moved from 1 March to 15 March" is one new date, and a window for proposals counts by its end. */
function withoutOldDate(mention: Mention, passage: Passage): Mention {
  const lead = passage.text.slice(Math.max(0, mention.start - 60), mention.start);
  const moves = MOVES.moved.closes(lead);
  const ofOneDay = DATES.due.in(lead) || DATES.response.in(lead) || MOVES.oneDay.in(lead);
  const { to } = mention;
  const said = `${passage.label} ${lead}`;
  if (to && DATES.response.in(said) && HINTS.accepting.in(said) && !DATES.flight.in(said) && said.length < 60)
    return { ...mention, from: to, to: undefined };
  return to && moves && ofOneDay && SAYS.from.closes(lead)
    ? { ...mention, from: to, to: undefined }
    : mention;
}

/** In "Deadline: extended from 9 February", the day is the one that no longer holds. */
function isMovedFrom({ start, to }: Mention, { text, label }: Passage): boolean {
  const lead = text.slice(Math.max(0, start - 60), start);
  return !to && MOVES.moved.closes(lead) && SAYS.from.closes(lead) && DATES.due.in(`${label} ${lead}`);
}

/** "Two weeks before 1 March" and "the Friday after next" do not mean the day that they name. */
function isCountedFrom({ from, to }: Mention, { before, near, following }: Surroundings): boolean {
  if ((to || from.unit === "months") && HINTS.somewhere.in(near)) return true;
  if (from.unit === "months")
    return (
      HINTS.partly.opens(following) ||
      (!to && ((SAYS.or.opens(following) && following.length < 6) || /^ or $/.test(before)))
    );
  if (/(?<![\d:])\d\d?(?:st|nd|rd|th|\.)? (?:or|oder|ou|o) (?:the )?$/.test(before)) return true;
  if (to)
    return (
      HINTS.exclusive.opens(following) ||
      (to.unit === "relative" && to.day === undefined && HINTS.farther.opens(following))
    );
  if (
    from.unit === "relative" &&
    from.day &&
    /^ (?:of|du|del|des|van) (?!this|ce|este|dieses|deze|the month)/.test(following)
  )
    return true;
  const unnumbered = from.unit === "relative" && from.day === undefined;
  // "Get it in two days before" counts back from some other day.
  if (unnumbered && /^ (?:before|earlier|ahead|prior)\b/.test(following) && /^in /.test(from.phrase ?? ""))
    return true;
  // "A week tomorrow" and "today week", where a weekday has its own rule for both.
  if (
    unnumbered &&
    !from.weekday &&
    !A_WEEK_ON.test(before) &&
    (/^ week\b/.test(following) || /(?:weeks?|fortnight) (?:from |on )?$/.test(before))
  )
    return true;
  if (
    unnumbered &&
    (from.weekday || !/ /.test(from.phrase ?? "")) &&
    HINTS.farther.opens(following) &&
    !/^ (?:before|after) (?:\d|noon|lunch)/.test(following)
  )
    return true;
  // In "the day before, on Tuesday 19th", the date spells out the day that is meant.
  return HINTS.countedFrom.closes(before) && !(from.day && /, (?:on |le |am |el |op )?$/.test(before));
}

/** `skipped` takes the dates that are past, replaced or ruled out. */
function classify(structure: Structure, context: FigureContext, skipped: Skipped[]): Dated[] {
  const scanned = scanPassages(structure);
  const calendarOn = calendarOf(structure, scanned, context);

  const fiscal = passagesOf(structure).some(({ text }) => DATES.fiscal.in(text));

  const dated: Dated[] = [];
  let kept: Dated | undefined;
  for (const { passage, mentions: all } of scanned) {
    const { text, label, statement } = passage;
    const exact = all.filter(({ from }) => from.unit !== "vague");
    const mentions = (exact.length > 0 ? exact : all).map((mention) => withoutOldDate(mention, passage));
    let old: Judged | undefined;
    for (const [index, mention] of mentions.entries()) {
      const around = surroundings(text, mentions, index);
      const writtenOn = statement.writtenOn;
      const calendar = calendarOn(writtenOn);
      if (
        mention.start < 4 &&
        (label === "" ||
          (/^ -/.test(around.following) && (DATES.period.in(label) || !byLabel(label, mention))))
      )
        around.after =
          around.following
            .replace(TIME_OF_DAY, "")
            .replace(/^ ?[-:]/, "")
            .split(/[;(,]/)[0] ?? "";
      // A slogan in quotation marks says nothing of the date that follows it.
      around.near = around.near.replace(/^.*\S["”] (?=[a-z]+ [a-z]+ )/, "");
      const last = kept;
      const follows = last?.passage === passage && last.mention === mentions[index - 1] ? last : undefined;
      const closes = closesFlight(follows, mention, around);
      const past =
        (isPast({ ...around, after: around.after.slice(0, 14) }) && !SAYS.change.in(around.near)) ||
        (mention.from.unit === "relative" &&
          /\b(?:came|arrived|landed)(?: in)? (?:on )?$/.test(around.near)) ||
        (mention.from.unit !== "day" && !mention.to && /(?<!the )\blast $/.test(around.before));
      const replaced =
        (SAYS.replaced.closes(around.before) &&
          !/(?:earlier[,:]|not,|up from|thought [a-z ]+) $/.test(around.before)) ||
        (all.includes(mention) && isMovedFrom(mention, passage));
      // In "the deadline was 15 January, now 22 January", the words before the old day are the new one's.
      const inherited = SAYS.change.in(around.before) && around.before.length < 16 ? old : undefined;
      old = replaced ? judge(passage, mention, around, index === 0) : undefined;
      const skip = (): number =>
        skipped.push({ passage, mention, around, writtenOn, ...resolve(mention, calendar) });
      if (!closes && (past || replaced || RULED_OUT.test(around.near))) {
        skip();
        continue;
      }
      const countered = index === 0 && counters(last, passage, mention, around) ? last : undefined;
      const [role, cued] = closes
        ? (["end", 2] as const)
        : countered
          ? [countered.role, countered.strength]
          : ((inherited?.[1] ? inherited : undefined) ??
            carriedOn(follows, mention, around) ??
            judge(passage, mention, around, index === 0));
      const strength = role !== "deadline" && isOfContract(label, text) ? Math.min(cued, 1) : cued;
      const signed = statement.role === "signature" && statement.origin !== "table";
      if (signed && strength < 2) {
        skip();
        continue;
      }
      const corrects =
        countered !== undefined ||
        DATES.granted.closes(around.near) ||
        SAYS.change.in(`${label} ${around.sentence}`) ||
        SAYS.replaced.opens(around.following) ||
        (role === "end" && (MOVES.longer.in(around.before) || MOVES.goesOn.in(around.near)));

      // In "from 1 October, and off on the 31st", the end is counted from the start.
      const begun =
        role === "end" && follows?.role === "start" && mention.from.day
          ? follows.readings[0]?.first
          : undefined;
      const resolved = resolve(
        mention,
        begun && mention.from.unit === "relative" ? { ...calendar, anchor: begun } : calendar,
      );
      const dateline =
        !mention.to && mention.from.year !== undefined && resolved.readings[0]?.last === writtenOn;
      const said = `${label} ${around.near}`;
      if (
        dateline &&
        role !== "unknown" &&
        !(role === "deadline" && (DATES.due.in(said) || DATES.by.in(said)))
      )
        continue;
      const over =
        resolved.readings.length > 0 && resolved.readings.every(({ last }) => last < calendar.anchor);
      // A quarter with no year may be the next of its name.
      const recurs =
        (strength === 2 || (fiscal && role === "flight" && strength > 0)) &&
        (mention.from.count ?? 1) > 1 &&
        mention.from.year === undefined;
      if (over && calendar.known === "day" && (strength < 3 || around.near.endsWith("(")) && !recurs)
        continue;
      if (over && calendar.known === "day") resolved.doubt ??= "It lies before the document's own date.";
      if (
        isCountedFrom(mention, around) ||
        (mention.from.unit === "relative" && /^not (?:this|that)\b/.test(passage.next))
      )
        resolved.doubt = "The words around it change which days are meant.";
      const isEdge = role === "start" || role === "end";
      const isReply = statement.message < structure.messages.length - 1;
      if (isEdge && isReply && mention.from.unit === "relative" && mention.from.day && !mention.from.weekday)
        resolved.doubt ??= "It names no month.";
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
        writtenOn,
        ...resolved,
      });
      if (role !== "other") kept = dated.at(-1);
      if (dated.length === DATES_MAX) return dated;
    }
  }
  return dated;
}

export interface Classified {
  /** The dates that could be the flight's or the deadline. */
  dates: Dated[];
  /** Those that seem to be for something else. They are never a value, but may put one in doubt. */
  others: Dated[];
  skipped: Skipped[];
}

const known = new WeakMap<Structure, { context: string; classified: Classified }>();

/** Worked out once for both readers. */
export function classifyDates(structure: Structure, context: FigureContext): Classified {
  const cached = known.get(structure);
  if (cached?.context === JSON.stringify(context)) return cached.classified;
  const isOther = ({ role }: Dated): boolean => role === "other";
  const skipped: Skipped[] = [];
  const judged = withOpeningAndClose(
    withAnsweredDay(withCountedDeadlines(classify(structure, context, skipped))),
  );
  const own = withPhases(withoutEarlyEnds(withBothEnds(judged.filter((date) => !isOther(date)))));
  const all = withLikelyDeadline([...own, ...judged.filter(isOther)]);
  const classified = { dates: all.filter((date) => !isOther(date)), others: all.filter(isOther), skipped };
  known.set(structure, { context: JSON.stringify(context), classified });
  return classified;
}
