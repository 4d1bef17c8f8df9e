export const SUBJECT_TYPES = [
  "exchange",
  "media_buy",
  "delivery",
  "creative",
  "buyer",
  "account",
  "terms",
  "advertiser",
  "source",
  "bundle",
  "audience",
  "rate_card_entry",
  "exchange_rate",
  "marketing_item",
  "playbook",
  "catalog",
  "hold_rule",
  "material",
  "library",
  "scenario",
  "request",
  "person",
  "invitation",
  "api_key",
  "storefront",
] as const;
export type SubjectType = (typeof SUBJECT_TYPES)[number];

export type Details = Readonly<Record<string, unknown>>;

export interface Action {
  /** What the log's filter calls it. */
  label: string;
  subject: SubjectType | ((details: Details) => SubjectType);
  /** What follows the name of whoever acted. */
  says: (subject: string, details: Details) => string;
}

/** In `says`, `%` stands for the subject's name. */
export function action(label: string, subject: Action["subject"], says: string | Action["says"]): Action {
  return { label, subject, says: typeof says === "string" ? (name) => says.split("%").join(name) : says };
}
