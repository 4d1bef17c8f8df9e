import { sql, type Sql } from "@/lib/db/scope";
import type { BuyStatus } from "@/lib/ledger/buy-status";

/** `buyStatus` as a condition on `media_buy b`. */
export function hasStatus(status: BuyStatus, now: Date): Sql {
  const running = sql`b.state = 'accepted' AND b.end_at > ${now}`;
  return {
    awaiting_approval: sql`b.state = 'waiting'`,
    pending_start: sql`${running} AND NOT b.paused AND b.start_at > ${now}`,
    active: sql`${running} AND NOT b.paused AND b.start_at <= ${now}`,
    paused: sql`${running} AND b.paused`,
    completed: sql`b.state = 'accepted' AND b.end_at <= ${now}`,
    rejected: sql`b.state = 'rejected'`,
    canceled: sql`b.state = 'canceled'`,
  }[status];
}
