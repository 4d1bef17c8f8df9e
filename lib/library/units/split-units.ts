import { createHash } from "node:crypto";
import { TEXT_SHOWN_MAX, UNIT_LENGTH_MAX, UNITS_MAX } from "../vocabulary";

/** Where a slide, a page or a sheet starts in a material's text. */
export interface Place {
  start: number;
  label: string;
}

export interface Unit {
  /** From its words, so it names the same words in every rendition. */
  id: string;
  label: string;
  /** As a pitch would quote it. */
  text: string;
  sentences: string[];
}

const BULLET = /^(?:[-*•–]|\d{1,2}[.)]|#{1,6})\s+/;
const CLOSED = /[.!?…:;。]["”')]?$/;
const SENTENCE_END = /(?<=[\p{Ll}\d%)]{2}[.!?]["”']?) (?=["“]?[\p{Lu}\d])|(?<=。)/u;
/** A line that is longer, and has no full stop, was wrapped. A shorter one is a heading. */
const HEADING_LENGTH_MAX = 60;
const WORDS_THAT_FIT = new RegExp(
  String.raw`\S.{0,${UNIT_LENGTH_MAX - 1}}(?= |$)|\S{1,${UNIT_LENGTH_MAX}}`,
  "gu",
);

export function idOfWords(prefix: string, words: string): string {
  return `${prefix}_${createHash("sha256").update(words).digest("hex").slice(0, 24)}`;
}

/** Wrapped lines are joined again, and each heading, bullet and row becomes a sentence. */
function sentencesOf(paragraph: string): string[] {
  const statements: string[] = [];
  let before = "";
  for (const raw of paragraph.split("\n")) {
    const line = raw.trim();
    const words = line.replace(BULLET, "").replace(/\t+/g, ", ").replace(/\s+/g, " ");
    const runsOn = /^\p{Ll}/u.test(line) || before.endsWith(",") || before.length > HEADING_LENGTH_MAX;
    const wrapped = before && runsOn && !CLOSED.test(before) && !BULLET.test(line) && !raw.includes("\t");
    if (words) statements.push(wrapped ? `${statements.pop()} ${words}` : words);
    before = raw.includes("\t") ? "" : words;
  }
  return statements
    .flatMap((statement) => (CLOSED.test(statement) ? statement : `${statement}.`).split(SENTENCE_END))
    .flatMap((sentence) =>
      sentence.length > UNIT_LENGTH_MAX ? (sentence.match(WORDS_THAT_FIT) ?? []) : sentence,
    );
}

/** A run of sentences for each paragraph. A heading goes with what follows it, and a long paragraph is cut. */
function* runsIn(text: string): Generator<string[]> {
  let [run, length] = [[] as string[], 0];
  for (const paragraph of text.split(/\n\s*\n/)) {
    for (const sentence of sentencesOf(paragraph)) {
      if (run.length > 0 && length + sentence.length > UNIT_LENGTH_MAX) {
        yield run;
        [run, length] = [[], 0];
      }
      run.push(sentence);
      length += sentence.length + 1;
    }
    const isHeading = run.length === 1 && length <= HEADING_LENGTH_MAX && !CLOSED.test(paragraph.trim());
    if (run.length === 0 || isHeading) continue;
    yield run;
    [run, length] = [[], 0];
  }
  if (run.length > 0) yield run;
}

/** The passages of the text that a material shows. Words that it repeats, such as a footer, are one unit. */
export function splitUnits(whole: string, places: readonly Place[]): Unit[] {
  const text = whole.slice(0, TEXT_SHOWN_MAX).toWellFormed();
  const parts = [{ start: 0, label: "" }, ...places];
  const units = new Map<string, Unit>();
  for (const [index, { start, label }] of parts.entries()) {
    for (const sentences of runsIn(text.slice(start, parts[index + 1]?.start))) {
      const words = sentences.join(" ");
      const id = idOfWords("unit", words);
      if (!units.has(id))
        units.set(id, { id, label: label || `Passage ${units.size + 1}`, text: words, sentences });
      if (units.size === UNITS_MAX) return [...units.values()];
    }
  }
  return [...units.values()];
}
