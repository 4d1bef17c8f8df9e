import type { Filters } from "@/lib/brief/brief";
import type { ExchangeRate } from "@/lib/catalog/catalog";
import { DAY_MS } from "@/lib/core/days";
import type { Item } from "./inventory/inventory";
import type { BasePass, ComposeInput, RateHold } from "./types";

/** How long a quote stands, unless a rate hold ends sooner. */
export const QUOTE_MS = 14 * DAY_MS;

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

function standingHolds({ basePass, now }: ComposeInput): RateHold[] {
  return (basePass?.rateHolds ?? []).filter(({ expiresAt }) => Date.parse(expiresAt) > now.getTime());
}

/** The rates into the currencies that the buyer wants. While a hold stands, it outlasts any edit to its rate. */
export function ratesFor(input: ComposeInput, filters: Filters): ExchangeRate[] {
  const { brief, catalog, declaration, basePass } = input;
  if (declaration?.draft || declaration?.adjusts || brief.buying_mode === "wholesale") return [];
  const held = standingHolds(input).map(({ rateId: id, fromCurrency, toCurrency, rate }) => {
    const chip = basePass?.lines
      .flatMap((line) => line.fedBy)
      .find(({ ingredientId }) => ingredientId === id);
    return { id, revision: chip?.version ?? 1, fromCurrency, toCurrency, rate, holdDays: 0 };
  });
  const current = catalog.exchangeRates.filter(
    (rate) =>
      !held.some((other) => other.fromCurrency === rate.fromCurrency && other.toCurrency === rate.toCurrency),
  );
  const wanted = filters.pricing_currencies ?? [filters.budget_range?.currency];
  return [...held, ...current].filter(({ toCurrency }) => wanted.includes(toCurrency));
}

/** One hold for each rate in use. A refine never renews one that still stands. */
export function rateHoldsOf(
  picks: readonly { item: Item; held: boolean; rate?: ExchangeRate | undefined }[],
  input: ComposeInput,
): RateHold[] {
  const { basePass, declaration, now } = input;
  if (declaration?.draft) return [];
  const holds = picks.flatMap(({ held, item, rate }) => {
    if (held) return holdsBehind(item.bundle.id, basePass);
    return rate ? (standingHolds(input).find(({ rateId }) => rateId === rate.id) ?? newHold(rate, now)) : [];
  });
  return [...new Map(holds.map((hold) => [hold.rateId, hold])).values()];
}
