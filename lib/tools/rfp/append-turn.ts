import { z } from "zod";
import type { Brief, Filters } from "@/lib/brief/brief";
import { budgetRange, enteredBrief, toBrief } from "@/lib/brief/entered-brief";
import type { BriefFacts } from "@/lib/brief/facts";
import type { Channel } from "@/lib/brief/vocabulary";
import type { Posture } from "@/lib/compose/postures";
import { conflict } from "@/lib/core/errors";
import type { Scope } from "@/lib/db/scope";
import { identityOf } from "@/lib/ledger/buyer-identity";
import { extendExchange, nextTurnNumber, passOf, type StoredPass } from "@/lib/ledger/history";
import { insertRows } from "@/lib/ledger/insert-rows";
import { readBriefs } from "@/lib/ledger/read/read-briefs";
import { requirePair } from "@/lib/library/require-pair";
import { requireUnits } from "@/lib/library/units/reusable";
import { idInput } from "../fields";
import { defineUseCase } from "../use-case";
import { currentCatalog } from "../current-catalog";
import { composeSellerPass, passReceipt, passReceiptShape, requirements, strategyInput } from "./seller-pass";

export const appendTurn = defineUseCase({
  description:
    "Answers a changed brief as a further pass. Budget, flight, markets and channels carry over unless restated.",
  permission: "sell",
  input: z.strictObject({
    action: z.literal("append_turn"),
    rfpId: idInput,
    parentTurnId: idInput,
    request: enteredBrief.optional().describe("Left out, the parent's own brief is answered again"),
    strategy: strategyInput,
    ...requirements,
  }),
  output: passReceiptShape,
  write: { audit: ({ rfpId }, { turnId }) => ({ subjectId: rfpId, details: { turnId } }) },
  async run(
    context,
    { rfpId, parentTurnId, request, strategy, requiredEndorsedPairId, requiredLibraryUnitIds },
  ) {
    const catalog = await currentCatalog(context);
    return extendExchange(context.scope, rfpId, async (scope, history) => {
      const parent = passOf(history, parentTurnId);
      const buyer = { ...identityOf(history.exchange), sector: history.exchange.category };
      const reader = { scope, catalog, now: context.now };
      await requirePair(reader, requiredEndorsedPairId, buyer);
      const pass = composeSellerPass(context, {
        rfpId,
        follows: { parent, turnNumber: nextTurnNumber(history) },
        entered: request,
        brief: request ? toBrief(request, asFilters(parent.facts)) : await briefOf(scope, parent),
        buyer,
        catalog,
        strategy: !request && parent.steered ? { posture: parent.posture as Posture, ...strategy } : strategy,
        requiredPairId: requiredEndorsedPairId,
        quotations: await requireUnits(reader, requiredLibraryUnitIds, buyer),
      });
      await insertRows(scope, [pass.rows]);
      return { added: { passes: [pass.turn] }, result: passReceipt(pass) };
    });
  },
});

/** A refine or an adjustment rests on the passes before it, and a new answer would drop what they agreed. */
async function briefOf(scope: Scope, { id, origin, responseState }: StoredPass): Promise<Brief> {
  const brief = (await readBriefs(scope, [id])).get(id);
  if (!brief) throw conflict("brief_not_retained", "This brief’s text is no longer kept, so state it again.");
  if (brief.buying_mode === "refine" || origin !== "agent" || responseState === "needs_clarification")
    throw conflict("request_required", "That pass has no whole brief of its own, so state the brief again.");
  return brief;
}

function asFilters({ budget, startDate, endDate, markets, channels }: BriefFacts): Filters {
  return {
    ...(budget && { budget_range: budgetRange(budget.min, budget.max, budget.currency) }),
    ...(startDate && { start_date: startDate }),
    ...(endDate && { end_date: endDate }),
    ...(markets.length > 0 && { countries: markets }),
    ...(channels.length > 0 && { channels: channels as Channel[] }),
  };
}
