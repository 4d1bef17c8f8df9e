import { z } from "zod";
import { Refusal } from "@/lib/core/errors";
import { newId } from "@/lib/core/ids";
import { extendExchange, passOf } from "@/lib/ledger/history";
import { standingOutcome } from "@/lib/ledger/summary";
import { FEEDBACK_MAX, RESULTS } from "@/lib/ledger/vocabulary";
import { amountInput, checkMoney, currencyInput } from "@/lib/money/schema";
import { clearableText, idInput } from "../fields";
import { defineUseCase } from "../use-case";
import { receipt, receiptShape } from "./receipt";

const outcome = z
  .strictObject({
    result: z.enum(RESULTS),
    finality: z.enum(["preliminary", "final", "mixed"]).default("final"),
    details: z
      .strictObject({
        amount: amountInput.optional(),
        currency: currencyInput.optional(),
        reason: clearableText(FEEDBACK_MAX).optional(),
      })
      .superRefine(checkMoney)
      .default({}),
  })
  .superRefine(({ result, details }, context) => {
    const refuse = (field: string, message: string): void =>
      context.addIssue({ code: "custom", path: ["details", field], message });
    const won = result === "closed_won";
    if (won && details.amount === undefined) refuse("amount", "A win needs its amount and currency");
    if (won && Number(details.amount) === 0) refuse("amount", "A win is worth more than zero");
    if (!won && details.amount !== undefined) refuse("amount", "Only a win has an amount");
    if (result === "closed_lost" && !details.reason) refuse("reason", "A loss needs a reason");
  });

export const recordOutcome = defineUseCase({
  description: "Reports a pass as won, with its money, or lost, with a reason. A later report corrects it.",
  permission: "sell",
  input: z.strictObject({ action: z.literal("record_outcome"), rfpId: idInput, turnId: idInput, outcome }),
  output: receiptShape.extend({ outcomeId: z.string() }),
  write: {
    audit: ({ rfpId, outcome: { result } }, { outcomeId }) => ({
      subjectId: rfpId,
      details: { outcomeId, result },
    }),
  },
  run: ({ scope: outer, actor, now }, { rfpId, turnId, outcome: { result, finality, details } }) =>
    extendExchange(outer, rfpId, async (scope, history) => {
      passOf(history, turnId);
      if (history.buys.length > 0) {
        const message = "A media buy is linked to this exchange, so the buy decides its result.";
        throw new Refusal("CONFLICT", message, { reason: "media_buy_linked" });
      }
      const standing = standingOutcome(history.outcomes, turnId);
      if (standing && standing.result !== "pending" && !details.reason) {
        const message = `${standing.personName} already recorded a result for this pass. Give a reason to correct it.`;
        throw new Refusal("VALIDATION_ERROR", message, {
          field: "outcome.details.reason",
          reason: "correction_needs_reason",
        });
      }
      const recorded = await scope.db.outcome.create({
        data: {
          storefrontId: scope.storefrontId,
          id: newId("outcome", now),
          rfpId,
          turnId,
          sequence: history.outcomes.length + 1,
          result,
          finality,
          ...(details.amount !== undefined && { amount: details.amount, currency: details.currency }),
          reason: details.reason ?? null,
          personId: actor.personId,
          personName: actor.name,
          recordedAt: now,
        },
      });
      return {
        added: { outcomes: [recorded] },
        result: { ...receipt(rfpId, turnId), outcomeId: recorded.id },
      };
    }),
});
