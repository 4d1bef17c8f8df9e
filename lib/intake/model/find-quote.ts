import type { Span } from "../documents/document";

/** Where `quote` stands in `text` as whole words, whatever its spacing. Part of a word or a number is no quote. */
export function findQuote(text: string, quote: string): Span | null {
  const words = quote.split(/\s+/).filter(Boolean);
  if (words.length === 0) return null;
  const escaped = words.map((word) => word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")).join("\\s+");
  const whole = `(?<![\\p{L}\\p{N}]|\\p{N}[.,' ](?=\\p{N}))${escaped}(?![\\p{L}\\p{N}]|[.,']\\p{N})`;
  const match = new RegExp(whole, "u").exec(text);
  return match && { start: match.index, end: match.index + match[0].length };
}
