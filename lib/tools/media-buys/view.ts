import { endOfDay } from "@/lib/core/calendar";
import { isRecord } from "@/lib/core/canonical";
import type { MediaBuyPackage } from "@/lib/db/generated/client";
import type { Scope } from "@/lib/db/scope";
import { buyStatus, type BuyStatus } from "@/lib/ledger/buy-status";
import { fieldsOf } from "@/lib/media-buys/booking";
import { rateOf, running } from "@/lib/media-buys/draft-package";
import type { StoredBuy } from "@/lib/media-buys/settle-buy";
import { percentOfDue } from "@/lib/money/delivered";
import { money, sum } from "@/lib/money/money";
import { wholeUnits } from "@/lib/money/whole-units";
import type { BuyRow } from "./shapes";

export function detailOf({ details }: { details: unknown }, name: string): unknown {
  return fieldsOf(details)[name];
}

/** A buyer's JSON in plain words: `geo_countries: US, CA; frequency_cap: (max_impressions: 3)`. */
export function spell(value: unknown): string {
  const inner = (each: unknown): string => (isRecord(each) ? `(${spell(each)})` : spell(each));
  if (Array.isArray(value)) return value.map(inner).join(", ");
  if (!isRecord(value)) return String(value ?? "");
  return Object.entries(value)
    .map(([key, each]) => `${key}: ${inner(each)}`)
    .join("; ");
}

/** Ad operations hear of a buy once it is accepted, and again if it is then cancelled. */
export const isOrder = (buy: StoredBuy): boolean => buy.acceptedAt !== null && !buy.sandbox;

export function packageStatus(buy: StoredBuy, line: MediaBuyPackage, now: Date): BuyStatus {
  return line.canceledAt
    ? "canceled"
    : buyStatus({ ...line, state: buy.state, paused: buy.paused || line.paused }, now);
}

/** The impressions, views or clicks that the budget buys. */
export function bookedUnits({ currency }: StoredBuy, line: MediaBuyPackage): number | null {
  if (line.impressions !== null) return Number(line.impressions);
  if (line.model !== "cpc") return null;
  return wholeUnits(money(line.budget, currency), rateOf(line, currency))?.count ?? null;
}

function pacing(buy: StoredBuy, through: Date): number | null {
  const lines = running(buy);
  const { currency } = buy;
  const due = lines.map(({ budget, startAt, endAt }) => ({
    budget,
    share: Math.min(
      1,
      Math.max(0, (through.getTime() - startAt.getTime()) / (endAt.getTime() - startAt.getTime())),
    ),
  }));
  return percentOfDue(
    sum(
      lines.flatMap((line) => line.deliveredSpend ?? []),
      currency,
    ),
    due,
  );
}

export async function buyRows(scope: Scope, buys: StoredBuy[], now: Date): Promise<BuyRow[]> {
  const { timeZone } = await scope.db.storefront.findFirstOrThrow();
  const lastDays = await scope.db.deliveryRecord.groupBy({
    by: ["mediaBuyId"],
    where: { mediaBuyId: { in: buys.map(({ id }) => id) } },
    _max: { day: true },
  });
  return buys.map((buy) => {
    const { packages, currency } = buy;
    const delivered = packages.flatMap((line) => line.deliveredSpend ?? []);
    const through = lastDays
      .find(({ mediaBuyId }) => mediaBuyId === buy.id)
      ?._max.day?.toISOString()
      .slice(0, 10);
    const links = packages.flatMap(({ rfpId, turnId }) => (rfpId && turnId ? [{ rfpId, turnId }] : []));
    return {
      id: buy.id,
      status: buyStatus(buy, now),
      sandbox: buy.sandbox,
      buyer: buy.buyer,
      advertiser: buy.advertiser,
      operator: buy.operator,
      poNumber: spell(detailOf(buy, "po_number")) || null,
      products: packages.map((line) => line.productName),
      createdAt: buy.createdAt.toISOString(),
      startAt: buy.startAt.toISOString(),
      endAt: buy.endAt.toISOString(),
      budget: money(buy.budget, currency),
      delivered: delivered.length > 0 ? sum(delivered, currency) : null,
      deliveredThrough: through ?? null,
      pacingPercent: through && buy.state === "accepted" ? pacing(buy, endOfDay(through, timeZone)) : null,
      exchanges: [...new Map(links.map((link) => [link.rfpId, link])).values()],
      unattributed: links.length < packages.length,
    };
  });
}
