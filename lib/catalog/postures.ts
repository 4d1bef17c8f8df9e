// Pages use this file, so it imports nothing.

export const POSTURES = [
  "direct_fit",
  "hold_value",
  "value_preserving_compromise",
  "tradeoff_ladder",
  "price_first",
  "wholesale_mirror",
] as const;

/** How the agent sells. It is private: no buyer is told which one answered. */
export type Posture = (typeof POSTURES)[number];

export const POSTURE_LABELS: Record<Posture, string> = {
  direct_fit: "Direct fit",
  hold_value: "Hold value",
  value_preserving_compromise: "Value-preserving compromise",
  tradeoff_ladder: "Trade-off ladder",
  price_first: "Price first",
  wholesale_mirror: "Wholesale mirror",
};

export const POSTURE_EFFECTS: Record<Posture, string> = {
  direct_fit: "The closest matches at target price.",
  hold_value: "Premium inventory first, and no discount.",
  value_preserving_compromise: "Unit prices hold, and the mix moves toward cheaper lines.",
  tradeoff_ladder: "Three plans, from lean to premium.",
  price_first: "The cheapest eligible lines first.",
  wholesale_mirror: "Eligible inventory at list price, with no plan.",
};
