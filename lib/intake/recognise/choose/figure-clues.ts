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
import { labelClues, listsIn, masked, named, tagged, tokensOf, wordsAround } from "./words-around";

const LISTS = {
  amount: named({ SAYS, MONEY, BASIS, CHANGES, LIMITS, RIVALS, GATE }),
  date: named({ SAYS, DATES, HINTS, MOVES, REQUEST, GATE }),
};

export interface Figure {
  passage: Passage;
  at: Span;
  around: Surroundings;
}

/** Tells what stands around an amount or a date of one document. */
export function figureReader(structure: Structure, kind: keyof typeof LISTS): (figure: Figure) => string[] {
  const [sellers, untaken] = [new Set(sellersReplies(structure)), untakenReplies(structure)];
  const [texts, lists] = [new Map<Passage, string>(), new Map<string, string[]>()];
  const listed = (zone: string, text: string): string[] => {
    if (!lists.has(text)) lists.set(text, listsIn(LISTS[kind], text));
    return tagged(zone, lists.get(text) ?? []);
  };
  return ({ passage, at, around }) => {
    const { text, label, column, section, previous, next, statement } = passage;
    if (!texts.has(passage))
      texts.set(
        passage,
        masked(masked(text, amountsOf(passage, structure.language), "¤"), scanDates(text), "§"),
      );
    const words = texts.get(passage) ?? "";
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
      ...listed("Near", around.near),
      ...listed("Left", around.sentence),
      ...listed("After", around.after),
      ...listed("Right", around.following),
      ...listed(isFirst && origin !== "prose" ? "Label" : "Spent", `${label} ${column}`),
      ...listed("Section", section),
      ...listed(isBare ? "Cue" : "Previous", previous),
      ...listed("Next", next.slice(0, 120)),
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

/** What the sentences that have no figure say in a message after the given one, or anywhere. */
export function talkIn(passages: readonly Passage[], kind: keyof typeof LISTS): string[] {
  const text = passages
    .slice(0, 12)
    .map(({ label, text: said }) => `${label} ${said.slice(0, 200)}`)
    .join("\n");
  return tagged("talk", [...tokensOf(text), ...listsIn(LISTS[kind], text)]);
}
