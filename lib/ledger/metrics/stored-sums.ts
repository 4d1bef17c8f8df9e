import type { Scope } from "@/lib/db/scope";
import {
  BLOCK_EXCHANGES,
  daysIn,
  halvesOf,
  isBlock,
  nameOf,
  parseBlock,
  readBlocksJson,
  type BlockJson,
} from "./blocks";
import { narrowing, type Narrowing } from "./narrow-sums";
import { sharedRead } from "./shared-read";
import { readSetting, rollupOf, STANDARD_QUESTIONS } from "./standard-questions";
import type { Question, Span, SumRow } from "./statement";
import type { Days } from "./tallies";

/** One question's view of the stored blocks. */
export interface StoredSums {
  /** The span's sums, if it is a block that is stored and has not changed since. */
  find: (span: Span) => Promise<SumRow[] | undefined>;
  /** Reads in one statement the largest blocks of a span, for `find` to give. It leaves out the parts that are known. */
  readAhead: (span: Span, isKnown: (part: Span) => boolean) => Promise<void>;
  /** Whether a shorter block may be stored inside it. */
  mayHoldBlocks: (span: Span) => boolean;
}

/** The first standard question that can answer this one, in a storefront of that time zone. */
export function standardFor(
  asked: Question,
  timeZone: string,
): { standard: Question; narrow: Narrowing } | null {
  for (const each of STANDARD_QUESTIONS) {
    const standard = { ...each, timeZone };
    const narrow = (!asked.listsIds || asked.listsIds === standard.listsIds) && narrowing(standard, asked);
    if (narrow) return { standard, narrow };
  }
  return null;
}

/** Null where nothing is stored that could answer the question. */
export async function storedSums(
  scope: Scope,
  asked: Question,
  days: Days,
  fewest = BLOCK_EXCHANGES,
): Promise<StoredSums | null> {
  if (days.exchanges < fewest) return null;
  const setting = await sharedRead(scope, "setting", () => readSetting(scope));
  const found = standardFor(asked, setting.timeZone);
  if (!found) return null;
  const { definition } = rollupOf(found.standard, setting);
  const mayBeStored = (span: Span): boolean => isBlock(span) && days.exchangesIn(span) >= fewest;
  const mayHoldBlocks = (span: Span): boolean => daysIn(span) > 1 && days.exchangesIn(span) >= fewest;
  const read = (blocks: Span[]): Promise<BlockJson[]> =>
    readBlocksJson(
      scope,
      definition,
      blocks.map((block) => ({ ...block, changes: days.changesIn(block) })),
    );
  const ahead = new Map<string, BlockJson>();

  return {
    mayHoldBlocks,
    async readAhead(whole, isKnown) {
      const largestIn = (span: Span): Span[] => {
        if (isKnown(span)) return [];
        if (mayBeStored(span)) return [span];
        return ((mayHoldBlocks(span) && halvesOf(span)) || []).flatMap(largestIn);
      };
      const blocks = largestIn(whole);
      if (blocks.length === 0) return;
      const key = JSON.stringify([definition, blocks.map((block) => [nameOf(block), days.changesIn(block)])]);
      const sums = await sharedRead(scope, key, () => read(blocks));
      for (const [place, block] of blocks.entries()) ahead.set(nameOf(block), sums[place]);
    },
    async find(span) {
      if (!mayBeStored(span)) return undefined;
      const [json] = ahead.has(nameOf(span)) ? [ahead.get(nameOf(span))] : await read([span]);
      const rows = parseBlock(json);
      return rows ? found.narrow(rows) : undefined;
    },
  };
}
