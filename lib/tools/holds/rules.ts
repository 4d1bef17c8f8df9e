import { z } from "zod";
import { checkRoom } from "@/lib/catalog/edit/limits";
import { lockCatalog } from "@/lib/catalog/edit/lock-catalog";
import { updateAtRevision } from "@/lib/catalog/edit/revision";
import { loadHoldRules } from "@/lib/catalog/hold-rules";
import { notFound } from "@/lib/core/errors";
import { newId } from "@/lib/core/ids";
import { DEADLINE_MINUTES_MAX, describeDeadline, describeRule } from "@/lib/holds/wording";
import { amountInput, checkMoney, currencyInput, moneyOutput } from "@/lib/money/schema";
import { idInput } from "@/lib/tools/fields";
import { defineDeletion, savedOutput, saveTarget } from "@/lib/tools/inventory/shared";
import { defineUseCase } from "@/lib/tools/use-case";

const what = "hold rule";
const DEADLINE_HINT = `Give a whole number of minutes, from 1 minute to ${describeDeadline(DEADLINE_MINUTES_MAX)}`;

export const listHoldRules = defineUseCase({
  description: "Lists the rules that hold a live brief for review, oldest first.",
  permission: "read",
  input: z.strictObject({}),
  output: z.object({
    rules: z.array(
      savedOutput.extend({
        description: z.string(),
        buyerId: z.string().nullable(),
        minBudget: moneyOutput.nullable(),
        deadlineMinutes: z.int(),
      }),
    ),
  }),
  async run({ scope }) {
    const rules = await loadHoldRules(scope);
    const buyers = await scope.db.buyer.findMany({
      where: { id: { in: rules.flatMap((rule) => rule.buyerId ?? []) } },
    });
    const nameOf = (id: string | null): string | null =>
      id && (buyers.find((buyer) => buyer.id === id)?.name ?? "a removed buyer");
    return {
      rules: rules.map((rule) => ({
        ...rule,
        description: describeRule(nameOf(rule.buyerId), rule.minBudget),
      })),
    };
  },
});

export const saveHoldRule = defineUseCase({
  description:
    "Adds a rule that holds live briefs by buyer, by budget or by both, or replaces one. Briefs already held keep their deadline.",
  permission: "administer",
  input: z
    .strictObject({
      ...saveTarget,
      buyerId: idInput.nullish(),
      minBudget: z
        .strictObject({ amount: amountInput, currency: currencyInput })
        .superRefine(checkMoney)
        .nullish()
        .describe("Holds budgets of this much or more, in this currency only"),
      deadlineMinutes: z.int(DEADLINE_HINT).min(1, DEADLINE_HINT).max(DEADLINE_MINUTES_MAX, DEADLINE_HINT),
    })
    .refine(({ buyerId, minBudget }) => Boolean(buyerId ?? minBudget), {
      path: ["buyerId"],
      error: "Choose a buyer, give a budget, or both",
    }),
  output: savedOutput,
  write: {
    audit: ({ buyerId, minBudget, deadlineMinutes }, { id }) => ({
      subjectId: id,
      details: { buyerId, minBudget, deadlineMinutes },
    }),
  },
  async run({ scope, now }, { id, expectedRevision, buyerId = null, minBudget, deadlineMinutes }) {
    const { db, storefrontId } = scope;
    await lockCatalog(scope);
    if (buyerId !== null && !(await db.buyer.count({ where: { id: buyerId } }))) throw notFound("buyer");
    const row = {
      buyerId,
      minBudget: minBudget?.amount ?? null,
      currency: minBudget?.currency ?? null,
      deadlineMinutes,
    };
    if (id) return { id, revision: await updateAtRevision(db.holdRule, { what, id, expectedRevision }, row) };
    checkRoom("hold rules", (await db.holdRule.count()) + 1);
    return db.holdRule.create({ data: { ...row, storefrontId, id: newId("holdrule", now) } });
  },
});

export const deleteHoldRule = defineDeletion({
  description: "Deletes a hold rule. Briefs that it has held keep waiting until their deadline.",
  what,
  table: ({ db }) => db.holdRule,
});
