// Pages import this file, so it imports nothing.

export const SCORED_TYPES = ["event", "sponsorship", "talk", "podcast", "partnership"] as const;
/** `advertising` offers us money to advertise, which is demand. `sponsorship` asks us to sponsor. */
export const REQUEST_TYPES = [
  ...SCORED_TYPES,
  "vendor",
  "meeting",
  "press",
  "advertising",
  "job",
  "other",
] as const;
export type RequestType = (typeof REQUEST_TYPES)[number];

/** `ask` asks the desk's owner: it is the Unsure pile. */
export const CATEGORIES = ["engage", "decline", "meet", "route", "ask", "escalate"] as const;
export type Category = (typeof CATEGORIES)[number];

/** What a ruling, and so a standing rule, can say. */
export const RULED_CATEGORIES = ["engage", "decline", "meet", "route"] as const;
export type RuledCategory = (typeof RULED_CATEGORIES)[number];

export const CRITERIA = ["fit", "reach", "cost", "effort", "strategy", "date"] as const;
export type Criterion = (typeof CRITERIA)[number];
export const USUAL_VETOES: readonly Criterion[] = ["cost", "date"];
export type Score = 0 | 1 | 2;

export const DECISIONS = ["yes", "maybe", "no"] as const;
export type Decision = (typeof DECISIONS)[number];

export const STOPS = ["contract", "invoice", "deadline_48h"] as const;
export type Stop = (typeof STOPS)[number];

export const DRAFT_KINDS = ["yes", "maybe", "decline", "meeting"] as const;
export type DraftKind = (typeof DRAFT_KINDS)[number];

/** `open` has no reply yet. The product sends nothing: a person marks a draft as `sent`. */
export const REPLY_STATES = ["open", "sent", "no_reply"] as const;
export type ReplyState = (typeof REPLY_STATES)[number];

export const SOURCES = ["paste", "eml", "mbox", "csv", "linkedin", "api"] as const;
export type RequestSource = (typeof SOURCES)[number];

export const DECIDERS = [
  "ruling",
  "press",
  "demand",
  "stop",
  "standing_rule",
  "interest",
  "route",
  "score",
  "unknown_sender",
  "nothing",
] as const;
export type Decider = (typeof DECIDERS)[number];
