import { z } from "zod";
import { pageOutput, pagingFields } from "@/lib/catalog/edit/paging";
import { Refusal } from "@/lib/core/errors";
import { releaseAgentAnswer } from "@/lib/holds/release-agent-answer";
import { holdView } from "@/lib/ledger/read/read-hold";
import { readRows } from "@/lib/ledger/read/read-rows";
import { holdShape, rowShape } from "@/lib/ledger/shapes";
import { idInput } from "@/lib/tools/fields";
import { defineUseCase } from "@/lib/tools/use-case";

const BRIEF_SHOWN_MAX = 200;

export const listHeldBriefs = defineUseCase({
  description: "Lists and counts the briefs that are held for review, with the nearest deadline first.",
  permission: "read",
  input: z.strictObject({ offset: pagingFields.offset, limit: pagingFields.limit }),
  output: pageOutput(rowShape.extend({ hold: holdShape })),
  async run({ scope, now }, { offset, limit }) {
    const where = { state: "waiting" };
    const orderBy = [{ dueAt: "asc" as const }, { rfpId: "asc" as const }];
    const holds = await scope.db.hold.findMany({ where, orderBy, skip: offset, take: limit });
    if (holds.length === 0 && offset === 0) return { items: [], total: 0, offset };
    const total = await scope.db.hold.count({ where });
    const rfps = await scope.db.rfp.findMany({ where: { id: { in: holds.map((hold) => hold.rfpId) } } });
    const rows = await readRows(scope, rfps, BRIEF_SHOWN_MAX, now);
    const items = holds.flatMap((hold) =>
      rows.filter(({ id }) => id === hold.rfpId).map((row) => ({ ...row, hold: holdView(hold) })),
    );
    return { items, total, offset };
  },
});

export const releaseHeldBrief = defineUseCase({
  description: "Sends the agent's answer to a brief that is held for review. An open draft stays a draft.",
  permission: "sell",
  input: z.strictObject({ rfpId: idInput }),
  output: z.object({ rfpId: z.string(), turnId: z.string().describe("The pass that the buyer got") }),
  write: { audit: ({ rfpId }, { turnId }) => ({ subjectId: rfpId, details: { turnId } }) },
  async run(context, { rfpId }) {
    const turnId = await releaseAgentAnswer(context, rfpId, context.actor.name);
    if (turnId) return { rfpId, turnId };
    throw new Refusal("CONFLICT", "This brief is not held. Its answer may have gone out already.", {
      reason: "not_held",
    });
  },
});
