import { seededRandom } from "@/lib/core/seeded-random";
import type { Intent } from "../../intents";
import { SLOTS } from "./slots";

export interface Example {
  intent: Intent;
  /** As the classifier sees it, with masks such as `_name`. */
  text: string;
  /** The line that it came from. Examples of one line must stay on one side of a test. */
  line: number;
}

const SAMPLES_MIN = 8;
const CHOICE = /\{([^{}]*)\}/;

/**
 * Examples from phrasings, which are parted by line breaks or semicolons. `{a|b}` is a choice, and `$name` a slot.
 * Each choice deals its options in turn, so that a few examples use every word.
 */
export function expand(phrasings: Record<Intent, string>): Example[] {
  const random = seededRandom();
  const hands = new Map<string, string[]>();
  function deal(options: string): string {
    const hand = hands.get(options) ?? [];
    if (hand.length === 0) hand.push(...options.split("|"));
    hands.set(options, hand);
    return hand.splice(Math.floor(random() * hand.length), 1)[0] ?? "";
  }
  function sample(phrasing: string): string {
    let text = phrasing;
    while (/[${]/.test(text))
      text = text
        .replace(/\$(\w+)/g, (_, slot: string) => `{${SLOTS[slot]}}`)
        .replace(CHOICE, (_, options: string) => deal(options));
    return text.replace(/\s+/g, " ").trim();
  }
  return (Object.entries(phrasings) as [Intent, string][])
    .flatMap(([intent, lines]) =>
      lines
        .trim()
        .split(/\s*[;\n]\s*/)
        .map((phrasing) => ({ intent, phrasing })),
    )
    .flatMap(({ intent, phrasing }, line) => {
      const widest = Math.max(...phrasing.split("{").map((choice) => choice.split("|").length));
      const count = Math.max(widest, SAMPLES_MIN);
      const texts = new Set(Array.from({ length: count }, () => sample(phrasing)));
      return [...texts].map((text) => ({ intent, line, text }));
    });
}
