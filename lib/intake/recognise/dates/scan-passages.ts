import { daysBetween } from "@/lib/core/calendar";
import { passagesOf, surroundings, type Passage } from "../figures/passages";
import type { Structure } from "../structure/statement";
import { countWords } from "../wording";
import { HINTS } from "./hints";
import { judge } from "./judge-date";
import { byLabel } from "./judge-label";
import { resolve, type Calendar } from "./resolve-dates";
import { scanDates, type Mention } from "./scan-dates";
import { olderVersions } from "./versions";

export interface Scanned {
  passage: Passage;
  mentions: Mention[];
}

/** A date that is all of an answer takes the question as its label, even where a chat leaves out the mark. */
function withQuestion({ passage, mentions }: Scanned, above: Scanned | undefined): Passage {
  const [[mention], before, [asked]] = [mentions, above?.passage, above?.mentions ?? []];
  // The words of a range in the question, such as "through", say nothing of the answer.
  if (passage.label.endsWith("?") && scanDates(passage.label).some(({ to }) => to))
    return { ...passage, label: "dates" };
  // A label is spent on its first date, and a further sentence has its own subject.
  const spent =
    asked && passage.label !== "" && before?.statement.label?.start === passage.statement.label?.start;
  if (spent && !passage.label.endsWith("?") && countWords(passage.text.slice(0, mention?.start)) > 4)
    return { ...passage, label: "", previous: "" };
  if (!before || !mention || passage.text.length - (mention.end - mention.start) > 14) return passage;
  const asks =
    passage.label === ""
      ? HINTS.when.closes(before.text) ||
        (HINTS.when.opens(before.text) && before.statement.message !== passage.statement.message)
      : before.text.endsWith("?") && before.label === passage.label;
  return asks ? { ...passage, label: before.text.slice(-40) } : passage;
}

/** A clause of a tender may open with its heading, as in "Closing. June 17". */
function withRunInHeading(
  { passage, mentions: [mention] }: Scanned,
  [first, heading]: (Scanned | undefined)[],
): Passage | undefined {
  const { paragraph } = passage.statement;
  const label = heading?.passage.text.replace(/\.$/, "") ?? "";
  const opens =
    heading?.passage.statement.paragraph === paragraph &&
    (first?.passage.statement.paragraph !== paragraph || first.passage.text.length < 5);
  if (!mention || !opens || passage.label !== "" || !/^[a-z ]+$/.test(label) || countWords(label) > 3)
    return undefined;
  return byLabel(label, mention) ? { ...passage, label } : undefined;
}

/** The passages that have dates, less those that the next one repeats or overrules. */
export function scanPassages(structure: Structure): Scanned[] {
  const all = passagesOf(structure).map((passage) => ({ passage, mentions: scanDates(passage.text) }));
  const replaced = olderVersions(
    all.flatMap(({ passage, mentions }) => (mentions.length > 0 ? passage : [])),
  );
  return all.flatMap((scanned, index) => {
    const { passage, mentions } = scanned;
    const next = all[index + 1];
    if (mentions.length === 0 || replaced.has(passage)) return [];
    // The first cell of a timeline's row is read together with the second.
    if (next?.passage.statement.value.start === passage.statement.value.start) return [];
    const answered =
      passage.text.endsWith("?") &&
      next?.passage.label === passage.text &&
      next.mentions.some(({ from }) => from.unit === "day");
    if (answered) return [];
    const isMail = structure.messages[passage.statement.message]?.from !== "";
    const headed = isMail ? undefined : withRunInHeading(scanned, [all[index - 2], all[index - 1]]);
    return { mentions, passage: headed ?? withQuestion(scanned, all[index - 1]) };
  });
}

const HEAD_LENGTH = 200;
const AHEAD_DAYS_MAX = 240;

/** Whether the days that have no year all come soon after a day, as they do after the day of writing. */
function leadsAll(day: string, scanned: readonly Scanned[], { orders }: Calendar): boolean {
  return scanned
    .slice(0, 50)
    .flatMap(({ mentions }) => mentions.slice(0, 10))
    .filter(({ from }) => from.unit === "day")
    .flatMap((mention) => resolve(mention, { anchor: day, known: "day", orders }).readings.slice(0, 1))
    .every(({ first }) => first >= day && daysBetween(day, first) <= AHEAD_DAYS_MAX);
}

/** A whole date of no other purpose in the first lines, as notes and forms have, is the document's own. */
export function openingDay(
  scanned: readonly Scanned[],
  structure: Structure,
  calendar: Calendar,
): string | null {
  // A title may name a season or a month before the day.
  const isDay = ({ from, to }: Mention): boolean => from.unit === "day" || to !== undefined;
  const first = scanned.find(({ mentions }) => mentions.some(isDay));
  const mention = first?.mentions.find(isDay);
  if (!first || !mention || mention.to || mention.from.unit !== "day" || !mention.from.year) return null;
  const { passage } = first;
  const around = surroundings(passage.text, [mention], 0);
  if (!mention.from.weekday && /\b(?:on|for|by) $/.test(around.before)) return null;
  const [role] = judge(passage, mention, around, true);
  if (role !== "unknown" && !(role === "other" && HINTS.conversation.in(around.before))) return null;
  const [reading, another] = resolve(mention, calendar).readings;
  if (!reading || another) return null;
  const { paragraph, value } = passage.statement;
  const heads =
    paragraph === structure.statements[0]?.paragraph ||
    (value.start < HEAD_LENGTH && !/[.?!]$/.test(passage.text) && leadsAll(reading.first, scanned, calendar));
  return heads ? reading.first : null;
}
