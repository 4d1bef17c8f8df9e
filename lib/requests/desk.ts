import type { Money } from "@/lib/money/money";
import type { Criterion, RequestType } from "./vocabulary";

/** What an interest or a route covers. An empty list does not narrow it, and at least one is not empty. */
export interface Covers {
  types: RequestType[];
  /** Words or phrases, of which the request must use one. */
  terms: string[];
}

export interface Interest extends Covers {
  id: string;
  label: string;
  wanted: boolean;
  /** For a wanted interest: answer yes, or offer a meeting. */
  becomes: "engage" | "meet";
}

export interface Route extends Covers {
  id: string;
  label: string;
  personId: string;
}

/** A criterion of the owner's own, beside the six. It is 1 unless the request uses one of its terms. */
export interface OwnCriterion {
  label: string;
  /** Terms that score 2. */
  favours: string[];
  /** Terms that score 0. */
  against: string[];
  weight: number;
  /** A 0 on it is a no, whatever the total. */
  veto: boolean;
  /** What a maybe asks the sender, word for word. Without one, it is never asked about. */
  question: string | null;
}

/** A time that the owner offers, as ISO 8601. */
export interface Slot {
  start: string;
  minutes: number;
}

/** What somebody established about a platform's rules. It is shown, and decides nothing. */
export interface PlatformNote {
  platform: string;
  text: string;
  establishedBy: string;
  establishedOn: string;
}

/** One complete, confirmed version of a desk's settings. */
export interface Desk {
  ownerId: string;
  /** The name under each draft. */
  signature: string;
  timeZone: string;
  pressContactId: string;
  routes: Route[];
  interests: Interest[];
  /** Names or organizations that the owner knows. */
  knownSenders: string[];
  unknownSenderBecomes: "ask" | "decline";
  audience: string[];
  goals: string[];
  /** What would go against a goal. */
  againstGoals: string[];
  reachThreshold: number;
  costLimit: Money;
  /** A criterion's score counts this many times in the total. */
  weights: Record<Criterion, number>;
  /** A 0 on one of these is a no, whatever the total. */
  vetoes: Criterion[];
  ownCriteria: OwnCriterion[];
  /** The least totals for a yes and for a maybe. */
  yesFrom: number;
  maybeFrom: number;
  slots: Slot[];
  platformNotes: PlatformNote[];
  noteStaleAfterDays: number;
  ruleReviewAfterDays: number;
  /** A rule has become policy once it has decided this many requests. */
  rulePolicyFrom: number;
  /** A sender has waited too long after this many days. */
  replyWithinDays: number;
}
