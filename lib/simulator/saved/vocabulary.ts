export const SOURCE_KINDS = ["sample", "live_observed", "seller_provided"] as const;
export type SourceKind = (typeof SOURCE_KINDS)[number];

export const RUNNABLE_DAYS = 30;
/** Beside the baseline. */
export const SLOTS = 3;
export const TITLE_MAX = 120;
export const LABEL_MAX = 80;
export const SAVED_BRIEF_MAX = 10_000;

export const SCENARIOS_MAX = 1_000;
/** For all of a storefront's copies of its catalog together. */
export const PINNED_BYTES_MAX = 256 * 1024 * 1024;
export const REVISIONS_MAX = 50;
export const GENERATIONS_MAX = 10;
export const ATTEMPTS_MAX = 10;

/** Why a revision cannot run. */
export const NOT_RUNNABLE = {
  revision_expired: `This revision is over ${RUNNABLE_DAYS} days old, so it can no longer run. Its results stay.`,
  catalog_erased:
    "This revision’s catalog had learned from a brief that is now erased, so it can no longer run. Its results stay.",
};
export type NotRunnable = keyof typeof NOT_RUNNABLE;
