// Pages import this file, so it imports nothing.

/** What a spreadsheet of past RFPs can say of each. */
export const FIELD_LABELS = {
  date: "Date received",
  advertiser: "Advertiser",
  operator: "Agency",
  title: "Campaign",
  brief: "Brief",
  category: "Sector",
  markets: "Markets",
  channels: "Channels",
  budget: "Budget",
  budgetMin: "Lowest budget",
  budgetMax: "Highest budget",
  currency: "Currency",
  result: "Result",
  wonValue: "Won value",
  reason: "Reason",
  decided: "Date decided",
  response: "What we sent",
  grade: "Grade",
  notes: "Notes",
};
export type Field = keyof typeof FIELD_LABELS;
export const FIELDS = Object.keys(FIELD_LABELS) as [Field, ...Field[]];

export const PAST_BRIEFS_MAX = 2_000;
