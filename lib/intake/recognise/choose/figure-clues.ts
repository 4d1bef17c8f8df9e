import type { Span } from "@/lib/intake/documents/document";
import { HINTS } from "../dates/hints";
import { MOVES } from "../dates/moves";
import { REQUEST } from "../dates/request-words";
import { scanDates } from "../dates/scan-dates";
import { DATES } from "../dates/vocabulary";
import type { Passage, Surroundings } from "../figures/passages";
import { sellersReplies, untakenReplies } from "../figures/replies";
import { SAYS } from "../figures/vocabulary";
import { GATE } from "../gate/vocabulary";
import { amountsOf } from "../money/amounts-of";
import { BASIS } from "../money/basis";
import { CHANGES } from "../money/changes";
import { isColleagues } from "../money/heard";
import { LIMITS } from "../money/limits";
import { RIVALS } from "../money/rival-words";
import { MONEY } from "../money/vocabulary";
import type { Structure } from "../structure/statement";
import { bandOf, cluesOf } from "./choice";
import {
  labelClues,
  listsIn,
  masked,
  named,
  pairsOf,
  tagged,
  tokensOf,
  wordsAround,
  yearsIn,
} from "./words-around";

const LISTS = {
  amount: named({ SAYS, MONEY, BASIS, CHANGES, LIMITS, RIVALS, GATE }),
  date: named({ SAYS, DATES, HINTS, MOVES, REQUEST, GATE }),
};

const UNSETTLING = { amount: named({ SAYS, GATE, CHANGES }), date: named({ SAYS, GATE, MOVES }) };
const BOUNDS = named({ LIMITS, GATE });
const SENTENCE_MAX = 300;

export type FigureKind = keyof typeof LISTS;

const known = new WeakMap<Passage, string>();

/** A passage's text with one mark for each amount and another for each date, at the same offsets. */
function marked(passage: Passage, { language }: Structure): string {
  const { text } = passage;
  const words =
    known.get(passage) ?? masked(masked(text, amountsOf(passage, language), "¤"), scanDates(text), "§");
  known.set(passage, words);
  return words;
}

export interface Figure {
  passage: Passage;
  at: Span;
  around: Surroundings;
}

/** Tells what stands around an amount or a date of one document. */
export function figureReader(structure: Structure, kind: FigureKind): (figure: Figure) => string[] {
  const [sellers, untaken] = [new Set(sellersReplies(structure)), untakenReplies(structure)];
  const lists = new Map<string, string[]>();
  const listed = (zone: string, text: string): string[] => {
    if (!lists.has(text)) lists.set(text, listsIn(LISTS[kind], text));
    return tagged(zone, lists.get(text) ?? []);
  };
  return ({ passage, at, around }) => {
    const { text, label, column, section, previous, next, statement } = passage;
    const words = marked(passage, structure);
    const isFirst = !words.slice(0, at.start).includes(kind === "amount" ? "¤" : "§");
    const isBare = at.start < 25 && label === "";
    const { message, origin, role, heading, prompts } = statement;
    return [
      ...wordsAround(words, at),
      ...labelClues(isFirst && origin !== "prose" ? "label" : "spent", label),
      ...labelClues("label", column),
      ...labelClues("section", section === label ? "" : section),
      ...tagged(isBare ? "cue" : "previous", tokensOf(previous).slice(-12)),
      ...tagged("next", tokensOf(next.slice(0, 100)).slice(0, 10)),
      ...yearsIn(`${label} ${column} ${around.near} ${around.after}`, statement.writtenOn),
      ...tagged("clause", [...tokensOf(around.near).slice(-10), ...tokensOf(around.after).slice(0, 10)]),
      ...listed("Near", around.near),
      ...listed("After", around.after),
      ...(kind === "amount"
        ? tagged("Later", listsIn(BOUNDS, `${around.following} ${next.slice(0, SENTENCE_MAX)}`))
        : []),
      ...listed("Label", isFirst && origin !== "prose" ? `${label} ${column}` : ""),
      ...cluesOf({
        any: true,
        origin: `${origin} ${isFirst}`,
        role,
        heading,
        prompts,
        column: column !== "",
        question: text.endsWith("?"),
        bracketed: /\([^)]*$/.test(around.sentence),
        length: bandOf(text.length - (at.end - at.start), [3, 15, 40, 100]),
        message: structure.messages.length > 1 && Math.min(message, 3),
        oldest: message > 0 && message === structure.messages.length - 1,
        sellers: sellers.has(message),
        untaken: untaken.has(message),
        colleagues: isColleagues(structure, passage),
      }),
    ];
  };
}

/** What a whole sentence says, with a mark for each figure. */
export function sentenceClues(passage: Passage, structure: Structure, kind: FigureKind): string[] {
  const text = `${passage.label} ${marked(passage, structure).slice(0, SENTENCE_MAX)}`;
  const words = tokensOf(text);
  return [...new Set(["any", ...words, ...pairsOf(words), ...listsIn(UNSETTLING[kind], text)])];
}
