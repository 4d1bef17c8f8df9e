import type { ExchangeRate } from "@/lib/catalog/catalog";
import type { Item } from "./inventory/inventory";
import { QUOTE_MS } from "./request";
import type { BasePass, ComposeInput, RateHold } from "./types";

const DAY_MS = 86_400_000;

/** The holds that an earlier pass converted this product's price under. */
export function holdsBehind(productId: string, base: BasePass | undefined): RateHold[] {
  const chips = base?.lines.find((line) => line.productId === productId)?.fedBy ?? [];
  return (base?.rateHolds ?? []).filter(({ rateId }) =>
    chips.some((chip) => chip.ingredientType === "exchange_rate" && chip.ingredientId === rateId),
  );
}

function newHold(
  { id: rateId, fromCurrency, toCurrency, rate, holdDays }: ExchangeRate,
  now: Date,
): RateHold {
  const expiresAt = new Date(now.getTime() + Math.min(holdDays * DAY_MS, QUOTE_MS)).toISOString();
  return { rateId, fromCurrency, toCurrency, rate, heldAt: now.toISOString(), expiresAt };
}

/** One hold for each rate in use. A kept price keeps its hold, which a refine never renews. */
export function rateHoldsOf(
  picks: readonly { item: Item; held: boolean; rate?: ExchangeRate | undefined }[],
  { basePass, declaration, now }: ComposeInput,
): RateHold[] {
  if (declaration?.draft) return [];
  const holds = [
    ...picks.flatMap(({ held, item }) => (held ? holdsBehind(item.bundle.id, basePass) : [])),
    ...picks.flatMap(({ rate }) => (rate ? newHold(rate, now) : [])),
  ];
  return holds.filter(
    (hold) => hold === holds.find(({ rateId, rate }) => rateId === hold.rateId && rate === hold.rate),
  );
}
