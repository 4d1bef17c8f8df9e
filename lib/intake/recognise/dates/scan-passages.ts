import { passagesOf, type Passage } from "../figures/passages";
import type { Structure } from "../structure/statement";
import { countWords } from "../wording";
import { HINTS } from "./hints";
import { byLabel } from "./judge-label";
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
