import { DAY_MS } from "@/lib/core/days";
import { sql, type Scope, type Sql } from "@/lib/db/scope";
import { halvesOf } from "./blocks";
import { filterNameOf, type AttributeName, type Filters } from "./dimension-list";
import { STANDARD_QUESTIONS } from "./standard-questions";
import { datedIn, type Question, type Span } from "./statement";
import { storedSums } from "./stored-sums";
import { readDays } from "./tallies";

/**
 * Conditions on `rfp r`, newest first, that between them take in every counted exchange of the span that
 * passes this dimension's filter. A stored block names a rare value's exchanges, and the rest are ranges of days.
 */
export async function* locateExchanges(
  scope: Scope,
  dimension: AttributeName,
  filters: Filters,
  within: Partial<Span>,
  blockExchanges?: number,
): AsyncGenerator<Sql> {
  if (dimension === "product" && !filters.product?.includes(null)) {
    // A product is a bundle, which is the first ingredient of its line.
    const ingredient = filters.product?.map((id) => `inventory_bundle:${id}`);
    return yield* locateExchanges(scope, "ingredient", { ingredient }, within, blockExchanges);
  }
  const listing = STANDARD_QUESTIONS.find((each) => each.listsIds && each.dimensions.includes(dimension));
  if (!listing) return yield sql`true`;
  const name = filterNameOf(dimension);
  const question: Question = { ...listing, filters: { [name]: filters[name] }, timeZone: "UTC" };
  const days = await readDays(scope, "received");
  const stored = await storedSums(scope, question, days, blockExchanges);
  if (!stored) return yield sql`true`;
  const { find, mayHoldBlocks } = stored;

  async function* locate(span: Span): AsyncGenerator<Sql> {
    if (days.exchangesIn(span) === 0) return;
    const groups = await find(span);
    if (groups?.every(({ ids }) => ids)) {
      if (groups.length > 0) yield sql`r.id = ANY(${groups.flatMap(({ ids }) => ids)}::text[])`;
      return;
    }
    const halves = mayHoldBlocks(span) && halvesOf(span);
    if (!halves) return yield datedIn("received", span);
    for (const half of halves.toReversed()) yield* locate(half);
  }
  const start = Math.max(Math.min(...days.starts), within.start?.getTime() ?? -Infinity);
  const end = Math.min(Math.max(...days.starts) + DAY_MS, within.end?.getTime() ?? Infinity);
  if (start < end) yield* locate({ start: new Date(start), end: new Date(end) });
}
