import type { Span } from "@/lib/intake/documents/document";
import { isSubject, type Said } from "../facts/said";
import type { Listed, Mention } from "../facts/settle";
import { wholeSpan } from "../structure/statement";
import { cluesOf, NONE, YES, type Option } from "./choice";
import { saidClues } from "./said-clues";
import { textsOf } from "./texts";
import { tagged, tokensOf } from "./words-around";

/** A word of a statement that names one or more markets or channels, the likeliest first. */
export interface Word<Code> extends Span {
  codes: Code[];
  kind: string;
}

interface Seen<Code> {
  said: Said;
  word: Word<Code>;
  clues: string[];
}

/** Past so many mentions, a market or a channel is wanted only if the rules say so. */
const WORDS_MAX = 80;
/** Two words that are nearer than this may be one name. */
const JOINED = 12;

function seenIn<Code>(statements: readonly Said[], wordsIn: (said: Said) => Word<Code>[]): Seen<Code>[] {
  const seen: Seen<Code>[] = [];
  for (const text of textsOf(statements)) {
    const { said } = text;
    if (seen.length > WORDS_MAX) break;
    const words = said.role !== "header" || isSubject(said) ? wordsIn(said).slice(0, WORDS_MAX) : [];
    for (const word of words) {
      const peers = words.filter((other) => other !== word);
      const clues = saidClues(text, word, peers);
      seen.push({ said, word, clues });
    }
  }
  return seen;
}

const judgedAs = <Code>({ stance, weight, tone, adds }: Mention<Code>): string[] =>
  cluesOf({ stance, weight, tone, adds, both: `${stance} ${weight} ${tone}` });

/** How a mention stands among the others: those beside it, and those of the same thing. */
function amongOthers<Code extends string>(
  code: Code,
  { said, word }: Seen<Code>,
  seen: readonly Seen<Code>[],
  chosen: readonly Code[],
): string[] {
  return seen.flatMap(({ said: theirs, word: other }) => {
    if (other === word) return [];
    const [first = code] = other.codes;
    const words = tokensOf(theirs.plain.slice(Math.max(0, other.start - 20), other.end + 25));
    const age = Math.sign(theirs.message - said.message);
    return [
      ...(other.codes.includes(code)
        ? tagged(`echo ${age}`, [
            "any",
            other.kind,
            `chosen ${chosen.includes(code)} ${Math.min(word.codes.length, 2)}`,
            ...words,
          ])
        : []),
      ...(theirs === said
        ? cluesOf({
            beside: `${chosen.includes(first)} ${chosen.includes(code)}`,
            [`${code} then`]: Math.abs(other.start - word.end) < JOINED && first,
            [`${code} after`]: Math.abs(word.start - other.end) < JOINED && first,
          })
        : [`elsewhere ${age} ${theirs.topic} ${chosen.includes(first)}`]),
    ];
  });
}

/** For each market or channel that is named: that it is not wanted, and each mention as a request for it. */
export function listOptions<Code extends string>(
  statements: readonly Said[],
  wordsIn: (said: Said) => Word<Code>[],
  { value: chosen = [], span, also = [], mentions }: Listed<Code>,
): Map<Code, Option<Code>[]> {
  const seen = seenIn(statements, wordsIn);
  const weightiest = mentions.reduce(
    (most, { stance, weight }) => Math.max(most, stance === "want" ? weight : 0),
    0,
  );
  const optionsFor = (code: Code): Option<Code>[] => {
    const isChosen = chosen.includes(code);
    const verdict = [`${isChosen}`, `${isChosen} of ${Math.min(chosen.length, 4)}`];
    const judged = mentions.filter(({ wants, refuses }) => wants.includes(code) || refuses.includes(code));
    const requests = seen
      .filter(({ word }) => word.codes.includes(code))
      .map((each): Option<Code> => {
        const { said, word } = each;
        const clues = new Set([
          ...each.clues,
          `${word.kind} ${Math.min(word.codes.indexOf(code), 2)} of ${Math.min(word.codes.length, 4)}`,
          `${code}:${said.plain.slice(word.start, word.end)}`,
          `code ${code}`,
          `chosen ${isChosen} ${word.kind}`,
          `chosen ${isChosen} ${said.message > 0} ${said.topic}`,
          `weightiest ${weightiest} ${said.topic}`,
          ...judged.filter((mention) => mention.said === said).flatMap(judgedAs),
          ...amongOthers(code, each, seen, chosen),
        ]);
        return {
          key: YES,
          value: code,
          spans: [wholeSpan(said)],
          parts: [
            ["want", [...clues]],
            ["verdict", verdict],
          ],
        };
      });
    const implied: Option<Code> = {
      key: YES,
      value: code,
      spans: [span ?? [], also].flat(),
      parts: [["implied", verdict]],
    };
    return [{ key: NONE, parts: [] }, ...(requests.length > 0 ? requests : [implied])];
  };
  const codes = new Set([...chosen, ...seen.flatMap(({ word }) => word.codes)]);
  return new Map([...codes].map((code) => [code, optionsFor(code)]));
}
