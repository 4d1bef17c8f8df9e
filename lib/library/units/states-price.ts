import { speaksOfPrice } from "@/lib/intake/kits/selling-point";
import { isCurrency } from "@/lib/money/money";

const CODE_BY_A_NUMBER = /\b[A-Z]{3}(?=,? ?\d)|(?<=\d[km]?,? ?)[A-Z]{3}\b/g;
const IN_WORDS = /\b(dollars|euros|pounds|floor (price|rate)s?|price floors?)\b/i;

/** A price in a pitch could go stale, contradict a quote or give away a floor. */
export function statesPrice(text: string): boolean {
  return speaksOfPrice(text) || IN_WORDS.test(text) || (text.match(CODE_BY_A_NUMBER) ?? []).some(isCurrency);
}
