import { randomInt } from "node:crypto";
import { DAY_MS } from "@/lib/core/days";
import type { Scope } from "@/lib/db/scope";
import {
  BLOCK_EXCHANGES,
  blocksUntil,
  daysIn,
  listBlocks,
  nameOf,
  parseBlock,
  readBlockJson,
  writeBlock,
} from "./blocks";
import type { Sizes } from "./rollups";
import { readSetting, rollupOf, STANDARD_QUESTIONS, type Rollup } from "./standard-questions";
import { sumBlock, type BlockWork } from "./sum-block";
import { readDays } from "./tallies";

interface Storing {
  sizes?: Sizes;
  /** Awaited after each block. It may throw, to give up: the blocks that are stored stay. */
  pause?: () => Promise<void>;
}

/** How each storefront stood when this process last left its blocks complete. */
const completeAsOf = new WeakMap<Scope, { setting: string; state: string }>();

/**
 * Stores the blocks that are missing or have changed, and deletes those that nothing will read.
 * Today is left out, so live briefs cause no work here. Any number of processes may run it at once.
 */
export async function storeRollups(scope: Scope, now: Date, storing: Storing = {}): Promise<void> {
  const past = { start: new Date(0), end: new Date(Math.floor(now.getTime() / DAY_MS) * DAY_MS) };
  const days = [await readDays(scope, "received"), await readDays(scope, "decided")];
  const isSmall = days.every((each) => each.exchangesIn(past) < (storing.sizes?.block ?? BLOCK_EXCHANGES));
  if (isSmall && !(await scope.db.rollup.findFirst({ select: { days: true } }))) return;

  const current = await readSetting(scope);
  const rollups = STANDARD_QUESTIONS.map((standard) => rollupOf(standard, current));
  const own = { definition: { in: rollups.map((each) => each.definition) } };
  const setting = JSON.stringify([past, current]);
  const stateWith = (blocks: number): string => [blocks, ...days.map((each) => each.changesIn(past))].join();
  const last = completeAsOf.get(scope);
  // Once a day at most, or two releases that run side by side would never stop undoing each other's work.
  if (last?.setting !== setting) await scope.db.rollup.deleteMany({ where: { NOT: own } });
  else if (last.state === stateWith(await scope.db.rollup.count({ where: own }))) return;

  let stored = 0;
  // Each process has its own order, so that they share a long build instead of repeating it.
  while (rollups.length > 0) {
    for (const rollup of rollups.splice(randomInt(rollups.length), 1))
      stored += await storeRollup(scope, rollup, past.end, storing);
  }
  completeAsOf.set(scope, { setting, state: stateWith(stored) });
}

/** Resolves to the number of blocks that it left stored. */
async function storeRollup(
  scope: Scope,
  { question, definition }: Rollup,
  until: Date,
  { sizes = {}, pause }: Storing,
): Promise<number> {
  const fewest = sizes.block ?? BLOCK_EXCHANGES;
  // In this order, so that no other process can have stored a block as of later changes.
  const blocks = await listBlocks(scope, definition);
  const days = await readDays(scope, question.dateBasis);

  const current = new Set<string>();
  for (const { changes, ...block } of blocks) {
    if (changes === days.changesIn(block)) current.add(nameOf(block));
    else
      await scope.db.rollup.deleteMany({
        where: { definition, firstDay: block.start, days: daysIn(block), changes },
      });
  }
  const work: BlockWork = {
    scope,
    question,
    days,
    sizes,
    known: async (block) =>
      current.has(nameOf(block))
        ? parseBlock(await readBlockJson(scope, definition, block, days.changesIn(block)))
        : undefined,
    async summed(block, sums) {
      await writeBlock(scope, definition, block, days.changesIn(block), sums);
      current.add(nameOf(block));
      await pause?.();
    },
  };
  for (const block of blocksUntil(until, days, fewest))
    if (!current.has(nameOf(block))) await sumBlock(work, block);
  return current.size;
}
