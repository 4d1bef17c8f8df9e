import { randomFillSync } from "node:crypto";
import { v7 } from "uuid";

const random = new Uint8Array(16);
let sequence = 0;

/** A unique id that sorts by `at`, and within a millisecond by the order in which this process made it. */
export function newId(prefix: string, at: Date = new Date()): string {
  sequence = (sequence + 1) % 2 ** 31;
  const uuid = v7({ msecs: at.getTime(), seq: sequence, random: randomFillSync(random) });
  return `${prefix}_${uuid.replaceAll("-", "")}`;
}

/** Sorts before every id made at `at` or later, and after every earlier one. */
export function firstIdAt(prefix: string, at: Date): string {
  return `${prefix}_${Math.max(0, at.getTime()).toString(16).padStart(12, "0")}`;
}
