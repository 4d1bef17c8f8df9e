import type { BriefFacts } from "@/lib/brief/facts";
import { money, totals, type Amount } from "@/lib/money/money";
import type {
  Grade,
  LedBy,
  Origin,
  Purpose,
  ResponseKind,
  ResponseState,
  Result,
  WinBasis,
} from "./vocabulary";

// Everything on a ledger row that follows from its history, as one pure function.

export interface ExchangeHistory {
  exchange: { origin: Origin; purpose: Purpose; sandbox: boolean; receivedAt: Date };
  /** Each list is oldest first. */
  passes: readonly PassFacts[];
  feedback: readonly FeedbackChanges[];
  outcomes: readonly OutcomeFacts[];
}

export interface PassFacts {
  id: string;
  receivedAt: Date;
  respondedAt: Date;
  deliveryLane: string | null;
  /** Set where the delivery came later than the pass. */
  deliveredAt?: Date;
  responseState: ResponseState;
  responseKind: ResponseKind;
  author: string | null;
  steered: boolean;
  facts: BriefFacts;
}

/** Null clears; a missing field leaves the earlier value. */
export interface FeedbackChanges {
  grade?: Grade | null | undefined;
  feedback?: string | null | undefined;
  ledBy?: LedBy | undefined;
}

export interface OutcomeFacts {
  turnId: string;
  result: Result;
  amount: Amount | null;
  currency: string | null;
  reason: string | null;
  personName: string;
  recordedAt: Date;
}

export interface Summary {
  counted: boolean;
  budgetMin: string | null;
  budgetMax: string | null;
  budgetSize: string | null;
  budgetCurrency: string | null;
  markets: string[];
  channels: string[];
  respondBy: Date | null;
  respondedAt: Date | null;
  elapsedMs: number | null;
  answered: boolean;
  state: "open" | "released" | "closed";
  turnCount: number;
  latestTurnId: string;
  lastActivityAt: Date;
  responseState: ResponseState;
  responseKind: ResponseKind;
  result: Result;
  decidedAt: Date | null;
  decidedBy: string | null;
  lossReason: string | null;
  wonCurrency: string | null;
  wonSize: string | null;
  grade: Grade | null;
  feedback: string | null;
  ledBy: LedBy;
}

export interface WonMoney {
  basis: WinBasis;
  amount: string;
  currency: string;
  wonAt: Date;
}

const ANSWERS: readonly ResponseState[] = ["ready", "passed", "needs_clarification"];

/** The most that the column holds: nearly 25 days. */
const ELAPSED_MAX_MS = 2 ** 31 - 1;

/** The agent answered a buyer's call, and the answer was not the reply to it. */
function wasHeld({ author, deliveryLane, responseState }: PassFacts): boolean {
  return author === null && deliveryLane !== "reply" && responseState !== "failed";
}

/** A held brief is answered when it is released, whichever pass then goes out. */
function firstAnswer(
  first: PassFacts,
  passes: readonly PassFacts[],
): { askedAt: Date; at: Date } | undefined {
  if (wasHeld(first)) {
    const at = passes.find((pass) => pass.deliveryLane === "hold")?.deliveredAt;
    return at && { askedAt: first.receivedAt, at };
  }
  const answer = passes.find((pass) => ANSWERS.includes(pass.responseState));
  return answer && { askedAt: answer.receivedAt, at: answer.respondedAt };
}

export function summarise(history: ExchangeHistory): { summary: Summary; wins: WonMoney[] } {
  const { exchange, passes, feedback } = history;
  const [first, latest] = [passes[0], passes.at(-1)];
  if (!first || !latest) throw new Error("An exchange has at least one pass.");
  const answer = firstAnswer(first, passes);
  // A live row says what passed between us and the buyer, whatever a person has tried out since.
  const current = passes.findLast((pass) => pass.author === null || pass.deliveryLane !== null) ?? latest;
  const { budget, markets, channels } = current.facts;
  const allowedSeconds = first.facts.timeBudgetSeconds;

  const standing = passes.flatMap((pass) => standingOutcome(history.outcomes, pass.id) ?? []);
  const won = standing.filter((outcome) => outcome.result === "closed_won");
  // Won if any pass is won; otherwise lost if the latest decided pass is lost; otherwise pending.
  const decision = won[0] ?? standing.findLast((outcome) => outcome.result === "closed_lost");
  const wins = won.flatMap(({ amount, currency, recordedAt }): WonMoney[] =>
    amount === null || currency === null
      ? []
      : [{ ...money(amount, currency), basis: "reported", wonAt: recordedAt }],
  );
  const [firstTotal] = totals(wins);

  const last = <Key extends keyof FeedbackChanges>(key: Key): FeedbackChanges[Key] =>
    feedback.findLast((changes) => changes[key] !== undefined)?.[key];

  const summary: Summary = {
    counted: exchange.purpose === "live" && exchange.origin !== "imported" && !exchange.sandbox,
    budgetMin: budget?.min ?? null,
    budgetMax: budget?.max ?? null,
    budgetSize: budget?.max ?? budget?.min ?? null,
    budgetCurrency: budget?.currency ?? null,
    markets,
    channels,
    respondBy: allowedSeconds === null ? null : new Date(first.receivedAt.getTime() + allowedSeconds * 1000),
    respondedAt: answer?.at ?? null,
    elapsedMs: answer ? Math.min(answer.at.getTime() - answer.askedAt.getTime(), ELAPSED_MAX_MS) : null,
    answered: answer !== undefined,
    state: decision ? "closed" : current.deliveryLane ? "released" : "open",
    turnCount: passes.length,
    latestTurnId: latest.id,
    lastActivityAt: current.deliveredAt ?? current.respondedAt,
    responseState: wasHeld(first) && !answer ? "queued" : current.responseState,
    responseKind: current.responseKind,
    result: decision?.result ?? "pending",
    decidedAt: decision?.recordedAt ?? null,
    decidedBy: decision?.personName ?? null,
    lossReason: decision?.result === "closed_lost" ? decision.reason : null,
    wonCurrency: firstTotal?.currency ?? null,
    wonSize: firstTotal?.amount ?? null,
    grade: last("grade") ?? null,
    feedback: last("feedback") ?? null,
    ledBy: last("ledBy") ?? (passes.some((pass) => pass.steered) ? "human" : "agent"),
  };
  return { summary, wins };
}

/** A pass's latest outcome, dated when it got that result: correcting an amount does not move a win to today. */
export function standingOutcome(outcomes: readonly OutcomeFacts[], turnId: string): OutcomeFacts | undefined {
  return outcomes
    .filter((outcome) => outcome.turnId === turnId)
    .reduce<OutcomeFacts | undefined>(
      (before, next) => (before?.result === next.result ? { ...next, recordedAt: before.recordedAt } : next),
      undefined,
    );
}
