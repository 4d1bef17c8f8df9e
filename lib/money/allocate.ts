import { exact, minorDigits, money, type Money } from "./money";

/** Splits whole units in proportion to the weights, by largest remainder; an earlier line wins a tie. */
function apportion(units: bigint, weights: readonly bigint[]): bigint[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0n);
  if (total <= 0n) throw new RangeError("There is nothing to split by.");
  const parts = weights.map((weight, index) => ({
    index,
    units: (units * weight) / total,
    remainder: (units * weight) % total,
  }));
  const spare = Number(parts.reduce((left, part) => left - part.units, units));
  const neediest = parts.toSorted((a, b) => Number(b.remainder - a.remainder) || a.index - b.index);
  for (const part of neediest.slice(0, spare)) part.units += 1n;
  return parts.map((part) => part.units);
}

const WEIGHT_SCALE = 1e9;

function whole(weights: readonly number[]): bigint[] {
  return weights.map((weight) => BigInt(Math.round(weight * WEIGHT_SCALE)));
}

/** Whole percentages in proportion to the weights, adding up to exactly `outOf`. */
export function shares(weights: readonly number[], outOf = 100): number[] {
  return apportion(BigInt(outOf), whole(weights)).map(Number);
}

/** Each share's part of the budget. The parts add up to exactly the budget. */
export function allocate(budget: Money, percents: readonly number[]): Money[] {
  const amount = exact(budget.amount);
  const scale = exact(10).pow(Math.max(minorDigits(budget.currency), amount.decimalPlaces()));
  return apportion(BigInt(amount.times(scale).toFixed()), whole(percents)).map((units) =>
    money(exact(units.toString()).dividedBy(scale), budget.currency),
  );
}
