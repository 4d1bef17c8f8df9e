import { z } from "zod";
import { DAY_MS } from "@/lib/core/days";
import { recordAudit } from "@/lib/db/record-audit";
import { BUYER_STATUSES, type BuyerStatus } from "@/lib/media-buys/allowed-actions";
import { buyerStatus } from "@/lib/media-buys/buyer-status";
import { totalOf } from "@/lib/media-buys/draft-package";
import { protocolId } from "@/lib/media-buys/requests";
import { saveBuy } from "@/lib/media-buys/save-buy";
import type { StoredBuy } from "@/lib/media-buys/settle-buy";
import { withStandIn } from "../creatives/scenarios";
import { findFixture, keepFixture } from "../sandbox/fixtures";
import { ControllerError, scenario, transition } from "../sandbox/scenario";
import { lockOwnBuy } from "./own-buys";
import { SEEDED_BUY } from "./seeded-buys";

type Flight = Pick<StoredBuy, "startAt" | "endAt">;

/** AdCP's lifecycle of a buy. */
const NEXT: Record<string, readonly BuyerStatus[]> = {
  pending_creatives: ["pending_start", "active", "paused", "rejected", "canceled"],
  pending_start: ["active", "paused", "rejected", "canceled"],
  active: ["paused", "completed", "canceled"],
  paused: ["active", "completed", "canceled"],
};

export const forceMediaBuyStatus = scenario(
  z.looseObject({
    media_buy_id: protocolId,
    status: z.enum(BUYER_STATUSES),
    rejection_reason: z.string().max(500).optional(),
  }),
  async (visit, { media_buy_id: id, status, rejection_reason: reason }) => {
    const seeded = await findFixture(visit, SEEDED_BUY, id);
    if (seeded) {
      checkTransition(String(seeded.status), status);
      await keepFixture(visit, SEEDED_BUY, id, { ...seeded, status });
      return transition(String(seeded.status), status);
    }
    const { scope, caller } = visit;
    const now = visit.arrival.at;
    const before = await lockOwnBuy(visit, id);
    const previous = buyerStatus(before, now);
    checkTransition(previous, status);
    if (previous === status) return transition(previous, status);
    const starts = status === "pending_start" || status === "active";
    const ready = starts ? await withStandIn(visit, before) : before;
    const next = { ...ready, revision: before.revision + 1, updatedAt: now };
    const after = inStatus(next, status, now, { closedReason: reason ?? null, canceledBy: caller.name });
    await saveBuy(scope, before, after);
    const action = status === "canceled" ? "cancel_media_buy" : "update_media_buy";
    const details = { state: "applied", status, from: totalOf(before), to: totalOf(after), sandbox: true };
    await recordAudit(scope, { by: caller.name, action, subjectId: id, details }, now);
    return transition(previous, buyerStatus(after, now));
  },
);

function checkTransition(from: string, to: BuyerStatus): void {
  if (from === to || NEXT[from]?.includes(to)) return;
  throw new ControllerError("INVALID_TRANSITION", `A buy cannot go from ${from} to ${to}.`, from);
}

/** A status follows from the buy's facts and the clock, so forcing one changes those facts. */
function inStatus(
  buy: StoredBuy,
  status: BuyerStatus,
  now: Date,
  closing: Pick<StoredBuy, "closedReason" | "canceledBy">,
): StoredBuy {
  const untilStart = buy.startAt.getTime() - now.getTime();
  switch (status) {
    case "pending_creatives":
      return buy;
    case "pending_start":
      return shifted(buy, untilStart > 0 ? 0 : DAY_MS - untilStart);
    case "active":
      return shifted({ ...buy, paused: false }, Math.min(0, -untilStart));
    case "paused":
      return { ...buy, paused: true };
    case "completed":
      return endedAt(buy, now);
    case "rejected":
      return { ...buy, state: status, closedAt: now, closedReason: closing.closedReason };
    case "canceled":
      return { ...buy, state: status, closedAt: now, ...closing };
  }
}

function endedAt(buy: StoredBuy, now: Date): StoredBuy {
  const cut = <Span extends Flight>(flight: Span): Span => ({
    ...flight,
    startAt: new Date(Math.min(flight.startAt.getTime(), now.getTime() - 1)),
    endAt: flight.endAt < now ? flight.endAt : now,
  });
  return { ...cut(buy), packages: buy.packages.map(cut) };
}

/** The whole flight moves, so that every package keeps its length and its place. */
function shifted(buy: StoredBuy, ms: number): StoredBuy {
  const move = <Span extends Flight>(flight: Span): Span => ({
    ...flight,
    startAt: new Date(flight.startAt.getTime() + ms),
    endAt: new Date(flight.endAt.getTime() + ms),
  });
  return ms === 0 ? buy : { ...move(buy), packages: buy.packages.map(move) };
}
