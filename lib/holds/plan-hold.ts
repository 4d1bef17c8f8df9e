import type { BriefFacts } from "@/lib/brief/facts";
import type { HoldRule } from "@/lib/catalog/hold-rules";
import type { Budget } from "@/lib/compose/request";
import type { HoldView } from "@/lib/ledger/shapes";
import { compare, money, type Money } from "@/lib/money/money";
import { describeRule } from "./wording";

/** With less than this, nobody could read the brief, so it is answered at once. */
const TIME_BUDGET_MIN_SECONDS = 120;
/** Time for the answer to be released and fetched before the buyer's budget ends. */
const HANDOVER_SECONDS = 30;

export interface HoldPlan extends Pick<HoldView, "rule" | "limitedBy"> {
  dueAt: Date;
}

interface Candidate {
  buyer: { id: string; name: string };
  facts: Pick<BriefFacts, "budget" | "timeBudgetSeconds">;
  /** Called only for a rule on budget, when no field states one. */
  budgetInWords: () => Budget | null;
  receivedAt: Date;
  /** When the answer's prices lapse, if it has any. */
  expiresAt: Date | undefined;
}

/** Why and until when a brief is held, or null to answer it now. The earliest limit of all wins. */
export function planHold(rules: readonly HoldRule[], brief: Candidate): HoldPlan | null {
  const ofBuyer = rules.filter(({ buyerId }) => buyerId === null || buyerId === brief.buyer.id);
  const size = ofBuyer.some(({ minBudget }) => minBudget) ? sizeOf(brief) : null;
  const [rule] = ofBuyer
    .filter(
      ({ minBudget: least }) => !least || (size?.currency === least.currency && compare(size, least) >= 0),
    )
    .sort((a, b) => a.deadlineMinutes - b.deadlineMinutes);
  const allowedSeconds = brief.facts.timeBudgetSeconds ?? Infinity;
  if (!rule || allowedSeconds < TIME_BUDGET_MIN_SECONDS) return null;

  const start = brief.receivedAt.getTime();
  const limits = [
    { limitedBy: "rule", ms: rule.deadlineMinutes * 60_000 },
    { limitedBy: "time_budget", ms: (allowedSeconds - HANDOVER_SECONDS) * 1000 },
    // The buyer keeps at least half of a quote's life, which a held exchange rate can make as short as a day.
    { limitedBy: "quote_expiry", ms: ((brief.expiresAt?.getTime() ?? Infinity) - start) / 2 },
  ] as const;
  const { limitedBy, ms } = limits.reduce((least, next) => (next.ms < least.ms ? next : least));
  const words = describeRule(rule.buyerId === null ? null : brief.buyer.name, rule.minBudget);
  return { rule: words, limitedBy, dueAt: new Date(start + ms) };
}

/** The budget that the engine plans for. A range counts by its upper end, as the ledger sorts it. */
function sizeOf({ facts: { budget }, budgetInWords }: Candidate): Money | null {
  if (!budget) return budgetInWords()?.max ?? null;
  const amount = budget.max ?? budget.min;
  return amount === null ? null : money(amount, budget.currency);
}
