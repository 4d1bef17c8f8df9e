// Pages use this file, so it imports nothing. The API's refusal and the disabled button say the same.

/** Why a pass gives no buyer's copy and no link, in the order in which they are checked. */
export const WITHHELD = {
  not_live_demand: "Only live demand gets a buyer’s copy. This is a draft, a test or a past brief.",
  pass_failed: "This pass failed or ran out of time, so there is no answer to give.",
  held_for_review: "This brief is held for review. Release or adjust the answer first.",
  pass_replaced: "This answer was held back, and an adjustment went in its place.",
  quotes_confidential:
    "This pitch quotes a material that is now confidential to another advertiser. Adjust it, or answer the brief again.",
  awaiting_approval: "A person steered this pass, and it is waiting for a colleague’s approval.",
  approval_required: "A person steered this pass, so it needs approval before it goes to a buyer.",
} as const;
export type Withheld = keyof typeof WITHHELD;

export const LINK_DAYS = { usual: 14, most: 90 } as const;
