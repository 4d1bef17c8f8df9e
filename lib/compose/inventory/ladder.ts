import { Bitset } from "./bitset";

/** Finds the bundles whose value is above a bound, with a few comparisons however many there are. */
export type Ladder<T> = (bound: T) => Bitset;

/** A bundle whose value is null is never above anything. */
export function ladder<T>(values: readonly (T | null)[], compare: (a: T, b: T) => number): Ladder<T> {
  const rungs = values
    .flatMap((value, position) => (value === null ? [] : [{ value, position }]))
    .sort((a, b) => compare(a.value, b.value));
  const positions = rungs.map((rung) => rung.position);
  return (bound) => {
    let [low, high] = [0, rungs.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      const rung = rungs[middle];
      if (rung && compare(rung.value, bound) > 0) high = middle;
      else low = middle + 1;
    }
    return Bitset.of(values.length, positions.slice(low));
  };
}
