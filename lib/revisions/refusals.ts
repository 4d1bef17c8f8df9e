// Pages use this file, so it imports nothing. The API's refusal and the disabled button say the same.

/** Why an exchange cannot be adjusted, in the order in which they are checked. */
export const UNADJUSTABLE = {
  not_live_demand: "Only a live brief from a buyer, or an uploaded one that you pursue, can be adjusted.",
  brief_not_retained: "This brief’s text is no longer kept, so it cannot be answered again.",
  no_operating_instructions: "There is no active Playbook. An admin has to save one first.",
  adjustment_limit_reached: "This exchange has used all of its adjustments.",
  open_revision_exists: "This exchange already has an open revision. It must be sent or discarded first.",
} as const;
export type Unadjustable = keyof typeof UNADJUSTABLE;

/** Why a step on a revision is refused. */
export const STEP_REFUSALS = {
  not_author: "Only the person who drafted this revision can do that. An admin can withdraw or discard it.",
  not_a_draft: "This revision is waiting for approval. Withdraw it first.",
  not_submitted: "This revision is not waiting for approval.",
  revision_closed: "This revision has already been sent or discarded.",
  stale_submission: "This revision has changed since you saw it. Look at it again.",
} as const;

/** Also refused as `stale_submission`. */
export const SUPERSEDED =
  "The buyer has had a newer answer since this was drafted. Amend the draft to build on that answer, or discard it.";

/** Also refused as `stale_submission`. */
export const TERMS_MOVED =
  "A product or an audience in this revision has changed since it was drafted. Amend the draft to see today’s terms.";

/** Why a set of overrides cannot be offered. The refusal's message names the lines. */
export const TERMS_REFUSALS = [
  "below_floor",
  "line_unavailable",
  "invalid_shares",
  "below_minimum_spend",
  "unpriced_line",
  "nothing_to_offer",
  "rate_hold_expired",
] as const;
export type TermsRefusal = (typeof TERMS_REFUSALS)[number];
