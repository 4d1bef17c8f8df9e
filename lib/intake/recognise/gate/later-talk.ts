import { durationsIn } from "../dates/relative-dates";
import { scanDates } from "../dates/scan-dates";
import { DATES } from "../dates/vocabulary";
import { namedPlaces } from "../facts/gazetteer";
import { namedChannels } from "../facts/read-channels";
import { passagesOf, type Passage } from "../figures/passages";
import { sellersReplies } from "../figures/replies";
import { SAYS } from "../figures/vocabulary";
import { CHANGES, returnsToFirst } from "../money/changes";
import { MONEY } from "../money/vocabulary";
import type { Structure } from "../structure/statement";
import { countWords } from "../wording";
import { FIGURE_FIELDS, quotes, type Doubt, type FigureField, type Figures } from "./figure";
import { GATE } from "./vocabulary";

/** What the buyer wrote after a message. */
function writtenSince(structure: Structure, message: number): Passage[] {
  const sellers = new Set(sellersReplies(structure));
  return passagesOf(structure).filter(
    ({ statement }) =>
      statement.message < message && statement.role === "body" && !sellers.has(statement.message),
  );
}

/** "£3k a month" is no length. */
const RATE = /\d[km]? an? [a-z]+/g;
/** A longer sentence says what it undoes. */
const TERSE_WORDS = 8;

const named = (words: string): FigureField[] => FIGURE_FIELDS.filter((field) => GATE[field].in(words));

/** Whether a sentence says that the field stays as it was, by name or as one of "the rest". */
function vouchesFor(field: FigureField, { text }: Passage): boolean {
  if (field === "budget" && returnsToFirst(text)) return true;
  return (
    text
      // A list shares its verb: "keep the sum, the dates and the deadline".
      .replace(/, (?=(?:the )?[a-z]+(?:,| and) )/g, " ")
      .split(/[,;]| (?:but|so|aber|mais|pero|maar) /)
      .some(
        (clause) =>
          (SAYS.unchanged.in(clause) || GATE.holding.in(clause)) &&
          (GATE[field].in(clause) ||
            (field === "respondBy" && DATES.response.in(clause)) ||
            GATE.theRest.in(clause)),
      )
  );
}

/**
 * A figure from an earlier message stands if a later one says so, or leaves it alone: it does not speak of the
 * field, and whatever it undoes is another figure, a channel or a market.
 */
export function doubtFromLaterTalk(
  field: FigureField,
  found: Figures,
  structure: Structure,
): Doubt | undefined {
  const source = passagesOf(structure).filter((passage) => quotes(found[field], passage));
  const later = writtenSince(structure, Math.min(...source.map(({ statement }) => statement.message)));
  const isCover =
    structure.messages[source[0]?.statement.message ?? 0]?.from === "" &&
    structure.messages.length === 2 &&
    !/^(?:re|aw)\b/i.test(structure.messages[0]?.subject ?? "");
  const vouched = later.filter((passage) => vouchesFor(field, passage));
  const since = vouched.reduce((newest, { statement }) => Math.min(newest, statement.message), Infinity);
  // "The rest stands" does not take back what its own message does to the money.
  const rescales = (passage: Passage): boolean =>
    field === "budget" &&
    passage.statement.message === since &&
    !vouched.includes(passage) &&
    GATE.scaling.in(passage.text) &&
    MONEY.yours.in(passage.text);
  const open = later.filter((passage) => passage.statement.message < since || rescales(passage));
  const adopted = open.filter((passage) => FIGURE_FIELDS.some((each) => quotes(found[each], passage)));
  const explained = new Set(adopted.map(({ statement }) => statement.message));
  const touches = (passage: Passage): boolean => {
    const { text, raw, statement } = passage;
    if (adopted.includes(passage) || statement.heading) return false;
    const fields = named(text);
    // A note that covers an attachment points at its fields without changing them.
    if (isCover && ![SAYS.change, SAYS.negation, GATE.undoing, DATES.shifted].some((cue) => cue.in(text)))
      return false;
    if (
      field !== "budget" &&
      CHANGES.points.in(text) &&
      fields.length > 1 &&
      !SAYS.negation.in(text) &&
      !SAYS.change.in(text)
    )
      return false;
    if (fields.includes(field))
      return (
        field !== "budget" ||
        !(CHANGES.harmless.in(text) || CHANGES.points.in(text)) ||
        CHANGES.rescaled.in(text) ||
        SAYS.negation.in(text)
      );
    if (field !== "budget" && fields.length === 0 && durationsIn(text.replace(RATE, "")).length > 0)
      return !isCover || [SAYS.change, GATE.undoing, DATES.shifted].some((cue) => cue.in(text));
    if (explained.has(statement.message) || fields.length > 0 || /[$€£]/.test(text)) return false;
    // What is pulled, dropped or made later by a day or a length of time is no money.
    const isOfTime = scanDates(text).length + durationsIn(text).length > 0;
    if (field === "budget" && isOfTime && ![GATE.scaling, SAYS.voided].some((cue) => cue.in(text)))
      return false;
    const stirs = [GATE.undoing, GATE.scaling, SAYS.voided].some((cue) => cue.in(text));
    if (
      field !== "budget" &&
      countWords(text) > TERSE_WORDS &&
      !SAYS.voided.in(text) &&
      !GATE.retiming.in(text)
    )
      return false;
    return stirs && namedChannels(text).length === 0 && namedPlaces(raw, false).length === 0;
  };
  return open.some(touches) ? { reason: "later" } : undefined;
}
