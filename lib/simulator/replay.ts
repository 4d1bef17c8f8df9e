import { setImmediate as nextTurn } from "node:timers/promises";
import { statedBudget } from "@/lib/brief/facts";
import type { Catalog } from "@/lib/catalog/catalog";
import { sql, STOREFRONT, type Scope } from "@/lib/db/scope";
import { readBriefs } from "@/lib/ledger/read/read-briefs";
import { answerOf } from "./answer";
import { compareAnswers } from "./compare-answers";
import { measureEffect, sumEffects } from "./measure-effect";
import { BRIEF_BYTES_MAX, buyerOf } from "./read-past-brief";
import { runScenario, type Scenario, usesRate } from "./scenario";
import type { Replay } from "./shapes";

export const REPLAYED_MAX = 200;

interface Recent {
  rfpId: string;
  turnId: string;
  receivedAt: Date;
  advertiser: string | null;
  operator: string | null;
  verified: boolean;
  confirmedBrand: string | null;
  confirmedOperator: string | null;
  statedCategory: string | null;
  bytes: number;
}

/** The opening brief of each of the latest counted exchanges that still has its text, newest first. */
function findRecent(scope: Scope): Promise<Recent[]> {
  return scope.query<Recent>(sql`
    SELECT r.id AS "rfpId", r.received_at AS "receivedAt", r.advertiser, r.operator, r.verified,
      r.confirmed_brand AS "confirmedBrand", r.confirmed_operator AS "confirmedOperator",
      r.stated_category AS "statedCategory", opening.id AS "turnId", opening.bytes
    FROM rfp r, LATERAL (
      SELECT t.id, octet_length(b.request) AS bytes
      FROM rfp_turn t JOIN turn_body b ON b.storefront_id = t.storefront_id AND b.turn_id = t.id
      WHERE t.storefront_id = r.storefront_id AND t.rfp_id = r.id AND t.turn_number = 1 AND b.request IS NOT NULL
      LIMIT 1
    ) opening
    WHERE r.storefront_id = ${STOREFRONT} AND r.counted
    ORDER BY r.id DESC LIMIT ${REPLAYED_MAX}`);
}

/** Answers recent briefs from both catalogs, and reports those whose answers differ. */
export async function replay(scope: Scope, saved: Catalog, changed: Catalog): Promise<Replay> {
  const recent = await findRecent(scope);
  let room = BRIEF_BYTES_MAX;
  const fitting = recent.filter(({ bytes }) => {
    if (bytes > room) return false;
    room -= bytes;
    return true;
  });
  const briefs = await readBriefs(
    scope,
    fitting.map(({ turnId }) => turnId),
  );

  const changes: Replay["changes"] = [];
  let converted = 0;
  for (const row of fitting) {
    const { rfpId, turnId, advertiser, receivedAt } = row;
    const brief = briefs.get(turnId);
    if (!brief) continue;
    // Live briefs share this process.
    await nextTurn();
    const budget = statedBudget(brief);
    const steps: Scenario["steps"] = [{ brief, at: receivedAt, proposalIds: [] }];
    const scenario = { steps, buyer: buyerOf(row, saved), budget };
    if (usesRate(scenario, saved) || usesRate(scenario, changed)) {
      converted += 1;
      continue;
    }
    const before = answerOf(runScenario(scenario, saved), budget);
    const after = answerOf(runScenario(scenario, changed), budget);
    const difference = compareAnswers(before, after);
    if (!difference.changed) continue;
    changes.push({
      rfpId,
      turnId,
      advertiser,
      receivedAt: receivedAt.toISOString(),
      budget,
      before: before.disposition,
      after: after.disposition,
      reason: after.reason,
      difference,
      effect: measureEffect(budget, before, after, difference),
    });
  }
  return {
    replayed: briefs.size - converted,
    skipped: recent.length - fitting.length,
    converted,
    effects: sumEffects(changes.flatMap(({ effect }) => effect ?? [])),
    changes,
  };
}
