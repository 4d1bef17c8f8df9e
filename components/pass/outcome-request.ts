import type { Exchange, PassSummary } from "@/lib/ledger/shapes";
import type { Result } from "@/lib/ledger/vocabulary";
import { parseAmount } from "@/lib/money/parse-amount";

/** The outcome form's fields, as typed. */
export interface OutcomeDraft {
  result: Result;
  amount: string;
  currency: string;
  reason: string;
}

export type Problems = Partial<Record<"amount" | "currency" | "reason" | "form", string>>;

interface Outcome {
  result: Result;
  details: { amount?: string; currency?: string; reason?: string };
}

/** Only demand that had a real buyer can be won or lost. */
export function takesOutcome({ purpose, origin, sandbox }: Exchange): boolean {
  return (purpose === "live" && !sandbox) || origin === "imported";
}

/**
 * The passes that an outcome may be recorded on, the likeliest first. Once the exchange is decided these
 * are only the passes that decide it: a win recorded on any other would count one deal twice.
 */
export function outcomeTargets({ result, turns }: Exchange, shownTurnId: string): PassSummary[] {
  if (result === "pending") return turns.filter((turn) => turn.id === shownTurnId);
  return turns.filter((turn) => turn.result === result).reverse();
}

export function readDraft(
  draft: OutcomeDraft,
  { correcting }: { correcting: boolean },
): { outcome: Outcome; problems?: never } | { outcome?: never; problems: Problems } {
  const problems: Problems = {};
  const details: Outcome["details"] = {};

  if (draft.result === "closed_won") {
    const { amount, problem } = parseAmount(draft.amount);
    if (problem) problems.amount = problem;
    else details.amount = amount;
    details.currency = draft.currency.trim().toUpperCase();
    if (!/^[A-Z]{3}$/.test(details.currency)) problems.currency = "Use a three-letter code, such as USD.";
  }

  const reason = draft.reason.trim();
  if (reason) details.reason = reason;
  else if (correcting) problems.reason = "Say why the outcome is changing.";
  else if (draft.result === "closed_lost") problems.reason = "Say why it was lost.";

  return Object.keys(problems).length > 0 ? { problems } : { outcome: { result: draft.result, details } };
}

/** Puts the server's refusal beside the field that it names, or above the buttons when it names none. */
export function problemsFrom({ field, message }: { field?: string | undefined; message: string }): Problems {
  const name = field?.split(".").at(-1);
  if (name !== "amount" && name !== "currency" && name !== "reason") return { form: message };
  return { [name]: message.replace(`${field}: `, "") };
}
