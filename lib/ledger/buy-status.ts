// Pages import this file, so it imports nothing.

/** AdCP's names, and one of ours for a buy that the buyer knows only as a submitted task. */
export const BUY_STATUSES = [
  "awaiting_approval",
  "pending_start",
  "active",
  "paused",
  "completed",
  "rejected",
  "canceled",
] as const;
export type BuyStatus = (typeof BUY_STATUSES)[number];

export const CANCELLABLE: readonly BuyStatus[] = ["pending_start", "active", "paused"];

export const BUY_STATUS_LABELS: Record<BuyStatus, string> = {
  awaiting_approval: "Awaiting approval",
  pending_start: "Not started",
  active: "In flight",
  paused: "Paused",
  completed: "Completed",
  rejected: "Rejected",
  canceled: "Cancelled",
};

export type BuyState = "waiting" | "accepted" | "rejected" | "canceled";

/** It is worked out from instants whenever it is read, so no job has to run for it to be right. */
export function buyStatus(
  buy: { state: BuyState; paused: boolean; startAt: Date; endAt: Date },
  now: Date,
): BuyStatus {
  if (buy.state === "waiting") return "awaiting_approval";
  if (buy.state !== "accepted") return buy.state;
  if (now >= buy.endAt) return "completed";
  if (buy.paused) return "paused";
  return now < buy.startAt ? "pending_start" : "active";
}
