import { digestOf } from "@/lib/core/canonical";
import { Refusal } from "@/lib/core/errors";
import { Turns } from "@/lib/db/embedded/turns";
import { sql, STOREFRONT, type Scope } from "@/lib/db/scope";
import { halvesOf, nameOf } from "./blocks";
import { boundedCache } from "./bounded-cache";
import { readsQuotes } from "./dimensions";
import { mergeSums } from "./merge-sums";
import { sharedRead } from "./shared-read";
import { datedIn, isLiveOnly, sumStatement } from "./statement";
import type { Question, Span, SumRow } from "./statement";
import { storedSums, type StoredSums } from "./stored-sums";
import { readDays, type Days } from "./tallies";

// A period is halved until each half is a stored block, or a slice with few exchanges, so no statement keeps
// the database for long. Stored or in memory, sums are kept with the count of changes to their days, and are
// used only while that count stands. So a read is exact, and costs only the days that have changed.

const SLICE_EXCHANGES = 4_000;
const SLICE_EXCHANGES_WITH_QUOTES = 1_000;
const KEPT_CHARACTERS = 24_000_000;
export const SUMS_MAX = 100_000;

const inMemory = boundedCache<{ changes: number; rows: SumRow[] }>(KEPT_CHARACTERS);
/** One at a time, so that a page of charts never puts more than one slice ahead of a live brief. */
const slices = new Turns();

/** In exchanges: the most that one statement sums, and the fewest that a stored block holds. */
export interface Sizes {
  slice?: number;
  block?: number;
}

export async function rollUp(
  scope: Scope,
  question: Question,
  whole: Span,
  sizes: Sizes = {},
): Promise<SumRow[]> {
  // A transaction may hold the very connection that the slice in front is waiting for.
  const turns = scope.inTransaction ? undefined : slices;
  // Only counted rows are tallied, and what a transaction sees may yet be rolled back.
  if (!isLiveOnly(question.filters) || scope.inTransaction)
    return sumRows({ scope, question, sizes, turns }, whole);

  // Read before the sums, so that a change made meanwhile can only cause a recount.
  const { dateBasis } = question;
  const days = await sharedRead(scope, `days ${dateBasis} ${nameOf(whole)}`, () =>
    readDays(scope, dateBasis, whole),
  );
  const stored = await storedSums(scope, question, days, sizes.block);
  const subject = digestOf([scope.storefrontId, question, sizes]);
  const summing = { scope, question, days, stored, sizes, turns };

  const keptOf = (span: Span): SumRow[] | undefined => {
    const kept = inMemory.get(`${subject} ${nameOf(span)}`);
    return kept?.changes === days.changesIn(span) ? kept.rows : undefined;
  };

  async function sumSpan(span: Span): Promise<SumRow[]> {
    const kept = keptOf(span);
    if (kept) return kept;
    const rows = (await stored?.find(span)) ?? (await sumOrHalve(summing, span, sumSpan));
    inMemory.set(`${subject} ${nameOf(span)}`, { changes: days.changesIn(span), rows });
    return rows;
  }
  await stored?.readAhead(whole, (span) => keptOf(span) !== undefined);
  return sumSpan(whole);
}

/** From the rows alone, with nothing that was kept. */
export function sumRows(summing: Omit<Summing, "stored">, span: Span): Promise<SumRow[]> {
  return sumOrHalve(summing, span, (half) => sumRows(summing, half));
}

interface Summing {
  scope: Scope;
  question: Question;
  sizes: Sizes;
  days?: Days;
  stored?: StoredSums | null;
  turns?: Turns | undefined;
}

async function sumOrHalve(
  summing: Summing,
  span: Span,
  sumHalf: (half: Span) => Promise<SumRow[]>,
): Promise<SumRow[]> {
  if (summing.days?.exchangesIn(span) === 0) return [];
  const halves = (summing.stored?.mayHoldBlocks(span) || (await isCrowded(summing, span))) && halvesOf(span);
  const rows = halves
    ? mergeSums([...(await sumHalf(halves[0])), ...(await sumHalf(halves[1]))])
    : await sumSlice(summing, span);
  if (rows.length <= SUMS_MAX) return rows;
  const message = "dimensions: These make too many groups. Choose fewer, add a filter or shorten the range";
  throw new Refusal("VALIDATION_ERROR", message, { field: "dimensions", reason: "too_many_groups" });
}

function sumSlice({ scope, question, turns }: Summing, span: Span): Promise<SumRow[]> {
  const run = (): Promise<SumRow[]> =>
    scope.query(sql`${sumStatement(question, span)} LIMIT ${SUMS_MAX + 1}`);
  return turns ? turns.run(run) : run();
}

async function isCrowded({ scope, question, days, sizes }: Summing, span: Span): Promise<boolean> {
  const { dateBasis, dimensions, filters } = question;
  const most =
    sizes.slice ?? (readsQuotes(dimensions, filters) ? SLICE_EXCHANGES_WITH_QUOTES : SLICE_EXCHANGES);
  if (days && days.exchangesIn(span) <= most) return false;
  const beyond = await scope.query(sql`
    SELECT 1 FROM rfp r WHERE r.storefront_id = ${STOREFRONT} AND ${datedIn(dateBasis, span)}
    ORDER BY ${dateBasis === "received" ? sql`r.id` : sql`r.decided_at`} OFFSET ${most} LIMIT 1`);
  return beyond.length > 0;
}
