import type { Span } from "@/lib/intake/documents/document";
import type { Reading } from "../recognition";
import { labelKind } from "../structure/label-kind";
import { wholeSpan, type Statement, type Structure } from "../structure/statement";
import { withdrawnRows } from "../structure/withdrawn-rows";
import { plain } from "./cues";
import { SAYS } from "./vocabulary";

/** How far from a figure its cues are looked for. This keeps the work for each figure constant. */
const REACH = 200;

/** A statement with its texts folded. */
export interface Passage {
  structure: Structure;
  statement: Statement;
  raw: string;
  text: string;
  label: string;
  column: string;
  section: string;
  /** The sentence before, if it is of the same message or asks a question. */
  previous: string;
  /** The sentence after, if it is of the same paragraph. */
  next: string;
  /** The headings of the first few cells of its row, such as "Scenario". */
  headings: string;
}

/** Addresses of the web and of mail are full of digits that mean nothing. */
const ADDRESS = /(?:https?:\/\/|www\.)\S+|(?<!\S)[^\s@]{1,64}@\S+/g;

/** The stop in "min. spend" ends no clause. */
const ABBREVIATED = /\b(min|max|approx|est)\.(?= [a-z])/g;

/** What a form offers as an example is nobody's figure. */
const EXAMPLE = /\((?:e\.g\.?|eg|for example|z\. ?b\.|par ex|p\. ?ej|bijv)[ .,][^()\n]{1,80}\)/g;

/** A form's empty box, with the choice that it offers. */
const UNTICKED = /(?:[☐□○◯]|\[ ?\]|\( \))[^☐□○◯☑☒■●◉✓✔[\n\t]{0,60}?(?=[☐□○◯☑☒■●◉✓✔[\n\t?]|\([ x]\)|$)/g;

/** A box in a list of things to do is empty because the thing is still wanted. */
const TASK = /\b(?:send|submit|due)\b/;

/** As in "- [ ] Ads open on 1 Feb", where a form's choice opens with its figure. */
const TO_DO =
  /^\[ ?\] (?!under|over|up to|less|more|above|below|from|between|option|tier|unter|uber|bis|moins|plus|menos|mas|tot|minder|meer)[a-z]{2,}\b(?: [a-z]|\W*:)/;

/** An answer that builds on the figure in its question. */
const LEANS =
  /\b(?:same|correct|of (?:it|that|which)|off (?:it|that)|on top|half|double|davon|gleiche[rs]?|richtig|dont|meme|exact|mism[oa]|correcto|de (?:eso|ellos)|zelfde|klopt|daarvan)\b/;

const DENIES = /^(?:no|nein|non|nee)[.,]|^not that\b/;
const OPENS_WITH_FIGURE = /^(?:[a-z]{1,10}[.,]? ){0,2}[$€£q]?\d/;
const TIME = /\d\d?(?:[:.h]\d\d| ?(?:[ap]\.?m|uhr|uur|noon))/g;

/** In "19 February: proposals due" and "Budget is £90k: …" the figure stands where a label would. */
function withFigureInLabel(statement: Statement, text: string): Statement {
  const { label, value } = statement;
  if (!label || value.start < label.end || value.start - label.end > 4) return statement;
  const head = text.slice(label.start, label.end);
  const dated =
    /^(?:[a-z]{2,10}[.,]{0,2} ){0,2}\d/.test(head) &&
    !/\d/.test(text.slice(value.start, value.end).replace(TIME, ""));
  if (!dated && !/[$€£] ?[1-9]|\d ?k?€/.test(head)) return statement;
  // A question that heads its answer is a statement already.
  const start =
    !dated && head.endsWith("?") && statement.section?.start === label.start ? value.start : label.start;
  return { ...statement, label: undefined, column: undefined, value: { start, end: value.end } };
}

const known = new WeakMap<Structure, Passage[]>();

/** Whatever could state a figure: the body less its withdrawn rows, and of the headers only the subject. */
export function passagesOf(structure: Structure): Passage[] {
  const cached = known.get(structure);
  if (cached) return cached;
  const folded = plain(structure.text)
    // "Budget Tyres" and "Arena Live" are no cues. The letters keep them words.
    .replace(structure.names ?? /^(?!)/, (name) => (name.includes(" ") ? name.replace(/[a-z]/g, "z") : name))
    .replace(ABBREVIATED, "$1 ")
    .replace(/^q\d(?=(?:\.|(?: [a-z]+)? (?:wh[a-z]+|how)) ?[^\n]*\?$)/gm, "  ")
    .replace(EXAMPLE, ({ length }) => " ".repeat(length))
    .replace(ADDRESS, ({ length }) => "_".repeat(length))
    .replace(UNTICKED, (box, at: number, whole: string) =>
      TASK.test(box) || (TO_DO.test(box) && /[-*] $/.test(whole.slice(Math.max(0, at - 2), at)))
        ? box
        : " ".repeat(box.length),
    );
  const short = (span: Span | undefined): string =>
    span ? folded.slice(Math.max(span.start, span.end - REACH), span.end) : "";
  const headings = new Map<number, string>();
  for (const { paragraph, column } of structure.statements)
    if (column) headings.set(paragraph, `${headings.get(paragraph) ?? ""} ${short(column)}`.slice(0, REACH));
  const paragraphs = new Map<number, string>();
  for (const { paragraph, value } of structure.statements)
    paragraphs.set(paragraph, `${paragraphs.get(paragraph) ?? ""} ${short(value)}`.slice(0, REACH));
  const withdrawn = withdrawnRows(structure);
  const passages = structure.statements.flatMap((given, index): Passage[] => {
    if (withdrawn.has(given.paragraph)) return [];
    const statement = withFigureInLabel(given, folded);
    const { value, role, message } = statement;
    const label = short(statement.label);
    if (role === "header" && !SUBJECT.test(label)) return [];
    const answer =
      statement.prompts && structure.statements.slice(index + 1, index + 6).find(({ prompts }) => !prompts);
    // An answer that has a figure of its own takes the place of any in the question.
    const answered = answer ? (paragraphs.get(answer.paragraph) ?? "") : "";
    const leans = LEANS.test(answered);
    if (answer && /\d\d/.test(answered) && !leans && !SAYS.assent.opens(short(answer.value))) return [];
    const reply = structure.statements[index + 1];
    // Nor does a figure hold that is asked about and turned down on the next line.
    const isDenied =
      reply &&
      reply.message === message &&
      reply.paragraph !== statement.paragraph &&
      DENIES.test(short(reply.value));
    if (isDenied && !leans && short(value).endsWith("?")) return [];
    const before = structure.statements[index - 1];
    const after = structure.statements[index + 1];
    const previous = before && before.role !== "header" ? short(before.value) : "";
    // A figure alone on its line belongs to the few words above it.
    const above =
      previous.length < 50 &&
      /^[^\d.!?]+$/.test(previous) &&
      before?.paragraph !== statement.paragraph &&
      before?.message === message;
    const alone =
      above &&
      statement === given &&
      // Before a table's first amount stands the last heading, which is not its own.
      !(statement.column && !statement.label && (before.heading || /[$€£]/.test(short(value)))) &&
      (!before.label || before.origin === "table" || before.value.start - before.label.end > 4) &&
      value.end - value.start < 50 &&
      OPENS_WITH_FIGURE.test(short(value)) &&
      (statement.label?.end ?? 0) < before.value.start;
    // In a row of section, item and value, the item is the label.
    const itemised =
      statement.origin === "table" &&
      before?.paragraph === statement.paragraph &&
      before.label &&
      before.label.start === statement.label?.start &&
      labelKind(previous) === "figures" &&
      !/\d/.test(previous) &&
      labelKind(short(statement.column)) !== "figures";
    return [
      {
        structure,
        statement,
        raw: structure.text.slice(value.start, value.end),
        text: folded.slice(value.start, value.end),
        label: role === "header" ? "" : alone || itemised ? previous : label,
        column: short(statement.column),
        section: short(statement.section),
        previous: before?.message === message || previous.endsWith("?") ? previous : "",
        next:
          after?.paragraph === statement.paragraph ? folded.slice(after.value.start, after.value.end) : "",
        headings: headings.get(statement.paragraph) ?? "",
      },
    ];
  });
  known.set(structure, passages);
  return passages;
}

const SUBJECT = /^(?:sub|betreff|objet|asunto|onderwerp)/;

/** The words around one figure of a passage. */
export interface Surroundings {
  /** Since the figure before, less what belongs to that one. */
  before: string;
  /** The last clause of `before`. */
  near: string;
  /** Up to the end of the clause. */
  after: string;
  /** Up to the next figure. */
  following: string;
  /** Since the start of the sentence. */
  sentence: string;
}

export function surroundings(text: string, figures: readonly Span[], index: number): Surroundings {
  const { start = 0, end = 0 } = figures[index] ?? {};
  const earliest = Math.max(0, start - REACH);
  const gap = text.slice(Math.max(earliest, figures[index - 1]?.end ?? 0), start);
  const before = index === 0 ? gap : gap.slice(Math.max(0, SAYS.boundary.first(gap)));
  const following = text.slice(end, Math.min(end + REACH / 2, figures[index + 1]?.start ?? Infinity));
  const stop = SAYS.boundary.first(following.replace(/(?<=\b(?:inc|incl|ex|excl|inkl|exkl|zzgl))\./g, "_"));
  return {
    before,
    near: before.slice(
      Math.max(
        0,
        SAYS.boundary.last(before.replace(/[ ,(:-]{1,4}(?:(?:on|at|am|le|el|op) (?:the )?)?$/, "")),
      ),
    ),
    after: stop < 0 ? following : following.slice(0, stop),
    following,
    sentence: text.slice(earliest, start),
  };
}

/** The clauses of a sentence that may change something: those that do not say that it stays as it is. */
export function changingClauses(text: string): string[] {
  return text
    .split(/[,;]| (?:and|but|so|und|aber|et|mais|y|pero|maar) /)
    .filter((clause) => !SAYS.unchanged.in(clause));
}

const WENT_WELL =
  /^[^()]{0,40}\) (?:went (?:down )?(?:[a-z]+ )?well|did (?:[a-z]+ )?well|worked|performed|delivered)\b/;

/** Whether the words put the figure in the past: "last year we spent", but not "unlike last year, it is". */
export function isPast({ before, after, following }: Surroundings): boolean {
  // In "the spring campaign (1 to 31 March, £30k) went well", the verb comes after the bracket.
  if (WENT_WELL.test(following)) return true;
  const lead = SAYS.comparison.strip(before.replace(/\([^()]*\)(?=(?: [a-z]+){3})/g, " "));
  return (
    SAYS.past.last(lead) > SAYS.present.last(lead) || SAYS.past.in(SAYS.comparison.strip(after).slice(0, 45))
  );
}

/** What to quote for a figure: its statement, or the figure with a few words where that is long. */
export function quoteSpan({ statement, text }: Passage, figure: Span): Span {
  if (text.length <= REACH) return wholeSpan(statement);
  const start = figure.start > 80 ? text.indexOf(" ", figure.start - 80) + 1 : 0;
  return {
    start: statement.value.start + Math.min(start, figure.start),
    end: statement.value.start + figure.end,
  };
}

const READINGS_MAX = 6;

/** The different readings, few enough to choose from. */
export function readingsOf({ text }: Structure, readings: Omit<Reading, "quote">[]): Reading[] {
  return distinct(readings, ({ label }) => label)
    .slice(0, READINGS_MAX)
    .map((reading) => ({ ...reading, quote: text.slice(reading.span.start, reading.span.end) }));
}

/** The first of each kind. */
export function distinct<Item>(items: readonly Item[], key: (item: Item) => string): Item[] {
  const firsts = new Map<string, Item>();
  for (const item of items) if (!firsts.has(key(item))) firsts.set(key(item), item);
  return [...firsts.values()];
}

interface Weighed {
  passage: Passage;
  /** 3 under a label, 2 with a clear cue in its clause, 1 with a hint, 0 with nothing. */
  strength: number;
  /** It is given as a change to what was said before. */
  corrects: boolean;
}

/** The candidates of the newest message that has any. */
export function newest<Item extends Weighed>(items: readonly Item[]): Item[] {
  const message = items.reduce((least, { passage }) => Math.min(least, passage.statement.message), Infinity);
  return items.filter(({ passage }) => passage.statement.message === message);
}

/** Those that the last correction leaves standing, or else all that are clearly cued, or else the rest. */
export function standing<Item extends Weighed>(items: readonly Item[]): Item[] {
  const last = items.findLast(({ corrects }) => corrects);
  if (last) {
    const { start } = last.passage.statement.value;
    const later = items.filter(
      ({ passage, strength }) => strength >= 2 && passage.statement.value.start > start,
    );
    return [...items.filter(({ passage, corrects }) => corrects && passage === last.passage), ...later];
  }
  const clear = items.filter(({ strength }) => strength >= 2);
  return (clear.length > 0 ? clear : [...items]).sort((a, b) => b.strength - a.strength);
}

export const messageOf = ({ passage }: { passage: Passage }): number => passage.statement.message;
