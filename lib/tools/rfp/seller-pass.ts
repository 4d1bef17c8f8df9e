import { z } from "zod";
import { domain, type Brief } from "@/lib/brief/brief";
import type { EnteredBrief } from "@/lib/brief/entered-brief";
import { missingInputs } from "@/lib/brief/missing-inputs";
import type { Catalog } from "@/lib/catalog/catalog";
import { POSTURES } from "@/lib/compose/postures";
import type { BuyerIdentity, Quotation } from "@/lib/compose/types";
import { listOf } from "@/lib/core/list";
import { arrivalAt, composePass, failedPass, type MadePass, type PassSetting } from "@/lib/ledger/make-pass";
import { FEEDBACK_MAX, RESPONSE_STATES } from "@/lib/ledger/vocabulary";
import { QUOTED_MAX } from "@/lib/library/vocabulary";
import { idInput } from "../fields";
import type { Context } from "../use-case";
import { receipt, receiptShape } from "./receipt";

// What `create` and `append_turn` share: a pass that a person runs, and that reaches no buyer.

const passReason = z.string().trim().min(1).max(FEEDBACK_MAX).optional();

export const strategyInput = z
  .looseObject({ posture: z.enum(POSTURES).optional(), passReason, pass_reason: passReason })
  .default({});

export const requirements = {
  requiredEndorsedPairId: idInput
    .optional()
    .describe("Learn from this pair alone, however unlike its brief is"),
  requiredLibraryUnitIds: z
    .array(z.strictObject({ materialId: idInput, unitId: idInput, renditionRevision: z.int().min(1) }))
    .max(QUOTED_MAX)
    .default([])
    .describe("Reusable units that the pitch quotes word for word"),
};

export const passReceiptShape = receiptShape.extend({
  turnNumber: z.number(),
  responseState: z.enum(RESPONSE_STATES),
});

export function passReceipt({ turn }: MadePass): z.infer<typeof passReceiptShape> {
  return { ...receipt(turn.rfpId, turn.id), turnNumber: turn.turnNumber, responseState: turn.responseState };
}

interface SellerPass extends Pick<PassSetting, "rfpId" | "follows"> {
  /** Missing for a brief that is answered again. */
  entered: EnteredBrief | undefined;
  brief: Brief;
  buyer: BuyerIdentity;
  catalog: Catalog;
  strategy: z.infer<typeof strategyInput>;
  requiredPairId?: string | undefined;
  quotations?: Quotation[];
}

export function composeSellerPass({ actor, now }: Context, pass: SellerPass): MadePass {
  const { entered, buyer, catalog, strategy, requiredPairId, quotations, ...place } = pass;
  const reason = strategy.passReason ?? strategy.pass_reason;
  const named = domain.safeParse(buyer.brand).data;
  const brief = { ...pass.brief, ...(named && { brand: { domain: named } }) };
  const by = { author: actor.name, steered: (reason ?? strategy.posture) !== undefined };
  const setting = { ...place, brief, request: brief, by, arrival: arrivalAt(now) };
  const composed = composePass(setting, {
    buyer,
    catalog,
    declaration: { draft: true, posture: strategy.posture, passReason: reason, requiredPairId, quotations },
  });
  const missing = entered ? missingInputs(entered, brief) : [];
  // No further input would change a decline.
  if (missing.length === 0 || composed.turn.responseState === "passed") return composed;
  const message = `To answer this brief we need ${listOf(missing)}.`;
  return failedPass(setting, message, { products: [], message }, "needs_clarification");
}
