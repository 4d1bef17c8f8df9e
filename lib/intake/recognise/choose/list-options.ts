import type { Span } from "@/lib/intake/documents/document";
import type { Said } from "../facts/said";
import type { Listed, Mention } from "../facts/settle";
import { wholeSpan } from "../structure/statement";
import { cluesOf, NONE, type Option } from "./choice";
import { saidClues } from "./said-clues";
import { tagged, tokensOf } from "./words-around";

/** A word of a statement that names one or more markets or channels, the likeliest first. */
export interface Word<Code> extends Span {
  codes: Code[];
  kind: string;
}

const WORDS_MAX = 80;
export const YES = "+";

const judgedAs = <Code>({ stance, weight, tone, adds }: Mention<Code>): string[] =>
  cluesOf({ stance, weight, tone, adds, both: `${stance} ${weight} ${tone}` });

/** For each market or channel that is named: each mention as a request for it, and as a refusal. */
export function listOptions<Code extends string>(
  statements: readonly Said[],
  wordsIn: (said: Said) => Word<Code>[],
  { value: chosen = [], span, also = [], mentions }: Listed<Code>,
): Map<Code, Option<Code>[]> {
  const found: { said: Said; word: Word<Code>; clues: string[] }[] = [];
  for (const [at, said] of statements.entries()) {
    if (found.length > WORDS_MAX) break;
    const words = wordsIn(said).slice(0, WORDS_MAX);
    for (const word of words) {
      const peers = words.filter((other) => other !== word);
      const clues = saidClues(said, word, { before: statements[at - 1], after: statements[at + 1], peers });
      found.push({ said, word, clues });
    }
  }
  const codes = new Set([...chosen, ...found.flatMap(({ word }) => word.codes)]);
  const weightiest = Math.max(
    0,
    ...mentions.slice(0, WORDS_MAX).map(({ stance, weight }) => (stance === "want" ? weight : 0)),
  );
  const optionsFor = (code: Code): Option<Code>[] => {
    const own = found.filter(({ word }) => word.codes.includes(code));
    const verdict = [`${chosen.includes(code)}`, `${chosen.includes(code)} of ${Math.min(chosen.length, 4)}`];
    const parts = own.map(({ said, word, clues }) => {
      const about = (each: Mention<Code>): boolean =>
        each.wants.includes(code) || each.refuses.includes(code);
      const beside = found.filter((other) => other.said === said && other.word !== word);
      return [
        ...new Set([
          ...clues,
          `${word.kind} ${word.codes.indexOf(code)}/${word.codes.length}`,
          `${code}:${said.plain.slice(word.start, word.end)}`,
          `code ${code}`,
          `weightiest ${weightiest} ${said.topic}`,
          ...mentions.filter((each) => each.said === said && about(each)).flatMap(judgedAs),
          ...beside.map(
            (other) => `beside ${chosen.includes(other.word.codes[0] ?? code)} ${chosen.includes(code)}`,
          ),
          ...beside
            .filter((other) => Math.abs(other.word.start - word.end) < 12)
            .map((other) => `${code} then ${other.word.codes[0]}`),
          ...beside
            .filter((other) => Math.abs(word.start - other.word.end) < 12)
            .map((other) => `${code} after ${other.word.codes[0]}`),
          ...own.flatMap((other) =>
            other.word === word
              ? []
              : tagged(`echo ${Math.sign(other.said.message - said.message)}`, [
                  "any",
                  ...tokensOf(
                    other.said.plain.slice(Math.max(0, other.word.start - 20), other.word.end + 25),
                  ),
                ]),
          ),
        ]),
      ];
    });
    const spans = own.length > 0 ? [] : [span ?? [], also].flat();
    return [
      { key: NONE, parts: [] },
      ...(spans.length > 0 ? [{ key: YES, value: code, spans, parts: [["implied", verdict] as const] }] : []),
      ...own.flatMap(({ said }, at): Option<Code>[] => [
        {
          key: YES,
          value: code,
          spans: [wholeSpan(said)],
          parts: [
            ["want", parts[at] ?? []],
            ["verdict", verdict],
          ],
        },
      ]),
    ];
  };
  return new Map([...codes].map((code) => [code, optionsFor(code)]));
}
