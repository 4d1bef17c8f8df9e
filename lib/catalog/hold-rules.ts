import type { HoldRule as HoldRuleRow } from "@/lib/db/generated/client";
import type { Scope } from "@/lib/db/scope";
import { money, type Money } from "@/lib/money/money";

/** Holds a live brief for a person's review. It names a buyer, a budget or both, and a brief must meet all that it names. */
export type HoldRule = Readonly<{
  id: string;
  revision: number;
  buyerId: string | null;
  minBudget: Money | null;
  deadlineMinutes: number;
}>;

function toRule({ id, revision, buyerId, minBudget, currency, deadlineMinutes }: HoldRuleRow): HoldRule {
  return {
    id,
    revision,
    buyerId,
    deadlineMinutes,
    minBudget: minBudget && currency ? money(minBudget, currency) : null,
  };
}

export async function loadHoldRules(scope: Scope): Promise<HoldRule[]> {
  return (await scope.db.holdRule.findMany({ orderBy: { id: "asc" } })).map(toRule);
}
