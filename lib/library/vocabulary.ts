// The Library's closed lists and their labels. Pages import this file, so it imports nothing.

export const MATERIAL_KINDS = ["document", "response"] as const;

export const DOCUMENT_PURPOSES = [
  "response",
  "sales_deck",
  "one_sheet",
  "case_study",
  "specification_sheet",
] as const;
export type DocumentPurpose = (typeof DOCUMENT_PURPOSES)[number];
export const DOCUMENT_PURPOSE_LABELS: Record<DocumentPurpose, string> = {
  response: "Response",
  sales_deck: "Sales deck",
  one_sheet: "One-sheet",
  case_study: "Case study",
  specification_sheet: "Specification sheet",
};

export const DOCUMENT_TYPES = ["rate_card", "avails_sheet"] as const;

export const VISIBILITIES = ["seller_private", "advertiser_confidential", "public"] as const;
export type Visibility = (typeof VISIBILITIES)[number];
export const VISIBILITY_LABELS: Record<Visibility, string> = {
  seller_private: "Private to us",
  advertiser_confidential: "Confidential to one advertiser",
  public: "Public",
};

/** Whether a pair shapes answers today, and if not, why. */
export const TEACHING_STATES = [
  "teaching",
  "not_endorsed",
  "archived",
  "out_of_date",
  "no_products",
  "no_advertiser",
  "no_subject",
] as const;
export type TeachingState = (typeof TEACHING_STATES)[number];

export const PAIR_ACTIONS = ["attach_response", "endorse", "unendorse"] as const;
export type PairAction = (typeof PAIR_ACTIONS)[number];

export const FETCHED_KINDS = ["url", "site", "crawl_manifest"] as const;
export type FetchedKind = (typeof FETCHED_KINDS)[number];
export const SOURCE_KINDS = ["inline", "upload", ...FETCHED_KINDS, "history"] as const;
export type SourceKind = (typeof SOURCE_KINDS)[number];

/** What each decision makes of a candidate. */
export const DECIDED_STATES = {
  accept: "accepted",
  correct: "corrected",
  reconcile: "reconciled",
  reject: "rejected",
  withdraw: "withdrawn",
} as const;
export type Decision = keyof typeof DECIDED_STATES;

export const TEXT_SHOWN_MAX = 200_000;
export const UNIT_LENGTH_MAX = 600;
export const UNITS_MAX = 500;
export const CANDIDATES_MAX = 50;
export const REUSABLE_MAX = 1_000;
export const QUOTED_MAX = 5;
export const FETCHED_PAGES_MAX = 20;
export const NAME_MAX = 200;
export const GAP_MAX = 2_000;
export const PASTED_MAX = 500_000;
export const TAUGHT_BUNDLES_MAX = 20;
