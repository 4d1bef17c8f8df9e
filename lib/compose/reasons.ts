// Pages use this file, so it imports nothing.

const LABELS = {
  declined: "Brief declined",
  unknown: "Not in the catalog",
  paused: "Paused",
  withheld: "Excluded by you",
  unsupported: "Needs a capability we lack",
  channel: "Other channel",
  market: "Other market",
  format: "Other format",
  placement: "Other placement type",
  delivery_type: "Other delivery type",
  price_type: "Fixed or auction, not as asked",
  exclusivity: "Other exclusivity",
  flight: "Not available for the flight",
  sold_out: "Sold for part of the flight",
  scale: "Too few impressions",
  metrics: "Lacks a required metric",
  standards: "Misses a performance standard",
  policies: "Lacks a required policy",
  excluded: "Excluded by the brief",
  no_price: "No price",
  currency: "No price in that currency",
  min_spend: "Minimum spend above the budget",
  omitted: "Dropped at the buyer’s request",
  budget_spent: "No room left in the budget",
  not_relevant: "Not relevant to the brief",
  outranked: "Closer matches were offered",
} as const;

export type LeftOutReason = keyof typeof LABELS;

/** Why a bundle was left out, in the seller's words. */
export const LEFT_OUT_LABELS: Record<string, string> = LABELS;
