import type { Quote } from "@/lib/db/generated/client";
import type { Offer, OfferedLine } from "@/lib/ledger/read/read-offers";

interface Offers {
  /** What the buyer had last, before the adjustment. */
  had: Offer;
  adjusted: Offer;
  /** The answer to their refine. */
  answer: Offer;
}

const isSamePrice = (a: Quote, b: Quote): boolean => a.amount.equals(b.amount) && a.currency === b.currency;

const lineIn = ({ lines }: Offer, { quote }: OfferedLine): OfferedLine | undefined =>
  lines.find((line) => line.quote.productId === quote.productId);

function isPricedIn(offer: Offer, line: OfferedLine): boolean {
  const same = lineIn(offer, line);
  return same !== undefined && isSamePrice(same.quote, line.quote);
}

/**
 * Whether an answer gives the buyer something that an adjustment changed. Its weightiest kind of change
 * decides, since a new price or a dropped line moves the other lines' shares too.
 */
export function carriesAdjustment({ had, adjusted, answer }: Offers): boolean {
  const kept = adjusted.lines.filter((line) => isPricedIn(answer, line));
  if (kept.length === 0) return false;

  const repriced = adjusted.lines.filter((line) => !isPricedIn(had, line));
  if (repriced.length > 0) return repriced.some((line) => kept.includes(line));
  const dropped = had.lines.filter((line) => !lineIn(adjusted, line));
  if (dropped.length > 0) return dropped.some((line) => !lineIn(answer, line));
  const moved = adjusted.lines.filter((line) => lineIn(had, line)?.percent !== line.percent);
  return moved.length === 0 || moved.some((line) => lineIn(answer, line)?.percent === line.percent);
}
