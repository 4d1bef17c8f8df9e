import { DAY_MS } from "@/lib/core/days";

// The ledger's closed lists and their labels. Pages import this file, so it imports nothing.

export const ORIGINS = ["inbound", "uploaded", "manual", "quick", "imported"] as const;
export type Origin = (typeof ORIGINS)[number];
export const ORIGIN_LABELS: Record<Origin, string> = {
  inbound: "Live AdCP",
  uploaded: "Uploaded",
  manual: "Entered by hand",
  quick: "Quick brief",
  imported: "Imported",
};

export const PURPOSES = [
  "live",
  "draft",
  "evaluation",
  "practice",
  "setup_test",
  "simulation",
  "probe",
] as const;
export type Purpose = (typeof PURPOSES)[number];
export const PURPOSE_LABELS: Record<Purpose, string> = {
  live: "Live",
  draft: "Draft",
  evaluation: "Evaluation",
  practice: "Practice",
  setup_test: "Setup test",
  simulation: "Simulation",
  probe: "Probe",
};

export const RESULTS = ["pending", "closed_won", "closed_lost"] as const;
export type Result = (typeof RESULTS)[number];
export const RESULT_LABELS: Record<Result, string> = {
  pending: "Pending",
  closed_won: "Won",
  closed_lost: "Lost",
};

/** Where a pending row stands. */
export const STAGES = ["awaiting", "gone_quiet", "no_offer", "failed"] as const;
export type Stage = (typeof STAGES)[number];
export const STAGE_LABELS: Record<Stage, string> = {
  awaiting: "Awaiting decision",
  gone_quiet: "Gone quiet",
  no_offer: "No offer",
  failed: "Failed",
};

export const RESPONSE_STATES = [
  "queued",
  "processing",
  "ready",
  "passed",
  "needs_clarification",
  "incomplete",
  "failed",
  // A past brief that a person imported. Our agent never answered it.
  "historical",
] as const;
export type ResponseState = (typeof RESPONSE_STATES)[number];

export const RESPONSE_KINDS = ["proposal", "product_offer", "none"] as const;
export type ResponseKind = (typeof RESPONSE_KINDS)[number];
export const RESPONSE_KIND_LABELS: Record<ResponseKind, string> = {
  proposal: "Proposal",
  product_offer: "Product offer",
  none: "No offer",
};

export const RFP_STATES = ["open", "released", "closed"] as const;

export const GRADES = ["A", "B", "C", "D", "F"] as const;
export type Grade = (typeof GRADES)[number];

export const LED_BY = ["agent", "human"] as const;
export type LedBy = (typeof LED_BY)[number];

export const WIN_BASES = ["contracted", "delivered", "reported"] as const;
export type WinBasis = (typeof WIN_BASES)[number];

/** What a person can state about a whole exchange. */
export const MARK_KINDS = ["pursued", "duplicate", "not_duplicate"] as const;
export type MarkKind = (typeof MARK_KINDS)[number];

export const SORT_FIELDS = [
  "receivedAt",
  "advertiser",
  "operator",
  "category",
  "budget",
  "elapsedMs",
  "result",
  "wonValue",
  "grade",
  "dueAt",
] as const;
export type SortField = (typeof SORT_FIELDS)[number];

export const briefOrWhyNot = ({ brief, erased }: { brief: string | null; erased: boolean }): string =>
  brief ?? (erased ? "Brief erased" : "No brief text");

export const NO_ADVERTISER = "Advertiser not supplied";
export const NO_OPERATOR = "Buying operator not supplied";

export const FEEDBACK_MAX = 2_000;
export const QUIET_AFTER_DAYS = 14;
export const QUIET_AFTER_MS = QUIET_AFTER_DAYS * DAY_MS;

/** What a buyer's feedback can measure, and who can have measured it, in AdCP's words. */
export const FEEDBACK_METRICS = [
  "overall_performance",
  "conversion_rate",
  "brand_lift",
  "click_through_rate",
  "completion_rate",
  "viewability",
  "brand_safety",
  "cost_efficiency",
] as const;
export const FEEDBACK_SOURCES = [
  "buyer_attribution",
  "third_party_measurement",
  "platform_analytics",
  "verification_partner",
] as const;
