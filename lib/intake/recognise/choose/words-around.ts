import type { Span } from "@/lib/intake/documents/document";
import type { Cue } from "../figures/cues";

const TOKEN = /[a-z]+(?:'[a-z]+)?|\d[\d.,]*\d|\d|[¤§¶?:;,()+×*=/%>→|"-]/g;
/** Enough of a word to tell it from others, and too little to tell its endings apart. */
const STEM = 6;
const REACH = 160;

/** The stems and marks of a folded text. All numbers are one. */
export function tokensOf(text: string): string[] {
  return (text.match(TOKEN) ?? []).map((token) => (/^\d/.test(token) ? "0" : token.slice(0, STEM)));
}

export const tagged = (zone: string, words: readonly string[]): string[] =>
  words.map((word) => `${zone}:${word}`);

export const pairsOf = (words: readonly string[]): string[] =>
  words.slice(1).map((word, at) => `${words[at]} ${word}`);

/** A label's words, and the label as a whole. */
export function labelClues(zone: string, label: string): string[] {
  const words = tokensOf(label).slice(-12);
  return words.length > 0 ? tagged(zone, [...words, ...pairsOf(words), `=${words.slice(-3).join(" ")}`]) : [];
}

/** The text with a mark in the place of each span, at the same offsets. */
export function masked(text: string, spans: readonly Span[], mark: string): string {
  let result = "";
  for (const { start, end } of spans)
    if (start >= result.length) result += text.slice(result.length, start) + mark.padEnd(end - start);
  return result + text.slice(result.length);
}

/** The words before and after a span, by how near they are. */
export function wordsAround(text: string, { start, end }: Span): string[] {
  const left = ["^", ...tokensOf(text.slice(Math.max(0, start - REACH), start))];
  const right = [...tokensOf(text.slice(end, end + REACH)), "$"];
  const stop = /^[¤§¶;]$/;
  const own = {
    left: left.slice(left.findLastIndex((token) => stop.test(token)) + 1),
    right: right.slice(
      0,
      Math.max(
        0,
        right.findIndex((token) => token === "$" || stop.test(token)),
      ),
    ),
  };
  return [
    ...[1, 2, 3].flatMap((count) => [
      `<${count}:${left.slice(-count).join(" ")}`,
      `>${count}:${right.slice(0, count).join(" ")}`,
    ]),
    `<>:${left.at(-1)} ${right[0]}`,
    ...tagged("l4", own.left.slice(-4)),
    ...tagged("l", [...own.left.slice(-12), ...pairsOf(own.left.slice(-9))]),
    ...tagged("r4", own.right.slice(0, 4)),
    ...tagged("r", [...own.right.slice(0, 12), ...pairsOf(own.right.slice(0, 7))]),
    ...tagged("ll", left.slice(0, -Math.min(own.left.length, 12) || undefined)),
    ...tagged("rr", right.slice(Math.min(own.right.length, 12))),
  ];
}

/** The names of the word lists that have an entry in a text. */
export function listsIn(lists: readonly [name: string, cue: Cue][], text: string): string[] {
  return /[a-z]/.test(text) ? lists.flatMap(([name, cue]) => (cue.in(text) ? name : [])) : [];
}

export function named(tables: Record<string, Record<string, Cue>>): [string, Cue][] {
  return Object.entries(tables).flatMap(([table, cues]) =>
    Object.entries(cues).map(([name, cue]): [string, Cue] => [`${table}.${name}`, cue]),
  );
}

/** Whether each year that stands alone in a text is before the year of writing, the same, or after it. */
export function yearsIn(text: string, writtenOn: string | null): string[] {
  const years = writtenOn ? (text.match(/(?<![\d$€£.,/-])20\d\d(?![\d/-])/g) ?? []) : [];
  return years.map((year) => `year ${Math.sign(Number(year) - Number(writtenOn?.slice(0, 4)))}`);
}
