import { passagesOf, surroundings, type Passage } from "../figures/passages";
import type { Structure } from "../structure/statement";
import { HINTS } from "./hints";
import { judge } from "./judge-date";
import { resolve, type Calendar } from "./resolve-dates";
import { scanDates, type Mention } from "./scan-dates";

export interface Scanned {
  passage: Passage;
  mentions: Mention[];
}

/** A date that is all of an answer takes the question as its label, even where a chat leaves out the mark. */
function withQuestion({ passage, mentions }: Scanned, above: Scanned | undefined): Passage {
  const [[mention], before, [asked]] = [mentions, above?.passage, above?.mentions ?? []];
  // The words of a range in the question, such as "through", say nothing of the answer.
  if (asked?.to && before?.text === passage.label) return { ...passage, label: "dates" };
  if (!before || !mention || passage.text.length - (mention.end - mention.start) > 14) return passage;
  const asks =
    passage.label === ""
      ? HINTS.when.closes(before.text)
      : before.text.endsWith("?") && before.label === passage.label;
  return asks ? { ...passage, label: before.text.slice(-40) } : passage;
}

/** The passages that have dates, less those that the next one repeats or overrules. */
export function scanPassages(structure: Structure): Scanned[] {
  const all = passagesOf(structure).map((passage) => ({ passage, mentions: scanDates(passage.text) }));
  return all.flatMap((scanned, index) => {
    const { passage, mentions } = scanned;
    const next = all[index + 1];
    if (mentions.length === 0) return [];
    // The first cell of a timeline's row is read together with the second.
    if (next?.passage.statement.value.start === passage.statement.value.start) return [];
    const answered =
      passage.text.endsWith("?") &&
      next?.passage.label === passage.text &&
      next.mentions.some(({ from }) => from.unit === "day");
    return answered ? [] : { mentions, passage: withQuestion(scanned, all[index - 1]) };
  });
}

/** A whole date of no other purpose in the first line, as notes and transcripts have, is the document's own. */
export function openingDay(
  first: Scanned | undefined,
  structure: Structure,
  calendar: Calendar,
): string | null {
  const [mention] = first?.mentions ?? [];
  if (!first || !mention || mention.to || mention.from.unit !== "day" || !mention.from.year) return null;
  const { passage } = first;
  const around = surroundings(passage.text, [mention], 0);
  if (passage.statement.paragraph !== structure.statements[0]?.paragraph) return null;
  if (!mention.from.weekday && /\b(?:on|for|by) $/.test(around.before)) return null;
  const [role] = judge(passage, mention, around, true);
  if (role !== "unknown" && !(role === "other" && HINTS.conversation.in(around.before))) return null;
  const { readings } = resolve(mention, calendar);
  return readings.length === 1 ? (readings[0]?.first ?? null) : null;
}
