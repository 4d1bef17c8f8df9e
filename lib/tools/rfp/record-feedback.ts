import { z } from "zod";
import { Refusal } from "@/lib/core/errors";
import { newId } from "@/lib/core/ids";
import type { Prisma } from "@/lib/db/generated/client";
import { extendExchange, passOf } from "@/lib/ledger/history";
import { FEEDBACK_MAX, GRADES, LED_BY } from "@/lib/ledger/vocabulary";
import { clearableText, idInput } from "../fields";
import { defineUseCase } from "../use-case";
import { receipt, receiptShape } from "./receipt";

const words = clearableText(FEEDBACK_MAX);

export const recordFeedback = defineUseCase({
  description: "Sets a row's grade, feedback or led-by. Null clears the first two; what is left out stays.",
  permission: "sell",
  input: z
    .strictObject({
      action: z.literal("record_feedback"),
      rfpId: idInput,
      turnId: idInput,
      grade: z.enum(GRADES).nullable().optional(),
      ledBy: z.enum(LED_BY).optional(),
      commentary: words.optional().describe("The row's feedback"),
      expectedCommentary: words
        .optional()
        .describe("Refuses the change if the row's feedback is no longer this"),
      feedback: z
        .preprocess(
          (value) => (typeof value === "string" || value === null ? { text: value } : value),
          z.looseObject({ text: words.optional(), comment: words.optional(), note: words.optional() }),
        )
        .optional()
        .describe("Kept whole with the record. Its `text`, `comment` or `note` stands in for `commentary`"),
    })
    .refine(
      ({ grade, ledBy, commentary, feedback }) =>
        [grade, ledBy, commentary, feedback].some((field) => field !== undefined),
      {
        error: "Give at least one of grade, commentary, feedback and ledBy",
      },
    ),
  output: receiptShape.extend({ feedbackId: z.string() }),
  write: {
    audit: ({ rfpId, grade, ledBy }, { feedbackId }) => ({
      subjectId: rfpId,
      details: { feedbackId, grade, ledBy },
    }),
  },
  run: (
    { scope: outer, actor, now },
    { rfpId, turnId, grade, ledBy, commentary, expectedCommentary, feedback },
  ) =>
    extendExchange(outer, rfpId, async (scope, history) => {
      passOf(history, turnId);
      if (expectedCommentary !== undefined && expectedCommentary !== history.exchange.feedback) {
        throw new Refusal("CONFLICT", "Someone else has changed this row’s feedback.", {
          reason: "stale_feedback",
        });
      }
      const said = [commentary, feedback?.text, feedback?.comment, feedback?.note];
      const changes = { grade, ledBy, feedback: said.find((text) => text !== undefined) };
      const { id } = await scope.db.feedback.create({
        data: {
          storefrontId: scope.storefrontId,
          id: newId("feedback", now),
          rfpId,
          turnId,
          sequence: history.feedback.length + 1,
          changes,
          ...(feedback && { details: feedback as Prisma.InputJsonObject }),
          personId: actor.personId,
          personName: actor.name,
          recordedAt: now,
        },
      });
      return { added: { feedback: [changes] }, result: { ...receipt(rfpId, turnId), feedbackId: id } };
    }),
});
