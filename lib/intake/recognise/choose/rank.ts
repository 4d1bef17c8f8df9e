import type { Option, Part } from "./choice";

/** For each role, what each clue adds to an option's score, in hundredths. */
export type Weights = Record<string, Record<string, number>>;
export const WEIGHT_UNIT = 0.01;

/** An answer, as its best option gives it, with the chance that it is the right one. */
export interface Answer<Value> extends Option<Value> {
  chance: number;
}

/** Each score's share, where a score is the logarithm of its odds. */
export function sharesOf(scores: readonly number[]): number[] {
  const top = scores.reduce((most, score) => Math.max(most, score), -Infinity);
  const odds = scores.map((score) => Math.exp(score - top));
  const sum = odds.reduce((total, each) => total + each, 0);
  return odds.map((each) => each / sum);
}

/** The different answers of some options, the likeliest first. */
export function rank<Value>(weights: Weights, options: readonly Option<Value>[]): Answer<Value>[] {
  const known = new Map<Part[1], Map<string, number>>();
  const scoreOf = ([role, clues]: Part): number => {
    const roles = known.get(clues) ?? new Map<string, number>();
    const table = weights[role] ?? {};
    const score =
      roles.get(role) ??
      clues.reduce((sum, clue) => sum + (Object.hasOwn(table, clue) ? (table[clue] ?? 0) : 0), 0);
    known.set(clues, roles.set(role, score));
    return score * WEIGHT_UNIT;
  };
  const shares = sharesOf(options.map(({ parts }) => parts.reduce((sum, part) => sum + scoreOf(part), 0)));
  const answers = new Map<string, Answer<Value>>();
  const ranked = options.map((option, at) => ({ ...option, chance: shares[at] ?? 0 }));
  for (const option of ranked.sort((a, b) => b.chance - a.chance)) {
    const answer = answers.get(option.key);
    if (answer) answer.chance += option.chance;
    else answers.set(option.key, option);
  }
  return [...answers.values()].sort((a, b) => b.chance - a.chance);
}
