import type { Span } from "@/lib/intake/documents/document";
import type { Said } from "../facts/said";
import { countWords, fold } from "../wording";
import { bandOf, cluesOf } from "./choice";
import type { Text } from "./texts";
import { labelClues, masked, tagged, tokensOf, wordsAround, yearsIn } from "./words-around";

const SHORT_WORDS = 6;
const YEAR_REACH = 40;

/** What stands around a name, a place or a channel, among the others of its kind. The spans are of the text. */
export function saidClues({ said, before, after }: Text, at: Span, peers: readonly Span[]): string[] {
  const { plain, labelText, origin, role, heading, field, topic, refused, suggested, message } = said;
  const words = countWords(plain);
  const text = masked(plain, peers, "*");
  const isNear = (other: Said | undefined): other is Said => other?.message === message;
  return [
    ...wordsAround(text, at),
    ...labelClues(origin === "prose" ? "spent" : "label", fold(labelText)),
    ...(isNear(before)
      ? tagged(words < SHORT_WORDS ? "cue" : "previous", tokensOf(before.plain.slice(-80)).slice(-8))
      : []),
    ...(isNear(after) && (words < SHORT_WORDS || after.paragraph === said.paragraph)
      ? tagged("next", tokensOf(after.plain.slice(0, 80)).slice(0, 8))
      : []),
    ...yearsIn(plain.slice(Math.max(0, at.start - YEAR_REACH), at.end + YEAR_REACH), said.writtenOn),
    ...cluesOf({
      ...{ origin, role, heading, field, topic, refused, suggested },
      any: true,
      where: `${role} ${origin} ${field}`,
      older: message > 0,
      question: plain.endsWith("?"),
      words: bandOf(words - countWords(plain.slice(at.start, at.end)), [1, 3, 8, 20]),
      peers: Math.min(peers.length, 4),
    }),
  ];
}
