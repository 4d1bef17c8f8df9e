import type { Passage, Surroundings } from "../figures/passages";
import { countWords } from "../wording";
import { HINTS } from "./hints";
import { byClause } from "./judge-clause";
import { byLabel } from "./judge-label";
import { MOVES } from "./moves";
import { OTHER, UNKNOWN, type Judged } from "./roles";
import type { Mention } from "./scan-dates";
import { subjectOf } from "./subjects";
import { DATES } from "./vocabulary";

/** What a date is for, and how strongly its words say so. */
export function judge(passage: Passage, mention: Mention, around: Surroundings, first: boolean): Judged {
  const { label, column, section, statement, previous } = passage;
  if (
    HINTS.elsewhere.in(
      `${label} ${around.before} ${/^, (?:will|which|is) /.test(around.following) ? around.following : around.after}`,
    )
  )
    return OTHER;
  // A row may hold several labels, each before its value.
  const beside =
    statement.origin === "table" &&
    column === "" &&
    !/\d/.test(previous) &&
    countWords(previous) <= 5 &&
    countWords(passage.text) <= 5;
  const row = byLabel(label, mention) ?? (beside && label !== "" ? byLabel(previous, mention) : undefined);
  const above = byLabel(column, mention);
  // "When" over a timetable's days says nothing: each row does.
  const head =
    label !== "" && above?.[0] === "start" && above[1] === 1 && (row || !DATES.media.closes(label))
      ? undefined
      : above;
  // Under "Start" or "End" the column says which end it is, while under "Due" the row says of what.
  const labelled =
    row === OTHER || head === OTHER
      ? OTHER
      : head && (!row || head[0] === "start" || head[0] === "end")
        ? head
        : row;
  const said = byClause(around, passage, mention);
  const opening = first && around.before.length < 45;
  if (said[0] === "end" && MOVES.extended.in(around.near) && HINTS.optional.in(around.sentence)) return OTHER;
  if (mention.to && HINTS.perhapsMore.in(around.near)) return OTHER;
  if (said !== OTHER && mention.to && HINTS.yours.in(around.near)) return ["flight", 3];
  if (said[0] === "flight" && HINTS.wider.in(around.near)) return ["flight", Math.min(1, said[1])];
  // A label such as "Results" does not reach a later sentence that turns to the present.
  const turns =
    (statement.origin === "prose" && /^(?:this (?:time|year)|now|next)\b/.test(passage.text)) ||
    // Nor is "Two changes after today's call" about a call.
    (statement.origin !== "table" && countWords(label) > 3 && /\b(?:changes?|updates?|news)\b/.test(label));
  if (labelled === OTHER) return turns || (said[1] >= 2 && !opening) ? said : OTHER;
  if (said[1] === 3) return said;
  if (labelled && opening && said !== OTHER) {
    if (labelled === head && !row && label !== "" && head[0] === "deadline") return ["deadline", 1];
    const edge = said[0] === "end" || ((said[0] === "start" || said[0] === "deadline") && said[1] > 0);
    return edge &&
      labelled[0] !== "deadline" &&
      (labelled[0] === "flight" || !/^(?:start|end)/.test(label)) &&
      labelled[0] !== "end"
      ? [said[0], 3]
      : labelled;
  }
  if (
    labelled?.[0] === "deadline" &&
    opening &&
    !DATES.other.opens(around.after) &&
    subjectOf(around.before) !== "other"
  )
    return labelled;
  // In a chat, a short answer that opens with a day is for whatever was asked.
  const asked = previous.endsWith("?") && HINTS.when.in(previous) ? byLabel(previous, mention) : undefined;
  const isAnswer = asked && asked[1] >= 2 && mention.start < 8 && passage.text.length < 40;
  if (said === OTHER && !(isAnswer && mention.start === 0)) return said;
  const inherited =
    labelled ??
    (countWords(section) <= 5 || DATES.due.in(section) || DATES.flight.in(section) || DATES.other.in(section)
      ? byLabel(section, mention)
      : undefined) ??
    (previous.endsWith("?") ? byLabel(previous, mention) : undefined);
  const ofFlight = (role: Judged[0] | undefined): boolean =>
    role === "flight" || role === "start" || role === "end";
  // A title speaks of the whole document, and not of what its dates are for.
  if (inherited === OTHER && said[1] < 2 && statement.section?.start !== 0) return OTHER;
  if (ofFlight(inherited?.[0]) && ofFlight(said[0]) && (labelled || !HINTS.indirect.in(around.near)))
    return [said[0], Math.max(said[1], labelled || mention.to ? 2 : 1)];
  if (isAnswer && (said === UNKNOWN || said === OTHER)) return [asked[0], 2];
  if (inherited?.[0] === "deadline" && said === UNKNOWN && first && label === "" && passage.text.length < 60)
    return ["deadline", 1];
  return statement.role === "legal" && said[1] < 2 ? OTHER : said;
}
