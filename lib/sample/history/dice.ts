import { sha256 } from "@/lib/core/secrets";

export interface Dice {
  /** From 0 up to 1. */
  roll(): number;
  chance(odds: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
}

/** The same seed gives the same rolls, so every installation's sample tells the same story. */
export function diceFor(seed: string): Dice {
  let rolls = 0;
  const roll = (): number => parseInt(sha256(`${seed} ${(rolls += 1)}`).slice(0, 8), 16) / 2 ** 32;
  return {
    roll,
    chance: (odds) => roll() < odds,
    pick: <Item>(items: readonly Item[]) => items[Math.floor(roll() * items.length)] as Item,
  };
}
