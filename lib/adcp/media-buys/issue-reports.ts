import { DAY_MS } from "@/lib/core/days";
import { dayOf } from "@/lib/core/format-time";
import { logError } from "@/lib/core/log";
import type { DeliveryRecord } from "@/lib/db/generated/client";
import type { Scope } from "@/lib/db/scope";
import { figureOf } from "@/lib/media-buys/delivery/figure";
import { endReports, nextMidnight } from "@/lib/media-buys/report-schedule";
import type { ReportingWebhook } from "@/lib/media-buys/requests";
import { lockBuy, standingDelivery, type StoredBuy } from "@/lib/media-buys/settle-buy";
import { finishTask, openTask, partyOfTask } from "@/lib/tasks/tasks";
import type { Json } from "../envelope";
import { deliveryView } from "./delivery-view";
import { sandboxMark } from "./own-buys";

const BATCH_SIZE = 500;
/** How long after a buy stops its last report waits for the seller's figures. */
const FIGURES_AWAITED_MS = 30 * DAY_MS;

/** Each report is a task that ends at once, so it is signed, retried and listed as any callback is. */
export async function issueDueReports(outer: Scope, now: Date): Promise<void> {
  const due = await outer.db.reportSchedule.findMany({
    where: { dueAt: { lte: now } },
    orderBy: { dueAt: "asc" },
    take: BATCH_SIZE,
  });
  for (const { mediaBuyId } of due) {
    await outer
      .transaction(async (scope) => issueReport(scope, await lockBuy(scope, mediaBuyId), now))
      .catch((error: unknown) => logError("report_failed", error, { mediaBuyId }));
  }
}

async function issueReport(scope: Scope, buy: StoredBuy, now: Date): Promise<void> {
  const { db } = scope;
  const where = { mediaBuyId: buy.id };
  // Another process may have had the lock first.
  const schedule = await db.reportSchedule.findFirst({ where: { ...where, dueAt: { lte: now } } });
  if (!schedule) return;
  const { timeZone } = await db.storefront.findFirstOrThrow({ select: { timeZone: true } });
  const dueAt = nextMidnight(now, timeZone);
  await db.reportSchedule.updateMany({ where, data: { dueAt } });

  const stop = earliest(buy.endAt, buy.closedAt);
  const overdue = now.getTime() >= stop.getTime() + FIGURES_AWAITED_MS;
  const mayPoll = await db.buyerToken.count({ where: { buyerId: buy.buyerId, revokedAt: null } });
  if (stop <= buy.startAt) return endReports(scope, buy.id);
  if (!buy.acceptedAt || !mayPoll || now <= buy.startAt)
    return overdue ? endReports(scope, buy.id) : undefined;

  const secret = await db.mediaBuySecret.findFirstOrThrow({ where: { subjectId: schedule.id } });
  const webhook = secret.request as ReportingWebhook;
  const records = await standingDelivery(scope, [buy.id]);
  const final = overdue || (now >= stop && isFullyRecorded(buy, records, timeZone));
  const delivery = deliveryView(buy, asRequested(records, webhook), { now, daily: false });
  const delayed = delivery.status === "reporting_delayed";
  const result: Json = {
    notification_type: final ? "final" : delayed ? "delayed" : "scheduled",
    sequence_number: schedule.issued + 1,
    ...(!final && { next_expected_at: dueAt.toISOString() }),
    ...(delayed && { partial_data: true, unavailable_count: 1 }),
    reporting_period: { start: buy.startAt.toISOString(), end: earliest(stop, now).toISOString() },
    currency: buy.currency,
    media_buy_deliveries: [delivery],
    ...sandboxMark([buy]),
  };
  const request = { push_notification_config: webhook, context: buy.context ?? undefined };
  const task = { ...partyOfTask(buy), type: "media_buy_delivery", subjectId: buy.id, request } as const;
  await finishTask(scope, await openTask(scope, task, now), { status: "completed", result }, now);
  if (final) await endReports(scope, buy.id);
  else await db.reportSchedule.updateMany({ where, data: { issued: { increment: 1 } } });
}

function earliest(first: Date, ...others: (Date | null)[]): Date {
  return others.reduce<Date>((soonest, at) => (at && at < soonest ? at : soonest), first);
}

/** Whether each package that ran has a figure for its last day. */
function isFullyRecorded(buy: StoredBuy, records: DeliveryRecord[], timeZone: string): boolean {
  return buy.packages.every((line) => {
    const stop = earliest(line.endAt, line.canceledAt, buy.closedAt);
    const lastDay = dayOf(new Date(stop.getTime() - 1).toISOString(), timeZone);
    return (
      stop <= line.startAt ||
      records.some((record) => record.packageId === line.id && figureOf(record).last >= lastDay)
    );
  });
}

/** AdCP requires spend, so only the counts can be left out. */
function asRequested(
  records: DeliveryRecord[],
  { requested_metrics: names }: ReportingWebhook,
): DeliveryRecord[] {
  return records.map((record) => ({
    ...record,
    ...(names && !names.includes("impressions") && { impressions: null }),
    ...(names && !names.includes("clicks") && { clicks: null }),
  }));
}
