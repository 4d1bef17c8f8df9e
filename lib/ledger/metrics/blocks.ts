import { DAY_MS, utcDay } from "@/lib/core/days";
import { PREPARED } from "@/lib/db/prepared";
import { sql, STOREFRONT, type Scope } from "@/lib/db/scope";
import type { Span, SumRow } from "./statement";
import type { Days } from "./tallies";

// A block is 1, 2, 4 … 256 UTC days, and starts at a multiple of its length. Halving any period at its
// roundest midnight arrives at the same blocks, so about ten of them make up a year, wherever it starts.

const LONGEST_MS = 256 * DAY_MS;
const SHORTEST_SLICE_MS = 1_000;

/** Fewer exchanges than this are quick to sum, so a small ledger stores nothing. */
export const BLOCK_EXCHANGES = 500;

/** Cut at the roundest instant inside it. Null for a span of about a second. */
export function halvesOf({ start, end }: Span): [Span, Span] | null {
  const from = start.getTime();
  for (let step = 2 * LONGEST_MS; step >= SHORTEST_SLICE_MS; step /= 2) {
    const middle = new Date(Math.ceil((Math.floor(from / step) + 1) * step));
    if (middle > start && middle < end) {
      return [
        { start, end: middle },
        { start: middle, end },
      ];
    }
  }
  return null;
}

export const daysIn = ({ start, end }: Span): number => (end.getTime() - start.getTime()) / DAY_MS;

export const nameOf = ({ start, end }: Span): string => `${start.getTime()} ${end.getTime()}`;

export function isBlock(span: Span): boolean {
  const length = span.end.getTime() - span.start.getTime();
  return length % DAY_MS === 0 && LONGEST_MS % length === 0 && span.start.getTime() % length === 0;
}

/** Every block with enough exchanges that ended by `until`: newest first, and each before its halves. */
export function blocksUntil(until: Date, days: Days, fewest: number): Span[] {
  const within = (span: Span): Span[] => {
    if (span.start >= until || days.exchangesIn(span) < fewest) return [];
    const halves = (daysIn(span) > 1 && halvesOf(span)) || [];
    return [...(span.end <= until ? [span] : []), ...halves.toReversed().flatMap(within)];
  };
  return [...new Set(days.starts.map((start) => Math.floor(start / LONGEST_MS) * LONGEST_MS))]
    .sort((a, b) => b - a)
    .flatMap((start) => within({ start: new Date(start), end: new Date(start + LONGEST_MS) }));
}

/** A block's stored sums. Null if it had too many, and undefined if there are none as of its changes. */
export type BlockJson = string | null | undefined;

export async function readBlocksJson(
  scope: Scope,
  definition: string,
  blocks: (Span & { changes: number })[],
): Promise<BlockJson[]> {
  const [firstDays, changes] = [
    blocks.map(({ start }) => utcDay(start)),
    blocks.map((block) => block.changes),
  ];
  const found = await scope.query<{ place: number; sums: string | null }>(sql`
    ${PREPARED} SELECT b.place::int, stored.sums
    FROM unnest(${firstDays}::text[]::date[], ${blocks.map(daysIn)}::int[], ${changes}::bigint[])
      WITH ORDINALITY b (first_day, days, changes, place),
    LATERAL (SELECT sums FROM rollup WHERE storefront_id = ${STOREFRONT} AND definition = ${definition}
      AND first_day = b.first_day AND days = b.days AND changes = b.changes LIMIT 1) stored`);
  return blocks.map((_, at) => found.find(({ place }) => place === at + 1)?.sums);
}

export const parseBlock = (json: BlockJson): SumRow[] | null | undefined =>
  typeof json === "string" ? (JSON.parse(json) as SumRow[]) : json;

export async function readBlockJson(
  scope: Scope,
  definition: string,
  block: Span,
  changes: number,
): Promise<BlockJson> {
  const [json] = await readBlocksJson(scope, definition, [{ ...block, changes }]);
  return json;
}

/** A process that was slower than another leaves the other's later sums in place. */
export async function writeBlock(
  scope: Scope,
  definition: string,
  block: Span,
  changes: number,
  rows: SumRow[] | null,
): Promise<void> {
  await scope.query(sql`
    ${PREPARED} INSERT INTO rollup (storefront_id, definition, first_day, days, changes, sums)
    SELECT id, ${definition}, ${utcDay(block.start)}::date, ${daysIn(block)}, ${changes}, ${rows && JSON.stringify(rows)}
    FROM storefront WHERE id = ${STOREFRONT} FOR KEY SHARE
    ON CONFLICT (storefront_id, definition, first_day, days) DO UPDATE
    SET changes = excluded.changes, sums = excluded.sums WHERE rollup.changes < excluded.changes`);
}

/** Every stored block of a definition, with the changes as of which it was summed. */
export async function listBlocks(scope: Scope, definition: string): Promise<(Span & { changes: number })[]> {
  const rows = await scope.query<{ day: number; days: number; changes: number }>(sql`
    SELECT first_day - '1970-01-01'::date AS day, days, changes::float8 FROM rollup
    WHERE storefront_id = ${STOREFRONT} AND definition = ${definition}`);
  return rows.map(({ day, days, changes }) => ({
    start: new Date(day * DAY_MS),
    end: new Date((day + days) * DAY_MS),
    changes,
  }));
}
