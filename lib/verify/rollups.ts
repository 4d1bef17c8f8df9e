import { countOf } from "@/lib/brief/labels";
import { utcDay } from "@/lib/core/days";
import type { Scope } from "@/lib/db/scope";
import { daysIn, listBlocks, readBlockJson } from "@/lib/ledger/metrics/blocks";
import {
  readSetting,
  rollupOf,
  STANDARD_QUESTIONS,
  type Rollup,
} from "@/lib/ledger/metrics/standard-questions";
import type { Span, SumRow } from "@/lib/ledger/metrics/statement";
import { sumBlock, type BlockSums } from "@/lib/ledger/metrics/sum-block";
import { readDays } from "@/lib/ledger/metrics/tallies";
import { exact } from "@/lib/money/money";
import type { Check, Report } from "./check";

/** Sums again, from the rows, every stored block that a read could use. The ledger may change meanwhile. */
export const checkRollups: Check = async (scope, report) => {
  const setting = await readSetting(scope);
  let blocks = 0;
  for (const standard of STANDARD_QUESTIONS)
    blocks += await checkRollup(scope, rollupOf(standard, setting), report);
  return blocks;
};

async function checkRollup(scope: Scope, rollup: Rollup, report: Report): Promise<number> {
  const { question, definition } = rollup;
  const blocks = await listBlocks(scope, definition);
  if (blocks.length === 0) return 0;
  const days = await readDays(scope, question.dateBasis);

  const seen = new Set<string>();
  async function summed(block: Span, sums: BlockSums): Promise<void> {
    const [name, changes] = [nameOf(rollup, block), days.changesIn(block)];
    if (seen.has(name)) return;
    seen.add(name);
    const stored = await readBlockJson(scope, definition, block, changes);
    if (!stored || (sums && isSame(stored, sums))) return;
    const hasChanged = (await readDays(scope, question.dateBasis, block)).changesIn(block) !== changes;
    if (!hasChanged) report(name, "its rows add up to something else");
  }

  // Longest first, so that each row is summed once.
  for (const block of blocks.sort((a, b) => daysIn(b) - daysIn(a))) {
    const ahead = block.changes - days.changesIn(block);
    // It would be used as soon as its days caught up.
    if (ahead > 0) report(nameOf(rollup, block), "it counts changes that its days have not had");
    if (ahead === 0 && !seen.has(nameOf(rollup, block)))
      await summed(block, await sumBlock({ scope, question, days, sizes: {}, summed }, block));
  }
  return blocks.length;
}

function nameOf({ question: { dimensions, dateBasis } }: Rollup, block: Span): string {
  const groups = dimensions.length > 0 ? `by ${dimensions.join(", ")}` : "in total";
  return `sums ${groups} of ${countOf(daysIn(block), "day")} from ${utcDay(block.start)} by date ${dateBasis}`;
}

function isSame(stored: string, summed: SumRow[]): boolean {
  const expected = asText(summed);
  try {
    return asText(JSON.parse(stored) as SumRow[]) === expected;
  } catch {
    return false;
  }
}

/** Neither the order of groups nor the zeros that end a decimal make a difference. */
function asText(rows: SumRow[]): string {
  return rows
    .flatMap(({ keys, labels, part, sums, ids }) => [
      ...Object.entries(sums).map(([fact, value]) => [
        keys,
        labels,
        part,
        fact,
        value && exact(value).toFixed(),
      ]),
      ...(ids === null ? [[keys, null]] : (ids ?? []).map((id) => [keys, id])),
    ])
    .map((entry) => JSON.stringify(entry))
    .sort()
    .join();
}
