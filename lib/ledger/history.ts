import type { BriefFacts } from "@/lib/brief/facts";
import { notFound, Refusal } from "@/lib/core/errors";
import type { Mark, Outcome, Rfp, RfpTurn } from "@/lib/db/generated/client";
import { sql, STOREFRONT, type Scope } from "@/lib/db/scope";
import { withDeliveries, type LinkFacts } from "./delivery";
import { readLinkedBuys, type LinkedBuy } from "./linked-buys";
import { summarise, type FeedbackChanges } from "./summary";

export type StoredPass = Omit<RfpTurn, "facts"> &
  LinkFacts & {
    facts: BriefFacts;
    deliveredAt?: Date;
    deliveredBy?: string;
  };

export interface StoredHistory {
  exchange: Rfp;
  passes: StoredPass[];
  feedback: FeedbackChanges[];
  outcomes: Outcome[];
  buys: LinkedBuy[];
  marks: Mark[];
}

export function storedPass(turn: RfpTurn): StoredPass {
  return { ...turn, facts: turn.facts as BriefFacts };
}

export async function readHistory(scope: Scope, rfpId: string): Promise<StoredHistory> {
  const exchange = await scope.db.rfp.findFirst({ where: { id: rfpId } });
  if (!exchange) throw notFound("exchange");
  const turns = await scope.db.rfpTurn.findMany({ where: { rfpId }, orderBy: { turnNumber: "asc" } });
  const feedback = await scope.db.feedback.findMany({ where: { rfpId }, orderBy: { sequence: "asc" } });
  const outcomes = await scope.db.outcome.findMany({ where: { rfpId }, orderBy: { sequence: "asc" } });
  return {
    exchange,
    passes: await withDeliveries(scope, turns.map(storedPass)),
    feedback: feedback.map((entry) => entry.changes as FeedbackChanges),
    outcomes,
    buys: await readLinkedBuys(scope, [rfpId]),
    marks: await scope.db.mark.findMany({ where: { rfpId }, orderBy: { sequence: "asc" } }),
  };
}

/**
 * The one way to add to an existing exchange. It holds the row's lock while `append` reads the
 * history and writes its record, and then derives the row again from what `append` says it added.
 */
export function extendExchange<Result>(
  outer: Scope,
  rfpId: string,
  append: (scope: Scope, history: StoredHistory) => Promise<{ added: Additions; result: Result }>,
): Promise<Result> {
  return outer.transaction(async (scope) => {
    await scope.query(
      sql`SELECT 1 FROM rfp WHERE storefront_id = ${STOREFRONT} AND id = ${rfpId} FOR NO KEY UPDATE`,
    );
    const history = await readHistory(scope, rfpId);
    const { added, result } = await append(scope, history);
    const { summary, wins } = summarise({
      exchange: history.exchange,
      passes: await withDeliveries(scope, [...history.passes, ...(added.passes ?? [])]),
      feedback: [...history.feedback, ...(added.feedback ?? [])],
      outcomes: [...history.outcomes, ...(added.outcomes ?? [])],
      buys: history.buys,
      marks: [...history.marks, ...(added.marks ?? [])],
    });

    await scope.db.rfp.updateMany({ where: { id: rfpId }, data: summary });
    if (history.exchange.wonCurrency !== null) await scope.db.win.deleteMany({ where: { rfpId } });
    const { storefrontId, receivedAt } = history.exchange;
    const shared = { storefrontId, rfpId, receivedAt, counted: summary.counted };
    if (wins.length > 0) {
      await scope.db.win.createMany({ data: wins.map((win, position) => ({ ...shared, ...win, position })) });
    }
    return result;
  });
}

type Additions = Partial<Omit<Parameters<typeof summarise>[0], "buys" | "exchange">>;

export function passOf(history: StoredHistory, turnId: string): StoredPass {
  const pass = history.passes.find((candidate) => candidate.id === turnId);
  if (!pass) throw notFound("pass on this exchange");
  return pass;
}

const PASSES_MAX = 100;

/** The number of an exchange's next pass. Every refine reads the history, so its length is bounded. */
export function nextTurnNumber({ passes }: Pick<StoredHistory, "passes">): number {
  if (passes.length < PASSES_MAX) return passes.length + 1;
  throw new Refusal(
    "CONFLICT",
    `An exchange has at most ${PASSES_MAX} passes. Start again with a new brief.`,
    {
      reason: "pass_limit_reached",
    },
  );
}
