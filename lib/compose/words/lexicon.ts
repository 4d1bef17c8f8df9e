import type { Channel } from "@/lib/brief/vocabulary";
import { PLACES, type Place } from "./places";
import { phrases, tokenize, type Token } from "./tokens";
import { COMPOUND_PARTS, TOPICS } from "./topics";
import * as vocabulary from "./vocabulary";

export type Sense =
  | { kind: "channel"; channels: Channel[]; loose: boolean }
  | { kind: "place"; place: Place }
  | { kind: "feature"; keys: string[]; boost: number }
  | { kind: "subject"; topic: string | null }
  | { kind: "request"; request: keyof typeof vocabulary.REQUEST_WORDS }
  | { kind: "cue"; cue: vocabulary.Cue }
  | { kind: "trade" | "plain" | "figure" };

/** A word, or several that mean one thing. */
export interface Phrase {
  sense: Sense;
  tokens: Token[];
  /** Its words in lower case, with spaces between. */
  text: string;
  pause: Token["pause"];
}

interface Node {
  sense?: Sense;
  next: Map<string, Node>;
}

// Cues, channels and places match as written, because stems blur them: "exceptional" is not "except".
const roots = { word: { next: new Map() } as Node, stem: { next: new Map() } as Node };

function learn(by: keyof typeof roots, list: string[], sense: Sense): void {
  for (const phrase of list) {
    let node = roots[by];
    for (const token of tokenize(phrase.replace(/\s+/g, " "))) {
      const next = node.next.get(token[by]) ?? { next: new Map() };
      node.next.set(token[by], next);
      node = next;
    }
    node.sense = sense;
  }
}

const withPlurals = (list: string): string[] => phrases(list).flatMap((phrase) => [phrase, `${phrase}s`]);

learn("stem", phrases(vocabulary.PLAIN_WORDS), { kind: "plain" });
learn("stem", phrases(vocabulary.TRADE_WORDS), { kind: "trade" });
for (const [topic, { words }] of Object.entries(TOPICS))
  learn("stem", phrases(words), { kind: "subject", topic });
learn("word", withPlurals(vocabulary.FALSE_SUBJECTS), { kind: "plain" });
for (const place of PLACES) learn("word", [place.name], { kind: "place", place });
for (const [words, cue] of vocabulary.CUE_WORDS) learn("word", phrases(words), { kind: "cue", cue });
for (const { words, keys, boost } of vocabulary.FEATURE_WORDS) {
  learn("word", withPlurals(words), { kind: "feature", keys, boost });
}
for (const request of ["plan", "discount", "otherFormat"] as const) {
  learn("word", withPlurals(vocabulary.REQUEST_WORDS[request]), { kind: "request", request });
}
for (const table of [vocabulary.CHANNEL_WORDS, vocabulary.LOOSE_CHANNEL_WORDS]) {
  for (const [names, words] of Object.entries(table)) {
    const loose = table === vocabulary.LOOSE_CHANNEL_WORDS;
    learn("word", withPlurals(words), { kind: "channel", channels: names.split(" ") as Channel[], loose });
  }
}

interface Match {
  sense: Sense;
  length: number;
}

function longest(by: keyof typeof roots, tokens: Token[], start: number): Match | null {
  let match: Match | null = null;
  let node: Node | undefined = roots[by];
  for (let at = start, token = tokens[at]; token; token = tokens[++at]) {
    if (at > start && (token.pause === "comma" || token.pause === "sentence")) break;
    node = node.next.get(token[by]);
    if (!node) break;
    if (node.sense) match = { sense: node.sense, length: at - start + 1 };
  }
  return match;
}

/** "us" and "china" are places only with their capitals. */
export const NEEDS_CAPITAL = new Set(
  phrases("us, china, chile, turkey, guinea, reunion, wales, cologne, panama, bermuda, curacao"),
);

function unlisted({ word }: Token): Sense {
  if (/^\d+x\d+$/.test(word)) return { kind: "feature", keys: [`creative:${word}`], boost: 1.5 };
  if (/^\d/.test(word)) return { kind: "figure" };
  if (word.length === 1) return { kind: "plain" };
  return { kind: "subject", topic: COMPOUND_PARTS.find(([part]) => part.test(word))?.[1] ?? null };
}

/** The text as a run of phrases, each the longest that the vocabulary knows. */
export function readPhrases(text: string): Phrase[] {
  const all = tokenize(text);
  const found: Phrase[] = [];
  for (let at = 0, first = all[0]; first; first = all[at]) {
    const written =
      first.raw === first.word && NEEDS_CAPITAL.has(first.word) ? null : longest("word", all, at);
    const stemmed = longest("stem", all, at);
    const match = written && written.length >= (stemmed?.length ?? 0) ? written : stemmed;
    const tokens = all.slice(at, (at += match?.length ?? 1));
    const words = tokens.length === 1 ? first.word : tokens.map((token) => token.word).join(" ");
    found.push({ sense: match?.sense ?? unlisted(first), tokens, text: words, pause: first.pause });
  }
  return found;
}

/** The search term for a phrase's own words. */
export function literalTerm({ tokens }: Phrase): string {
  return tokens.map((token) => token.stem).join("_");
}

/** The search term that stands for all the words of a topic. */
export function topicTerm(topic: string): string {
  return `#${topic.replaceAll(" ", "_")}`;
}
