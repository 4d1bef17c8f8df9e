import type { BidDecision, Gap } from "@/lib/compose/types";
import { utcDay } from "@/lib/core/days";
import { sql, STOREFRONT, type Scope } from "@/lib/db/scope";
import type { StoredHistory } from "@/lib/ledger/history";

const REASON = "The wording of this answer was erased.";
/** The gaps that repeat what the buyer wrote. The others name our own channels, markets and subjects. */
const QUOTING: readonly Gap["kind"][] = ["requirement", "measurement", "format"];

const quotesBrief = (decision: BidDecision | null): boolean =>
  decision?.gaps.some(({ kind }) => QUOTING.includes(kind)) ?? false;

/** Lifts the append-only rule from one table for one change. */
async function rewrite(
  scope: Scope,
  table: "rfp_turn" | "approval",
  change: () => Promise<unknown>,
): Promise<void> {
  const allow = (name: string): Promise<unknown> =>
    scope.query(sql`SELECT set_config('demand_inbox.erasing', ${name}, true), ${STOREFRONT}::text`);
  await allow(table);
  await change();
  await allow("");
}

function withoutQuotes({ disposition, gaps }: BidDecision): { disposition: string; gaps: object[] } {
  const erased = QUOTING.filter((kind) => gaps.some((gap) => gap.kind === kind)).map((kind) => ({
    kind,
    asked: "Erased",
    words: `An unmet ${kind} was erased.`,
  }));
  return { disposition, gaps: [...gaps.filter(({ kind }) => !QUOTING.includes(kind)), ...erased] };
}

/** Blanks the sentences in a pass's own record that can quote its brief: why it offers nothing, and what it left unmet. */
export async function eraseWording(scope: Scope, { exchange, passes }: StoredHistory): Promise<void> {
  const { db } = scope;
  for (const { id, reason, responseState, bidDecision } of passes) {
    const composed = reason !== null && (responseState === "ready" || responseState === "passed");
    const decision = bidDecision as BidDecision | null;
    if (!composed && !quotesBrief(decision)) continue;
    const data = {
      ...(composed && { reason: REASON }),
      ...(decision && { bidDecision: withoutQuotes(decision) }),
    };
    await rewrite(scope, "rfp_turn", () => db.rfpTurn.updateMany({ where: { id }, data }));
    if (!composed) continue;
    // Whoever approves the release of an empty answer is shown its reason.
    const inJson = JSON.stringify(reason).slice(1, -1);
    await rewrite(scope, "approval", () =>
      scope.query(sql`
        UPDATE approval SET summary = replace(summary::text, ${`says: ${inJson}`}, ${`says: ${REASON}`})::jsonb
        WHERE storefront_id = ${STOREFRONT} AND kind = 'release' AND subject_id = ${id}`),
    );
  }
  if (passes.some(({ bidDecision }) => quotesBrief(bidDecision as BidDecision | null))) {
    // Stored sums are grouped by the words of each unmet ask. The blocks of this day are made again.
    await scope.query(sql`
      DELETE FROM rollup WHERE storefront_id = ${STOREFRONT}
        AND ${utcDay(exchange.receivedAt)}::date - first_day BETWEEN 0 AND days - 1`);
  }
  // Any write to the row marks its day as changed, so the sums of its unmet asks are made again.
  await db.rfp.updateMany({ where: { id: exchange.id }, data: { state: exchange.state } });
}
