import { z } from "zod";
import { readExports } from "@/lib/exports/read-exports";
import { exportsShape } from "@/lib/exports/shapes";
import { readHistory } from "@/lib/ledger/history";
import { readExchange } from "@/lib/ledger/read/read-exchange";
import { feedbackPageShape, readFeedback } from "@/lib/ledger/read/read-feedback";
import { readPass } from "@/lib/ledger/read/read-pass";
import { passShape } from "@/lib/ledger/shapes";
import { readAdjustments } from "@/lib/revisions/read-revisions";
import { adjustableExchangeShape } from "@/lib/revisions/shapes";
import { representationPaging } from "../exports/get-exports";
import { idInput } from "../fields";
import { defineUseCase } from "../use-case";
import { include, including, unavailableIncludes } from "./include";

export const getRfp = defineUseCase({
  description: "One exchange: its row, its passes, its outcomes and its revisions.",
  permission: "read",
  input: z.strictObject({ kind: z.literal("rfp"), id: idInput, include }),
  output: z.object({ kind: z.literal("rfp"), object: adjustableExchangeShape, unavailableIncludes }),
  async run({ scope, actor, now }, { kind, id, include }) {
    const history = await readHistory(scope, id);
    const exchange = await readExchange(scope, history, now);
    return {
      kind,
      ...including({ ...exchange, ...(await readAdjustments(scope, actor, history)) }, include),
    };
  },
});

export const getRfpTurn = defineUseCase({
  description:
    "One pass: its products, what fed them, the exact request and response, its feedback and its exports.",
  permission: "read",
  input: z.strictObject({
    kind: z.literal("rfp_turn"),
    id: idInput,
    include,
    feedbackOffset: z.int().min(0).max(1_000_000).optional(),
    ...representationPaging,
  }),
  output: z.object({
    kind: z.literal("rfp_turn"),
    object: passShape.extend({ ...exportsShape.shape, ...feedbackPageShape.shape }),
    unavailableIncludes,
  }),
  async run(context, { kind, id, include, feedbackOffset, ...paging }) {
    const pass = await readPass(context.scope, id);
    const feedback = await readFeedback(context.scope, pass, feedbackOffset);
    return {
      kind,
      ...including({ ...pass, ...feedback, ...(await readExports(context, id, paging)) }, include),
    };
  },
});
