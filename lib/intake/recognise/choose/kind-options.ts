import { namedChannels } from "../facts/read-channels";
import { readSide, withLabel } from "../facts/read-side";
import { isSubject, type Said } from "../facts/said";
import * as words from "../vocabulary/kinds";
import { anywhere, countWords } from "../wording";
import { bandOf, cluesOf, NONE, YES, type Option } from "./choice";
import { pairsOf, tagged, tokensOf } from "./words-around";

/** A document shows its kind early. Further on, a brief's terms and conditions would read as a contract. */
const WORDS_MAX = 400;
const NEWEST_WORDS = 60;
const TITLE_STATEMENTS = 3;
const TITLE_WORDS = 14;
const SIGNS_MAX = 5;
const TITLE_WEIGHT = 3;
const BLANK = /^\[[a-z ]{3,}\]/;

const { SIGNS, ...lists } = words;
const LISTS = Object.entries(lists).map(([name, list]) => ({ name, pattern: anywhere(list) }));
const INVITES = anywhere(words.INVITATION);
const KINDS = Object.entries(SIGNS).map(([kind, { title, text }]) => ({
  kind,
  title: anywhere(title),
  text: anywhere(text, "gm"),
}));

function titlesOf(statements: readonly Said[]): string {
  const opening = statements.filter(({ role }) => role === "body").slice(0, TITLE_STATEMENTS);
  return [
    ...statements.filter(isSubject).slice(0, 1),
    ...opening.filter(({ text, field }) => !field && countWords(text) < TITLE_WORDS && !/[.?]$/.test(text)),
  ]
    .map(withLabel)
    .join("\n");
}

const textOf = (statements: readonly Said[]): string =>
  statements
    .filter(({ role }) => role !== "header")
    .map(withLabel)
    .join("\n");

/** How many signs of each kind of document there are. One in a title counts for several. */
function signsIn(titles: string, text: string): Record<string, number> {
  return Object.fromEntries(
    KINDS.map(({ kind, ...signs }) => [
      kind,
      Math.min(new Set(text.match(signs.text)).size, SIGNS_MAX) +
        (signs.title.test(titles) ? TITLE_WEIGHT : 0),
    ]),
  );
}

/** Whether a document that is no brief is a media kit. */
export function isMediaKit(statements: readonly Said[]): boolean {
  const titles = titlesOf(statements);
  const { media_kit: signs = 0, other = 0 } = signsIn(titles, textOf(statements));
  const invites = !statements.some(isSubject) && INVITES.test(titles);
  const kit = signs + (invites ? SIGNS_MAX : 0);
  return kit >= 2 && kit >= other + readSide(statements).telling;
}

/** That the document is a brief, and that it is not. `found` tells what the readers made of it. */
export function kindOptions(statements: readonly Said[], found: readonly string[]): Option<true>[] {
  const [titles, text] = [titlesOf(statements), textOf(statements)];
  const newest = textOf(statements.filter(({ message, role }) => message === 0 && role === "body"));
  const opening = tokensOf(`${titles}\n${text.slice(0, WORDS_MAX * 10)}`).slice(0, WORDS_MAX);
  const isThread = statements.some(({ message }) => message > 0);
  const counts: Record<string, number | boolean> = { ...readSide(statements), ...signsIn(titles, text) };
  const against = ["selling", "telling", "chores", "other", "media_kit"].reduce(
    (sum, name) => sum + Number(counts[name]),
    0,
  );
  const length = bandOf(countWords(text), [10, 25, 60]);
  const signs = [
    // Facts count for more where nothing speaks against a brief, and in a short text.
    ...tagged(`${Math.min(against, 2)} ${length}`, found),
    ...found,
    // A clue for every step that a count has reached lets the steps share what is learnt.
    ...Object.entries(counts).flatMap(([name, count]) =>
      Array.from({ length: Math.min(Number(count), SIGNS_MAX) + 1 }, (_, step) => `${name} ${step}`),
    ),
    ...LISTS.flatMap(({ name, pattern }) =>
      cluesOf({
        [`title ${name}`]: pattern.test(titles),
        [`text ${name}`]: pattern.test(text),
        [`newest ${name} ${isThread}`]: pattern.test(newest),
      }),
    ),
    ...statements.map(({ field }) => `field ${field}`),
    ...cluesOf({
      words: length,
      channel: namedChannels(text.slice(0, WORDS_MAX * 10)).some(({ kind }) => kind !== "everyday"),
      blanks: Math.min(statements.filter(({ field, plain }) => field && BLANK.test(plain)).length, 3),
    }),
  ];
  const wording = [
    ...tagged("text", [...opening, ...pairsOf(opening)]),
    ...tagged("title", tokensOf(titles)),
    ...tagged("newest", isThread ? tokensOf(newest.slice(0, NEWEST_WORDS * 10)).slice(0, NEWEST_WORDS) : []),
  ];
  return [
    { key: NONE, parts: [] },
    { key: YES, value: true, parts: [["is", [...new Set([...signs, ...wording])]]] },
  ];
}
