import { z } from "zod";
import { endOfDay, startOfDay } from "@/lib/core/calendar";
import type { DeliveryRecord } from "@/lib/db/generated/client";
import { buyStatus } from "@/lib/ledger/buy-status";
import { rateOf } from "@/lib/media-buys/draft-package";
import { standingDelivery, type StoredBuy } from "@/lib/media-buys/settle-buy";
import { sum, toNumber } from "@/lib/money/money";
import { completed, parseRequest, type Json } from "../envelope";
import type { Visit } from "../visit";
import { buysRequest, ownBuys, PAGE_SIZE_MAX, sandboxMark, unknownIds } from "./own-buys";

export const deliveryRequest = buysRequest
  .extend({ start_date: z.iso.date().optional(), end_date: z.iso.date().optional() })
  .refine(({ start_date: start, end_date: end }) => !start || !end || start <= end, {
    path: ["end_date"],
    error: "The period ends before it starts",
  });

const NOT_RECORDED =
  "A buy marked reporting_delayed has no delivery on record for this period. Its spend is unknown, not zero.";
const MORE = `These are your ${PAGE_SIZE_MAX} newest buys. Name others in media_buy_ids.`;

/** Only what the seller has recorded. A total for several days counts on the last of them. */
export async function getMediaBuyDelivery(visit: Visit, args: Json): Promise<Json> {
  const request = parseRequest(deliveryRequest, args);
  const { scope, catalogs, version, arrival } = visit;
  const { start_date: first, end_date: last } = request;
  const { storefront } = await catalogs.catalog(scope, version);
  const { buys, hasMore } = await ownBuys(visit, request, { size: PAGE_SIZE_MAX });
  const records = (
    await standingDelivery(
      scope,
      buys.map(({ id }) => id),
    )
  ).filter(({ day }) => (!first || day >= new Date(first)) && (!last || day <= new Date(last)));

  const end = last ? endOfDay(last, storefront.timeZone) : arrival.at;
  const start = first
    ? startOfDay(first, storefront.timeZone)
    : new Date(Math.min(end.getTime(), ...buys.map(({ startAt }) => startAt.getTime())));
  const deliveries = buys.map((buy) =>
    deliveryOf(
      buy,
      records.filter(({ mediaBuyId }) => mediaBuyId === buy.id),
      arrival.at,
    ),
  );
  const currency = buys[0]?.currency ?? storefront.currency;
  const delayed = deliveries.some(({ status }) => status === "reporting_delayed");
  const totals = !delayed && buys.every((buy) => buy.currency === currency) && metricsOf(records, currency);
  const message = [delayed && NOT_RECORDED, hasMore && MORE].filter(Boolean).join(" ");
  return completed(
    {
      reporting_period: { start: start.toISOString(), end: (end < start ? start : end).toISOString() },
      currency,
      media_buy_deliveries: deliveries,
      ...(totals &&
        "impressions" in totals && { aggregated_totals: { ...totals, media_buy_count: buys.length } }),
      ...(message && { message }),
      ...(await unknownIds(visit, request)),
      ...sandboxMark(buys),
    },
    args,
  );
}

/** A count is given only if every record has it, since a part would read as the whole. */
function metricsOf(records: readonly DeliveryRecord[], currency: string): Json {
  const counts = (["impressions", "clicks"] as const)
    .filter((count) => records.length > 0 && records.every((record) => record[count] !== null))
    .map((count) => [count, records.reduce((total, record) => total + Number(record[count]), 0)] as const);
  return {
    spend: toNumber(
      sum(
        records.map(({ spend }) => spend),
        currency,
      ),
    ),
    ...Object.fromEntries(counts),
  };
}

function deliveryOf(buy: StoredBuy, records: readonly DeliveryRecord[], now: Date): Json {
  const { currency } = buy;
  const status = buyStatus(buy, now);
  const unknown = records.length === 0 && (status === "active" || status === "completed");
  return {
    media_buy_id: buy.id,
    status: unknown ? "reporting_delayed" : status,
    currency,
    totals: metricsOf(records, currency),
    by_package: buy.packages.flatMap((line) => {
      const own = records.filter(({ packageId }) => packageId === line.id);
      const terms = { pricing_model: line.model, rate: toNumber(rateOf(line, currency)), currency };
      return own.length > 0
        ? { package_id: line.id, ...terms, paused: line.paused, ...metricsOf(own, currency) }
        : [];
    }),
  };
}
