import type { Finding } from "../finding";
import { wholeSpan } from "../structure/statement";
import { ADDING } from "../vocabulary/stances";
import { anywhere } from "../wording";
import type { Said } from "./said";
import type { Stance } from "./stances";

/** A place where a document names a market or a channel. */
export interface Mention<Code> {
  said: Said;
  /** What wanting it means, and what refusing it rules out. */
  wants: Code[];
  refuses: Code[];
  stance: Stance;
  /** 2 under its own label, 1 in a sentence that asks for it, a half more with "only", and 0 in passing. */
  weight: number;
  /** It is asked for besides whatever is listed. */
  adds?: boolean;
  /** `request` is asked for in so many words, which rules out a `mention` that shows no sign of being wanted. */
  tone?: "request" | "mention";
}

/** A list of markets or channels, with the mentions that it was settled from. */
export interface Listed<Code> extends Finding<Code[]> {
  mentions: Mention<Code>[];
}

const REPLACES = anywhere("only, just, solely, exclusively, nur, uniquement, solo, alleen");
const ADDS = anywhere(`${ADDING}, also, too, plus, as well, auch, aussi, tambien, ademas, ook`);

/**
 * What is wanted once every message has had its say, the oldest first. Within a message only the weightiest
 * mentions count, and a later message adds, removes, or replaces with a list of its own.
 */
export function settle<Code>(mentions: Mention<Code>[]): Listed<Code> {
  const byMessage: Mention<Code>[][] = [];
  for (const mention of mentions)
    if (!mention.said.suggested) (byMessage[mention.said.message] ??= []).push(mention);
  const chosen = new Map<Code, Mention<Code>>();
  for (const own of byMessage.filter(Boolean).reverse()) {
    const named = own.filter(({ stance }) => stance === "want");
    const hasRequest = named.some(({ tone }) => tone === "request");
    const wanted = named.filter(({ tone }) => !hasRequest || tone !== "mention");
    const weight = wanted.reduce((most, mention) => Math.max(most, mention.weight), chosen.size > 0 ? 1 : 0);
    const counted = wanted.filter(
      (mention) => mention.weight === weight || (mention.adds && mention.weight > 0),
    );
    const replaces = ({ said }: Mention<Code>): boolean =>
      (weight === 2 || REPLACES.test(said.plain)) && !ADDS.test(said.plain);
    if (counted.some(replaces)) chosen.clear();
    const refused = new Set(own.flatMap(({ stance, refuses }) => (stance === "refuse" ? refuses : [])));
    for (const code of refused) chosen.delete(code);
    // "No audio" leaves a podcast that the same message asks for by name, but not one in passing or in a question.
    for (const mention of counted) {
      for (const code of mention.wants)
        if (!chosen.has(code) && !(refused.has(code) && (weight === 0 || mention.said.plain.endsWith("?"))))
          chosen.set(code, mention);
    }
  }
  const [span, ...also] = [...new Set([...chosen.values()].map(({ said }) => said))].map(wholeSpan);
  return span ? { value: [...chosen.keys()], span, also, mentions } : { mentions };
}
