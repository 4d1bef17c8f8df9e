import type {
  Category,
  Criterion,
  Decider,
  Decision,
  DraftKind,
  RequestType,
  RuledCategory,
  Score,
  Stop,
} from "./vocabulary";

/** The owner's decision on one request. */
export interface Ruling {
  id: string;
  category: RuledCategory;
  /** The colleague, for `route`. */
  personId: string | null;
  note: string | null;
  ruledAt: string;
}

/** What a standing rule covers. Every part that is given must hold, and at least one is given. */
export interface RuleMatch {
  name: string | null;
  organization: string | null;
  type: RequestType | null;
  terms: string[];
}

/** A ruling that the owner has made general. It is as old as the ruling. */
export interface StandingRule {
  id: string;
  match: RuleMatch;
  ruling: Ruling;
}

/** What the owner's calendar has at a request's time. */
export interface DateCheck {
  status: "free" | "soft" | "fixed" | "not_checked";
  /** The entry in the way, or why nothing was checked. For the owner alone. */
  detail: string | null;
}

/** A score on one of the owner's own criteria, under the name that it had then. */
export interface OwnMark {
  label: string;
  score: Score;
  reason: string;
}

export interface Scoring {
  scores: Record<Criterion, Score>;
  reasons: Record<Criterion, string>;
  own?: OwnMark[];
  total: number;
  /** Null while a stop or a question holds it. */
  decision: Decision | null;
}

/** How one request was judged. Everything here but the category and the draft's kind is the owner's alone. */
export interface Verdict {
  category: Category;
  /** The id is that of the ruling, standing rule, interest or route. */
  decidedBy: { kind: Decider; id: string | null; label: string };
  /** The colleague or the press contact that it goes to. */
  personId: string | null;
  scoring: Scoring | null;
  stops: Stop[];
  /** Why it has this category. The criteria's reasons are in `scoring`. */
  reasons: string[];
  /** Where the saved rule seems wrong for this case. It changes nothing. */
  dissent: string | null;
  draftKind: DraftKind | null;
  /** For a maybe, the criterion to ask about. For a yes, those that the request left out. */
  askAbout: Criterion[];
  /** For a maybe, the owner's own question, in place of one about those. */
  ownQuestion?: string;
}
