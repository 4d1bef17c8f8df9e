import { countOf } from "@/lib/brief/labels";
import type { Pass } from "@/lib/ledger/shapes";
import { formatMoney } from "@/lib/money/format";
import { exact, type Money } from "@/lib/money/money";
import { wholeUnits } from "@/lib/money/whole-units";
import type { Reply } from "./read-reply";

type Line = Pass["products"][number];

/** The period that a line's price buys. Only the reply's copy says. */
export function timeUnitOf({ productId }: Line, reply: Reply): string | null {
  return reply.products.get(productId)?.options.find(({ timeUnit }) => timeUnit)?.timeUnit ?? null;
}

/** `2 days, GBP 1,000 over`, for a line that cannot be bought in part. */
export function whatItBuys(spend: Money, price: Line["pricing"], timeUnit: string | null): string | null {
  const isFee = price.kind === "fixed" && (price.model === "time" || price.model === "flat_rate");
  const units = isFee && wholeUnits(spend, price);
  if (!units) return null;
  const bought = countOf(units.count, price.model === "time" ? (timeUnit ?? "period") : "flat fee");
  return exact(units.left.amount).isZero() ? bought : `${bought}, ${formatMoney(units.left)} over`;
}
