import { daysBetween } from "@/lib/core/calendar";
import { OPEN_DOUBTS } from "../figures/open-doubts";
import { distinct, newest, passagesOf, readingsOf, standing } from "../figures/passages";
import { SAYS } from "../figures/vocabulary";
import type { Finding } from "../finding";
import type { Structure } from "../structure/statement";
import { classifyDates, type Dated } from "./classify-dates";
import type { FigureContext } from "./context";
import { describeDay } from "./describe-day";
import { HINTS } from "./hints";
import { hasOtherMatter, isAside, isForwarders, mayBeForElse } from "./likely-deadline";
import { amends, isDeadlineMoved, writtenAfter } from "./moved";
import { deadlinesPassedOver } from "./passed-over";
import { shiftOfDeadline } from "./shifts";
import { subjectOf } from "./subjects";
import { DATES } from "./vocabulary";

const WHEN = "When is the response due?";

/** A bare "Friday" or "tomorrow" gives way to a written date that it agrees with, as in "Friday (19 March)". */
function withoutEchoes(rivals: Dated[], all: readonly Dated[]): Dated[] {
  return rivals.map((rival) => {
    if (rival.mention.from.unit !== "relative") return rival;
    const spelt = all.find(
      ({ passage, mention }) =>
        passage === rival.passage &&
        mention !== rival.mention &&
        mention.from.day !== undefined &&
        Math.abs(mention.start - rival.mention.end) < (rival.doubt ? 24 : 8),
    );
    const { weekday, day } = rival.mention.from;
    const named = rivals.find(
      ({ mention: { from } }) => weekday && !day && from.weekday === weekday && from.day,
    );
    return spelt ? { ...spelt, strength: Math.max(spelt.strength, rival.strength) } : (named ?? rival);
  });
}

/** Beside a day that is labelled as the response's, whatever else closes or is due under a label is another step. */
function withoutUnnamed(rivals: Dated[]): Dated[] {
  const isStep = ({ strength, corrects, passage: { label, text } }: Dated): boolean =>
    strength < 3 && !corrects && hasOtherMatter(label) && !DATES.response.in(`${label} ${text}`);
  return rivals.some(({ strength }) => strength === 3) ? rivals.filter((rival) => !isStep(rival)) : rivals;
}

/** No buyer waits longer for a proposal, so the year that was supplied is wrong. */
const WAIT_DAYS_MAX = 180;

/** Why a day is unlikely to be the deadline, whatever its words. */
function implausible(day: string, date: Dated, dates: readonly Dated[]): string | undefined {
  const { passage, mention, strength, corrects } = date;
  const { writtenOn } = passage.statement;
  if (strength < 2 && mayBeForElse(date)) return OPEN_DOUBTS.otherMatter;
  if (writtenOn && mention.from.year === undefined && daysBetween(writtenOn, day) > WAIT_DAYS_MAX)
    return "It lies long after the document's own date.";
  const starts = dates.flatMap(({ role, strength, doubt, readings, mention }) =>
    (role === "flight" || role === "start") && strength > 0 && !doubt && mention.from.unit !== "months"
      ? readings.map(({ first }) => first)
      : [],
  );
  const late = starts.length > 0 && starts.every((start) => start < day && start > (writtenOn ?? ""));
  return late && (strength < 3 || corrects) ? "It lies after the campaign's start." : undefined;
}

/** The day by which the buyer wants a response, as the newest message that speaks of it leaves it. */
export function readRespondBy(structure: Structure, context: FigureContext): Finding<string> {
  const { dates, others } = classifyDates(structure, context);
  const deadlines = dates.filter(
    ({ role, strength, mention, passage }) =>
      role === "deadline" && (mention.from.unit !== "vague" || (strength === 3 && passage.text.length < 30)),
  );
  const inBody = deadlines.filter(({ passage }) => passage.statement.role !== "header");
  const message = newest(inBody.length > 0 ? inBody : deadlines).filter(
    ({ readings, mention }) => readings.length > 0 || mention.from.unit !== "relative",
  );
  // Much else is due once the campaign has begun.
  const starts = dates.flatMap(({ role, strength, readings }) =>
    role === "flight" && strength >= 2 ? readings.map(({ first }) => first) : [],
  );
  const timely = message.filter(
    ({ strength, readings: [day] }) =>
      strength >= 2 || starts.length === 0 || starts.some((start) => start > (day?.first ?? "")),
  );
  // An amendment rules even where it stands above what it amends.
  const amended = message.filter(({ corrects, passage }) => corrects && amends(passage));
  const candidates = [amended, timely].find(({ length }) => length > 0) ?? message;
  const stated = withoutEchoes(withoutUnnamed(standing(candidates)).slice(0, 20), dates);
  // "Before the weekend of 15 May, so by 14 May" spells out its own meaning.
  const rivals = stated.filter(
    ({ doubt, passage, readings }, index) =>
      stated[index + 1]?.passage !== passage ||
      (!doubt && (stated[index + 1]?.readings[0]?.last ?? "") > (readings[0]?.last ?? "")) ||
      stated[index + 1]?.doubt ||
      !HINTS.therefore.in(stated[index + 1]?.around.before ?? ""),
  );
  const [chosen] = rivals;
  if (!chosen) return {};

  const age = chosen.passage.statement.message;
  // A date of no known purpose in a newer message may be the new deadline, above all if it is near the old.
  const old = chosen.readings[0]?.last;
  const soonAfter = ({
    readings: [day],
    passage: {
      statement: { writtenOn },
    },
  }: Dated): boolean =>
    !!old && !!day && day.first !== old && daysBetween(old, day.last) <= 14 && day.first > (writtenOn ?? old);
  // So may one that was put down to something else, if its sentence also speaks of the response.
  const mixed = others
    .filter(soonAfter)
    .filter(
      ({ passage: { label, text }, around }) =>
        subjectOf(`${around.near} ${around.after}`) !== "other" &&
        !DATES.other.opens(around.after) &&
        (DATES.response.in(text) || DATES.granted.in(`${label} ${text}`)),
    );
  const unexplained = [...dates, ...mixed].filter((date) => {
    const { strength, role, corrects, passage, mention } = date;
    if (
      strength > 0 ||
      role === "flight" ||
      mention.from.unit === "vague" ||
      passage.statement.message >= age
    )
      return false;
    if (isForwarders(date, structure, age) || isAside(date)) return false;
    return (
      corrects ||
      // The old deadline was already over when this was written.
      ((date.writtenOn ?? "") > (old ?? "9") &&
        (date.readings[0]?.first ?? "") > (date.writtenOn ?? "") &&
        role !== "start") ||
      ((mention.from.day !== undefined || SAYS.assent.in(passage.text) || passage.text.length < 50) &&
        soonAfter(date))
    );
  });

  // With no word such as "by" or "due", a day is the deadline only if no other day could be.
  const said = `${chosen.passage.label} ${chosen.passage.column} ${chosen.passage.text}`;
  const unworded = chosen.strength < 2 && !chosen.likely && !DATES.due.in(said) && !DATES.by.in(said);
  const peers =
    unworded || (HINTS.offering.in(chosen.around.near) && !chosen.corrects)
      ? dates.filter(
          (date) =>
            date.strength === 0 &&
            date.role !== "flight" &&
            date.mention.from.day !== undefined &&
            // A day with a clause of its own has another purpose, whatever that is.
            (!unworded ||
              !DATES.response.in(said) ||
              !/[a-z]{4}/.test(`${date.passage.label} ${date.around.near} ${date.around.after}`)) &&
            soonAfter(date),
        )
      : [];
  const overruled =
    chosen.strength < 2 && !chosen.corrects && !DATES.granted.in(chosen.passage.text)
      ? deadlines.filter(
          ({ strength, passage, readings }) =>
            strength >= 2 &&
            passage.statement.message > age &&
            readings.some(({ last }) => last >= (chosen.writtenOn ?? "")),
        )
      : [];
  const flightEnd = dates
    .flatMap(({ role, readings, strength, doubt }) =>
      role === "flight" && strength >= 2 && !doubt ? readings.map(({ last }) => last) : [],
    )
    // A flight that was over when the deadline was set is an old one.
    .filter((last) => last >= (chosen.writtenOn ?? ""))
    .sort()
    .at(-1);
  const passed = amended.length > 0 ? [] : deadlinesPassedOver(chosen, dates);
  const days = [...rivals, ...unexplained, ...peers, ...overruled, ...passed].flatMap(
    ({ readings, span }) => {
      const inTime = readings.filter(({ last }) => flightEnd === undefined || last <= flightEnd);
      return (inTime.length > 0 ? inTime : readings).flatMap(({ first, last }) =>
        [first, last].map((value) => ({ label: describeDay(value), value, span })),
      );
    },
  );
  const [day, another] = distinct(days, ({ value }) => value);
  const later = writtenAfter(structure, chosen.passage);
  const shift = chosen.corrects ? undefined : shiftOfDeadline(later);
  const rest = later.filter((passage) => passage !== shift?.passage);
  const doubt = isDeadlineMoved(chosen.passage, rest)
    ? "A later message moves it."
    : rivals.every((rival) => rival.doubt)
      ? chosen.doubt
      : day && implausible(day.value, chosen, dates);
  if (day && !another && !doubt && day.value <= (flightEnd ?? day.value))
    return shift
      ? { value: shift.move(day.value), span: shift.passage.statement.value, also: [day.span] }
      : { value: day.value, span: day.span };
  const text = `${WHEN} ${doubt ?? OPEN_DOUBTS.readings}`;
  return { span: chosen.span, question: { field: "respondBy", text, readings: readingsOf(structure, days) } };
}

/** Whether the words of the deadline that was found, or its place in a form, show that it is for a response. */
export function isForResponse(structure: Structure, { span }: Finding<string>): boolean {
  const passage =
    span &&
    passagesOf(structure).find(({ statement: { value } }) => value.start < span.end && span.end <= value.end);
  if (!passage) return false;
  const said = `${passage.label} ${passage.text}`;
  return (
    passage.label !== "" ||
    DATES.response.in(said) ||
    DATES.granted.in(said) ||
    /\b(?:need|have|like|want) it\b/.test(said)
  );
}
